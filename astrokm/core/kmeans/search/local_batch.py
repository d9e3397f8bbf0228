"""A batch for many centres, in which each cell tries only its three nearest.

Now and then a cell misses its true nearest. That overstates a cost, which a search can bear.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import BLOCK, blocks, threaded
from astrokm.core.distances import lift_centers, squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.neighbours import Ranking, neighbours
from astrokm.core.space import Space


class LocalBatch(Batch):
    """A batch of the last of `levels`. The others are its ancestors in a tree."""

    least_cost = 1e-8  # differences keep more digits than products do

    def __init__(self, levels: Sequence[Cells], space: Space, trim: float = 0.0) -> None:
        super().__init__(levels[-1], space, trim)
        boxes, self._terms = levels[-2], self._lifted * self.weights
        self._levels = [
            replace(cut, points=cut.points - self.origin[:, None]) for cut in levels[:-1]
        ]
        assert boxes.scatter is not None
        self.allow_single_precision(float(boxes.scatter.sum() / boxes.weight_of().sum()))

    def least(self, centers: Floats) -> Floats:
        """Each cell's squared distance to its nearest centre, shaped (solutions, cells)."""
        least: Floats = self._neighbours(centers, 1).squared[0]
        return least

    def utility(self, centers: Floats) -> Floats:
        """What losing each centre would cost, shaped (solutions, k)."""
        near = self._neighbours(centers, 2, reach=1)
        (least, second), own = near.squared, near.centers[0].ravel()
        second = self.capped(np.where(second > least, second, np.inf), least)
        has_second = np.isfinite(second)
        loss, weight, known = (
            np.bincount(own, (term * self.weights).ravel(), centers[..., 0].size)
            for term in (np.where(has_second, second - least, 0).clip(0), least >= 0, has_second)
        )
        # A cell with no runner-up on its shortlist lies deep inside, and would lose more than most.
        utility = np.where(weight > 0, np.inf, 0)
        np.divide(loss * weight**3, known**3, out=utility, where=known > 0)
        return utility.reshape(len(centers), -1)

    def is_uneven(self) -> bool:
        """Whether one cluster in a hundred had far more than its share of the latest cost."""
        return bool(np.quantile(self._costs, 0.99) > tuning.UNEVEN * np.median(self._costs))

    def _neighbours(
        self, centers: Floats, count: int, reach: float = tuning.NEIGHBOUR_REACH
    ) -> Ranking:
        levels = [*self._levels, replace(self.cells, points=self._lifted[:-2])]
        return neighbours(levels, centers - self.origin, count=count, reach=reach)

    def _is_stale(self, step: int, all_active: bool) -> bool:
        return (
            step % tuning.RENEWAL_STEPS == tuning.RENEWAL_STEPS // 2
        )  # centres move most at first

    def _prepare(self, centers: Floats) -> None:
        near = self._neighbours(centers, 3)
        self._near, self._numbers = near.centers, near.keys & near.mask
        self._labels, own = self._numbers[0], self._near[0].ravel()
        bins = near.n_centers + 1  # the last is for trimmed cells
        self._totals: Floats = np.array(
            [np.bincount(own, np.tile(term, len(centers)), bins) for term in self._terms]
        )

    def _winners(self, centers: Floats) -> Ints:
        """Each cell's centre, shaped (solutions, cells)."""
        flat = np.asfortranarray(np.concatenate(centers) - self.origin, self._lifted.dtype)

        def rank(part: slice) -> Ints:
            squared = squared_to(self._lifted[:-2, part], flat, self._near[..., part])
            keys: Ints = Ranking.of(squared, self._numbers[..., part], len(flat)).keys.min(axis=0)
            return keys

        best = Ranking(
            np.hstack(threaded(rank, blocks(len(self.cells), BLOCK // len(centers)))), len(flat)
        )
        labels: Ints = best.keys & best.mask
        if self.trim:
            labels[best.squared > self.capped(best.squared, best.squared)] = len(flat)
        return labels

    def _sums(self, centers: Floats) -> tuple[Floats, Floats]:
        before, self._labels = self._labels, self._winners(centers)
        # Few cells change hands in a step, so only theirs are added and taken away.
        moved = np.flatnonzero(self._labels != before)
        new, old = (labels.take(moved).astype(np.intp) for labels in (self._labels, before))
        for total, term in zip(
            self._totals, self._terms.take(moved % len(self.cells), axis=1), strict=True
        ):
            total += np.bincount(new, term, len(total)) - np.bincount(old, term, len(total))
        sums = self._totals[:, :-1].T.reshape(*centers.shape[:2], -1)
        lifted = lift_centers(np.concatenate(centers), self.origin).reshape(sums.shape)
        self._costs = np.einsum("ijk,ijk->ij", sums, lifted)
        return sums[..., :-1], self._costs.sum(axis=1)
