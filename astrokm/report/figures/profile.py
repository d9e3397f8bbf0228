"""Each cluster's density against distance from its centre, with King's profile fitted to it."""

from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from astrokm.analysis.statistics.king import King, fit_king, ring_areas_deg2, ring_densities
from astrokm.analysis.statistics.physical import SkyClusters
from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.report.figures.colours import FULL, GREY, INK, SHADES, distinct_colours
from astrokm.report.figures.page import finish_layout, label_axes, set_title
from astrokm.report.figures.partition import dot_key
from astrokm.report.figures.radial import (
    FigureColumns,
    cluster_panels,
    figures_of,
    mark_radii,
    omission,
    panelled_clusters,
    radius_unit,
)
from astrokm.report.figures.view import WHOLE, View
from astrokm.report.figures.wording import cluster_name, run_title
from astrokm.report.text.numbers import rounded
from astrokm.sky.vectors import separation_deg
from astrokm.store.records import RunRecord

_FEWEST_MEMBERS = 10


class _Rings(NamedTuple):
    """Rings about one cluster's centre, in the unit of its panel."""

    edges: Floats
    areas: Floats  # NaN for a ring outside the field
    counts: Floats


def profile_figure(
    run: RunRecord, clustering: SkyClusters, figures: FigureColumns, view: View = WHOLE
) -> Figure:
    """A panel for each cluster, in which a member counts by its probability."""
    half_deg = np.array(figures.get("median_radius_deg", [None] * run.k), float)
    possible = np.flatnonzero((run.sizes >= _FEWEST_MEMBERS) & (half_deg > 0)).tolist()
    clusters = panelled_clusters(run, possible, view)
    if not clusters or {*clusters} - {*possible}:
        raise AstrokmError(f"A profile needs a cluster of {_FEWEST_MEMBERS} members or more.")
    members, field = clustering.radial_members(), clustering.outline()
    half_deg = np.where(np.isin(np.arange(run.k), clusters), half_deg, np.nan)
    fits = fit_king(members, half_deg, clustering.centers_deg, field)
    panels, colours = cluster_panels(len(clusters), view), distinct_colours(run.model, clusters)
    for axes, cluster in zip(panels, clusters, strict=True):
        own, center_deg = figures_of(figures, cluster), clustering.centers_deg[:, [cluster]]
        unit, per_deg = radius_unit(own)
        _, radii_deg, chances = (each[members.clusters == cluster] for each in members)
        edges_deg = _ring_edges(radii_deg, chances)
        areas = ring_areas_deg2(edges_deg[None], center_deg, field)[0] * per_deg**2
        counts = np.histogram(radii_deg, edges_deg, weights=chances)[0]
        rings = _Rings(edges_deg * per_deg, np.where(areas > 0, areas, np.nan), counts)
        if field and run.n_objects > run.sizes[cluster]:
            apart_deg = separation_deg(*clustering.positions_deg(), *center_deg)
            everyone = rings._replace(counts=np.histogram(apart_deg, edges_deg)[0])
            _draw_rings(axes, everyone, SHADES[FULL - 1, GREY], fillstyle="none")
        _draw_rings(axes, rings, SHADES[FULL, colours[cluster]])
        _set_up(axes, unit, rings, view)
        title, king = cluster_name(run, cluster, True), King(*(each[cluster] for each in fits))
        if np.isfinite(king.core_error_deg) and not own.get("no_center"):
            _draw_king(axes, king, rings, half_deg[cluster], per_deg)
            # The stored error includes that of the distance.
            error = own.get("core_radius_error_pc") or float(king.core_error_deg * per_deg)
            title += f": core radius {rounded(float(king.core_deg * per_deg), error, True)} {unit}"
        mark_radii(axes, own, ["core_radius_pc", "tidal_radius_pc", "r200_mpc"])
        set_title(axes, title)
    keys = {
        "full": dot_key("members", colours[clusters[0]]),
        "none": dot_key("all objects", GREY, FULL - 1, fillstyle="none"),
        "king": Line2D([], [], color=INK, linewidth=1.2, label=" King profile"),
    }
    drawn = {line.get_gid() for axes in panels for line in axes.lines}
    shown = [key for gid, key in keys.items() if gid in drawn]
    return finish_layout(panels[0], run_title(run), omission(run, clusters, view), shown, view)


def _ring_edges(radii_deg: Floats, chances: Floats) -> Floats:
    """A central disc with a few members, and then rings that widen evenly on a logarithmic axis."""
    n = chances.sum()
    inner = np.quantile(radii_deg, 0.5 / np.sqrt(n), weights=chances, method="inverted_cdf")
    inner = max(inner, 1e-3 * radii_deg.max())
    return np.append(0, np.geomspace(inner, radii_deg.max(), int(np.clip(2 * n**0.3, 4, 24))))


def _draw_rings(axes: Axes, rings: _Rings, colour: Any, fillstyle: str = "full") -> None:
    """Each ring's density with its Poisson error."""
    edges, areas, counts = rings
    middles, filled = (edges[1:] + edges[:-1]) / 2, counts > 0
    densities, errors = (counts / areas)[filled], (np.sqrt(counts) / areas)[filled]
    style = {"color": colour, "markersize": 4.5, "elinewidth": 1, "fillstyle": fillstyle}
    bars = np.minimum(errors, 0.9 * densities), errors
    axes.errorbar(middles[filled], densities, bars, fmt="o", **style)[0].set_gid(fillstyle)


def _set_up(axes: Axes, unit: str, rings: _Rings, view: View) -> None:
    """Logarithmic axes that fit the points, or the user's limits."""
    if min(*view.xlim or (1, 1), *view.ylim or (1, 1)) <= 0:
        raise AstrokmError("A profile's axes are logarithmic: give limits above 0.")
    axes.set(xscale="log", yscale="log")
    axes.set(xlim=view.xlim or axes.get_xlim(), ylim=view.ylim or axes.get_ylim())
    view.require_shown(axes.viewLim.overlaps(axes.dataLim) & (rings.counts > 0))
    label_axes(axes, f"Distance from the centre ({unit})", f"Number per {unit}²")
    for axis in (axes.xaxis, axes.yaxis):
        decades = np.ptp(np.log10(axis.get_view_interval()))
        axis.set_major_locator(LogLocator(subs=(1, 2, 5) if decades < 2.5 else (1,)))
        axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
        axis.set_minor_formatter(NullFormatter())


def _draw_king(axes: Axes, king: King, rings: _Rings, half_deg: float, per_deg: float) -> None:
    """The fitted profile, scaled to hold as many members as the rings do."""
    (edges, areas, counts), half = rings, half_deg * per_deg
    core, tidal = np.array([[king.core_deg], [king.tidal_deg]]) / half_deg
    model = core, tidal, np.array([king.background])
    scale = counts[areas > 0].sum() / np.nansum(ring_densities(edges / half, *model) * areas)
    fine = np.geomspace(min(axes.get_xlim()), edges[-1], 200)
    axes.plot(fine[1:], scale * ring_densities(fine / half, *model)[0], INK, lw=1.2, gid="king")
