"""What must hold of every fit, checked by brute force on awkward data."""

import os
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from astrokm import AstrokmError, kmeans, kmeans_sky
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.assignment import Assignment
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.space import Flat
from tests.core.brute import DEG2, assert_consistent, briefly_and_at_length, lloyd, squared, vectors

SEEDS = st.integers(0, 2**31)
SIZES = st.sampled_from([12, 300, 2500, 14_000, 40_000])
INITS = st.sampled_from(["search", "search", "random", "kmeans++"])
SKIES = {
    "pole": lambda r, n: (r.uniform(0, 360, n), 90 - np.abs(r.normal(0, 1, n)).round(3)),
    "ra zero": lambda r, n: (r.normal(0, 2, n) % 360, r.normal(-30, 2, n)),
    "arcsecond": lambda r, n: 45 + r.normal(0, 1 / 3600, (2, n)),
    "outlier": lambda r, n: np.c_[45 + r.normal(0, 1 / 3600, (2, n - 1)), [250, -60]],
    "two specks": lambda r, n: r.choice([10, 80], n) + r.normal(0, 1e-4, (2, n)),
    "duplicates": lambda r, n: r.uniform(0, 20, (2, 40))[:, r.integers(40, size=n)],
    "ties": lambda r, n: r.integers(-6, 7, (2, n)).astype(float),
    "all sky": lambda r, n: (r.uniform(0, 360, n), np.degrees(np.arcsin(r.uniform(-1, 1, n)))),
}
SHAPES = {
    "blobs": lambda r, n, d: r.normal(0, 5, (7, d))[r.integers(7, size=n)] + r.normal(size=(n, d)),
    "ties": lambda r, n, d: r.integers(0, 9, (n, d)).astype(float),
    "offset": lambda r, n, d: 1e9 + r.normal(size=(n, d)),
    "outlier": lambda r, n, d: np.r_[r.normal(size=(n - 1, d)), np.full((1, d), 1e12)],
    "tiny": lambda r, n, d: r.normal(0, 1e-40, (n, d)),
    "huge": lambda r, n, d: r.normal(0, 1e40, (n, d)),
    "tails": lambda r, n, d: r.standard_cauchy((n, d)),
}


def some_weights(rng, n):
    return [None, rng.lognormal(0, 2, n), np.r_[np.ones(11), rng.integers(0, 3, n - 11)]][
        rng.integers(3)
    ]


@briefly_and_at_length(
    st.sampled_from(sorted(SKIES)), SIZES, st.integers(1, 30), INITS, SEEDS, quick=15, slow=60
)
def test_fits_on_the_sky(sky, n, k, init, seed):
    rng = np.random.default_rng(seed)
    (ra_deg, dec_deg), weights = SKIES[sky](rng, n), some_weights(rng, n)
    k = min(k, 5) if n < 100 else k
    fit = kmeans_sky(ra_deg, dec_deg, k, weights=weights, init=init, n_init=2, seed=seed)
    points = vectors(ra_deg, dec_deg)
    sizes = assert_consistent(fit, points, vectors(*fit.centers.T), weights, DEG2, noise=2e-15)
    assert (np.diff(sizes) <= 0).all()
    assert_array_equal(fit.predict(ra_deg, dec_deg), fit.labels)


@briefly_and_at_length(
    st.sampled_from(sorted(SHAPES)),
    SIZES,
    st.sampled_from([1, 2, 3, 5, 9]),
    INITS,
    SEEDS,
    quick=15,
    slow=60,
)
def test_fits_on_features(shape, n, d, init, seed):
    rng = np.random.default_rng(seed)
    points, weights, k = SHAPES[shape](rng, n, d), some_weights(rng, n), int(rng.integers(1, 9))
    assume(len(np.unique(points[:11], axis=0)) >= k or n > 100)
    fit = kmeans(points, k, weights=weights, init=init, n_init=2, seed=seed)
    assert (np.diff(assert_consistent(fit, points, fit.centers, weights)) <= 0).all()
    assert_array_equal(fit.predict(points), fit.labels)
    if d < 8:  # where numpy's sum adds in the core's own order, so that ties fall alike
        assert_array_equal(fit.labels, squared(points, fit.centers).argmin(axis=1))


