"""Sort points along a Morton curve, and find the best places to cut the sorted run."""

from functools import cache

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import BLOCK, blocks, threaded


@cache
def _spread_bits(bits: int, dimensions: int) -> Ints:
    """For every value of `bits` bits, that value with its bits `dimensions` apart."""
    table = np.zeros(1, np.int64)
    for bit in range(bits):
        table = np.concatenate([table, table | (1 << bit * dimensions)])
    return table


def _sort(points: Floats, carried: list[Floats | Ints]) -> tuple[Ints, Ints, float]:
    """Sort `points` and `carried` in place. Returns the order, the keys and the grid's step."""
    dimensions, n = points.shape
    index_bits = n.bit_length()
    # Keys stay below 2**52, where a float holds them exactly.
    bits = min(16, min(63 - index_bits, 52) // dimensions)
    low = points.min(axis=1)
    step = float((points.max(axis=1) - low).max()) / (2**bits - 1)
    keys = np.arange(n)
    if step < np.finfo(float).tiny:
        return keys, np.zeros(n, np.int64), 0.0
    spread = _spread_bits(bits, dimensions)

    def add_keys(part: slice) -> None:
        for axis in range(dimensions):
            on_grid = ((points[axis, part] - low[axis]) * (1 / step)).astype(np.intp)
            keys[part] |= spread.take(on_grid) << (index_bits + axis)

    threaded(add_keys, blocks(n))
    # With the index packed in, a sort is several times quicker than an argsort.
    threaded(np.ndarray.sort, np.array_split(keys, 1 + (n > BLOCK)), fewest=2)
    keys.sort(kind="stable")  # merges the sorted halves
    order = keys & ((1 << index_bits) - 1)
    keys >>= index_bits
    for row in [*points, *carried]:
        _permute(row, order)
    return order, keys, step


def _permute(row: Floats | Ints, order: Ints) -> None:
    source = row.copy()
    threaded(lambda part: source.take(order[part], out=row[part], mode="clip"), blocks(len(row)))


def _split(
    keys: Ints, weight_below: Floats | None, dimensions: int, wanted: int
) -> tuple[Ints, Floats, Ints]:
    """Halve the boxes of most weight × size² until there are `wanted`.

    Returns the cuts, their urgency, and the spans (2, m) of boxes that the grid cannot divide.
    """
    spans, stuck = np.array([[0], [len(keys)]]), [np.empty((2, 0), np.intp)]
    cuts, urgencies, found = [np.empty(0, np.intp)], [np.empty(0)], 1
    waiting, waiting_bits, waiting_urgency = spans[:, :0], np.empty(0, np.intp), np.empty(0)
    while found < wanted:
        first, end = spans
        bits = np.frexp(keys[first] ^ keys[end - 1])[1].astype(np.intp)
        weight = end - first if weight_below is None else weight_below[end] - weight_below[first]
        stuck.append(spans[:, (bits == 0) & (end - first > 1)])
        live = bits > 0
        spans = np.concatenate([waiting, spans.compress(live, axis=1)], axis=1)
        urgency = np.append(waiting_urgency, (weight * np.exp2(bits * (2 / dimensions)))[live])
        bits = np.append(waiting_bits, bits[live])
        if not len(bits):
            break
        later = urgency < urgency.max() / 4
        now = np.flatnonzero(~later)
        now = now[spans[0, now].argsort()]  # searching in order stays in the cache
        (first, end), low_bits = spans.take(now, axis=1), bits[now] - 1
        cut = keys.searchsorted(keys[end - 1] >> low_bits << low_bits)
        cuts.append(cut)
        urgencies.append(urgency[now])
        found += len(cut)
        waiting = spans.compress(later, axis=1)
        waiting_bits, waiting_urgency = bits.compress(later), urgency.compress(later)
        spans = np.stack([first, cut, cut, end]).reshape(2, -1)
    return np.concatenate(cuts), np.concatenate(urgencies), np.concatenate(stuck, axis=1)


def sort_and_cut(points: Floats, weights: Floats | None, wanted: int) -> tuple[Ints, Ints, Floats]:
    """Sort points (d, n) and their weights in place, and cut them into about `wanted` boxes.

    Returns the order applied, the cuts, and each cut's urgency. The most urgent m cuts give the
    m + 1 boxes that best resolve the points.
    """
    order, keys, step = _sort(points, [] if weights is None else [weights])
    if step == 0:
        return order, np.empty(0, np.intp), np.empty(0)
    weight_below = None if weights is None else np.append(0, weights.cumsum())
    cuts, urgency, stuck = _split(keys, weight_below, len(points), wanted)
    del keys, weight_below
    found = [(cuts, urgency * step * step)]
    # A far outlier squeezes the rest into a few grid boxes, so those get a grid of their own.
    for first, end in stuck[:, np.diff(stuck, axis=0)[0] * 256 > len(order)].T:
        span = slice(first, end)
        share = 2 + wanted * (end - first) // len(order)
        inner, cuts, urgency = sort_and_cut(
            points[:, span], None if weights is None else weights[span], share
        )
        order[span] = order[span][inner]
        found.append((cuts + first, urgency))
    return order, np.concatenate([c for c, _ in found]), np.concatenate([u for _, u in found])
