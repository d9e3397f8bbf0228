"""The halo finder on planted clusters, and on surveys that have none."""

import json

import numpy as np
import pandas as pd
import pytest
from astropy.coordinates import SkyCoord
from astropy.cosmology import FlatLambdaCDM

from astrokm.core.finder import GroupsMethod
from astrokm.core.haloes.galaxies import Galaxies, Redshifts, distance_mpc
from astrokm.core.haloes.halo import Haloes, claims_among
from astrokm.core.haloes.neighbours import Neighbours
from astrokm.core.method import Sample
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.sky.meaning import LIGHT_SPEED_KMS, Meaning
from astrokm.sky.vectors import separation_deg, unit_vectors
from tests.haloes.surveys import cluster, dispersions_kms, field, find, joined, s_scores

PLANTED = [(200, 900, 150.0, 0.0), (60, 600, 151.2, 0.3), (15, 300, 148.5, -1.0)]


@pytest.fixture(scope="module")
def survey():
    rng = np.random.default_rng(0)
    planted = [cluster(rng, *each, halo=number) for number, each in enumerate(PLANTED)]
    return joined(*planted, field(rng, 700))


@pytest.fixture(scope="module")
def fit(survey):
    return find(survey)


def test_neighbours_stay_apart_and_come_richest_first(survey, fit):
    assert fit.k == 3 and np.mean(fit.labels == survey["halo"]) > 0.97
    true_kms = survey.query("halo >= 0").groupby("halo")["redshift"].std() * LIGHT_SPEED_KMS / 1.05
    assert dispersions_kms(fit) == pytest.approx(true_kms, rel=0.12)
    offsets = fit.centers - [[ra, dec, 0.05] for *_, ra, dec in PLANTED]
    assert (np.abs(offsets) < 3 * fit.feature_figures["error"]).all()
    assert (fit.cluster_figures["reliability"] > 0.95).all()


def test_the_median_radius_holds_half_of_the_members(survey, fit):
    for number, (ra, dec, _) in enumerate(fit.centers):
        members = survey[fit.labels == number]
        median_deg = np.median(separation_deg(members["ra"], members["dec"], ra, dec))
        assert fit.cluster_figures["median_radius_deg"][number] == pytest.approx(median_deg)


def test_order_seed_and_a_turn_to_the_pole_change_no_member(survey, fit):
    shuffled = survey.sample(frac=1, random_state=1)
    origin = SkyCoord(150, -90, unit="deg").skyoffset_frame()
    turned = SkyCoord(shuffled["ra"], shuffled["dec"], unit="deg").transform_to(origin)
    again = find(shuffled.assign(ra=turned.lon.deg % 360, dec=turned.lat.deg), seed=5)
    assert turned.lat.deg.max() > 89.9
    assert np.mean(again.labels == fit.labels[shuffled.index]) > 0.995


def test_a_restored_model_gives_the_same_probabilities(survey, fit):
    saved = json.loads(json.dumps(fit.model.parameters(), default=np.ndarray.tolist))
    model = GroupsMethod.model_class.restored(Sphere(), fit.centers, saved)
    placed = model.measure(survey[["ra", "dec", "redshift"]].to_numpy().T)
    assert (placed.labels == fit.labels).all()
    assert placed.probability == pytest.approx(fit.probabilities)


@pytest.mark.parametrize("convention", ["cz", "relativistic"])
def test_velocities_give_the_haloes_of_their_redshifts(survey, fit, convention):
    stretch = (1 + survey["redshift"]) ** 2
    beta = survey["redshift"] if convention == "cz" else (stretch - 1) / (stretch + 1)
    meaning = Meaning("velocity", 1e-3, convention)  # in m/s
    columns = np.array([survey["ra"], survey["dec"], 1e3 * LIGHT_SPEED_KMS * beta])
    again = GroupsMethod().fit(Sample(columns, Sphere(), meanings=[Meaning(), Meaning(), meaning]))
    assert (again.labels == fit.labels).all()
    assert meaning.redshifts(again.centers[:, 2]) == pytest.approx(fit.centers[:, 2])
    widths = meaning.redshift_widths(again.centers[:, 2], again.feature_figures["spread"][:, 2])
    assert widths == pytest.approx(fit.feature_figures["spread"][:, 2])


@pytest.mark.parametrize("kept", ["(ra - 150)**2 + dec**2 < 0.04", "dec < 0", "redshift < 0.052"])
def test_a_halo_that_an_edge_cuts_keeps_its_members_and_size(survey, fit, kept):
    cut = survey.query(kept)
    again, members = find(cut), fit.labels[cut.index] == 0
    assert np.mean(again.labels[members] == 0) > 0.9
    assert again.model.size_mpc[0] == pytest.approx(fit.model.size_mpc[0], rel=0.2)


