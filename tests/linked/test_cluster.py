"""A real scheduler and two worker processes, on loopback."""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client
from numpy.testing import assert_array_equal

import astrokm
from tests.tiles.skies import shrink_tiles, strip_table, write_files


def dask(*arguments):
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def wait_for(find):
    deadline = time.monotonic() + 90
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return found


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, a client of our own, and the workers by name."""
    info = tmp_path / "scheduler.json"
    processes = {"scheduler": dask("scheduler", "--port", "0", "--scheduler-file", str(info))}
    for name in ("one", "two"):
        options = ["--scheduler-file", str(info), "--nthreads", "1", "--no-nanny", "--name", name]
        processes[name] = dask("worker", *options)
    try:
        wait_for(lambda: info.exists() and info.read_text().rstrip().endswith("}"))
        address = json.loads(info.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=90)
            yield address, client, processes
    finally:
        for process in processes.values():
            process.kill()
            process.wait()


@pytest.mark.slow
def test_a_cluster_gives_the_local_centres_even_if_a_worker_dies(db, cluster, tmp_path):
    address, client, processes = cluster
    local = db.run(k=8)
    with ThreadPoolExecutor(1) as pool:
        whole = db.run(k=8, scheduler=address)
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
        names = client.run(lambda dask_worker: dask_worker.name)
        running = pool.submit(db.run, k=8, scheduler=address)
        busy = wait_for(lambda: [worker for worker, tasks in client.processing().items() if tasks])
        processes[names[busy[0]]].kill()
        assert not running.done()
        survived = running.result(timeout=120)
    for run in (whole, survived):
        assert_array_equal(run.record.model.centers, local.record.model.centers)
        assert run.inertia == local.inertia
    assert db.export(local, tmp_path / "labels", scheduler=address).n_objects == 120_000


@pytest.mark.slow
def test_a_search_on_a_cluster_outlives_a_worker(cluster, tmp_path, monkeypatch):
    address, client, processes = cluster
    shrink_tiles(monkeypatch)
    write_files(strip_table(), tmp_path / "stars")
    db = astrokm.open(tmp_path / "stars.db")
    db.ingest(tmp_path / "stars", link=True)
    local, names = db.find(), client.run(lambda dask_worker: dask_worker.name)

    def searching():
        # The tiles are handed out once the three files have been sorted.
        is_sorted = len(list(tmp_path.glob("*-search-*/part-*.npz"))) == 3
        return is_sorted and [worker for worker, tasks in client.processing().items() if tasks]

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(db.find, scheduler=address)
        processes[names[wait_for(searching)[0]]].kill()
        assert not running.done()
        survived = running.result(timeout=120)
    assert survived.k == 4
    for name in ("source_id", "cluster", "probability"):
        assert_array_equal(survived.members[name], local.members[name])


def test_an_absent_scheduler_is_a_clear_error(db, monkeypatch):
    monkeypatch.setattr("astrokm.catalogs.dask_tasks._CONNECT_S", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(astrokm.AstrokmError, match="Cannot reach"):
            db.run(k=2, scheduler=f"tcp://127.0.0.1:{unused.getsockname()[1]}")
    assert not db.runs()
