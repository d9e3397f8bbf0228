"""Databases that released versions wrote, which every later version must open whole."""

import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from astrokm.store.schema import REVISION
from astrokm.version import __version__
from tests.store import future
from tests.store.archive.make_dump import write_inputs
from tests.store.processes import ask

DUMPS = sorted(Path(__file__).with_name("archive").glob("*.sql"))
HAS_A_MODEL = "note IS NOT 'recorded'"


def restore(dump, db):
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return db


@pytest.fixture(params=DUMPS, ids=lambda path: path.stem)
def old(request, tmp_path):
    return restore(request.param, tmp_path / "astrokm.db")


def run_ids(db, condition="1"):
    found = [run_id for (run_id,) in ask(db, f"SELECT id FROM runs WHERE {condition}")]
    assert found
    return found


def test_this_schema_is_archived():
    assert REVISION in [dump.stem for dump in DUMPS], "run archive/make_dump.py"


@pytest.mark.parametrize("later", [False, True], ids=["today", "after a rebuild"])
def test_every_value_is_kept(later, old, cli, tmp_path, monkeypatch):
    listing = """
        SELECT 'SELECT ' || (SELECT group_concat(name) FROM pragma_table_info(m.name))
            || ' FROM ' || name
        FROM sqlite_master m WHERE type != 'index' AND name != 'alembic_version'"""
    before = {query: set(ask(old, query)) for (query,) in ask(old, listing)}
    assert all(before.values())
    if later:
        future.switch_to(future.write_migrations(tmp_path / "migrations"), monkeypatch.setattr)
    assert [row["name"] for row in cli("catalogs", "--json").json] == ["plain", "sky"]
    # Before its format had `peak_contrast`, `find` stored that figure as `density_contrast`.
    was_misnamed = not any("peak_contrast" in query for query in before)
    now = "coalesce(peak_contrast, density_contrast)" if was_misnamed else "density_contrast"
    after = {query: set(ask(old, query.replace("density_contrast", now))) for query in before}
    assert after == before
    misplaced = """
        SELECT 1 FROM cluster_stats JOIN runs ON id = run_id
        WHERE iif(method = 'groups', density_contrast, peak_contrast) IS NOT NULL"""
    assert not (was_misnamed and ask(old, misplaced))


def test_every_run_shows(old, cli):
    for run_id, note in ask(old, "SELECT id, note FROM runs"):
        assert cli("show", run_id, "--json").json["note"] == note


def test_every_run_holds_as_another_versions(old, cli):
    ask(old, "UPDATE runs SET version = '0.0.1' WHERE version != '0.1.0'")
    for run_id in run_ids(old, HAS_A_MODEL):
        said = cli("rerun", run_id)
        assert said.out == "identical\n" and "search itself was not repeated" in said.err


def test_runs_with_one_answer_are_found_again(old, cli):
    ask(old, f"UPDATE runs SET version = '{__version__}'")
    for run_id in run_ids(old, "note NOT IN ('balance', 'groups', 'haloes', 'recorded')"):
        assert cli("rerun", run_id).out == "identical\n"


def test_runs_predict_their_stored_labels(old, cli):
    for run_id in run_ids(old, f"catalog_id = 2 AND {HAS_A_MODEL}"):
        cli("predict", run_id, "--catalog", "sky", "-o", path := Path(f"{run_id}.csv"))
        rows = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
        stored = ask(old, f"SELECT name, cluster FROM members WHERE run_id = {run_id}")
        assert set(stored) <= {(row["name"], int(row["cluster"])) for row in rows}


def test_new_work_follows_on(old, cli):
    ((last_id,),) = ask(old, "SELECT seq FROM sqlite_sequence WHERE name = 'runs'")
    new = cli("run", "--k", 3, "--json").json
    assert new["id"] == last_id + 1 > max(run_ids(old, "note IS NOT NULL")) + 1
    assert new["inertia"] == pytest.approx(cli("show", 2, "--json").json["inertia"])
    serial = cli("sql", "SELECT min(serial) AS first FROM attributes_2", "--json").json
    assert serial == [{"first": 4295806720123456789}]


def test_the_same_content_is_still_recognised(old, cli):
    write_inputs()
    assert cli("ingest", "sky.csv", "--json").json["reused"]
