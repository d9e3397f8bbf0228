"""`sql` and `--where` read anything, and do nothing else."""

import math
import signal
from subprocess import TimeoutExpired

import numpy as np
import pytest
from astropy.coordinates import SkyCoord

import astrokm
from tests.store.processes import ended, files_in, started, wait_for

ENDLESS = "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c) SELECT max({}) FROM c"
# Leaves a file at the moment that the user's SQL is about to run.
ANNOUNCING = """
import pathlib, astrokm.store.queries as queries
authorize = queries._authorize
queries._authorize = lambda *asked: pathlib.Path("running").touch() or authorize(*asked)
"""


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM runs",
        "UPDATE runs SET k = 9 RETURNING k",
        "WITH one AS (SELECT 1) REPLACE INTO alembic_version SELECT * FROM one",
        "DROP VIEW members",
        "ALTER TABLE runs ADD COLUMN extra",
        "CREATE TEMP TABLE t AS SELECT 1",
        "CREATE VIRTUAL TABLE temp.t USING json_each",
        "ATTACH 'made.db' AS made",
        "ATTACH 'file:astrokm.db?mode=rw' AS again",
        "VACUUM",
        "VACUUM INTO 'copy.db'",
        "ANALYZE",
        "COMMIT",
        "PRAGMA journal_mode = WAL",
        "PRAGMA writable_schema = ON",
        "SELECT * FROM pragma_optimize",
        "SELECT Load_Extension('./none')",
        "SELECT 1; DELETE FROM runs",
    ],
)
def test_sql_cannot_write_attach_or_load(statement, db, cli):
    before = files_in(db.parent)
    message = cli("sql", statement, ok=False).err
    assert any(cause in message for cause in ("only read", "one statement", "cannot VACUUM"))
    assert files_in(db.parent) == before


@pytest.mark.parametrize("command", ["run", "elbow"])
@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("load_extension('./none')", "can only read"),
        ("1; DELETE FROM runs", "syntax error"),
        ("1); ATTACH 'made.db' AS made; SELECT (1", "bracket"),
        ("1) LIMIT (0", "bracket"),
        ("id IN (DELETE FROM runs RETURNING id)", "syntax error"),
        ('name = "S1"', "single quotes: 'S1'"),
        ("magnitude < 3", "The columns are: name, ra_deg, dec_deg, x, y, mag"),
        ("angsep(name, 0, 0, 0) < 1", "angsep takes four numbers of degrees, not ('S0', 0, 0, 0)"),
    ],
)
def test_where_is_one_condition_that_reads(command, where, message, db, cli):
    before = files_in(db.parent)
    assert message in cli(command, "--k", 2, "--where", where, ok=False).err
    assert files_in(db.parent) == before


@pytest.mark.parametrize(
    ("where", "n"),
    [
        ("\"Name\" IN ('S1', 'S2', 'a \") b') -- 1) \"odd\", isn't it", 2),
        ("angsep(ra_deg, dec_deg, 44, 4) < 2", 100),
        ("id IN (SELECT object_id FROM members WHERE run_id = 1 AND cluster > 0)", 200),
        ("id IN (SELECT value FROM json_each('[1, 5, 9]'))", 3),
    ],
)
def test_where_selects(where, n, db, cli):
    assert cli("run", "--k", 1, "--where", where, "--json").json["n_objects"] == n


@pytest.mark.parametrize(
    ("statement", "rows"),
    [
        (ENDLESS.format("i").replace("FROM c)", "FROM c WHERE i < 7)"), [(7,)]),
        ("SELECT sum(size) OVER (ORDER BY cluster) FROM centroids", [(100,), (200,), (300,)]),
        ("SELECT value FROM runs, json_each(options) WHERE key = 'k'", [(3,)]),
        ("SELECT count(*) FROM json_tree('[[1]]')", [(3,)]),
        ("SELECT json_extract(options, '$.init') FROM runs;", [("search",)]),
        ("SELECT name FROM pragma_table_info('attributes_1')", [("object_id",), ("mag",)]),
        ("SELECT \"table\" FROM pragma_foreign_key_list('centroids')", [("runs",)]),
        ("PRAGMA table_info(alembic_version)", [(0, "version_num", "VARCHAR(32)", 1, None, 1)]),
        ("SELECT sqrt(9), pow(2, 3), cos(0), radians(180)", [(3, 8, 1, math.pi)]),
        ("SELECT angsep(1, NULL, 3, 4), angsep(10.1, 20.2, 10.1, 20.2)", [(None, 0)]),
    ],
)
def test_ordinary_sql_works(statement, rows, db):
    assert astrokm.open(db).sql(statement).values == rows


def test_angsep_agrees_with_astropy(db):
    pairs = np.random.default_rng(0).uniform([0, -90] * 2, [360, 90] * 2, (200, 4)).tolist()
    pairs += [[359.9, 0, 0.1, 0], [0, 90, 77, 90], [5, 5, 5, 5 + 1e-9], [0, 0, 180, 1e-7]]
    values = ", ".join(f"(angsep{tuple(pair)})" for pair in pairs)
    ra1, dec1, ra2, dec2 = np.transpose(pairs)
    expected = SkyCoord(ra1, dec1, unit="deg").separation(SkyCoord(ra2, dec2, unit="deg")).deg
    found = np.ravel(astrokm.open(db).sql(f"VALUES {values}").values)
    np.testing.assert_allclose(found, expected, rtol=0, atol=1e-12)


@pytest.mark.parametrize("statement", ["", "-- nothing", "SELEC 1", "SELECT ?", "SELECT '\0'"])
def test_bad_sql_is_our_own_error(statement, db):
    with pytest.raises(astrokm.AstrokmError, match=r"Give a query|The SQL failed"):
        astrokm.open(db).sql(statement)


@pytest.mark.parametrize("value", ["i", "angsep(i, 0, 0, 0)"])
@pytest.mark.parametrize("command", [["sql"], ["run", "--k", 2, "--where"]], ids=["sql", "where"])
def test_ctrl_c_stops_a_runaway_query(command, value, db):
    endless = f"SELECT ({ENDLESS.format(value)})"
    with started(db, *command, endless, prelude=ANNOUNCING) as process:
        assert wait_for((db.parent / "running").exists, process)
        with pytest.raises(TimeoutExpired):
            process.wait(0.2)
        process.send_signal(signal.SIGINT)
        outcome = ended(process)
    assert (outcome.returncode, outcome.stderr.strip()) == (130, "")
