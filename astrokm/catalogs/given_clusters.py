"""The clusters that `record` is given, from a catalogue's columns, arrays or a list of members."""

from dataclasses import replace
from os import PathLike
from typing import Any, NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.catalogs.given_labels import (
    Labels,
    array_column,
    numbered,
    parse_labels,
    parse_probabilities,
)
from astrokm.catalogs.member_files import UNMATCHED, guessed_column, read_members
from astrokm.catalogs.member_lists import column_named
from astrokm.catalogs.new_objects import source_columns
from astrokm.catalogs.rows import CatalogRows
from astrokm.core.model import BACKGROUND
from astrokm.core.recorded.method import FROM_PYTHON
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed
from astrokm.sources.catalog import Column, Request
from astrokm.store.catalogs import left_out_rows
from astrokm.store.objects import all_ids

_PARTS = ("labels", "probabilities")


class Given(NamedTuple):
    """The options of `record`. Labels and probabilities are a column's name, an array or None."""

    labels: Any
    probabilities: Any
    field: tuple[str, ...] | None


class Listing(NamedTuple):
    """The label given for each selected object, and any probability, with NaN where it has none."""

    labels: Labels
    probabilities: Floats | None
    origin: dict[str, Any]
    remarks: list[str]


class Clusters(NamedTuple):
    """Numbered clusters, as `RecordedMethod` takes them, and their rows of `cluster_names`."""

    labels: Ints
    chances: tuple[Floats, Ints] | None
    names: list[dict[str, Any]]
    remarks: list[str]


def from_catalog(given: Given, rows: CatalogRows, ids: Ints) -> Listing:
    """Read columns of the catalogue, or line arrays up with the selected objects `ids`."""
    catalog, columns = rows.catalog, {}
    with rows.store.reading() as connection:
        left_out = left_out_rows(connection, catalog.id)
    stored = ids - all_ids(catalog)[0]
    read = np.delete(np.arange(catalog.n_objects + len(left_out)), left_out)[stored]
    orders = [
        ("rows that were ingested", catalog.n_objects + len(left_out), read),
        ("objects in the catalogue", catalog.n_objects, stored),
        ("objects selected", len(ids), np.arange(len(ids))),
    ]
    for part, value in zip(_PARTS, given, strict=False):
        if isinstance(value, str):
            columns[part] = rows.reader(ids)(catalog.column(value).name)
        elif value is not None:
            columns[part] = _lined_up(part, value, orders)
    return _listing(columns, given, len(ids), [])


def _lined_up(part: str, array: Any, orders: list[tuple[str, int, Ints]]) -> Column:
    """Take the wanted rows of an array, whose length tells which of `orders` it follows.

    Each order is a description for messages, the length of such an array, and the rows to take.
    """
    column = array_column(part, array)
    lengths = {n: (name, rows) for name, n, rows in orders}
    if len(column.values) not in lengths:
        choices = " or ".join(f"the {n:,} {name}" for n, (name, _) in lengths.items())
        raise AstrokmError(
            f"--{part} has {counted(len(column.values), 'value')}, but needs one for each of "
            f"{choices}. For other rows, give them as a table with their names or positions."
        )
    rows = lengths[len(column.values)][1]
    return replace(column, values=column.values[rows], missing=column.nulls[rows])


def _listing(columns: dict[str, Column], given: Given, n: int, remarks: list[str]) -> Listing:
    """Read the labels and the probabilities. With no labels, all n rows are of one cluster."""
    origin = {
        part: value if isinstance(value, str) else FROM_PYTHON
        for part, value in zip(_PARTS, given, strict=False)
        if value is not None
    }
    labels, chances = Labels(np.zeros(n, int), ["0"]), None
    if "labels" in columns:
        labels = parse_labels(columns["labels"], given.field, remarks)
    if "probabilities" in columns:
        chances = parse_probabilities(columns["probabilities"], remarks)
    return Listing(labels, chances, origin, remarks)


