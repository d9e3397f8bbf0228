"""`plot` and `report`."""

from typing import TYPE_CHECKING

import numpy as np

from astrokm.api.commands import run_commands
from astrokm.api.compare import pair_all, read_sides
from astrokm.api.members import read_members
from astrokm.api.record import Run, brief_columns, run_key
from astrokm.api.results import Result, Rows
from astrokm.api.selection import Selection
from astrokm.api.session import PathLike, Session
from astrokm.api.show import described
from astrokm.errors import AstrokmError
from astrokm.store.records import Assignments
from astrokm.store.runs import find_run, read_descent
from astrokm.store.scans import scan_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

KINDS = ("sky", "features", "inertia", "animation")


def plot(
    db: Session,
    /,
    run: int | str | Run = "last",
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
    if kind == "animation" and output is None:
        raise AstrokmError("An animation needs a file to go to, such as run.gif or run.pdf.")
    checked = db.output_path if kind == "animation" else db.figure_path
    target = None if output is None else checked(output)
    with db.store.reading() as connection:
        record = find_run(connection, run_key(run))
        descent = read_descent(connection, record) if kind in ("inertia", "animation") else None
        members = None if kind == "inertia" else read_members(connection, record, scheduler)
    from astrokm.report.figures import animation, curves, maps, save

    if descent and members:
        animation.save_animation(record, members, descent, str(target))
        return None
    if descent:
        figure = curves.inertia_figure(record, descent)
    elif members:
        on_sky = kind == "sky" or (
            not kind and record.catalog.projection and Selection.stored(record.options).positional
        )
        figure = (maps.sky_figure if on_sky else maps.features_figure)(record, members)
    if target:
        save.save_figure(figure, target)
    return figure


def report(
    db: Session, /, *runs: int | str | Run, output: PathLike, scheduler: str | None = None
) -> Result:
    """Write one self-contained HTML file on these runs, each compared with the first."""
    from astrokm.report.html import ComparisonSection, RunSection, write_report

    target, sections = db.output_path(output), []
    with db.store.reading() as connection:
        sides = read_sides(connection, runs or ("last",))
        for side in sides:
            run, members = side.run, read_members(connection, side.run, scheduler)
            side.assigned = Assignments(members.object_ids, members.labels, members.held_out)
            shown = described(db, connection, run, None if run.catalog.link else side.assigned)
            hidden = {"x", "y", "weight", "inertia", "balance_offset"} - {
                *brief_columns(run, shown.clusters)
            }
            clusters = Rows.of(
                shown.clusters, [name for name in shown.clusters.columns if name not in hidden]
            )
            remarks = [*shown.remarks, *shown.notes]
            descent, scan = read_descent(connection, run), scan_of(connection, run)
            sections.append(
                RunSection(run, members, descent, clusters, remarks, scan, run_commands(run))
            )
        pairs, ari, _ = pair_all(sides, scheduler=scheduler)
    comparisons = []
    for index, other in enumerate(sections[1:], 1):
        result, views = (
            pairs[0, index].result(),
            (sections[0].run, sections[0].members, other.run, other.members),
        )
        said = [part for part in result.body if isinstance(part, str)]
        comparisons.append(
            ComparisonSection(*views, pairs[0, index].agreement, said, result.clusters)
        )
    write_report(sections, comparisons, target, np.array(ari, float) if len(sections) > 2 else None)
    return Result(
        {"output": str(target), "runs": [side.run.id for side in sides]}, [f"Wrote {target}"]
    )
