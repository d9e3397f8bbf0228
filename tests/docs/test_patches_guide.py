"""The guide to survey patches works, on a real Dask cluster on loopback."""

import os
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest
from pyarrow import parquet

import astrokm
from tests.docs.pages import blocks

PAGE, PORT = "docs/guides/patches.md", "8786"


@pytest.fixture
def cluster_port(tmp_path):
    """Start the guide's scheduler and worker, on a port that is free."""
    with socket.create_server(("127.0.0.1", 0)) as held:
        port = str(held.getsockname()[1])
    (block,) = blocks(PAGE, "sh")
    quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
    with ExitStack() as stack:
        for words in map(shlex.split, block.code.replace(PORT, port).splitlines()):
            command = [sys.executable, "-m", *words, *quiet]
            process = stack.enter_context(subprocess.Popen(command, env=environment))
            stack.callback(process.terminate)
        wait_for_a_worker(port)
        yield port


def wait_for_a_worker(port):
    from distributed import Client

    with Client(f"tcp://127.0.0.1:{port}", timeout=120, set_as_default=False) as client:
        client.wait_for_workers(1, timeout=120)


@pytest.mark.slow
def test_patches(reader, cluster_port):
    reader.follow(PAGE, replacing=(PORT, cluster_port))
    db, names = astrokm.open(), reader.names
    sizes = np.bincount(parquet.read_table("random-patches")["cluster"].to_numpy())
    assert len(sizes) == 20
    assert np.abs(sizes / sizes.mean() - 1).max() <= 0.01
    galaxies = "galaxies/part0.parquet"
    assert names["galaxies"].patch.tolist() == db.predict(1, galaxies).table["cluster"].tolist()
    assert names["unbalanced"].patch.tolist() == db.predict(2, galaxies).table["cluster"].tolist()
    assert db.show(3).clusters["size"] == sizes.tolist()