def from_file(
    given: Given, request: Request, rows: CatalogRows, ids: Ints, radius_arcsec: float
) -> Listing:
    """Match a list of members to the selected objects `ids`. Those that it omits are the field."""
    members, matched, way = read_members(request, rows, radius_arcsec)
    available, columns = source_columns(members), {}
    kept = np.ones(len(matched), bool) if members.kept is None else members.kept
    unsaid = (part for part in _PARTS if getattr(given, part) is None)
    guesses: dict[str, Any] = {part: guessed_column(part, available) for part in unsaid}
    given = given._replace(**guesses)
    for part, value in zip(_PARTS, given, strict=False):
        if isinstance(value, str) and value != "none":
            columns[part] = column_named(available, value, f"--{part}")
        elif not isinstance(value, str | None):
            columns[part] = _lined_up(part, value, [("rows listed", len(kept), kept.nonzero()[0])])
    labels, chances, origin, remarks = _listing(columns, given, len(matched), [*members.remarks])
    # An object that is listed twice goes to its likelier cluster, or else to the first.
    ranks = np.zeros(len(matched)) if chances is None else -np.nan_to_num(chances)
    order = np.lexsort((ranks, labels.codes == BACKGROUND))
    _, places, first = np.intersect1d(ids, matched[order], return_indices=True)
    sources = np.full(len(ids), UNMATCHED)
    sources[places] = order[first]
    n_unmatched = len(kept) - int(np.count_nonzero(matched != UNMATCHED))
    said = _describe_match(members.names, labels, matched, ids, len(kept), way)
    if not len(places):
        raise AstrokmError(
            f"{said[0]} Check that the list is of this field, or raise --match-radius-arcsec."
        )
    file = request.files[0]
    origin |= {"file": str(file) if isinstance(file, str | PathLike) else FROM_PYTHON}
    origin |= {"match_radius_arcsec": radius_arcsec}
    return Listing(
        labels._replace(codes=np.append(labels.codes, BACKGROUND)[sources]),
        None if chances is None else np.append(chances, np.nan)[sources],
        origin | {"n_listed": len(kept), "n_unmatched": n_unmatched},
        [*remarks, *said],
    )


def _describe_match(
    names: Any, labels: Labels, matched: Ints, ids: Ints, n_listed: int, way: str
) -> list[str]:
    found: Mask = matched != UNMATCHED
    said = [f"Matched {found.sum():,} of the list's {counted(n_listed, 'row')}, by {way}."]
    elsewhere = (labels.codes >= 0) & ~np.isin(labels.codes, labels.codes[found])
    if absent := len(np.unique(labels.codes[elsewhere])):
        said.append(
            f"The catalogue has no member of {counted(absent, 'cluster')}, with "
            f"{counted(int(elsewhere.sum()), 'row')}."
        )
    if names is not None and (missed := [*filter(None, names[~found & ~elsewhere])]):
        said.append(f"Not matched: {listed(missed, 4)}.")
    if unselected := int(np.count_nonzero(found & ~np.isin(matched, ids))):
        said.append(f"Outside the selection: {counted(unselected, 'matched row')}.")
    if again := found.sum() - len(np.unique(matched[found])):
        said.append(f"Rows that list an object again: {again:,}. Its likeliest row counts.")
    return said


def clusters_of(listing: Listing, min_probability: float | None, min_members: int) -> Clusters:
    """Choose the members, and number their clusters."""
    labels, chances, origin, _ = listing
    member, remarks = labels.codes != BACKGROUND, []
    if min_probability is not None:
        if chances is None or not 0 <= min_probability <= 1:
            raise AstrokmError("--min-probability is from 0 to 1, and needs --probabilities.")
        member &= chances >= min_probability
    elif chances is not None and origin.get("labels", "none") == "none":
        member &= chances > 0.5
    elif chances is not None and (n := np.count_nonzero(member & (chances < 0.5))):
        remarks.append(
            f"Members with a probability under 0.5: {n:,}. --min-probability 0.5 leaves them out."
        )
    clusters, texts = numbered(labels, member, min_members)
    numbers = np.where(member, clusters, BACKGROUND)
    if alone := np.count_nonzero(np.bincount(numbers + 1)[1:] == 1):
        remarks.append(f"Clusters of one member: {alone:,}. --min-members 2 leaves them out.")
    if "0" in labels.texts[:1] and len(labels.texts) > 1 and (numbers >= 0).all():
        remarks.append("Every object is in a cluster. If label 0 means none, add --field 0.")
    # A bare number would be mistaken for astrokm's number of the cluster.
    noun = "label" if origin.get("labels") in (None, FROM_PYTHON) else origin["labels"]
    source = origin.get("file") or origin.get("labels")
    names = [
        {"cluster": n, "name": f"{noun} {text}" if text.isdecimal() else text, "source": source}
        for n, text in enumerate(texts)
    ]
    return Clusters(numbers, None if chances is None else (chances, clusters), names, remarks)
