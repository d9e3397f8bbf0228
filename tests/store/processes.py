"""The command as a real process, and ways to look at what it leaves behind."""

import csv
import hashlib
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

PATIENCE_S = 120  # for a process that should end in a moment, on a machine that may be very busy
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_LAUNCH = """
import resource, signal
{prelude}
from astrokm.cli.main import main
main()
"""


@contextmanager
def started(db, *arguments, prelude="", wrapper=()):
    """The command, running in the database's folder after the Python code `prelude`."""
    command = [*wrapper, sys.executable, "-c", _LAUNCH.format(prelude=prelude)]
    with subprocess.Popen(
        [*command, *map(str, arguments), "--db", db],
        cwd=db.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def ended(process):
    out, err = process.communicate(timeout=PATIENCE_S)
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def finished(db, *arguments, **options):
    with started(db, *arguments, **options) as process:
        return ended(process)


def capped(resource, value):
    """A prelude that sets a resource limit."""
    return f"resource.setrlimit(resource.RLIMIT_{resource}, ({value}, {value}))\n"


def dying_past(n_bytes):
    """A prelude for a process that is killed outright as it writes past this point of a file."""
    fatal = "signal.signal(signal.SIGXFSZ, signal.SIG_DFL)\n"
    return fatal + capped("CORE", 0) + capped("FSIZE", n_bytes)


def wait_for(condition, process):
    """Whether the condition came true before the process ended."""
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if process.poll() is not None:
            return False
        assert time.monotonic() < deadline
        time.sleep(0.0002)
    return True


def journal(db):
    return Path(f"{db}-journal")


def is_hot(db):
    """SQLite writes the journal's magic number just before it starts to change the database."""
    try:
        with journal(db).open("rb") as file:
            return file.read(8) == _JOURNAL_MAGIC
    except FileNotFoundError:
        return False


def copied(db, folder):
    """A copy in a new folder, with any journal."""
    folder.mkdir()
    for path in filter(Path.exists, (db, journal(db))):
        shutil.copy(path, folder)
    return folder / db.name


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def ask(db, statement):
    """Rows, from SQLite alone."""
    with closing(sqlite3.connect(db)) as connection, connection:
        return connection.execute(statement).fetchall()


def contents(db):
    """A digest of each table and view of a sound database, but for clocks and where it lies."""
    assert ask(db, "PRAGMA integrity_check") == [("ok",)]
    assert ask(db, "PRAGMA foreign_key_check") == []
    digests = {}
    for (table,) in ask(db, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"):
        columns = [name for (name,) in ask(db, f"SELECT name FROM pragma_table_info('{table}')")]
        listed = ", ".join(n for n in columns if n not in ("created_at", "seconds", "path"))
        rows = ask(db, f"SELECT {listed} FROM {table} ORDER BY 1")
        digests[table] = hashlib.sha256(repr(rows).encode()).hexdigest()
    return digests


def write_field(path, n, seed=0):
    """A CSV file of three clumps."""
    rng = np.random.default_rng(seed)
    ra, dec = rng.normal(0, 0.2, (2, n)) + np.array([[40, 44, 48], [0, 4, 0]])[:, np.arange(n) % 3]
    with path.open("w", newline="") as file:
        rows = zip(map("S{}".format, range(n)), ra, dec, rng.uniform(10, 20, n), strict=True)
        csv.writer(file).writerows([("name", "ra_deg", "dec_deg", "mag"), *rows])
    return path