def test_errors_are_taken_out_of_the_dispersion(survey, fit):
    error = 600 * 1.05 / LIGHT_SPEED_KMS
    blurred = np.random.default_rng(1).normal(survey["redshift"], error)
    again = find(survey.assign(redshift=blurred, error=error))
    assert dispersions_kms(again)[0] == pytest.approx(dispersions_kms(fit)[0], rel=0.12)


def test_rounded_redshifts_stars_and_quasars_make_no_halo(survey, fit):
    rng = np.random.default_rng(2)
    rounded = field(rng, 800).round({"redshift": 2})
    stars = cluster(rng, 100, 900, 149, 2, halo=-1).assign(redshift=rng.normal(0, 2e-4, 100))
    quasars = field(rng, 200).assign(redshift=rng.uniform(0.5, 3, 200))
    again = find(joined(survey, rounded, stars, quasars))
    assert again.centers[:, 2] == pytest.approx([0.05] * 3, abs=0.001)
    assert dispersions_kms(again) == pytest.approx(dispersions_kms(fit), rel=0.1)


def test_a_cluster_is_found_among_photometric_redshifts():
    rng = np.random.default_rng(3)
    exact = joined(cluster(rng, 120, 900, redshift=0.3), field(rng, 600, 0.5, depth=0.3))
    fit = find(exact.assign(redshift=rng.normal(exact["redshift"], 0.02), error=0.02))
    assert fit.k == 1 and np.mean(fit.labels[:120] == 0) > 0.8
    assert np.isnan(dispersions_kms(fit)) and fit.cluster_figures["implied_dispersion_kms"] > 600


def test_pairs_are_listed_where_they_are_mostly_real():
    rng = np.random.default_rng(4)
    lone = field(rng, 1000, 8)
    companions = lone[:150] + rng.normal(0, [0.02, 0.02, 2e-4, 0], (150, 4))
    fit = find(joined(lone, companions))
    found = (fit.labels[:150] >= 0) & (fit.labels[:150] == fit.labels[1000:])
    assert found.mean() > 0.8
    real = np.isin(np.arange(fit.k), fit.labels[:150][found])
    assert fit.cluster_figures["reliability"].mean() == pytest.approx(real.mean(), abs=0.1)
    assert np.isfinite(fit.cluster_figures["implied_dispersion_kms"]).all()


def test_a_bright_pair_is_heavier_than_a_faint_one(survey):
    pairs = pd.DataFrame({"ra": [149, 149.005, 152, 152.005], "dec": 1.5, "redshift": 0.06012})
    both = joined(pairs, survey)
    both["magnitude"] = np.append([12, 13, 18, 18], np.random.default_rng(5).uniform(14, 18, 975))
    fit = find(both, at=["149 1.5", "152 1.5"])
    bright, faint = fit.cluster_figures["implied_dispersion_kms"][fit.labels[[0, 2]]]
    assert bright > 1.5 * faint


def test_a_place_that_is_asked_for_is_reported_however_weak():
    empty = field(np.random.default_rng(6), 400)
    fit = find(empty, at=["150.5 1"])
    assert fit.k == 1 and separation_deg(*fit.centers[0, :2], 150.5, 1) < 0.5
    assert fit.cluster_figures["reliability"] == 0 and fit.cluster_figures["significance"] < 3


def test_members_with_no_field_are_marked_as_the_whole_sample():
    rng = np.random.default_rng(0)
    ra, dec, redshift = rng.normal([[150], [0], [0.05]], [[0.1], [0.1], [0.002]], (3, 60))
    fit = find(pd.DataFrame({"ra": ra, "dec": dec, "redshift": redshift}))
    assert fit.clusters.size > 55 and fit.cluster_figures["whole_sample"]
    assert dispersions_kms(fit) == pytest.approx(redshift.std() * LIGHT_SPEED_KMS / 1.05, rel=0.15)


@pytest.mark.parametrize("n", [18, 60])
def test_lists_of_members_give_their_clusters_together_and_alone(n):
    rng = np.random.default_rng(1)
    lists = [cluster(rng, n, 600, 100 + 2 * i, i * i, 0.03 * (i + 1), i) for i in range(3)]
    survey = joined(*lists)
    assert s_scores(find(survey).labels, survey["halo"].to_numpy(), [5]) > 0.85
    assert all(find(each).clusters.size[0] > 0.85 * n for each in lists)


