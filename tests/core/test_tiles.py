"""The search's short cut for many centres, against trying every centre."""

import numpy as np
import pytest

from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.local_batch import TiledBatch
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.space import Flat


@pytest.mark.parametrize(("n", "k", "solutions"), [(203, 24, 1), (3001, 40, 7), (9000, 30, 40)])
def test_tiles_agree_with_brute_force(n, k, solutions):
    rng = np.random.default_rng(n)
    cells = Cells(rng.random((2, n)), rng.lognormal(0, 0.5, n))
    starts = np.array([rng.choice(cells.points.T, k, replace=False) for _ in range(solutions)])
    centers = Batch(cells, Flat()).settle(starts, 5, 0)[0]
    tiled = TiledBatch(cells, Flat(), k, cells)
    assert tiled.cells.weights.sum() == pytest.approx(cells.weights.sum())

    weights = cells.weights / cells.weights.sum()
    moved, costs = tiled.settle(centers, 1, 0)
    for own, means, cost, utility in zip(
        centers, moved, costs, tiled.utility(centers), strict=True
    ):
        squared = ((cells.points.T[:, None] - own) ** 2).sum(axis=2)
        labels, (first, second) = squared.argmin(axis=1), np.sort(squared)[:, :2].T
        sums = np.array([np.bincount(labels, weights * axis) for axis in cells.points])
        errors = np.abs(means - (sums / np.bincount(labels, weights)).T)
        assert np.median(errors) < 1e-12
        assert errors.max() < 0.01
        assert cost == pytest.approx(weights @ ((cells.points.T - means[labels]) ** 2).sum(1), 1e-3)
        # A runner-up is missed more often than a winner, which overstates a centre's worth.
        overstated = utility / np.bincount(labels, weights * (second - first))
        assert overstated.min() > 0.95
        assert np.median(overstated) < 1.001
