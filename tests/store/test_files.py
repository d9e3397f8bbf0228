"""Files that astrokm must not change: other programs', newer ones, and read-only ones."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.store.processes import ask, copied, dying_past, files_in, finished, is_hot
from tests.store.test_archive import DUMPS, restore

TABLE = "CREATE TABLE runs (x); INSERT INTO runs VALUES (1);"
WAL = "PRAGMA journal_mode = WAL;"


@pytest.fixture
def refused(cli, other_csv):
    def check(path, message):
        before = files_in(path.parent)
        for command in (["ingest", other_csv], ["runs"], ["note", 1, "x"]):
            assert message in cli(*command, "--db", path, ok=False).err
        assert message in finished(path, "demo").stderr
        assert files_in(path.parent) == before

    return check


@pytest.mark.parametrize(
    "script",
    [
        TABLE,
        WAL + TABLE,
        TABLE + "CREATE TABLE alembic_version AS SELECT '1975ea83b712' AS version_num",
        TABLE + "CREATE TABLE alembic_version (version_num)",
        "PRAGMA user_version = 3",
    ],
    ids=["plain", "wal", "alembic", "empty alembic", "no tables yet"],
)
def test_another_programs_database(script, tmp_path, refused):
    with closing(sqlite3.connect(path := tmp_path / "theirs.db")) as theirs:
        theirs.executescript(script)
    refused(path, "another program's SQLite file")


@pytest.mark.parametrize(
    ("script", "side_file"),
    [
        (WAL + TABLE, "-wal"),
        (TABLE + "PRAGMA cache_size = 1; BEGIN; UPDATE runs SET x = zeroblob(1e6)", "-journal"),
    ],
    ids=["wal", "hot journal"],
)
def test_another_programs_database_after_its_crash(script, side_file, tmp_path, refused):
    (live := tmp_path / "live").mkdir()
    with closing(sqlite3.connect(live / "theirs.db", isolation_level=None)) as theirs:
        theirs.executescript(script)
        crashed = shutil.copytree(live, tmp_path / "crashed")
    assert (crashed / f"theirs.db{side_file}").stat().st_size
    refused(crashed / "theirs.db", "another program's SQLite file")


@pytest.mark.parametrize("content", [b"\n", b"ra,dec\n1,2\n", bytes(8192)], ids=len)
def test_a_file_that_is_no_database(content, tmp_path, refused):
    (path := tmp_path / "notes.db").write_bytes(content)
    refused(path, "is not a database")


def test_a_newer_database(db, refused):
    ask(db, "UPDATE alembic_version SET version_num = 'astrokm_9999'")
    refused(db, "written by a newer astrokm (schema astrokm_9999)")


def test_a_database_cut_short(db, refused):
    os.truncate(db, db.stat().st_size // 2)
    refused(db, "is damaged")


@pytest.mark.parametrize(
    ("name", "message"),
    [(".", "is a folder"), ("nowhere/a.db", "cannot be opened"), ("x" * 300, "cannot be opened")],
    ids=["folder", "no folder", "long name"],
)
def test_a_path_that_can_hold_no_database(name, message, cli, other_csv):
    assert message in cli("ingest", other_csv, "--db", name, ok=False).err


@pytest.mark.parametrize(
    "name", ["a b?mode=ro#%41.db", ":memory:", "file:x", "~nobody-at-all", "é"]
)
def test_any_name_is_just_a_file(name, cli, other_csv, tmp_path):
    cli("ingest", other_csv, "--db", name)
    assert ask(tmp_path / name, "SELECT count(*) FROM objects") == [(5_000,)]


def test_only_ingest_and_demo_create_a_database(cli, tmp_path):
    for command in (["runs"], ["run", "--k", 2], ["note", 1, "x"], ["sql", "SELECT 1"]):
        assert "There is no astrokm database" in cli(*command, ok=False).err
    assert files_in(tmp_path) == {}


def test_our_database_works_after_a_user_turns_on_wal(db, cli):
    ask(db, WAL)
    cli("run", "--k", 2)
    assert len(cli("runs", "--json").json) == 2


@contextmanager
def read_only(db):
    """A way to run commands that can write neither the database nor its folder."""
    # Root ignores permissions until it gives up its capabilities.
    wrapper = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] * (os.geteuid() == 0)
    if wrapper and not shutil.which("setpriv"):
        pytest.skip("root can write anything, and setpriv is not installed")
    before = files_in(db.parent)
    for path in db.parent.iterdir():
        path.chmod(0o444)
    db.parent.chmod(0o555)
    try:
        yield lambda *arguments: finished(db, *arguments, wrapper=wrapper)
    finally:
        db.parent.chmod(0o755)
    assert files_in(db.parent) == before


@pytest.mark.slow
def test_a_read_only_file_in_a_read_only_folder(db, tmp_path):
    with read_only(copied(db, tmp_path / "archive")) as command:
        assert "is read-only" in command("note", 1, "no").stderr
        assert command("sql", "SELECT count(*) FROM members").stdout.split()[-1] == "300"
        assert command("plot", 1, "-o", tmp_path / "sky.png").returncode == 0
        assert command("report", 1, "-o", tmp_path / "report.html").returncode == 0
    assert (tmp_path / "sky.png").read_bytes().startswith(b"\x89PNG")
    assert "field" in (tmp_path / "report.html").read_text()


def test_a_half_written_file_that_became_read_only(db, other_csv, tmp_path):
    db = copied(db, tmp_path / "archive")
    finished(db, "ingest", other_csv, prelude=dying_past(db.stat().st_size + 8192))
    assert is_hot(db)
    with read_only(db) as command:
        assert "together with its -journal file" in command("runs").stderr


def test_a_read_only_file_of_an_older_version_can_still_be_read(tmp_path):
    (tmp_path / "archive").mkdir()
    with read_only(restore(DUMPS[0], tmp_path / "archive" / "old.db")) as command:
        assert command("sql", "SELECT DISTINCT method FROM runs").stdout.split()[-1] == "kmeans"
        assert "Note: search" in command("show", 2).stdout
        assert "is read-only" in command("note", 1, "no").stderr
