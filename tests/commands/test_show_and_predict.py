from collections import Counter
from pathlib import Path

import astropy.units as u
import numpy as np
import pytest
from astropy.stats import biweight_location, biweight_scale
from astropy.table import Table

from tests.commands.samples import KINDS, centers, csv_rows, field, labels, save, sky, sql


def test_statistics_match_astropy(cli, db):
    db.run(3)
    table = field()
    for row in cli("show", "--json").json["clusters"]:
        own = table[np.array(labels(1)) == row["cluster"]]
        apart = sky(own["ra"], own["dec"]).separation(centers(1)[row["cluster"]]).deg
        z = own["redshift"].compressed()
        otype, n = Counter(own["otype"]).most_common(1)[0]
        assert row["median_radius_deg"] == pytest.approx(np.median(apart))
        assert row["most_central"] == own["name"][apart.argmin()]
        assert row["brightest"] == own["name"][own["mag_v"].argmin()]
        assert row["main_types"].startswith(f"{n} {otype},")
        assert (row["redshift"], row["n_velocities"]) == (
            pytest.approx(biweight_location(z)),
            len(z),
        )
        rest_frame = 299792.458 * biweight_scale(z) / (1 + biweight_location(z))
        assert row["dispersion_kms"] == pytest.approx(rest_frame)


def test_a_centre_in_redshift_is_not_replaced_by_the_biweight(db):
    run = db.run(3, features="redshift")
    shown = db.show().clusters
    assert shown["redshift"] == run.clusters["redshift"] != shown["member_redshift"]


def test_the_bootstrap_tells_real_clusters_from_arbitrary_cuts(cli, db):
    db.run(3)
    db.run(8)
    real = cli("show", 1, "--bootstrap", 8, "--json").json["clusters"]
    assert min(row["stability"] for row in real) > 0.95
    assert min(db.show(2, bootstrap=8).clusters["stability"]) < 0.85
    stored = sql("SELECT jaccard FROM cluster_stability WHERE run_id = 1")
    assert [(value,) for value in db.show(1).clusters["stability"]] == stored


@pytest.mark.parametrize("kind", KINDS)
def test_predicting_the_input_gives_the_stored_labels(cli, db, kind):
    cli("run", "--k", 4, *KINDS[kind])
    stored = dict(sql("SELECT name, cluster FROM members"))
    for source in (["field.csv"], ["--catalog", "field"]):
        objects = cli("predict", "last", *source, "--json").json["objects"]
        assert {row["name"]: row["cluster"] for row in objects if row["name"] in stored} == stored


def test_distance_and_margin_of_a_point(cli, db):
    db.run(3)
    apart = centers(1).separation(sky(0.5, -0.25)).deg
    first, second = np.sort(apart)[:2]
    for point in ("0.5 -0.25", "00 02 00 -00 15 00", (0.5, -0.25), sky(0.5, -0.25).galactic):
        [row] = db.predict(point=point).table
        assert row["cluster"] == apart.argmin()
        assert (row["distance"], row["margin"]) == pytest.approx((first, second - first))
    assert "Labelled 1 object by run 1" in cli("predict", 1, "--point", "-0.8 0.6").out


def test_a_point_gives_one_value_for_each_feature(db):
    run = db.run(3, features="pmra,y")
    center = run.clusters[2]
    [row] = db.predict(point=(center["pmra"], center["y"])).table
    assert (row["cluster"], row["distance"]) == (2, 0)


def test_x_and_y_are_taken_about_the_runs_own_centre(db):
    db.run(3, features="x,y")
    east = field()[field()["ra"] < 180]
    db.ingest(east, name="east", ra_unit="deg")
    expected = np.array(labels(1))[field()["ra"] < 180]
    assert db.predict(1, catalog="east").table["cluster"].tolist() == expected.tolist()


def test_a_sources_x_is_not_taken_for_ours(cli, db):
    table = field()
    table.rename_column("pmra", "x")
    db.ingest(save(table, "with_x.csv"), name="sky")
    db.run(3, features="x_src")
    assert db.predict(1, "with_x.csv").table["cluster"].tolist() == labels(1)
    db.ingest("with_x.csv", plain=True)
    db.run(3, features="x")
    assert db.predict(2, catalog="sky").table["cluster"].tolist() == labels(2)


def test_units_are_converted(db):
    db.ingest(Table({"v": [0.0, 1, 10, 11, 12] * u.km / u.s}), plain=True)
    db.run(2, features="v")
    found = db.predict(file=Table({"v": [900.0, 9000] * u.m / u.s})).table
    assert found["cluster"].tolist() == [1, 0]
    assert found["distance"].tolist() == pytest.approx([0.4, 2])


def test_objects_lacking_a_feature_get_no_label(cli, db):
    db.run(3, features="redshift")
    assert "No label for 30 objects" in cli("predict", 1, "field.csv", "-o", "out.csv").err
    assert [row["cluster"] == "" for row in csv_rows("out.csv")] == field()[
        "redshift"
    ].mask.tolist()


def test_ties_on_a_grid_go_the_same_way(cli, db):
    Path("grid.csv").write_text("a,b\n" + "".join(f"{i % 3},{i // 3}\n" for i in range(9)))
    db.ingest("grid.csv", plain=True)
    db.run(2)
    assert db.predict(file="grid.csv").table["cluster"].tolist() == labels(1)


def test_a_long_answer_shows_its_first_objects_by_name(cli, db):
    db.run(3, features="pmra")
    said = cli("predict", 1, save(field()["gaia", "name", "pmra"], "motions.csv"))
    assert "Obj 19" in said.out and "Obj 20" not in said.out
    assert "For all 240, add -o FILE" in said.err
