"""The lists of objects that `compare` writes."""

from dataclasses import replace

import numpy as np

from astrokm.catalogs.labelling import cluster_column, joined
from astrokm.catalogs.pairing import Pairing, Side
from astrokm.catalogs.snapshots import ABSENT
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Catalog, Column
from astrokm.sources.merge import concatenated
from astrokm.store.runs import read_probabilities


def member_columns(sides: list[Side], pairing: Pairing) -> list[Column]:
    """Every member of either run, with its status, and its cluster and probability in each.

    An object has the columns of the second run's catalogue, unless only the first run took it.
    """
    if pairing.rows is None:
        raise sides[0].rows.refusal("--members")
    (ids_a, labels_a, _), (ids_b, labels_b, _) = (side.assigned for side in sides)
    # `rows` holds each object's row in either run. Objects of the first run alone come last.
    only_a = np.delete(np.arange(len(ids_a)), pairing.rows[0])
    rows = np.full((2, len(ids_b) + len(only_a)), ABSENT)
    rows[0, pairing.rows[1]], rows[0, len(ids_b) :] = pairing.rows[0], only_a
    rows[1, : len(ids_b)] = np.arange(len(ids_b))
    labels = np.array([np.append(labels_a, -1)[rows[0]], np.append(labels_b, -1)[rows[1]]])
    rows, (a, b) = (each[:, labels.max(axis=0) >= 0] for each in (rows, labels))
    cases = [b < 0, a < 0, pairing.agreement.moved(a, b)]
    ours = [Column("status", np.select(cases, ["missed", "new", "moved"], "common").astype(object))]
    for side, own, clusters, suffix in zip(sides, rows, (a, b), "ab", strict=True):
        ours.append(replace(cluster_column(clusters, f"cluster_{suffix}"), missing=own == ABSENT))
        with side.rows.store.reading() as connection:
            chances = read_probabilities(connection, side.run, side.assigned.object_ids)
        if chances is not None:
            ours.append(Column(f"probability_{suffix}", np.append(chances, np.nan)[own]))
    in_b = rows[1] != ABSENT
    parts = ((sides[1], ids_b[rows[1, in_b]]), (sides[0], ids_a[rows[0, ~in_b]]))
    tables = [Catalog(None, None, columns=side.rows.columns("", ids)) for side, ids in parts]
    return joined(ours, concatenated([*filter(len, tables)] or tables[:1]).columns)


def moved_columns(sides: list[Side], pairing: Pairing) -> list[Column]:
    """The members of both runs that changed cluster, with their columns in the second."""
    if pairing.rows is None:
        raise sides[0].rows.refusal("--moved")
    a, b = (side.assigned.labels[rows] for side, rows in zip(sides, pairing.rows, strict=True))
    # Between lists of a group's members, joining or leaving the field is the change that matters.
    of_groups = pairing.a.finds_groups or pairing.b.finds_groups
    changed = np.flatnonzero(pairing.agreement.moved(a, b, background=of_groups))
    ids = sides[1].assigned.object_ids[pairing.rows[1][changed]]
    changed = changed[ids.argsort()]
    ours = [cluster_column(a[changed], "cluster_a"), cluster_column(b[changed], "cluster_b")]
    return joined(ours, sides[1].rows.columns("--moved", np.sort(ids)))


def changed_columns(sides: list[Side], pairing: Pairing) -> list[Column]:
    """The changes between the catalogues, with each object's cluster in each run that has it."""
    if (changes := pairing.changes) is None:
        raise AstrokmError(
            f"Runs {pairing.a.id} and {pairing.b.id} share one catalogue, so no object was added, "
            "removed, renamed or retyped. --moved lists those that changed cluster."
        )
    if not (changes.before.columns.keys() & changes.after.columns.keys()) - {"otype"}:
        raise AstrokmError(
            "--changed needs names or positions in both catalogues. Ingest them with --id COLUMN."
        )
    columns, both = changes.table(), np.hstack(list(changes.rows.values()))
    snapshots = (changes.before, changes.after)
    for side, snapshot, rows, suffix in zip(sides, snapshots, both, "ab", strict=True):
        ids, labels, _ = side.assigned
        at = ids.searchsorted(snapshot.ids[rows]).clip(max=len(ids) - 1)
        absent = (rows == ABSENT) | (ids[at] != snapshot.ids[rows])
        columns.append(replace(cluster_column(labels[at], f"cluster_{suffix}"), missing=absent))
    return columns
