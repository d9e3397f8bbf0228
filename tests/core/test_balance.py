"""Patches of equal weight."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from astrokm import AstrokmError, kmeans, kmeans_sky
from benchmarks.fields import FIELDS
from tests.core.brute import DEG2, squared, vectors

MILLION = pytest.param(1_000_000, 60, marks=pytest.mark.slow)


@pytest.mark.parametrize(("n", "k"), [(60_000, 14), MILLION])
@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("field", ["even", "clumpy"])
def test_patches_are_even_compact_and_given_by_their_offsets(field, weighted, n, k):
    rng = np.random.default_rng(3)
    positions = FIELDS[field](n, rng)
    weights = rng.lognormal(0, 0.5, n) if weighted else np.ones(n)
    fit = kmeans_sky(*positions, k, weights=weights if weighted else None, balance=True)
    points, centers = vectors(*positions), vectors(*fit.centers.T)
    totals = np.bincount(fit.labels, weights)
    assert np.abs(totals / totals.mean() - 1).max() <= 0.01
    power = DEG2 * squared(points[:50_000], centers) + fit.model.offsets
    assert_array_equal(fit.labels[:50_000], power.argmin(axis=1))
    inertias = np.bincount(fit.labels, weights * ((points - centers[fit.labels]) ** 2).sum(axis=1))
    assert fit.inertia == pytest.approx(DEG2 * inertias.sum())
    centroids = np.array([np.bincount(fit.labels, weights * axis) for axis in points.T]).T
    centroids /= np.linalg.norm(centroids, axis=1, keepdims=True)
    assert (np.linalg.norm(centroids - centers, axis=1) < 0.1 * np.sqrt(inertias / totals)).all()
    assert_array_equal(fit.predict(*positions), fit.labels)
    assert (np.diff(fit.clusters.size) <= 0).all()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("init", ["search", "kmeans++"])
def test_a_distant_island_gets_a_patch_of_its_own_size(init, seed):
    rng = np.random.default_rng(seed)
    ra_deg, dec_deg = (
        np.r_[rng.uniform(0, 9, 900), rng.uniform(40, 41, 100)],
        rng.uniform(0, 2, 1000),
    )
    fit = kmeans_sky(ra_deg, dec_deg, 10, balance=True, init=init, seed=seed)
    assert_array_equal(np.bincount(fit.labels), [100] * 10)
    assert len(np.unique(fit.labels[900:])) == 1


@pytest.mark.parametrize("k", [1, 2, 7, 16])
def test_a_regular_grid_is_shared_out_to_the_point(k):
    grid = np.indices((20, 20)).reshape(2, -1).T
    fit = kmeans(grid, k, balance=True)
    assert np.ptp(np.bincount(fit.labels)) <= 1
    assert_array_equal(fit.predict(grid), fit.labels)


@pytest.mark.parametrize(
    ("n", "d", "k"), [(6, 1, 6), (7, 2, 3), (50, 1, 4), (90, 8, 30), (400, 3, 9)]
)
def test_small_sets_differ_by_one_point_at_most(n, d, k):
    fit = kmeans(np.random.default_rng(n).standard_t(3, (n, d)), k, balance=True)
    assert np.ptp(np.bincount(fit.labels, minlength=k)) <= 1


def test_an_even_field_costs_little_more_than_plain_k_means():
    positions = FIELDS["even"](40_000, np.random.default_rng(0))
    assert (
        kmeans_sky(*positions, 20, balance=True).inertia < 1.06 * kmeans_sky(*positions, 20).inertia
    )


@pytest.mark.parametrize("n", [100, 50_000])
def test_heavy_duplicates_are_an_error_that_says_why(n):
    points = np.r_[np.zeros((n, 2)), np.random.default_rng(0).random((n, 2))]
    with pytest.raises(AstrokmError, match="one position alone holds 250%"):
        kmeans(points, 5, balance=True)


def test_a_heavy_position_is_refused_before_any_patch_is_drawn(monkeypatch):
    monkeypatch.delattr("astrokm.core.kmeans.balance.patches.Diagram")
    ra_deg, dec_deg = np.random.default_rng(0).uniform(0, 30, (2, 100_000))
    ra_deg[:30_000], dec_deg[:30_000] = 12, 7
    with pytest.raises(AstrokmError, match="one position alone holds 1200%"):
        kmeans_sky(ra_deg, dec_deg, 40, balance=True)


@pytest.mark.parametrize("field", ["even", "clumpy"])
def test_many_small_patches_are_equal_to_the_point(field):
    positions = FIELDS[field](12_000, np.random.default_rng(1))
    fit = kmeans_sky(*positions, 150, balance=True)
    power = DEG2 * squared(vectors(*positions), vectors(*fit.centers.T)) + fit.model.offsets
    assert_array_equal(power.argmin(axis=1), fit.labels)
    assert np.abs(np.bincount(fit.labels) - 80).max() <= 1


@pytest.mark.parametrize("n", [600, 6000])
def test_patches_on_a_line_are_equal_runs(n):
    values = np.random.default_rng(n).standard_t(3, n)
    runs = np.sort(values).reshape(6, -1)
    assert kmeans(values, 6, balance=True).inertia == pytest.approx(
        runs.var(axis=1).sum() * n / 6, rel=0.02
    )
