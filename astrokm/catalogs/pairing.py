"""The objects that runs share, and how far their labels agree."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from typing import TypeAlias

import numpy as np

from astrokm.analysis.agreement import Agreement, agree
from astrokm.analysis.matching import match_objects
from astrokm.arrays import Ints
from astrokm.catalogs.opening import open_run
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.snapshots import Changes, Snapshot
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_COMPARED_RUNS
from astrokm.store.connection import Store
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import RunKey

Matrix: TypeAlias = list[list[float | None]]


@dataclass(frozen=True, eq=False)
class Side:
    """One run of a comparison. Its labels are read once, however many runs it is compared with."""

    run: RunRecord
    rows: CatalogRows

    @property
    def assigned(self) -> Assignments:
        """The run's labels."""
        if (assigned := self.rows.assignments(self.run)) is None:
            raise self.rows.refusal("Listing objects")
        return assigned

    @cached_property
    def sizes(self) -> Ints:
        """The number of rows in each cluster, including held-out objects and repeated rows."""
        if (assigned := self.rows.assignments(self.run)) is None:
            return self.run.sizes
        return np.bincount(assigned.labels + 1, minlength=self.run.k + 1)[1:]


def read_sides(store: Store, runs: Sequence[RunKey], scheduler: str | None) -> list[Side]:
    """Open each of the runs to compare."""
    if len(runs) > MAX_COMPARED_RUNS:
        raise AstrokmError(f"At most {MAX_COMPARED_RUNS} runs can be compared at once.")
    return [Side(*open_run(store, run, scheduler)) for run in runs]


@dataclass(frozen=True)
class Pairing:
    """Two runs, compared over the objects that they share."""

    a: RunRecord
    b: RunRecord
    agreement: Agreement
    n_shared: int
    sizes: tuple[Ints, Ints]
    rows: tuple[Ints, Ints] | None  # the shared objects' rows in each run; None for linked runs
    changes: Changes | None = None  # between the catalogues, if they are two

    @property
    def unclustered(self) -> str:
        """What the objects in no cluster are called, in the words of a run that has some."""
        return (self.a if self.a.n_background else self.b).unclustered

    @property
    def has_field(self) -> bool:
        """Whether either run leaves objects in no cluster."""
        return bool(self.a.n_background or self.b.n_background)


def pair_all(sides: list[Side], match_radius_arcsec: float = 1.0) -> dict[tuple[int, int], Pairing]:
    """Compare every two runs, keyed by their places in `sides`. Catalogues are matched once."""
    rows = {side.run.catalog.id: side.rows for side in sides}
    snapshot = cache(lambda number: Snapshot.read(rows[number].store, rows[number].catalog))

    @cache
    def changes(first: int, second: int) -> Changes:
        a, b = snapshot(first), snapshot(second)
        return Changes(a, b, match_objects(a.objects, b.objects, match_radius_arcsec))

    places = combinations(range(len(sides)), 2)
    return {(i, j): _pair(sides[i], sides[j], changes) for i, j in places}


def _pair(a: Side, b: Side, changes_between: Callable[[int, int], Changes]) -> Pairing:
    sizes, catalogs = (a.sizes, b.sizes), (a.run.catalog.id, b.run.catalog.id)
    if found := a.rows.agreement(a.run, b.run) or b.rows.agreement(a.run, b.run):
        # A linked count includes repeated rows, which `find` left out, so it is capped.
        n_shared = min(found.n_shared, a.run.n_objects, b.run.n_objects)
        return Pairing(a.run, b.run, found, n_shared, sizes, None)
    changes = changes_between(*catalogs) if catalogs[0] != catalogs[1] else None
    rows = _shared_rows(a.assigned.object_ids, b.assigned.object_ids, changes)
    found = agree(a.assigned.labels[rows[0]], b.assigned.labels[rows[1]], a.run.k, b.run.k)
    return Pairing(a.run, b.run, found, len(rows[0]), sizes, rows, changes)


def _shared_rows(ids_a: Ints, ids_b: Ints, changes: Changes | None) -> tuple[Ints, Ints]:
    same_a, same_b = ids_a, ids_a
    if changes is not None:
        same_a, same_b = changes.before.ids[changes.shared[0]], changes.after.ids[changes.shared[1]]
    in_both = np.isin(same_a, ids_a, kind="table") & np.isin(same_b, ids_b, kind="table")
    return ids_a.searchsorted(same_a[in_both]), ids_b.searchsorted(same_b[in_both])


def matrix_of(pairs: dict[tuple[int, int], Pairing], n_runs: int, figure: str) -> Matrix:
    """Tabulate `ari` or `nmi` for every pair of runs."""
    matrix: Matrix = [[1.0] * n_runs for _ in range(n_runs)]
    for (i, j), pairing in pairs.items():
        matrix[i][j] = matrix[j][i] = getattr(pairing.agreement, figure)
    return matrix
