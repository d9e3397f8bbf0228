"""One fit, from the choice of a start to labels in input order."""

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.assign import Assignment
from astrokm.core.batch import Batch
from astrokm.core.blocks import blocks, threaded
from astrokm.core.checks import checked_columns
from astrokm.core.dataset import Dataset
from astrokm.core.distances import lengths, squared_to
from astrokm.core.lloyd import Descent, Trail
from astrokm.core.model import Model
from astrokm.core.options import Options, require_whole
from astrokm.core.plan import assignment, find_start
from astrokm.core.result import Clusters, Fit
from astrokm.core.seeding import kmeans_plus_plus, random_centers
from astrokm.core.trim import TrimmedAssignment
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_K


def fit(data: Dataset, k: int, options: Options) -> Fit:
    """Cluster `data` into k clusters, none of them empty."""
    require_whole("k", k, 1, MAX_K)
    data.require_distinct(k)
    rng = np.random.default_rng(options.seed)

    def descend(start: Floats, accelerate: bool = False) -> Descent:
        labelled = assignment(data, data.cells, k, options.trim)
        return Descent(labelled, data.space, start, accelerate).run(options.max_iter, options.tol)

    if not isinstance(options.init, str):
        descent = descend(_given_centers(data, k, options.init))
    elif options.init == "search":
        lineage = find_start(data, k, options, rng)
        descent = descend(data.space.restore(lineage[-1].T).T, accelerate=True)
    else:
        starts = (_textbook_start(data, k, options.init, rng) for _ in range(options.n_init or 10))
        descent = min(map(descend, starts), key=lambda descent: descent.tally.inertia)
    if isinstance(options.init, str):
        _number_by_size(descent, options)
    assert isinstance(descent.data, Assignment)
    radius = descent.data.radius if isinstance(descent.data, TrimmedAssignment) else None
    model = Model(data.space, descent.trail.path[-1], trim_radius=radius)
    return _result(data, model, descent.data.labels, descent.trail)


def _given_centers(data: Dataset, k: int, centers: Floats) -> Floats:
    if centers.shape != (k, len(data.columns)):
        raise AstrokmError(
            f"k is {k} and the points have {len(data.columns)} coordinates, but there are "
            f"{len(centers)} starting centres with {centers.shape[1]}."
        )
    return np.column_stack(checked_columns(centers.T, data.space))


def _textbook_start(data: Dataset, k: int, init: str, rng: np.random.Generator) -> Floats:
    if init == "random":
        centers = random_centers(data.cells, k, rng)
    else:
        centers = kmeans_plus_plus(Batch(data.cells, data.space), k, 1, rng)[0]
    return data.space.restore(centers.T).T


def _number_by_size(descent: Descent, options: Options) -> None:
    # A tie goes to the first centre, so a new order can move a point, and the descent goes on.
    while (np.diff(descent.tally.count) > 0).any():
        if descent.renumber(np.argsort(-descent.tally.count, kind="stable")):
            descent.run(options.max_iter, options.tol)


def _result(data: Dataset, model: Model, sorted_labels: Ints, trail: Trail) -> Fit:
    """Measure every point from the final centres, and put the labels in input order."""
    cells, centers, k = data.cells, model.points, len(model.centers)
    labels, distances = np.empty(data.n, np.int32), np.empty(data.n)

    def measure(part: slice) -> Floats:
        own = sorted_labels[part].astype(np.intp)
        squared = squared_to(cells.points[:, part], centers, own)
        distance = model.space.distance(squared)
        rows = part if data.rows is None else data.rows[part]
        labels[rows], distances[rows] = own, distance
        weights = cells.weight_of(part)
        terms = (None, weights, squared * weights, distance * weights)
        return np.array([np.bincount(own + 1, term, k + 1)[1:] for term in terms])

    size, weight, inertia, distance = np.sum(threaded(measure, blocks(len(cells))), axis=0)
    inertia *= model.space.inertia_unit
    clusters = Clusters(size.astype(int), weight, inertia, distance / weight)
    path = np.array(trail.path)
    history = np.append(np.multiply(trail.inertias[:-1], model.space.inertia_unit), inertia.sum())
    moves = np.diff(np.array([model.space.embed(step.T).T for step in path]), axis=0)
    shifts = np.append(np.nan, model.space.distance(lengths(moves).max(axis=1) ** 2))
    return Fit(
        model, labels, distances, clusters, float(inertia.sum()),
        float(distance.sum() / weight.sum()), history, path, shifts, trail.stop_reason,
    )
