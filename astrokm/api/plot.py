"""`plot`: one picture of a run."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from astrokm.api.outputs import figure_path, file_path
from astrokm.api.plot_options import view_of
from astrokm.api.session import Session
from astrokm.catalogs.measurements import measured
from astrokm.catalogs.opening import open_run
from astrokm.catalogs.physical import stored_clustering
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.run_tables import cluster_table
from astrokm.catalogs.velocities import VelocityColumn, velocity_column_of
from astrokm.errors import AstrokmError
from astrokm.paths import PathLike
from astrokm.report.figures.animation import save_animation
from astrokm.report.figures.curves import inertia_figure
from astrokm.report.figures.diagrams import scatter_figure, velocity_figure
from astrokm.report.figures.feature_plane import Variable
from astrokm.report.figures.maps import planes_figure, run_figure
from astrokm.report.figures.page import label_axes
from astrokm.report.figures.profile import profile_figure
from astrokm.report.figures.save import save_figure
from astrokm.report.figures.view import View
from astrokm.report.figures.wedge import feature_redshifts, wedge_plane
from astrokm.sources.catalog import Column
from astrokm.store.records import Descent, Members, RunRecord
from astrokm.store.runs import RunKey, read_descent

_ON_THE_SKY = ("frame", "center", "radius")
# The options that each kind takes, beside those that all do.
KINDS = {
    "sky": _ON_THE_SKY,
    "features": (),
    "cmd": ("x", "y"),
    "velocities": ("y",),
    "profile": (),
    "wedge": ("y", "slice"),
    "inertia": (),
    "animation": _ON_THE_SKY,
}

_LARGEST_DRAWN = 1e100  # Past this, the arithmetic of axes and outlines could overflow.


def plot(
    db: Session,
    /,
    run: RunKey = "last",
    output: PathLike | None = None,
    *,
    kind: str | None = None,
    x: str | None = None,
    y: str | None = None,
    cluster: int | str | Sequence[int | str] | None = None,
    frame: str | None = None,
    center: Any = None,
    radius: Any = None,
    slice: str | Sequence[float] | None = None,
    xlim: str | Sequence[float] | None = None,
    ylim: str | Sequence[float] | None = None,
    title: str | None = None,
    xlabel: str | None = None,
    ylabel: str | None = None,
    ax: Axes | Sequence[Axes] | None = None,
    scheduler: str | None = None,
) -> Figure | None:
    """A matplotlib figure of a run, also saved if `output` is given. An animation is only saved.

    Parameters
    ----------
    run : int, "last" or Run
    output : path, optional
    kind : "sky", "features", "cmd", "velocities", "profile", "wedge", "inertia" or "animation"
        By default what the run used: the sky, the planes of its features, or both.
    x, y : str, optional
        Columns or SQL expressions for the axes. With a `kind`, they replace those that it finds.
    cluster : int, name, or a list of them, optional
        The clusters to colour, or a range such as "0..19"; the others are grey.
    frame : "icrs" or "galactic"
    center, radius : optional
        A zoom on the sky: RA and Dec as text, a pair in degrees or a SkyCoord; and an angle.
    slice : pair of numbers, optional
        The range of Dec that a wedge shows, in degrees.
    xlim, ylim : pair of numbers, optional
        In the axis's own quantity; on the sky, degrees of longitude and latitude.
    title : str, optional
        Replaces the title and the small print. "" leaves them out.
    xlabel, ylabel : str, optional
        Replace the labels of a figure with one panel. They are drawn as typed, as the title is.
    ax : Axes, WCSAxes, or a list with one for each panel, optional
        Draw there, and return their figure.
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> figure = db.plot(1, "clusters.png", cluster=[0, 1], frame="galactic")
    >>> sky = figure.axes[0]
    >>> marks = sky.plot(165.0, 20.1, "r*", transform=sky.get_transform("icrs"))
    """
    options = locals()
    if kind is None and Path(output or "").suffix.lower() == ".gif":
        kind = "animation"
    _check_kind(
        kind, [name for name in ("x", "y", "slice", *_ON_THE_SKY) if options[name] is not None]
    )
    record, rows = open_run(db.store, run, scheduler)
    view = view_of(record, options)
    if kind == "animation":
        if output is None or view.axes:
            raise AstrokmError("An animation needs a file to go to, such as run.gif, and no ax=.")
        target = file_path(db, output)
        save_animation(record, rows.members(record), _descent(rows, record), target, view)
        return None
    path = None if output is None else figure_path(db, output)
    figure = _figure(record, rows, kind, x, y, view)
    _relabel(view.axes or figure.axes, xlabel, ylabel)
    if path is not None:
        save_figure(figure, path)
    return figure


def _relabel(panels: Sequence[Axes], xlabel: str | None, ylabel: str | None) -> None:
    if xlabel is None and ylabel is None:
        return
    if len(panels) > 1:
        raise AstrokmError("--xlabel and --ylabel need a figure of one panel: choose a --kind.")
    old = panels[0].get_xlabel(), panels[0].get_ylabel()
    label_axes(
        panels[0], old[0] if xlabel is None else xlabel, old[1] if ylabel is None else ylabel
    )


def default_output(db: Session, run: RunKey, kind: str | None) -> tuple[int, str]:
    """A run's id, and a name for its picture."""
    run_id = open_run(db.store, run)[0].id
    stem = f"run{run_id}-{kind}" if kind else f"run{run_id}"
    return run_id, f"{stem}.gif" if kind == "animation" else f"{stem}.png"


