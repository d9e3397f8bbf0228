"""Several programs at once."""

import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from subprocess import TimeoutExpired

import pytest

import astrokm
from astrokm.store.connection import Store
from astrokm.store.driver import driver
from tests.store.processes import (
    ask,
    contents,
    ended,
    files_in,
    finished,
    journal,
    started,
    wait_for,
    write_field,
)

# In any one view of the database, each catalogue and run is there whole.
MISSING_ROWS = """
    SELECT (SELECT total(n_objects) FROM catalogs) - (SELECT count(*) FROM objects),
           (SELECT total(n_objects) FROM runs) - (SELECT count(*) FROM assignments)"""
# Each writer loads its code, says so, and waits for the others.
TOGETHER = """
import os, pathlib, time, astrokm.api.database
pathlib.Path(f"{os.getpid()}.ready").touch()
while len(list(pathlib.Path().glob("*.ready"))) < 6:
    time.sleep(0.005)
"""


def write_together(db, commands):
    """Run six commands at once, and read all the while."""
    with ExitStack() as stack:
        writers = [stack.enter_context(started(db, *c, prelude=TOGETHER)) for c in commands]
        wait_for(lambda: len(list(db.parent.glob("*.ready"))) == 6, writers[0])
        while any(writer.poll() is None for writer in writers):
            if Store(db).check():
                assert astrokm.open(db).sql(MISSING_ROWS).values == [(0, 0)]
            time.sleep(0.02)
        for outcome in map(ended, writers):
            assert outcome.returncode == 0, outcome.stderr
    assert contents(db)
    assert ask(db, MISSING_ROWS) == [(0, 0)]


@pytest.mark.slow
def test_six_writers_create_one_database(tmp_path):
    files = [write_field(tmp_path / f"f{i}.csv", 2_000 + i, seed=i) for i in range(6)]
    write_together(db := tmp_path / "new.db", [("ingest", file) for file in files])
    found = ask(db, "SELECT name, n_objects FROM catalogs ORDER BY name")
    assert found == [(f"f{i}", 2_000 + i) for i in range(6)]


@pytest.mark.slow
def test_six_writers_share_a_database(db, other_csv):
    runs = [("run", "--k", k, "--catalog", "field") for k in (2, 4, 5)]
    write_together(db, [*runs, ("ingest", other_csv), ("ingest", other_csv), ("note", 1, "kept")])
    found = ask(db, "SELECT k, note FROM runs ORDER BY k")
    assert found == [(2, None), (3, "kept"), (4, None), (5, None)]
    assert ask(db, "SELECT catalog_id FROM ingests ORDER BY id") == [(1,), (2,), (2,)]


def test_threads_create_databases_at_once(tmp_path, other_csv):
    paths = [tmp_path / f"{i % 3}.db" for i in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda path: astrokm.open(path).ingest(other_csv), paths))
    assert [ask(path, "SELECT count(*) FROM ingests") for path in paths] == [[(2,)]] * 6


@contextmanager
def locked(db, kind):
    with closing(sqlite3.connect(db, isolation_level=None)) as other:
        other.execute(f"BEGIN {kind}")
        other.execute("SELECT * FROM runs").fetchall()
        yield


@pytest.mark.parametrize(
    ("kind", "command"),
    [("EXCLUSIVE", ["runs"]), ("IMMEDIATE", ["note", 1, "new"]), ("DEFERRED", ["note", 1, "new"])],
)
def test_a_lock_held_too_long(kind, command, db, monkeypatch):
    monkeypatch.setenv("ASTROKM_LOCK_TIMEOUT", "0.3")
    before = files_in(db.parent)
    with locked(db, kind), started(db, *command) as process:
        outcome = ended(process)
    assert outcome.returncode == 1
    assert "locked by another program, and stayed so for 0.3 s" in outcome.stderr
    assert "ASTROKM_LOCK_TIMEOUT" in outcome.stderr
    assert files_in(db.parent) == before


def test_a_writer_waits_for_a_reader(db):
    with ExitStack() as reader:
        reader.enter_context(locked(db, "DEFERRED"))
        with started(db, "note", 1, "late") as process:
            assert wait_for(journal(db).exists, process)
            with pytest.raises(TimeoutExpired):
                process.wait(0.5)
            reader.close()
            assert ended(process).returncode == 0
    assert ask(db, "SELECT note FROM runs") == [("late",)]


def test_ctrl_c_ends_the_wait_to_commit(db, monkeypatch):
    monkeypatch.setenv("ASTROKM_LOCK_TIMEOUT", "inf")
    before = files_in(db.parent)
    with locked(db, "DEFERRED"), started(db, "note", 1, "never") as process:
        assert wait_for(journal(db).exists, process)
        with pytest.raises(TimeoutExpired):
            process.wait(0.3)
        process.send_signal(signal.SIGINT)
        assert ended(process).returncode == 130
    assert files_in(db.parent) == before


def test_reading_goes_on_during_a_write_larger_than_the_cache(db, cli, monkeypatch):
    monkeypatch.setenv("ASTROKM_LOCK_TIMEOUT", "0")
    with Store(db).writing() as connection:
        driver(connection).execute("PRAGMA cache_size = 10")
        driver(connection).execute("UPDATE objects SET name = hex(zeroblob(5000))")
        assert "S0" in cli("sql", "SELECT name FROM objects LIMIT 1").out
        # Closing a file drops all of a process's locks on it, unless SQLite does the closing.
        assert "is locked" in finished(db, "note", 1, "too soon").stderr
        assert journal(db).exists()


def test_a_refused_query_keeps_no_lock(db, monkeypatch):
    monkeypatch.setenv("ASTROKM_LOCK_TIMEOUT", "0")
    monkeypatch.setattr("astrokm.store.queries.MAX_SQL_VALUES", 10)
    with pytest.raises(astrokm.AstrokmError, match="over 10 values") as kept:
        astrokm.open(db).sql("SELECT id FROM objects")
    astrokm.open(db).note(1, str(kept.value))


@pytest.mark.parametrize("text", ["soon", "-1", "nan"])
def test_a_bad_timeout_is_named(text, db, cli, monkeypatch):
    monkeypatch.setenv("ASTROKM_LOCK_TIMEOUT", text)
    assert f"ASTROKM_LOCK_TIMEOUT is {text!r}" in cli("runs", ok=False).err
