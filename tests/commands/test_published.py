"""The whole job on real files, against published or independent answers."""

import numpy as np
import pytest
from astropy.table import vstack
from matplotlib.text import Text
from sklearn import metrics
from sklearn.cluster import KMeans

import astrokm
from tests.commands.samples import centers, labels, sky, values, vectors

ABELL = [
    (193.576, -29.021),
    (194.330, -30.370),
    (201.026, -31.661),
    (201.978, -31.492),
    (203.383, -31.673),
    (206.871, -32.866),
]


def squared_chords_deg2(points, middles):
    return (np.degrees(points[:, None] - middles) ** 2).sum(axis=2)


@pytest.fixture
def coma(cli, public_data):
    said = cli("ingest", public_data / "simbad/coma_2018.txt", "--types", "galaxies")
    assert "15,783 objects" in said.out and "truncated" in said.err
    return cli("run", "--k", 6, "--json").json


def test_coma_against_scikit_learn(cli, coma):
    points = vectors(*values("SELECT ra_deg, dec_deg FROM objects ORDER BY id"))
    squared = squared_chords_deg2(points, centers(1).cartesian.xyz.value.T)
    assert labels(1) == squared.argmin(axis=1).tolist()
    assert coma["inertia"] == pytest.approx(squared.min(axis=1).sum(), rel=1e-9)
    theirs = KMeans(6, n_init=10, random_state=0).fit(points).cluster_centers_
    theirs /= np.linalg.norm(theirs, axis=1, keepdims=True)
    assert coma["inertia"] <= 1.001 * squared_chords_deg2(points, theirs).min(axis=1).sum()
    assert (np.diff(values("SELECT inertia FROM iterations ORDER BY iteration")) <= 0).all()
    assert "[HHM2010]" in " ".join(coma["remarks"])
    to_page = astrokm.open().plot("last", "coma.png").axes[0].get_transform("icrs")
    east, west = to_page.transform([[196, 28], [194, 28]])
    assert east[0] < west[0]


def test_coma_against_a_later_snapshot(coma):
    db = astrokm.open()
    objects = db.show(1).members["name", "otype", "ra_deg", "dec_deg"]
    later, added = objects[300:], objects[:120].copy()
    later["name"][::40] = [f"Renamed {i}" for i in range(len(later[::40]))]
    added["name"] = [f"New {i}" for i in range(120)]
    added["dec_deg"] += 3
    db.ingest(vstack([later, added]))
    found = db.compare(1, db.run(6))
    assert (found.n_shared, found.n_removed, found.n_added) == (15_483, 300, 120)
    assert found.ari == pytest.approx(
        metrics.adjusted_rand_score(labels(1)[300:], labels(2)[:-120])
    )


@pytest.fixture
def faithful(cli, public_data):
    cli("ingest", public_data / "science/old_faithful.csv", "--plain")
    return astrokm.open()


def test_old_faithful(cli, faithful):
    two, six = faithful.run(2), faithful.run(6)
    assert two.inertia == pytest.approx(8901.76872, abs=1e-5)
    assert six.inertia == pytest.approx(1458.6125, rel=1e-3)
    found = np.array(list(two.centroids.iterrows("size", "eruptions", "waiting")))
    np.testing.assert_allclose(found, [[172, 4.29793, 80.28488], [100, 2.09433, 54.75]], atol=1e-5)
    nested = metrics.cluster.contingency_matrix(labels(1), labels(2)).max(axis=0).sum() / 272
    assert faithful.compare(two, six).nested_share == pytest.approx(nested)
    assert "of the members of both nest" in cli("compare", 1, 2).out


@pytest.mark.parametrize("k", [2, 6])
def test_old_faithful_plots_show_centres_boundaries_and_held_out_points(faithful, k):
    figure = faithful.plot(faithful.run(k, holdout=0.2))
    texts = {text.get_text() for text in figure.findobj(Text)}
    assert {"held out (54)", *map(str, range(k))} <= texts
    assert figure.findobj(lambda artist: artist.get_gid() == "boundaries")


def test_trimming_finds_the_abell_clusters_of_shapley_for_ten_seeds(cli, public_data):
    cli("ingest", public_data / "science/shapley_galaxies.tab.gz")
    for seed in range(10):
        run = cli("run", "--k", 12, "--trim", 0.6, "--seed", seed, "--json").json
        apart = sky(*np.transpose(ABELL))[:, None].separation(centers(run["id"])).deg
        assert apart.min(axis=1).max() < 0.35, seed
