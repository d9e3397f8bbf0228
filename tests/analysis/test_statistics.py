import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.stats import biweight_location, biweight_scale
from hypothesis import given
from hypothesis import strategies as st

import astrokm
from astrokm.analysis.statistics import (
    biweights,
    brightest_members,
    central_members,
    main_types,
    position_stats,
)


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


@given(st.lists(st.integers(-50, 50) | st.integers(-9999, 9999), min_size=2, max_size=40))
def test_biweights_equal_astropy(values):
    padded = np.array([*values, np.nan, 5.0])
    [found] = biweights(padded, np.array([0] * (len(values) + 1) + [-1]), 1)
    assert found == pytest.approx((len(values), biweight_location(values), biweight_scale(values)))


def test_few_velocities_and_the_rest_frame():
    none, one, three = biweights(np.array([np.nan, 7, 0.99, 1, 1.01]), np.array([0, 1, 2, 2, 2]), 3)
    assert (none, one, one.rest_frame_kms()) == ((0, None, None), (1, 7, None), None)
    assert three.rest_frame_kms() == pytest.approx(299_792.458 * three.scale / 2)


def test_types_and_notable_members():
    labels = np.array([-1, 0, 0, 0, 0, 1, 1])
    otypes = np.array(["*", "QSO", "G", "G", None, None, None], object)
    assert main_types(otypes, labels, 2) == [[("G", 2), ("QSO", 1)], []]
    magnitudes = np.array([1, 15, 0, -9999, 12, np.nan, 99])
    assert brightest_members(magnitudes, labels, 2) == [4, None]
    assert central_members(np.array([0, 3, 0, 0, 1, 5, 4.0]), labels, 2) == [2, 6]
