"""The assignment step of k-means, with totals that are updated as the centres move."""

from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.distances import squared_to, squared_to_own
from astrokm.core.kmeans.descent.tally import Tally, tally
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.nearest import exact_labels
from astrokm.core.model import BACKGROUND


class Assignment:
    """Labels the points in `levels[-1]`. Any other levels are coarser cuts of their tree.

    With `trim`, that fraction of the weight is background: the farthest from the centres
    (Cuesta-Albertos, Gordaliza and Matrán 1997).
    """

    def __init__(self, levels: Sequence[Cells], trim: float = 0.0) -> None:
        self._levels, self._trim, self.cells = levels, trim, levels[-1]
        self.labels: Ints = np.full(len(self.cells), BACKGROUND, np.int16)
        self.trim_radius: float | None = None
        self._tally: Tally | None = None
        self._has_ties = False
        self._peak: Floats = np.zeros(1)

    def assign(self, model: NearestCenter) -> Tally:
        """Label the points by this model, and return each cluster's totals."""
        centers = model.points
        before = self.labels
        self.labels, self._has_ties = exact_labels(self._levels, centers, model.point_offsets)
        if self._trim:
            # Cut on the distance that users see, so that the stored radius gives the stored labels.
            self._set_aside(
                model.space.distance(squared_to_own(self.cells.points, centers, self.labels))
            )
        changed = self.labels != before
        if self._tally is not None and np.count_nonzero(changed) < len(self.cells) // 16:
            rows, shifted = np.flatnonzero(changed), self._tally.about(centers)
            self._tally = shifted.moved(self.cells, rows, before[rows], self.labels[rows])
            self._peak = np.maximum(self._peak, shifted.totals[1:3])
            # A total far below its past values is mostly their rounding error.
            if (self._tally.totals[1:3] >= 1e-4 * self._peak).all():
                return self._tally
        self._tally = self._recount(centers)
        self._peak = self._tally.totals[1:3]
        return self._tally

    def renumbered(self, order: Ints) -> Tally | None:
        """Reorder the clusters and return their totals; or None, if a tie could then change."""
        if self._has_ties or self._tally is None:
            return None
        self.labels = np.append(order.argsort(), BACKGROUND).astype(np.int16).take(self.labels)
        self._tally = Tally(self._tally.centers[order], self._tally.totals[:, order])
        self._peak = self._peak[:, order]
        return self._tally

    def worst_served(self, centers: Floats, count: int) -> Floats:
        """Members far from the centres and each other, at which to restart empty clusters."""
        return farthest_points(self.cells.points, centers, self.labels, count)

    def _set_aside(self, distance: Floats) -> None:
        # The allowance keeps 0.4 × 100 from counting as more than 40.
        kept = (1 - self._trim) * (1 - 1e-12)
        self.trim_radius = float(
            np.quantile(distance, kept, method="inverted_cdf", weights=self.cells.weights)
        )
        self.labels = (self.labels - BACKGROUND) * (distance <= self.trim_radius) + BACKGROUND

    def _recount(self, centers: Floats) -> Tally:
        """Add up whole cells under one label each, then correct for the points that differ."""
        if len(self._levels) == 1 or self._trim or self.cells.starts is not None:
            return tally(self.cells, centers, self.labels)
        edges = self._levels[-2].edges_in(self.cells)
        counts, leaf_labels = np.diff(edges), self.labels[(edges[:-1] + edges[1:]) // 2]
        assumed = leaf_labels.repeat(counts)
        rows = np.flatnonzero(assumed != self.labels)
        whole = tally(self._levels[-2], centers, leaf_labels, counts)
        return whole.moved(self.cells, rows, assumed[rows], self.labels[rows])


def farthest_points(points: Floats, centers: Floats, labels: Ints, count: int) -> Floats:
    """Choose `count` points, not of the background, far from the centres and from each other."""
    squared = np.where(labels == BACKGROUND, -1, squared_to_own(points, centers, labels))
    enough = min(8 * count + 1024, len(squared))
    rows = np.sort(np.argpartition(squared, -enough)[-enough:])
    points, squared, chosen = points[:, rows], squared[rows], []
    for _ in range(count):
        chosen.append(points[:, squared.argmax()])
        np.minimum(squared, squared_to(points, chosen[-1][None], np.zeros(1, int)), out=squared)
    return np.array(chosen)
