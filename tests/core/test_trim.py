"""Trimmed fits."""

import numpy as np
import pytest
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from astrokm import AstrokmError, kmeans
from tests.core.brute import briefly_and_at_length, squared


def test_outliers_are_background():
    fit = kmeans([0, 1, 2, 10, 11, 12, 13, 14, 500, -900], 2, trim=0.2)
    assert_array_equal(fit.labels, [1, 1, 1, 0, 0, 0, 0, 0, -1, -1])
    assert (fit.inertia, fit.model.trim_radius) == pytest.approx((12, 2))
    assert_array_equal(fit.predict([3, 3.1]), [1, -1])


@briefly_and_at_length(
    st.sampled_from([60, 3000, 30_000]),
    st.sampled_from([0.05, 0.3, 0.6, 0.9]),
    st.sampled_from(["search", "random", "kmeans++"]),
    st.integers(0, 2**31),
    quick=7,
    slow=30,
)
def test_the_farthest_weight_is_set_aside(n, trim, init, seed):
    rng = np.random.default_rng(seed)
    points = rng.standard_t(2, (n, 2)) + 8 * rng.integers(3, size=(n, 1))
    weights = rng.uniform(0.2, 2, n) if seed % 2 else np.ones(n)
    given_weights = weights if seed % 2 else None
    fit = kmeans(points, 3, weights=given_weights, trim=trim, init=init, n_init=2, seed=seed)
    distances, kept = squared(points, fit.centers), fit.labels >= 0
    least = distances.min(axis=1)
    assert_array_equal(fit.labels[kept], distances.argmin(axis=1)[kept])
    assert least[kept].max() < least[~kept].min()
    assert -1e-6 < trim * weights.sum() - weights[~kept].sum() <= weights.max()
    assert fit.inertia == pytest.approx((weights * least)[kept].sum())
    assert (np.diff(fit.history) <= 0).all()
    assert_array_equal(fit.predict(points), fit.labels)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("n", [100, 5000])
def test_clumps_are_found_in_a_field_four_times_as_large(n, seed):
    rng = np.random.default_rng(seed)
    clumps = 10 + 20 * rng.permutation(np.indices((5, 5)).reshape(2, -1).T)[:6]
    members = clumps.repeat(n, axis=0) + rng.normal(0, 0.5, (6 * n, 2))
    fit = kmeans(np.r_[members, rng.uniform(0, 100, (24 * n, 2))], 6, trim=0.8, seed=seed)
    assert_allclose(squared(clumps, fit.centers).min(axis=1), 0, atol=0.1)


def test_too_few_points_left_is_refused():
    with pytest.raises(AstrokmError, match="lower k"):
        kmeans(np.arange(20) ** 2, 5, trim=0.9)


@pytest.mark.parametrize("seed", range(2))
def test_many_clumps_are_found_in_a_field(seed):
    rng = np.random.default_rng(seed)
    clumps = 10 + 20 * rng.permutation(np.indices((10, 10)).reshape(2, -1).T)[:40]
    members = clumps.repeat(200, axis=0) + rng.normal(0, 0.5, (8000, 2))
    fit = kmeans(np.r_[members, rng.uniform(0, 200, (12_000, 2))], 40, trim=0.6, seed=seed)
    assert_allclose(squared(clumps, fit.centers).min(axis=1), 0, atol=0.1)
