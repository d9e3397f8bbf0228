"""The cell tree: one sort of the points, from which cells of any coarseness are cut."""

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.morton import sort_and_cut


def suits_tree(points: Floats) -> bool:
    """Whether points (d, n) are many enough, in few enough dimensions, to repay a tree."""
    return len(points) <= tuning.TREE_DIMENSIONS and points.shape[1] >= tuning.TREE_POINTS


class Tree:
    """A tree of about `n_leaves` leaves. It sorts the arrays that it is given, in place."""

    def __init__(self, points: Floats, weights: Floats | None, n_leaves: int) -> None:
        # `order` says where each sorted point came from.
        self.order, cuts, urgency = sort_and_cut(points, weights, n_leaves)
        self.points = Cells(points, weights)
        by_urgency = np.argsort(-urgency, kind="stable")[: n_leaves - 1]
        self._cuts: Ints = np.append(0, cuts[by_urgency])
        self._ladder = [self.points.merged(np.sort(self._cuts))]
        while (coarsest := len(self._ladder[-1])) > tuning.TOP_CELLS:
            self._ladder.append(self.cut(coarsest // tuning.BRANCHING))

    def cut(self, n_cells: int) -> Cells:
        """At most `n_cells` cells, each a union of the cells of any finer cut."""
        finer = min(
            self._ladder, key=lambda cells: (len(cells) < n_cells, abs(len(cells) - n_cells))
        )
        if len(finer) <= n_cells:
            return finer
        assert finer.starts is not None
        return finer.merged(finer.starts.searchsorted(np.sort(self._cuts[:n_cells])))

    def levels(self, bottom: Cells, finest: int | None = None) -> list[Cells]:
        """Cuts of up to `finest` cells, coarse to fine, that lead to `bottom`; then `bottom`."""
        last = self.cut(max(1, min(finest or len(self._cuts), len(bottom) // 3)))
        return [*(cut for cut in self._ladder[::-1] if 2 * len(cut) <= len(last)), last, bottom]
