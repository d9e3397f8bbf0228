"""The centres: a mark on each, and its number on a plate as near as there is room."""

from collections.abc import Iterator

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from astrokm.arrays import Floats, Ints
from astrokm.report.figures.colours import as_rgb
from astrokm.report.figures.plane import Box
from astrokm.report.figures.sheet import size_pt
from astrokm.report.figures.text import INK, literal

_MAX_NUMBERS = 400  # beyond this, only some centres are numbered
_SOME_NUMBERS = 80
_MAX_BESIDE = 60  # beyond this, cells are so small that a number is clearer on its centre
_DIGIT_WIDTH = 0.64  # of the font's size
_TURNS = np.radians([45, 135, -45, -135, 90, -90, 0, 180])
_DIRECTIONS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_RINGS = 6


def draw_centers(axes: Axes, box: Box, centers: Floats, colours: Ints) -> None:
    """Mark and number those of the centres, shaped (2, k), that are in view."""
    panel_pt = np.array(size_pt(axes))
    clusters = np.flatnonzero(box.holds(centers))
    if not len(clusters):
        return
    mark_pt = np.clip(np.sqrt(panel_pt.prod() / len(clusters)) / 10, 1.2, 10)
    style = {"markerfacecolor": INK, "markeredgecolor": "white", "markeredgewidth": mark_pt / 9}
    marker = "P" if mark_pt > 6 else "o"
    axes.plot(*centers[:, clusters], marker, markersize=mark_pt, zorder=4, **style)
    marks_pt = box.to_unit(centers[:, clusters]).T * panel_pt
    largest_font_pt = 11.5
    if len(clusters) > min(_MAX_NUMBERS, panel_pt.prod() / 500):
        chosen = _scattered(marks_pt, int(min(_SOME_NUMBERS, panel_pt.prod() / 2500)))
        clusters, marks_pt = clusters[chosen], marks_pt[chosen]
        largest_font_pt = 9
    font_pt = float(np.clip(np.sqrt(panel_pt.prod() / len(clusters)) / 6, 7, largest_font_pt))
    _draw_numbers(axes, box, clusters, marks_pt, as_rgb(colours)[clusters], (font_pt, mark_pt))


def _scattered(marks_pt: Floats, n: int) -> list[int]:
    """The first mark, then each time the one farthest from those chosen."""
    chosen, to_chosen = [0], np.full(len(marks_pt), np.inf)
    for _ in range(n - 1):
        to_chosen = np.minimum(to_chosen, np.hypot(*(marks_pt - marks_pt[chosen[-1]]).T))
        chosen.append(int(to_chosen.argmax()))
    return sorted(set(chosen))


def _draw_numbers(
    axes: Axes,
    box: Box,
    clusters: Ints,
    marks_pt: Floats,
    rgb: Floats,
    sizes_pt: tuple[float, float],
) -> None:
    (font_pt, mark_pt), panel_pt = sizes_pt, np.array(size_pt(axes))
    height_pt = 1.25 * font_pt
    # A plate is a thick line with round ends; this is half of its straight part.
    stretch_pt = np.array(
        [(_DIGIT_WIDTH * font_pt * (len(str(n)) - 0.95) / 2, 0) for n in clusters]
    )
    places_pt = np.array([*_places(marks_pt, mark_pt, stretch_pt + height_pt / 2 + 1, panel_pt)])

    def add_lines(
        starts_pt: Floats, ends_pt: Floats, color: object, width_pt: float, z: float
    ) -> None:
        ends = [box.from_unit((points / panel_pt).T).T for points in (starts_pt, ends_pt)]
        lines = LineCollection(list(np.stack(ends, axis=1)), linewidths=width_pt, zorder=z)
        lines.set(color=color, capstyle="round", snap=False)
        axes.add_collection(lines, autolim=False)

    add_lines(marks_pt, places_pt, INK, 0.6, 3.5)
    add_lines(places_pt - stretch_pt, places_pt + stretch_pt, rgb, height_pt + font_pt / 4, 5)
    add_lines(places_pt - stretch_pt, places_pt + stretch_pt, "white", height_pt, 5)
    baselines = box.from_unit(((places_pt - (0, 0.36 * font_pt)) / panel_pt).T)
    for cluster, (x, y) in zip(clusters, baselines.T, strict=True):
        axes.text(x, y, str(cluster), ha="center", zorder=6, **literal(font_pt))


def _places(
    marks_pt: Floats, mark_pt: float, halves_pt: Floats, panel_pt: Floats
) -> Iterator[Floats]:
    """For each plate in turn, the nearest place where it covers no mark and no other plate."""
    taken_pt = np.vstack([marks_pt, marks_pt])
    extents_pt = np.vstack([np.full(marks_pt.shape, mark_pt / 2), halves_pt])
    for row, half_pt in enumerate(halves_pt, start=len(marks_pt)):
        reach_pt = half_pt + mark_pt / 2 + 0.5 + 1.3 * half_pt[1] * np.arange(_RINGS)[:, None, None]
        options = (taken_pt[row] + reach_pt * _DIRECTIONS).reshape(-1, 2)
        if len(marks_pt) > _MAX_BESIDE:
            options = np.vstack([taken_pt[row], options])
        near = np.flatnonzero(
            (np.abs(taken_pt[:row] - taken_pt[row]) < 2 * reach_pt[-1]).all(axis=1)
        )
        apart = (np.abs(options[:, None] - taken_pt[near]) / (extents_pt[near] + half_pt)) ** 3
        overlap = np.maximum(1 - apart.sum(axis=2), 0)[:, near != row - len(marks_pt)].sum(axis=1)
        outside = ((options < half_pt) | (options > panel_pt - half_pt)).any(axis=1)
        taken_pt[row] = options[(overlap + 10 * outside).argmin()]
        yield taken_pt[row]
