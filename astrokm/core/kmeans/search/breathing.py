"""The search for good centres: k-means++ starts, then breathing k-means (Fritzke 2020)."""

from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.seeding import grow, kmeans_plus_plus


@dataclass(frozen=True)
class Found:
    """Solutions, their costs, and for each the centres that it passed through."""

    centers: Floats
    costs: Floats
    lineages: list[list[Floats]]

    def best(self, count: int) -> "Found":
        """The best few, less those that are the same solution under other numbers."""
        order = np.argsort(self.costs, kind="stable")
        costs = self.costs[order]
        order = order[np.append(True, np.diff(costs) > 3e-6 * np.abs(costs[1:]))][:count]
        return Found(self.centers[order], self.costs[order], [self.lineages[i] for i in order])

    def __add__(self, other: "Found") -> "Found":
        centers = np.concatenate([self.centers, other.centers])
        return Found(centers, np.append(self.costs, other.costs), self.lineages + other.lineages)

    def votes(self) -> int:
        """How many solutions reached the best cost."""
        return int(np.count_nonzero(self.costs <= self.costs.min() * (1 + 2e-5)))


def settled(batch: Batch, centers: Floats, lineages: list[list[Floats]], tol: float) -> Found:
    """Let solutions come to rest."""
    centers, costs = batch.settle(centers, 40, tol)
    return Found(
        centers, costs, [[*line, end] for line, end in zip(lineages, centers, strict=True)]
    )


def start(batch: Batch, k: int, count: int, tol: float, rng: np.random.Generator) -> Found:
    """`count` solutions from k-means++ seeds."""
    seeds = kmeans_plus_plus(batch.seeder, k, count, rng)
    batch.allow_single_precision(float(batch.total(batch.least(seeds[:1]))[0]))
    return settled(batch, seeds, [[seed] for seed in seeds], tol)


def _shed(batch: Batch, centers: Floats, count: int, rng: np.random.Generator) -> Floats:
    """Drop the `count` least useful centres of each solution, never two neighbours."""
    solutions, k, _ = centers.shape
    solution, utility = np.arange(solutions), batch.utility(centers)
    # Without some chance here, every try at a solution would drop the same centres.
    utility *= rng.lognormal(0, 0.35, utility.shape)
    kept = np.ones((solutions, k), bool)
    for _ in range(count):
        dropped = utility.argmin(axis=1)
        kept[solution, dropped], utility[solution, dropped] = False, np.inf
        offsets = centers - centers[solution, dropped, None]
        apart = np.where(kept, np.einsum("ijk,ijk->ij", offsets, offsets), np.inf)
        # The neighbour was of little use only because of the centre just dropped.
        utility[solution, apart.argmin(axis=1)] = np.finfo(float).max
    return centers[kept].reshape(solutions, k - count, -1)


def breathe(
    batch: Batch, found: Found, width: int, breaths: int, tol: float, rng: np.random.Generator
) -> Found:
    """Add centres where the error is high, let them settle, drop as many; `width` tries at once.

    Breaths grow shallower, and stop early once they gain nothing.
    """
    k, idle = found.centers.shape[1], 0
    if not 1 < k < len(batch.cells):
        return found
    for breath in range(breaths):
        depth = round(min(k / 6 + 1, 40) ** (1 - breath / max(breaths - 1, 1)))
        parents = found.best(width)
        chosen = np.arange(width) % len(parents.costs)
        more = grow(batch.seeder, parents.centers[chosen], depth, 3, rng)
        fewer = _shed(batch, batch.settle(more, 4, tol)[0], depth, rng)
        children = settled(batch, fewer, [parents.lineages[i] for i in chosen], tol)
        found += children
        idle = 0 if children.costs.min() < parents.costs[0] * (1 - 1e-4) else idle + 1
        if idle > breaths // 3:
            break
    return found
