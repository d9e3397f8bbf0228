"""The boundaries between clusters, traced from the labels that the model itself gives.

A grid is labelled, each change of label between two nodes is found by bisection, and the crossings
of each square are joined. So one method serves any model in any projection.
"""

from collections.abc import Callable

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.model import BACKGROUND, Model
from astrokm.report.figures.plane import Plane

_BISECTIONS, _QUICK_BISECTIONS = 5, 2
_MANY_CROSSINGS = 4_000  # they make short lines, whose kinks do not show
_OFF_THE_MAP = -2


def trace_boundaries(plane: Plane, model: Model, n_nodes: int) -> Floats:
    """Segments shaped (m, 2 ends, 2). On the sky, those between clusters stop at the footprint."""
    n_rows, n_columns = plane.grid_shape(n_nodes)
    last = np.array([[n_columns - 1], [n_rows - 1]])

    def label(nodes: Floats) -> Ints:
        assert plane.to_features is not None
        features = np.array(plane.to_features(plane.from_unit(nodes / last)))
        on_map = np.isfinite(features).all(axis=0)
        labels = np.full(len(on_map), _OFF_THE_MAP)
        labels[on_map] = model.label(features[:, on_map]) if on_map.any() else []
        return labels

    grid = label(np.indices((n_columns, n_rows), float).reshape(2, -1)).reshape(n_columns, n_rows)
    starts, steps = _changes(grid)
    near, far = grid[tuple(starts)], grid[tuple(starts + steps)]
    kept = np.minimum(near, far) != _OFF_THE_MAP
    if plane.is_map:
        cells = plane.cells(plane.from_unit(starts / last), plane.footprint.shape)
        kept &= plane.footprint.flat[cells] | (np.minimum(near, far) == BACKGROUND)
    starts, steps = starts[:, kept], steps[:, kept]
    # Each crossing belongs to the two squares on either side of its edge.
    corners = np.hstack([starts, starts - steps[::-1]]) + 1
    crossings = plane.from_unit(_bisect(label, starts, steps, near[kept]) / last)
    return _join(corners[0] * (n_rows + 1) + corners[1], np.tile(crossings, 2))


def _changes(grid: Ints) -> tuple[Ints, Ints]:
    """The edges whose two nodes differ: where each starts and which way it runs, both (2, m)."""
    across, upward = (np.array(np.diff(grid, axis=axis).nonzero()) for axis in (0, 1))
    steps = np.eye(2, dtype=int).repeat([across.shape[1], upward.shape[1]], axis=1)
    return np.hstack([across, upward]), steps


def _bisect(label: Callable[[Floats], Ints], starts: Ints, steps: Ints, near: Ints) -> Floats:
    share = np.full(len(near), 0.5)
    for level in range(_BISECTIONS if len(near) < _MANY_CROSSINGS else _QUICK_BISECTIONS):
        share += np.where(label(starts + steps * share) == near, 0.25, -0.25) / 2**level
    crossings: Floats = starts + steps * share
    return crossings


def _join(squares: Ints, crossings: Floats) -> Floats:
    """Join the two crossings of a square to each other, and three or more to their mean."""
    _, first, square, counts = np.unique(squares, True, True, True)
    means = np.array([np.bincount(square, row) / counts for row in crossings])
    ends = np.where(counts == 2, crossings[:, first], means)[:, square]
    return np.stack([crossings.T, ends.T], axis=1).compress((crossings != ends).any(axis=0), axis=0)
