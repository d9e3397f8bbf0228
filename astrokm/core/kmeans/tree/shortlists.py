"""Shortlists: for each cell, the few centres that can be nearest to any point in it.

This is the filtering of Kanungo et al. (2002). A cell tests only the centres that its parent kept,
so that no step has to compare every cell with every centre.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import BLOCK, blocks, threaded
from astrokm.core.distances import squared_to
from astrokm.core.kmeans.tree.cells import Cells

ROUNDING = 1 + 1e-9


def _ranges(starts: Ints, counts: Ints) -> Ints:
    """Join the ranges of integers that have these starts and lengths."""
    joined: Ints = (starts - counts.cumsum() + counts).repeat(counts)
    joined += np.arange(len(joined))
    return joined


class Shortlists:
    """One sorted list of centres' numbers for each entry of `cells`, joined in `centers`."""

    def __init__(self, cells: Ints, lengths: Ints, centers: Ints) -> None:
        self.cells, self.lengths, self.centers = cells, lengths, centers
        self.starts = lengths.cumsum() - lengths

    def handed_down(self, edges: Ints) -> Iterator["Shortlists"]:
        """Give each child cell a copy of its parent's list, in blocks that fit the cache."""
        counts = np.diff(edges)[self.cells]
        children = _ranges(edges[self.cells], counts)
        starts, lengths = self.starts.repeat(counts), self.lengths.repeat(counts)
        for part in blocks(len(children), 1 + int(BLOCK / lengths.mean())):
            centers = self.centers.take(_ranges(starts[part], lengths[part]))
            yield Shortlists(children[part], lengths[part], centers)

    def tiles(self, edges: Ints, width: int, shortest: int = 1) -> Iterator[tuple[Ints, Ints]]:
        """Arrange the cells' members, `width` at a time, and their lists as rectangular arrays.

        Yield the members' rows (width, tiles) and the centres (length, 1, tiles). Both are padded
        by repeating their last entry. Lists shorter than `shortest` are left out.
        """
        sizes, shorter = np.diff(edges), shortest - 1
        while shorter < self.lengths.max():
            length = max(shorter + 1, shorter * 3 // 2)
            chosen = np.flatnonzero((shorter < self.lengths) & (self.lengths <= length))
            counts = -(-sizes[self.cells[chosen]] // width)
            chosen, nth, shorter = chosen.repeat(counts), _ranges(0 * counts, counts), length
            for part in blocks(len(chosen), max(1, 4 * BLOCK // (length * width))):
                lists, cells = chosen[part], self.cells[chosen[part]]
                rows = edges[cells] + nth[part] * width + np.arange(width)[:, None]
                places = np.minimum(np.arange(length)[:, None, None], self.lengths[lists] - 1)
                centers = self.centers[self.starts[lists] + places]
                yield np.minimum(rows, edges[cells + 1] - 1), centers


def shortlists(
    levels: Sequence[Cells],
    centers: Floats,
    offsets: Floats | None = None,
    reach: float = 1.0,
) -> Shortlists:
    """Walk down these levels of a tree, and return the shortlists of the last.

    `centers` is shaped (solutions, k, d), and numbered on through all solutions. A list holds each
    centre that has the least squared distance plus offset somewhere within `reach` × the radius.
    """
    solutions, k, d = centers.shape
    flat = np.asfortranarray(centers.reshape(-1, d))

    def narrowed(level: Cells, lists: Shortlists) -> tuple[Ints, Ints, Ints]:
        """Drop each centre whose least distance from the cell exceeds another's greatest."""
        assert level.radius is not None
        starts, lengths = lists.starts, lists.lengths
        radius = reach * level.radius.take(lists.cells)
        places = level.points.take(lists.cells, axis=1).repeat(lengths, axis=1)
        nearest = squared_to(places, flat, lists.centers)
        if offsets is None:
            bound = (np.sqrt(np.minimum.reduceat(nearest, starts)) + 2 * radius) ** 2
        else:
            distance, radius = np.sqrt(nearest), radius.repeat(lengths)
            own = (offsets - offsets.min()).take(lists.centers)
            nearest = (distance - radius) ** 2 + own
            bound = np.minimum.reduceat((distance + radius) ** 2 + own, starts)
        kept = nearest <= (bound * ROUNDING).repeat(lengths)
        return lists.cells, np.add.reduceat(kept, starts), lists.centers.compress(kept)

    # Begin at the finest level that can try every centre in one block.
    levels = levels[sum(len(level) * len(flat) <= BLOCK // 2 for level in levels[1:]) :]
    lists = Shortlists(np.zeros(solutions, np.intp), np.full(solutions, k), np.arange(len(flat)))
    edges = [np.array([0, len(levels[0])]), *(a.edges_in(b) for a, b in pairwise(levels))]
    for level, children in zip(levels, edges, strict=True):
        parts = threaded(partial(narrowed, level), list(lists.handed_down(children)), fewest=3)
        lists = Shortlists(*map(np.concatenate, zip(*parts, strict=True)))
    return lists
