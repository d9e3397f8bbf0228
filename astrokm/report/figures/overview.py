"""Drawing many groups as one circle each, where their members and outlines would be a tangle."""

from dataclasses import replace
from math import prod
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from astrokm.arrays import Floats, Ints
from astrokm.core.model import BACKGROUND
from astrokm.report.figures.colours import GREY, INK, PALETTE
from astrokm.report.figures.dots import MAX_VECTOR_DOTS, draw_dots
from astrokm.report.figures.labels import draw_labels
from astrokm.report.figures.page import size_pt
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.view import View
from astrokm.report.figures.wording import cluster_name
from astrokm.store.records import RunRecord

MANY_GROUPS = 40  # any more become marks
_MANY_IN_A_ZOOM = 500  # a zoom shows members until it holds this many groups
_FEW_OBJECTS = 2_000  # a catalogue of no more, such as a cone on one cluster, is drawn as a zoom is
_MOST_LEADERS, _ROOM_FOR_A_LEADER_PT2 = 12, 7_000
_INK_PT2, _LEAST_INK_PT2 = 25_000, 1_500  # bounds on the sum of the marks' squared diameters
_CROWDING_CELLS = 200
_WIDEST_PT, _GREY_PT = 16, 1.8
_PLAIN: dict[str, Any] = {"color": PALETTE[0], "edgecolor": "white", "zorder": 2}
_LEADER: dict[str, Any] = {"color": PALETTE[1], "edgecolor": INK, "zorder": 4}


def has_many_groups(run: RunRecord) -> bool:
    """Whether a run has so many groups in a field that a full map draws each as one mark."""
    return run.finds_groups and run.n_background > 0 and run.k > MANY_GROUPS


class Marks(NamedTuple):
    """The groups to draw as one mark each, richest first, and the marks' area for each member."""

    groups: Ints
    pt2_a_member: float

    def diameters_pt(self, sizes: Ints) -> Floats:
        """A mark's area is in proportion to its members, down to the least that can be seen."""
        narrowest_pt = np.clip(50 / np.sqrt(len(self.groups)), 1, 2.5)
        return np.asarray(np.maximum(np.sqrt(sizes * self.pt2_a_member), narrowest_pt))


def marks_for(run: RunRecord, plane: Plane, view: View) -> Marks | None:
    """Choose the marks for this panel, or return None if few enough groups are in view to draw."""
    centers = plane.centers(run.model)
    shown = np.flatnonzero(plane.holds(centers) & view.chosen(np.arange(run.k)))
    is_close = view.zoomed or run.n_objects <= _FEW_OBJECTS
    if not has_many_groups(run) or len(shown) <= (_MANY_IN_A_ZOOM if is_close else MANY_GROUPS):
        return None
    # Groups that crowd into part of the panel, as along the Milky Way, get less ink between them.
    counts = plane.histogram(centers[:, shown], plane.grid_shape(_CROWDING_CELLS))
    n_cells = len(shown) ** 2 / (counts**2).sum()  # the effective number of cells that they occupy
    ink_pt2, sizes = _INK_PT2 * n_cells / counts.size, run.sizes[shown]
    pt2_a_member = min(max(ink_pt2, _LEAST_INK_PT2) / sizes.sum(), _WIDEST_PT**2 / sizes.max())
    return Marks(richest_first(run, shown), pt2_a_member)


def richest_first(run: RunRecord, clusters: Ints) -> Ints:
    """These clusters, by falling number of members."""
    return clusters[np.argsort(-run.sizes[clusters], kind="stable")]


def leaders(axes: Axes, groups: Ints) -> Ints:
    """Take the richest groups, as many as a panel of this size has room to name."""
    return groups[: int(np.clip(prod(size_pt(axes)) / _ROOM_FOR_A_LEADER_PT2, 5, _MOST_LEADERS))]


def draw_marks(axes: Axes, plane: Plane, run: RunRecord, marks: Marks) -> None:
    """Draw every object in grey, a mark for each group, and the leaders' names."""
    grey = np.full(plane.points.shape[1], GREY)
    draw_dots(axes, plane, grey, np.zeros(len(grey), bool), _GREY_PT)
    groups, diameters_pt = marks.groups, marks.diameters_pt(run.sizes)
    centers, named = plane.centers(run.model), leaders(axes, groups)
    for drawn, colours in ((groups[len(named) :][::-1], _PLAIN), (named, _LEADER)):
        style = {"rasterized": len(drawn) > MAX_VECTOR_DOTS, **colours}
        edges_pt = np.clip(diameters_pt[drawn] / 5 - 0.3, 0, 0.5)
        x, y = centers[:, drawn]
        axes.scatter(x, y, diameters_pt[drawn] ** 2, lw=edges_pt, **style)
    of_marks = replace(plane, points=centers[:, groups])
    names = {group: cluster_name(run, group) for group in named.tolist()}
    clear_pt = diameters_pt[named].mean() / 2 + 1
    draw_labels(axes, of_marks, np.full(len(groups), BACKGROUND), centers, names, clear_pt)


def mark_keys(run: RunRecord, marks: Marks) -> list[Line2D]:
    """Make the legend's entries: marks of a few round sizes, and the mark of a named group."""
    sizes = run.sizes[marks.groups]
    steps: Ints = np.outer(10 ** np.arange(7), [1, 3]).ravel()
    steps = steps[(steps >= sizes.min()) & (steps <= sizes.max())]
    steps = steps[::-1][:: 1 + (len(steps) > 4)][:3][::-1] if len(steps) else sizes[:1]
    entries = [(f"{n:,} members", marks.diameters_pt(n), _PLAIN) for n in steps]
    return [
        Line2D([], [], lw=0, marker="o", ms=pt, color=colours["color"], mew=0, label=text)
        for text, pt, colours in [*entries, ("the richest, named", 7, _LEADER)]
    ]
