"""One run drawn in one panel, and the key that explains it."""

from math import prod
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.model import BACKGROUND, Model
from astrokm.report.figures.boundaries import find_footprint, trace_boundaries
from astrokm.report.figures.colours import FULL, GREY, INK, PALEST, SHADES, cluster_colours
from astrokm.report.figures.dots import (
    HELD_OUT_STYLE,
    MAX_HELD_OUT_MARKS,
    PROBABILITY_STEPS,
    Dots,
    draw_dots,
)
from astrokm.report.figures.labels import draw_labels
from astrokm.report.figures.page import size_pt
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.view import View
from astrokm.report.figures.wording import background_name, cluster_name, distance_unit
from astrokm.store.records import Members, RunRecord

_NODES_A_CLUSTER = 400  # of the grid on which boundaries are traced
_FEW_OUTLINES = 12
_NODES = (25_000, 160_000)


def draw_run(
    axes: Axes,
    plane: Plane,
    run: RunRecord,
    members: Members,
    dots: Dots,
    colours: Ints,
    view: View,
) -> None:
    """Draw the objects, and the edge, centre and name of each chosen cluster that is in view."""
    labels = np.where(view.chosen(members.labels), members.labels, BACKGROUND)
    clusters = np.flatnonzero(np.bincount(labels[plane.holds(plane.points)] + 1)[1:])
    draw_dots(axes, plane, dots)
    if not draw_outlines(axes, plane, run.model, colours, clusters):
        n_nodes = int(np.clip(_NODES_A_CLUSTER * run.k, *_NODES))
        draw_boundaries(axes, plane, run.model, n_nodes, footprint_of(plane))
        draw_centers(axes, plane, plane.centers[:, clusters])
    names = {cluster: cluster_name(run, cluster) for cluster in clusters.tolist()}
    draw_labels(axes, plane, labels, names)


def footprint_of(plane: Plane) -> Mask | None:
    """Where boundaries may be drawn; None for anywhere."""
    return find_footprint(plane) if plane.on_sky and plane.to_features else None


def draw_outlines(axes: Axes, plane: Plane, model: Model, colours: Ints, clusters: Ints) -> bool:
    """Draw a curve about each of these clusters, and say whether the model has any."""
    outlines = model.outlines(*plane.rows) if plane.rows else None
    if outlines is None:
        return False
    width_pt = 0.9
    if len(clusters) > _FEW_OUTLINES:
        # Among many, an arc that is mostly out of view cannot be told from the rest.
        vertices = plane.from_features(np.hstack(list(outlines[clusters])))
        in_view = plane.holds(vertices).reshape(len(clusters), -1).mean(axis=1)
        clusters, width_pt = clusters[in_view > 0.6], 0.5
    for colour in np.unique(colours[clusters]):
        curves = outlines[clusters[colours[clusters] == colour]].transpose(1, 0, 2)
        darker = 0.6 * SHADES[FULL, colour]
        axes.plot(*plane.curves(curves), color=darker, lw=width_pt, zorder=2, gid="outlines")
    return True


def draw_boundaries(
    axes: Axes, plane: Plane, model: Model, n_nodes: int, footprint: Mask | None
) -> None:
    """Draw the lines at which the label changes, if a place in this plane settles it."""
    if plane.to_features is None or not len(model.centers):
        return
    segments = trace_boundaries(plane, model, n_nodes, footprint)
    line = np.pad(segments, [(0, 0), (0, 1), (0, 0)], constant_values=np.nan).reshape(-1, 2)
    width_pt = np.clip(_spacing_pt(axes, plane, plane.centers) / 70, 0.3, 0.8)
    style: dict[str, Any] = {"solid_capstyle": "round", "snap": False, "gid": "boundaries"}
    axes.plot(*line.T, color=INK, lw=width_pt, zorder=2, **style)


def draw_centers(axes: Axes, plane: Plane, centers: Floats) -> None:
    """Mark centres, shaped (2, k)."""
    size = np.clip(_spacing_pt(axes, plane, centers) / 14, 1, 6)
    axes.plot(*centers, "+", color=INK, markersize=size, mew=max(size / 6, 0.4), zorder=4)


def _spacing_pt(axes: Axes, plane: Plane, centers: Floats) -> float:
    return float(np.sqrt(prod(size_pt(axes)) / max(plane.holds(centers).sum(), 1)))


def dot_key(label: str, colour: int, depth: int = FULL, **style: Any) -> Line2D:
    """A legend's entry for one kind of dot."""
    style = {"marker": "o", "color": SHADES[depth, colour], "markersize": 5} | style
    return Line2D([], [], linestyle="none", label=label, **style)


def run_keys(run: RunRecord, members: Members, view: View) -> list[Line2D]:
    """Entries for any probabilities, grey objects and held-out objects."""
    keys = []
    if members.probabilities is not None and run.k:
        colour = cluster_colours(run.model)[view.clusters[0]] if len(view.clusters) == 1 else 0
        faint, low, middle, high = PROBABILITY_STEPS
        keys += [
            dot_key(f"probability > {high}", colour),
            dot_key(f"{middle} to {high}", colour, FULL - 1),
            dot_key(f"{low} to {middle}", colour, FULL - 2),
            *[dot_key(f"{faint} to {low}", GREY, FULL - 3)] * (not view.clusters),
        ]
    if n_grey := np.count_nonzero(~view.chosen(members.labels)):
        name = background_name(run) + f" ({n_grey:,})" * (not view.zoomed)
        keys.append(dot_key("other objects" if view.clusters else name, GREY, PALEST))
    if n_held_out := np.count_nonzero(members.held_out):
        marked = f"{MAX_HELD_OUT_MARKS} marked of " * bool(n_held_out > MAX_HELD_OUT_MARKS)
        label = f"held out ({marked}{n_held_out:,})"
        keys.append(dot_key(label, GREY, color="white", **HELD_OUT_STYLE))
    return keys


def model_facts(run: RunRecord) -> list[str]:
    """Phrases on what shapes the boundaries, beside the centres."""
    parameters = run.model.parameters()
    facts = ["balanced"] * ("balance_offset" in parameters)
    if "trim_radius" in parameters:
        facts.append(
            f"trim radius {parameters['trim_radius']:.3g} {distance_unit(run) or ''}".strip()
        )
    return facts
