import io
import sys
from pathlib import Path

import pytest

import astrokm
from tests.commands.samples import KINDS, sky, sql


@pytest.mark.parametrize("kind", [*KINDS, "file", "run", "plain"])
def test_every_kind_of_run_is_identical_with_its_inputs_gone(cli, db, kind):
    db.export(db.run(4), "start.csv", what="centroids")
    if kind == "plain":
        db.ingest("field.csv", plain=True)
    others = {"file": ["--init", "start.csv"], "run": ["--init", "run:1"]}
    cli("run", "--k", 4, *(KINDS | others).get(kind, ["--scale", "standard"]))
    db.delete(1, yes=True)
    for name in ("field.csv", "start.csv"):
        Path(name).unlink()
    before = Path("astrokm.db").read_bytes()
    assert cli("rerun", 2).out == "identical\n"
    assert Path("astrokm.db").read_bytes() == before


def test_rerun_takes_its_objects_from_the_assignments(db):
    assert db.rerun(db.run(3, where="random() % 2")).identical


@pytest.mark.parametrize(
    ("tampering", "said"),
    [
        ("UPDATE assignments SET cluster = (cluster + 1) % 3 WHERE object_id = 7", "object 7"),
        ("UPDATE assignments SET held_out = 1 WHERE object_id = 9", "object 9"),
        ("DELETE FROM assignments WHERE object_id = 7", "239"),
        ("UPDATE runs SET inertia = inertia * 0.999", "inertia was"),
        ("UPDATE centroids SET size = 1 WHERE cluster = 0", "centroids"),
        ("UPDATE centroid_features SET value = value + 0.01", "centroid_features"),
        ("UPDATE run_features SET scale = 2 * scale", "run_features"),
        ("UPDATE objects SET x = x + 0.1 WHERE id = 3", "inertia was"),
        ("UPDATE objects SET x = NULL WHERE id = 3", "cannot be repeated"),
    ],
)
def test_tampering_is_caught(cli, db, tampering, said):
    db.run(3, features="x,y")
    sql(tampering)
    verdict = cli("rerun", ok=False).out
    assert said in verdict and f"Then: astrokm {astrokm.__version__}" in verdict


@pytest.mark.parametrize("kind", [*KINDS, "groups"])
def test_another_versions_run_holds_whatever_the_search_now_finds(cli, db, kind):
    cli(*(["find"] if kind == "groups" else ["run", "--k", 7, *KINDS[kind]]))
    # As if that version had searched in another way.
    sql("UPDATE runs SET version = '0.0.1', options = json_set(options, '$.init', 'annealing')")
    said = cli("rerun", "--json")
    assert (said.json["identical"], said.json["searched"]) == (True, False)
    assert "search itself was not repeated" in said.err and "0.0.1" in said.err


@pytest.mark.parametrize(
    ("tampering", "said"),
    [
        ("UPDATE assignments SET cluster = (cluster + 2) % 3 WHERE object_id = 7", "object 7"),
        ("DELETE FROM assignments WHERE object_id = 7", "239"),
        ("UPDATE runs SET inertia = inertia * 0.999", "inertia was"),
        ("UPDATE runs SET trim_radius = trim_radius / 2", "labels differ"),
        ("UPDATE runs SET holdout_inertia = 1", "holdout_inertia was"),
        ("UPDATE centroids SET size = 1 WHERE cluster = 0", "centroids"),
        ("UPDATE centroid_features SET value = value + 0.01", "inertia was"),
        ("UPDATE run_features SET scale = 2 * scale", "inertia was"),
    ],
)
def test_tampering_with_another_versions_run_is_caught(cli, db, tampering, said):
    db.run(3, features="x,y", scale="standard", trim=0.1, holdout=0.2)
    sql("UPDATE runs SET version = '0.0.1'")
    sql(tampering)
    verdict = cli("rerun", ok=False)
    assert said in verdict.out and "does not reproduce" in verdict.err


def test_another_versions_probabilities_are_checked(db):
    assert db.find().k
    sql("UPDATE runs SET version = '0.0.1'")
    sql("UPDATE memberships SET probability = 0.999 * probability")
    assert db.rerun().differences == ["The probabilities differ."]


def test_another_versions_rounding_at_the_trim_radius_is_no_difference(db):
    db.run(3, trim=0.2)
    sql("UPDATE runs SET version = '0.0.1', trim_radius = trim_radius * (1 - 1e-14)")
    assert db.rerun().identical


