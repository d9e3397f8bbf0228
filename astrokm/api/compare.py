"""`compare`: how stored runs differ."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from astrokm.api import contrast
from astrokm.api.members import cluster_column, joined, object_columns, read_members
from astrokm.api.outputs import figure_path, table_path
from astrokm.api.pairing import Matrix, Pairing, Side, matrix_of, pair_all, read_sides
from astrokm.api.results import Result, Rows
from astrokm.api.session import PathLike, RunKey, Session
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column
from astrokm.store.connection import Connection

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FIGURES = ("ari", "nmi", "n_both", "n_moved", "to_background", "from_background", "nested_share")


class Comparison(Result):
    """`ari`, `nmi` and the rest for two runs; matrices of those two for more."""

    def __init__(
        self, fields: Mapping[str, Any], body: Sequence[str | Rows], draw: Callable[[], "Figure"]
    ) -> None:
        super().__init__(fields, body)
        self._draw = draw

    def figure(self) -> "Figure":
        """Both maps with the flow between them or, for more runs, the matrix."""
        return self._draw()


def compare(
    db: Session,
    /,
    *runs: RunKey,
    plot: PathLike | None = None,
    moved: PathLike | None = None,
    match_radius_arcsec: float = 1.0,
    scheduler: str | None = None,
) -> Comparison:
    """Say how two runs differ, or give a matrix of how far several agree."""
    if len(runs) < 2 or (moved is not None and len(runs) > 2):
        raise AstrokmError("Give two runs, as in `astrokm compare 1 2`; or more, without --moved.")
    plot_path = None if plot is None else figure_path(db, plot)
    moved_path = None if moved is None else table_path(db, moved)
    with db.store.reading() as connection:
        sides = read_sides(connection, runs)
        pairs = pair_all(sides, match_radius_arcsec, scheduler)
        columns = _moved_columns(connection, sides, pairs[0, 1]) if moved_path else []
    ids = [side.run.id for side in sides]
    result = _of_two(db, pairs[0, 1], scheduler) if len(ids) == 2 else _of_several(ids, pairs)
    if moved_path:
        from astrokm.report.exports import write_table

        write_table(columns, moved_path)
    if plot_path:
        from astrokm.report.figures.save import save_figure

        save_figure(result.figure(), plot_path)
    result.remarks += [f"Wrote {path}" for path in (moved_path, plot_path) if path]
    return result


def _of_two(db: Session, pairing: Pairing, scheduler: str | None) -> Comparison:
    a, b, clusters = pairing.a, pairing.b, contrast.cluster_table(pairing)
    fields = {
        "run_a": a.id,
        "run_b": b.id,
        "differences": contrast.differences(a, b),
        "n_shared": pairing.n_shared,
        "n_removed": a.n_objects - pairing.n_shared,
        "n_added": b.n_objects - pairing.n_shared,
        **{name: getattr(pairing.agreement, name) for name in _FIGURES},
        "clusters": clusters,
    }
    tables = [contrast.abridged(clusters)] if pairing.agreement.n_both else []
    draw = partial(_draw_maps, db, pairing, scheduler)
    return Comparison(fields, [*contrast.sentences(pairing), *tables], draw)


def _draw_maps(db: Session, pairing: Pairing, scheduler: str | None) -> "Figure":
    from astrokm.report.figures.comparison import comparison_figure

    with db.store.reading() as connection:
        first, second = (read_members(connection, run, scheduler) for run in (pairing.a, pairing.b))
    return comparison_figure(pairing.a, first, pairing.b, second, pairing.agreement)


def _of_several(ids: list[int], pairs: dict[tuple[int, int], Pairing]) -> Comparison:
    ari, nmi = (matrix_of(pairs, len(ids), figure) for figure in ("ari", "nmi"))
    body: list[str | Rows] = ["Adjusted Rand index", _matrix_rows(ids, ari)]
    body += ["Normalised mutual information", _matrix_rows(ids, nmi)]
    if any(None in row for row in ari):
        body.append("An empty cell: those runs share no member.")
    fields = {"runs": ids, "ari": ari, "nmi": nmi}
    return Comparison(fields, body, partial(_draw_matrix, ids, ari))


def _matrix_rows(ids: list[int], matrix: Matrix) -> Rows:
    rounded = [[value and round(value, 3) for value in row] for row in matrix]
    return Rows(["run", *map(str, ids)], [[i, *row] for i, row in zip(ids, rounded, strict=True)])


def _draw_matrix(ids: list[int], ari: Matrix) -> "Figure":
    from astrokm.report.figures.comparison import matrix_figure

    return matrix_figure(ids, np.array(ari, float))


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
