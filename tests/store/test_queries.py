"""`sql` and `--where` read anything, and do nothing else."""

import math
import pickle
import signal
from subprocess import TimeoutExpired

import numpy as np
import pytest
from astropy.coordinates import SkyCoord

import astrokm
from astrokm.store import expressions, queries
from astrokm.store.catalogs import find_catalog
from astrokm.store.connection import Store
from astrokm.store.objects import read_columns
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
        ('name = "S1"', "no such column: S1. Text goes in single quotes"),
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
    assert (outcome.returncode, outcome.stderr.strip()) == (130, "Interrupted.")


@pytest.fixture(scope="module")
def cuts(tmp_path_factory):
    """A connection to five objects, and their catalogue."""
    folder = tmp_path_factory.mktemp("cuts")
    (folder / "cuts.csv").write_text(
        "name,ra,dec,mag,cz,bits,morph,flags,gaia,obs_id\n"
        f"a,1,1,9.5,3000,0,E,0,{1181 * 2**49 - 1},665178391340402810\n"
        f"b,2,1,10.5,4500,1,S,1,{1182 * 2**49 - 1},665178391340402819\n"
        f"c,3,1,11.5,,4,E,4,{1182 * 2**49},665178391340402820\n"
        "d,4,1,12.5,9000,5,,5,,\ne,5,1,,12000,0,I,0,,\n"
    )
    astrokm.open(folder / "cuts.db").ingest(folder / "cuts.csv")
    with Store(folder / "cuts.db").reading() as connection:
        yield connection, find_catalog(connection, "cuts")


def by_where(cuts, condition):
    return expressions.select_ids(*cuts, None, condition).tolist()


def by_sql(cuts, condition):
    joined = "objects o JOIN attributes_1 a ON a.object_id = o.id"
    return [i for (i,) in queries.query(cuts[0], f"SELECT id FROM {joined} WHERE {condition}")[1]]


def by_batch(cuts, condition):
    if "SELECT" in condition:
        pytest.skip("a batch of rows has no other tables beside it")
    check = pickle.loads(pickle.dumps(expressions.Condition.of(cuts[1], condition)))
    names, ids = [column.name for column in check.columns], np.arange(1, 6)
    batch = dict(zip(names, read_columns(*cuts, names, ids), strict=True))
    return ids[check.mask(batch)].tolist()


@pytest.mark.parametrize("select", [by_where, by_sql, by_batch])
@pytest.mark.parametrize(
    ("condition", "way_out"),
    [
        ("10 < mag < 12", "BETWEEN"),
        ("12 >= mag > 10 AND cz > 0", "BETWEEN"),
        ("bits == cz == 0", "BETWEEN"),
        ("mag > 10 & mag < 12", "AND or OR"),
        ("mag < 10 || mag > 12", "AND or OR"),
        ("(mag < 10) | (cz > 9000)", "Use AND, OR and NOT"),
        ("(mag < 10) || (cz > 9000)", "Use AND, OR and NOT"),
        ("~(mag < 10)", "NOT"),
        ("~bits", "Use NOT"),
        ("mag > 1 && cz > 1", "with AND"),
        ("mag^2 > 100", "pow"),
        ("mag**2 > 100", "pow"),
        ("'mag' > 12", "no quotes"),
        ("'V mag' > 12", "no quotes"),
        ("'morph' != 'E'", "leave out the quotes"),
        ("'cz' IS NOT NULL", "leave out the quotes"),
        ("abs('mag') < cz", "no quotes"),
        ('"magg" > 12', "no such column: magg"),
        ("mag < 'bright'", "text with a number"),
        ("cz != ''", "IS NULL"),
        ("mag + 1 < '12'", "no quotes"),
        ("morph > 3", "CAST"),
        ("morph = TRUE", "single quotes"),
        ("morph IN ('E', 3)", "single quotes"),
        ("morph BETWEEN 1 AND 2", "CAST"),
        ("abs(morph - 7) < 9", "arithmetic on text"),
        ("not morph", "neither true nor false"),
        ("mag > 1 AND (morph)", "neither true nor false"),
        ("CASE WHEN morph THEN 1 END", "neither true nor false"),
        ("cz = NULL", "IS NULL"),
        ("cz NOT IN (3000, NULL)", "IS NULL"),
        ("morph = 'E' OR 'S'", "IN ("),
        ("bits = 0 OR 1", "IN ("),
        ("mag > 10 AND 12", "a value where a condition belongs"),
        ("ra_deg NOT BETWEEN 350 AND 2", "lower end first"),
        ("mag BETWEEN -1 AND -5", "lower end first"),
        ("(ra_deg + 180) % 360 < 183", "has `(ra_deg + 180) % 360`, which drops the fractions"),
        ("cz % 0.5 = 0", "mod(a, b)"),
        ("cz/1000 % 2", "mod(a, b)"),
        ("cz / 1000 = 4", "floor(a / b)"),
        ("mod(cz, 7) != NULL", "mod(cz, 7) != NULL`"),
        ("id IN (SELECT id FROM objects WHERE 1 < ra_deg < 3)", "BETWEEN"),
    ],
)
def test_what_cannot_mean_what_was_typed_is_refused(select, condition, way_out, cuts):
    with pytest.raises(astrokm.AstrokmError) as refusal:
        select(cuts, condition)
    assert way_out in str(refusal.value)


