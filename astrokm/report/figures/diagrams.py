"""Plots of any two quantities, such as colour and magnitude, or of velocity against radius."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from astrokm.analysis.statistics.velocities import rest_frame_kms
from astrokm.arrays import Mask
from astrokm.errors import AstrokmError
from astrokm.phrases import counted
from astrokm.report.figures.colours import FULL, GREY, PALEST, PALETTE, SHADES, distinct_colours
from astrokm.report.figures.dots import dot_shades, draw_dots
from astrokm.report.figures.feature_plane import Variable, feature_plane, variable_plane
from astrokm.report.figures.maps import planes_figure
from astrokm.report.figures.page import finish_layout, set_title, set_up_axes
from astrokm.report.figures.partition import dot_key, run_keys
from astrokm.report.figures.plane import Plane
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
from astrokm.sky.vectors import separation_deg
from astrokm.store.records import Members, RunRecord


def scatter_figure(
    run: RunRecord, members: Members, x: Variable, y: Variable, view: View = WHOLE
) -> Figure:
    """Plot any two quantities, coloured by cluster. A run's own features also get outlines."""
    if x.name != y.name and {x.name, y.name} <= set(run.features) and not y.falling:
        rows = run.features.index(x.name), run.features.index(y.name)
        return planes_figure(run, members, [feature_plane(run, members, rows, view)], view)
    known = np.isfinite(x.values) & np.isfinite(y.values)
    if not known.any():
        raise AstrokmError(f"No object of run {run.id} has both {x.name} and {y.name}.")
    plane = variable_plane(x, y, members.labels, view)
    plane = replace(plane, aspect=1.2) if y.falling else plane
    clusters, colours = view.clusters or range(run.k), distinct_colours(run.model, view.clusters)
    # Clusters overlap here, so a key names them, for as long as each has a colour to itself.
    keys = [
        dot_key(cluster_name(run, c, with_noun=True), colours[c])
        for c in clusters[: len(PALETTE) + 1]
    ]
    facts = ["colours repeat: choose clusters to tell them apart"] * (len(keys) > len(PALETTE))
    keys = [] if facts or (run.k == 1 and members.probabilities is not None) else keys
    if lacking := int((~known & view.chosen(members.labels)).sum()):
        facts.append(f"{counted(lacking, 'member')} with no value")
    return planes_figure(run, members, [plane], view, keys, facts)


def velocity_figure(
    run: RunRecord,
    members: Members,
    velocity: Variable,
    view: View = WHOLE,
    figures: FigureColumns | None = None,
) -> Figure:
    """For each cluster, velocity against distance from its centre, beside their histogram.

    With `figures`, radii are physical and velocities are in each cluster's rest frame.
    """
    labels = members.labels[np.isfinite(velocity.values)]
    measured = np.unique(labels[view.chosen(labels)]).tolist()
    clusters = panelled_clusters(run, measured, view)
    if not measured:
        raise AstrokmError(f"No member of those clusters of run {run.id} has a velocity.")
    described = [figures_of(figures or {}, cluster) for cluster in clusters]
    planes = [
        _velocity_plane(run, members, velocity, cluster, own, view)
        for cluster, own in zip(clusters, described, strict=True)
    ]
    view.require_shown(np.array([plane.in_view.any() for plane in planes]))
    panels = cluster_panels(len(planes), view)
    set_up_axes(panels, planes)
    colours = distinct_colours(run.model, view.clusters)
    for axes, plane, cluster, own in zip(panels, planes, clusters, described, strict=True):
        inside = members.labels == cluster
        size = counted(np.isfinite(velocity.values[inside]).sum(), "member")
        mean = f" at {own['velocity_kms']:,.0f} km/s" if own.get("velocity_kms") else ""
        set_title(axes, f"{cluster_name(run, cluster, with_noun=True)}: {size}{mean}")
        _draw_histogram(axes, plane, inside, colours[cluster])
        mark_radii(axes, own, ["r200_mpc"])
    keys = run_keys(run, members, replace(view, clusters=clusters))
    figure = finish_layout(panels[0], run_title(run), omission(run, clusters, view), keys, view)
    for axes, plane, cluster in zip(panels, planes, clusters, strict=True):
        draw_dots(axes, plane, dot_shades(members, colours, View([cluster])), members.held_out)
    return figure


def _velocity_plane(
    run: RunRecord,
    members: Members,
    velocity: Variable,
    cluster: int,
    figures: Mapping[str, Any],
    view: View,
) -> Plane:
    """Place every object out to a little beyond a cluster's farthest member and its R200."""
    center_deg = np.array([run.center_ra_deg, run.center_dec_deg])[:, cluster]
    unit, per_deg = radius_unit(figures)
    radii = per_deg * separation_deg(*np.array([members.ra_deg, members.dec_deg]), *center_deg)
    reach = radii[members.labels == cluster].max(initial=figures.get("r200_mpc") or 0)
    limits, ylim = view.xlim or (0, 1.2 * reach or 1), view.ylim
    if (mean_kms := figures.get("velocity_kms")) is not None:
        relative = rest_frame_kms(velocity.values - mean_kms, mean_kms)
        velocity = Variable("Rest-frame velocity", "km/s", relative)
        widest = 1.6 * np.nanquantile(np.abs(relative[members.labels == cluster]), 0.98)
        ylim = ylim or ((-widest, widest) if widest else None)
    nearby = velocity._replace(values=np.where(radii <= max(limits), velocity.values, np.nan))
    x = Variable("Distance from the centre", unit, radii)
    return variable_plane(x, nearby, members.labels, View([cluster], xlim=limits, ylim=ylim))


def _draw_histogram(axes: Axes, plane: Plane, own: Mask, colour: int) -> None:
    """Draw a histogram of velocities beside the panel, with the members in front."""
    side = axes.inset_axes((1.02, 0, 0.25, 1), sharey=axes)
    in_view, velocities = plane.in_view, plane.points[1]
    n_bins = int(np.clip(4 * np.sqrt(np.count_nonzero(own & in_view)), 15, 60))
    edges = np.linspace(plane.limits.ymin, plane.limits.ymax, n_bins + 1)
    for shown, shade in ((in_view, SHADES[PALEST, GREY]), (in_view & own, SHADES[FULL, colour])):
        counts = np.histogram(velocities[shown], edges)[0]
        side.stairs(counts, edges, orientation="horizontal", fill=True, color=shade)
    side.set(xlabel="Number", ylim=plane.limits.intervaly)
    side.tick_params(labelleft=False)
    side.locator_params(axis="x", nbins=2, integer=True, prune="lower")
