"""The search for good centres: k-means++ starts, then breathing k-means (Fritzke 2020)."""

from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.batch import Batch
from astrokm.core.seeding import grow, kmeans_plus_plus


@dataclass(frozen=True)
class Effort:
    """How hard to search. It depends on the size of the job alone, never on the clock."""

    starts: int
    survivors: int  # solutions that go on to breathe
    breaths: int
    tol: float = 2e-4


@dataclass(frozen=True)
class Found:
    """Distinct solutions, best first, and for each the centres that it passed through."""

    centers: Floats
    costs: Floats
    lineages: list[list[Floats]]

    def best(self, count: int) -> "Found":
        """The best few, less those that are the same solution under other numbers."""
        order = np.argsort(self.costs, kind="stable")
        costs = self.costs[order]
        order = order[np.append(True, np.diff(costs) > 2e-6 * np.abs(costs[1:]))][:count]
        return Found(self.centers[order], self.costs[order], [self.lineages[i] for i in order])


def _shed(batch: Batch, centers: Floats, count: int) -> Floats:
    """Drop the `count` least useful centres of each solution, never two neighbours."""
    solutions, k, _ = centers.shape
    solution = np.arange(solutions)
    labels, squared, runner_up = batch.nearest(centers, runner_up=True)
    cap = batch.cap(squared)
    loss = (np.minimum(runner_up, cap) - np.minimum(squared, cap)) * batch.weights
    bins = (labels + k * solution[:, None]).ravel()
    utility = np.bincount(bins, loss.ravel(), solutions * k).reshape(solutions, k)
    kept = np.ones((solutions, k), bool)
    for _ in range(count):
        dropped = utility.argmin(axis=1)
        kept[solution, dropped], utility[solution, dropped] = False, np.inf
        offsets = centers - centers[solution, dropped, None]
        apart = np.where(kept, np.einsum("ijk,ijk->ij", offsets, offsets), np.inf)
        # The neighbour was of little use only because of the centre just dropped.
        utility[solution, apart.argmin(axis=1)] = np.finfo(float).max
    return centers[kept].reshape(solutions, k - count, -1)


def _breathe(
    batch: Batch, found: Found, depth: int, effort: Effort, rng: np.random.Generator
) -> Found:
    """Add centres where the error is high, let them settle, and drop as many."""
    parents = np.arange(effort.survivors) % len(found.costs)
    more = grow(batch, found.centers[parents], depth, 3, rng)
    fewer = _shed(batch, batch.settle(more, 3, effort.tol)[0], depth)
    centers, costs = batch.settle(fewer, 40, effort.tol)
    lineages = [[*found.lineages[i], child] for i, child in zip(parents, centers, strict=True)]
    return Found(
        np.concatenate([found.centers, centers]),
        np.append(found.costs, costs),
        found.lineages + lineages,
    )


def search(batch: Batch, k: int, effort: Effort, rng: np.random.Generator) -> Found:
    """The best solutions that this effort finds."""
    seeds = kmeans_plus_plus(batch, k, effort.starts, rng)
    batch.allow_single_precision(float(batch.cost(batch.nearest(seeds[:1]).squared)[0]))
    first = batch.settle(seeds, 0, effort.tol)[0]
    centers, costs = batch.settle(first, 40, effort.tol)
    found = Found(centers, costs, [list(s) for s in zip(seeds, first, centers, strict=True)])
    found = found.best(effort.survivors)
    depths = np.geomspace(np.clip(k / 6, 2, 40), 1, effort.breaths).round().astype(int)
    for depth in depths if 1 < k < len(batch.cells) // 2 else []:
        found = _breathe(batch, found, min(depth, k - 1), effort, rng).best(effort.survivors)
    return found
