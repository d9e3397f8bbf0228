"""One run drawn in one panel, and the key that explains it."""

from math import prod
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.model import BACKGROUND
from astrokm.report.figures.boundaries import trace_boundaries
from astrokm.report.figures.colours import FULL, GREY, INK, PALEST, SHADES, cluster_colours
from astrokm.report.figures.dots import (
    HELD_OUT_STYLE,
    MAX_HELD_OUT_MARKS,
    PROBABILITY_STEPS,
    dot_shades,
    draw_dots,
)
from astrokm.report.figures.labels import draw_labels
from astrokm.report.figures.overview import MANY_GROUPS, has_many_groups, leaders, richest_first
from astrokm.report.figures.page import size_pt
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.view import View
from astrokm.report.figures.wording import cluster_name
from astrokm.store.records import Members, RunRecord

_NODES_A_CLUSTER = 400  # of the grid on which boundaries are traced
_FEW_OUTLINES = 12
_NODES = (25_000, 160_000)
_MOST_NAMED_IN_A_SKETCH = 30


def draw_run(
    axes: Axes,
    plane: Plane,
    run: RunRecord,
    members: Members,
    colours: Ints,
    view: View,
    moved: Mask | None = None,
    sketch: bool = False,
) -> None:
    """Draw the objects, and the edge, centre and name of each chosen cluster that is in view.

    Of many groups, only the richest get an edge and a name.
    A `sketch`, for one frame of many, has coarser boundaries, and names only if they are few.
    """
    labels = np.where(view.chosen(members.labels), members.labels, BACKGROUND)
    clusters: Ints = np.flatnonzero(np.bincount(labels[plane.in_view] + 1)[1:])
    centers = plane.centers(run.model)
    draw_dots(axes, plane, dot_shades(members, colours, view, moved), members.held_out)
    if has_many_groups(run) and len(clusters) > MANY_GROUPS:
        clusters = leaders(axes, richest_first(run, clusters[plane.holds(centers)[clusters]]))
    if plane.rows and (outlines := run.model.outlines(*plane.rows)) is not None:
        _draw_outlines(axes, plane, outlines[clusters], colours[clusters])
    elif run.k:
        spacing_pt = np.sqrt(prod(size_pt(axes)) / max(plane.holds(centers).sum(), 1))
        if plane.to_features and run.model.has_rule:
            n_nodes = _NODES[0] if sketch else int(np.clip(_NODES_A_CLUSTER * run.k, *_NODES))
            _draw_boundaries(axes, trace_boundaries(plane, run.model, n_nodes), spacing_pt)
        size = np.clip(spacing_pt / 14, 1, 6)
        axes.plot(*centers[:, clusters], "+", color=INK, ms=size, mew=max(size / 6, 0.4), zorder=4)
    if not sketch or len(clusters) <= _MOST_NAMED_IN_A_SKETCH:
        names = {cluster: cluster_name(run, cluster) for cluster in clusters.tolist()}
        draw_labels(axes, plane, labels, centers, names)


def _draw_outlines(axes: Axes, plane: Plane, outlines: Floats, colours: Ints) -> None:
    """Draw a curve about each cluster, from the two features' values, shaped (k, 2, m)."""
    width_pt = 0.9
    if len(outlines) > _FEW_OUTLINES:
        # Among many, an arc that is mostly out of view cannot be told from the rest.
        vertices = plane.from_features(np.hstack(list(outlines)))
        kept = plane.holds(vertices).reshape(len(outlines), -1).mean(axis=1) > 0.6
        outlines, colours, width_pt = outlines[kept], colours[kept], 0.5
    for colour in np.unique(colours):
        line = plane.curves(outlines[colours == colour].transpose(1, 0, 2))
        axes.plot(*line, color=0.6 * SHADES[FULL, colour], lw=width_pt, zorder=2, gid="outlines")


def _draw_boundaries(axes: Axes, segments: Floats, spacing_pt: float) -> None:
    """Draw the lines at which the label changes, finer where the clusters are closer."""
    line = np.pad(segments, [(0, 0), (0, 1), (0, 0)], constant_values=np.nan).reshape(-1, 2)
    style: dict[str, Any] = {"solid_capstyle": "round", "snap": False, "gid": "boundaries"}
    axes.plot(*line.T, color=INK, lw=np.clip(spacing_pt / 70, 0.3, 0.8), zorder=2, **style)


def dot_key(label: str, colour: int, depth: int = FULL, **style: Any) -> Line2D:
    """A legend's entry for one kind of dot."""
    style = {"marker": "o", "color": SHADES[depth, colour], "markersize": 5} | style
    return Line2D([], [], linestyle="none", label=label, **style)


def run_keys(run: RunRecord, members: Members, view: View) -> list[Line2D]:
    """Make the legend's entries for probabilities, for grey objects and for held-out objects."""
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
        name = run.unclustered + f" ({n_grey:,})" * (not view.zoomed)
        keys.append(dot_key("other objects" if view.clusters else name, GREY, PALEST))
    if n_held_out := np.count_nonzero(members.held_out):
        marked = f"{MAX_HELD_OUT_MARKS} marked of " * bool(n_held_out > MAX_HELD_OUT_MARKS)
        label = f"held out ({marked}{n_held_out:,})"
        keys.append(dot_key(label, GREY, color="white", **HELD_OUT_STYLE))
    return keys
