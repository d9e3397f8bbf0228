"""Member lists, and what an interrupted export leaves."""

import signal
from pathlib import Path

import astropy.units as u
import numpy as np
import pytest
import treecorr
from astropy.table import Table

import astrokm
from tests.commands.samples import centers, csv_rows, field, labels, sky, sql
from tests.commands.test_find import TRUTH, stars
from tests.store.processes import ended, started, wait_for

# Stops for good once a part of the file is written. A signal that comes just before a sleep is
# handled only after it, so each sleep is short.
STALLING = """
import pathlib, time, astrokm.report.exports.text as text

def stall(columns):
    pathlib.Path("running").touch()
    while True:
        time.sleep(0.05)

text.in_blocks = stall
"""


@pytest.fixture(scope="module")
def groups(tmp_path_factory):
    db = astrokm.open(tmp_path_factory.mktemp("groups") / "astrokm.db")
    db.ingest(stars()["name", "ra", "dec"])
    db.find()
    return db


def test_members_have_distances_and_are_counted_apart_from_the_background(cli, db):
    db.run(3, trim=0.25)
    said = cli("export", "-o", "all.ecsv").err
    assert "Wrote 180 members to all.ecsv, and 60 background objects" in said
    table = Table.read("all.ecsv")
    apart = sky(field()["ra"], field()["dec"]).separation(centers(1)[labels(1)]).deg
    expected = np.where(table["cluster"] < 0, np.nan, apart)
    assert table["distance"].filled(np.nan).tolist() == pytest.approx(expected, nan_ok=True)
    assert table["distance"].unit == u.deg and "probability" not in table.colnames


def test_clusters_can_be_chosen(cli, db):
    db.run(3, trim=0.25)
    for chosen in ([2], [2, 0], [-1]):
        cli("export", *(f"--cluster={n}" for n in chosen), "-o", "some.csv")
        names = field()["name"][np.isin(labels(1), chosen)].tolist()
        assert [row["name"] for row in csv_rows("some.csv")] == names
    db.export(1, "two.csv", what="centroids", cluster=np.array([2, 0]))
    assert [row["cluster"] for row in csv_rows("two.csv")] == ["0", "2"]


def test_a_catalogues_own_distance_keeps_its_name(cli, db):
    table = field()
    table["Distance"] = np.arange(len(table)) + 0.5
    db.ingest(table)
    db.run(3, features="Distance")
    assert "astrokm's is distance_astrokm" in cli("export", "-o", "m.fits").err
    members = Table.read("m.fits")
    assert members["Distance"].tolist() == table["Distance"].tolist()
    own = db.show().centers[labels(1), 0]
    assert members["distance_astrokm"].tolist() == pytest.approx(abs(table["Distance"] - own))


@pytest.mark.parametrize("least", [0.9, 0.1])
def test_min_probability_keeps_what_sql_says(groups, tmp_path, least):
    written = groups.export(1, tmp_path / "m.mrt", cluster=1, min_probability=least)
    table = Table.read(tmp_path / "m.mrt", format="ascii.mrt")
    query = f"""SELECT name, probability FROM memberships JOIN objects ON id = object_id
        WHERE cluster = 1 AND probability >= {least} ORDER BY id"""
    expected = groups.sql(query)
    assert 0 < written.n_rows == len(expected) < len(TRUTH) and {*table["cluster"]} == {1}
    assert table["name"].tolist() == expected["name"]
    assert table["probability"].tolist() == pytest.approx(expected["probability"], abs=1e-4)
    assert ("under 0.5" in repr(written)) == (least < 0.5)


def test_probabilities_are_those_of_the_members_view(groups):
    stored = groups.sql("SELECT probability FROM members ORDER BY object_id")["probability"]
    assert groups.show().members["probability"].tolist() == stored


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--cluster 3", "it has 0 to 2"),
        ("--cluster -1", "no cluster '-1'"),
        ("--min-probability 0.5", "gives no probabilities"),
        ("--what iterations --cluster 0", "leave out --cluster"),
        ("--format treecorr --cluster 0", "leave out --cluster"),
        ("--what centroids --min-probability 0.5", "a table of members"),
        ("--catalog field --cluster 0", "no run"),
    ],
)
def test_choices_that_cannot_apply_are_refused(cli, db, flags, words):
    db.run(3)
    assert words in cli("export", *flags.split(), "-o", "out.csv", ok=False).err
    assert not Path("out.csv").exists()


@pytest.mark.parametrize("least", [0, 90, float("nan")])
def test_a_probability_that_was_never_stored_is_refused(groups, tmp_path, least):
    with pytest.raises(astrokm.AstrokmError, match=r"from 0\.01 to 1"):
        groups.export(1, tmp_path / "m.csv", min_probability=least)


def test_the_advice_for_treecorr_leaves_the_background_out(cli, db):
    db.run(3, trim=0.25)
    assert "drop the background" in cli("export", "--format", "treecorr", "-o", "p", ok=False).err
    kept = (members := db.show().members)[members["cluster"] >= 0]
    positions = {
        "ra": kept["ra_deg"],
        "dec": kept["dec_deg"],
        "ra_units": "deg",
        "dec_units": "deg",
    }
    patches = treecorr.Catalog(**positions, patch=kept["cluster"]).patches
    assert [(patch.nobj,) for patch in patches] == sql("SELECT size FROM centroids")


@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGINT])
def test_an_interrupted_export_leaves_nothing(db, tmp_path, sent):
    before = {*tmp_path.iterdir(), tmp_path / "running"}
    arguments = ("export", "--catalog", "field", "-o", "out.csv")
    with started(tmp_path / "astrokm.db", *arguments, prelude=STALLING) as process:
        assert wait_for((tmp_path / "running").exists, process)
        process.send_signal(sent)
        assert ended(process).returncode == 130
    assert {*tmp_path.iterdir()} == before


def test_no_groups_export_in_every_format_or_are_refused(cli):
    db = astrokm.open()
    db.ingest(stars()[TRUTH < 0][:300]["name", "ra", "dec"])
    assert db.find().k == 0
    assert db.identify(1, Table(stars()[:3], units={"ra": "deg", "dec": "deg"})).names == []
    for suffix in ("csv", "ecsv", "fits", "vot", "parquet", "tex", "mrt"):
        assert db.export(1, f"all.{suffix}").n_background == 300
        for options in ({"what": "centroids"}, {"min_probability": 0.5}):
            if suffix == "mrt":
                with pytest.raises(astrokm.AstrokmError, match="no rows"):
                    db.export(1, "none.mrt", **options)
            else:
                assert db.export(1, f"none.{suffix}", **options).n_rows == 0
    assert "TreeCorr" in cli("export", "--format", "treecorr", "-o", "p.txt", ok=False).err
