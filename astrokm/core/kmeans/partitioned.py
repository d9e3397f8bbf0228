"""A fit on more points than memory holds, read one batch at a time.

Batches are reduced to weighted cells, the usual search runs on those, and the usual descent
finishes with passes over all the batches. Who reads the batches, and where, is the caller's affair.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks
from astrokm.core.checks import checked_weights
from astrokm.core.distances import squared_to_own
from astrokm.core.kmeans.balance.patches import PROMISED, balance, tuned, unreachable
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.lloyd import Lloyd
from astrokm.core.kmeans.descent.tally import Tally, tally
from astrokm.core.kmeans.fit import balanced_start, best_descent, require_k
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.tree.cell_tree import Tree
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.nearest import nearest
from astrokm.core.method import Partitions, PositionBatch
from astrokm.core.result import Solution, Trail, cluster_sums
from astrokm.core.space import Sphere, embed_all
from astrokm.errors import AstrokmError

_SPACE = Sphere()
_SEARCHES = 4
_TOL_FACTOR = 10  # each step reads every file, and steps smaller than this gain under 0.01%


def _cells_of(rows: PositionBatch) -> Cells:
    weights = checked_weights(rows.weights, len(rows.ra_deg), all_zero_allowed=True)
    return Cells(embed_all(_SPACE, rows[:2]), weights)


def _condensed(cells: Cells, size: int, evenly: bool) -> Cells:
    """At most `size` cells. Balancing needs them even in weight; k-means, small in extent."""
    kept = np.flatnonzero(cells.weight_of())
    points, weights = cells.points.take(kept, axis=1), cells.weight_of(kept)
    if len(kept) <= size:
        return Cells(points, weights)
    tree = Tree(points, weights, size)
    if not evenly:
        return Cells(tree.leaves.points, tree.leaves.weights)
    below = weights.cumsum()
    rows = below.searchsorted((np.arange(size) + 0.5) * (below[-1] / size))
    return Cells(points.take(rows, axis=1), np.full(size, below[-1] / size))


def _reduced(rows: PositionBatch, size: int, evenly: bool) -> Cells:
    return _condensed(_cells_of(rows), size, evenly)


def _merged(parts: Sequence[Cells], size: int, evenly: bool) -> Cells:
    points = np.concatenate([part.points for part in parts], axis=1)
    return _condensed(
        Cells(points, np.concatenate([part.weight_of() for part in parts])), size, evenly
    )


def _totals(rows: PositionBatch, model: NearestCenter) -> Floats:
    """The six rows of a `Tally`, the four of `cluster_sums`, and a checksum of the labels."""
    cells, centers = _cells_of(rows), model.points
    labels, total = model.nearest(cells.points), np.zeros((11, len(centers)))
    squared = squared_to_own(cells.points, centers, labels)
    total[:6] = tally(cells, centers, labels).totals
    for part in blocks(len(cells)):
        distance = _SPACE.distance(squared[part])
        total[6:10] += cluster_sums(
            model, labels[part], squared[part], distance, cells.weight_of(part)
        )
    total[10] = np.bincount(labels, np.arange(len(labels)), len(centers))
    return total


class _Passes:
    """Exact totals, for the price of one pass over the batches each."""

    def __init__(self, partitions: Partitions, stand_in: Cells) -> None:
        self._partitions, self._stand_in = partitions, stand_in
        self._model: NearestCenter | None = None
        self.inertias: list[float] = []
        self.totals: Floats = np.empty((11, 0))

    def measure(self, model: NearestCenter) -> Floats:
        if model is not self._model:
            self.totals = self._partitions.reduce(partial(_totals, model=model), sum)  # type: ignore[arg-type]
            self._model = model
            self.inertias.append(float(self.totals[2].sum()))
        return self.totals

    def assign(self, centers: Floats) -> tuple[Tally, bool]:
        before = self.totals[10]
        model = NearestCenter(_SPACE, _SPACE.restore(centers.T).T)
        self.measure(model)
        return Tally(centers, self.totals[:6]), not np.array_equal(before, self.totals[10])

    def renumber(self, order: Ints) -> None:
        """Nothing is kept from pass to pass."""

    def worst_served(self, centers: Floats, count: int) -> Floats:
        points = self._stand_in.points
        return points.T[
            squared_to_own(points, centers, nearest(points, centers)).argsort()[-count:]
        ]


def fit_partitions(partitions: Partitions, k: int, options: Options) -> Solution:
    """Cluster positions on the sphere. The inertia and sizes are those of all the rows."""
    size = min(max(2**17, 400 * k), 2**20)
    cells = partitions.reduce(
        partial(_reduced, size=size // 4, evenly=options.balance),
        partial(_merged, size=size, evenly=options.balance),
    )
    if not len(cells):
        raise AstrokmError("No row has both a position and a weight above zero.")
    data, rng = (
        Dataset(_SPACE.restore(cells.points), _SPACE, cells.weights),
        np.random.default_rng(options.seed),
    )
    require_k(data, k, options)
    passes = _Passes(partitions, data.cells)
    if options.balance and k > 1:
        found, guide = balance(data, balanced_start(data, k, options, rng), options, rng)
        model, error = tuned(found.models[-1], guide, lambda trial: passes.measure(trial)[7])
        if error > PROMISED:
            raise unreachable(k, error, "too much weight lies on single positions")
        sums = passes.measure(model)[6:10]
        solution = Solution(
            model,
            sums,
            Trail([model.centers] * len(passes.inertias), passes.inertias, found.stop_reason),
        )
    else:
        # A search costs little beside the passes, so it is worth repeating.
        tries = _SEARCHES if options.searches else 1
        closer = replace(options, tol=options.tol / 3)
        descents = (best_descent(data, k, closer, rng)[0] for _ in range(tries))
        start = min(descents, key=lambda descent: descent.tally.inertia).trail.path[-1]
        descent = Lloyd(passes, _SPACE, start, accelerate=False)
        trail = descent.run(options.max_iter, _TOL_FACTOR * options.tol).trail
        solution = Solution(NearestCenter(_SPACE, trail.path[-1]), passes.totals[6:10], trail)
    return _by_size(solution) if isinstance(options.init, str) else solution


def _by_size(solution: Solution) -> Solution:
    """The same clusters, numbered by falling size."""
    order, trail = np.argsort(-solution.sums[0], kind="stable"), solution.trail
    assert isinstance(solution.model, NearestCenter)
    trail = replace(trail, path=[centers[order] for centers in trail.path])
    return Solution(solution.model.reordered(order), solution.sums[:, order], trail)
