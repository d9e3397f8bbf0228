"""Known clusters in published catalogues, and clusters planted in them."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table

import astrokm
from tests.groups.fields import (
    GAIA_FIELDS,
    Stars,
    best_f1,
    empty_fields,
    f1,
    find,
    planted_fields,
    read_gaia,
)

# RA, Dec, and the biweight velocity and rest-frame dispersion of the galaxies within 0.3°.
ABELL = {
    "A3528": (193.576, -29.021, 16_287, 889),
    "A3532": (194.330, -30.370, 16_586, 791),
    "A3556": (201.026, -31.661, 14_418, 632),
    "A3558": (201.978, -31.492, 14_243, 1_021),
    "A3562": (203.383, -31.673, 14_511, 1_016),
    "A3571": (206.871, -32.866, 11_725, 1_026),
}
# RA, Dec and parallax in mas.
NEARBY = {
    "Pleiades": (56.6, 24.1, 8),
    "Alpha Persei": (52, 49, 5.5),
    "Hyades": (67, 16, 21.5),
    "Praesepe": (130.1, 19.7, 5.5),
    "Coma Berenices": (186, 26, 11.5),
    "Upper Scorpius": (243, -23, 7),
}


def sky(ra_deg, dec_deg):
    return SkyCoord(ra_deg, dec_deg, unit="deg")


def from_centers_deg(fit, ra_deg, dec_deg):
    return sky(*fit.centers.T[:2]).separation(sky(ra_deg, dec_deg)).deg


@pytest.mark.parametrize("name", [name for name in GAIA_FIELDS if "ngc" in name])
def test_the_first_group_is_the_known_open_cluster(public_data, name):
    fit = find(read_gaia(public_data / "science" / name))
    assert len(fit.centers) in (1, 2)
    assert np.hypot(*(fit.centers[0, 2:4] - GAIA_FIELDS[name])) < 0.15


def test_the_pleiades(public_data):
    stars = read_gaia(public_data / "science/gaia_pleiades_field.fits")
    known = Table.read(public_data / "other/mrt_degrees_pleiades.txt", format="ascii.mrt")
    rows, apart, _ = sky(known["RAdeg"], known["DEdeg"]).match_to_catalog_sky(
        sky(*stars.columns[:2])
    )
    fit = find(stars)
    assert len(fit.centers) in (1, 2)
    assert np.hypot(*(fit.centers[0, 2:4] - GAIA_FIELDS["gaia_pleiades_field.fits"])) < 0.5
    assert (fit.labels[rows[apart.arcsec < 2]] == 0).mean() >= 0.97
    off_mas = np.abs(stars.columns[4] - fit.centers[0, 4])
    assert ((fit.labels == 0) & (off_mas > 1) & (off_mas > 3 * stars.errors[4])).sum() < 10


def test_shapleys_abell_clusters_are_separate_groups(public_data):
    ra, dec, _, velocity, error = np.loadtxt(
        public_data / "science/shapley_galaxies.tab.gz", skiprows=1, unpack=True
    )
    fit = find(Stars(np.array([ra, dec, velocity]), [None, None, error]))
    for name, (*position, velocity_kms, dispersion_kms) in ABELL.items():
        near = from_centers_deg(fit, *position) < 0.2
        (group,) = np.flatnonzero(near & (abs(fit.centers[:, 2] - velocity_kms) < 400))
        rest_frame_kms = fit.feature_figures["spread"][group, 2] / (1 + velocity_kms / 299_792)
        assert rest_frame_kms == pytest.approx(dispersion_kms, rel=0.3), name


def test_coma_is_one_group(public_data, tmp_path):
    db = astrokm.Database(tmp_path / "coma.db")
    db.ingest(public_data / "simbad/coma_2018.txt", types="galaxies")
    run = db.find(where="substr(name, 1, 10) IS NOT '[HHM2010] '")
    apart_deg = from_centers_deg(run, 194.95, 27.98)
    assert apart_deg[0] < 0.1
    assert (apart_deg[1:] > 0.4).all()


@pytest.mark.slow
def test_hipparcos_gives_the_nearby_clusters(public_data):
    table = np.loadtxt(public_data / "science/hipparcos_radians.txt.gz", skiprows=1, unpack=True)
    fit = find(Stars(np.vstack([np.degrees(table[1:3]), table[[4, 5, 3]]])))
    for name, (*position, parallax) in NEARBY.items():
        near = (from_centers_deg(fit, *position) < 2) & (abs(fit.centers[:, 4] - parallax) < 1)
        assert np.flatnonzero(near).tolist() in [[rank] for rank in range(10)], name


@pytest.mark.parametrize("count", [3, pytest.param(30, marks=pytest.mark.slow)])
def test_planted_clusters_come_back_nearly_as_well_as_can_be(public_data, count):
    fields = [(stars, find(stars)) for stars in planted_fields(public_data / "science", count)]
    found = np.mean([best_f1(fit.labels, stars.truth == 0) for stars, fit in fields])
    assert found > np.mean([f1(stars.ideal > 0.5, stars.truth == 0) for stars, _ in fields]) - 0.05
    chances = np.concatenate([fit.probabilities for _, fit in fields])
    truth = np.concatenate([stars.truth == 0 for stars, _ in fields])
    fifth = np.minimum(5 * chances, 4).astype(int)
    for each in np.flatnonzero(np.bincount(fifth) >= 100):
        assert truth[fifth == each].mean() == pytest.approx(chances[fifth == each].mean(), abs=0.1)


@pytest.mark.slow
def test_fields_with_no_cluster_have_no_group(public_data):
    fields = empty_fields(public_data / "science", 100)
    assert len([kind for kind, stars in fields if len(find(stars).centers)]) <= 5
