"""The points to cluster, and the smaller summaries of them on which a search runs."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from astrokm.arrays import Floats, Ints
from astrokm.core.checks import checked_columns, checked_weights, require_whole
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cell_tree import Tree, suits_tree
from astrokm.core.kmeans.tree.cells import Cells, draw, even_steps
from astrokm.core.space import Space, embed_all
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_BALANCED_K, MAX_K


class Dataset:
    """Checked points and their tree, which the fits of a scan over k can share."""

    def __init__(
        self,
        columns: Sequence[ArrayLike] | Floats,
        space: Space,
        weights: ArrayLike | None = None,
        largest_k: int = MAX_K,
    ) -> None:
        require_whole("k", largest_k, 1, MAX_K)
        self.space, self.columns = space, checked_columns(columns, space)
        self.n = len(self.columns[0])
        if not self.n:
            raise AstrokmError("There are no points to cluster.")
        points, weights = embed_all(space, self.columns), checked_weights(weights, self.n)
        self.rows: Ints | None = None  # each point's row in the input, if they were reordered
        self.weightless: Ints = np.empty(0, np.intp)
        if weights is not None and not weights.all():
            self.rows, self.weightless = np.flatnonzero(weights), np.flatnonzero(weights == 0)
            points, weights = points.take(self.rows, axis=1), weights[self.rows]
        self.cells, self.tree = Cells(points, weights), None
        self.dimensions = len(self.columns)  # the sphere has two
        if suits_tree(points):
            self.tree = Tree(self.cells, tuning.leaf_count(len(self.cells), largest_k))
            self.rows = self.tree.order if self.rows is None else self.rows[self.tree.order]

    def count_distinct(self, enough: int) -> int:
        """The number of distinct points, or `enough` if there are more."""
        points = self.cells.points
        if len(np.unique(points[0, :: max(1, len(self.cells) // (4 * enough))])) >= enough:
            return enough
        return min(enough, len(self.cells.distinct()))

    def require_k(self, k: int, balanced: bool) -> None:
        """Refuse a k that is out of bounds, or that these points cannot fill."""
        require_whole("k", k, 1, MAX_BALANCED_K if balanced else MAX_K)
        if (distinct := self.count_distinct(k)) < k:
            kind = f"point{'s' * (distinct > 1)}{' with weight' * bool(len(self.weightless))}"
            raise AstrokmError(
                f"k is {k:,}, but there {'are' if distinct > 1 else 'is'} only {distinct:,} "
                f"distinct {kind}: lower k."
            )

    def levels(self, bottom: Cells, finest: int | None = None) -> list[Cells]:
        """The tree's levels above `bottom`, with at most `finest` cells; then `bottom` itself."""
        return self.tree.levels(bottom, finest) if self.tree else [bottom]

    def exact_levels(self, k: int) -> list[Cells]:
        """The levels through which it is quickest to label all the points."""
        return self.levels(self.cells, max(len(self.cells) // tuning.LABELLING_POINTS, 4 * k))

    def summary(self, size: int, k: int, rng: np.random.Generator) -> Cells:
        """About `size` weighted cells that k-means treats much as it does the points."""
        if len(self.cells) <= 2 * size:
            return self.cells
        if self.tree is not None:
            cells = self.tree.cut(size)
            # A tree with too few cells has not resolved the points, unless they are duplicates.
            exact = cells.radius is not None and cells.radius.max() < 1e-14
            if len(cells) >= min(size, 8 * k, len(self.cells) // 8) or (exact and len(cells) >= k):
                return cells
        # Far points are drawn more often and weigh less, so that small far clusters are not lost.
        offsets = self.cells.points - self.cells.points.mean(axis=1, keepdims=True)
        weights = self.cells.weight_of()
        spread = np.einsum("ij,ij->j", offsets, offsets) * weights
        chances = weights / weights.sum() + spread / (spread.sum() or 1)
        drawn = draw(chances, even_steps(size, rng.random(size)))
        rows, repeats = np.unique(drawn, return_counts=True)
        weights = repeats * weights[rows] / chances[rows]
        return Cells(self.cells.points.take(rows, axis=1), weights, starts=rows)

    def even_sample(self, size: int, rng: np.random.Generator) -> Cells:
        """Draw about `size` points of equal weight, as trimming and balancing need."""
        if self.cells.weights is None and len(self.cells) <= 2 * size:
            return self.cells
        rows = draw(self.cells.weight_of(), even_steps(size, rng.random(size)))
        return Cells(self.cells.points.take(rows, axis=1), starts=rows)
