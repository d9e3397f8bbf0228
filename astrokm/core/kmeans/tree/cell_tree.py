"""The cell tree: one sort of the points, from which cells of any coarseness are cut."""

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.morton import sort_and_cut

MAX_DIMENSIONS = 5  # above this, a box of any useful size straddles several clusters


class Tree:
    """Sorts the arrays that it is given, in place; `order` says where each point came from."""

    def __init__(self, points: Floats, weights: Floats | None, n_leaves: int) -> None:
        self.order, cuts, urgency = sort_and_cut(points, weights, n_leaves)
        self.points = Cells(points, weights)
        by_urgency = np.argsort(-urgency, kind="stable")[: n_leaves - 1]
        rank = np.zeros(len(cuts), np.intp)
        rank[by_urgency] = np.arange(1, len(by_urgency) + 1)
        kept = np.flatnonzero(rank)
        kept = kept[cuts[kept].argsort(kind="stable")]  # quick, as the cuts come in sorted runs
        self.leaves = self.points.merged(np.append(0, cuts[kept]))
        self._rank: Ints = np.append(0, rank[kept])  # of the cut that begins each leaf
        self._cuts: dict[int, Cells] = {}

    def cut(self, n_cells: int) -> Cells:
        """At most `n_cells` cells, each a union of the cells of any finer cut."""
        if n_cells >= len(self.leaves):
            return self.leaves
        if n_cells not in self._cuts:
            self._cuts[n_cells] = self.leaves.merged(np.flatnonzero(self._rank < n_cells))
        return self._cuts[n_cells]

    def levels(self, k: int, bottom: Cells) -> list[Cells]:
        """The cuts, coarse to fine, through which to label `bottom` by k centres; then `bottom`."""
        finest = min(len(self.leaves), len(bottom) // 6)
        coarsest = max(6 * k, 1024)
        if finest < coarsest // 2 and len(bottom) < 6 * len(self.leaves):
            return [bottom]
        sizes = [finest]
        while sizes[-1] > 4 * coarsest:
            sizes.append(max(sizes[-1] // 6, coarsest))
        return [*(self.cut(size) for size in reversed(sizes)), bottom]
