"""A query that meets a time limit runs as a job, which is deleted however it ends."""

import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.services import transport
from tests.service.asking import ask_gaia, ask_simbad, ask_tap
from tests.service.tap_database import random_sky, random_stars
from tests.service.tap_server import FAULTS, SILENCES, TIME_LIMITS
from tests.service.votables import table_document

OBJECTS, STARS = random_sky(5), random_stars(5)
every_source = pytest.mark.parametrize("ask", [ask_simbad, ask_gaia, ask_tap])


@pytest.fixture
def slow(serve):
    """A server that answers only in jobs."""
    server = serve(OBJECTS, stars=STARS)
    server.fail("error-408")
    return server


def assert_whole_and_tidy(catalog, server):
    assert sorted(catalog.ra_deg) == sorted(row["ra"] for row in OBJECTS)
    assert len(server.queries) == len(set(server.queries))
    assert server.jobs and not server.jobs_left
    assert any("as a job" in remark for remark in catalog.remarks)


@every_source
@pytest.mark.parametrize("fault", TIME_LIMITS)
def test_a_query_that_meets_a_time_limit_arrives_whole_as_a_job(serve, ask, fault):
    server = serve(OBJECTS, stars=STARS)
    server.fail(fault)
    assert_whole_and_tidy(ask(server.url), server)
    assert [job["QUERY"] for job in server.jobs] == server.queries


@pytest.mark.parametrize("fault", SILENCES)
def test_so_does_one_that_meets_silence(serve, monkeypatch, fault):
    monkeypatch.setenv("ASTROKM_TIMEOUT", "0.7")
    server = serve(OBJECTS)
    server.fail(fault, when="oid")
    assert_whole_and_tidy(ask_simbad(server.url), server)


def test_so_does_one_that_fails_after_a_long_wait(serve, monkeypatch):
    monkeypatch.setattr(transport, "LATE_S", 0)
    server = serve(OBJECTS)
    server.fail("dropped")
    assert_whole_and_tidy(ask_tap(server.url), server)


def test_after_one_slow_page_the_rest_go_straight_to_jobs(slow, caplog):
    slow.row_limit, steps = 2, []
    assert_whole_and_tidy(ask_gaia(slow.url, progress=lambda *step: steps.append(step)), slow)
    assert (len(slow.queries), len(slow.jobs)) == (2, 4)
    assert steps == [*[(0, None)] * 2, *[(0, 5)] * 2, *[(2, 5)] * 2, *[(4, 5)] * 2, (5, 5)]
    assert not any(r["method"] == "GET" and r["path"].endswith("async") for r in slow.requests)
    assert not caplog.records


@pytest.mark.parametrize("phase", ["COMPLETED", "ERROR"])
def test_a_slow_count_on_simbad_is_a_job_before_a_mirror_is_tried(serve, set_mirrors, phase):
    first, other = serve(OBJECTS), serve(OBJECTS)
    first.fail("html-504", when="COUNT")
    first.job_phases = [phase]
    set_mirrors(first.url, other.url, other.url)
    catalog = ask_simbad(None)
    assert (len(catalog), len(first.jobs), first.jobs_left) == (5, 1, set())
    assert catalog.origin["server"] == (first if phase == "COMPLETED" else other).url


@pytest.mark.parametrize(
    ("phase", "words"),
    [
        ("ERROR", "ended the job as ERROR: Out of disk space"),
        ("ABORTED", "ended the job as ABORTED: it gave no reason"),
        ("QUEUED", "left the job QUEUED past the limit"),
    ],
)
def test_a_job_that_fails_stores_nothing_and_is_deleted(cli, slow, monkeypatch, phase, words):
    monkeypatch.setattr(limits, "MAX_JOB_S", 0.1)
    slow.job_phases = [phase]
    arguments = ["--source", "gaia", "--region", "0 0", "--radius", 5, "--server", slow.url]
    said = cli("ingest", *arguments, ok=False).err
    assert f"The service is busy. Asked for a job instead, it {words}" in said
    assert slow.deleted == [0]
    assert not Path("astrokm.db").exists()


@pytest.mark.parametrize("step", ["create", "run", "look", "result", "delete"])
@pytest.mark.parametrize("fault", ["html-503", "dropped"])
def test_a_passing_fault_at_any_step_loses_nothing(slow, step, fault):
    slow.fail(fault, times=2, step=step)
    assert_whole_and_tidy(ask_tap(slow.url), slow)


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        *((step, fault) for step in ("create", "run", "look") for fault in ("html-404", "hang")),
        *(("result", fault) for fault in (*FAULTS, *TIME_LIMITS)),
    ],
)
def test_a_lasting_fault_at_any_step_leaves_no_job(slow, monkeypatch, step, fault):
    monkeypatch.setenv("ASTROKM_TIMEOUT", "0.5" if fault == "hang" else "90")
    slow.fail(fault, step=step)
    with pytest.raises(AstrokmError, match=r"Asked for a job instead.*\nNothing was stored"):
        ask_tap(slow.url)
    assert not slow.jobs_left


def test_a_job_that_cannot_be_deleted_costs_no_result(slow):
    slow.fail("html-403", step="delete")
    assert len(ask_tap(slow.url)) == 5


@pytest.mark.parametrize("flagged", [True, False])
def test_a_jobs_result_is_not_cut_short_either(slow, flagged):
    slow.row_limit, slow.flag_overflow = 3, flagged
    with pytest.raises(AstrokmError, match="cut its reply short at 3 rows"):
        ask_tap(slow.url)


def test_a_job_on_a_service_that_has_moved(serve, slow):
    old = serve()
    old.moved = 301, slow.url
    assert_whole_and_tidy(ask_gaia(old.url), slow)


def test_a_result_on_another_host_gets_no_password(serve, slow):
    storage = serve()
    storage.result = table_document([("ra", "double"), ("dec", "double")], [(50, 5)])
    slow.results_url = f"{storage.url}/result"
    assert len(ask_tap(slow.url.replace("//", "//me:s3cret@"), "SELECT TOP 1 * FROM basic")) == 1
    assert all("Authorization" in request["headers"] for request in slow.requests)
    assert [request["headers"]["Authorization"] for request in storage.requests] == [None]


@every_source
def test_an_interruption_in_python_deletes_the_job(slow, ask):
    def interrupt(done, total):
        if slow.jobs:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ask(slow.url, progress=interrupt)
    assert slow.deleted == [0]


def test_an_interruption_while_the_job_is_being_made(slow):
    next_fault = slow.next_fault

    def interrupt_and_dawdle(query, step):
        if step == "create":
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            time.sleep(0.2)
        return next_fault(query, step)

    slow.next_fault = interrupt_and_dawdle
    with pytest.raises(KeyboardInterrupt):
        ask_tap(slow.url)
    assert slow.deleted == [0]


@pytest.mark.parametrize("step", ["look", pytest.param("result", marks=pytest.mark.slow)])
def test_ctrl_c_deletes_the_job_and_stores_nothing(slow, tmp_path, step):
    slow.fail("hang", step=step)
    arguments = ["--source", "gaia", "--region", "0 0", "--radius", "5", "--server", slow.url]
    command = [Path(sys.executable).with_name("astrokm"), "ingest", *arguments]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        awaited = {"look": "/0", "result": "/result"}[step]
        while process.poll() is None and not any(
            r["path"].endswith(awaited) for r in slow.requests
        ):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=60)[1]
    assert (process.returncode, slow.deleted) == (130, [0])
    assert "Traceback" not in said
    assert not list(tmp_path.iterdir())
