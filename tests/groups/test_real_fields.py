"""Known clusters in published catalogues, and clusters planted in them."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table

import astrokm
from astrokm.core.groups import tuning
from benchmarks import calibration
from tests.groups.fields import (
    ASTROMETRY,
    GAIA_FIELDS,
    Stars,
    best_f1,
    empty_fields,
    f1,
    find,
    least_overlap,
    part_of,
    planted_fields,
    read_gaia,
    rotated,
)

# The sizes of the groups that astrokm 0.2.0 found.
OPEN_CLUSTERS = {
    "ber29": 347,
    "ber73": 209,
    "fsr1212": 123,
    "saurer1": 135,
    "saurer3": 243,
    "vdbh4": 114,
    "blanco1": 719,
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


@pytest.fixture(scope="module")
def pleiades(public_data):
    stars = read_gaia(public_data / "science/gaia_pleiades_field.fits")
    return stars, find(stars)


def test_the_pleiades(public_data, pleiades):
    stars, fit = pleiades
    known = Table.read(public_data / "other/mrt_degrees_pleiades.txt", format="ascii.mrt")
    rows, apart, _ = sky(known["RAdeg"], known["DEdeg"]).match_to_catalog_sky(
        sky(*stars.columns[:2])
    )
    assert len(fit.centers) in (1, 2)
    assert np.hypot(*(fit.centers[0, 2:4] - GAIA_FIELDS["gaia_pleiades_field.fits"])) < 0.5
    assert (fit.labels[rows[apart.arcsec < 2]] == 0).mean() >= 0.97
    off_mas = np.abs(stars.columns[4] - fit.centers[0, 4])
    assert ((fit.labels == 0) & (off_mas > 1) & (off_mas > 3 * stars.errors[4])).sum() < 10


def test_no_step_of_the_pleiades_refit_lowers_the_likelihood(pleiades):
    assert np.diff(pleiades[1].trail.log_likelihoods).min() > -1e-6


def test_a_cone_inside_the_pleiades_keeps_its_members(pleiades):
    stars, whole = pleiades
    inside = sky(*stars.columns[:2]).separation(sky(56.75, 24.12)).deg < 0.3
    fit = find(part_of(stars, inside))
    assert fit.cluster_figures["no_center"].tolist() == [1]
    assert f1(fit.labels == 0, whole.labels[inside] == 0) > 0.95


@pytest.mark.parametrize("features", [None, ["pmra", "pmdec"], ["parallax"]])
def test_a_list_of_the_pleiades_is_one_system(public_data, features):
    table = Table.read(public_data / "other/gaia_dr3_archive_pleiades.csv")
    found = astrokm.find_groups(table, features)
    assert found.figures["whole_sample"].tolist() == [1]
    assert (found.labels == 0).sum() > 0.9 * np.isfinite(found.probabilities).sum()


@pytest.fixture(scope="module")
def globulars(public_data):
    paths = sorted((public_data / "truth/globular").glob("*.gz"))
    fields = {path.name.split(".")[0]: read_gaia(path) for path in paths}
    return {name: (stars, find(stars)) for name, stars in fields.items() if name != "ko_1"}


def test_the_first_group_is_the_globular_cluster(globulars):
    scores = [f1(fit.labels == 0, stars.truth == 0) for stars, fit in globulars.values()]
    assert len(scores) == 19
    assert min(scores) >= 0.65
    assert np.mean(scores) >= 0.9
    assert sum(fit.k > 1 for _, fit in globulars.values()) <= 2


def test_a_globular_clusters_motion_is_that_of_its_published_members(globulars):
    for name, (stars, fit) in globulars.items():
        spread, error = (fit.feature_figures[key][0, 2:4] for key in ("spread", "error"))
        weights = (stars.truth == 0) / (np.square(stars.errors[2:4]) + spread[:, None] ** 2)
        mean = np.average(stars.columns[2:4], axis=1, weights=weights)
        assert (np.abs(fit.centers[0, 2:4] - mean) < 5 * error).all(), name


@pytest.mark.parametrize("where", [None, "quality >= 2"])
def test_ngc_288_is_cold(public_data, tmp_path, where):
    db = astrokm.Database(tmp_path / "288.db")
    db.ingest(public_data / "truth/globular/ngc_288.csv.gz")
    run = db.find(where=where)
    assert f1(run.members["cluster"] == 0, run.members["published"] > 0.5) > 0.9
    spreads = db.sql("SELECT spread FROM centroid_features WHERE feature LIKE 'pm%'")
    assert [0.04 < spread < 0.12 for spread in spreads["spread"]] == [True, True]


def test_a_poor_globular_cluster_may_outnumber_its_field(globulars):
    rng, scores = np.random.default_rng(0), []
    for stars, _ in globulars.values():
        if (stars.truth == 0).sum() > 400:
            members, others = (np.flatnonzero(stars.truth == label) for label in (0, -1))
            rows = np.append(rng.permutation(members)[:40], rng.permutation(others)[:15])
            few = part_of(stars, rows)
            scores.append(f1(find(few).labels == 0, few.truth == 0))
    assert np.mean(np.array(scores) > 0.65) > 0.75


@pytest.fixture(scope="module")
def open_clusters(public_data):
    fields = {name: read_gaia(public_data / f"truth/open/{name}.csv.gz") for name in OPEN_CLUSTERS}
    return {name: (stars, find(stars)) for name, stars in fields.items()}


@pytest.mark.parametrize("name", OPEN_CLUSTERS)
def test_an_open_cluster_keeps_its_published_members(open_clusters, name):
    stars, fit = open_clusters[name]
    assert (fit.labels[stars.truth == 0] == 0).mean() >= 0.8
    assert fit.clusters.size[0] <= 1.2 * OPEN_CLUSTERS[name]


@pytest.mark.slow
def test_cones_give_the_same_groups_together_as_apart(open_clusters):
    cones, fits = zip(*open_clusters.values(), strict=True)
    errors = [None, None, *np.hstack([cone.errors[2:] for cone in cones])]
    both = find(Stars(np.hstack([cone.columns for cone in cones]), errors, roles=ASTROMETRY))
    assert both.k == sum(fit.k for fit in fits)
    apart = np.concatenate([np.where(fit.labels, -1, number) for number, fit in enumerate(fits)])
    scores = np.array([best_f1(both.labels, apart == number) for number in range(len(fits))])
    assert (scores / (2 - scores)).min() >= 0.9


def test_the_hyades_and_coma_berenices_are_one_group_each(public_data):
    path = public_data / "truth/open/within_100pc.csv.gz"
    fit, published = find(read_gaia(path)), Table.read(path, format="ascii.csv")["published"]
    assert fit.k == 2
    assert (fit.labels[published == "Hyades"] == 0).mean() >= 0.95
    assert (fit.labels[published == "ComaBer"] == 1).mean() >= 0.95


@pytest.mark.slow
def test_the_edges_of_a_box_cut_are_no_groups(public_data):
    stars = read_gaia(public_data / "truth/open/vela_box_cut.csv.gz")
    fit, values = find(stars), stars.columns[2:]
    assert fit.k >= 4
    assert not find(rotated(stars)).cluster_figures["whole_sample"].any()
    assert not fit.cluster_figures["no_center"].any()
    # Half of the field's stars lie within a degree of its middle.
    assert fit.cluster_figures["median_radius_deg"].max() < 0.5
    margins = np.minimum(fit.centers[:, 2:] - values.min(1), values.max(1) - fit.centers[:, 2:])
    wide = fit.cluster_figures["median_radius_deg"] > 0.1
    assert (margins > fit.feature_figures["spread"][:, 2:])[wide].all()


@pytest.mark.slow
def test_seeds_and_a_turn_of_the_sky_change_few_members(globulars, open_clusters):
    overlaps = [
        [
            least_overlap(fit, other)
            for other in (find(stars, 1), find(stars, 2), find(rotated(stars)))
        ]
        for stars, fit in (globulars | open_clusters).values()
    ]
    seeded, turned = np.array(overlaps)[:, :2], np.array(overlaps)[:, 2]
    assert seeded.min() >= 0.9
    # A turn changes the errors along each axis. NGC 6528, in the bulge, is sensitive to that.
    assert (turned < 0.9).sum() <= 1
    assert turned.min() > 0.75


@pytest.mark.parametrize(
    ("name", "k"),
    [
        *((f"empty/{name}", 0) for name in ("smooth_disc", "mixed_z", "z_floor", "gal_qso")),
        *((f"empty/{name}", 0) for name in ("repeats", "rounded_pos")),
        *((name, 1) for name in ("repeat_visits", "motion_near_pole", "nearby_with_tails")),
    ],
)
def test_flaws_in_a_catalogue_make_no_groups(public_data, name, k):
    table = Table.read(public_data.parent / f"faults/{name}.csv")
    assert astrokm.find_groups(table, model="clumps").k == k


@pytest.mark.parametrize("seed", range(3))
def test_the_members_of_a_nearby_cluster_and_its_tails_are_one_system(public_data, seed):
    table = Table.read(public_data.parent / "faults/nearby_with_tails.csv")
    some = table[np.random.default_rng(seed).random(len(table)) < 0.85]
    found = astrokm.find_groups(some)
    assert found.figures["whole_sample"].tolist() == [1]
    assert (found.labels == 0).mean() > 0.9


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


@pytest.mark.exhaustive
def test_the_significance_has_the_constants_that_its_script_fits(public_data):
    law = calibration.fitted_law(*calibration.chance_groups())
    assert law == pytest.approx(np.array([tuning.CHANCE_LEVEL, tuning.CHANCE_SCALE]), abs=0.3)
