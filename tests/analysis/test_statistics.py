import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.stats import biweight_location, biweight_scale
from hypothesis import given
from hypothesis import strategies as st

import astrokm
from astrokm.analysis.statistics.members import lowest_members, main_types
from astrokm.analysis.statistics.pieces import separate_pieces
from astrokm.analysis.statistics.positions import position_stats
from astrokm.analysis.statistics.velocities import velocity_stats
from astrokm.sources.placeholders import doubtful


def box(lon, lat, n=4000, frame="icrs"):
    rng = np.random.default_rng(0)
    latitudes = np.degrees(np.arcsin(rng.uniform(*np.sin(np.radians(lat)), n)))
    sky = SkyCoord(rng.uniform(*lon, n), latitudes, unit="deg", frame=frame).icrs
    return np.array([sky.ra.deg, sky.dec.deg])


def cone(ra, dec, radius, n=4000):
    rng = np.random.default_rng(1)
    distance = 2 * np.arcsin(np.sqrt(rng.random(n)) * np.sin(np.radians(radius) / 2))
    sky = SkyCoord(ra, dec, unit="deg").directional_offset_by(rng.random(n) * 2 * np.pi, distance)
    return np.array([sky.ra.deg, sky.dec.deg])


def stats_of(field, k, **options):
    fit = astrokm.kmeans_sky(*field, k, **options)
    return position_stats(*field, fit.labels, *fit.centers.T, fit.distances)


FIELDS = {
    "cone": lambda: cone(195, 28, 1.5),
    "cone at RA 0": lambda: cone(0, -10, 5),
    "cone at the pole": lambda: cone(0, 90, 10),
    "arcsecond cone": lambda: cone(80, 45, 2 / 3600),
    "wide cone": lambda: cone(80, 45, 120),
    "stripe across RA 0": lambda: box((-50, 60), (-1.25, 1.25)),
    "stripe at high Dec": lambda: box((100, 260), (55, 57)),
    "tilted stripe": lambda: box((10, 60), (29, 30), frame="galactic"),
    "tilted square": lambda: box((10, 12), (-1, 1), frame="galactic"),
    "ring": lambda: box((0, 360), (-3, 3), frame="galactic"),
    "all sky": lambda: box((0, 360), (-90, 90)),
    "cone and a stray": lambda: np.hstack([cone(195, 28, 1.5), [[197], [35]]]),
}


@pytest.mark.parametrize("k", [1, 6])
@pytest.mark.parametrize("name", FIELDS)
def test_patches_of_an_even_field_read_about_one(name, k):
    assert stats_of(FIELDS[name](), k).density_contrast == pytest.approx(np.ones(k), abs=0.3)


def test_a_clump_reads_its_true_contrast_against_a_field_with_background():
    field = np.hstack([cone(0.5, 20, 0.2, n=1000), cone(0, 20, 2)])
    labels = np.repeat([0, -1], [1000, 4000])
    stats = position_stats(*field, labels, np.array([0.5]), np.array([20.0]))
    assert stats.density_contrast[0] == pytest.approx((1000 / 0.2**2) / (5000 / 2**2), rel=0.25)


@pytest.mark.parametrize("n", [200, 201])
def test_median_radius_equals_astropy(n):
    field, centers = cone(0, 70, 9, n), np.array([[355.0, 5], [70, 71]])
    labels = np.arange(n) % 3 - 1
    apart = SkyCoord(*field, unit="deg").separation(SkyCoord(*centers[:, labels], unit="deg")).deg
    expected = [np.median(apart[labels == cluster]) for cluster in range(2)]
    assert position_stats(*field, labels, *centers).median_radius_deg == pytest.approx(expected)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("ra", [[1], [1, 2], [1, 1, 1], [1, 2, 3, 4, 5]])
def test_a_field_without_area_has_no_density(ra):
    stats = stats_of(np.array([ra, np.zeros(len(ra))]), 1)
    assert np.isfinite(stats.median_radius_deg[0]) and np.isnan(stats.density_contrast[0])


@given(st.lists(st.integers(-50, 50) | st.integers(-9999, 9999), min_size=5, max_size=40))
def test_velocities_equal_astropy_in_the_rest_frame(values):
    padded = np.array([*values, np.nan, 5.0])
    found = velocity_stats(padded, np.array([0] * (len(values) + 1) + [-1]), 1)
    location = biweight_location(values)
    dispersion = (biweight_scale(values) or np.nan) / (1 + location / 299_792.458)
    assert (found.n_velocities[0], found.velocity_kms[0]) == pytest.approx((len(values), location))
    assert found.dispersion_kms[0] == pytest.approx(dispersion, nan_ok=True)


