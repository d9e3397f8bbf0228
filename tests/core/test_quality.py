"""The search against scikit-learn's ten starts, and against known clusters."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.cluster import KMeans

from astrokm import kmeans, kmeans_sky
from benchmarks.fields import FIELDS
from tests.core.brute import DEG2, squared, vectors


def missed(true_centers, centers):
    """Fränti's centroid index: the true clusters that no centre is nearest to."""
    return len(true_centers) - len(np.unique(squared(centers, true_centers).argmin(axis=1)))


@pytest.mark.parametrize("field", sorted(FIELDS))
def test_sky_fields_against_ten_starts(field):
    positions = FIELDS[field](20_000, np.random.default_rng(5))
    points = vectors(*positions)
    theirs = KMeans(7, n_init=10, random_state=0).fit(points).cluster_centers_
    theirs /= np.linalg.norm(theirs, axis=1, keepdims=True)
    assert kmeans_sky(*positions, 7).inertia <= 1.001 * DEG2 * squared(points, theirs).min(1).sum()


@pytest.mark.parametrize(("n", "d", "k"), [(300, 2, 5), (3000, 3, 12), (8000, 5, 9), (9000, 10, 8)])
def test_features_against_ten_starts(n, d, k):
    rng = np.random.default_rng(n)
    points = rng.normal(0, 3, (15, d))[rng.integers(15, size=n)] + rng.normal(size=(n, d))
    assert (
        kmeans(points, k).inertia
        <= 1.001 * KMeans(k, n_init=10, random_state=0).fit(points).inertia_
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("d", [2, 8])
def test_small_far_clusters_are_found_beside_large_ones(d, seed):
    rng = np.random.default_rng(seed)
    true_centers = np.r_[rng.normal(0, 20, (3, d)), rng.normal(0, 3000, (5, d))]
    points = true_centers.repeat([20_000] * 3 + [5] * 5, axis=0) + rng.normal(size=(60_025, d))
    assert missed(true_centers, kmeans(points, 8, seed=seed).centers) == 0


def test_a_far_outlier_does_not_blur_an_arcsecond_field():
    rng = np.random.default_rng(0)
    clumps = 45 + np.indices((3, 3)).reshape(2, -1).T / 3600
    points = np.r_[clumps.repeat(5000, axis=0) + rng.normal(0, 2e-5, (45_000, 2)), [[250, -60]]]
    fit = kmeans_sky(*points.T, 10)
    assert list(fit.clusters.size) == [5000] * 9 + [1]


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 10), marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["s1", "s3", "a1", "a3", "unbalance", "birch1"])
def test_every_true_cluster_of_the_franti_sets(public_data, name, seeds):
    points = np.loadtxt(public_data / "franti" / f"{name}.data.gz")
    labels = np.loadtxt(public_data / "franti" / f"{name}.labels0.gz")
    true_centers = np.array([points[labels == j].mean(axis=0) for j in np.unique(labels)])
    for seed in seeds:
        assert missed(true_centers, kmeans(points, len(true_centers), seed=seed).centers) == 0


def test_old_faithful(public_data):
    points = np.loadtxt(public_data / "science" / "old_faithful.csv", delimiter=",", skiprows=1)
    fit = kmeans(points, 2)
    assert fit.inertia == pytest.approx(8901.76872)
    assert_allclose(fit.centers, [(4.29793, 80.28488), (2.09433, 54.75)], atol=1e-5)
    for seed in range(10):
        assert kmeans(points, 6, seed=seed).inertia == pytest.approx(1458.6125, rel=1e-3)


@pytest.mark.parametrize(("k", "size"), [(36, 400), (400, 50), (2500, 20)])
def test_many_separate_clusters_each_get_a_centre(k, size):
    rng, side = np.random.default_rng(k), round(k**0.5)
    true_centers = np.indices((side, side)).reshape(2, -1).T + rng.uniform(-0.2, 0.2, (k, 2))
    points = true_centers.repeat(size, axis=0) + rng.normal(0, 0.05, (k * size, 2))
    assert missed(true_centers, kmeans(points, k).centers) <= k // 500
