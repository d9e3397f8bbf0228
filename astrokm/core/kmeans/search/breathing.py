"""Breathing k-means (Fritzke 2020): move centres from where they are idle to where they help."""

from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.blocks import product
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.seeding import grow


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


def settled(
    batch: Batch, centers: Floats, lineages: list[list[Floats]], tol: float, hot_steps: int = 0
) -> Found:
    """Let solutions come to rest."""
    centers, costs = batch.settle(centers, hot_steps + tuning.MOST_STEPS, tol, hot_steps)
    return Found(
        centers, costs, [[*line, end] for line, end in zip(lineages, centers, strict=True)]
    )


def _shed(batch: Batch, centers: Floats, count: int) -> Floats:
    """Drop the `count` least useful centres of each solution, but not both of two neighbours.

    The last centres take the numbers of those dropped, so that the others keep theirs.
    """
    solutions, k, _ = centers.shape
    utility = batch.utility(centers)
    solution, weakest = np.arange(solutions)[:, None], utility.argsort()[:, : 3 * count]
    offsets = centers - batch.origin
    apart = np.array(
        [product(own[rows], -2 * own.T) for own, rows in zip(offsets, weakest, strict=True)]
    )
    apart += np.einsum("ijk,ijk->ij", offsets, offsets)[:, None]
    apart[solution, np.arange(weakest.shape[1]), weakest] = np.inf
    # Of two neighbours, each is of little use only because of the other.
    neighbours, spared = apart.argmin(axis=2), np.zeros((solutions, k), bool)
    weaker = utility[solution, weakest] < utility[solution, neighbours]
    spared[solution, np.where(weaker, neighbours, weakest)] = True
    dropped = np.zeros_like(spared)
    dropped[solution, np.lexsort((utility, spared))[:, :count]] = True
    fewer, last = centers[:, :-count].copy(), centers[:, -count:]
    fewer[dropped[:, :-count]] = last[~dropped[:, -count:]]
    return fewer


def breathe(
    batch: Batch,
    found: Found,
    width: int,
    breaths: int,
    tol: float,
    rng: np.random.Generator,
    persist: bool = False,
) -> Found:
    """Add centres where the error is high, let them settle, drop as many; `width` tries at once.

    Breaths grow shallower, and stop early once they gain nothing. With `persist`, one that gains
    much is taken again.
    """
    k, breath, idle = found.centers.shape[1], 0, 0
    if not 1 < k < len(batch.cells):
        return found
    while breath < breaths and idle <= breaths // 3:
        depth = round(tuning.deepest_breath(k) ** (1 - breath / max(breaths - 1, 1)))
        parents = found.best(width)
        chosen = np.arange(width) % len(parents.costs)
        more = grow(batch, parents.centers[chosen], depth, tuning.TRIALS[batch.trim > 0], rng)
        fewer = _shed(batch, batch.settle(more, 4, tol)[0], depth)
        children = settled(batch, fewer, [parents.lineages[i] for i in chosen], tol)
        found, gain = found + children, parents.costs[0] - children.costs.min()
        idle = 0 if gain > 1e-4 * abs(parents.costs[0]) else idle + 1
        if persist and gain > tuning.LARGE_GAIN * parents.costs[0] > 0:
            breaths = max(breaths, tuning.HARD_BREATHS)
        else:
            breath += 1
    return found
