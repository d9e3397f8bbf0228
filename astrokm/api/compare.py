"""`compare`: how stored runs differ."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any

import numpy as np

from astrokm.analysis.agreement import Agreement, agree
from astrokm.api.contrast import cluster_table, differences, sentences
from astrokm.api.members import cluster_column, joined, object_columns, read_members
from astrokm.api.record import Run, run_key
from astrokm.api.results import Result, Rows
from astrokm.api.session import PathLike, Session
from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_COMPARED_RUNS
from astrokm.sources.catalog import Column
from astrokm.store.connection import Connection
from astrokm.store.objects import read_columns
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import find_run, read_assignments

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Side:
    """One run of a comparison, read once however many others it meets."""

    def __init__(self, connection: Connection, run: RunRecord) -> None:
        self._connection, self.run = connection, run

    @cached_property
    def assigned(self) -> Assignments:
        """The run's labels."""
        return read_assignments(self._connection, self.run)

    @cached_property
    def identities(self) -> list[Any]:
        """The names and positions by which its objects are found in another catalogue."""
        catalog = self.run.catalog
        if not (catalog.named or catalog.projection):
            return [np.full(len(self.assigned.labels), None)]
        names = ["name"] * catalog.named + ["ra_deg", "dec_deg"] * bool(catalog.projection)
        columns = read_columns(self._connection, catalog, names, self.assigned.object_ids)
        return [None] * (not catalog.named) + [column.values for column in columns]


@dataclass(frozen=True)
class Pairing:
    """Two runs, set against each other over the objects that they share."""

    a: RunRecord
    b: RunRecord
    agreement: Agreement
    n_shared: int
    rows: tuple[Ints, Ints] | None  # where the shared objects stand in each; None if linked

    def result(self) -> "Comparison":
        """The comparison in figures and words."""
        found, a, b = self.agreement, self.a, self.b
        names = (
            "ari",
            "nmi",
            "n_both",
            "n_moved",
            "to_background",
            "from_background",
            "nested_share",
        )
        clusters = cluster_table(a, b, found)
        fields = {
            "run_a": a.id,
            "run_b": b.id,
            "differences": differences(a, b),
            "n_shared": self.n_shared,
            "n_removed": a.n_objects - self.n_shared,
            "n_added": b.n_objects - self.n_shared,
            **{name: getattr(found, name) for name in names},
            "clusters": clusters,
        }
        return Comparison(
            fields, [*sentences(a, b, found, self.n_shared), *[clusters] * bool(found.n_both)]
        )


def pair(
    a: Side, b: Side, match_radius_arcsec: float = 1.0, scheduler: str | None = None
) -> Pairing:
    """Find the objects that two runs share, and how their labels agree."""
    if a.run.catalog.link or b.run.catalog.link:
        from astrokm.api.linked import linked_agreement

        return Pairing(
            a.run, b.run, linked_agreement(a.run, b.run, scheduler), a.run.n_objects, None
        )
    ids_a, ids_b = a.assigned.object_ids, b.assigned.object_ids
    rows: tuple[Ints, Ints]
    if a.run.catalog.id == b.run.catalog.id:
        rows = (
            np.flatnonzero(np.isin(ids_a, ids_b, kind="table")),
            np.flatnonzero(np.isin(ids_b, ids_a, kind="table")),
        )
    else:
        from astrokm.analysis.matching import Objects, match_objects

        rows = match_objects(Objects(*a.identities), Objects(*b.identities), match_radius_arcsec)
    found = agree(a.assigned.labels[rows[0]], b.assigned.labels[rows[1]], a.run.k, b.run.k)
    return Pairing(a.run, b.run, found, len(rows[0]), rows)


def pair_all(
    sides: list[Side], match_radius_arcsec: float = 1.0, scheduler: str | None = None
) -> tuple[dict[tuple[int, int], Pairing], list[list[float | None]], list[list[float | None]]]:
    """Every pairing, by the places of its runs, and the matrices of `ari` and `nmi`."""
    places = range(len(sides))
    pairs = {
        (i, j): pair(sides[i], sides[j], match_radius_arcsec, scheduler)
        for i, j in combinations(places, 2)
    }

    def matrix(name: str) -> list[list[float | None]]:
        return [
            [
                1.0 if i == j else getattr(pairs[min(i, j), max(i, j)].agreement, name)
                for j in places
            ]
            for i in places
        ]

    return pairs, matrix("ari"), matrix("nmi")


