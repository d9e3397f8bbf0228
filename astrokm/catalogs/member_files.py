"""A published list of members, matched to a catalogue's objects by name or by position."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.analysis.matching import Identities, match_objects
from astrokm.arrays import Ints, Texts
from astrokm.catalogs.rows import CatalogRows
from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sky.vectors import separation_deg
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.registry import read_source

UNMATCHED = -1
_SPELLINGS = {
    "labels": r"(cluster|group|halo|cl|oc|gr)(name|id|label|no|number)?|labels?",
    "probabilities": r"(mem(b|ber|bership)?)?prob(a|ability)?(mem(b|ber)?)?|p(mem(b|ber)?|mb)",
}
_LONG_ID = 2**32  # running numbers never get this far, and Gaia's source ids start here
# Namesakes that lie farther apart than this in the median share no more than a row's number.
_NAMESAKES_APART_DEG = 10 / 3600


def read_members(request: Request) -> tuple[Catalog, str | None]:
    """Read a list of members. If its positions cannot be read, it comes without, and with why."""
    try:
        return read_source("file", request), None
    except AstrokmError as no_positions:
        try:
            return read_source("file", replace(request, plain=True)), no_positions.args[0]
        except AstrokmError:
            raise no_positions from None


def guessed_column(what: str, columns: Sequence[Column]) -> str | None:
    """The column of a list that is headed as its `labels` or `probabilities`, if there is one."""
    found = [c.name for c in columns if re.fullmatch(_SPELLINGS[what], _key(c.name, r"[\W_]"))]
    if len(found) > 1:
        raise AstrokmError(f"{listed(found)} could each be the {what}. Choose one with --{what}.")
    return next(iter(found), None)


def _key(name: object, ignored: str = r"^gaia[ _]*e?dr3[ _]*|\s") -> str:
    """A name without what tables spell differently: case, spaces and Gaia's designation."""
    return re.sub(ignored, "", str(name).strip().lower())


def _identifiers(names: Texts | None, columns: Sequence[Column]) -> list[Texts]:
    """The keys of a table's names, and of each column of numbers as long as Gaia's source ids."""
    long = [c for c in columns if c.values.dtype.kind == "i" and c.values.max() > _LONG_ID]
    given = [*([] if names is None else [Column("name", names)]), *long]
    pairs = (zip(c.values.tolist(), c.nulls.tolist(), strict=True) for c in given)
    return [np.array([None if null else _key(v) for v, null in each], object) for each in pairs]


def match_members(
    members: Catalog, rows: CatalogRows, radius_arcsec: float, unplaced: str | None
) -> tuple[Ints, str]:
    """The id of the object that each row of a list is, or UNMATCHED; and what they matched by."""
    columns = rows.columns("`record`")
    own = {column.name: column.values for column in columns}
    places = [own[name] if rows.catalog.projection else None for name in SKY_FEATURES]
    placed = members.ra_deg is not None and rows.catalog.projection is not None
    theirs, ours = (
        _identifiers(members.names, members.columns),
        _identifiers(own.get("name"), columns),
    )
    shared = [(len({*a} & {*b} - {None}), a, b) for a in theirs for b in ours]
    n_named, names, own_names = max(shared, key=lambda each: each[0], default=(0, None, None))
    if not (placed or n_named):
        raise AstrokmError(
            f"The list shares no identifier with {rows.catalog.name!r} (--id names its column of "
            f"them), and cannot be matched by position. {unplaced or 'The catalogue has none.'}"
        )
    listing = Identities(names, members.ra_deg, members.dec_deg)
    if placed and n_named and not _are_namesakes(listing, Identities(own_names, *places)):
        n_named = 0
    # An object may be listed under several clusters, so each is matched once, for all its rows.
    keys = [members.ra_deg, members.dec_deg] * placed + [names] * bool(n_named)
    seen: dict[tuple[object, ...], int] = {}
    first = np.array([seen.setdefault(key, row) for row, key in enumerate(zip(*keys, strict=True))])
    once = np.flatnonzero(first == np.arange(len(first)))
    distinct = Identities(*(None if each is None else each[once] for each in listing))
    found, objects = match_objects(
        distinct, Identities(own_names if n_named else None, *places), radius_arcsec
    )
    ids = np.full(len(first), UNMATCHED)
    ids[once[found]] = own["object_id"][objects]
    ways = ["name"] * bool(n_named) + [f"position within {radius_arcsec:g} arcsec"] * placed
    return ids[first], " or ".join(ways)


def _are_namesakes(a: Identities, b: Identities) -> bool:
    in_a, in_b = match_objects(Identities(a.names), Identities(b.names))
    apart_deg = separation_deg(*np.array(a[1:])[:, in_a], *np.array(b[1:])[:, in_b])
    return not len(in_a) or bool(np.median(apart_deg) <= _NAMESAKES_APART_DEG)
