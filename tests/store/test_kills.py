"""A command that is killed, or runs out of disk, leaves the database as before or as after."""

import random
import shutil
import signal
import time
from collections import Counter
from dataclasses import dataclass
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path

import pytest

import astrokm
from tests.store import future
from tests.store.processes import (
    capped,
    contents,
    copied,
    dying_past,
    ended,
    files_in,
    finished,
    is_hot,
    journal,
    started,
    wait_for,
    write_field,
)

JOBS = ("first ingest", "ingest", "run", "delete", "migration")
SIGNALS = (signal.SIGKILL, signal.SIGINT)
MOMENTS = ("write", "commit", "any")
N_OBJECTS = 10_000


@dataclass
class Job:
    """A command, with what it does when left alone."""

    source: Path
    arguments: tuple
    migrations: Path | None = None

    def start(self, db, prelude=""):
        later = future.prelude(self.migrations) if self.migrations else ""
        return started(db, *self.arguments, prelude=later + prelude)

    def rehearse(self, folder):
        db = copied(self.source, folder)
        self.before, began = contents(db), time.monotonic()
        with self.start(db) as process:
            wait_for(journal(db).exists, process)
            writing = time.monotonic()
            wait_for(lambda: not journal(db).exists(), process)
            self.write_s = time.monotonic() - writing
            assert ended(process).returncode == 0
        self.whole_s, self.after = time.monotonic() - began, contents(db)
        self.n_bytes_after = db.stat().st_size
        assert self.after != self.before
        return self


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jobs")
    full, other = folder / "astrokm.db", write_field(folder / "other.csv", N_OBJECTS, seed=1)
    astrokm.open(full).ingest(write_field(folder / "field.csv", N_OBJECTS))
    astrokm.open(full).run(k=3)
    known = {
        "first ingest": Job(folder / "none" / "astrokm.db", ("ingest", other)),
        "ingest": Job(full, ("ingest", other)),
        "run": Job(full, ("run", "--k", 3, "--note", "again")),
        "delete": Job(full, ("delete", "--catalog", "field", "--with-runs", "--yes")),
        "migration": Job(full, ("runs",), future.write_migrations(folder / "migrations")),
    }
    return cache(lambda name: known[name].rehearse(folder / name))


def check_aftermath(job, db, cli):
    """Whether the command took effect. Reading comes first, so that it meets any journal."""
    found = contents(copied(db, db.parent / "as found"))
    assert found in (job.before, job.after)
    with pytest.MonkeyPatch.context() as patch:
        if job.migrations:
            future.switch_to(job.migrations, patch.setattr)
        listing = cli("catalogs", "--db", db, ok=bool(found))
        assert found or "no astrokm database" in listing.err
        assert contents(db) == (job.after if job.migrations else found)
        if found == job.before:
            cli(*job.arguments, "--db", db)
            assert contents(db) == job.after
    return found == job.after


def interrupt(job, db, number, moment, rng):
    """Signal the command, and say where in its work that fell."""
    with job.start(db) as process:
        if moment != "any":
            wait_for(partial(is_hot, db) if moment == "commit" else journal(db).exists, process)
        time.sleep(rng.uniform(0, {"any": job.whole_s, "write": job.write_s, "commit": 0}[moment]))
        where = "commit" if is_hot(db) else "write" if journal(db).exists() else "outside"
        process.send_signal(number)
        outcome = ended(process)
    assert where == "outside" or "Traceback" not in outcome.stderr, outcome.stderr
    return where


def try_kills(n, jobs, folder, cli, capsys):
    """The three lists have coprime lengths, so every 30 kills try each combination."""
    rng, tally = random.Random(0), Counter()
    for name, number, moment in islice(zip(*map(cycle, (JOBS, SIGNALS, MOMENTS)), strict=True), n):
        job = jobs(name)
        db = copied(job.source, folder / "trial")
        tally[interrupt(job, db, number, moment, rng)] += 1
        tally["hot"] += is_hot(db)
        tally["after"] += check_aftermath(job, db, cli)
        shutil.rmtree(db.parent)
    inside = tally["write"] + tally["commit"]
    with capsys.disabled():
        print(
            f"\nOf {n} kills, {inside} fell inside the write, {tally['commit']} of them "
            f"in its commit; {tally['hot']} left a hot journal; {tally['after']} commands took "
            "effect."
        )
    return inside, tally["hot"]


@pytest.mark.slow
def test_a_few_kills(jobs, tmp_path, cli, capsys):
    assert try_kills(6, jobs, tmp_path, cli, capsys)[0] > 0


@pytest.mark.exhaustive
def test_200_kills(jobs, tmp_path, cli, capsys):
    inside, hot = try_kills(200, jobs, tmp_path, cli, capsys)
    assert inside >= 50
    assert hot >= 5


def halfway_through_growth(job):
    return ((job.source.stat().st_size if job.source.exists() else 0) + job.n_bytes_after) // 2


@pytest.mark.parametrize("name", ["first ingest", "run", "migration"])
@pytest.mark.slow
def test_death_with_the_database_half_written(name, jobs, tmp_path, cli):
    job = jobs(name)
    db = copied(job.source, tmp_path / "trial")
    before = files_in(db.parent).get(db.name)
    with job.start(db, dying_past(halfway_through_growth(job))) as process:
        assert ended(process).returncode == -signal.SIGXFSZ
    assert is_hot(db)
    assert db.read_bytes() != before
    assert not check_aftermath(job, db, cli)


@pytest.mark.slow
@pytest.mark.parametrize("name", JOBS)
def test_a_full_disk(name, jobs, tmp_path, cli):
    job = jobs(name)
    db = copied(job.source, tmp_path / "trial")
    # A deletion grows nothing but its journal.
    room = 8192 if name == "delete" else halfway_through_growth(job)
    with job.start(db, capped("FSIZE", room)) as process:
        outcome = ended(process)
    assert outcome.returncode == 1
    assert "full. Nothing was changed" in outcome.stderr
    assert not check_aftermath(job, db, cli)


def test_a_full_disk_can_still_be_read(db):
    outcome = finished(db, "sql", "SELECT count(*) FROM members", prelude=capped("FSIZE", 0))
    assert outcome.stdout.split()[-1] == "300"
