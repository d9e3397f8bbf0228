"""Jobs on every core of this machine. The finders hold Python's lock, so threads gain little."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from typing import TypeAlias, TypeVar

from astrokm.core.blocks import single_threaded
from astrokm.errors import AstrokmError

Result = TypeVar("Result")
Jobs: TypeAlias = Iterable[tuple[int, Callable[[], Result]]]  # each with a number


def carried_out(number: int, job: Callable[[], Result]) -> tuple[int, Result]:
    """A job's number and result. It gets one thread, as every core has a job."""
    with single_threaded():
        return number, job()


def in_processes(jobs: Jobs[Result], alone: bool = False) -> Iterator[tuple[int, Result]]:
    """Each job's number and result, as it ends. With `alone` they run in this process."""
    # Unlike multiprocessing's, joblib's processes do not run the user's script again.
    from joblib import Parallel, delayed

    asked = os.environ.get("OMP_NUM_THREADS", "")
    count = 1 if alone else int(asked) if asked.isdecimal() and int(asked) else -1
    pool = Parallel(count, return_as="generator_unordered", batch_size=1, max_nbytes=None)
    try:
        yield from pool(delayed(carried_out)(*each) for each in jobs)
    except BrokenExecutor:
        raise AstrokmError(
            "A worker process was killed, perhaps for want of memory. Try again, with fewer "
            "workers if need be: the variable OMP_NUM_THREADS sets their number."
        ) from None