@pytest.mark.filterwarnings("error")
def test_under_five_velocities_give_no_dispersion():
    velocities = np.array([np.nan, 7, 1, 2, 4, 5.0])
    n, velocity, *rest = velocity_stats(velocities, np.array([0, 1, 2, 2, 2, 2]), 3)
    assert n.tolist() == [0, 1, 4] and np.isnan(rest).all()
    assert velocity == pytest.approx([np.nan, 7, 3], nan_ok=True)
    assert velocity_stats(velocities, np.full(6, -1), 0).dispersion_kms.shape == (0,)


@pytest.mark.parametrize("n", [5, 8, 20, 200])
def test_errors_hold_the_truth_two_times_in_three(n):
    k, cz_kms = 1500, 0.2 * 299_792.458
    velocities = np.random.default_rng(n).normal(cz_kms, 800 * 1.2, k * n)
    found = velocity_stats(velocities, np.repeat(np.arange(k), n), k)
    held = [
        np.mean(abs(found.velocity_kms - cz_kms) < found.velocity_error_kms),
        np.mean(abs(found.dispersion_kms - 800) < found.dispersion_error_kms),
    ]
    assert held == pytest.approx([0.683, 0.683], abs=0.04)


@pytest.mark.parametrize("name", [*FIELDS, "clumpy", "grid", "repeats"])
def test_a_field_without_gaps_has_no_patch_in_pieces(name):
    field = {
        **FIELDS,
        "clumpy": lambda: np.hstack([cone(9, 0, 3), cone(8, 1, 0.2, 900), cone(10, 0, 0.01, 900)]),
        "grid": lambda: np.mgrid[0:6:0.1, 0:6:0.1].reshape(2, -1),
        "repeats": lambda: np.repeat(cone(9, 0, 3, 400), 10, axis=1),
    }[name]()
    assert separate_pieces(*field, astrokm.kmeans_sky(*field, 12).labels, 12) == []


def test_patches_that_span_a_gap_are_named():
    ra, dec = np.hstack([box((-10, -1), (0, 5)), box((1, 10), (0, 5))])
    east = (ra + 180) % 360 - 180
    labels = np.select([east < -5, east > 5, dec < 2], [0, 3, 1], 2)
    assert separate_pieces(ra, dec, labels, 5) == [1, 2]


def test_types_and_notable_members():
    labels = np.array([-1, 0, 0, 0, 0, 1, 1])
    otypes = np.array(["*", "QSO", "G", "G", None, None, None], object)
    assert main_types(otypes, labels, 2) == [[("G", 2), ("QSO", 1)], []]
    magnitudes = np.array([1, 15, 0, -9999, 12, np.nan, 99])
    magnitudes[doubtful(magnitudes, "magnitude")] = np.nan
    assert lowest_members(magnitudes, labels, 2) == [4, None]
    assert lowest_members(np.array([0, 3, 0, 0, 1, 5, 4.0]), labels, 2) == [2, 6]


def noisy_clusters(dispersion_kms, k=300, n=60):
    rng = np.random.default_rng(0)
    errors_kms = np.exp(rng.uniform(np.log(0.3), np.log(8), k * n))
    return (
        rng.normal(30, np.hypot(dispersion_kms, errors_kms)),
        np.repeat(range(k), n),
        k,
        errors_kms,
    )


def test_a_dispersion_has_its_measurement_errors_taken_out():
    values, labels, k, errors_kms = noisy_clusters(0.7)
    values[::20] += 25  # binary stars
    stats = velocity_stats(values, labels, k, errors_kms)
    assert np.median(stats.dispersion_kms) == pytest.approx(0.7, rel=0.05)
    assert np.mean(abs(stats.dispersion_kms - 0.7) < stats.dispersion_error_kms) == pytest.approx(
        0.68, abs=0.1
    )
    assert np.mean(abs(stats.velocity_kms - 30) < stats.velocity_error_kms) == pytest.approx(
        0.68, abs=0.1
    )


def test_a_dispersion_that_the_errors_hide_gets_an_upper_limit():
    limits_kms = velocity_stats(*noisy_clusters(0.15)).dispersion_limit_kms
    assert np.mean(limits_kms > 0.15) > 0.75 and np.mean(limits_kms < 0.15) < 0.05
