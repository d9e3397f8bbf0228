"""Each cluster's number or name, put where it hides the fewest members."""

from math import prod

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from astrokm.arrays import Floats, Ints, Mask
from astrokm.report.figures.colours import INK
from astrokm.report.figures.page import size_pt
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.text import fitted, literal

_PLATE = {"boxstyle": "round,pad=0.12,rounding_size=0.4", "color": "white", "linewidth": 0}
_CELL_PT = 1.5
_REACH_CELLS = 60  # how far from its centre a label may lie
_ROOM_PT2 = 400  # of the panel, for each label
_TAKEN = 1.0  # the cost of covering one cell of another label; a whole cluster costs 1
_ON_AN_EDGE = 0.005
_OFF_THE_MAP = 0.02  # where the latitudes of an all-sky map are written
_TICK_CELLS = (11, 10)  # how far a tick's label reaches down, and to each side
_MOST_HIDDEN = 0.45  # the cost above which a label is left out
_FEW = 60
_LETTER_WIDTH = 0.66  # of the font's size
_SAMPLE = 100_000


def draw_labels(
    axes: Axes,
    plane: Plane,
    labels: Ints,
    centers: Floats,
    names: dict[int, str],
    clear_pt: float = 3,
) -> None:
    """Write the `names` of the clusters in view, leaving out any for which there is no room.

    They keep `clear_pt` away from the centres.
    """
    area_pt2, in_view = prod(size_pt(axes)), plane.holds(centers)
    clusters = [cluster for cluster in names if in_view[cluster]][: int(area_pt2 / _ROOM_PT2)]
    if not clusters:
        return
    font_pt = float(np.clip(np.sqrt(area_pt2 / len(clusters)) / 7, 6, 10))
    texts = [fitted(names[cluster], 1.3, font_pt) for cluster in clusters]
    sizes_pt = font_pt * np.array([(1.25, _LETTER_WIDTH * len(text) + 0.3) for text in texts])
    boxes = _place(axes, plane, labels, centers[:, clusters], sizes_pt, round(clear_pt / _CELL_PT))
    style = {"size": font_pt, "color": INK, "bbox": _PLATE, "zorder": 6, **literal()}
    leaders = []
    for text, center, box in zip(texts, centers.T[clusters], boxes, strict=True):
        if np.isfinite(box).all():
            x, y = box.mean(axis=1)
            axes.text(x, y, text, ha="center", va="center_baseline", in_layout=False, **style)
            leaders.append([center, np.clip(center, box.min(axis=1), box.max(axis=1))])
    axes.add_collection(LineCollection(leaders, color=INK, lw=0.4, zorder=3), autolim=False)


def _place(
    axes: Axes, plane: Plane, labels: Ints, centers: Floats, sizes_pt: Floats, clear: int
) -> list[Floats]:
    """Find each label a box of its size, as two opposite corners; NaN where there is no room."""
    shape = plane.grid_shape(prod(size_pt(axes)) / _CELL_PT**2)

    def cells_of(points: Floats) -> Ints:
        return np.transpose(np.unravel_index(plane.cells(points, shape), shape)) + _REACH_CELLS

    cells = cells_of(centers) - _REACH_CELLS
    costs = _member_shares(plane, labels, shape) + _ON_AN_EDGE * _edge_cells(axes, plane, shape)
    upward, across = (np.indices(shape) + 0.5) / np.reshape(shape, (2, 1, 1))
    costs += _OFF_THE_MAP * (np.abs(across - 0.5) > plane.half_width(upward))
    # A label may move out into the background. Among many touching cells, it must keep to its own.
    straying = 0.0004 if (labels < 0).any() else 0.003 if len(cells) <= _FEW else 0.06
    costs = np.pad(costs, _REACH_CELLS, constant_values=_TAKEN)
    for row, column in cells_of(centers) if len(cells) <= _FEW else ():
        costs[row - clear : row + clear + 1, column - clear : column + clear + 1] += 0.02
    below, beside = _TICK_CELLS
    for row, column in () if plane.ticks is None else cells_of(plane.ticks):
        costs[row - below : row, column - beside : column + beside] = _TAKEN
    for text in axes.texts:  # such as the ticks of a wedge
        corners_px = text.get_window_extent().get_points()
        places = cells_of(axes.transData.inverted().transform(corners_px).T)
        (low, left), (high, right) = places.min(axis=0), places.max(axis=0) + 1
        costs[low:high, left:right] = _TAKEN
    sizes = np.ceil(sizes_pt / _CELL_PT).astype(int)
    corners = (_claim(costs, *each, straying) for each in zip(cells, sizes, strict=True))
    return [plane.from_unit((pair / shape).T[::-1]) for pair in corners]


def _member_shares(plane: Plane, labels: Ints, shape: tuple[int, int]) -> Floats:
    """The cost of covering a cell: the share of each cluster, and of the field, that it hides."""
    rows = np.arange(0, len(labels), len(labels) // _SAMPLE + 1)
    rows = rows[plane.in_view[rows]]
    weights = 1 / np.bincount(labels[rows] + 1)[labels[rows] + 1]
    return plane.histogram(plane.points[:, rows], shape, weights)


def _edge_cells(axes: Axes, plane: Plane, shape: tuple[int, int]) -> Mask:
    """The cells that hold a vertex of a boundary or an outline."""
    edges = [
        line.get_xydata() for line in axes.lines if line.get_gid() in ("boundaries", "outlines")
    ]
    vertices = np.vstack([np.empty((0, 2)), *edges]).T
    return plane.histogram(vertices[:, plane.holds(vertices)], shape) > 0


def _claim(costs: Floats, center: Ints, size: Ints, cost_per_cell: float) -> Floats:
    """Reserve the box of this size near a centre that hides least, and give its corners, or NaN."""
    (top, left), (height, width), span = center, size, 2 * _REACH_CELLS
    window = costs[top : top + span, left : left + span]
    sums = window.cumsum(axis=0).cumsum(axis=1)
    bands = sums[height:] - sums[:-height]
    covered = bands[:, width:] - bands[:, :-width]
    rows, columns = (np.arange(1, span - n + 1) + n / 2 - _REACH_CELLS for n in size)
    total = covered + cost_per_cell * np.hypot(rows[:, None], columns * height / width)
    row, column = np.unravel_index(total.argmin(), total.shape)
    if covered[row, column] > _MOST_HIDDEN:
        return np.full((2, 2), np.nan)
    window[row + 1 : row + 1 + height, column + 1 : column + 1 + width] += _TAKEN
    corners: Floats = center + np.array([rows[row], columns[column]]) + [-size / 2, size / 2]
    return corners
