"""Exact labels. Each point takes the centre of least squared distance plus offset."""

from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import threaded
from astrokm.core.distances import quick_squared, squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cell_tree import Tree, suits_tree
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.shortlists import ROUNDING, shortlists

_TIED = 2**14  # a bit above any label, which marks a point that two centres suit equally well


def nearest(points: Floats, centers: Floats, offsets: Floats | None = None) -> Ints:
    """The label of each of these points (d, n), which may be in any order."""
    if len(centers) < tuning.SORTING_K or not suits_tree(points):
        return exact_labels([Cells(points)], centers, offsets)[0]
    labels, cells = np.empty(points.shape[1], np.int16), Cells(points.copy())
    tree = Tree(cells, tuning.leaf_count(len(labels), len(centers)) // 4)
    labels[tree.order] = exact_labels(tree.levels(cells), centers, offsets)[0]
    return labels


def exact_labels(
    levels: Sequence[Cells], centers: Floats, offsets: Floats | None
) -> tuple[Ints, bool]:
    """Label the points in `levels[-1]`, and say whether any of them was tied between two centres.

    A point is measured only if its cell has several centres on its shortlist.
    """
    *ancestors, cells = levels
    if not ancestors or len(cells) * len(centers) <= tuning.DENSE_PAIRS:
        labels = _trying_all(cells.points, centers, offsets)
    else:
        lists, edges = shortlists(ancestors, centers[None], offsets), ancestors[-1].edges_in(cells)
        labels = lists.centers[lists.starts].astype(np.int16).repeat(np.diff(edges))

        def measure(tiles: tuple[Ints, Ints]) -> None:
            rows, candidates = tiles
            labels[rows] = _winners(cells.points.take(rows, axis=1), centers, offsets, candidates)

        threaded(measure, list(lists.tiles(edges, tuning.EXACT_TILE, shortest=2)))
    return labels & _TIED - 1, bool(labels.max(initial=0) >= _TIED)


def _winners(points: Floats, centers: Floats, offsets: Floats | None, candidates: Ints) -> Ints:
    """Each point's best candidate. A tie goes to the lowest number, and is marked `_TIED`."""
    squared = squared_to(points, centers, candidates, offsets)
    # This is several times quicker than argmin along so short an axis.
    behind = (squared > squared.min(axis=0)) * np.int16(len(centers))
    numbers = candidates.astype(np.int16)
    first, last = (numbers + behind).min(axis=0), (numbers - behind).max(axis=0)
    winners: Ints = first + (first != last) * np.int16(_TIED)
    return winners


def _trying_all(points: Floats, centers: Floats, offsets: Floats | None) -> Ints:
    """Label by matrix products, and measure again wherever their rounding could matter."""
    everyone = np.arange(len(centers), dtype=np.int16)[:, None]

    def label(block: Floats, squared: Floats, error: Floats) -> Ints:
        close = squared <= squared.min(axis=0) * ROUNDING + error
        labels: Ints = (close * everyone).max(axis=0)
        if np.count_nonzero(close) != len(labels):
            rows = np.flatnonzero(close.sum(axis=0) != 1)
            labels[rows] = _winners(block[:, rows], centers, offsets, everyone)
        return labels

    return quick_squared(label, points, centers, offsets)
