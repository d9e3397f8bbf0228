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
        # A far patch, which an exchange does not weigh, can take a few points as the offsets move.
        best, least = self.model, np.inf
        for _ in range(tuning.EXCHANGES):
            diagram = exchanged(diagram, aim)
            weight = weigh(model := self.model.with_offsets(diagram.offsets))
            if (error := np.abs(weight / weight.mean() - 1).max()) < least and weight.all():
                best, least = model, error
            if least < 0.999 * allowed:
                break
        if least > allowed + 1e-12:
            raise unreachable(k, heaviest)
        return best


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
    centers = _even_start(data, coarse, k, rng) if start is None else start
    first, tol = _diagram(data, coarse, centers, np.zeros(k)), options.tol or 0
    last, trail = _move_centers(first, data, options.max_iter, tol)
    if len(coarse) < len(fine):
        # So few points to a patch leave its centre off its centroid.
        again = _diagram(data, fine, last.centers, last.offsets)
        last = _move_centers(again, data, tuning.FINE_MOVES, tol)[0]
    # A nudge parts the points of a regular grid, which would otherwise tie by the row.
    radius = np.sqrt(trail.inertias[-1] / data.cells.weight_of().sum())
    nudged = last.centers + 1e-5 * radius * rng.normal(size=centers.shape)
    model = NearestCenter(space, space.restore(space.constrain(nudged, last.centers).T).T)
    guide = _diagram(data, fine, model.points, last.offsets).balanced(_grain(last) / 2, 8)
    return Patches(model, guide, trail)


def _even_start(data: Dataset, sample: Cells, k: int, rng: np.random.Generator) -> Floats:
    """Near the means of equal runs of the tree's order, which are even and roughly compact."""
    drawn = spread_centers(sample, sample.weight_of(), k, 1, rng)[0]
    means = sample.merged(np.arange(k) * len(sample) // k).points.T if data.tree else drawn
    return data.space.constrain(0.8 * means + 0.2 * drawn, drawn)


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


def _move_centers(diagram: Diagram, data: Dataset, moves: int, tol: float) -> tuple[Diagram, Trail]:
    """Move the centres to their centroids again and again, keeping the patches nearly even."""
    space, weight, trail = data.space, data.cells.weight_of().sum(), Trail()
    costs: list[float] = []
    tolerance = float(np.clip(3 * _grain(diagram), *tuning.MOVING_ERRORS))
    diagram, tol = diagram.balanced(tolerance, 20), max(tol, tuning.TEXTBOOK_TOL)
    while len(costs) < moves and trail.stop_reason == "max_iter":
        totals = tally(diagram.cells, diagram.centers, diagram.labels)
        trail.path.append(space.restore(diagram.centers.T).T)
        trail.inertias.append(totals.inertia * weight / len(diagram.cells))
        # The inertia that even patches would have, to first order.
        costs.append(
            totals.inertia + (diagram.offsets * diagram.excess).sum() * totals.weight.mean()
        )
        target = space.constrain(totals.means, diagram.centers)
        allowed = tuning.BALANCE_TOL * tol * totals.about(target).radii
        at_rest = _stalled(costs) or (lengths(target - diagram.centers) <= allowed).all()
        length, before = 1 if at_rest else tuning.BALANCE_RELAXATION, diagram
        diagram = _stepped(diagram, target, length, space, tolerance)
        if at_rest or diagram is before:
            trail.stop_reason = "tolerance"
    return diagram, trail


def _stalled(costs: list[float]) -> bool:
    """With many patches some always stir, long after the whole has stopped improving."""
    earlier, latest = costs[: -tuning.BALANCE_PATIENCE], costs[-tuning.BALANCE_PATIENCE :]
    return bool(earlier) and min(latest) > (1 - tuning.STALL) * min(earlier)


def _stepped(
    diagram: Diagram, target: Floats, length: float, space: Space, tolerance: float
) -> Diagram:
    """Move the centres towards `target`, but no farther than lets the patches stay nearly even.

    The boundary of a wide patch can sweep across a whole clump of small ones.
    """
    for fraction in (1, 1 / 3, 1 / 9):
        centers = diagram.centers + fraction * length * (target - diagram.centers)
        moved = diagram.moved(space.constrain(centers, target)).balanced(tolerance, 4)
        if moved.error <= max(1.5 * tolerance, diagram.error):
            return moved
    return diagram
