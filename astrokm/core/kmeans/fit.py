"""One fit, from the choice of a start to labels in input order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, threaded
from astrokm.core.checks import checked_columns, require_whole
from astrokm.core.distances import squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.balance.patches import Patches, even_patches
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.assignment import Assignment
from astrokm.core.kmeans.descent.lloyd import Lloyd
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.plan import Search
from astrokm.core.kmeans.search.seeding import kmeans_plus_plus, random_centers
from astrokm.core.kmeans.tree.nearest import nearest_in_tree
from astrokm.core.model import BACKGROUND
from astrokm.core.result import Fit, Trail, cluster_sums
from astrokm.core.space import Space
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_BALANCED_K, MAX_K

Step = TypeVar("Step")


def fit(data: Dataset, k: int, options: Options) -> Fit:
    """Cluster `data` into k clusters, none of them empty."""
    require_k(data, k, options)
    rng = np.random.default_rng(options.seed)
    if options.balance and k > 1:
        return _balanced_fit(data, k, options, rng)
    descent, lineage = best_descent(data, k, options, rng)
    if isinstance(options.init, str):
        order = descent.number_by_size(lambda: _weightless_sizes(data, _model(descent)))
        lineage = [centers[order] for centers in lineage]
    assert isinstance(descent.data, Assignment)
    trail = _with_lead_in(data, lineage, descent.trail, options)
    return _measured(data, _model(descent), descent.data.labels, trail)


def _model(descent: Lloyd) -> NearestCenter:
    assert isinstance(descent.data, Assignment)
    radius = descent.data.trim_radius
    return NearestCenter(descent.space, descent.trail.path[-1], trim_radius=radius)


def _weightless_sizes(data: Dataset, model: NearestCenter) -> Ints | int:
    """Points of no weight pull no centre, but they do count in its size."""
    if not len(data.weightless):
        return 0
    labels = model.label([column[data.weightless] for column in data.columns])
    return np.bincount(labels + 1, minlength=len(model.centers) + 1)[1:]


def require_k(data: Dataset, k: int, options: Options) -> None:
    """Refuse a k that is out of bounds, or that these points cannot fill."""
    require_whole("k", k, 1, MAX_BALANCED_K if options.balance else MAX_K)
    data.require_distinct(k)


def best_descent(
    data: Dataset, k: int, options: Options, rng: np.random.Generator
) -> tuple[Lloyd, list[Floats]]:
    """The winning descent on all the points, and the centres of the search that led to it."""

    def descend(start: Floats) -> Lloyd:
        labelled = Assignment(data.levels(data.cells), data.space, options.trim)
        return Lloyd(labelled, data.space, start, options).run()

    if options.searches:
        *lineage, last = [
            data.space.restore(c.T).T for c in Search(data, k, options, rng).milestones()
        ]
        return descend(last), lineage
    descents = map(descend, _starts(data, k, options, rng))
    return min(descents, key=lambda descent: descent.tally.inertia), []


def _starts(data: Dataset, k: int, options: Options, rng: np.random.Generator) -> Iterator[Floats]:
    """The textbook's starts, in the columns' own units."""
    if not isinstance(options.init, str):
        count, width = options.init.shape
        if width != len(data.columns):
            raise AstrokmError(
                f"The starting centres have {width} coordinates, the points {len(data.columns)}."
            )
        if count != k:
            raise AstrokmError(f"k is {k}, but there are {count} starting centres: make k {count}.")
        yield np.column_stack(checked_columns(options.init.T, data.space))
        return
    batch = Batch(data.cells, data.space) if options.init == "kmeans++" else None
    for _ in range(options.n_init or 10):
        centers = (
            kmeans_plus_plus(batch, k, 1, rng)[0] if batch else random_centers(data.cells, k, rng)
        )
        yield data.space.restore(centers.T).T


def sample_patches(data: Dataset, k: int, options: Options, rng: np.random.Generator) -> Patches:
    """The first part of a balanced fit."""
    start = None if options.searches else data.space.embed(next(_starts(data, k, options, rng)).T).T
    return even_patches(data, k, start, options, rng)


def _balanced_fit(data: Dataset, k: int, options: Options, rng: np.random.Generator) -> Fit:
    patches, levels = sample_patches(data, k, options, rng), data.levels(data.cells)
    model, moves = patches.finished(data), patches.trail
    labels = nearest_in_tree(levels, model.points, model.point_offsets)
    sizes = np.bincount(labels, minlength=k) + _weightless_sizes(data, model)
    order = np.argsort(-sizes, kind="stable") if isinstance(options.init, str) else np.arange(k)
    path = [centers[order] for centers in [*_thinned(moves.path, 12), model.centers]]
    # The last inertia is left for the result to fill in.
    trail = Trail(path, [*_thinned(moves.inertias, 12), np.nan], moves.stop_reason)
    return _measured(data, model.reordered(order), order.argsort()[labels], trail)


def _thinned(steps: list[Step], most: int) -> list[Step]:
    return [steps[i] for i in np.linspace(0, len(steps) - 1, min(most, len(steps))).astype(int)]


def _with_lead_in(data: Dataset, lineage: list[Floats], trail: Trail, options: Options) -> Trail:
    """Put the search's steps before the trail, each with the true inertia of a partition.

    Whole cells make a partition of all the points too, and a far cheaper one.
    """
    k, by_cells = len(trail.path[0]), data.tree is not None and not options.trim
    cells = data.tree.cut(max(2500, 16 * k)) if data.tree and by_cells else data.cells
    affordable = min(tuning.MILESTONES, 1_000_000 // len(cells), 1500 // k)
    room = min(options.max_iter + 1 - len(trail.path), affordable)
    path, inertias = [], [np.inf]
    for centers in _thinned(lineage, max(room, 0)):
        labelled = Assignment(data.levels(cells), data.space, options.trim)
        inertia = labelled.assign(data.space.embed(centers.T).T).inertia
        if inertias[-1] > inertia > trail.inertias[0]:
            path.append(centers)
            inertias.append(inertia)
    for row in range(len(path))[::-1]:
        path[row] = _numbered_like([*path, trail.path[0]][row + 1], path[row], data.space)
    return replace(trail, path=path + trail.path, inertias=inertias[1:] + trail.inertias)


def _numbered_like(later: Floats, earlier: Floats, space: Space) -> Floats:
    """The `earlier` centres, renumbered until no swap of two shortens their moves to `later`."""
    if len(later) > tuning.MATCHED_K:
        return earlier
    order, (old, new) = np.arange(len(later)), (space.embed(each.T) for each in (earlier, later))
    squared = squared_to(new, old.T, order[:, None])
    while True:
        saved = squared.diagonal() - squared
        saved = saved + saved.T
        if saved.max() <= 1e-9 * squared.trace():
            return earlier[order]
        pair = np.array(np.unravel_index(saved.argmax(), saved.shape))
        order[pair], squared[pair] = order[pair[::-1]], squared[pair[::-1]]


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
