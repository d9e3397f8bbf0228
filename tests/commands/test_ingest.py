import io
import sys
from pathlib import Path

import astropy.units as u
import numpy as np
import pytest
from astropy.table import Table

import astrokm
from tests.commands.samples import FIRST_ID, field, save, sky, sql, values
from tests.service.conftest import no_pauses  # noqa: F401  (it applies here too)
from tests.service.tap_database import random_sky
from tests.service.tap_server import TapServer


def test_objects_are_stored_in_the_order_of_the_input(cli):
    table = field(30)
    Path("f.csv").write_text(Path(save(table, "f.csv")).read_text() + "Nowhere,G,,,,,,,,\n")
    said = cli("ingest", "f.csv").out
    assert "30 objects" in said and "Skipped 1 row" in said
    stored = sql("SELECT name, otype, ra_deg, dec_deg FROM objects ORDER BY id")
    assert stored == list(table["name", "otype", "ra", "dec"].iterrows())


def test_x_and_y_are_equal_area_with_x_to_the_east(db):
    [center] = sql("SELECT center_ra_deg, center_dec_deg FROM catalogs")
    ra, dec, x, y = values("SELECT ra_deg, dec_deg, x, y FROM objects")
    radius = np.degrees(2 * np.sin(sky(*center).separation(sky(ra, dec)).rad / 2))
    bearing = sky(*center).position_angle(sky(ra, dec)).rad
    np.testing.assert_allclose([x, y], radius * [np.sin(bearing), np.cos(bearing)], atol=1e-9)


def test_the_same_content_is_reused_and_becomes_the_default(cli, db):
    cli("ingest", save(field(20), "other.csv"))
    again = cli("ingest", save(field(), "copy.csv"), "--json").json
    assert (again["id"], again["reused"]) == (1, True)
    assert sql("SELECT count(*) FROM objects") == [(260,)]
    assert "(id 1): 240 objects" in cli("run", "--k", 2).out
    assert db.catalogs()["names"] == [["field", "copy"], ["other"]]


def test_changed_content_takes_over_a_name_and_history_stays(cli, db):
    db.run(2)
    cli("ingest", save(field(50), "field.csv"))
    assert db.run(2, catalog="field").n_objects == 50
    assert db.run(2, catalog=1).n_objects == db.show(1).n_objects == 240
    listing = cli("catalogs").out
    assert "(was field)" in listing and "field *" in listing


def test_ids_are_never_reused(db):
    db.run(2)
    db.delete(catalog="field", with_runs=True, yes=True)
    assert (db.ingest("field.csv").id, db.run(2).id) == (2, 2)
    assert sql("SELECT min(id) FROM objects") == [(241,)]


def test_standard_input_and_several_files(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"ra,dec\n100,5\n101,6\n")))
    Path("more.csv").write_text("RA,DEC\n102,7\n")
    assert cli("ingest", "-", "more.csv", "--json").json["name"] == "stdin"
    assert sql("SELECT ra_deg FROM objects") == [(100,), (101,), (102,)]


def test_an_astropy_table_keeps_its_units(cli):
    table = Table({"ra": [1.0, 2.0] * u.hourangle, "dec": [3, 4] * u.deg, "v": [5, 6] * u.km / u.s})
    with astrokm.open("t.db") as db:
        db.ingest(table, name="mine")
        members = db.run(k=1).members
    assert members["ra_deg"].quantity.to_value(u.deg) == pytest.approx([15, 30])
    assert members["v"].unit == u.km / u.s


def test_flags_name_the_columns_and_the_unit(cli):
    Path("odd.csv").write_text("label,first,second\nA,1,10\nB,2,20\n")
    cli(
        "ingest",
        "odd.csv",
        "--ra",
        "first",
        "--dec",
        "second",
        "--ra-unit",
        "hours",
        "--id",
        "label",
    )
    assert sql("SELECT name, ra_deg, dec_deg FROM objects") == [("A", 15, 10), ("B", 30, 20)]


