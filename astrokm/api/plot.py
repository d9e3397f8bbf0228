"""`plot`: one picture of a run."""

from pathlib import Path
from typing import TYPE_CHECKING

from astrokm.api.outputs import figure_path, file_path
from astrokm.api.session import Session
from astrokm.catalogs.opening import open_run
from astrokm.catalogs.rows import CatalogRows
from astrokm.errors import AstrokmError
from astrokm.paths import PathLike
from astrokm.store.records import Descent, RunRecord
from astrokm.store.runs import RunKey, read_descent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

KINDS = ("sky", "features", "inertia", "animation")


def plot(
    db: Session,
    /,
    run: RunKey = "last",
    output: PathLike | None = None,
    *,
    kind: str | None = None,
    scheduler: str | None = None,
) -> "Figure | None":
    """A matplotlib figure of a run, also saved if `output` is given. An animation is only saved.

    Parameters
    ----------
    run : int, "last" or Run
    output : path, optional
    kind : "sky", "features", "inertia" or "animation"
        By default the sky for a run on positions, and the feature planes for any other.
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> figure = db.plot(1, "clusters.png")
    """
    if kind not in (None, *KINDS):
        raise AstrokmError(f"--kind must be one of {', '.join(KINDS)}, not {kind!r}.")
    record, rows = open_run(db.store, run, scheduler)
    if kind == "animation" or (kind is None and Path(output or "").suffix.lower() == ".gif"):
        from astrokm.report.figures.animation import save_animation

        if output is None:
            raise AstrokmError("An animation needs a file to go to, such as run.gif or run.pdf.")
        target = file_path(db, output)
        save_animation(record, rows.members(record), _descent(db, record), target)
        return None
    from astrokm.report.figures.save import save_figure

    path = None if output is None else figure_path(db, output)
    figure = _figure(db, record, rows, kind)
    if path is not None:
        save_figure(figure, path)
    return figure


def default_output(db: Session, run: RunKey, kind: str | None) -> tuple[int, str]:
    """A run's id, and a name for its picture."""
    run_id = open_run(db.store, run)[0].id
    stem = f"run{run_id}-{kind}" if kind else f"run{run_id}"
    return run_id, f"{stem}.gif" if kind == "animation" else f"{stem}.png"


def _descent(db: Session, run: RunRecord) -> Descent:
    with db.store.reading() as connection:
        return read_descent(connection, run)


def _figure(db: Session, run: RunRecord, rows: CatalogRows, kind: str | None) -> "Figure":
    from astrokm.report.figures.curves import inertia_figure
    from astrokm.report.figures.maps import run_figure

    if kind == "inertia":
        return inertia_figure(run, _descent(db, run))
    return run_figure(run, rows.members(run), kind)
