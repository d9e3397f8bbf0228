"""The objects: a dot each, or an image shaded by density where they are too many."""

from math import prod
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from astrokm.arrays import Floats, Ints, Mask
from astrokm.report.figures.colours import FULL, GREY, INK, PALEST, SHADES
from astrokm.report.figures.page import size_pt
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.view import View
from astrokm.store.records import Members

MAX_DOTS = 130_000
MAX_HELD_OUT_MARKS = 600
HELD_OUT_STYLE: dict[str, Any] = {"marker": "^", "markeredgecolor": INK}
PROBABILITY_STEPS = (0.1, 0.5, 0.7, 0.9)  # at which a dot's colour deepens

MAX_VECTOR_DOTS = 3_000
_MAX_BINS = 200_000
_DEEP = 2  # the depth of a probability over a half
_RGB = SHADES.reshape(-1, 3)  # by shade, which numbers the depths and colours together


def dot_shades(members: Members, colours: Ints, view: View, moved: Mask | None = None) -> Ints:
    """Each object's shade: the chosen clusters in colour, deeper where membership is likelier.

    If any objects have `moved`, only those are deep.
    """
    chosen = view.chosen(members.labels)
    if moved is not None and moved.any():
        depths = np.where(moved, FULL, PALEST)
    elif members.probabilities is None:
        depths = np.where(chosen, FULL, PALEST)
    else:
        likely = np.digitize(members.probabilities, PROBABILITY_STEPS)
        depths = np.where(chosen | (not view.clusters), likely, PALEST)
    own = np.where(chosen, np.append(colours, GREY)[members.labels], GREY)
    return np.asarray(depths * (GREY + 1) + own)


def draw_dots(
    axes: Axes, plane: Plane, shades: Ints, held_out: Mask, widest_pt: float = 4.5
) -> None:
    """Draw the objects in view, deep shades larger and in front, and mark those held out."""
    in_view, in_front = plane.in_view, shades >= _DEEP * (GREY + 1)
    area_pt2 = prod(size_pt(axes))
    largest_pt = np.clip(np.sqrt(area_pt2) / 75, 3, widest_pt)

    def diameter_pt(shown: Mask) -> float:
        return float(np.clip(0.5 * np.sqrt(area_pt2 / max(shown.sum(), 1)), 1.1, largest_pt))

    behind_pt = diameter_pt(in_view)
    front_pt = min(diameter_pt(in_view & in_front), behind_pt + 1.2)
    for layer, size in ((~in_front, behind_pt), (in_front, front_pt)):
        shown = in_view & layer
        points = plane.points.compress(shown, axis=1)
        if points.shape[1] > MAX_DOTS:
            _draw_image(axes, plane, points, shades[shown])
        else:
            _draw_markers(axes, points, shades[shown], marker="o", markersize=size, mew=0)
    marked = np.flatnonzero(held_out & in_view)
    marked = np.random.default_rng(0).permutation(marked)[:MAX_HELD_OUT_MARKS]
    style = HELD_OUT_STYLE | {"markersize": 1.4 * front_pt + 1.5, "mew": 0.3 + front_pt / 12}
    _draw_markers(axes, plane.points[:, marked], shades[marked], **style)


def _draw_markers(axes: Axes, points: Floats, shades: Ints, **style: Any) -> None:
    # Pale shades are drawn first, and common colours before rare, so small clusters end on top.
    used, counts = np.unique(shades, return_counts=True)
    style |= {"rasterized": len(shades) > MAX_VECTOR_DOTS, "snap": False, "linestyle": "none"}
    for shade in used[np.lexsort((-counts, used // (GREY + 1)))]:
        axes.plot(*points[:, shades == shade], color=_RGB[shade], zorder=1, **style)


def _draw_image(axes: Axes, plane: Plane, points: Floats, shades: Ints) -> None:
    """Draw a grid of bins, each in the colour of one of its objects, darker if it holds more."""
    shape = plane.grid_shape(min(_MAX_BINS, prod(size_pt(axes)), len(shades) / 3))
    cells, shown = plane.cells(points, shape), np.zeros(prod(shape), int)
    shown[cells] = shades
    counts = np.bincount(cells, minlength=len(shown))
    filled = np.flatnonzero(counts)
    usual, full = np.quantile(counts[filled], [0.5, 0.999])
    # At least a tenfold range, so that the noise of an even field does not show as structure.
    excess = np.log(counts[filled, None] / usual) / np.log(max(full / usual, 10))
    depth = 0.8 + 0.55 * np.clip(excess, -0.4, 1)
    pixels = np.full((len(counts), 4), (255, 255, 255, 0), np.uint8)
    rgb = (1 - (1 - _RGB[shown[filled]]) * np.minimum(depth, 1)) / np.maximum(depth, 1)
    pixels[filled, :3], pixels[filled, 3] = 255 * rgb, 255
    options: dict[str, Any] = {"origin": "lower", "interpolation": "none", "zorder": 1}
    extent = (plane.limits.x0, plane.limits.x1, plane.limits.y0, plane.limits.y1)
    axes.imshow(pixels.reshape(*shape, 4), extent=extent, aspect=axes.get_aspect(), **options)