def test_columns_named_like_ours_or_like_sql_do_no_harm(cli):
    Path("c.csv").write_text("ra,dec,X,cluster,select,B-V\n100,1,7,8,9,0.5\n101,2,70,80,90,0.6\n")
    cli("ingest", "c.csv")
    stored = sql("SELECT X_src, cluster_src, select_src, B_V FROM attributes_1")
    assert stored == [(7, 8, 9, 0.5), (70, 80, 90, 0.6)]
    run = astrokm.open().run(1, features="select,B-V", where="X_src > 10")
    assert (run.members["cluster"][0], run.members["cluster_src"][0]) == (0, 80)
    assert run.centroids["select_src"][0] == 90


def test_in_a_plain_catalogue_the_sources_names_win(cli):
    Path("p.csv").write_text("id,n,x,y,same\n7,1,0,0,5\n3,2,0,2,5\n9,3,10,0,5\n4,4,10,2,5\n")
    cli("ingest", "p.csv", "--plain")
    run = cli("run", "--k", 2, "--where", "x >= 0", "--json")
    assert "Features: x, y." in run.err
    assert sorted((row["x"], row["y"]) for row in run.json["clusters"]) == [(0, 1), (10, 1)]
    assert sql("SELECT DISTINCT ra_deg, x FROM objects") == [(None, None)]


def test_64_bit_identifiers_are_exact_in_sql(cli, db):
    query = "SELECT gaia FROM attributes_1 ORDER BY object_id LIMIT 5"
    expected = [FIRST_ID, FIRST_ID + 1, FIRST_ID + 2, FIRST_ID + 3, None]
    assert [row["gaia"] for row in cli("sql", query, "--json").json] == expected
    for format in ("table", "csv"):
        assert str(FIRST_ID + 1) in cli("sql", query, "--format", format).out


@pytest.fixture(scope="module")
def simbad():
    star = {"oid": 1, "main_id": "V* X  Tst", "otype": "*", "ra": 359.625, "dec": -0.25}
    objects = [star | {"ids": ["NAME Nobody's Star"]}, *random_sky(2600, half_width_deg=1.4)]
    with TapServer(objects, row_limit=700) as server:
        yield server.url, objects


def in_cone(objects, radius_deg):
    places = sky([row["ra"] for row in objects], [row["dec"] for row in objects])
    near = places.separation(sky(359.625, -0.25)).deg <= radius_deg
    return [row for row, inside in zip(objects, near, strict=True) if inside]


@pytest.mark.parametrize("region", ["359.625 -0.25", "23 58 30 -00 15 00", "Nobody's Star"])
def test_a_cone_across_ra_zero_with_replies_cut_at_700_rows(cli, simbad, region):
    url, objects = simbad
    ingest = cli("ingest", "--region", region, "--radius", "75arcmin", "--server", url)
    expected = [(" ".join(row["main_id"].split()),) for row in in_cone(objects, 1.25)]
    assert len(expected) > 1400
    assert sorted(sql("SELECT name FROM objects")) == sorted(expected)
    assert "CDS" in ingest.err


def test_a_region_from_python_takes_astropy_objects_and_types(cli, simbad):
    url, objects = simbad
    center, db = sky(359.625, -0.25), astrokm.open()
    found = db.ingest(region=center, radius=20 * u.arcmin, server=url, types="galaxies")
    galaxies = [row for row in in_cone(objects, 1 / 3) if row["otype"] in ("G", "GiC", "Sy1")]
    assert found.n_objects == len(galaxies)


def test_an_unknown_name_creates_no_database(cli, simbad):
    failed = cli("ingest", "--region", "Nowhere", "--radius", 1, "--server", simbad[0], ok=False)
    assert "Nowhere" in failed.err
    assert not Path("astrokm.db").exists()
