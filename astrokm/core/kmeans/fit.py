"""One k-means fit, from the choice of a start to labels in the order of the input."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, threaded
from astrokm.core.checks import checked_columns
from astrokm.core.distances import squared_to
from astrokm.core.kmeans.balance.patches import Patches
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.assignment import Assignment
from astrokm.core.kmeans.descent.lloyd import Lloyd
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.milestones import with_milestones
from astrokm.core.kmeans.search.plan import search
from astrokm.core.kmeans.search.seeding import kmeans_plus_plus
from astrokm.core.model import BACKGROUND
from astrokm.core.result import Fit, Trail, cluster_sums
from astrokm.errors import AstrokmError


def fit(data: Dataset, k: int, options: Options) -> Fit:
    """Cluster `data` into k clusters, none of them empty."""
    data.require_k(k, options.balance)
    rng = np.random.default_rng(options.seed)
    if options.balance and k > 1:
        return _balanced_fit(data, k, options, rng)
    descent, lineage = best_descent(data, k, options, rng)

    def model() -> NearestCenter:
        return replace(descent.model, trim_radius=descent.data.trim_radius)

    if isinstance(options.init, str):
        order = descent.number_by_size(lambda: _weightless_sizes(data, model()))
        lineage = [centers[order] for centers in lineage]
    trail = with_milestones(data, lineage, descent.trail, options)
    return _measured(data, model(), descent.data.labels, trail)


def _weightless_sizes(data: Dataset, model: NearestCenter) -> Ints | int:
    """Count each cluster's points of zero weight, which add to its size but do not move it."""
    if not len(data.weightless):
        return 0
    labels = model.label([column[data.weightless] for column in data.columns])
    return np.bincount(labels + 1, minlength=len(model.centers) + 1)[1:]


def best_descent(
    data: Dataset, k: int, options: Options, rng: np.random.Generator
) -> tuple[Lloyd[Assignment], list[Floats]]:
    """Run Lloyd's steps from each start. Return the best, with any search that led to it."""
    lineage = search(data, k, options, rng) if options.searches else []
    firsts = (
        [NearestCenter.at(data.space, lineage.pop())] if lineage else starts(data, k, options, rng)
    )
    levels = data.exact_levels(k)
    descents = (Lloyd(Assignment(levels, options.trim), first, options).run() for first in firsts)
    return min(descents, key=lambda descent: descent.tally.inertia), lineage


def starts(
    data: Dataset, k: int, options: Options, rng: np.random.Generator
) -> Iterator[NearestCenter]:
    """The starts that `options.init` asks for. The default search makes its own, so has none."""
    if not isinstance(options.init, str):
        yield _given_start(data, k, options.init)
    elif options.init == "kmeans++":
        batch = Batch(data.cells, data.space)
        for _ in range(options.n_init or 10):
            yield NearestCenter.at(data.space, kmeans_plus_plus(batch, k, 1, rng)[0])
    elif options.init == "random":
        weights = data.cells.weights
        chances = None if weights is None else weights / weights.sum()
        for _ in range(options.n_init or 10):
            rows = rng.choice(len(data.cells), k, replace=False, p=chances)
            yield NearestCenter.at(data.space, data.cells.points.T[rows])


def _given_start(data: Dataset, k: int, centers: Floats) -> NearestCenter:
    count, width = centers.shape
    if width != len(data.columns):
        raise AstrokmError(
            f"The starting centres have {width} coordinates, the points {len(data.columns)}."
        )
    if count != k:
        raise AstrokmError(f"k is {k}, but there are {count} starting centres: make k {count}.")
    return NearestCenter(data.space, np.column_stack(checked_columns(centers.T, data.space)))


def _balanced_fit(data: Dataset, k: int, options: Options, rng: np.random.Generator) -> Fit:
    patches = Patches(data, k, next(starts(data, k, options, rng), None), options, rng)
    points, moves = Assignment(data.exact_levels(k)), patches.trail
    model = patches.finished(points)
    sizes = points.assign(model).count + _weightless_sizes(data, model)
    order = np.argsort(-sizes, kind="stable") if isinstance(options.init, str) else np.arange(k)
    rows = np.unique(np.linspace(0, len(moves.path) - 1, 12).astype(int))
    path = np.array([*moves.path, model.centers])[[*rows, -1]][:, order]
    # The last inertia is left for the result to fill in.
    trail = Trail([*path], [*np.take(moves.inertias, rows), np.nan], moves.stop_reason)
    return _measured(data, model.reordered(order), order.argsort()[points.labels], trail)


def _measured(data: Dataset, model: NearestCenter, cell_labels: Ints, trail: Trail) -> Fit:
    """Measure every point from the final centres, and put the labels in input order."""
    cells, centers = data.cells, model.points
    labels, distances = np.empty(data.n, np.int32), np.empty(data.n)

    def measure(part: slice) -> Floats:
        own = cell_labels[part].astype(np.intp)
        squared = squared_to(cells.points[:, part], centers, own)
        distance = model.space.distance(squared)
        rows = part if data.rows is None else data.rows[part]
        labels[rows], distances[rows] = own, distance
        return cluster_sums(model, own, squared, distance, cells.weight_of(part))

    sums = np.sum(threaded(measure, blocks(len(cells))), axis=0)
    if len(rows := data.weightless):
        labels[rows], distances[rows] = model.measure([c[rows] for c in data.columns])[:2]
        sums[0] += _weightless_sizes(data, model)
    if model.trim_radius is not None:
        distances[labels == BACKGROUND] = np.nan
    return Fit(model, sums, trail, labels, distances)
