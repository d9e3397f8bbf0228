"""Work in blocks that fit the cache. Their size is fixed, so threads never change a result."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

import numpy as np

from astrokm.arrays import Floats

Item = TypeVar("Item")
Result = TypeVar("Result")

BLOCK = 2**15
# Below this many multiplications BLAS stays on one thread, so it always rounds alike.
SERIAL_PRODUCT = 2**18
_alone = ContextVar("alone", default=False)


def blocks(n: int, size: int = BLOCK) -> list[slice]:
    """Slices that cover range(n)."""
    return [slice(start, min(start + size, n)) for start in range(0, n, size)]


@contextmanager
def single_threaded() -> Iterator[None]:
    """Keep `threaded` to one thread, for a caller that already has work on every core."""
    token = _alone.set(True)
    try:
        yield
    finally:
        _alone.reset(token)


def _thread_count() -> int:
    if _alone.get():
        return 1
    asked = os.environ.get("OMP_NUM_THREADS", "")
    # More than four threads only wait for Python's global interpreter lock.
    return max(1, min(int(asked) if asked.isdecimal() else os.cpu_count() or 1, 4))


@cache
def _helpers(count: int, process_id: int) -> ThreadPoolExecutor:
    """A pool of threads, kept for reuse. The process id gives a forked process its own."""
    return ThreadPoolExecutor(count)


def threaded(
    work: Callable[[Item], Result], items: Sequence[Item], fewest: int = 6
) -> list[Result]:
    """Map `work` over `items`, on several threads if there are enough items to repay them."""
    if len(items) < fewest or _thread_count() == 1:
        return [work(item) for item in items]
    helpers = _helpers(_thread_count() - 1, os.getpid())
    tasks = [(item, helpers.submit(work, item)) for item in items]
    try:
        # This thread does unstarted tasks itself, last first, so it never waits for a busy pool.
        return [work(item) if task.cancel() else task.result() for item, task in tasks[::-1]][::-1]
    finally:
        for _, task in tasks:
            task.cancel()


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right` for matrices, in pieces that BLAS does not share among threads."""
    rows = max(1, SERIAL_PRODUCT // right.size)
    if len(left) <= rows:
        return left @ right
    out = np.empty((len(left), right.shape[1]), right.dtype)
    for part in blocks(len(left), rows):
        np.matmul(left[part], right, out=out[part])
    return out
