"""Many trial solutions at once on a few thousand cells, where numpy's overhead is the main cost.

Centres are shaped (solutions, k, d). Labels here are quick, not exact: only the search uses them.
"""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, product
from astrokm.core.cells import Cells
from astrokm.core.distances import lift_centers, lift_points, middle
from astrokm.core.space import Space

_RELAXATION = 1.8


class Nearest(NamedTuple):
    """Shaped (solutions, cells). Squared distances are in the batch's own unit."""

    labels: Ints
    squared: Floats
    runner_up_squared: Floats


class Batch:
    """Cells made ready for quick trials. With `trim`, their weights must be equal."""

    def __init__(self, cells: Cells, space: Space, trim: float = 0.0) -> None:
        self.cells, self.space = cells, space
        self.weights = cells.weight_of() / cells.weight_of().sum()
        self.n_kept = max(1, int(np.ceil((1 - trim) * len(cells))))
        self._origin = middle(cells.points)
        centered = cells.points - self._origin[:, None]
        self._moments = np.vstack([centered, np.ones(len(cells))]) * self.weights
        # Distances are in units of the cells' rms spread, which single precision can always hold.
        self._unit = float(np.sqrt((self._moments[:-1] * centered).sum())) or 1.0
        self._lifted = lift_points(centered / self._unit, 0 * self._origin)

    def allow_single_precision(self, cost: float) -> None:
        """Halve the work, unless solutions of this cost would drown in the rounding."""
        if cost > 2e-4:
            self._lifted = self._lifted.astype(np.float32)

    def _lift(self, centers: Floats) -> Floats:
        scaled = (centers.reshape(-1, centers.shape[-1]) - self._origin) / self._unit
        return lift_centers(scaled, 0 * self._origin).astype(self._lifted.dtype)

    def squared(self, centers: Floats) -> Floats:
        """All squared distances, shaped (solutions, k, cells), for small k."""
        return product(self._lift(centers), self._lifted).reshape(*centers.shape[:2], -1)

    def nearest(self, centers: Floats, runner_up: bool = False) -> Nearest:
        """Each cell's nearest centre in each solution."""
        solutions, k, _ = centers.shape
        lifted, whole = self._lift(centers), np.dtype(f"i{self._lifted.itemsize}")
        # Positive floats sort as their bits do. With the label in the lowest bits, one vectorised
        # minimum does the work of argmin, at a fraction of its cost.
        label_bits, numbers = (1 << (k - 1).bit_length()) - 1, np.arange(k, dtype=whole)[:, None]
        best = np.empty((2 if runner_up else 1, solutions, len(self.cells)), whole)
        width = min(len(self.cells), max(512, 2**17 // k))
        for group in blocks(solutions, max(1, 2**17 // (k * width))):
            for part in blocks(len(self.cells), width):
                packed = product(lifted[group.start * k : group.stop * k], self._lifted[:, part])
                packed = packed.view(whole).reshape(-1, k, packed.shape[1])
                packed &= np.iinfo(whole).max - label_bits
                packed |= numbers
                packed.min(axis=1, out=best[0, group, part])
                if runner_up:
                    # The winner wraps round to the largest unsigned value.
                    packed -= best[0, group, None, part] + 1
                    lead = packed.view(f"u{whole.itemsize}").min(axis=1).view(whole)
                    best[1, group, part] = lead + best[0, group, part] + 1
        squared = best.view(self._lifted.dtype)
        return Nearest(best[0] & label_bits, squared[0], squared[-1])

    def cap(self, squared: Floats) -> Floats:
        """The squared trim radius of each solution, shaped (solutions, 1)."""
        if self.n_kept == len(self.cells):
            return np.full((len(squared), 1), np.inf, squared.dtype)
        return np.partition(squared, self.n_kept - 1, axis=1)[:, self.n_kept - 1, None]

    def total(self, values: Floats) -> Floats:
        """The weighted sum over cells, the last axis."""
        total: Floats = np.einsum("...i,i->...", values, self.weights.astype(values.dtype))
        return total

    def cost(self, squared: Floats) -> Floats:
        """Each solution's mean squared distance, with trimmed cells counting nothing."""
        if self.n_kept == len(self.cells):
            return self.total(squared)
        kept = np.partition(squared, self.n_kept - 1, axis=1)[:, : self.n_kept]
        cost: Floats = kept.sum(axis=1) / len(self.cells)
        return cost

    def settle(self, centers: Floats, steps: int, tol: float) -> tuple[Floats, Floats]:
        """Over-relaxed Lloyd steps, until a step gains under `tol`. Returns centres and costs."""
        solutions, k, _ = centers.shape
        best, costs = centers.copy(), np.full(solutions, np.inf)
        active, previous = np.arange(solutions), None
        sums = np.zeros((len(self._moments), solutions, k + 1))
        for step in range(steps + 1):
            labels, squared, _ = self.nearest(centers)
            cost = self.cost(squared)
            if self.n_kept < len(self.cells):
                labels[squared > self.cap(squared)] = k
            self._update(sums, previous, labels)
            weight = sums[-1, :, :k, None]
            means = sums[:-1, :, :k].transpose(1, 2, 0) / np.maximum(weight, 1e-300) + self._origin
            filled = weight > 1e-13
            target = self.space.constrain(np.where(filled, means, centers), centers)
            pull = (target - centers) / self._unit
            # What a plain step would leave, with no further pass.
            cost = cost - np.einsum("ijk,ijk->i", weight * pull, pull)
            gaining = cost < costs[active] * (1 - tol)
            better = cost < costs[active]
            best[active[better]], costs[active[better]] = target[better], cost[better]
            if step:
                target = self.space.constrain(centers + _RELAXATION * (target - centers), centers)
            centers, previous = target, labels
            if not gaining.all():
                active, centers, previous = active[gaining], centers[gaining], labels[gaining]
                sums = np.ascontiguousarray(sums[:, gaining])
                if not len(active):
                    break
        return best, costs

    def _update(self, sums: Floats, before: Ints | None, after: Ints) -> None:
        """Move the cells that changed label between the sums, shaped (d + 1, solutions, k + 1)."""
        if before is None:
            bins = (after + sums.shape[2] * np.arange(len(after))[:, None]).ravel()
            moments = np.tile(self._moments, len(after))
        else:
            changed = np.flatnonzero(before != after)
            solution = changed // after.shape[1]
            moments = self._moments.take(changed - solution * after.shape[1], axis=1)
            moments = np.concatenate([moments, -moments], axis=1)
            solution *= sums.shape[2]
            bins = np.concatenate([after.take(changed) + solution, before.take(changed) + solution])
        for total, moment in zip(sums.reshape(len(sums), -1), moments, strict=True):
            total += np.bincount(bins, moment, len(total))
