"""Trimmed k-means (Cuesta-Albertos, Gordaliza and Matrán 1997)."""

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.distances import squared_to_own
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.assignment import Assignment
from astrokm.core.kmeans.descent.tally import Tally, tally
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.model import BACKGROUND
from astrokm.core.space import Space


def _weighted_quantile(values: Floats, weights: Floats, share: float) -> float:
    """The least value with at least `share` of the weight at or below it."""
    wanted = share * weights.sum()
    while len(values) > 4096:
        # Halving costs two passes in all, where a sort would cost twenty.
        pivot = np.median(values[:: len(values) // 1024])
        lower = values <= pivot
        below = np.einsum("i,i", weights, lower)
        side = np.flatnonzero(lower if below >= wanted else ~lower)
        if len(side) in (0, len(values)):
            break
        wanted -= 0 if below >= wanted else below
        values, weights = values[side], weights[side]
    order = values.argsort(kind="stable")
    return float(values[order[min(weights[order].cumsum().searchsorted(wanted), len(order) - 1)]])


class TrimmedAssignment(Assignment):
    """An assignment that labels the farthest fraction `trim` of the weight as background."""

    def __init__(self, levels: list[Cells], space: Space, trim: float) -> None:
        super().__init__(levels)
        # The allowance keeps 0.4 × 100 from counting as more than 40.
        self._space, self._share = space, (1 - trim) * (1 - 1e-12)
        self._labels = self._labeller.labels
        self.radius = 0.0

    @property
    def labels(self) -> Ints:
        """The labels given by the latest centres."""
        return self._labels

    def renumber(self, order: Ints) -> None:
        """Expect the same centres in this order next."""
        super().renumber(order)
        self._tally = None  # `_labels` still has the old numbers

    def _relabel(self, centers: Floats) -> tuple[Ints, Ints]:
        self._labeller.update(centers)
        nearest, before = self._labeller.labels, self._labels
        # Cut on the distance that users see, so that the stored radius gives the stored labels.
        distance = self._space.distance(squared_to_own(self.cells.points, centers, nearest))
        if self.cells.weights is None:
            last = int(np.ceil(self._share * len(distance))) - 1
            self.radius = float(np.partition(distance, last)[last])
        else:
            self.radius = _weighted_quantile(distance, self.cells.weights, self._share)
        self._labels = (nearest - BACKGROUND) * (distance <= self.radius) + BACKGROUND
        rows = np.flatnonzero(self._labels != before)
        return rows, before[rows]

    def _recount(self, centers: Floats) -> Tally:
        return tally(self.cells, centers, self._labels)


def assignment(data: Dataset, cells: Cells, k: int, trim: float) -> Assignment:
    """An exact assignment, trimmed or not, of the points or of a stand-in for them."""
    levels = data.levels(k, cells)
    return TrimmedAssignment(levels, data.space, trim) if trim else Assignment(levels)
