"""Work in cache-sized blocks, cut so that no result depends on the number of threads."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

import numpy as np

from astrokm.arrays import Floats

Item = TypeVar("Item")
Result = TypeVar("Result")

BLOCK = 2**15
# Below this many multiplications BLAS stays on one thread, so it always rounds alike.
_SERIAL_PRODUCT = 2**18
_alone = ContextVar("alone", default=False)


def blocks(n: int, size: int = BLOCK) -> list[slice]:
    """Slices that cover range(n)."""
    return [slice(start, min(start + size, n)) for start in range(0, n, size)]


@contextmanager
def single_threaded() -> Iterator[None]:
    """For a caller that has work on every core already."""
    token = _alone.set(True)
    try:
        yield
    finally:
        _alone.reset(token)


def _thread_count() -> int:
    if _alone.get():
        return 1
    asked = os.environ.get("OMP_NUM_THREADS", "")
    # Past a few threads, the interpreter's lock takes back what they gain.
    return max(1, min(int(asked) if asked.isdecimal() else os.cpu_count() or 1, 4))


def threaded(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Map `work` over `items`, on several threads if there are enough items to repay them."""
    if len(items) < 6 or _thread_count() == 1:
        return [work(item) for item in items]
    with ThreadPoolExecutor(_thread_count()) as pool:
        return list(pool.map(work, items))


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right` for matrices, in pieces that BLAS does not share among threads."""
    rows = max(1, _SERIAL_PRODUCT // right.size)
    if len(left) <= rows:
        return left @ right
    out = np.empty((len(left), right.shape[1]), right.dtype)
    for part in blocks(len(left), rows):
        np.matmul(left[part], right, out=out[part])
    return out
