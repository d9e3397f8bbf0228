"""Lloyd steps for many trial solutions at once, which shares numpy's overhead among them.

Centres are shaped (solutions, k, d). A *cost* is an inertia divided by the total weight. Distances
here are approximate: they guide the search, and never decide a label.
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
    """Cells on which trial solutions are run. With `trim`, their weights must be equal."""

    least_cost = 2e-4  # single precision needs a cost of at least this share of the variance
    most_tried = np.inf  # a step costs as much as trying this many centres, if there are more
    renewal_steps = 1  # solutions that are at rest are set aside after every so many steps

    def __init__(self, cells: Cells, space: Space, trim: float = 0.0) -> None:
        self.cells, self.space, self.trim = cells, space, trim
        self.weights = cells.weight_of() / cells.weight_of().sum()
        self._n_kept = max(1, int(np.ceil((1 - trim) * len(cells))))
        self.origin = middle(cells.points)
        self._lifted = lift_points(cells.points, self.origin)
        self._moments = self._lifted * self.weights
        scatter = np.zeros(len(cells)) if cells.scatter is None else cells.scatter
        self._scatter = scatter / cells.weight_of().sum()

    def price(self, k: int) -> float:
        """What it costs to bring one solution to rest, in the units of `tuning.budget`."""
        return len(self.cells) * min(k, self.most_tried) / tuning.LOCAL_K + tuning.CENTER_PRICE * k

    def evenness(self, dimensions: int) -> float:
        """How far the density is the same from one cluster to the next, from 0 to 1."""
        return 0  # a few centres have no lattice to form

    def allow_single_precision(self, cost: float) -> None:
        """Use 32-bit floats, unless this cost would overflow them or be lost in rounding."""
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
        """Each cell's nearest centres, as tagged distances shaped (count, solutions, cells)."""
        numbers = np.arange(centers[..., 0].size).reshape(len(centers), -1).T[..., None]
        parts = blocks(len(self.cells), max(tuning.BLOCK_PAIRS // numbers.size, 256))
        squared = (np.abs(self.squared(centers, part)) for part in parts)
        return np.dstack([least_tagged(each, numbers, numbers.size, count) for each in squared])

    def capped(self, values: Floats, least: Floats) -> Floats:
        """Cap `values` at the squared trim radius, given each cell's `least` squared distance."""
        if not self.trim:
            return values
        return np.minimum(values, np.partition(least, self._n_kept - 1)[:, self._n_kept - 1, None])

    def total(self, values: Floats, part: slice = slice(None)) -> Floats:
        """The weighted sum over cells, the last axis."""
        total: Floats = np.einsum("...i,i->...", values, self.weights[part])
        return total

    def utility(self, centers: Floats) -> Floats:
        """How far the cost would rise if each centre were removed, shaped (solutions, k)."""
        (least, second), n_centers = self.nearest(centers, 2, reach=1), centers[..., 0].size
        own = tags(least, n_centers).ravel()
        second = self.capped(np.where(second > least, second, np.inf), least)
        has_second = np.isfinite(second)
        loss, weight, known = (
            np.bincount(own, (term * self.weights).ravel(), n_centers)
            for term in (np.where(has_second, second - least, 0).clip(0), least >= 0, has_second)
        )
        # A cell with no second centre on its shortlist is deep in its cluster, so it loses more.
        utility = np.where(weight > 0, np.inf, 0)
        np.divide(loss * weight**3, known**3, out=utility, where=known > 0)
        return utility.reshape(len(centers), -1)

    def _prepare(self, centers: Floats) -> None:
        """Make ready for steps that begin at these centres."""

    def _sums(self, centers: Floats) -> tuple[Floats, Floats]:
        """Each cluster's weighted sum of coordinates followed by its weight; and its cost."""
        (solutions, k, d), n = centers.shape, len(self.cells)
        sums, cost = np.zeros((solutions, k, d + 1)), np.zeros((solutions, k))
        # A trim needs all cells at once.
        pieces = 1 if self.trim else 1 + n // min(max(tuning.BLOCK_PAIRS // k, 512), 4096)
        for group in blocks(solutions, max(1, tuning.BLOCK_PAIRS * pieces // (k * n))):
            for part in blocks(n, -(-n // pieces)):
                squared = self.squared(centers[group], part)
                least = squared.min(axis=0)
                winning = self.capped(least, least)
                # A product with the 0-or-1 matrix of winners is quicker than argmin and bincount.
                wins = np.equal(squared, winning, out=squared, casting="unsafe")
                own = (least * self.weights[part] + self._scatter[part]).astype(wins.dtype)
                cost[group] += np.einsum("ijk,jk->ji", wins, own)
                found = product(wins.reshape(-1, wins.shape[2]), self._moments[:-1, part].T)
                sums[group] += found.reshape(k, -1, d + 1).swapaxes(0, 1)
        return sums, cost

    def _step(self, centers: Floats) -> tuple[Floats, Floats]:
        """Take a Lloyd step. Return the new centres, and each cluster's cost about them."""
        sums, cost = self._sums(centers)
        weight = sums[..., -1:]
        means = sums[..., :-1] / np.maximum(weight, 1e-100) + self.origin
        target = self.space.constrain(np.where(weight > 1e-13, means, centers), centers)
        pull = target - centers
        return target, cost - np.einsum("ijk,ijk->ij", weight * pull, pull)

    def settle(
        self, centers: Floats, steps: int, tol: float, hot_steps: int = 0
    ) -> tuple[Floats, Floats]:
        """Take lengthened Lloyd steps until one lowers the cost by less than the share `tol`.

        The first `hot_steps` have extra momentum. Return the best centres, and each cluster's cost.
        """
        self._prepare(centers)
        best, inertias = self._step(centers)
        active: Ints = np.arange(len(best))
        centers, before, latest = best.copy(), best.copy(), inertias.sum(axis=1)
        for step in range(1, steps):
            target, own = self._step(centers)
            better = (cost := own.sum(axis=1)) < inertias[active].sum(axis=1)
            best[active[better]], inertias[active[better]] = target[better], own[better]
            gaining, latest = (cost < latest * (1 - tol)) | (step < hot_steps), cost
            if not np.count_nonzero(gaining):
                break
            heat = max(0, 1 - (step / (hot_steps or 1)) ** 3)
            momentum = tuning.MOMENTUM + heat * (tuning.HOT_MOMENTUM - tuning.MOMENTUM)
            leap = centers + tuning.RELAXATION * (target - centers) + momentum * (centers - before)
            centers, before = leap, centers
            # The first renewal comes early, as centres move most at first.
            if (step + 1 + self.renewal_steps // 2) % self.renewal_steps == 0:
                active, latest = active[gaining], latest[gaining]
                centers, before = centers[gaining], before[gaining]
                self._prepare(centers)
        return best, inertias


class LocalBatch(Batch):
    """A batch for many centres, in which each cell tries only its three nearest.

    A cell may miss its true nearest centre, which slightly overstates the cost. The cells are the
    last of `levels`; the level before holds the boxes whose members share a shortlist.
    """

    least_cost = 1e-8  # differences keep more digits than products do
    most_tried = tuning.LOCAL_K
    renewal_steps = tuning.RENEWAL_STEPS

    def __init__(self, levels: Sequence[Cells], space: Space, trim: float = 0.0) -> None:
        super().__init__(levels[-1], space, trim)
        boxes, self._terms = levels[-2], self._moments  # running totals need double precision
        self._terms[-1] += self._scatter
        self._ancestors = [replace(c, points=c.points - self.origin[:, None]) for c in levels[:-1]]
        assert boxes.scatter is not None
        self.allow_single_precision(float(boxes.scatter.sum() / boxes.weight_of().sum()))

    def evenness(self, dimensions: int) -> float:
        """How far the density is the same from one box to the next, from 0 to 1."""
        boxes = self._ancestors[-1]
        assert boxes.scatter is not None
        log_size = np.log(boxes.scatter / boxes.weight_of() + 1e-300) / 2
        contrasts = np.diff(np.log(boxes.weight_of()) - dimensions * log_size)
        # Even in a uniform field, a fifth of neighbours differ twofold, by chance or at an edge.
        alike = float(np.count_nonzero(np.abs(contrasts) < np.log(2))) / len(boxes)
        return min(1.0, alike / 0.8) ** 2

    def nearest(self, centers: Floats, count: int, reach: float = tuning.NEIGHBOUR_REACH) -> Floats:
        """Each cell's nearest centres among those that its box lists, with radius × `reach`."""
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
        return sums[..., :-1], np.einsum("ijk,ijk->ij", sums, lifted)
