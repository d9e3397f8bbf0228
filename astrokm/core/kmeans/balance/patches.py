"""Compact patches of equal weight: centres moved on a sample, offsets tuned on all points."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.distances import lengths
from astrokm.core.kmeans.balance.exchange import exchanged
from astrokm.core.kmeans.balance.power_diagram import Diagram
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.tally import tally
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.space import Space
from astrokm.errors import AstrokmError

PROMISED = 0.01  # no patch departs further from the mean weight
_AIM = 0.0025
_SAMPLE_PER_PATCH = 256
_PATIENCE = 15  # moves of the centres
_TOL_FACTOR = 40  # a sample places a centre no closer than a few hundredths of its radius


@dataclass(frozen=True)
class Balanced:
    """The models visited, of which the last is balanced, and why the centres stopped."""

    models: list[NearestCenter]
    stop_reason: str


def bisection_centers(data: Dataset, k: int, rng: np.random.Generator) -> Floats:
    """A start that is balanced already: halve the points across their longest axis, and repeat."""

    def halve(points: Floats, weights: Floats, parts: int) -> list[Floats]:
        mean = np.average(points, axis=1, weights=weights)
        if parts == 1:
            return [mean]
        offsets, axis = points - mean[:, None], rng.normal(size=len(points))
        for _ in range(8):
            axis = np.einsum("ij,j->i", offsets, np.einsum("i,ij->j", axis, offsets) * weights)
            axis /= np.abs(axis).max() or 1
        order, few = np.einsum("i,ij->j", axis, offsets).argsort(kind="stable"), parts // 2
        cut = weights[order].cumsum().searchsorted(weights.sum() * few / parts, side="right")
        left, right = np.split(order, [min(max(cut, few), len(order) - parts + few)])
        return halve(points[:, left], weights[left], few) + halve(
            points[:, right], weights[right], parts - few
        )

    cells = _sample(data, k, 1, rng)
    means = np.array(halve(cells.points, cells.weight_of(), k))
    return data.space.constrain(means, cells.points.T[:k])


def _sample(data: Dataset, k: int, factor: int, rng: np.random.Generator) -> Cells:
    size = factor * max(4000, min(_SAMPLE_PER_PATCH * k, max(16_000, 96 * k)))
    return data.cells if len(data.cells) <= 2 * size else data.even_sample(size, rng)


def _model(space: Space, centers: Floats, offsets: Floats) -> NearestCenter:
    return NearestCenter(
        space, space.restore(centers.T).T, (offsets - offsets.min()) * space.inertia_unit
    )


def _move_centers(diagram: Diagram, space: Space, options: Options) -> tuple[list[Diagram], str]:
    """Alternate Newton steps on the offsets with moves of the centres to their centroids."""
    # Counting whole points, the worst of k patches cannot do much better than this.
    k = len(diagram.centers)
    tolerance = max(0.02, (1 + np.log(k)) * k / len(diagram.cells))
    visited, inertias = [diagram.balanced(tolerance, 20)], []
    for _ in range(options.max_iter):
        diagram = visited[-1]
        totals = tally(diagram.cells, diagram.centers, diagram.labels)
        if not totals.count.all():
            return visited, "tolerance"
        target = space.constrain(totals.means, diagram.centers)
        radius = np.sqrt(totals.about(target).inertias / totals.weight)
        shift = lengths(target - diagram.centers)
        inertias.append(totals.inertia)
        # With many patches some always stir, long after the whole has stopped improving.
        stalled = min(inertias[-_PATIENCE:]) > 0.999 * min(inertias[:-_PATIENCE], default=np.inf)
        if stalled and min(step.error for step in visited[-_PATIENCE:]) > tolerance:
            return visited, "tolerance"
        at_rest = (shift <= radius * _TOL_FACTOR * max(options.tol, 1e-3) * (1 + stalled)).all()
        if not at_rest:
            target = space.constrain(1.4 * target - 0.4 * diagram.centers, target)
        visited.append(diagram.moved(target).balanced(tolerance, 5))
        if at_rest:
            return visited, "tolerance"
    return visited, "max_iter"


def balance(
    data: Dataset, start: Floats, options: Options, rng: np.random.Generator
) -> tuple[Balanced, Diagram]:
    """Balance a sample of the points. Also returns its diagram, which guides the last steps."""
    k, space = len(start), data.space
    first = Diagram(_sample(data, k, 1, rng), start, np.zeros(k))
    visited, stop_reason = _move_centers(first, space, options)
    last, fine = visited.pop(), _sample(data, k, 6, rng)
    if len(first.cells) < min(len(fine), 200 * k):
        # So few points to a patch leave its centre off its centroid.
        again = Diagram(fine, last.centers, last.offsets)
        last = _move_centers(again, space, replace(options, max_iter=3))[0][-1]
    # A nudge parts the points of a regular grid, which would otherwise tie by the row.
    reach = np.sqrt(tally(last.cells, last.centers, last.labels).inertia / last.weight.sum())
    nudged = last.centers + 1e-5 * reach * rng.normal(size=last.centers.shape)
    centers = _model(space, space.constrain(nudged, last.centers), last.offsets).points
    guide = Diagram(fine, centers, last.offsets).balanced(_AIM, 8)
    models = [_model(space, step.centers, step.offsets) for step in [*visited, guide]]
    return Balanced(models, stop_reason), guide


def tuned(
    model: NearestCenter, guide: Diagram, weigh: Callable[[NearestCenter], Floats]
) -> tuple[NearestCenter, float]:
    """Newton steps that weigh all the points. Returns the best model, and its error."""
    assert model.offsets is not None
    best, best_excess, length = model, np.full(1, np.inf), 1.0
    for _ in range(8):
        weight = weigh(model)
        excess = weight / weight.mean() - 1
        if np.square(excess).sum() < np.square(best_excess).sum():
            best, best_excess = model, excess
        else:
            length /= 2
        if np.abs(best_excess).max() <= _AIM or length < 0.2:
            break
        assert best.offsets is not None
        offsets = best.offsets + length * guide.newton_step(best_excess) * model.space.inertia_unit
        model = NearestCenter(model.space, model.centers, offsets - offsets.min())
    return best, float(np.abs(best_excess).max())


def finished(data: Dataset, model: NearestCenter, guide: Diagram) -> NearestCenter:
    """Balance all the points, or say why that cannot be done."""
    cells, k = data.cells, len(model.centers)

    def weigh(trial: NearestCenter) -> Floats:
        return np.bincount(trial.nearest(cells.points), cells.weight_of(), k).astype(float)

    model, error = tuned(model, guide, weigh)
    if error <= (PROMISED if len(cells) > 1000 * k else _AIM):
        return model
    places = cells.distinct()  # no boundary can part duplicates
    heaviest = float(places.weight_of().max() * k / places.weight_of().sum())
    # In a small patch, a single point is already more than the promised share.
    allowed = max(PROMISED, k / len(cells), min(heaviest, 3 * k / len(cells)))
    if heaviest <= 1 + allowed:
        diagram = Diagram(places, model.points, guide.offsets).balanced(_AIM, 20)
        offsets = exchanged(diagram, _AIM).offsets * data.space.inertia_unit
        model = NearestCenter(data.space, model.centers, offsets)
        weight = weigh(model)
        error = float(np.abs(weight / weight.mean() - 1).max())
        if error <= allowed and weight.all():
            return model
    raise unreachable(k, error, f"one position alone holds {heaviest:.0%} of a patch's weight")


def unreachable(k: int, error: float, cause: str) -> AstrokmError:
    """The error for patches that cannot be evened out."""
    return AstrokmError(
        f"{k} patches cannot be balanced: the best found is {error:.1%} off the mean weight, as "
        f"{cause}, and no boundary can split it. Lower k, or remove duplicates and extreme weights."
    )