def test_options_that_a_run_lacks_take_their_defaults(cli, db):
    options = db.run(3).options
    db.run(3, trim=0.1)
    sql("UPDATE runs SET options = json_object('k', 3) WHERE id = 1")
    assert db.show(1, bootstrap=2).options == options
    assert db.rerun(1).identical
    assert db.compare(1, 2).differences == {"trim": [0.0, 0.1]}
    for command in ("runs", "report 1 2", "plot 1", "export 1 -o members.csv"):
        cli(*command.split())


def test_runs_are_filtered_and_sorted(cli, db):
    for k, note in ((3, "For the Paper"), (2, None), (5, "paper too")):
        db.run(k, note=note)

    def ids(*flags):
        return [row["id"] for row in cli("runs", *flags, "--json").json]

    assert ids() == ids("--since", "2000-01-01") == ids("--catalog", "field") == [1, 2, 3]
    assert ids("--k", 2) == [2]
    assert ids("--note", "PAPER") == [1, 3]
    assert ids("--sort", "inertia") == [3, 1, 2]
    assert ids("--sort", "k", "--reverse", "--limit", 2) == [3, 1]
    assert ids("--since", "2999-01-01") == []
    assert "For the Paper" in cli("runs").out
    assert "no such run" in cli("runs", "--k", 99).err


def test_a_note_is_set_and_removed(cli, db):
    db.run(2, note="old")
    assert "old" in cli("note", "last", "new").err
    assert sql("SELECT note FROM runs") == [("new",)]
    cli("note", 1, "")
    assert sql("SELECT note FROM runs") == [(None,)]


@pytest.mark.parametrize(
    ("reply", "goes"), [("y\n", True), ("n\n", False), ("", False), (None, False)]
)
def test_delete_asks_first(cli, db, monkeypatch, reply, goes):
    db.run(2)
    monkeypatch.setattr(sys, "stdin", None if reply is None else io.StringIO(reply))
    asked = cli("delete", "--run", 1, ok=goes).err
    assert "240 assignments" in asked and (goes or "--yes" in asked)
    assert sql("SELECT count(*) FROM assignments") == [(0 if goes else 240,)]


def test_a_catalogue_goes_only_with_its_runs_and_leaves_nothing(cli, db):
    db.show(db.run(2, features="x,y"), bootstrap=2)
    assert "--with-runs" in cli("delete", "--catalog", "field", "--yes", ok=False).err
    cli("delete", "--catalog", "field", "--with-runs", "--yes")
    tables = {name for (name,) in sql("SELECT name FROM sqlite_master WHERE type = 'table'")}
    filled = {name for name in tables if sql(f"SELECT 1 FROM {name}")}
    assert filled == {"alembic_version", "sqlite_sequence"}


def test_a_deleted_run_says_so(db):
    runs = [db.run(k) for k in (1, 2, 3)]
    db.delete(range(1, 3), yes=True)
    with pytest.raises(astrokm.AstrokmError, match="no run '1'"):
        runs[0].centroids  # noqa: B018


def test_sql_formats_schema_and_angsep(cli, db):
    query = "SELECT 1 AS a, 0.1 + 0.2 AS a, NULL AS b, 'x,y' AS c"
    assert cli("sql", query, "--json").json == [{"a": 1, "a:1": 0.1 + 0.2, "b": None, "c": "x,y"}]
    assert cli("sql", query, "--format", "csv").out == 'a,a:1,b,c\n1,0.30000000000000004,,"x,y"\n'
    assert cli("sql", query).out.split()[-3:] == ["1", "0.30000000000000004", "x,y"]
    assert "members (view): run_id, cluster" in cli("sql", "--schema").out
    [row] = db.sql("SELECT angsep(359, 10, 2, -5) AS apart")
    assert row["apart"] == pytest.approx(sky(359, 10).separation(sky(2, -5)).deg)


def test_the_database_is_named_by_flag_then_by_environment(cli, db, monkeypatch):
    monkeypatch.setenv("ASTROKM_DB", "env.db")
    cli("ingest", "field.csv", "--name", "by_env")
    assert cli("catalogs", "--json").json[0]["name"] == "by_env"
    assert cli("catalogs", "--json", "--db", "astrokm.db").json[0]["name"] == "field"


def test_the_demo_finds_its_five_clumps_and_repeats_nothing(cli):
    assert "Recommended: k=5" in cli("demo").out
    assert Path("astrokm-demo.png").read_bytes().startswith(b"\x89PNG")
    again = cli("demo", "--json").json
    assert [(again[job]["id"], again[job]["k"]) for job in ("run", "groups")] == [(1, 5), (2, 5)]
    assert sql("SELECT (SELECT count(*) FROM runs), (SELECT count(*) FROM scans)") == [(2, 1)]
    assert cli("rerun").out == "identical\n"
