"""Compact patches of equal weight: centres moved on a sample, offsets tuned on all points."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.distances import lengths
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.balance.exchange import exchanged
from astrokm.core.kmeans.balance.power_diagram import Diagram
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.tally import tally
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.search.seeding import spread_centers
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.nearest import nearest_in_tree
from astrokm.core.result import Trail
from astrokm.core.space import Space
from astrokm.errors import AstrokmError

PROMISED = 0.01  # no patch departs further from the mean weight


@dataclass(frozen=True)
class Patches:
    """Patches that are even on a sample, and the moves of the centres that led to them."""

    model: NearestCenter  # with no offsets yet
    guide: Diagram  # of the sample
    trail: Trail  # with inertias estimated on the sample

    def tuned(self, weigh: Callable[[NearestCenter], Floats]) -> tuple[Floats, float]:
        """Newton steps that `weigh` the patches of all points. Returns offsets, and their error."""
        offsets = best = self.guide.offsets
        best_excess, length = np.full(1, np.inf), 0.8
        for _ in range(tuning.TUNING_STEPS):
            weight = weigh(self.model.with_offsets(offsets))
            excess = weight / weight.mean() - 1
            if np.square(excess).sum() < np.square(best_excess).sum():
                best, best_excess = offsets, excess
            else:
                length /= 2
            if np.abs(best_excess).max() <= tuning.BALANCE_AIM or length < 0.15:
                break
            offsets = best + length * self.guide.newton_step(best_excess)
        return best, float(np.abs(best_excess).max())

    def finished(self, data: Dataset) -> NearestCenter:
        """Balance all the points, or say why that cannot be done."""
        cells, k, levels = data.cells, len(self.model.centers), data.levels(data.cells)

        def weigh(trial: NearestCenter) -> Floats:
            labels = nearest_in_tree(levels, trial.points, trial.point_offsets)
            return np.bincount(labels, cells.weight_of(), k).astype(float)

        offsets, error = self.tuned(weigh)
        if error <= (PROMISED if len(cells) > tuning.FLUID_POINTS * k else tuning.BALANCE_AIM):
            return self.model.with_offsets(offsets)
        places = cells.distinct()  # no boundary can part duplicates
        heaviest = float(places.weight_of().max() * k / places.weight_of().sum())
        allowed = _allowed_error(len(cells) / k, heaviest)
        aim = max(tuning.BALANCE_AIM, 0.999 * min(k / len(places), allowed))
        diagram = _diagram(data, places, self.model.points, offsets).balanced(3 * aim, 20)
        for _ in range(tuning.EXCHANGES):
            diagram = exchanged(diagram, aim)
            weight = weigh(model := self.model.with_offsets(diagram.offsets))
            if np.abs(weight / weight.mean() - 1).max() <= allowed and weight.all():
                return model
        raise unreachable(k, heaviest)


def _allowed_error(points_per_patch: float, heaviest: float) -> float:
    """In a small patch, a single point is already more than the promised share."""
    return max(PROMISED, 1 / points_per_patch, min(heaviest, 3 / points_per_patch))


def unreachable(k: int, heaviest: float | None = None) -> AstrokmError:
    """The error for patches that cannot be evened out, given the most that one position weighs."""
    share = "too much" if heaviest is None else f"{heaviest:.0%}"
    return AstrokmError(
        f"{k} patches cannot be balanced: one position alone holds {share} of a patch's weight, "
        "and no boundary can split it. Lower k, or remove duplicates and extreme weights."
    )


def even_patches(
    data: Dataset, k: int, start: Floats | None, options: Options, rng: np.random.Generator
) -> Patches:
    """Balance a sample of the points, from centres (k, d) or from a start of its own."""
    size, space = tuning.balance_sample(k), data.space
    coarse, fine = (data.even_sample(factor * size, rng) for factor in (1, tuning.FINER))
    _require_divisible(data.cells, coarse, k)
    if start is None:
        start = spread_centers(coarse, coarse.weight_of(), k, 1, rng)[0]
        if data.tree:  # equal runs of its order are balanced already, and roughly compact
            means = coarse.merged(np.arange(k) * len(coarse) // k).points.T
            start = space.constrain(0.8 * means + 0.2 * start, start)
    trail, weight = Trail(), data.cells.weight_of().sum()
    last = _move_centers(
        _diagram(data, coarse, start, np.zeros(k)), space, options.max_iter, options, trail
    )
    if len(coarse) < len(fine):
        # So few points to a patch leave its centre off its centroid.
        last = _move_centers(
            _diagram(data, fine, last.centers, last.offsets),
            space,
            tuning.FINE_MOVES,
            options,
            Trail(),
        )
    # A nudge parts the points of a regular grid, which would otherwise tie by the row.
    nudge = 1e-5 * np.sqrt(trail.inertias[-1]) * rng.normal(size=last.centers.shape)
    model = NearestCenter(
        space, space.restore(space.constrain(last.centers + nudge, last.centers).T).T
    )
    guide = _diagram(data, fine, model.points, last.offsets).balanced(_grain(last) / 2, 8)
    trail.inertias = [weight * each for each in trail.inertias]
    return Patches(model, guide, trail)


def _diagram(data: Dataset, cells: Cells, centers: Floats, offsets: Floats) -> Diagram:
    return Diagram(data.levels(cells, tuning.BALANCE_BOXES * len(centers)), centers, offsets)


def _require_divisible(cells: Cells, sample: Cells, k: int) -> None:
    """Refuse at once if the commonest position of an even sample outweighs a patch."""
    places, weights = sample.distinct(), cells.weight_of()
    commonest = places.points[:, places.weight_of().argmax(), None]
    heaviest = k * weights[(cells.points == commonest).all(axis=0)].sum() / weights.sum()
    if heaviest > 1 + _allowed_error(len(cells) / k, heaviest):
        raise unreachable(k, heaviest)


def _grain(diagram: Diagram) -> float:
    """The error that the worst of k patches cannot get much under, counting whole points."""
    k = len(diagram.centers)
    return float((1 + np.log(k)) * k / len(diagram.cells))


def _move_centers(
    diagram: Diagram, space: Space, moves: int, options: Options, trail: Trail
) -> Diagram:
    """Move the centres to their centroids again and again, keeping the patches nearly even."""
    tolerance, patience = (
        float(np.clip(3 * _grain(diagram), *tuning.MOVING_ERRORS)),
        tuning.BALANCE_PATIENCE,
    )
    diagram, costs = diagram.balanced(tolerance, 20), []
    for _ in range(moves):
        totals = tally(diagram.cells, diagram.centers, diagram.labels)
        trail.path.append(space.restore(diagram.centers.T).T)
        trail.inertias.append(totals.inertia / totals.weight.sum())
        target = space.constrain(totals.means, diagram.centers)
        allowed = (
            totals.about(target).radii
            * tuning.BALANCE_TOL
            * max(options.tol or 0, tuning.TEXTBOOK_TOL)
        )
        # The inertia that even patches would have, to first order.
        costs.append(
            totals.inertia + float((diagram.offsets * diagram.excess).sum() * totals.weight.mean())
        )
        # With many patches some always stir, long after the whole has stopped improving.
        stalled = min(costs[-patience:]) > (1 - tuning.STALL) * min(
            costs[:-patience], default=np.inf
        )
        if stalled or (lengths(target - diagram.centers) <= allowed).all():
            trail.stop_reason = "tolerance"
            return _stepped(diagram, target, 1, space, tolerance)
        diagram = _stepped(diagram, target, tuning.BALANCE_RELAXATION, space, tolerance)
    return diagram


def _stepped(
    diagram: Diagram, target: Floats, length: float, space: Space, tolerance: float
) -> Diagram:
    """Move the centres towards `target`, but no farther than lets the patches stay nearly even.

    The boundary of a wide patch can sweep across a whole clump of small ones.
    """
    for fraction in (1, 1 / 3, 1 / 9):
        centers = space.constrain(
            diagram.centers + fraction * length * (target - diagram.centers), target
        )
        moved = diagram.moved(centers).balanced(tolerance, 4)
        if moved.error <= max(1.5 * tolerance, diagram.error):
            return moved
    return diagram
