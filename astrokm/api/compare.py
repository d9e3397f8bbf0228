"""`compare`: how stored runs differ."""

from dataclasses import field
from typing import TYPE_CHECKING, Any

import numpy as np

from astrokm.api.outputs import figure_path, table_path
from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.compared_objects import changed_columns, member_columns, moved_columns
from astrokm.catalogs.opening import open_run
from astrokm.catalogs.pairing import Pairing, matrix_of, pair_all, read_sides
from astrokm.errors import AstrokmError
from astrokm.paths import PathLike
from astrokm.report.exports.formats import write_table
from astrokm.report.text import comparison as text
from astrokm.report.text.outputs import wrote
from astrokm.report.text.rows import Rows
from astrokm.store.connection import Store
from astrokm.store.runs import RunKey

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FIGURES = ("ari", "nmi", "n_both", "n_moved", "to_background", "from_background", "nested_share")


class Comparison(Result):
    """How runs differ. Beyond `runs`, `ari` and `nmi`, the fields describe the first two."""

    runs: list[int]
    ari: Any  # for two runs a number, or None if they share no member; for more, a matrix
    nmi: Any
    run_a: int
    run_b: int
    differences: dict[str, list[Any]]
    n_shared: int
    n_removed: int
    n_added: int
    changes: dict[str, int] | None  # between two snapshots: added, removed, renamed and retyped
    n_both: int
    n_moved: int
    to_background: int
    from_background: int
    nested_share: float | None
    clusters: Rows
    pairing: Pairing = field(repr=False)
    store: Store = field(repr=False)
    scheduler: str | None = field(repr=False)

    def figure(self) -> "Figure":
        """Both maps with the flow between them or, for more runs, the matrix."""
        from astrokm.report.figures.comparison import comparison_figure, matrix_figure

        if len(self.runs) > 2:
            return matrix_figure(self.runs, np.array(self.ari, float))
        (a, rows_a), (b, rows_b) = (open_run(self.store, run, self.scheduler) for run in self.runs)
        found, rows = self.pairing.agreement, self.pairing.rows
        return comparison_figure(a, rows_a.members(a), b, rows_b.members(b), found, rows)


def compare(
    db: Session,
    /,
    *runs: RunKey,
    plot: PathLike | None = None,
    moved: PathLike | None = None,
    members: PathLike | None = None,
    changed: PathLike | None = None,
    all: bool = False,
    match_radius_arcsec: float = 1.0,
    scheduler: str | None = None,
) -> Comparison:
    """Say how two runs differ, or give a matrix of how far several agree.

    Parameters
    ----------
    *runs : int, "last" or Run
    plot, moved : path, optional
        Draw the comparison; and write the objects that changed cluster.
    members : path, optional
        Write each member of either run, with its `status`: common, missed, new or moved.
    changed : path, optional
        Write the objects added, removed, renamed or retyped between the runs' catalogues.
    all : bool
        Print every cluster, however many there are. `clusters` always holds them all.
    match_radius_arcsec : float
        For matching objects by position across catalogues.
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> db.compare(1, 2).ari > 0.9
    True
    """
    if len(runs) < 2 or (len(runs) > 2 and (moved or members or changed)):
        raise AstrokmError(
            "Give two runs, as in `astrokm compare 1 2`; or more, "
            "without --moved, --members and --changed."
        )
    plot_path = None if plot is None else figure_path(db, plot)
    lists = ((moved, moved_columns), (members, member_columns), (changed, changed_columns))
    wanted = [(table_path(db, path), columns) for path, columns in lists if path is not None]
    paths = [*(path for path, _ in wanted), *filter(None, [plot_path])]
    if len({path.resolve() for path in paths}) < len(paths):
        raise AstrokmError("Give --moved, --members and --changed a file each.")
    with db.store.reading():
        sides = read_sides(db.store, runs, scheduler)
        pairs = pair_all(sides, match_radius_arcsec)
        tables = [(columns(sides, pairs[0, 1]), path) for path, columns in wanted]
    result = _comparison(db, [side.run.id for side in sides], pairs, scheduler, all)
    for table, path in tables:
        write_table(table, path)
    if plot_path:
        from astrokm.report.figures.save import save_figure

        save_figure(result.figure(), plot_path)
    result.remarks.extend(map(wrote, paths))
    return result


def _comparison(
    db: Session,
    ids: list[int],
    pairs: dict[tuple[int, int], Pairing],
    scheduler: str | None,
    every: bool,
) -> Comparison:
    first = pairs[0, 1]
    clusters = text.fates_table(first)
    figures = {name: getattr(first.agreement, name) for name in _FIGURES}
    if len(ids) > 2:
        figures |= {name: matrix_of(pairs, len(ids), name) for name in ("ari", "nmi")}
    return Comparison(
        **figures,
        runs=ids,
        run_a=first.a.id,
        run_b=first.b.id,
        differences=text.differences(first.a, first.b),
        n_shared=first.n_shared,
        n_removed=first.a.n_objects - first.n_shared,
        n_added=first.b.n_objects - first.n_shared,
        changes=first.changes.counts if first.changes else None,
        clusters=clusters,
        pairing=first,
        store=db.store,
        scheduler=scheduler,
        body=text.describe_matrices(ids, figures["ari"], figures["nmi"])
        if ids[2:]
        else text.describe_pair(first, clusters, every),
    )
