"""Known clusters in published catalogues, and clusters planted in them."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table

import astrokm
from tests.groups.fields import (
    ASTROMETRY,
    GAIA_FIELDS,
    Stars,
    best_f1,
    empty_fields,
    f1,
    find,
    planted_fields,
    read_gaia,
)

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


@pytest.mark.parametrize(
    ("name", "least_f1"),
    [("ngc_6717_pal9", 0.9), ("terzan_5_11", 0.75), ("whiting_1", 0.9), ("liller_1", 0.65)],
)
def test_a_globular_cluster_is_one_group(public_data, name, least_f1):
    stars = read_gaia(public_data / f"truth/globular/{name}.csv.gz")
    fit = find(stars)
    assert fit.k == 1
    assert f1(fit.labels == 0, stars.truth == 0) > least_f1


def test_ko_1_is_fitted_where_it_is_known_to_be(public_data):
    stars = read_gaia(public_data / "truth/globular/ko_1.csv.gz")
    members = find(stars, at=["179.827 12.26"]).labels == 0
    assert (members & (stars.truth == 0)).sum() >= 5
    assert (members & (stars.truth < 0)).sum() <= 2


def test_the_quasars_behind_m67_are_no_group(public_data):
    assert find(read_gaia(public_data / "truth/open/m67.csv.gz")).k == 1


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
    fit = find(Stars(np.vstack([np.degrees(table[1:3]), table[[4, 5, 3]]]), roles=ASTROMETRY))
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
    fields = empty_fields(100, 2, public_data / "science")
    assert len([kind for kind, stars in fields if len(find(stars).centers)]) <= 5
