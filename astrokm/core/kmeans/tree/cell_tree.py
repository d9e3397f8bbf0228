"""A tree of nested cells, made by one sort of the points.

The points are sorted along a Morton curve, which visits each box of a repeatedly halved grid in
turn. Every cell is then one run of rows, and a *cut* divides the rows into any number of cells.
"""

from functools import cache

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, threaded
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cells import Cells


def suits_tree(points: Floats) -> bool:
    """Whether points (d, n) are many enough, in few enough dimensions, to repay a tree."""
    return len(points) <= tuning.TREE_DIMENSIONS and points.shape[1] >= tuning.TREE_POINTS


class Tree:
    """A tree whose finest level has about `n_leaves` cells. It sorts `points` in place."""

    def __init__(self, points: Cells, n_leaves: int) -> None:
        # `order` says where each sorted point came from.
        self.order, cuts, urgency = _sort_and_cut(points.points, points.weights, n_leaves)
        self._cuts: Ints = cuts[np.argsort(-urgency, kind="stable")[:n_leaves]]
        self._ladder = [points.merged(np.sort(self._cuts))]  # coarse to fine
        while len(self._ladder[0]) > tuning.TOP_CELLS:
            self._ladder.insert(0, self.cut(len(self._ladder[0]) // tuning.BRANCHING))

    def cut(self, n_cells: int) -> Cells:
        """Divide the points into at most `n_cells` cells. Finer cuts nest inside coarser ones."""
        finer = next((cells for cells in self._ladder if len(cells) >= n_cells), self._ladder[-1])
        if len(finer) <= n_cells:
            return finer
        return finer.merged(finer.rows_at(np.sort(self._cuts[:n_cells])))

    def levels(self, bottom: Cells, finest: int | None = None) -> list[Cells]:
        """Cuts from coarse to fine, of up to `finest` cells, followed by `bottom` itself."""
        last = self.cut(max(1, min(finest or len(self._cuts), len(bottom) // 3)))
        return [*(cut for cut in self._ladder if 2 * len(cut) <= len(last)), last, bottom]


def _sort_and_cut(points: Floats, weights: Floats | None, wanted: int) -> tuple[Ints, Ints, Floats]:
    """Sort points (d, n) and their weights in place, and cut them into about `wanted` boxes.

    Return the order applied, the row at which each box starts, and the urgency of that cut: the
    weight × size² of the box that it halves. The m most urgent cuts give the best m boxes.
    """
    order, keys, step = _morton_order(points)
    for row in [*points] if weights is None else [*points, weights]:
        _permute(row, order)
    cuts, urgency = _split(keys, weights, len(points), wanted)
    urgency[1:] *= step * step
    edges = np.append(np.sort(cuts), len(keys))
    # A far outlier squeezes the rest into a few grid boxes, so those get a grid of their own.
    squeezed = (keys[edges[:-1]] == keys[edges[1:] - 1]) & (np.diff(edges) > len(keys) / 256 + 1)
    for box in np.flatnonzero(squeezed & (step > 0)):
        span = slice(*edges[box : box + 2])
        share = 2 + wanted * len(keys[span]) // len(keys)
        inner, more, more_urgency = _sort_and_cut(
            points[:, span], None if weights is None else weights[span], share
        )
        order[span] = order[span][inner]
        cuts, urgency = np.append(cuts, span.start + more[1:]), np.append(urgency, more_urgency[1:])
    return order, cuts, urgency


@cache
def _spread_bits(bits: int, dimensions: int) -> Ints:
    """For every value of `bits` bits, that value with its bits `dimensions` apart."""
    table = np.zeros(1, np.int64)
    for bit in range(bits):
        table = np.concatenate([table, table | (1 << bit * dimensions)])
    return table


def _morton_order(points: Floats) -> tuple[Ints, Ints, float]:
    """Return the points' order along the curve, their sorted keys, and the grid's spacing."""
    dimensions, n = points.shape
    index_bits = n.bit_length()
    # Keys stay below 2**52, where a float holds them exactly.
    bits = min(16, min(63 - index_bits, 52) // dimensions)
    low = points.min(axis=1)
    step = float((points.max(axis=1) - low).max()) / (2**bits - 1)
    # With the index packed in, a sort is several times quicker than an argsort.
    keys, spread = np.arange(n), _spread_bits(bits, dimensions)
    if step < np.finfo(float).tiny:
        return keys, np.zeros(n, np.int64), 0.0

    def add_keys(part: slice) -> None:
        for axis in range(dimensions):
            on_grid = ((points[axis, part] - low[axis]) * (1 / step)).astype(np.intp)
            keys[part] |= spread.take(on_grid) << (index_bits + axis)

    threaded(add_keys, blocks(n))
    keys.sort()
    order = keys & ((1 << index_bits) - 1)
    keys >>= index_bits
    return order, keys, step


def _permute(row: Floats, order: Ints) -> None:
    source = row.copy()
    threaded(lambda part: source.take(order[part], out=row[part], mode="clip"), blocks(len(row)))


def _split(keys: Ints, weights: Floats | None, dimensions: int, wanted: int) -> tuple[Ints, Floats]:
    """Halve the boxes of most weight × size², until there are `wanted` or the grid has no more.

    Returns the cuts, of which the first is 0, and their urgency.
    """
    weight_below = None if weights is None else np.append(0, weights.cumsum())
    edges, cuts, urgencies = np.array([0, len(keys)]), [np.zeros(1, int)], [np.full(1, np.inf)]
    while len(edges) <= wanted:
        last = keys.take(edges[1:] - 1)
        bits = np.frexp(keys.take(edges[:-1]) ^ last)[1]
        weight = np.diff(edges if weight_below is None else weight_below.take(edges))
        # A very light box can round to no weight. It must still be halved, after all the others.
        urgency = (weight + 1e-300) * np.exp2(bits * (2 / dimensions)) * (bits > 0)
        if not len(now := np.flatnonzero(urgency > urgency.max() / 4)):
            break
        cuts.append(keys.searchsorted(last[now] >> bits[now] - 1 << bits[now] - 1))
        urgencies.append(urgency[now])
        edges = np.sort(np.append(edges, cuts[-1]), kind="stable")
    return np.concatenate(cuts), np.concatenate(urgencies)
