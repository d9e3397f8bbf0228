import json
from pathlib import Path

import numpy as np
import pytest
from astropy.table import Table, vstack
from sklearn.cluster import KMeans

from tests.commands.samples import (
    CLUMPS,
    KINDS,
    centers,
    field,
    labels,
    save,
    sky,
    sql,
    start_of,
    values,
    vectors,
)

MEMBERS = "FROM members m JOIN attributes_1 a USING (object_id) WHERE run_id = 1 ORDER BY object_id"


def squared_distances(options):
    """From each object of run 1 to each centre, by SQL and astropy alone."""
    if options["features"] is None:
        points = vectors(*values(f"SELECT ra_deg, dec_deg {MEMBERS}"))
        return (np.degrees(points[:, None] - centers(1).cartesian.xyz.value.T) ** 2).sum(axis=2)
    squared = 0
    for feature, scale in sql("SELECT feature, scale FROM run_features"):
        [own] = values(f"SELECT {feature} {MEMBERS}")
        query = "SELECT value FROM centroid_features WHERE feature = ? ORDER BY cluster"
        apart = own[:, None] - values(query, feature)
        apart = (apart + 180) % 360 - 180 if feature == "ra_deg" else apart
        squared = squared + (apart / scale) ** 2
    return squared


@pytest.mark.parametrize("kind", KINDS)
def test_labels_and_inertia_follow_from_sql_alone(cli, db, kind):
    printed = cli("run", "--k", 4, *KINDS[kind], "--json").json
    [(options, inertia, radius)] = sql("SELECT options, inertia, trim_radius FROM runs")
    options = json.loads(options)
    cluster, held_out, weights = values(
        f"SELECT cluster, held_out, {options['weights'] or 1} {MEMBERS}"
    )
    sizes, offsets = values("SELECT size, coalesce(balance_offset, 0) FROM centroids")
    squared = squared_distances(options)
    nearest = (squared + offsets).argmin(axis=1)
    own = squared[np.arange(len(nearest)), nearest]
    if radius is not None:
        nearest[np.sqrt(own) > radius * (1 + 1e-12)] = -1
    fitted = (nearest >= 0) & (held_out == 0)
    assert cluster.tolist() == nearest.tolist()
    assert printed["inertia"] == inertia == pytest.approx((own * weights)[fitted].sum(), rel=1e-9)
    assert sizes.tolist() == np.bincount(nearest[fitted]).tolist() == sorted(sizes, reverse=True)
    [history] = values("SELECT inertia FROM iterations ORDER BY iteration")
    assert history[-1] == inertia
    assert options["balance"] or (np.diff(history) <= 0).all()
    if held_out.any():
        kept = (nearest >= 0) & (held_out == 1)
        assert printed["holdout_inertia"] == pytest.approx((own * weights)[kept].sum())


def test_clumps_across_ra_zero_are_found_and_described(cli, db):
    said = cli("run", "--k", 3, "--note", "first").out
    assert (centers(1).separation(sky(*CLUMPS.T)).deg < 0.1).all()
    assert "Catalogue field (id 1): 240 objects (" in said and "Note: first" in said
    table = field()
    apart = sky(table["ra"], table["dec"]).separation(centers(1)[labels(1)]).deg
    assert sql("SELECT mean_distance FROM runs") == [(pytest.approx(apart.mean()),)]


def test_selection_fractions_and_limits(cli, db):
    table = field()
    chosen = (table["mag_v"] < 16) & (table["otype"] != "QSO")
    assert db.run(2, where="mag_v < 16", types=["G", "GiC"]).n_objects == chosen.sum()
    assert db.run(2, holdout=0.2).members["held_out"].sum() == 48
    assert db.run(3, trim=0.25).members["cluster"].tolist().count(-1) == 60
    assert db.run(4, balance=True).clusters["size"] == [60] * 4
    assert db.run(5, tol=0).stop_reason == "stable"
    cut_short = cli("run", "--k", 9, *KINDS["one-step"])
    assert "max_iter" in cut_short.out and "--max-iter" in cut_short.err


def test_rows_lacking_a_feature_are_left_out_and_reported(cli, db):
    run = cli("run", "--k", 3, "--features", "redshift", "--json")
    assert run.json["n_objects"] == 210
    assert "Left out 30 objects with no value in redshift" in run.err


def test_standard_scaling_is_stored(db):
    db.run(2, features=["pmra", "mag_v"], scale="standard")
    stored = sql("SELECT shift, scale FROM run_features WHERE feature = 'pmra'")
    assert stored == [pytest.approx((field()["pmra"].mean(), field()["pmra"].std()))]


