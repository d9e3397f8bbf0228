"""A published list of members, matched to a catalogue's objects by name or by position."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from astrokm.analysis.matching import Identities, match_objects
from astrokm.arrays import Ints, Texts
from astrokm.catalogs.rows import CatalogRows
from astrokm.errors import AstrokmError
from astrokm.paths import paths_among
from astrokm.phrases import listed
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sky.vectors import separation_deg
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.names_and_types import may_hold_names
from astrokm.sources.registry import read_source
from astrokm.sources.values import as_texts
from astrokm.store.objects import all_ids, read_columns

UNMATCHED = -1
_IDENTITY = ("name", *SKY_FEATURES)
_SPELLINGS = {
    "labels": r"(cluster|group|halo|cl|oc|gr)(name|id|label|no|number)?|labels?",
    "probabilities": r"(mem(b|ber|bership)?)?prob(a|ability)?(mem(b|ber)?)?|p(mem(b|ber)?|mb)",
}
_LONG_ID = 2**32  # running numbers never get this far, and Gaia's source ids start here
# If rows of the same name are typically farther apart than this, the names are only row numbers.
_NAMESAKES_APART_DEG = 10 / 3600


def read_members(
    request: Request, rows: CatalogRows, radius_arcsec: float
) -> tuple[Catalog, Ints, str]:
    """Read a list of members, which has positions or identifiers, and match it to a catalogue.

    Returns the list, the id of each row's object or UNMATCHED, and how they were matched, in words.
    """
    catalog, ids = rows.catalog, all_ids(rows.catalog)
    wanted = [c.name for c in catalog.given_columns if c.type == "INTEGER" or c.name in _IDENTITY]
    with rows.store.reading() as connection:
        own = {c.name: c for c in read_columns(connection, catalog, wanted, ids)}
    ours = _identifiers(own["name"].values if "name" in own else None, list(own.values()))
    table, unplaced = _read(request, {key for keys in ours for key in keys})
    theirs, placed = _identifiers(table.names, table.columns), catalog.projection and not unplaced
    places = [own[name].values if placed else None for name in SKY_FEATURES]
    shared = [(len({*a} & {*b} - {None}), a, b) for a in theirs for b in ours]
    named, names, own_names = max(shared, key=lambda each: each[0], default=(0, None, None))
    if not (placed or named):
        raise AstrokmError(
            f"The list shares no identifier with {catalog.name!r} (--id names its column of them), "
            f"and cannot be matched by position. {unplaced or 'The catalogue has none.'}"
        )
    listing = Identities(names, table.ra_deg, table.dec_deg)
    objects = Identities(own_names, *places)
    if placed and not (named := named and _are_namesakes(listing, objects)):
        listing = listing._replace(names=None)
    ways = ["name"] * bool(named) + [f"position within {radius_arcsec:g} arcsec"] * bool(placed)
    found = _match_rows(listing, objects, radius_arcsec)
    return table, np.append(ids, UNMATCHED)[found], " or ".join(ways)


def _read(request: Request, known: set[str]) -> tuple[Catalog, str | None]:
    """Read a list of members. If its positions cannot be read, also return the reason."""
    try:
        return read_source("file", request), None
    except AstrokmError as error:
        unplaced = error.args[0]
    # Names such as "Gaia DR3 123", one to a line, would be split into columns at their spaces.
    for path in filter(Path.is_file, paths_among(*request.files)):
        text = path.read_text("utf-8-sig", "replace")
        lines = [line.strip() for line in text.splitlines() if line.strip()[:1] not in "#"]
        if not known.isdisjoint(map(_key, lines)):
            return Catalog(None, None, as_texts(lines[may_hold_names(lines[0]) :])), unplaced
    try:
        return read_source("file", replace(request, plain=True)), unplaced
    except AstrokmError:
        raise AstrokmError(unplaced) from None


def guessed_column(what: str, columns: Sequence[Column]) -> str | None:
    """The column of a list that is headed as its `labels` or `probabilities`, if there is one."""
    headings = {c.name: _key(c.original_name or c.name, r"[\W_]") for c in columns}
    found = [name for name, heading in headings.items() if re.fullmatch(_SPELLINGS[what], heading)]
    if what == "labels" and not found:
        # A name that many rows share is their cluster's, and not their own.
        named = [c for c in columns if headings[c.name] == "name"]
        found = [c.name for c in named if 2 * len({*c.values}) <= np.count_nonzero(~c.nulls)]
    if len(found) > 1:
        raise AstrokmError(f"{listed(found)} could each be the {what}. Choose one with --{what}.")
    return next(iter(found), None)


def _key(name: object, ignored: str = r"^gaia[ _]*e?dr3[ _]*|\s") -> str:
    """Normalise a name for matching, by dropping its case, spaces and any `Gaia DR3` prefix."""
    return re.sub(ignored, "", str(name).strip().lower())


def _identifiers(names: Texts | None, columns: Sequence[Column]) -> list[Texts]:
    """List the keys to match by: the names, and any integers as long as Gaia's source ids."""
    long = [c for c in columns if c.values.dtype.kind == "i" and c.values.max() > _LONG_ID]
    given = [*([] if names is None else [Column("name", names)]), *long]
    pairs = (zip(c.values.tolist(), c.nulls.tolist(), strict=True) for c in given)
    return [np.array([None if null else _key(v) for v, null in each], object) for each in pairs]


def _match_rows(listing: Identities, objects: Identities, radius_arcsec: float) -> Ints:
    """Match each row to an object, or UNMATCHED. An object may be listed under several clusters."""
    seen: dict[tuple[object, ...], int] = {}
    keys = zip(*(each.tolist() for each in listing if each is not None), strict=True)
    first = np.array([seen.setdefault(key, row) for row, key in enumerate(keys)])
    once, found = np.unique(first), np.full(len(first), UNMATCHED)
    distinct = Identities(*(None if each is None else each[once] for each in listing))
    in_list, in_catalog = match_objects(distinct, objects, radius_arcsec)
    found[once[in_list]] = in_catalog
    return found.take(first)


def _are_namesakes(a: Identities, b: Identities) -> bool:
    """Whether rows with the same name lie at the same place, and so are the same objects."""
    in_a, in_b = match_objects(Identities(a.names), Identities(b.names))
    apart_deg = separation_deg(*np.array(a[1:])[:, in_a], *np.array(b[1:])[:, in_b])
    return not len(in_a) or bool(np.median(apart_deg) <= _NAMESAKES_APART_DEG)
