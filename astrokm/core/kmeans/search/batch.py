"""Many trial solutions at once on a few thousand cells, where numpy's overhead is the main cost.

Centres are shaped (solutions, k, d). Distances here are quick, not exact, and serve the search.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import BLOCK, blocks, product, threaded
from astrokm.core.distances import lift_centers, lift_points, middle, squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.neighbours import least_tagged, listed_neighbours, tags
from astrokm.core.space import Space


class Batch:
    """Cells made ready for quick trials. With `trim`, their weights must be equal."""

    least_cost = 2e-4  # of the whole spread, for single precision to serve
    renewal_steps = 1  # so often, solutions that have settled are set aside

    def __init__(self, cells: Cells, space: Space, trim: float = 0.0) -> None:
        self.cells, self.space, self.trim = cells, space, trim
        self.weights = cells.weight_of() / cells.weight_of().sum()
        self._n_kept = max(1, int(np.ceil((1 - trim) * len(cells))))
        self.origin = middle(cells.points)
        self._lifted = lift_points(cells.points, self.origin)
        self._moments = self._lifted * self.weights

    def allow_single_precision(self, cost: float) -> None:
        """Halve the work, unless solutions of this cost would overflow or drown in rounding."""
        spread = self._lifted[-1]
        if cost > max(self.least_cost * float(self.total(spread)), 1e-20) and spread.max() < 1e30:
            self._lifted, self._moments, self.weights = (
                array.astype(np.float32) for array in (self._lifted, self._moments, self.weights)
            )

    def squared(self, centers: Floats, part: slice = slice(None)) -> Floats:
        """All squared distances, shaped (k, solutions, cells)."""
        lifted = lift_centers(centers.swapaxes(0, 1), self.origin, self._lifted.dtype)
        return product(lifted, self._lifted[:, part]).reshape(*centers.shape[1::-1], -1)

    def nearest(self, centers: Floats, count: int, reach: float = tuning.NEIGHBOUR_REACH) -> Floats:
        """Each cell's nearest centres, tagged as `neighbours` are: (count, solutions, cells)."""
        numbers = np.arange(centers[..., 0].size).reshape(len(centers), -1).T[..., None]
        parts = blocks(len(self.cells), max(tuning.BLOCK_PAIRS // numbers.size, 256))
        squared = (np.abs(self.squared(centers, part)) for part in parts)
        return np.dstack([least_tagged(each, numbers, numbers.size, count) for each in squared])

    def capped(self, values: Floats, least: Floats) -> Floats:
        """`values`, stopped at the squared trim radius that `least` implies."""
        if not self.trim:
            return values
        return np.minimum(values, np.partition(least, self._n_kept - 1)[:, self._n_kept - 1, None])

    def total(self, values: Floats, part: slice = slice(None)) -> Floats:
        """The weighted sum over cells, the last axis."""
        total: Floats = np.einsum("...i,i->...", values, self.weights[part])
        return total

    def utility(self, centers: Floats) -> Floats:
        """What losing each centre would cost, shaped (solutions, k)."""
        (least, second), n_centers = self.nearest(centers, 2, reach=1), centers[..., 0].size
        own = tags(least, n_centers).ravel()
        second = self.capped(np.where(second > least, second, np.inf), least)
        has_second = np.isfinite(second)
        loss, weight, known = (
            np.bincount(own, (term * self.weights).ravel(), n_centers)
            for term in (np.where(has_second, second - least, 0).clip(0), least >= 0, has_second)
        )
        # A cell with no runner-up on its shortlist lies deep inside, and would lose more than most.
        utility = np.where(weight > 0, np.inf, 0)
        np.divide(loss * weight**3, known**3, out=utility, where=known > 0)
        return utility.reshape(len(centers), -1)

    def _prepare(self, centers: Floats) -> None:
        """Make ready for steps that begin at these centres."""

    def _sums(self, centers: Floats) -> tuple[Floats, Floats]:
        """Each centre's weighted coordinates and weight, and each solution's cost."""
        (solutions, k, d), n = centers.shape, len(self.cells)
        sums, cost = np.zeros((solutions, k, d + 1)), np.zeros(solutions)
        # A trim needs all cells at once.
        pieces = 1 if self.trim else 1 + n // min(max(tuning.BLOCK_PAIRS // k, 512), 4096)
        for group in blocks(solutions, max(1, tuning.BLOCK_PAIRS * pieces // (k * n))):
            for part in blocks(n, -(-n // pieces)):
                squared = self.squared(centers[group], part)
                least = squared.min(axis=0)
                winning = self.capped(least, least)
                cost[group] += self.total(least * (winning == least) if self.trim else least, part)
                # A product with the 0-or-1 matrix of winners is quicker than argmin and bincount.
                wins = np.equal(squared, winning, out=squared, casting="unsafe")
                found = product(wins.reshape(-1, wins.shape[2]), self._moments[:-1, part].T)
                sums[group] += found.reshape(k, -1, d + 1).swapaxes(0, 1)
        return sums, cost

    def _step(self, centers: Floats) -> tuple[Floats, Floats]:
        """Where a Lloyd step takes the centres, and the cost there under the present labels."""
        sums, cost = self._sums(centers)
        weight = sums[..., -1:]
        means = sums[..., :-1] / np.maximum(weight, 1e-100) + self.origin
        target = self.space.constrain(np.where(weight > 1e-13, means, centers), centers)
        pull = target - centers
        return target, cost - np.einsum("ijk,ijk->i", weight * pull, pull)

    def settle(
        self, centers: Floats, steps: int, tol: float, hot_steps: int = 0
    ) -> tuple[Floats, Floats]:
        """Over-relaxed Lloyd steps, until a step gains under `tol`. Returns centres and costs."""
        self._prepare(centers)
        best, costs = self._step(centers)
        active: Ints = np.arange(len(best))
        centers, before, latest = best.copy(), best.copy(), costs.copy()
        for step in range(1, steps):
            target, cost = self._step(centers)
            better = cost < costs[active]
            best[active[better]], costs[active[better]] = target[better], cost[better]
            gaining, latest = (cost < latest * (1 - tol)) | (step < hot_steps), cost
            if not np.count_nonzero(gaining):
                break
            heat = max(0, 1 - (step / (hot_steps or 1)) ** 3)
            momentum = tuning.MOMENTUM + heat * (tuning.HOT_MOMENTUM - tuning.MOMENTUM)
            leap = centers + tuning.RELAXATION * (target - centers) + momentum * (centers - before)
            centers, before = self.space.constrain(leap, centers), centers
            # The first renewal comes early, as centres move most at first.
            if (step + 1 + self.renewal_steps // 2) % self.renewal_steps == 0:
                active, latest = active[gaining], latest[gaining]
                centers, before = centers[gaining], before[gaining]
                self._prepare(centers)
        return best, costs


class LocalBatch(Batch):
    """A batch for many centres, in which each cell tries only its three nearest.

    Now and then a cell misses its true nearest. That overstates a cost, which a search can bear.
    The cells are the last of `levels`, and the others are their ancestors in a tree.
    """

    least_cost = 1e-8  # differences keep more digits than products do
    renewal_steps = tuning.RENEWAL_STEPS

    def __init__(self, levels: Sequence[Cells], space: Space, trim: float = 0.0) -> None:
        super().__init__(levels[-1], space, trim)
        boxes, self._terms = levels[-2], self._moments  # running totals need double precision
        self._ancestors = [replace(c, points=c.points - self.origin[:, None]) for c in levels[:-1]]
        assert boxes.scatter is not None
        self.allow_single_precision(float(boxes.scatter.sum() / boxes.weight_of().sum()))

    def nearest(self, centers: Floats, count: int, reach: float = tuning.NEIGHBOUR_REACH) -> Floats:
        """The same, among the centres that could win within `reach` of the radius of its box."""
        if centers[..., 0].size * len(self.cells) <= tuning.DENSE_PAIRS:
            return super().nearest(centers, count)
        levels = [*self._ancestors, replace(self.cells, points=self._lifted[:-2])]
        return listed_neighbours(levels, centers - self.origin, None, count, reach)

    def _prepare(self, centers: Floats) -> None:
        n_centers = centers[..., 0].size
        self._numbers = tags(self.nearest(centers, 3), n_centers)
        self._near, self._labels = self._numbers.astype(np.intp), self._numbers[0]
        own, bins = self._near[0].ravel(), n_centers + 1  # the last is for trimmed cells
        self._totals: Floats = np.array(
            [np.bincount(own, np.tile(term, len(centers)), bins) for term in self._terms]
        )

    def _winners(self, centers: Floats) -> Ints:
        """Each cell's centre, shaped (solutions, cells)."""
        flat = np.asfortranarray(np.concatenate(centers) - self.origin, self._lifted.dtype)

        def rank(part: slice) -> Floats:
            squared = squared_to(self._lifted[:-2, part], flat, self._near[..., part])
            return least_tagged(squared, self._numbers[..., part], len(flat))

        (least,) = np.dstack(threaded(rank, blocks(len(self.cells), BLOCK // len(centers))))
        labels = tags(least, len(flat))
        if self.trim:
            labels[least > self.capped(least, least)] = len(flat)
        return labels

    def _sums(self, centers: Floats) -> tuple[Floats, Floats]:
        before, self._labels = self._labels, self._winners(centers)
        # Few cells change hands in a step, so only theirs are added and taken away.
        moved = np.flatnonzero(self._labels != before)
        new, old = (labels.take(moved).astype(np.intp) for labels in (self._labels, before))
        terms = self._terms.take(moved % len(self.cells), axis=1)
        for total, term in zip(self._totals, terms, strict=True):
            total += np.bincount(new, term, len(total)) - np.bincount(old, term, len(total))
        sums = self._totals[:, :-1].T.reshape(*centers.shape[:2], -1)
        lifted = lift_centers(centers, self.origin, sums.dtype).reshape(sums.shape)
        self._costs = np.einsum("ijk,ijk->ij", sums, lifted)
        return sums[..., :-1], self._costs.sum(axis=1)

    def is_uneven(self) -> bool:
        """Whether one cluster in a hundred had far more than its share of the latest cost."""
        return bool(np.quantile(self._costs, 0.99) > tuning.UNEVEN * np.median(self._costs))
