"""Where centres are put: at random, or by greedy k-means++ (Arthur and Vassilvitskii 2007)."""

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.tree.cells import Cells


def random_centers(cells: Cells, k: int, rng: np.random.Generator) -> Floats:
    """k of the points, drawn by weight without replacement."""
    chances = None if cells.weights is None else cells.weights / cells.weights.sum()
    return cells.points[:, rng.choice(len(cells), k, replace=False, p=chances)].T


def _draw(chances: Floats, count: int, rng: np.random.Generator) -> Ints:
    """`count` columns for each row of `chances`, in proportion to its values."""
    rows, columns = chances.shape
    below = chances.cumsum(axis=1, dtype=float)
    below /= np.maximum(below[:, -1:], 1e-300)
    # Rows are laid end to end, so that one search serves them all.
    row = np.arange(rows)[:, None]
    found = (below + row).ravel().searchsorted(rng.random((rows, count)) + row, side="right")
    drawn: Ints = np.minimum(found - row * columns, columns - 1)
    return drawn


def grow(
    batch: Batch, centers: Floats, count: int, trials: int, rng: np.random.Generator
) -> Floats:
    """Add `count` centres to each solution, each the best of `trials` badly served cells.

    Distances stop at the trim radius, so that outliers attract no more than the edge of a cluster.
    """
    solution, places = np.arange(len(centers)), batch.cells.points.T
    squared, added = batch.least(centers), [centers]
    for _ in range(count):
        capped = batch.capped(squared, squared)
        drawn = places[_draw(np.abs(capped) * batch.weights, trials, rng)]
        to_drawn = batch.squared(drawn)
        best = batch.total(np.minimum(to_drawn, capped[:, None])).argmin(axis=1)
        squared = np.minimum(squared, to_drawn[solution, best])
        added.append(drawn[solution, best, None])
    return np.concatenate(added, axis=1)


def kmeans_plus_plus(batch: Batch, k: int, solutions: int, rng: np.random.Generator) -> Floats:
    """Starts shaped (solutions, k, d)."""
    first = batch.cells.points.T[_draw(batch.weights[None], solutions, rng)[0], None]
    return grow(batch, first, k - 1, 2 + int(np.log(k)), rng)
