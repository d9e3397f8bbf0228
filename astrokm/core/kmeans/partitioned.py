"""A fit on more points than memory holds, read one batch at a time.

Each batch is summarised as weighted cells, and the usual search runs on those. Lloyd's steps then
finish the fit, with one pass over all the batches for each step.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.checks import checked_weights
from astrokm.core.distances import squared_to_own
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.balance.patches import PROMISED, Patches, unreachable
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.assignment import farthest_points
from astrokm.core.kmeans.descent.lloyd import Lloyd
from astrokm.core.kmeans.descent.tally import Tally, tally
from astrokm.core.kmeans.fit import best_descent, starts
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.tree.cell_tree import Tree
from astrokm.core.kmeans.tree.cells import Cells, draw, even_steps
from astrokm.core.kmeans.tree.nearest import nearest
from astrokm.core.method import Partitions, PositionBatch
from astrokm.core.result import Solution, Trail, cluster_sums
from astrokm.core.space import Sphere, embed_all
from astrokm.errors import AstrokmError

_SPACE = Sphere()


def _cells_of(rows: PositionBatch) -> Cells:
    weights = checked_weights(rows.weights, len(rows.ra_deg), all_zero_allowed=True)
    return Cells(embed_all(_SPACE, rows[:2]), weights)


def _condensed(parts: Sequence[Cells], size: int, evenly: bool) -> Cells:
    """Merge these into at most `size` cells: compact ones or, for balancing, equal in weight."""
    weights = np.concatenate([part.weight_of() for part in parts])
    points = np.hstack([part.points for part in parts]).compress(weights > 0, axis=1)
    cells = Cells(points, weights[weights > 0])
    if len(cells) <= size:
        return cells
    tree = Tree(cells, size)
    if not evenly:
        return tree.cut(size)
    rows = draw(cells.weight_of(), even_steps(size, 0.5))
    return Cells(points.take(rows, axis=1), np.full(size, weights.sum() / size))


def _reduced(rows: PositionBatch, size: int, evenly: bool) -> Cells:
    return _condensed([_cells_of(rows)], size, evenly)


def _totals(rows: PositionBatch, model: NearestCenter) -> Floats:
    """Label one batch. Return the six rows of its `Tally`, then the four of `cluster_sums`."""
    cells = _cells_of(rows)
    labels = model.nearest(cells.points)
    squared = squared_to_own(cells.points, model.points, labels)
    sums = cluster_sums(model, labels, squared, _SPACE.distance(squared), cells.weight_of())
    return np.vstack([tally(cells, model.points, labels).totals, sums])


class _Passes:
    """Measures each model's exact totals in one pass over the batches, and remembers them."""

    def __init__(self, partitions: Partitions, summary: Floats) -> None:
        self._partitions, self._summary = partitions, summary
        self.measured: dict[bytes, Floats] = {}  # the totals of each model, in order of last use

    def measure(self, model: NearestCenter) -> Floats:
        key = model.points.tobytes() + np.asarray(model.offsets, float).tobytes()
        if (totals := self.measured.pop(key, None)) is None:
            totals = self._partitions.reduce(partial(_totals, model=model), np.add.reduce)
        return self.measured.setdefault(key, totals)

    def assign(self, model: NearestCenter) -> Tally:
        return Tally(model.points, self.measure(model)[:6])

    def worst_served(self, centers: Floats, count: int) -> Floats:
        return farthest_points(self._summary, centers, nearest(self._summary, centers), count)


def fit_partitions(partitions: Partitions, k: int, options: Options) -> Solution:
    """Cluster positions on the sphere. The inertia and sizes are those of all the rows."""
    size = tuning.linked_cells(k)
    cells = partitions.reduce(
        partial(_reduced, size=size // 4, evenly=options.balance),
        partial(_condensed, size=size, evenly=options.balance),
    )
    if not len(cells):
        raise AstrokmError("No row has both a position and a weight above zero.")
    data = Dataset(_SPACE.restore(cells.points), _SPACE, cells.weights, k)
    data.require_k(k, options.balance)
    finish = _balanced if options.balance and k > 1 else _descended
    passes = _Passes(partitions, data.cells.points)
    model, trail = finish(data, passes, k, options, np.random.default_rng(options.seed))
    sums = passes.measure(model)[6:]
    order = np.argsort(-sums[0], kind="stable") if isinstance(options.init, str) else np.arange(k)
    trail = replace(trail, path=[centers[order] for centers in trail.path])
    return Solution(model.reordered(order), sums[:, order], trail)


def _balanced(
    data: Dataset, passes: _Passes, k: int, options: Options, rng: np.random.Generator
) -> tuple[NearestCenter, Trail]:
    patches = Patches(data, k, next(starts(data, k, options, rng), None), options, rng)
    model, error = patches.tuned(passes)
    if error > PROMISED:
        raise unreachable(k)
    passes.measure(model)  # this puts its totals last
    inertias = [totals[2].sum() for totals in passes.measured.values()]
    return model, Trail([model.centers] * len(inertias), inertias, patches.trail.stop_reason)


def _descended(
    data: Dataset, passes: _Passes, k: int, options: Options, rng: np.random.Generator
) -> tuple[NearestCenter, Trail]:
    tries = tuning.LINKED_SEARCHES if options.searches else 1
    descents = (best_descent(data, k, options, rng)[0] for _ in range(tries))
    start = min(descents, key=lambda descent: descent.tally.inertia).model
    descent = Lloyd(passes, start, options, costly=True).run()
    return descent.model, descent.trail
