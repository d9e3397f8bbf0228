"""The coordinates of one panel of a figure, which turn features or positions into points."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.model import Model
from astrokm.core.space import Columns

_FOOTPRINT_CELLS = (550, 40_000)  # the least and the most; otherwise three for each object
_GAP_CELLS = 7  # the radius of the largest hole that is put down to chance


@dataclass(frozen=True)
class Plane:
    """The coordinates of one panel, before it is drawn. Points are shaped (2, n), in data units."""

    points: Floats  # of the objects
    limits: Bbox  # x0 exceeds x1 where the axis is reversed
    aspect: float  # height over width, on paper
    label_axes: Callable[[Axes], None]
    subplot: dict[str, Any] = field(default_factory=dict)  # options of `Figure.add_subplot`
    map_centers: Floats | None = None  # where the clusters lie, on a map of the sky or a wedge
    rows: tuple[int, ...] = ()  # the run's two features that the panel shows, if any
    from_features: Callable[[Floats], Floats] = np.asarray  # values of those two, to points
    to_features: Callable[[Floats], Columns] | None = None  # set only if a point decides its label
    ticks: Floats | None = None  # the points inside the panel that have a tick's label below them

    @property
    def is_map(self) -> bool:
        """Whether the panel shows places, and so must keep its shape."""
        return self.map_centers is not None

    def centers(self, model: Model) -> Floats:
        """A point for each cluster; NaN if they have no one place here."""
        if self.rows:
            return self.from_features(model.centers.T[list(self.rows)])
        nowhere = np.full((2, len(model.centers)), np.nan)
        return nowhere if self.map_centers is None else self.map_centers

    def to_unit(self, points: Floats) -> Floats:
        """Points as shares of the width and height, from the lower left."""
        corner, size = np.reshape(self.limits.bounds, (2, 2, 1))
        return np.asarray((points - corner) / size)

    def from_unit(self, unit: Floats) -> Floats:
        """The inverse of `to_unit`."""
        corner, size = np.reshape(self.limits.bounds, (2, 2, 1))
        return np.asarray(unit * size + corner)

    def holds(self, points: Floats) -> Mask:
        """Which points are in view."""
        (x, y), box = points, self.limits
        inside: Mask = (x >= box.xmin) & (x <= box.xmax) & (y >= box.ymin) & (y <= box.ymax)
        return inside

    @cached_property
    def in_view(self) -> Mask:
        """Which objects are in view."""
        return self.holds(self.points)

    def grid_shape(self, n_cells: float) -> tuple[int, int]:
        """Rows and columns for about this many cells that are square on paper."""
        return int((n_cells * self.aspect) ** 0.5) + 1, int((n_cells / self.aspect) ** 0.5) + 1

    def cells(self, points: Floats, shape: tuple[int, int]) -> Ints:
        """The flat index of each point in a grid of (rows, columns) over the panel."""
        column, row = (self.to_unit(points) * [[shape[1]], [shape[0]]]).astype(np.intp)
        return np.asarray(np.ravel_multi_index((row, column), shape, mode="clip"))

    def histogram(
        self, points: Floats, shape: tuple[int, int], weights: Floats | None = None
    ) -> Floats:
        """The number, or weight, of points in each of (rows, columns) cells. All are in view."""
        counts = np.bincount(self.cells(points, shape), weights, shape[0] * shape[1])
        return counts.reshape(shape).astype(float)

    @cached_property
    def footprint(self) -> Mask:
        """Flag the cells of a grid that the objects cover, with small chance gaps filled in."""
        points = self.points.compress(self.in_view, axis=1)
        shape = self.grid_shape(np.clip(3 * points.shape[1], *_FOOTPRINT_CELLS))
        rim = 2 * _GAP_CELLS
        occupied = np.pad(self.histogram(points, shape) > 0, rim)
        return ~_dilated(~_dilated(occupied, _GAP_CELLS), _GAP_CELLS - 1)[rim:-rim, rim:-rim]

    def half_width(self, upward: Floats) -> Floats:
        """Give half the map's width at these heights, all as fractions of the panel."""
        if "frame_class" not in self.subplot:
            return np.full(upward.shape, 0.5)
        return np.sqrt(np.maximum(upward * (1 - upward), 0))  # the whole sky's ellipse

    def curves(self, features: Floats) -> Floats:
        """Join curves in two features, (2, curves, m), into one line of points with NaN between."""
        points = self.from_features(features.reshape(2, -1)).reshape(features.shape)
        line = np.pad(points, [(0, 0), (0, 0), (0, 1)], constant_values=np.nan).reshape(2, -1)
        # A step across the seam of an all-sky map is no line across the map.
        across, upward = self.to_unit(line)
        jumps = np.abs(np.diff(across)) > self.half_width(upward[1:])
        return np.insert(line, np.flatnonzero(jumps) + 1, np.nan, axis=1)


def _dilated(cells: Mask, reach: int) -> Mask:
    """The cells within `reach` of a true one. The grid wraps round."""
    rows, columns = (np.fft.fftfreq(n, 1 / n) for n in cells.shape)
    disc = np.hypot(rows[:, None], columns) <= reach
    return np.fft.irfft2(np.fft.rfft2(cells) * np.fft.rfft2(disc), cells.shape) > 0.5
