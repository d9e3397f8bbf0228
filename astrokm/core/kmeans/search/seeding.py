"""Where centres are first put, and where more are added."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.search.batch import Batch, LocalBatch
from astrokm.core.kmeans.tree.cells import Cells, draw, even_steps


def _is_greedy(batch: Batch, n_new: int, most_pairs: int) -> bool:
    """Whether to place new centres one by one. Among many centres they seldom compete."""
    return not isinstance(batch, LocalBatch) or n_new * len(batch.cells) <= most_pairs


def grow(
    batch: Batch, centers: Floats, count: int, trials: int, rng: np.random.Generator
) -> Floats:
    """Add `count` centres to each solution, each the best of `trials` badly served cells.

    Distances stop at the trim radius, so that outliers attract no more than the edge of a cluster.
    """
    solution, places = np.arange(len(centers)), batch.cells.points.T
    squared, added = batch.nearest(centers, 1)[0], [centers]
    if not _is_greedy(batch, count * len(centers), tuning.GREEDY_PAIRS):
        chances = batch.capped(squared, squared)
        if batch.trim:
            # Neighbours in the tree's order that lie close together betray a missed clump.
            gaps = np.square(places - np.roll(places, 4, axis=0)).sum(axis=1)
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
    """Starts (solutions, k, d) by greedy k-means++ (Arthur and Vassilvitskii 2007)."""
    first = batch.cells.points.T[draw(batch.weights, rng.random((solutions, 1)))]
    return grow(batch, first, k - 1, 2 + int(np.log(k)), rng)


def _zador_shares(boxes: Cells, cells: Cells, dimensions: int, trim: float) -> Floats:
    """How many centres each of the cells in these boxes deserves, in proportion.

    In D dimensions, a box deserves its inertia to the power D / (D + 2) (Zador 1982). With `trim`,
    that share of the boxes deserves less, the sparser it is than the rest.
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
    """Starts (solutions, k, d). Many centres are dealt out along the tree, at the best density."""
    if _is_greedy(batch, k * solutions, tuning.GREEDY_START_PAIRS[batch.trim > 0]):
        seeds = kmeans_plus_plus(batch, k, solutions, rng)
        batch.allow_single_precision(batch.total(batch.nearest(seeds[:1], 1)).item())
        return seeds
    *_, boxes, cells = data.levels(batch.cells, tuning.SEED_BOXES[batch.trim > 0] * k)
    shares = _zador_shares(boxes, cells, data.dimensions, batch.trim)
    for _ in range(4):
        shares = np.minimum(shares, shares.sum() / k)  # a cell has room for one centre
    return cells.points.T[draw(shares, even_steps(k, rng.random((solutions, 1))))]
