"""Many trial solutions at once on a few thousand cells, where numpy's overhead is the main cost.

Centres are shaped (solutions, k, d). Distances here are quick, not exact, and serve the search.
"""

from collections.abc import Iterator

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, product
from astrokm.core.distances import lift_centers, lift_points, middle
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.space import Space


class Batch:
    """Cells made ready for quick trials. With `trim`, their weights must be equal."""

    least_cost = 2e-4  # of the whole spread, for single precision to serve

    def __init__(self, cells: Cells, space: Space, trim: float = 0.0) -> None:
        self.cells, self.space, self.trim = cells, space, trim
        self.weights = cells.weight_of() / cells.weight_of().sum()
        self._n_kept = max(1, int(np.ceil((1 - trim) * len(cells))))
        self.steps_taken = 0  # by all solutions: a measure of how hard the problem is
        self.origin = middle(cells.points)
        self._lifted = lift_points(cells.points, self.origin)
        self._moments = self._lifted[:-1] * self.weights

    def allow_single_precision(self, cost: float) -> None:
        """Halve the work, unless solutions of this cost would overflow or drown in rounding."""
        spread = self._lifted[-1]
        if cost > max(self.least_cost * float(self.total(spread)), 1e-20) and spread.max() < 1e30:
            self._lifted, self._moments, self.weights = (
                array.astype(np.float32) for array in (self._lifted, self._moments, self.weights)
            )

    def _lift(self, centers: Floats) -> Floats:
        lifted = lift_centers(centers.reshape(-1, centers.shape[-1]), self.origin)
        return lifted.astype(self._lifted.dtype)

    def squared(self, centers: Floats) -> Floats:
        """All squared distances, shaped (solutions, k, cells), for small k."""
        return product(self._lift(centers), self._lifted).reshape(*centers.shape[:2], -1)

    def _blocks(self, centers: Floats) -> Iterator[tuple[slice, slice, Floats]]:
        """`squared`, for a few solutions and cells at a time. A trim needs all cells at once."""
        (solutions, k, _), lifted = centers.shape, self._lift(centers)
        n = len(self.cells)
        pieces = 1 if self.trim else 1 + n // min(max(tuning.BLOCK_PAIRS // k, 512), 4096)
        width = -(-n // pieces)
        for group in blocks(solutions, max(1, tuning.BLOCK_PAIRS // (k * width))):
            for part in blocks(n, width):
                squared = product(lifted[group.start * k : group.stop * k], self._lifted[:, part])
                yield group, part, squared.reshape(-1, k, squared.shape[1])

    def least(self, centers: Floats) -> Floats:
        """Each cell's squared distance to its nearest centre, shaped (solutions, cells)."""
        least = np.empty((len(centers), len(self.cells)), self._lifted.dtype)
        for group, part, squared in self._blocks(centers):
            squared.min(axis=1, out=least[group, part])
        return least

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
        utility = np.zeros(centers.shape[:2])
        for group, part, squared in self._blocks(centers):
            utility[group] += np.einsum("ijk,ik->ij", *self._losses(squared, self.weights[part]))
        return utility

    def _losses(self, squared: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """1 where a centre, on axis 1, wins a cell; and what the cell would lose without it."""
        least = squared.min(axis=1)
        wins = (squared == least[:, None]).astype(squared.dtype)
        squared += wins * (np.finfo(squared.dtype).max / 4)
        loss = np.maximum(self.capped(squared.min(axis=1), least) - least, 0)
        # A centre that has a twin is worth nothing.
        return wins, loss * (wins.sum(axis=1) == 1) * weights

    def _is_stale(self, step: int, all_active: bool) -> bool:
        """Whether to set aside the solutions that have settled, and prepare the others afresh."""
        return not all_active

    def _prepare(self, centers: Floats) -> None:
        """Make ready for steps that begin at these centres."""

    def _sums(self, centers: Floats) -> tuple[Floats, Floats]:
        """Each centre's weighted coordinates and weight, and each solution's cost."""
        sums = np.zeros((*centers.shape[:2], centers.shape[2] + 1))
        cost = np.zeros(len(centers))
        for group, part, squared in self._blocks(centers):
            least = squared.min(axis=1)
            winning = self.capped(least, least)
            cost[group] += self.total(least * (winning == least) if self.trim else least, part)
            # A product with the 0-or-1 matrix of winners is quicker than argmin and bincount.
            wins = np.equal(squared, winning[:, None], out=squared, casting="unsafe")
            found = product(wins.reshape(-1, wins.shape[2]), self._moments[:, part].T)
            sums[group] += found.reshape(len(wins), -1, found.shape[1])
        return sums, cost

    def _step(self, centers: Floats) -> tuple[Floats, Floats]:
        """Where a Lloyd step takes the centres, and the cost there under the present labels."""
        self.steps_taken += len(centers)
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
        gaining = np.ones(len(best), bool)
        for step in range(1, steps):
            if self._is_stale(step, bool(gaining.all())):
                active, latest = active.compress(gaining), latest[gaining]
                centers, before = centers[gaining], before[gaining]
                self._prepare(centers)
            target, cost = self._step(centers)
            better = cost < costs[active]
            best[active[better]], costs[active[better]] = target[better], cost[better]
            heat = max(0, 1 - (step / (hot_steps or 1)) ** 3)
            gaining, latest = (cost < latest * (1 - tol)) | (heat > 0), cost
            if not gaining.any():
                break
            leap = centers + tuning.RELAXATION * (target - centers)
            leap += np.interp(heat, (0, 1), (tuning.MOMENTUM, tuning.HOT_MOMENTUM)) * (
                centers - before
            )
            centers, before = self.space.constrain(leap, centers), centers
        return best, costs
