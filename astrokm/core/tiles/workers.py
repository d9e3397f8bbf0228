"""Carrying out a search's jobs: on every core, and only those that are not yet finished."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from typing import Any, TypeAlias

from astrokm.core.blocks import single_threaded
from astrokm.core.method import Finished
from astrokm.errors import AstrokmError

FEWEST_FOR_PROCESSES = 100_000  # objects; fewer are searched before new processes could start

Arrays: TypeAlias = dict[str, Any]
Job: TypeAlias = Callable[[], Arrays]
# Takes jobs with their names, and gives each name and result as soon as the job ends.
Workers: TypeAlias = Callable[[Iterable[tuple[str, Job]]], Iterator[tuple[str, Arrays]]]


def resumed(
    names: Sequence[str],
    job: Callable[[int], Job],
    workers: Workers,
    finished: Finished | None,
    progress: Callable[[int, int], None],
) -> list[Arrays]:
    """The result of each named job, in order. `job` makes one, given its place, when it is due.

    Progress counts only the jobs that are still to do, so that it tells the time left.
    """
    results = {name: kept for name in names if finished and (kept := finished.load(name))}
    if left := {name: place for place, name in enumerate(names) if name not in results}:
        progress(0, len(left))
        ended = workers((name, job(place)) for name, place in left.items())
        for done, (name, arrays) in enumerate(ended, 1):
            results[name] = arrays
            if finished:
                finished.save(name, arrays)
            progress(done, len(left))
    return [results[name] for name in names]


def carried_out(name: str, job: Job) -> tuple[str, Arrays]:
    """A job's name and result. It gets one thread, as every core has a job."""
    with single_threaded():
        return name, job()


def in_processes(jobs: Iterable[tuple[str, Job]], n_objects: int) -> Iterator[tuple[str, Arrays]]:
    """This machine's `Workers`. They are processes, as the finders hold Python's lock."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    if n_objects < FEWEST_FOR_PROCESSES or asked == "1":
        yield from (carried_out(*each) for each in jobs)
        return
    # Unlike multiprocessing's, joblib's processes do not run the user's script again.
    from joblib import Parallel, delayed

    count = int(asked) if asked.isdecimal() and int(asked) else -1
    one_each = {"batch_size": 1, "inner_max_num_threads": 1, "max_nbytes": None}
    pool = Parallel(count, "loky", "generator_unordered", **one_each)
    try:
        yield from pool(delayed(carried_out)(*each) for each in jobs)
    except BrokenExecutor:
        raise AstrokmError(
            "A worker process was killed, perhaps for want of memory. The same command goes on "
            "from the finished tiles. To have fewer workers, set OMP_NUM_THREADS to their number."
        ) from None
