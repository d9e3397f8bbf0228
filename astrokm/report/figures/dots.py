"""The objects: a dot each, or an image shaded by density when they are too many."""

from math import prod

import numpy as np
from matplotlib.axes import Axes

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.blocks import blocks
from astrokm.core.model import BACKGROUND
from astrokm.report.figures.colours import BACKGROUND_GREY, PALETTE, as_rgb, tinted
from astrokm.report.figures.plane import Box, Plane
from astrokm.report.figures.sheet import size_pt
from astrokm.report.figures.text import INK

MAX_DOTS = 60_000
MAX_HELD_OUT_MARKS = 600
HELD_OUT_STYLE = {"marker": "^", "linestyle": "none", "markeredgecolor": INK}

_MAX_VECTOR_DOTS = 3_000
_MAX_BINS = 200_000


def draw_objects(axes: Axes, plane: Plane, labels: Ints, held_out: Mask, colours: Ints) -> None:
    """Draw every object in its cluster's colour, and mark those held out."""
    diameter_pt = np.clip(0.6 * np.sqrt(prod(size_pt(axes)) / len(labels)), 1.3, 5.5)
    if len(labels) > MAX_DOTS:
        _draw_image(axes, plane, labels, colours)
    else:
        style = {
            "marker": "o",
            "linestyle": "none",
            "markeredgewidth": 0,
            "markersize": diameter_pt,
        }
        _draw_dots(axes, plane.points, labels, colours, style)
    marked = np.flatnonzero(held_out)
    if len(marked) > MAX_HELD_OUT_MARKS:
        marked = np.random.default_rng(0).choice(marked, MAX_HELD_OUT_MARKS, replace=False)
    size = {"markersize": 1.4 * diameter_pt + 2.2, "markeredgewidth": 0.3 + diameter_pt / 9}
    _draw_dots(axes, plane.points[:, marked], labels[marked], colours, HELD_OUT_STYLE | size)


def _draw_dots(
    axes: Axes, points: Floats, labels: Ints, colours: Ints, style: dict[str, object]
) -> None:
    # Grey first, then from the commonest colour down, which leaves small clusters on top.
    shades = np.append(colours, BACKGROUND)[labels]
    used, counts = np.unique(shades, return_counts=True)
    for shade in used[np.lexsort((-counts, used != BACKGROUND))]:
        colour = BACKGROUND_GREY if shade == BACKGROUND else PALETTE[shade]
        (dots,) = axes.plot(*points[:, shades == shade], color=colour, zorder=1)
        dots.set(rasterized=len(labels) > _MAX_VECTOR_DOTS, snap=False, **style)


def _draw_image(axes: Axes, plane: Plane, labels: Ints, colours: Ints) -> None:
    box, aspect = plane.frame.box, plane.frame.aspect
    n_bins = min(_MAX_BINS, prod(size_pt(axes)), len(labels))
    shape = int((n_bins * aspect) ** 0.5), int((n_bins / aspect) ** 0.5)
    counts, shown = _binned(box, plane.points, labels, shape)
    pixels = _shaded(as_rgb(colours), shown, counts).reshape(*shape, 4)
    extent = (box.left, box.right, box.bottom, box.top)
    axes.imshow(
        pixels, extent=extent, origin="lower", aspect="auto", interpolation="none", zorder=1
    )


def _shaded(rgb: Floats, labels: Ints, counts: Ints) -> Ints:
    """Bytes of RGBA: lighter than the cluster's colour in a usual bin, darker in the fullest."""
    filled = np.flatnonzero(counts)
    usual, full = np.quantile(counts[filled], [0.5, 0.999])
    # At least a tenfold range, so that the noise of an even field does not show as structure.
    excess = np.log(counts[filled, None] / usual) / np.log(max(full / usual, 10))
    depth = 0.8 + 0.55 * np.clip(excess, -0.4, 1)
    pixels = np.full((len(counts), 4), (255, 255, 255, 0), np.uint8)
    pixels[filled, :3] = (
        255 * tinted(rgb[labels[filled]], np.minimum(depth, 1)) / np.maximum(depth, 1)
    )
    pixels[filled, 3] = 255
    return pixels


def _binned(box: Box, points: Floats, labels: Ints, shape: tuple[int, int]) -> tuple[Ints, Ints]:
    """The count of each bin, and the label of one of its objects: a member, if it has any."""
    n_rows, n_columns = shape
    beyond = n_rows * n_columns  # one more bin takes what is out of view
    bins, shown = np.empty(len(labels), np.intp), np.full(beyond + 1, BACKGROUND)
    for part in blocks(len(labels)):
        column, row = np.floor(box.to_unit(points[:, part]) * [[n_columns], [n_rows]])
        inside = (column >= 0) & (column < n_columns) & (row >= 0) & (row < n_rows)
        bins[part] = np.where(inside, row * n_columns + column, beyond)
        shown[np.where(labels[part] == BACKGROUND, beyond, bins[part])] = labels[part]
    return np.bincount(bins, minlength=beyond + 1)[:-1], shown[:-1]
