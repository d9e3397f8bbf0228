"""The objects that runs share, and how far their labels agree."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import TypeAlias

import numpy as np

from astrokm.analysis.agreement import Agreement, agree
from astrokm.analysis.matching import Objects, match_objects
from astrokm.arrays import Ints
from astrokm.catalogs.opening import open_run
from astrokm.catalogs.rows import CatalogRows
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_COMPARED_RUNS
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store.connection import Store
from astrokm.store.objects import read_columns
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import RunKey

Matrix: TypeAlias = list[list[float | None]]


@dataclass(frozen=True, eq=False)
class Side:
    """One run of a comparison, read once however many others it meets."""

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
        """Each cluster's members, with those that were held out."""
        if not self.run.n_held_out:
            return self.run.sizes
        return np.bincount(self.assigned.labels + 1, minlength=self.run.k + 1)[1:]

    @cached_property
    def objects(self) -> Objects:
        """The names and positions by which its objects are found in another catalogue."""
        # Without the source's columns, as a plain catalogue's `name` would hide the identifier.
        catalog, ids = replace(self.run.catalog, columns=()), self.assigned.object_ids
        wanted = ["name"] * catalog.named + [*SKY_FEATURES] * bool(catalog.projection)
        with self.rows.store.reading() as connection:
            read = {c.name: c.values for c in read_columns(connection, catalog, wanted, ids)}
        return Objects(read.get("name"), read.get("ra_deg"), read.get("dec_deg"))


def read_sides(store: Store, runs: Sequence[RunKey], scheduler: str | None) -> list[Side]:
    """The runs named."""
    if len(runs) > MAX_COMPARED_RUNS:
        raise AstrokmError(f"At most {MAX_COMPARED_RUNS} runs can be compared at once.")
    return [Side(*open_run(store, run, scheduler)) for run in runs]


@dataclass(frozen=True)
class Pairing:
    """Two runs, set against each other over the objects that they share."""

    a: RunRecord
    b: RunRecord
    agreement: Agreement
    n_shared: int
    sizes: tuple[Ints, Ints]
    rows: tuple[Ints, Ints] | None  # where the shared objects stand in each; None if none are held


def pair(a: Side, b: Side, match_radius_arcsec: float) -> Pairing:
    """Find the objects that two runs share, and how their labels agree."""
    sizes = (a.sizes, b.sizes)
    if found := a.rows.agreement(a.run, b.run) or b.rows.agreement(a.run, b.run):
        return Pairing(a.run, b.run, found, a.run.n_objects, sizes, None)
    rows = _shared_rows(a, b, match_radius_arcsec)
    found = agree(a.assigned.labels[rows[0]], b.assigned.labels[rows[1]], a.run.k, b.run.k)
    return Pairing(a.run, b.run, found, len(rows[0]), sizes, rows)


def _shared_rows(a: Side, b: Side, match_radius_arcsec: float) -> tuple[Ints, Ints]:
    if a.run.catalog.id != b.run.catalog.id:
        return match_objects(a.objects, b.objects, match_radius_arcsec)
    ids_a, ids_b = a.assigned.object_ids, b.assigned.object_ids
    in_both = np.isin(ids_a, ids_b, kind="table"), np.isin(ids_b, ids_a, kind="table")
    return np.flatnonzero(in_both[0]), np.flatnonzero(in_both[1])


def pair_all(sides: list[Side], match_radius_arcsec: float = 1.0) -> dict[tuple[int, int], Pairing]:
    """Every pairing, by the places of its runs."""
    return {
        (i, j): pair(sides[i], sides[j], match_radius_arcsec)
        for i, j in combinations(range(len(sides)), 2)
    }


def matrix_of(pairs: dict[tuple[int, int], Pairing], n_runs: int, figure: str) -> Matrix:
    """`ari` or `nmi`, for each run against each."""
    matrix: Matrix = [[1.0] * n_runs for _ in range(n_runs)]
    for (i, j), pairing in pairs.items():
        matrix[i][j] = matrix[j][i] = getattr(pairing.agreement, figure)
    return matrix
