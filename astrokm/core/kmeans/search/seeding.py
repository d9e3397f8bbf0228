"""The starting centres of a search, and the adding of more."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.search.batch import Batch, LocalBatch
from astrokm.core.kmeans.tree.cells import Cells, draw, even_steps


def _is_greedy(batch: Batch, n_new: int) -> bool:
    """Whether it is affordable to place this many new centres one by one."""
    return not isinstance(batch, LocalBatch) or n_new * len(batch.cells) <= tuning.GREEDY_PAIRS


def grow(
    batch: Batch, centers: Floats, count: int, trials: int, rng: np.random.Generator
) -> Floats:
    """Add `count` centres to each solution, each at the best of `trials` cells far from a centre.

    Distances are capped at any trim radius, so that outliers do not attract the new centres.
    """
    solution, places = np.arange(len(centers)), batch.cells.points.T
    squared, added = batch.nearest(centers, 1)[0], [centers]
    if not _is_greedy(batch, count * len(centers)):
        # Cells that lie close to their neighbours in the tree's order may be a missed clump.
        gaps = np.square(places - np.roll(places, 4, axis=0)).sum(axis=1)
        chances = batch.capped(squared, squared)
        chances /= np.minimum(gaps, np.roll(gaps, -4)) + 0.03 * (chances.max() or 1)
        steps = even_steps(count, rng.random((len(centers), count)))
        return np.hstack([centers, places[draw(chances * batch.weights, steps)]])
    for _ in range(count):
        capped = batch.capped(squared, squared)
        drawn = places[draw(np.abs(capped) * batch.weights, rng.random((len(centers), trials)))]
        to_drawn = batch.squared(drawn)
        best = batch.total(np.minimum(to_drawn, capped)).argmin(axis=0)
        squared = np.minimum(squared, to_drawn[best, solution])
        added.append(drawn[solution, best, None])
    return np.hstack(added)


def kmeans_plus_plus(batch: Batch, k: int, solutions: int, rng: np.random.Generator) -> Floats:
    """Draw starts, (solutions, k, d), by greedy k-means++ (Arthur and Vassilvitskii 2007)."""
    first = batch.cells.points.T[draw(batch.weights, rng.random((solutions, 1)))]
    return grow(batch, first, k - 1, 2 + int(np.log(k)), rng)


def _zador_shares(boxes: Cells, cells: Cells, dimensions: int, trim: float) -> Floats:
    """The share of the centres that each cell should get, given the boxes that hold the cells.

    In D dimensions, the best number of centres in a box goes as its inertia to the power
    D / (D + 2) (Zador 1982). The sparsest boxes, which `trim` will set aside, get fewer.
    """
    assert boxes.scatter is not None
    shares, weights = boxes.scatter ** (dimensions / (dimensions + 2)), boxes.weight_of()
    if trim:
        sparseness = shares / weights + 1e-300
        edge, usual = np.quantile(
            sparseness, [1 - trim, (1 - trim) / 2], method="inverted_cdf", weights=weights
        )
        shares *= np.where(sparseness > edge, usual / sparseness, 1) ** 4
    counts = np.diff(boxes.edges_in(cells))
    spread: Floats = (shares / np.maximum(counts, 1)).repeat(counts)
    return spread + 1e-6 * float(shares.mean() or 1)


def first_centers(
    data: Dataset, batch: Batch, k: int, solutions: int, rng: np.random.Generator
) -> Floats:
    """Draw starts, (solutions, k, d). A large k is dealt out at once, at the best density."""
    if not isinstance(batch, LocalBatch) or (batch.trim and _is_greedy(batch, k * solutions)):
        seeds = kmeans_plus_plus(batch, k, solutions, rng)
        batch.allow_single_precision(batch.total(batch.nearest(seeds[:1], 1)).item())
        return seeds
    *_, boxes, cells = data.levels(batch.cells, tuning.SEED_BOXES[batch.trim > 0] * k)
    shares = _zador_shares(boxes, cells, data.dimensions, batch.trim)
    for _ in range(4):
        shares = np.minimum(shares, shares.sum() / k)  # a cell has room for one centre
    return cells.points.T[draw(shares, even_steps(k, rng.random((solutions, 1))))]