def test_the_seed_decides(db):
    for seed in (1, 1, 2):
        db.run(9, init="random", n_init=1, seed=seed)
    assert labels(1) == labels(2) != labels(3)


def test_given_centres_give_textbook_lloyd_in_their_own_order(db):
    points = np.column_stack([field()["pmra"], field()["pmdec"]])
    start = np.array([[20.0, 0], [0, 3], [0, -3], [10, 0]])
    run = db.run(features="pmra,pmdec", init=start, tol=0)
    theirs = KMeans(4, init=start, n_init=1, tol=0).fit(points)
    assert labels(1) == theirs.labels_.tolist()
    assert run.inertia == pytest.approx(theirs.inertia_)


@pytest.mark.parametrize(
    "name", ["c.csv", "c.ecsv", "c.fits", "c.vot", "c.parquet", "c.reg", "c.txt"]
)
def test_every_export_of_centres_starts_a_run(cli, db, name):
    db.run(4, tol=0)
    cli(
        "export",
        "--what",
        "centroids",
        "-o",
        name,
        *(["--format", "treecorr"] if "txt" in name else []),
    )
    cli("run", "--init", name)
    assert labels(2) == labels(1)
    assert (sky(*start_of(2).T[::-1]).separation(centers(1)).arcsec < 1e-6).all()


@pytest.mark.parametrize("init", ["run:1", "c.csv", "c.fits", "c.reg"])
def test_centres_in_x_and_y_reach_another_catalogue_by_their_place_on_the_sky(cli, db, init):
    db.run(3, features="x,y")
    if init != "run:1":
        db.export(1, init, what="centroids")
    far = field(100, seed=1)
    far["dec"] += 5
    db.ingest(vstack([field(), far]))
    cli("run", "--features", "x,y", "--init", init)
    [middle] = sql("SELECT center_ra_deg, center_dec_deg FROM catalogs WHERE id = 2")
    x, y = start_of(2).T
    radius = np.degrees(2 * np.sin(sky(*middle).separation(centers(1)).rad / 2))
    bearing = sky(*middle).position_angle(centers(1)).rad
    np.testing.assert_allclose([x, y], radius * [np.sin(bearing), np.cos(bearing)], atol=1e-9)


def test_a_feature_named_like_a_total_is_read_back_as_the_feature(cli, db):
    Path("people.csv").write_text("size,weight\n150,50\n152,54\n190,90\n194,96\n192,93\n")
    db.ingest("people.csv", plain=True)
    db.export(db.run(2), "c.csv", what="centroids")
    db.run(init="c.csv")
    assert start_of(2).tolist() == [[192, 93], [151, 52]]


def test_a_run_object_gives_its_centres(db):
    assert db.run(init=db.run(3)).options["init_from"] == "run:1"


def test_k_auto_records_its_scan(cli, db):
    run = cli("run", "--k", "auto", "--where", "mag_v < 15", "--json")
    assert run.json["k"] == run.json["options"]["k"] == 3
    assert sql("SELECT recommended_k FROM scans JOIN runs ON scan_id = scans.id") == [(3,)]


@pytest.mark.slow
def test_k_auto_scans_on_while_the_last_k_is_the_best(db):
    places = np.mgrid[100:110:2, 0:8:2].reshape(2, -1).T.repeat(30, axis=0)
    db.ingest(Table(np.random.default_rng(0).normal(places, 0.1), names=["ra", "dec"]))
    assert db.run("auto").k == 20


def test_elbow_stores_prints_and_draws(cli, db):
    scan = cli("elbow", "--k", "2..4", "--plot", "elbow.png", "--json").json
    assert scan["recommended_k"] == 3
    stored = sql("SELECT k, inertia FROM scan_scores WHERE scan_id = ?", scan["id"])
    assert stored == [(row["k"], row["inertia"]) for row in scan["scores"]]
    assert stored[1] == (3, pytest.approx(db.run(3).inertia))
    assert Path("elbow.png").read_bytes().startswith(b"\x89PNG")


def test_a_survey_that_poses_as_a_cluster_is_named_with_a_cut_that_works(cli, db):
    table = field(600)
    deep = (table["dec"] < -0.2).nonzero()[0]
    table["name"] = [
        f"{'[DEEP99]' if i in deep else 'NGC' if i % 2 else 'IC'} {i}" for i in range(600)
    ]
    cli("ingest", save(table, "patchy.csv"))
    [remark] = [text for text in db.run(3).remarks if "[DEEP99]" in text]
    assert remark in cli("show").err
    cut = remark.partition("--where ")[2].strip('"')
    assert db.run(2, where=cut).n_objects == 600 - len(deep)
