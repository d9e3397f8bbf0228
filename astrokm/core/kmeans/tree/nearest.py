"""Exact labels: the centre of least squared distance plus offset, and the first if tied."""

from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import threaded
from astrokm.core.distances import quick_squared, squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cell_tree import Tree, suits_tree
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.shortlists import ROUNDING, shortlists


def nearest(points: Floats, centers: Floats, offsets: Floats | None = None) -> Ints:
    """The label of each of these points (d, n), which may be in any order."""
    if len(centers) < tuning.SORTING_K or not suits_tree(points):
        return _trying_all(points, centers, offsets)
    labels = np.empty(points.shape[1], np.int16)
    tree = Tree(points.copy(), None, tuning.leaf_count(len(labels), len(centers)) // 4)
    labels[tree.order] = nearest_in_tree(tree.levels(tree.points), centers, offsets)
    return labels


def nearest_in_tree(
    levels: Sequence[Cells], centers: Floats, offsets: Floats | None = None
) -> Ints:
    """The labels of the last of `levels`. The others, if any, are its ancestors in a tree."""
    *ancestors, cells = levels
    if not ancestors or len(cells) * len(centers) <= tuning.DENSE_PAIRS:
        return _trying_all(cells.points, centers, offsets)
    lists, edges = shortlists(ancestors, centers[None], offsets), ancestors[-1].edges_in(cells)
    labels = lists.centers[lists.starts].astype(np.int16).repeat(np.diff(edges))

    def settle(tiles: tuple[Ints, Ints]) -> None:
        rows, candidates = tiles
        points = cells.points.take(rows, axis=1)
        labels[rows] = _winners(points, centers, offsets, candidates[:, None])

    threaded(settle, list(lists.tiles(edges, tuning.EXACT_TILE, shortest=2)))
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
    labels, everyone = np.empty(points.shape[1], np.int16), np.arange(len(centers))[:, None]

    def label(part: slice, squared: Floats, error: Floats) -> None:
        close = squared <= squared.min(axis=0) * ROUNDING + error
        labels[part] = (close * everyone.astype(np.int16)).max(axis=0)
        if np.count_nonzero(close) != len(error):
            rows = part.start + np.flatnonzero(close.sum(axis=0) != 1)
            labels[rows] = _winners(points[:, rows], centers, offsets, everyone)

    quick_squared(label, points, centers, None if offsets is None else offsets - offsets.min())
    return labels
