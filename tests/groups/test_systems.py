"""Stars that share a velocity in space, groups with no centre or no field, and named places."""

import astropy.units as u
import numpy as np
import pytest
from astropy.coordinates import CartesianDifferential, SkyCoord

from astrokm.core.groups.summary import measured
from astrokm.errors import AstrokmError
from tests.groups.fields import (
    ASTROMETRY,
    Stars,
    disc,
    disc_stars,
    f1,
    find,
    on_sky,
    plummer,
    star_field,
)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def comoving(rng, positions_deg, distances_pc, spread_kms=0.5):
    """Columns of stars with one velocity in space, as astropy projects it."""
    places = SkyCoord(*positions_deg * u.deg, distance=distances_pc * u.pc).cartesian
    velocities = rng.normal([[-6], [45], [5]], spread_kms, (3, len(distances_pc))) * u.km / u.s
    stars = SkyCoord(places.with_differentials(CartesianDifferential(velocities)))
    motions = stars.pm_ra_cosdec.to_value(u.mas / u.yr), stars.pm_dec.to_value(u.mas / u.yr)
    return np.vstack([positions_deg, *motions, 1000 / distances_pc])


def among_disc_stars(rng, members, field_deg):
    field = np.vstack([field_deg, disc_stars(rng, field_deg.shape[1])[0]])
    truth = np.repeat([0, -1], [members.shape[1], field.shape[1]])
    return Stars(np.hstack([members, field]), truth=truth, roles=ASTROMETRY)


@pytest.mark.parametrize(
    ("center", "radius_deg", "distance_pc"), [((10, 89.9), 0.2, 600), ((67, 16), 5, 46)]
)
def test_one_velocity_in_space_is_one_group(rng, center, radius_deg, distance_pc):
    xy = plummer(rng, 250, radius_deg)
    xy = xy[:, np.hypot(*xy) < 6 * radius_deg]
    distances_pc = distance_pc * rng.normal(1, np.radians(radius_deg), xy.shape[1])
    members = comoving(rng, on_sky(xy, center), distances_pc)
    stars = among_disc_stars(rng, members, on_sky(disc(rng, 800, 6 * radius_deg), center))
    fit = find(stars)
    assert fit.k == 1
    assert f1(fit.labels == 0, stars.truth == 0) > 0.97
    spreads_kms = fit.feature_figures["spread"][0, 2:4] * 4.74 * distance_pc / 1000
    assert spreads_kms == pytest.approx([0.5, 0.5], rel=0.25)


def test_a_cone_inside_a_cluster_gives_a_group_with_no_centre(rng):
    members = comoving(rng, on_sky(disc(rng, 80, 0.3)), rng.normal(135, 2, 80))
    stars = among_disc_stars(rng, members, on_sky(disc(rng, 1000, 0.3)))
    fit = find(stars)
    assert fit.cluster_figures["no_center"].tolist() == [1]
    assert f1(fit.labels == 0, stars.truth == 0) > 0.97


def test_quasars_at_rest_are_no_group(rng):
    quasars = np.vstack([on_sky(disc(rng, 150, 0.3)), rng.normal(0, 0.05, (3, 150))])
    assert not find(among_disc_stars(rng, quasars, on_sky(disc(rng, 1000, 0.3)))).k


@pytest.mark.parametrize("features", [[0, 1, 2], [0, 1], [2]])
def test_a_list_of_members_is_one_system(rng, features):
    columns = comoving(rng, on_sky(disc(rng, 300)), rng.normal(135, 2, 300))
    roles = tuple(ASTROMETRY[each] for each in features)
    fit = find(Stars(columns[[0, 1, *np.add(features, 2)]], roles=roles))
    assert fit.cluster_figures["whole_sample"].tolist() == [1]
    assert fit.clusters.size[0] > 290
    assert fit.centers[0, 2:] == pytest.approx(columns[2:].mean(axis=1)[features], rel=0.01)


def test_a_narrow_cut_is_no_system(rng):
    box = rng.uniform([[19], [-46], [7]], [[21], [-44], [8]], (3, 400))
    assert not find(Stars(np.vstack([on_sky(disc(rng, 400)), box]), roles=ASTROMETRY)).k


def test_a_named_place_gets_a_group_however_weak(rng):
    members = comoving(rng, on_sky(plummer(rng, 6, 0.02)), rng.normal(900, 3, 6))
    stars = among_disc_stars(rng, members, on_sky(disc(rng, 600, 0.5)))
    assert not find(stars).k
    fit = find(stars, at=["150.0 30.0", "150.3 30.2"])
    assert fit.centers[:, :2] == pytest.approx(np.array([[150, 30], [150.3, 30.2]]))
    assert f1(fit.labels == 0, stars.truth == 0) > 0.9
    assert fit.cluster_figures["significance"][0] > 3 > fit.cluster_figures["significance"][1]
    with pytest.raises(AstrokmError, match="No selected object lies near --at 30 15"):
        find(stars, at=["30 15"])


def test_naming_a_group_that_is_found_anyway_adds_none(rng):
    stars = star_field(rng, 1000, clusters=1)
    found = find(stars)
    named = find(stars, at=["{} {}".format(*found.centers[0, :2] + 0.005)])
    assert (named.labels == found.labels).all()
    assert named.cluster_figures["significance"] > found.cluster_figures["significance"]


def test_errors_that_are_stated_too_small_do_not_swell_a_spread(rng):
    errors = rng.lognormal(-1.5, 1, 4000)
    values = rng.normal(3, np.hypot(0.05, 1.3 * errors))
    mean, error, spread, limit = measured(values, errors**2, np.ones(4000))
    assert abs(mean - 3) < 3 * error
    assert spread == pytest.approx(0.05, rel=0.2)
    assert np.isnan(limit)


def test_a_spread_that_the_errors_hide_is_an_upper_limit(rng):
    errors = rng.uniform(0.3, 1, (100, 40))
    pairs = zip(rng.normal(0, np.hypot(0.1, errors)), errors**2, strict=True)
    limits = np.array([measured(*pair, np.ones(40))[3] for pair in pairs])
    assert np.isfinite(limits).mean() > 0.85
    assert (limits[np.isfinite(limits)] > 0.1).mean() > 0.95
