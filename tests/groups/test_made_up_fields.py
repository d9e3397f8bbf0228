"""Groups that were planted are found, and their figures are the planted ones."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord

from tests.groups.fields import (
    Stars,
    band,
    best_f1,
    disc,
    empty_fields,
    find,
    galaxy_field,
    least_overlap,
    on_sky,
    plummer,
    rotated,
    star_field,
)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def apart_deg(first, second):
    return SkyCoord(*first, unit="deg").separation(SkyCoord(*second, unit="deg")).deg


def one_cluster(rng, radius=0.05, at=0.3):
    """Offsets in degrees of 2,000 field objects, and then of 200 members."""
    return np.hstack([disc(rng, 2000), plummer(rng, 200, radius) + at])


def test_each_cluster_of_stars_is_one_group(rng):
    stars = star_field(rng, 4000, clusters=3)
    fit = find(stars)
    assert len(fit.centers) == 3
    assert all(best_f1(fit.labels, stars.truth == number) > 0.8 for number in range(3))
    assert (np.diff(fit.cluster_figures["significance"]) <= 0).all()
    assert fit.cluster_figures["expected_members"] == pytest.approx([100] * 3, rel=0.15)
    assert fit.cluster_figures["median_radius_deg"] == pytest.approx([0.05] * 3, rel=0.3)
    # The errors, typically 0.14 mas/yr, are larger than the true spread.
    assert fit.feature_figures["spread"][:, 2:4].mean() == pytest.approx(0.1, rel=0.2)


@pytest.mark.parametrize("center", [(0, 0), (10, 90), (200, -89.8)])
@pytest.mark.parametrize("scale", [1e-3, 40])
def test_any_place_and_size_on_the_sky(rng, center, scale):
    fit = find(Stars(on_sky(scale * one_cluster(rng), center)))
    assert len(fit.centers) == 1
    assert apart_deg(fit.centers[0], on_sky([0.3 * scale] * 2, center)) < 0.015 * scale
    assert fit.cluster_figures["expected_members"][0] == pytest.approx(200, rel=0.15)
    # 200 members in a radius of 0.05, over 2,000 objects in a radius of 1.
    assert fit.cluster_figures["peak_contrast"][0] == pytest.approx(40, rel=0.35)


def test_the_whole_sky(rng):
    even = [rng.uniform(0, 360, 8000), np.degrees(np.arcsin(rng.uniform(-1, 1, 8000)))]
    clusters = [on_sky(plummer(rng, 150, 1.5), center) for center in [(0, 88), (359, -20)]]
    fit = find(Stars(np.hstack([even, *clusters])))
    assert sorted(np.round(fit.centers[:, 1])) == [-20, 88]


def test_a_cluster_cut_by_the_edge_is_pulled_in_less_than_its_members(rng):
    xy = np.hstack([disc(rng, 2000), plummer(rng, 1500, 0.15) + np.array([[0.92], [0]])])
    seen = np.hypot(*xy) < 1
    members_median = np.median(xy[:, 2000:][:, seen[2000:]], axis=1)
    fit = find(Stars(on_sky(xy[:, seen])))
    assert apart_deg(fit.centers[0], on_sky([0.92, 0])) < 0.6 * (0.92 - members_median[0])


def test_blobs_with_no_field(rng):
    xy = np.hstack([rng.normal([[x], [y]], 0.1, (2, 200)) for x, y in [(0, 0), (2, 0), (1, 2)]])
    fit = find(Stars(on_sky(xy)))
    assert fit.k == 3
    assert all(best_f1(fit.labels, np.arange(600) // 200 == blob) > 0.85 for blob in range(3))


@pytest.mark.parametrize("members", [18, 60, 300])
@pytest.mark.parametrize("d", [0, 1, 3])
def test_separate_clusters_with_no_field_keep_all_their_members(rng, members, d):
    truth = np.repeat(range(3), members)
    xy = rng.normal(np.array([[0, 5, -5], [0, 2, 5]])[:, truth], 0.1)
    fit = find(Stars(np.vstack([on_sky(xy), rng.normal(truth, 0.05, (d, len(truth)))])))
    assert fit.k == 3
    assert all(best_f1(fit.labels, truth == number) > 0.95 for number in range(3))


def test_a_few_strays_outside_a_cone_do_not_make_it_a_group(rng):
    assert not find(Stars(on_sky(np.hstack([disc(rng, 2000), disc(rng, 8, 4)])))).k


def test_small_even_pointings_are_no_groups(rng):
    pointings = [disc(rng, 25, 0.1) + np.array([[x], [x % 3]]) for x in range(12)]
    assert not find(Stars(on_sky(np.hstack(pointings)))).k


@pytest.mark.parametrize("gap", [0.15, 0.2])
def test_neighbouring_clusters_are_kept_apart(rng, gap):
    pair = [plummer(rng, 300, 0.05) + np.array([[x], [0]]) for x in (-gap / 2, gap / 2)]
    fit = find(Stars(on_sky(np.hstack([disc(rng, 2000), *pair]))))
    assert fit.clusters.size == pytest.approx([280, 280], abs=40)


def test_a_cold_cluster_that_nearly_fills_its_cone(rng):
    stars = star_field(rng, 1500, clusters=1, members=150)
    xy = plummer(rng, 1000, 0.5)
    stars.columns[:2, :150] = on_sky(xy[:, np.hypot(*xy) < 1][:, :150])
    fit = find(stars)
    assert fit.k == 1
    assert best_f1(fit.labels, stars.truth == 0) > 0.7


def test_seeds_and_a_turn_of_the_sky_keep_the_members(rng):
    stars = star_field(rng, 8000, clusters=3)
    fit = find(stars)
    assert (fit.cluster_figures["significance"] > 5).sum() == 3
    assert least_overlap(fit, find(stars, seed=1)) >= 0.9
    assert least_overlap(fit, find(rotated(stars))) >= 0.9


def test_a_cluster_that_outnumbers_its_field(rng):
    xy = np.hstack([disc(rng, 200), plummer(rng, 800, 0.1)])
    values = np.hstack([rng.normal(0, 5, (3, 200)), rng.normal(2, 0.2, (3, 800))])
    assert find(Stars(np.vstack([on_sky(xy), values]))).clusters.size == pytest.approx(
        [800], abs=20
    )


def test_a_motion_that_varies_across_a_cluster_does_not_split_it(rng):
    xy = np.hstack([disc(rng, 2000), plummer(rng, 300, 0.15)])
    motion = np.hstack([rng.normal(0, 10, (2, 2000)), rng.normal(5 + 4 * xy[:, 2000:], 0.1)])
    fit = find(Stars(np.vstack([on_sky(xy), motion])))
    assert fit.clusters.size == pytest.approx([300], abs=20)


@pytest.mark.parametrize(
    "features",
    [
        lambda rng, n: np.ones((1, n)),
        lambda rng, n: rng.random((1, n)) < 0.05,
        lambda rng, n: rng.normal(size=(8, n)),
    ],
    ids=["constant", "flag", "noise"],
)
def test_features_that_say_nothing_do_no_harm(rng, features):
    fit = find(Stars(np.vstack([on_sky(one_cluster(rng)), features(rng, 2200)])))
    assert fit.cluster_figures["expected_members"] == pytest.approx([200], rel=0.15)


@pytest.mark.slow
@pytest.mark.parametrize(("dispersion_kms", "error_kms"), [(900, 60), (250, 200)])
def test_dispersions_are_unbiased_and_errors_honest(dispersion_kms, error_kms):
    rngs = map(np.random.default_rng, range(30))
    fits = [find(galaxy_field(rng, 80, dispersion_kms, error_kms, n=600)) for rng in rngs]
    spreads = [fit.feature_figures["spread"][0, 2] for fit in fits]
    pulls = [(fit.centers[0, 2] - 15_000) / fit.feature_figures["error"][0, 2] for fit in fits]
    assert np.mean(spreads) == pytest.approx(dispersion_kms, rel=0.1)
    assert 0.5 < np.sqrt(np.mean(np.square(pulls))) < 1.6


@pytest.mark.parametrize(("count", "most"), [(40, 3), pytest.param(100, 5, marks=pytest.mark.slow)])
def test_fields_with_no_cluster_seldom_give_a_group(count, most):
    false = [kind for kind, stars in empty_fields(count, seed=1) if find(stars).k]
    assert len(false) <= most, false


@pytest.mark.parametrize("seed", range(2))
def test_a_cluster_on_a_band_is_found(seed):
    rng = np.random.default_rng(seed)
    field = band(rng, 1500)
    crowding = (np.abs(field[:, None] - field[..., None]).max(axis=0) < 0.1).sum(axis=0)
    crest = field[:, [crowding.argmax()]]
    fit = find(Stars(on_sky(np.hstack([field, plummer(rng, 150, 0.04) + crest]))))
    assert (fit.labels[-150:] == 0).mean() > 0.6


def test_distant_stars_that_barely_move_are_field(rng):
    near, distant = rng.normal(2, 10, (3, 2500)), rng.normal(0, 0.5, (3, 400))
    columns = np.vstack([on_sky(disc(rng, 2900)), np.hstack([near, distant])])
    assert not len(find(Stars(columns)).centers)


def test_randoms_make_a_deep_patch_field(rng):
    def survey(n):
        return on_sky(np.hstack([disc(rng, n), disc(rng, n, 0.2)]))

    cluster = on_sky(plummer(rng, 80, 0.03) + 0.5)
    fit = find(Stars(np.hstack([survey(1000), cluster])), randoms_deg=survey(15_000))
    assert fit.clusters.size == pytest.approx([80], abs=12)