def read_sides(connection: Connection, runs: tuple[int | str | Run, ...]) -> list[Side]:
    """The runs named."""
    if len(runs) > MAX_COMPARED_RUNS:
        raise AstrokmError(f"At most {MAX_COMPARED_RUNS} runs can be compared at once.")
    return [Side(connection, find_run(connection, run_key(run))) for run in runs]


class Comparison(Result):
    """`ari`, `nmi` and the rest for two runs; matrices of those two for more."""

    figure: Any  # call it for the picture


def compare(
    db: Session,
    /,
    *runs: int | str | Run,
    plot: PathLike | None = None,
    moved: PathLike | None = None,
    match_radius_arcsec: float = 1.0,
    scheduler: str | None = None,
) -> Comparison:
    """Say how two runs differ, or give a matrix of how far several agree."""
    if len(runs) < 2 or (moved is not None and len(runs) > 2):
        raise AstrokmError("Give two runs, as in `astrokm compare 1 2`; or more, without --moved.")
    plot_path = None if plot is None else db.figure_path(plot)
    moved_path = None if moved is None else db.output_path(moved)
    with db.store.reading() as connection:
        sides = read_sides(connection, runs)
        pairs, ari, nmi = pair_all(sides, match_radius_arcsec, scheduler)
        columns = _moved_columns(connection, sides, pairs[0, 1]) if moved_path else []
    ids = [side.run.id for side in sides]
    result = pairs[0, 1].result() if len(sides) == 2 else _matrix_result(ids, ari, nmi)

    def figure() -> "Figure":
        from astrokm.report.figures.comparison import comparison_figure, matrix_figure

        if len(sides) > 2:
            return matrix_figure(ids, np.array(ari, float))
        with db.store.reading() as connection:
            (a, members_a), (b, members_b) = (
                (s.run, read_members(connection, s.run, scheduler)) for s in sides
            )
        return comparison_figure(a, members_a, b, members_b, pairs[0, 1].agreement)

    result.figure = figure
    if moved_path:
        from astrokm.report.exports import write_table

        write_table(columns, moved_path)
        result.remarks.append(f"Wrote {moved_path}")
    if plot_path:
        from astrokm.report.figures.save import save_figure

        save_figure(figure(), plot_path)
        result.remarks.append(f"Wrote {plot_path}")
    return result


def _matrix_result(
    ids: list[int], ari: list[list[float | None]], nmi: list[list[float | None]]
) -> Comparison:
    def table(matrix: list[list[float | None]]) -> Rows:
        rounded = [[value and round(value, 3) for value in row] for row in matrix]
        return Rows(
            ["run", *map(str, ids)], [[i, *row] for i, row in zip(ids, rounded, strict=True)]
        )

    body: list[str | Rows] = [
        "Adjusted Rand index",
        table(ari),
        "Normalised mutual information",
        table(nmi),
    ]
    remarks = ["An empty cell: those runs share no member."] * any(None in row for row in ari)
    return Comparison({"runs": ids, "ari": ari, "nmi": nmi}, body, remarks)


def _moved_columns(connection: Connection, sides: list[Side], pairing: Pairing) -> list[Column]:
    """The members of both runs that changed cluster, with their columns in the second."""
    if pairing.rows is None:
        raise AstrokmError("--moved cannot work on a linked catalogue. Export each run's labels.")
    a, b = (side.assigned.labels[rows] for side, rows in zip(sides, pairing.rows, strict=True))
    changed = np.flatnonzero(pairing.agreement.moved(a, b))
    ids = sides[1].assigned.object_ids[pairing.rows[1][changed]]
    changed = changed[ids.argsort()]
    ours = [cluster_column(a[changed], "cluster_a"), cluster_column(b[changed], "cluster_b")]
    return joined(ours, object_columns(connection, pairing.b.catalog, np.sort(ids)))
