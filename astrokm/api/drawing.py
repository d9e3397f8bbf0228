"""`plot`: one picture of a run."""

from pathlib import Path
from typing import TYPE_CHECKING

from astrokm.api.members import read_members
from astrokm.api.outputs import figure_path, file_path
from astrokm.api.session import PathLike, RunKey, Session, run_key
from astrokm.errors import AstrokmError
from astrokm.store.records import RunRecord
from astrokm.store.runs import find_run, read_descent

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

    The default `kind` is the sky for a run on positions, and the feature plane for any other.
    """
    if kind not in (None, *KINDS):
        raise AstrokmError(f"--kind must be one of {', '.join(KINDS)}, not {kind!r}.")
    with db.store.reading() as connection:
        record = find_run(connection, run_key(run))
    if kind == "animation" or (kind is None and Path(output or "").suffix.lower() == ".gif"):
        _animate(db, record, output, scheduler)
        return None
    from astrokm.report.figures.save import save_figure

    target = None if output is None else figure_path(db, output)
    figure = _figure(db, record, kind, scheduler)
    if target is not None:
        save_figure(figure, target)
    return figure


def default_output(db: Session, run: RunKey, kind: str | None) -> tuple[int, str]:
    """A run's id, and a name for its picture."""
    with db.store.reading() as connection:
        run_id = find_run(connection, run_key(run)).id
    stem = f"run{run_id}-{kind}" if kind else f"run{run_id}"
    return run_id, f"{stem}.gif" if kind == "animation" else f"{stem}.png"


def _figure(db: Session, run: RunRecord, kind: str | None, scheduler: str | None) -> "Figure":
    from astrokm.report.figures.curves import inertia_figure
    from astrokm.report.figures.maps import run_figure

    with db.store.reading() as connection:
        if kind == "inertia":
            return inertia_figure(run, read_descent(connection, run))
        members = read_members(connection, run, scheduler)
    return run_figure(run, members, kind)


def _animate(db: Session, run: RunRecord, output: PathLike | None, scheduler: str | None) -> None:
    from astrokm.report.figures.animation import save_animation

    if output is None:
        raise AstrokmError("An animation needs a file to go to, such as run.gif or run.pdf.")
    target = file_path(db, output)
    with db.store.reading() as connection:
        members, descent = read_members(connection, run, scheduler), read_descent(connection, run)
    save_animation(run, members, descent, target)