@briefly_and_at_length(
    st.sampled_from(sorted(SHAPES)),
    st.sampled_from([2, 3]),
    st.integers(2, 40),
    SEEDS,
    quick=6,
    slow=25,
)
def test_bands_and_totals_follow_wandering_centres(shape, d, k, seed):
    rng = np.random.default_rng(seed)
    data = Dataset(SHAPES[shape](rng, 30_000, d).T, Flat(), rng.uniform(0.5, 2, 30_000))
    points, weights = data.cells.points.T, data.cells.weights
    assignment = Assignment(data.levels(data.cells))
    centers, spread = points[rng.choice(len(points), k)], np.abs(np.diff(points[::-300, 0])).mean()
    for pace in [0, 1e-3, 1e-3, 1e-4, 1e-4, 1e-5, 0, 3e-3, 0.3, 1e-3]:
        centers = centers + pace * min(spread, np.median(np.abs(points))) * rng.normal(size=(k, d))
        totals = assignment.assign(NearestCenter(Flat(), centers))
        distances = squared(points, centers)
        assert_array_equal(assignment.labels, distances.argmin(axis=1))
        assert_array_equal(totals.count, np.bincount(assignment.labels, minlength=k))
        assert totals.inertia == pytest.approx((weights * distances.min(axis=1)).sum(), rel=1e-6)


@pytest.mark.parametrize("n", [200, 30_000])
def test_given_centres_take_the_textbook_steps(n):
    points = np.random.default_rng(n).random((n, 2))
    fit = kmeans(points, 7, init=points[:7], max_iter=25, tol=0)
    path = lloyd(points, points[:7], fit.n_iter)
    assert_allclose(fit.path, path, atol=1e-12)
    assert_allclose(fit.history, [squared(points, c).min(axis=1).sum() for c in path], rtol=1e-10)
    assert_allclose(fit.max_shifts[1:], np.linalg.norm(np.diff(path, axis=0), axis=2).max(axis=1))


@pytest.mark.parametrize("n", [500, 60_000])
def test_no_tolerance_runs_to_a_fixed_point(n):
    points = np.random.default_rng(n).random((n, 2))
    fit = kmeans(points, 9, tol=0)
    assert fit.stop_reason == "stable"
    assert_allclose(lloyd(points, fit.centers, 1)[1], fit.centers, atol=1e-12)


@pytest.mark.parametrize("options", [{}, {"tol": 0}])
def test_clusters_of_one_point_do_not_keep_a_descent_going(options):
    fit = kmeans_sky(*np.random.default_rng(0).uniform(0, 40, (2, 600)), 400, **options)
    assert fit.clusters.size.min() == 1
    assert fit.stop_reason != "max_iter"
    assert fit.n_iter < 20


def test_the_search_records_true_partitions_on_its_way():
    points = np.random.default_rng(0).random((50_000, 2))
    fit = kmeans(points, 12)
    least = np.array([squared(points, centers).min(axis=1).sum() for centers in fit.path])
    assert fit.history[0] > 1.05 * fit.inertia
    assert (fit.history >= least * (1 - 1e-10)).all()
    assert (fit.history <= least * 1.02).all()


@pytest.mark.parametrize("limit", [1, 2, 5])
def test_the_search_keeps_to_the_limit_on_steps(limit):
    assert kmeans(np.random.default_rng(0).random((50_000, 2)), 30, max_iter=limit).n_iter <= limit


def test_whole_weights_are_repeated_points():
    rng = np.random.default_rng(0)
    points, counts = rng.random((4000, 2)), rng.integers(1, 5, 4000)
    weighted = kmeans(points, 6, weights=counts, init=points[:6], tol=0)
    repeated = kmeans(points.repeat(counts, axis=0), 6, init=points[:6], tol=0)
    assert_allclose(weighted.centers, repeated.centers, atol=1e-12)


