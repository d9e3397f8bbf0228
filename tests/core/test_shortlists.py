"""The short cuts for many centres, against trying every centre."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.search.batch import Batch, LocalBatch
from astrokm.core.kmeans.tree.nearest import nearest
from astrokm.core.kmeans.tree.neighbours import tags
from astrokm.core.kmeans.tuning import BOXES_PER_CLUSTER
from astrokm.core.space import Flat
from tests.core.brute import squared


@pytest.mark.parametrize("d", [1, 2, 4])
@pytest.mark.parametrize("with_offsets", [False, True])
@pytest.mark.parametrize("on_grid", [False, True])
def test_labels_are_exact_ties_included(d, with_offsets, on_grid):
    rng = np.random.default_rng(d)
    points = rng.integers(0, 30, (9000, d)) * 1.0 if on_grid else rng.standard_t(2, (9000, d))
    centers, offsets = points[:150], rng.integers(0, 3, 150) * 1.0 if with_offsets else None
    powers = squared(points, centers) + (offsets if with_offsets else 0)
    assert_array_equal(nearest(points.T.copy(), centers, offsets), powers.argmin(axis=1))


def test_neighbours_come_nearest_first_in_each_solution():
    rng = np.random.default_rng(0)
    cells, centers = Dataset(rng.random((3, 500)), Flat()).cells, rng.random((4, 9, 3))
    found = Batch(cells, Flat()).nearest(centers, 3)
    for solution, own in enumerate(centers):
        distances = squared(cells.points.T, own)
        assert_array_equal(
            tags(found[:, solution], 36).T, distances.argsort()[:, :3] + 9 * solution
        )
        assert_allclose(found[:, solution].T, np.sort(distances)[:, :3], atol=1e-12)


@pytest.mark.parametrize(("n", "k", "solutions"), [(3001, 40, 7), (9000, 30, 12), (20_000, 200, 1)])
def test_local_steps_agree_with_brute_force(n, k, solutions):
    rng = np.random.default_rng(n)
    data = Dataset(rng.random((2, n)), Flat(), rng.lognormal(0, 0.5, n))
    cells, batch = data.cells, LocalBatch(data.levels(data.cells, BOXES_PER_CLUSTER * k), Flat())
    starts = np.array([rng.choice(cells.points.T, k, replace=False) for _ in range(solutions)])
    centers, weights = batch.settle(starts, 12, 0)[0], cells.weights / cells.weights.sum()
    moved, inertias = batch.settle(centers, 1, 0)
    for own, means, cost, utility in zip(
        centers, moved, inertias.sum(axis=1), batch.utility(centers), strict=True
    ):
        distances = squared(cells.points.T, own)
        labels, (first, second) = distances.argmin(axis=1), np.sort(distances)[:, :2].T
        sums = np.array([np.bincount(labels, weights * axis) for axis in cells.points])
        errors = np.abs(means - (sums / np.bincount(labels, weights)).T)
        assert np.median(errors) < 1e-12
        assert errors.max() < 0.01
        assert cost == pytest.approx(weights @ ((cells.points.T - means[labels]) ** 2).sum(1), 1e-3)
        # A runner-up is missed more often than a winner, which overstates a centre's worth.
        overstated = utility / np.bincount(labels, weights * (second - first))
        assert overstated.min() > 0.95
        assert np.median(overstated) < 1.2
