"""The halo finder on real surveys and cones, and on simulations whose haloes are known."""

import numpy as np
import pandas as pd
import pytest
from astropy.coordinates import SkyCoord
from astropy.cosmology import Planck18

import astrokm
from astrokm.sky.meaning import LIGHT_SPEED_KMS
from astrokm.sky.vectors import separation_deg
from tests.haloes import surveys
from tests.haloes.surveys import dispersions_kms, find, published

# RA, Dec, cz and the dispersion, which are biweight values of each file's galaxies in the core.
CONES = {
    "sdss_a2063": (230.77, 8.61, 10_410, 862),
    "sdss_a1367": (176.15, 19.76, 6505, 838),
    "sdss_mkw11": (202.38, 11.79, 6850, 383),
    "ned_a3667": (303.13, -56.83, 16_600, 1050),
    "ned_bullet": (104.63, -55.95, 88_700, 1200),
}
SHAPLEY = [
    (193.576, -29.021, 16_287, 889),
    (194.330, -30.370, 16_586, 791),
    (201.026, -31.661, 14_418, 632),
    (201.978, -31.492, 14_243, 1021),
    (203.383, -31.673, 14_511, 1016),
    (206.871, -32.866, 11_725, 1026),
]
# Virgo, Coma, A1367, A2199 and A2151.
GREAT_WALL = [
    (187.7, 12.4, 1400),
    (194.95, 27.98, 7200),
    (176.15, 19.76, 6800),
    (247.16, 39.55, 9100),
    (241.3, 17.75, 10_900),
]
# The best of 13 settings of Nessie's for each figure, from `python -m benchmarks haloes`.
NESSIE = [[0.39, 0.37, 0.49], [0.51, 0.56, 0.63]]


def group_at(survey, fit, ra_deg, dec_deg, cz_kms):
    """The group that holds 80% of the galaxies within 0.5 Mpc and 1,000 km/s."""
    redshift = cz_kms / LIGHT_SPEED_KMS
    radius_deg = np.degrees(0.5 / Planck18.angular_diameter_distance(redshift).value)
    near = separation_deg(survey["ra"], survey["dec"], ra_deg, dec_deg) < radius_deg
    core = fit.labels[near & (abs(survey["redshift"] - redshift) < 1000 / LIGHT_SPEED_KMS)]
    group = np.bincount(core[core >= 0]).argmax()
    assert np.mean(core == group) >= 0.8
    return group


@pytest.mark.parametrize("name", CONES)
def test_a_cone_gives_its_cluster_first(public_data, name):
    survey, (*place, dispersion_kms) = published(public_data, name), CONES[name]
    fit = find(survey)
    assert group_at(survey, fit, *place) == 0
    assert dispersions_kms(fit)[0] == pytest.approx(dispersion_kms, rel=0.2)
    for _, redshifts in survey["redshift"].groupby(fit.labels):
        assert len(redshifts) < 8 or redshifts.value_counts(normalize=True).max() < 2 / 3


def test_a_narrow_cone_keeps_the_members_of_a_wide_one(public_data):
    wide = published(public_data, "sdss_a2063")
    inside = separation_deg(wide["ra"], wide["dec"], 230.77, 8.61) < 0.7
    assert np.mean(find(wide[inside]).labels[find(wide).labels[inside] == 0] == 0) > 0.85


def test_shapleys_clusters_stay_apart_under_a_turn_and_another_seed(public_data):
    names = ["ra", "dec", "magnitude", "redshift", "error"]
    path = public_data / "science/shapley_galaxies.tab.gz"
    survey = pd.read_csv(path, sep=r"\s+", header=0, names=names).replace({"magnitude": 0}, np.nan)
    survey[["redshift", "error"]] /= LIGHT_SPEED_KMS
    fit = find(survey)
    groups = [group_at(survey, fit, *place) for *place, _ in SHAPLEY]
    assert len(set(groups)) == 6
    assert dispersions_kms(fit)[groups] == pytest.approx([each[3] for each in SHAPLEY], rel=0.25)
    turned = SkyCoord(survey["ra"], survey["dec"], unit="deg").galactic
    again = find(survey.assign(ra=turned.l.deg, dec=turned.b.deg), seed=1)
    for members in (fit.labels == group for group in groups):
        others = again.labels == np.median(again.labels[members])
        assert (members & others).sum() > 0.9 * (members | others).sum()


@pytest.mark.slow
def test_the_great_wall_gives_its_five_clusters(public_data):
    survey = published(public_data, "great_wall")
    fit = find(survey)
    assert len({group_at(survey, fit, *place) for place in GREAT_WALL}) == 5


@pytest.mark.slow
def test_deep_surveys_give_haloes_and_no_walls(public_data):
    g09 = published(public_data, "gama_g09")
    found = astrokm.find_groups(g09)
    assert surveys.matched_share(g09, found.labels, published(public_data, "gama_g09_groups")) > 0.8
    assert found.figures["radius_mpc"].max() < 2
    assert find(published(public_data, "zcosmos")).clusters.size.max() <= 60


@pytest.mark.slow
def test_simulated_haloes_are_found_better_than_by_friends_of_friends(public_data):
    whole = [published(public_data, name) for name in surveys.SIMULATIONS]
    cases = [*whole, *(each.query("magnitude < 15") for each in whole)]
    found = [(find(each), each["halo"].to_numpy()) for each in cases]
    scores = [surveys.s_scores(fit.labels, truth) for fit, truth in found]
    gains = np.reshape(scores, (2, 3, 3)).mean(axis=1) - NESSIE
    assert gains.min() > 0 and gains.mean() > 0.08
    claims = np.hstack([surveys.likeliest_claims(*each) for each in found])
    assert np.abs(surveys.excess_by_fifth(*claims)).max() < 0.1