def test_a_poor_group_is_found_in_a_cone_of_its_own_size():
    rng = np.random.default_rng(12)
    fit = find(joined(cluster(rng, 20, 350, redshift=0.02), field(rng, 12, 0.5, 0.015)))
    assert np.mean(fit.labels[:20] == 0) > 0.9


def test_a_dense_beam_or_a_slice_of_it_is_no_halo():
    beam = field(np.random.default_rng(13), 1300, 0.08, 0.1)
    assert find(beam).k == 0
    assert find(beam.query("0.1 < redshift < 0.115")).k == 0


@pytest.mark.parametrize(
    ("n_surveys", "most"), [(10, 1), pytest.param(100, 3, marks=pytest.mark.slow)]
)
def test_unclustered_surveys_give_no_group(n_surveys, most):
    rngs = map(np.random.default_rng, range(n_surveys))
    empty = (field(r, r.integers(30, 1500), r.uniform(0.3, 10), r.uniform(0.02, 0.4)) for r in rngs)
    assert sum(find(each).k > 0 for each in empty) <= most


def test_galaxies_that_were_measured_twice_are_no_pairs():
    rng = np.random.default_rng(10)
    once = field(rng, 600)
    assert find(joined(once, once[:200] + rng.normal(0, [1e-4, 1e-4, 1e-4, 0], (200, 4)))).k == 0


def test_a_wall_across_the_whole_field_is_no_group():
    rng = np.random.default_rng(11)
    survey = field(rng, 2000, 6)
    survey.loc[:800, "redshift"] = rng.normal(0.05, 0.0005, 801)
    assert find(survey).k == 0


def test_a_deeper_patch_is_no_group():
    rng = np.random.default_rng(7)
    assert find(joined(field(rng, 700), field(rng, 300, 0.2))).k == 0


def test_randoms_must_cover_the_galaxies(survey, fit):
    randoms_deg = field(np.random.default_rng(8), 3000)[["ra", "dec"]].to_numpy().T
    assert np.mean(find(survey, randoms_deg=randoms_deg).labels == fit.labels) > 0.99
    with pytest.raises(AstrokmError, match="randoms cover only"):
        find(survey, randoms_deg=randoms_deg + 4)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda columns: columns[:2], "takes one feature"),
        (lambda columns: columns[:, :9], "at least 10 objects"),
        (lambda columns: columns * [[1], [1], [1e-3]], "galaxies between 500 km/s"),
        (lambda columns: columns * [[1], [1], [3e5]], "and redshift 19"),
        (lambda columns: columns * [[0], [0], [1]], "distinct positions"),
    ],
)
def test_what_can_hold_no_halo_is_refused(survey, change, said):
    columns = change(survey[["ra", "dec", "redshift"]].to_numpy().T)
    with pytest.raises(AstrokmError, match=said):
        GroupsMethod(model="haloes").fit(Sample(columns, Sphere()))


def test_distances_are_astropys():
    redshifts = np.array([0.01, 0.1, 1, 5])
    expected = FlatLambdaCDM(100, 0.3).comoving_distance(redshifts).value
    assert distance_mpc(LIGHT_SPEED_KMS * np.log1p(redshifts)) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("depth", [0.003, 0.05, 1])
def test_the_index_misses_no_claim_that_brute_force_finds(depth):
    rng = np.random.default_rng(9)
    ra, dec, redshift, _ = field(rng, 600, min(0.04 / depth, 20), depth).to_numpy().T
    errors = 10 ** rng.uniform(-5, -1.5, 600)
    galaxies = Galaxies.of(unit_vectors(ra, dec), Redshifts(Meaning(), []), redshift, errors)
    centers = galaxies[np.flatnonzero(galaxies.is_distant)[:50]]
    haloes = Haloes(centers.vectors, centers.velocity_kms, rng.uniform(0.05, 3, 50))
    every = claims_among(haloes, galaxies, *np.indices((50, 600)).reshape(2, -1))
    expected, found = every.only(every.odds > 0), Neighbours(galaxies).claims(haloes)
    assert len(expected.odds) > 200
    assert sorted(600 * found.halo + found.galaxy) == sorted(600 * expected.halo + expected.galaxy)


def test_the_score_by_hand():
    # The true group of four is found with three members, and the true pair is missed.
    found, true = np.array([0, 0, 0, -1, -1, -1]), np.array([0, 0, 0, 0, 1, 1])
    assert s_scores(found, true, [2]) == pytest.approx([1 * 1 * (1 / 2) * (4 / 6)])
