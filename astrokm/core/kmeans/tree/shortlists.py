"""The few centres that can be nearest within each cell (the filtering of Kanungo et al. 2002).

A cell tries only the centres that its parent kept, so no step costs cells × k. Every kind of fit
gets its speed from these lists.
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
    """The ranges of these starts and lengths, laid end to end."""
    joined: Ints = (starts - counts.cumsum() + counts).repeat(counts)
    joined += np.arange(len(joined))
    return joined


class Shortlists:
    """Rising lists of `centers`, laid end to end: one for each of `cells` in each solution."""

    def __init__(self, cells: Ints, lengths: Ints, centers: Ints) -> None:
        self.cells, self.lengths, self.centers = cells, lengths, centers
        self.starts = lengths.cumsum() - lengths

    def handed_down(self, edges: Ints) -> Iterator["Shortlists"]:
        """A copy of each list for each child of its cell, in blocks that fit the cache."""
        counts = np.diff(edges)[self.cells]
        children = _ranges(edges[self.cells], counts)
        starts, lengths = self.starts.repeat(counts), self.lengths.repeat(counts)
        for part in blocks(len(children), 1 + int(BLOCK / lengths.mean())):
            centers = self.centers.take(_ranges(starts[part], lengths[part]))
            yield Shortlists(children[part], lengths[part], centers)

    def tiles(self, edges: Ints, width: int, shortest: int = 1) -> Iterator[tuple[Ints, Ints]]:
        """The members of each cell in tiles of `width`, with their lists as regular arrays.

        Yields the members' rows (width, tiles) and the centres (length, 1, tiles). Both are padded
        by repeating their last entry. Lists under `shortest` are left out.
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
    slack: Floats | None = None,
) -> Shortlists:
    """The lists of the last of `levels`, which run down a tree, for centres (solutions, k, d).

    Centres are numbered on through all solutions. The lists hold for every place within `reach`
    times a cell's radius, where the nearest centre is that of least squared distance plus offset,
    for as long as no centre has moved farther than its `slack`.
    """
    solutions, k, d = centers.shape
    flat = np.asfortranarray(centers.reshape(-1, d))

    def narrowed(level: Cells, lists: Shortlists) -> tuple[Ints, Ints, Ints]:
        """Strike out each centre that, at its nearest, is behind another at its farthest."""
        assert level.radius is not None
        starts, lengths = lists.starts, lists.lengths
        radius = reach * level.radius.take(lists.cells)
        if slack is not None:  # to move a centre is no worse than to widen the cell
            radius += np.maximum.reduceat(slack.take(lists.centers), starts)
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
