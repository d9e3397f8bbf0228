"""Lloyd's descent: move each centre to the mean of its members, relabel, repeat."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, Protocol, Self, TypeVar

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.distances import lengths
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.descent.assignment import Assignment
from astrokm.core.kmeans.descent.tally import Tally
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.result import Trail
from astrokm.errors import AstrokmError


class Assigner(Protocol):
    """What Lloyd's steps need of the points, whether those are in memory or in files."""

    def assign(self, model: NearestCenter) -> Tally:
        """Label the points by this model, and return each cluster's totals."""

    def worst_served(self, centers: Floats, count: int) -> Floats:
        """Places at which to restart empty clusters."""


Points = TypeVar("Points", bound=Assigner)


class Lloyd(Generic[Points]):
    """Lloyd's steps from `start`. They are `costly` if each has to read a linked catalogue.

    Every step goes through a model, whose centres are in the columns' own units, so that the stored
    centres give exactly the stored labels. Only after the default search are steps lengthened.
    """

    model: NearestCenter  # the latest
    tally: Tally  # of that model

    def __init__(
        self, data: Points, start: NearestCenter, options: Options, costly: bool = False
    ) -> None:
        self.data, self.space, self.options, self.costly = data, start.space, options, costly
        self.trail = Trail(falls=True)
        self._record(*self._visit(start))

    def run(self) -> Self:
        """Step until no label changes, the centres come to rest, or `max_iter` steps are taken."""
        self.trail.stop_reason, earlier = "max_iter", self.tally
        may_leap = self.options.searches and not self.costly
        while (steps_left := self.options.max_iter + 1 - len(self.trail.path)) > 0:
            before, target = self.tally, self.space.constrain(self.tally.means, self.tally.centers)
            at_rest = self._at_rest(target)
            is_slow = len(self.trail.path) > tuning.PLAIN_STEPS
            if (
                may_leap
                and is_slow
                and not at_rest
                and steps_left > 1
                and self._leapt(target, earlier)
            ):
                earlier = before
                continue
            model, earlier = self._visit(NearestCenter.at(self.space, target))
            stable = earlier.has_members_of(before)
            if earlier.inertia > before.inertia * (1 + 1e-9) and not stable:
                # Only trimming can do this: its cut falls between whole points.
                self.tally, stable = self.data.assign(self.model), True
            else:
                self._record(model, earlier)
            if stable or at_rest:
                self.trail.stop_reason = "stable" if stable else "tolerance"
                break
        return self

    def number_by_size(self: "Lloyd[Assignment]", others: Callable[[], Ints | int]) -> Ints:
        """Number the clusters by falling size, with `others` added. Return the order applied."""
        applied = np.arange(len(self.tally.centers))
        # A tie goes to the first centre, so a new order can move a point and need more steps.
        while (np.diff(sizes := self.tally.count + others()) > 0).any():
            order = np.argsort(-sizes, kind="stable")
            counts, applied = self.tally.count[order], applied[order]
            model, tally = self.model.reordered(order), self.data.renumbered(order)
            self.model, self.tally = (model, tally) if tally else self._visit(model)
            self.trail.path = [*(row[order] for row in self.trail.path[:-1]), self.model.centers]
            if not np.array_equal(counts, self.tally.count):
                self.run()
        return applied

    def _at_rest(self, target: Floats) -> bool:
        """Whether the step to `target` is short enough to be the last."""
        tally, tol = self.tally, self.options.tol
        radius, shift = tally.about(target).radii, lengths(target - tally.centers)
        if tol is not None or not self.options.searches:
            tol = tuning.TEXTBOOK_TOL if tol is None else tol
            return bool((shift <= radius * tol * (tuning.LINKED_TOL if self.costly else 1)).all())
        allowed = radius * tuning.negligible_shifts(tally.count, target.shape[1])
        # A cluster at one position has no radius to judge by, and is at rest after any step.
        has_radius = radius > 1e-6 * shift + tally.rounding
        ratios = np.divide(shift, allowed, out=np.zeros_like(shift), where=has_radius)
        return bool(np.mean(ratios**2) <= 1)

    def _leapt(self, target: Floats, earlier: Tally) -> bool:
        """Try a longer step than Lloyd's, and keep it if it lowers the inertia."""
        now, centers = self.tally, self.tally.centers
        if earlier is not now and now.has_members_of(earlier):
            return False
        leap = centers + tuning.DESCENT_RELAXATION * (target - centers)
        leap += tuning.DESCENT_MOMENTUM * (centers - earlier.centers)
        model = NearestCenter.at(self.space, self.space.constrain(leap, centers))
        tally = self.data.assign(model)
        if kept := tally.inertia < now.inertia and bool(tally.count.all()):
            self._record(model, tally)
        return kept

    def _visit(self, model: NearestCenter) -> tuple[NearestCenter, Tally]:
        """Assign to these centres, restarting any that is left empty."""
        for _ in range(len(model.centers) + 1):
            tally = self.data.assign(model)
            if not len(empty := np.flatnonzero(tally.count == 0)):
                return model, tally
            model = replace(model, centers=model.centers.copy())
            places = self.data.worst_served(tally.centers, len(empty))
            model.centers[empty] = self.space.restore(places.T).T
        raise AstrokmError(
            f"Too few of the fitted points can be told apart to fill {len(model.centers)} "
            "clusters: lower k."
        )

    def _record(self, model: NearestCenter, tally: Tally) -> None:
        self.model, self.tally = model, tally
        self.trail.path.append(model.centers)
        self.trail.inertias.append(tally.inertia)
