"""Breathing k-means (Fritzke 2020), which moves centres from where they are idle.

A *breath* adds centres where the inertia is high, lets all of them settle, and then removes as
many of the least useful. It can escape a local minimum that Lloyd's steps cannot.
"""

from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.blocks import product
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.seeding import grow


@dataclass(frozen=True)
class Solutions:
    """Trial solutions of one k-means problem."""

    centers: Floats  # (solutions, k, d)
    inertias: Floats  # (solutions, k): of each cluster, divided by the weight of all the points
    lineages: list[list[Floats]]  # for each solution, the sets of centres that it passed through

    @property
    def costs(self) -> Floats:
        """Each solution's inertia for each unit of weight."""
        costs: Floats = self.inertias.sum(axis=1)
        return costs

    def best(self, count: int) -> "Solutions":
        """The best few, counting solutions of the same cost as one."""
        order = np.argsort(self.costs, kind="stable")
        costs = self.costs[order]
        order = order[np.append(True, np.diff(costs) > 3e-6 * np.abs(costs[1:]))][:count]
        lineages = [self.lineages[i] for i in order]
        return Solutions(self.centers[order], self.inertias[order], lineages)


def settled(
    batch: Batch, centers: Floats, lineages: list[list[Floats]], tol: float, hot_steps: int = 0
) -> Solutions:
    """Bring solutions to rest, and add their final centres to their lineages."""
    centers, inertias = batch.settle(centers, hot_steps + tuning.MOST_STEPS, tol, hot_steps)
    lineages = [[*line, end] for line, end in zip(lineages, centers, strict=True)]
    return Solutions(centers, inertias, lineages)


def breathe(
    batch: Batch, found: Solutions, width: int, breaths: int, rng: np.random.Generator
) -> Solutions:
    """Take breaths that move ever fewer centres, stopping early once they gain nothing."""
    idle = 0
    for depth in np.geomspace(tuning.deepest_breath(found.centers.shape[1]), 1, breaths):
        found, gain = _breath(batch, found, width, round(depth), rng)
        idle = 0 if gain > 1e-4 else idle + 1
        if idle > breaths // 2:
            break
    return found


def mend(
    batch: Batch, found: Solutions, width: int, n_points: int, rng: np.random.Generator
) -> Solutions:
    """Breathe on, whatever the budget, while the best solution seems to have missed a cluster.

    Two true clusters that share a centre have far more inertia than the others. A clump that is
    trimmed away leaves no such sign, so a trimmed search goes on for as long as it gains much.
    """
    k, failures = found.centers.shape[1], 0
    # Clusters of only a few points differ in inertia by chance, so they need a clearer sign.
    suspicious = tuning.LARGE_GAIN + k / max(n_points - k, 1)
    deepest = round(tuning.deepest_breath(k))
    while failures < tuning.PATIENCE:
        (inertias,) = found.best(1).inertias
        excess = np.maximum(inertias - tuning.OVERLOAD * np.median(inertias), 0)
        if not batch.trim and excess.sum() <= suspicious * abs(inertias.sum()):
            break
        depth = deepest if batch.trim else min(deepest, 2 * int(np.count_nonzero(excess)))
        found, gain = _breath(batch, found, width, depth, rng)
        failures += gain < tuning.LARGE_GAIN
    return found


def _breath(
    batch: Batch, found: Solutions, width: int, depth: int, rng: np.random.Generator
) -> tuple[Solutions, float]:
    """Move `depth` centres in `width` solutions. Return the best ones, and the share gained."""
    parents = found.best(width)
    if not 1 < found.centers.shape[1] < len(batch.cells) or parents.costs[0] <= 0:
        return found, 0
    chosen = np.arange(width) % len(parents.costs)
    centers, inertias = parents.centers[chosen], parents.inertias[chosen]
    if batch.trim:
        more = grow(batch, centers, depth, tuning.TRIM_TRIALS, rng)
    else:
        # A twin splits each of the worst clusters. Chance makes every try a different one.
        worst = (inertias * rng.uniform(0.3, 1, inertias.shape)).argsort()[:, -depth:, None]
        twins = rng.normal(np.take_along_axis(centers, worst, 1), 0.1 * np.sqrt(parents.costs[0]))
        more = np.hstack([centers, twins])
    fewer = _shed(batch, batch.settle(more, 4, tuning.COARSE_TOL)[0], depth)
    new = settled(batch, fewer, [parents.lineages[i] for i in chosen], tuning.COARSE_TOL)
    centers = np.concatenate([found.centers, new.centers])
    both = Solutions(
        centers, np.vstack([found.inertias, new.inertias]), found.lineages + new.lineages
    )
    return both.best(tuning.MOST_SOLUTIONS), float(1 - new.costs.min() / parents.costs[0])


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
    # Each of two close neighbours seems useless only because of the other, so one is spared.
    neighbours, spared = apart.argmin(axis=2), np.zeros((solutions, k), bool)
    weaker = utility[solution, weakest] < utility[solution, neighbours]
    spared[solution, np.where(weaker, neighbours, weakest)] = True
    dropped = np.zeros_like(spared)
    dropped[solution, np.lexsort((utility, spared))[:, :count]] = True
    fewer, last = centers[:, :-count].copy(), centers[:, -count:]
    fewer[dropped[:, :-count]] = last[~dropped[:, -count:]]
    return fewer
