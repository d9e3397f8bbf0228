"""Small inputs whose answers can be worked by hand."""

import numpy as np
import pytest
from astropy import units
from numpy.testing import assert_allclose, assert_array_equal

from astrokm import AstrokmError, kmeans, kmeans_sky

GRID = np.indices((3, 3)).reshape(2, -1).T


def test_a_centre_across_ra_zero():
    ra_deg, dec_deg = kmeans_sky([359, 1], [0, 0], 1).centers[0]
    assert min(ra_deg, 360 - ra_deg) < 1e-9
    assert abs(dec_deg) < 1e-9


def test_a_centre_on_the_pole():
    assert kmeans_sky([0, 180], [89, 89], 1).centers[0, 1] == pytest.approx(90)


def test_opposite_points_have_one_finite_centre():
    first, second = (kmeans_sky([0, 180], [0, 0], 1) for _ in range(2))
    assert np.isfinite(first.centers).all()
    assert_array_equal(first.centers, second.centers)
    assert first.inertia == pytest.approx(4 * np.degrees(1) ** 2)


def test_distances_are_great_circles_and_inertia_is_of_chords():
    fit = kmeans_sky([0, 60], [0, 0], 1)
    assert fit.mean_distance == pytest.approx(30)
    assert fit.inertia == pytest.approx(2 * np.degrees(2 * np.sin(np.radians(15))) ** 2)


@pytest.mark.parametrize("init", ["search", "random", "kmeans++"])
def test_k_above_the_distinct_points_is_refused(init):
    with pytest.raises(AstrokmError, match="only 2 distinct points"):
        kmeans([1, 1, 1, 5], 3, init=init)


def test_a_pole_and_a_full_turn_are_single_points():
    with pytest.raises(AstrokmError, match=r"distinct|told apart"):
        kmeans_sky([0, 90, 0, 360], [90, 90, 5, 5], 3)


def test_an_empty_cluster_is_restarted():
    fit = kmeans([0, 1, 10], 3, init=[0, 1, 100])
    assert_array_equal(fit.labels, [0, 1, 2])
    assert fit.inertia == 0


def test_one_step_allowed():
    fit = kmeans([0, 2, 3, 10], 2, init=[0, 2], max_iter=1)
    assert (fit.stop_reason, fit.n_iter) == ("max_iter", 1)
    assert_allclose(fit.centers.ravel(), [0, 5])
    assert_array_equal(fit.labels, [0, 0, 1, 1])
    assert_allclose(fit.history, [65, 33])


def test_unlimited_steps():
    fit = kmeans([0, 2, 3, 10], 2, init=[0, 2])
    assert fit.stop_reason == "stable"
    assert_allclose(fit.centers.ravel(), [5 / 3, 10])


def test_a_far_cluster_does_not_loosen_the_tolerance():
    assert kmeans([0, 2, 3, 10, 10000], 3, init=[0, 2, 10000]).inertia == pytest.approx(14 / 3)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("init", ["search", "random"])
def test_predict_gives_the_labels_ties_included(init, seed):
    fit = kmeans(GRID, 2, init=init, seed=seed, n_init=1)
    assert_array_equal(fit.predict(GRID), fit.labels)


def test_a_weightless_point_is_labelled_but_pulls_nothing():
    fit = kmeans([0, 2, 90], 2, weights=[1, 1, 0])
    assert_allclose(fit.centers.ravel(), [2, 0])
    assert_array_equal(fit.labels, [1, 0, 0])


def test_given_centres_keep_their_order():
    fit = kmeans_sky([0, 90, 91], [0, 0, 0], 2, init=[(0, 0), (90, 0)])
    assert_array_equal(fit.labels, [0, 1, 1])
    assert_array_equal(fit.predict(80, 0), [1])


def test_predict_gives_distance_and_margin():
    found = kmeans_sky([0, 90], [0, 0], 2, init=[(0, 0), (90, 0)]).model.measure([[80], [0]])
    assert_allclose([found.distance[0], found.margin[0]], [10, 70])


def test_angles_with_units_are_converted():
    fit = kmeans_sky([1, 3] * units.hourangle, [0, 0] * units.rad, 1)
    assert_allclose(fit.centers, [[30, 0]], atol=1e-9)


def test_the_input_is_left_as_it_was():
    points, weights = np.random.default_rng(0).random((2, 5000))
    before = points.copy(), weights.copy()
    kmeans(points, 3, weights=weights)
    assert_array_equal((points, weights), before)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"weights": [1, -1, 1]}, "-1 at index 1"),
        ({"weights": [1, np.nan, 1]}, "nan at index 1"),
        ({"weights": [0, 0, 0]}, "Every weight is zero"),
        ({"weights": [1, 1]}, "3 points"),
        ({"points": [1, np.inf, 2]}, "inf at index 1"),
        ({"points": np.ma.array([1, 2, 3], mask=[0, 1, 0])}, "nan at index 1"),
        ({"points": ["a", "b"]}, "array of numbers"),
        ({"points": []}, "no points"),
        ({"k": 0}, "k must be"),
        ({"k": 2.5}, "k must be"),
        ({"k": 10**9}, "k must be"),
        ({"init": "best"}, "init must be"),
        ({"init": [1, 2, 3]}, "3 starting centres"),
        ({"trim": 1}, "trim must be"),
        ({"trim": 0.2, "balance": True}, "cannot be combined"),
        ({"seed": -1}, "seed must be"),
        ({"max_iter": 0}, "max_iter must be"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(AstrokmError, match=cause):
        kmeans(**{"points": [1, 2, 3], "k": 2, **arguments})


def test_a_declination_past_the_pole_is_refused():
    with pytest.raises(AstrokmError, match="Dec is 95 at index 1"):
        kmeans_sky([0, 1], [0, 95], 1)


def test_starting_centres_with_units_are_converted():
    start = ([(50, 0), (90, 0)] * units.deg).to("rad")
    assert_allclose(kmeans_sky([50, 90], [0, 0], 2, init=start).path[0], [(50, 0), (90, 0)])
