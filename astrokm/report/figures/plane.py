"""One panel's coordinates: where a run's objects fall, and what each place stands for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox, BboxTransformFrom, BboxTransformTo

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.space import Columns


@dataclass(frozen=True)
class Plane:
    """A panel, before it has axes. Points are shaped (2, n), in the axes' data coordinates."""

    points: Floats  # of the objects
    centers: Floats  # NaN for a cluster that has no one place here
    limits: Bbox  # x0 exceeds x1 where the axis is reversed
    aspect: float  # height over width, on paper
    label_axes: Callable[[Axes], None]
    subplot: dict[str, Any] = field(default_factory=dict)  # options of `Figure.add_subplot`
    on_sky: bool = False
    rows: tuple[int, int] | None = None  # the run's two features that the panel shows, if any
    from_features: Callable[[Floats], Floats] = np.asarray  # values of those two, to points
    to_features: Callable[[Floats], Columns] | None = None  # only if a point settles its label

    def to_unit(self, points: Floats) -> Floats:
        """Points as shares of the width and height, from the lower left."""
        return BboxTransformFrom(self.limits).transform(points.T).T

    def from_unit(self, unit: Floats) -> Floats:
        """The inverse of `to_unit`."""
        return BboxTransformTo(self.limits).transform(unit.T).T

    def holds(self, points: Floats) -> Mask:
        """Which points are in view."""
        (x, y), box = points, self.limits
        inside: Mask = (x >= box.xmin) & (x <= box.xmax) & (y >= box.ymin) & (y <= box.ymax)
        return inside

    def histogram(
        self, points: Floats, shape: tuple[int, int], weights: Floats | None = None
    ) -> Floats:
        """The number, or weight, of points in each of (rows, columns) cells. All are in view."""
        counts = np.bincount(self.cells(points, shape), weights, shape[0] * shape[1])
        return counts.reshape(shape).astype(float)

    def cells(self, points: Floats, shape: tuple[int, int]) -> Ints:
        """The flat index of each point in a grid of (rows, columns) over the panel."""
        column, row = (self.to_unit(points) * [[shape[1]], [shape[0]]]).astype(np.intp)
        return np.asarray(np.ravel_multi_index((row, column), shape, mode="clip"))

    def grid_shape(self, n_cells: float) -> tuple[int, int]:
        """Rows and columns for about this many cells that are square on paper."""
        return int((n_cells * self.aspect) ** 0.5) + 1, int((n_cells / self.aspect) ** 0.5) + 1

    def half_width(self, upward: Floats) -> Floats:
        """Half the map's width at these heights, both as shares of the panel's."""
        if "frame_class" not in self.subplot:
            return np.full(upward.shape, 0.5)
        return np.sqrt(np.maximum(upward * (1 - upward), 0))  # the whole sky's ellipse

    def curves(self, features: Floats) -> Floats:
        """Curves through values of the two features, (2, curves, m), as one line with NaN gaps."""
        points = self.from_features(features.reshape(2, -1)).reshape(features.shape)
        line = np.pad(points, [(0, 0), (0, 0), (0, 1)], constant_values=np.nan).reshape(2, -1)
        # A step across the seam of an all-sky map is no line across the map.
        across, upward = self.to_unit(line)
        jumps = np.abs(np.diff(across)) > self.half_width(upward[1:])
        return np.insert(line, np.flatnonzero(jumps) + 1, np.nan, axis=1)
