"""Compact patches of equal weight. Centres move on a sample; offsets are set on all points."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.distances import lengths
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.balance.exchange import exchanged
from astrokm.core.kmeans.balance.power_diagram import Diagram
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.lloyd import Assigner
from astrokm.core.kmeans.descent.tally import tally
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.result import Trail
from astrokm.errors import AstrokmError

PROMISED = 0.01  # no patch departs further from the mean weight


class Patches:
    """Patches that are balanced on a sample, from which the inertias in `trail` are estimated."""

    def __init__(
        self,
        data: Dataset,
        k: int,
        start: NearestCenter | None,
        options: Options,
        rng: np.random.Generator,
    ) -> None:
        self.data, self.k, self.tol = data, k, max(options.tol or 0, tuning.TEXTBOOK_TOL)
        size, space = tuning.balance_sample(k), data.space
        coarse, fine = (
            data.even_sample(factor * size, rng) for factor in (1, tuning.LARGER_SAMPLE)
        )
        self._require_divisible(coarse)
        centers = start.points if start else self._even_start(coarse, rng)
        last, self.trail = self._moved(
            self._diagram(coarse, centers, np.zeros(k)), options.max_iter
        )
        if len(coarse) < len(fine):
            # The first sample is too small to bring each centre close to its patch's centroid.
            start_fine = self._diagram(fine, last.centers, last.offsets)
            last = self._moved(start_fine, tuning.FINE_MOVES)[0]
        # Without a tiny random shift, whole rows of a regular grid would tie between two centres.
        radius = np.sqrt(self.trail.inertias[-1] / data.cells.weight_of().sum())
        nudged = last.centers + 1e-5 * radius * rng.normal(size=centers.shape)
        self._model = NearestCenter.at(space, space.constrain(nudged, last.centers))
        guide = self._diagram(fine, self._model.points, last.offsets)
        self._guide = guide.balanced(guide.grain / 2, 8)

    def tuned(self, points: Assigner) -> tuple[NearestCenter, float]:
        """Tune the offsets on all `points`. Return the model, and its worst relative imbalance."""
        offsets = best = self._guide.offsets
        best_excess, length = np.full(1, np.inf), 0.8
        for _ in range(tuning.TUNING_STEPS):
            weight = points.assign(self._model.with_offsets(offsets)).weight
            excess = weight / weight.mean() - 1
            if np.square(excess).sum() < np.square(best_excess).sum():
                best, best_excess = offsets, excess
            else:
                length /= 2
            if np.abs(best_excess).max() <= tuning.BALANCE_AIM or length < 0.15:
                break
            offsets = best + length * self._guide.newton_step(best_excess)
        return self._model.with_offsets(best), float(np.abs(best_excess).max())

    def finished(self, points: Assigner) -> NearestCenter:
        """Balance `points` that are all in the dataset, or say why that cannot be done."""
        (best, least), cells, k = self.tuned(points), self.data.cells, self.k
        if least <= (PROMISED if len(cells) > tuning.FLUID_POINTS * k else tuning.BALANCE_AIM):
            return best
        places = cells.distinct()  # no boundary can separate duplicates
        heaviest = float(places.weight_of().max() * k / places.weight_of().sum())
        allowed, least = self._allowed_error(heaviest), np.inf
        aim = max(tuning.BALANCE_AIM, 0.999 * min(k / len(places), allowed))
        assert best.point_offsets is not None
        diagram = self._diagram(places, best.points, best.point_offsets).balanced(3 * aim, 20)
        # An exchange considers only nearby patches. A far one may take a few points, so repeat.
        for _ in range(tuning.EXCHANGES):
            diagram = exchanged(diagram, aim)
            weight = points.assign(model := best.with_offsets(diagram.offsets)).weight
            if (error := np.abs(weight / weight.mean() - 1).max()) < least and weight.all():
                best, least = model, error
            if least < 0.999 * allowed:
                break
        if least > allowed + 1e-12:
            raise unreachable(k, heaviest)
        return best

    def _allowed_error(self, heaviest: float) -> float:
        """The imbalance allowed: more than is promised, if one position is a larger share."""
        one_point = self.k / len(self.data.cells)
        return max(PROMISED, one_point, min(heaviest, 3 * one_point))

    def _require_divisible(self, sample: Cells) -> None:
        """Refuse at once if the commonest position of an even sample outweighs a patch."""
        places, cells = sample.distinct(), self.data.cells
        commonest, weights = places.points[:, places.weight_of().argmax(), None], cells.weight_of()
        heaviest = self.k * weights[(cells.points == commonest).all(axis=0)].sum() / weights.sum()
        if heaviest > 1 + self._allowed_error(heaviest):
            raise unreachable(self.k, heaviest)

    def _even_start(self, sample: Cells, rng: np.random.Generator) -> Floats:
        """Start near the means of k equal runs of the sorted points, which are fairly compact."""
        runs = np.arange(self.k) * len(sample) // self.k
        if self.data.dimensions == 1:  # on a line, equal runs are the answer
            return Cells(np.sort(sample.points)).merged(runs).points.T
        drawn = sample.points.T[runs + rng.integers(len(sample) // self.k or 1, size=self.k)]
        means = sample.merged(runs).points.T if self.data.tree else drawn
        return self.data.space.constrain(0.8 * means + 0.2 * drawn, drawn)

    def _diagram(self, cells: Cells, centers: Floats, offsets: Floats) -> Diagram:
        return Diagram(self.data.levels(cells, tuning.BALANCE_BOXES * self.k), centers, offsets)

    def _moved(self, diagram: Diagram, moves: int) -> tuple[Diagram, Trail]:
        """Move the centres to their centroids again and again, keeping the patches nearly even."""
        space, weight, trail = self.data.space, self.data.cells.weight_of().sum(), Trail()
        costs: list[float] = []
        tolerance = float(np.clip(3 * diagram.grain, *tuning.MOVING_ERRORS))
        diagram = diagram.balanced(tolerance, 20)
        while len(costs) < moves and trail.stop_reason == "max_iter":
            totals = tally(diagram.cells, diagram.centers, diagram.labels)
            trail.path.append(space.restore(diagram.centers.T).T)
            trail.inertias.append(totals.inertia * weight / len(diagram.cells))
            # The inertia that even patches would have, to first order.
            costs.append(
                totals.inertia + (diagram.offsets * diagram.excess).sum() * totals.weight.mean()
            )
            target = space.constrain(totals.means, diagram.centers)
            allowed = tuning.BALANCE_TOL * self.tol * totals.about(target).radii
            at_rest = _stalled(costs) or (lengths(target - diagram.centers) <= allowed).all()
            step = (target - diagram.centers) * (1 if at_rest else tuning.BALANCE_RELAXATION)
            diagram, before = self._stepped(diagram, step, tolerance), diagram
            if at_rest or diagram is before:
                trail.stop_reason = "tolerance"
        return diagram, trail

    def _stepped(self, diagram: Diagram, step: Floats, tolerance: float) -> Diagram:
        """Move the centres by `step`, but no farther than lets the patches stay nearly even.

        The boundary of a wide patch can sweep across a whole clump of small ones.
        """
        for fraction in (1, 1 / 3, 1 / 9):
            centers = self.data.space.constrain(diagram.centers + fraction * step, diagram.centers)
            moved = diagram.moved(centers).balanced(tolerance, 4)
            if moved.error <= max(1.5 * tolerance, diagram.error):
                return moved
        return diagram


def _stalled(costs: list[float]) -> bool:
    """Whether the inertia has stopped falling. Among many patches, a few always keep moving."""
    earlier, latest = costs[: -tuning.BALANCE_PATIENCE], costs[-tuning.BALANCE_PATIENCE :]
    return bool(earlier) and min(latest) > (1 - tuning.STALL) * min(earlier)


def unreachable(k: int, heaviest: float | None = None) -> AstrokmError:
    """The error for patches that cannot be balanced. `heaviest` is in units of a patch."""
    share = "too much" if heaviest is None else f"{heaviest:.0%}"
    return AstrokmError(
        f"{k} patches cannot be balanced: one position alone holds {share} of a patch's weight, "
        "and no boundary can split it. Lower k, or remove duplicates and extreme weights."
    )
