"""Exact labels: the centre of least squared distance plus offset, and the first if tied."""

from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import threaded
from astrokm.core.distances import lengths, quick_squared, squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cell_tree import Tree, suits_tree
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.shortlists import ROUNDING, shortlists


def nearest(points: Floats, centers: Floats, offsets: Floats | None = None) -> Ints:
    """The label of each of these points (d, n), which may be in any order."""
    if len(centers) < tuning.SORTING_K or not suits_tree(points):
        return _trying_all(points, centers, offsets)
    labels, cells = np.empty(points.shape[1], np.int16), Cells(points.copy())
    tree = Tree(cells, tuning.leaf_count(len(labels), len(centers)) // 4)
    labels[tree.order] = Labeller(tree.levels(cells), centers, offsets).labels(centers)
    return labels


class Labeller:
    """Labels the last of `levels`, for any centres that lie within `slack` of these.

    The other levels, if any, are its ancestors in a tree. Only the members of a cell with several
    centres on its shortlist are measured.
    """

    def __init__(
        self,
        levels: Sequence[Cells],
        centers: Floats,
        offsets: Floats | None = None,
        slack: Floats | None = None,
    ) -> None:
        *ancestors, cells = levels
        self._points, self._offsets, self._presumed = cells.points, offsets, None
        self._anchor, self._slack = centers, slack
        if ancestors and len(cells) * len(centers) > tuning.DENSE_PAIRS:
            lists = shortlists(ancestors, centers[None], offsets, slack=slack)
            edges = ancestors[-1].edges_in(cells)
            self._presumed = lists.centers[lists.starts].astype(np.int16).repeat(np.diff(edges))
            self._tiles = list(lists.tiles(edges, tuning.EXACT_TILE, shortest=2))

    def serves(self, centers: Floats) -> bool:
        """Whether these centres lie within the slack."""
        return self._slack is not None and all(lengths(centers - self._anchor) <= self._slack)

    def labels(self, centers: Floats) -> Ints:
        """The label of each cell."""
        if self._presumed is None:
            return _trying_all(self._points, centers, self._offsets)
        labels: Ints = self._presumed.copy()

        def settle(tiles: tuple[Ints, Ints]) -> None:
            rows, candidates = tiles
            points = self._points.take(rows, axis=1)
            labels[rows] = _winners(points, centers, self._offsets, candidates)

        threaded(settle, self._tiles)
        return labels


def _winners(points: Floats, centers: Floats, offsets: Floats | None, candidates: Ints) -> Ints:
    """The best for each point of its `candidates`, which rise along their first axis."""
    squared = squared_to(points, centers, candidates, offsets)
    # Several times quicker than argmin along so short an axis.
    behind = (squared > squared.min(axis=0)) * np.int16(len(centers))
    winners: Ints = (behind + candidates.astype(np.int16)).min(axis=0)
    return winners


def _trying_all(points: Floats, centers: Floats, offsets: Floats | None) -> Ints:
    """Labels by matrix products, with exact sums wherever their rounding could matter."""
    everyone = np.arange(len(centers), dtype=np.int16)[:, None]

    def label(block: Floats, squared: Floats, error: Floats) -> Ints:
        close = squared <= squared.min(axis=0) * ROUNDING + error
        labels: Ints = (close * everyone).max(axis=0)
        if np.count_nonzero(close) != len(labels):
            rows = np.flatnonzero(close.sum(axis=0) != 1)
            labels[rows] = _winners(block[:, rows], centers, offsets, everyone)
        return labels

    return quick_squared(label, points, centers, offsets)