@pytest.mark.parametrize("fits", [2, pytest.param(5, marks=pytest.mark.slow)])
def test_the_number_of_threads_changes_nothing(fits):
    script = """if True:
        import hashlib, sys, numpy as np, astrokm
        rng = np.random.default_rng(0)
        calls = [
            lambda: astrokm.kmeans(np.indices((40, 40)).reshape(2, -1).T, 2),
            lambda: astrokm.kmeans_sky(*rng.uniform(0, 30, (2, 250_000)), 30),
            lambda: astrokm.kmeans_sky(*rng.uniform(0, 30, (2, 50_000)), 9, balance=True),
            lambda: astrokm.kmeans_sky(*rng.uniform(0, 30, (2, 200_000)), 700, trim=0.1),
            lambda: astrokm.kmeans(rng.normal(size=(6000, 12)), 8, trim=0.1),
        ]
        for fit in (call() for call in calls[: int(sys.argv[1])]):
            print(hashlib.sha256(fit.labels.tobytes() + fit.centers.tobytes()).hexdigest())
    """

    def digests(threads):
        counts = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), str(threads))
        return subprocess.check_output(
            [sys.executable, "-c", script, str(fits)], env=os.environ | counts
        )

    assert digests(1) == digests(4)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_process_can_fit_too():
    script = """if True:
        import multiprocessing, numpy as np, astrokm
        def inertia():
            return astrokm.kmeans(np.random.default_rng(0).random((250_000, 2)), 3).inertia
        here = inertia()
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(pool.apply(inertia) == here)
    """
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60) == b"True\n"


@briefly_and_at_length(
    st.sampled_from(sorted(SKIES)),
    st.sampled_from([12, 300, 9000]),
    st.booleans(),
    SEEDS,
    quick=10,
    slow=40,
)
def test_trimmed_and_balanced_fits_are_right_or_refused(sky, n, balance, seed):
    rng = np.random.default_rng(seed)
    positions, weights, k = SKIES[sky](rng, n), some_weights(rng, n), int(rng.integers(1, 6))
    options = {"balance": True} if balance else {"trim": 0.3}
    try:
        fit = kmeans_sky(*positions, k, weights=weights, seed=seed, **options)
    except AstrokmError:
        # Only lumps of weight can stand in the way.
        assert weights is not None or sky in ("duplicates", "ties")
        return
    assert_array_equal(fit.predict(*positions), fit.labels)
    assert_array_equal(fit.clusters.size, np.bincount(fit.labels + 1, minlength=k + 1)[1:])
    assert fit.clusters.size.all()
    if balance:
        totals = np.bincount(fit.labels, weights)
        assert np.abs(totals / totals.mean() - 1).max() <= max(0.01, 4.5 * k / n)


@briefly_and_at_length(
    st.sampled_from(sorted(SKIES)),
    st.sampled_from([25, 90]),
    st.sampled_from([0, 0.3]),
    SEEDS,
    quick=5,
    slow=12,
)
def test_fits_with_many_centres(sky, k, trim, seed):
    rng, n = np.random.default_rng(seed), 12_000
    positions, weights = SKIES[sky](rng, n), some_weights(rng, n)
    k = 25 if sky == "duplicates" else k
    assume(not (trim and sky == "duplicates"))
    fit = kmeans_sky(*positions, k, weights=weights, trim=trim, seed=seed)
    assert_array_equal(fit.predict(*positions), fit.labels)
    assert fit.clusters.size.all()
    if not trim:
        assert_consistent(fit, vectors(*positions), vectors(*fit.centers.T), weights, DEG2, 2e-15)


@pytest.mark.parametrize("tol", [0.02, 3e-3])
def test_an_explicit_tolerance_bounds_the_last_step(tol):
    points = np.random.default_rng(1).random((40_000, 2))
    fit = kmeans(points, 30, tol=tol)
    labels = squared(points, fit.path[-2]).argmin(axis=1)
    radii = np.sqrt([points[labels == j].var(axis=0).sum() for j in range(30)])
    shifts = np.linalg.norm(fit.path[-1] - fit.path[-2], axis=1)
    assert (shifts <= tol * radii).all() or fit.stop_reason == "stable"


def test_the_default_stops_well_inside_the_sampling_error():
    points = np.random.default_rng(2).random((120_000, 2))
    fit = kmeans(points, 50)
    errors = np.sqrt(fit.clusters.inertia) / fit.clusters.size
    shifts = np.linalg.norm(lloyd(points, fit.centers, 1)[1] - fit.centers, axis=1)
    assert np.sqrt(np.mean((shifts / errors) ** 2)) < 0.5


@pytest.mark.parametrize(("n", "k"), [(3000, 6), (15_000, 6), (15_000, 30)])
@pytest.mark.parametrize("seed", range(2))
def test_each_centre_keeps_its_number_along_the_path(n, k, seed):
    path = kmeans(np.random.default_rng(seed).normal(size=(n, 2)), k, seed=seed).path
    assert len(path) > 3
    for before, after in pairwise(path):
        moves = squared(before, after)
        own = moves.diagonal()
        assert (own + own[:, None] <= moves + moves.T + 1e-9).all()
