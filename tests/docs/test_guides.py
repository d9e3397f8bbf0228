"""The guides on published data work, and the figures that they quote hold."""

import re
from itertools import product

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table
from sklearn.cluster import HDBSCAN

import astrokm
from tests.docs.pages import table_row, text_of

COMA, PLEIADES = "docs/guides/coma.md", "docs/guides/pleiades.md"
GAIA = "science/gaia_pleiades_field.fits"
MOTION_MASYR = (19.9, -45.5)


def test_coma(follow_guide):
    said = follow_guide(COMA, "simbad/coma_2018.txt", "simbad.txt")
    assert re.search(r'--where ".*HHM2010.*"', said)[0] in text_of(COMA)
    assert "1.58" in said
    db = astrokm.open()
    assert [run["n_objects"] for run in db.runs()] == [15_783, 15_783 - 8_431]
    (scan,) = db.sql("SELECT recommended_k, remarks FROM scans")
    assert scan["recommended_k"] == 1
    assert "k=6" in scan["remarks"]
    groups = db.show(2).clusters
    assert groups["brightest"][:2] == ["NGC 4874", "NGC 4889"]
    assert groups["density_contrast"] == pytest.approx([7, 6, 2, 2, 1.5, 1.5], rel=0.15)
    assert groups[3]["dec_deg"] - 27.98 == pytest.approx(1.1, abs=0.1)
    assert groups[3]["stability"] > 0.9
    labels = db.sql("SELECT cluster FROM members WHERE run_id = 2 AND name = 'NGC 4839'")
    assert labels["cluster"] == [-1]


def test_old_faithful(follow_guide):
    follow_guide("docs/guides/old-faithful.md", "science/old_faithful.csv", "faithful.csv")
    db = astrokm.open()
    two, six, *split = (db.show(number) for number in (1, 2, 3, 4))
    assert db.sql("SELECT recommended_k FROM scans")["recommended_k"] == [2]
    assert [two.inertia, six.inertia] == pytest.approx([8901.77, 1458.61], rel=1e-3)
    assert two.clusters["size"] == [172, 100]
    assert db.compare(1, 2).nested_share == pytest.approx(0.955, abs=0.005)
    means = [m for r in split for m in (r.inertia / r.weight, r.holdout_inertia / r.holdout_weight)]
    assert means == pytest.approx([33.4, 30.1, 5.3, 6.0], rel=0.02)
    assert db.compare(1, db.run(k=2, scale="standard")).n_moved == 4


class Field:
    """Gaia's stars that have a proper motion, and which of them are known members."""

    def __init__(self, public_data):
        stars = Table.read(public_data / GAIA, mask_invalid=False)
        listed = Table.read(public_data / "other/mrt_degrees_pleiades.txt", format="ascii.mrt")
        members = SkyCoord(listed["RAdeg"], listed["DEdeg"])
        nearest, apart, _ = members.match_to_catalog_sky(SkyCoord(stars["ra"], stars["dec"]))
        stars["known"] = np.isin(np.arange(len(stars)), nearest[apart.arcsec < 2])
        self.stars = stars[np.isfinite(stars["pmra"])]
        self.known = set(self.stars["source_id"][self.stars["known"]].tolist())

    def score(self, source_ids):
        """The number claimed, and the percentage of the known members among them."""
        return len(source_ids), 100 * len(self.known & {*source_ids.tolist()}) / len(self.known)

    def score_method(self, label, least_parallax_mas=2):
        """The score of the cluster that is nearest to the Pleiades' motion."""
        near = self.stars[self.stars["parallax"] > least_parallax_mas]
        motions = np.column_stack([near["pmra"], near["pmdec"]]).astype(float)
        labels = label(motions)
        centers = np.array([motions[labels == c].mean(axis=0) for c in range(labels.max() + 1)])
        best = np.linalg.norm(centers - MOTION_MASYR, axis=1).argmin()
        return self.score(near["source_id"][labels == best])


@pytest.fixture(scope="module")
def field(public_data):
    return Field(public_data)


def quoted(method):
    claimed, recovered = table_row(PLEIADES, method)
    return pytest.approx(int(claimed), abs=3), pytest.approx(float(recovered[:-1]), abs=0.3)


def trimmed(k, trim, seed=0):
    return lambda motions: astrokm.kmeans(motions, k, trim=trim, seed=seed).labels


def test_pleiades(follow_guide, field):
    said = follow_guide(PLEIADES, GAIA, "pleiades.fits")
    db, members = astrokm.open(), Table.read("members.fits")
    cluster, found = db.show(1).clusters[1], members[members["cluster"] == 1]
    assert np.hypot(*np.subtract((cluster["pmra"], cluster["pmdec"]), MOTION_MASYR)) < 0.5
    assert (len(members), len(field.known)) == (4608, 440)
    claimed, recovered = field.score(found["source_id"])
    assert claimed < 900
    assert recovered >= 90
    assert (claimed, recovered) == quoted("astrokm")
    assert re.search(rf"{claimed} +7\.2\n", said)
    assert db.elbow("1..4", features="pmra,pmdec", where="parallax > 2").recommended_k == 1


@pytest.mark.parametrize("size", [5, 30, 100])
def test_hdbscan_on_the_same_stars(field, size):
    label = HDBSCAN(min_cluster_size=size, copy=True).fit_predict
    assert field.score_method(label) == quoted(f"HDBSCAN, `min_cluster_size={size}`")


def test_the_pleiades_do_not_depend_on_the_seed(field):
    for seed in range(10):
        assert field.score_method(trimmed(2, 0.5, seed)) == quoted("astrokm")


def test_the_pleiades_survive_nearby_settings_but_not_a_hard_cut(field):
    for k, trim, cut in product((2, 3), (0.4, 0.5, 0.6), (2, 3)):
        claimed, recovered = field.score_method(trimmed(k, trim), cut)
        assert claimed < 800
        assert recovered > 90
    assert field.score_method(trimmed(2, 0.5), 4)[1] < 70