def _check_kind(kind: str | None, given: list[str]) -> None:
    if kind is None:
        if "slice" in given:
            raise AstrokmError("--slice goes with --kind wedge.")
        if {"x", "y"} & {*given} and given != ["x", "y"]:
            raise AstrokmError("Give both --x and --y, and no --frame, --center or --radius.")
    elif kind not in KINDS:
        raise AstrokmError(f"--kind must be one of {', '.join(KINDS)}, not {kind!r}.")
    elif unused := [name for name in given if name not in KINDS[kind]]:
        raise AstrokmError(f"A figure of {kind!r} has no use for --{unused[0]}. Leave it out.")


def _descent(rows: CatalogRows, run: RunRecord) -> Descent:
    run.require_model("A picture of the search")
    with rows.store.reading() as connection:
        return read_descent(connection, run)


def _figure(
    run: RunRecord, rows: CatalogRows, kind: str | None, x: str | None, y: str | None, view: View
) -> Figure:
    if kind == "inertia":
        return inertia_figure(run, _descent(rows, run), view)
    if kind == "profile":
        figures = cluster_table(run, rows, detailed=False).figures
        return profile_figure(run, stored_clustering(run, rows), figures, view)
    members = rows.members(run)
    if kind == "velocities":
        # Only the run's own velocities go into the rest frame, and only for runs since 0.3.0.
        figures = cluster_table(run, rows, detailed=False).figures
        figures = figures if run.roles and y is None else figures | {"velocity_kms": [None] * run.k}
        return velocity_figure(run, members, _velocity(run, rows, members, y), view, figures)
    if kind == "wedge":
        depth = None if y else feature_redshifts(run, members)
        depth = depth or _variable(rows, members, y or _velocity_column(run).name, "--kind wedge")
        return planes_figure(run, members, [wedge_plane(run, members, depth, view)], view)
    if kind == "cmd":
        return scatter_figure(run, members, *_photometry(rows, members, x, y), view)
    if x is None or y is None:
        return run_figure(run, members, kind, view)
    axes = _variable(rows, members, x, "--x"), _variable(rows, members, y, "--y")
    return scatter_figure(run, members, *axes, view)


def _variable(rows: CatalogRows, members: Members, expression: str, flag: str) -> Variable:
    name, unit, values = rows.evaluate(expression, members.object_ids, flag)
    if (largest := np.abs(values[np.isfinite(values)]).max(initial=0)) > _LARGEST_DRAWN:
        raise AstrokmError(
            f"{flag} reaches {largest:.3g}, which is too large to draw. Divide it by a constant, "
            "or take its log10()."
        )
    return Variable(name, unit, values)


def _photometry(
    rows: CatalogRows, members: Members, x: str | None, y: str | None
) -> tuple[Variable, Variable]:
    """A colour and a magnitude: those given, or else the catalogue's best."""
    roles = rows.catalog.roles
    colour = x or roles.column("color") or roles.bands or None
    magnitude = y or roles.column("magnitude")
    if colour is None or magnitude is None:
        raise AstrokmError(
            f"Found no {'magnitude' if colour else 'colour'} in {rows.catalog.name!r}. Give the "
            f"colour as --x and the magnitude as --y, from: {rows.catalog.listed_columns()}."
        )
    falling = _variable(rows, members, magnitude, "--kind cmd")._replace(falling=True)
    if isinstance(colour, str):
        return _variable(rows, members, colour, "--kind cmd"), falling
    blue, red = (_variable(rows, members, band, "--kind cmd") for band in colour)
    return Variable(f"{blue.name} − {red.name}", blue.unit, blue.values - red.values), falling


def _velocity_column(run: RunRecord) -> VelocityColumn:
    if (column := velocity_column_of(run)) is None:
        raise AstrokmError(
            f"Found no velocity or redshift in {run.catalog.name!r}. Give it as --y, from: "
            f"{run.catalog.listed_columns()}."
        )
    return column


def _velocity(run: RunRecord, rows: CatalogRows, members: Members, y: str | None) -> Variable:
    """The quantity given, or else the column behind the run's dispersions, in km/s."""
    if y is not None:
        return _variable(rows, members, y, "--y")
    column = _velocity_column(run)
    values = _variable(rows, members, column.name, "This figure").values
    cz_kms = column.cz_kms(measured(Column(column.name, values), run.catalog.roles))
    is_converted = column.is_redshift or column.meaning.convention == "relativistic"
    return Variable("cz" if is_converted else "Velocity", "km/s", cz_kms)
