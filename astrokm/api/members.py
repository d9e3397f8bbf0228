"""A run's objects, read for figures, tables and remarks."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.analysis.patchwork import MAX_JUDGED, find_patches
from astrokm.api.selection import Selection, load
from astrokm.api.words import describe_patch
from astrokm.arrays import Ints
from astrokm.sources.catalog import Column
from astrokm.store.connection import Connection
from astrokm.store.naming import names_beside
from astrokm.store.objects import read_columns
from astrokm.store.records import Assignments, CatalogRecord, Members, RunRecord
from astrokm.store.runs import read_assignments


def read_members(connection: Connection, run: RunRecord, scheduler: str | None = None) -> Members:
    """All that a figure draws. A linked catalogue gives a sample."""
    if run.catalog.link:
        from astrokm.api.linked import sample_members

        return sample_members(run, scheduler)
    ids, labels, held_out = read_assignments(connection, run)
    unweighted = replace(Selection.stored(run.options), weights=None)
    selected = load(connection, run.catalog, unweighted, ids)
    ra_deg, dec_deg = selected.positions_deg or (None, None)
    return Members(ids, labels, held_out, ra_deg, dec_deg, np.array(selected.columns))


def object_columns(connection: Connection, catalog: CatalogRecord, ids: Ints) -> list[Column]:
    """Every column that these objects have."""
    names = [column.name for column in catalog.given_columns]
    return [Column("object_id", ids, ucd="meta.id"), *read_columns(connection, catalog, names, ids)]


def joined(ours: Sequence[Column], theirs: Sequence[Column]) -> list[Column]:
    """Both sets of columns. One of theirs that clashes, in any letter case, gets `_src`."""
    names = names_beside([column.name for column in ours], [column.name for column in theirs])
    return [*ours, *(replace(c, name=name) for c, name in zip(theirs, names, strict=True))]


def cluster_column(labels: Ints, name: str = "cluster") -> Column:
    """Labels, as every table of objects holds them."""
    return Column(name, labels.astype(np.int64), ucd="meta.code.member")


def member_columns(connection: Connection, run: RunRecord) -> list[Column]:
    """A run's members, with all their columns."""
    ids, labels, held_out = read_assignments(connection, run)
    ours = [cluster_column(labels), Column("held_out", held_out, ucd="meta.code")]
    return joined(ours, object_columns(connection, run.catalog, ids))


def shows_surveys(catalog: CatalogRecord) -> bool:
    """Whether the objects have names and places, by which a survey's footprint could show."""
    return catalog.named and catalog.projection is not None


def survey_remarks(
    connection: Connection,
    catalog: CatalogRecord,
    assigned: Assignments | None,
    selection: Selection,
) -> list[str]:
    """Say if one survey makes up most of some clusters on the sky, but not of the rest."""
    if assigned is None or not shows_surveys(catalog):
        return []
    n = len(assigned.labels)
    rows = np.sort(np.random.default_rng(0).choice(n, min(n, MAX_JUDGED), replace=False))
    (names,) = read_columns(connection, catalog, ["name"], assigned.object_ids[rows])
    patches = find_patches(names.values, assigned.labels[rows])
    return [describe_patch(patch, selection.where) for patch in patches[:1]]