@pytest.mark.parametrize("select", [by_where, by_sql, by_batch])
@pytest.mark.parametrize(
    ("condition", "ids"),
    [
        ("mag BETWEEN 10 AND 12", [2, 3]),
        ("morph == 'E' AND NOT bits", [1]),
        ("\"mag\" > '12' OR [cz] IS NULL", [3, 4]),
        ("bits & 4 AND bits & ~4 = 0", [3]),
        ("(mag > 10) = (cz > 4000)", [1, 2, 4]),
        ("(mag > 10) + (cz > 4000) >= 2", [2, 4]),
        ("1 AND 1 = 1 AND floor(cz / 1000) = 4", [2]),
        ("angsep(ra_deg, dec_deg, 1, 1) < 90/60", [1, 2]),
        ("round(cz/299792, 3) BETWEEN 0.01 AND 0.02 /* a/b */ AND name != 'a/b'", [1, 2]),
        ("coalesce(-cz / 2000 / 2, 0) < -1", [2, 4, 5]),
        ("mod(bits, 3)/2 > 0.2 AND mod(ra_deg + 0.5, 2) > 1", [3]),
        ("cz % 2000 = 500 OR CAST(mag AS INTEGER) % 4 = 0 OR floor(mag) % 9 = 0", [1, 2, 4]),
        ("flags / 4 % 2 = 1 AND (flags + 1) / 2 / 2 = 1", [3, 4]),
        ("morph REGEXP '[ES]'", [1, 2, 3]),
        ("gaia/562949953421312 = 1181", [2]),
        ("obs_id / 10 = 66517839134040281", [1, 2]),
        ("cz / 299792.458 < 0.02 AND mag < 20 / 2", [1]),
        ("'E' = morph AND name != 'mag'", [1, 3]),
        ("CASE morph WHEN 'S' THEN 1 ELSE 0 END", [2]),
        ("name || morph LIKE '_I' AND length(name) < 2", [5]),
        ("CAST(morph AS REAL) = 0 AND coalesce(cz, 'none') = 'none'", [3]),
        ("mag > (SELECT avg(mag) FROM attributes_1)", [3, 4]),
        ("(bits, morph) IN (VALUES (4, 'E'))", [3]),
        ("bits IS TRUE AND morph NOTNULL", [2, 3]),
        (" OR ".join(f"cz = {n}" for n in range(2500, 3400)), [1]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_sound_conditions_select(select, condition, ids, cuts):
    assert select(cuts, condition) == ids


def test_an_alias_may_hide_a_column_of_another_type(cuts):
    counted = "SELECT count(*) AS name FROM objects"
    assert queries.query(cuts[0], f"SELECT name + 1 FROM ({counted}) WHERE name > 2")[1] == [(6,)]


def test_sql_keeps_fractions_under_the_headings_that_were_typed(cuts):
    asked = "avg(cz/2000)", "count(cz) / count(*)", "sum(flags > 0)/5", "max(object_id)/2"
    found = queries.query(cuts[0], f"SELECT {', '.join(asked)} FROM attributes_1")
    assert found == (list(asked), [(3.5625, 0.8, 0.6, 2)])
    median = "SELECT id FROM objects ORDER BY 1 LIMIT 1 OFFSET (SELECT count(*)/2 FROM objects)"
    assert queries.query(cuts[0], median)[1] == [(3,)]
    with pytest.raises(astrokm.AstrokmError, match="mod"):
        queries.query(cuts[0], "SELECT r % 360 FROM (SELECT ra_deg + 180 AS r FROM objects)")
    assert expressions.evaluate(*cuts, "cz/2000", np.array([1, 2])).tolist() == [1.5, 2.25]


def test_a_batch_cannot_ask_for_what_only_the_database_has(cuts):
    for condition in ("id < 3", "mag > (SELECT avg(mag) FROM attributes_1)"):
        with pytest.raises(astrokm.AstrokmError, match="no such"):
            expressions.Condition.of(cuts[1], condition)


@pytest.mark.parametrize(
    ("header", "first", "name", "theirs"),
    [
        ("id", "70", "id", "id_src"),
        ("ID", "007", "id", "name"),
        ("object_id", "70", "object_id", "object_id_src"),
        ("main_id,Name", "M 1,Crab", "name", "Name_src"),
    ],
)
def test_a_name_that_the_file_has_too_is_refused(header, first, name, theirs, cli, tmp_path):
    second = first.replace("7", "8").replace("1", "2")
    (tmp_path / "own.csv").write_text(f"{header},ra,dec\n{first},50,1\n{second},51,2\n")
    cli("ingest", "own.csv")
    message = cli("run", "--k", 1, "--where", f"{name} NOTNULL", ok=False).err
    assert f"Write {theirs} for" in message
    cli("run", "--k", 1, "--where", f"{theirs} NOTNULL AND objects.{name} NOTNULL")


def test_columns_in_a_condition():
    assert expressions.columns_in("\"RA_deg\" > abs(b) AND name = 'dec' -- x") == {
        "ra_deg",
        "b",
        "name",
    }


def test_an_expression_is_evaluated_for_the_objects_asked_for(cuts):
    found = expressions.evaluate(*cuts, "mag - ra_deg -- a colour", np.array([2, 4, 5]))
    np.testing.assert_array_equal(found, [8.5, 8.5, np.nan])


@pytest.mark.parametrize("expression", ["morph", "avg(mag)", '"magg"', "'mag' - 1", "1), (2", ""])
def test_an_expression_must_give_each_object_a_number(expression, cuts):
    with pytest.raises(astrokm.AstrokmError, match="--x"):
        expressions.evaluate(*cuts, expression, np.array([1, 2]))


def test_an_endless_result_streams(cuts):
    with queries.stream(cuts[0], ENDLESS.replace("max({})", "i")) as (names, batches):
        first, second = next(batches), next(batches)
    assert (names, first[0], second[0]) == (["i"], (1,), (len(first) + 1,))


def test_a_bare_x_is_refused_where_the_catalogue_has_its_own(cli, tmp_path):
    (tmp_path / "chip.csv").write_text("ra,dec,X\n1,0,900\n2,0,800\n3,0,-5\n9,0,700\n")
    cli("ingest", "chip.csv")
    message = cli("run", "--k", 1, "--where", "x > 0", ok=False).err
    assert "X_src" in message and "objects.x" in message
    for where, n in (("x_src > 0", 3), ("objects.x > 0 AND y < 1", 1)):
        assert cli("run", "--k", 1, "--where", where, "--json").json["n_objects"] == n
