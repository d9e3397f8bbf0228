"""Timing, memory and tables."""

import multiprocessing
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

ASTROKM = str(Path(sys.executable).with_name("astrokm"))
PUBLIC_DATA = Path(os.environ.get("ASTROKM_PUBLIC_DATA") or "public-data")
_MB_PER_RSS = 1e-6 if sys.platform == "darwin" else 1024e-6
_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["benchmarks.sky", "astrokm.api.kmeans"])


class Measured(NamedTuple):
    seconds: float
    peak_mb: float
    value: Any = None


def _peak_mb():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _MB_PER_RSS


def timed(work):
    """The time of a call, and how far it raises this process's peak memory."""
    before_mb, began = _peak_mb(), time.perf_counter()
    value = work()
    return Measured(time.perf_counter() - began, _peak_mb() - before_mb, value)


def in_fresh_process(function, *arguments, limit=None):
    """So that no contender inherits another's memory or busy threads. `limit` is in seconds."""
    with _context.Pool(1) as pool:
        return pool.apply_async(function, arguments).get(limit)


def process(words, folder):
    """The time and peak memory of a whole process."""
    # A child starts with its parent's peak, so a small process starts it.
    script = "import resource,subprocess,sys,time;t=time.perf_counter();" + (
        "subprocess.run(sys.argv[1:],check=True,stdout=subprocess.DEVNULL);"
        "print(time.perf_counter()-t,resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-S", "-c", script, *map(str, words)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{words} failed: {done.stderr}")
    seconds, peak = map(float, done.stdout.split())
    return Measured(seconds, peak * _MB_PER_RSS)


def alternating(contenders, rounds):
    """Call each contender with the round's number, in turn. Returns each one's results."""
    results = [{name: call(turn) for name, call in contenders.items()} for turn in range(rounds)]
    return {name: [result[name] for result in results] for name in contenders}


def medians(results):
    """The median of each part of some measurements."""
    return Measured(
        *(None if None in part else median(part) for part in zip(*results, strict=True))
    )


def heading(*names):
    print(f"| {' | '.join(names)} |\n|{'---|' * len(names)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
