"""Lloyd's descent: move each centre to the mean of its members, relabel, repeat."""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.distances import lengths
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.descent.tally import Tally
from astrokm.core.kmeans.options import Options
from astrokm.core.result import Trail
from astrokm.core.space import Space
from astrokm.errors import AstrokmError


class Assigner(Protocol):
    """The data, as a descent sees it."""

    def assign(self, centers: Floats) -> Tally:
        """The totals for these centres."""

    def worst_served(self, centers: Floats, count: int) -> Floats:
        """Places at which to restart empty clusters."""


class Lloyd:
    """A descent from `start`, shaped (k, columns).

    Every centre passes through its own units before use, so the stored centres give exactly the
    stored labels. The steps are the textbook's, except after the default search. They are `costly`
    where each reads a linked catalogue.
    """

    tally: Tally  # at the latest centres

    def __init__(
        self, data: Assigner, space: Space, start: Floats, options: Options, costly: bool = False
    ) -> None:
        self.data, self.space, self.options, self.costly = data, space, options, costly
        self.trail = Trail(falls=True)
        self._record(*self._visit(start))

    def run(self) -> "Lloyd":
        """Step until no label changes, the centres come to rest, or `max_iter` steps are taken."""
        self.trail.stop_reason, earlier = "max_iter", self.tally
        while (steps_left := self.options.max_iter + 1 - len(self.trail.path)) > 0:
            before, target = self.tally, self.space.constrain(self.tally.means, self.tally.centers)
            at_rest = self._at_rest(target)
            if not at_rest and steps_left > 1 and self._leapt(target, earlier):
                earlier = before
                continue
            columns, earlier = self._visit(self._own_units(target))
            stable = earlier.has_members_of(before)
            if earlier.inertia > before.inertia * (1 + 1e-9) and not stable:
                # Only trimming can do this: its cut falls between whole points.
                self.tally, stable = self.data.assign(before.centers), True
            else:
                self._record(columns, earlier)
            if stable or at_rest:
                self.trail.stop_reason = "stable" if stable else "tolerance"
                break
        return self

    def number_by_size(self, others: Callable[[], Ints | int]) -> Ints:
        """Number the clusters by falling size, counting `others` too. Returns the order applied."""
        applied = np.arange(len(self.tally.centers))
        # A tie goes to the first centre, so a new order can move a point; then the descent goes on.
        while (np.diff(sizes := self.tally.count + others()) > 0).any():
            order = np.argsort(-sizes, kind="stable")
            counts, applied = self.tally.count[order], applied[order]
            self.trail.path = [centers[order] for centers in self.trail.path]
            self.trail.path[-1], self.tally = self._visit(self.trail.path[-1])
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
        allowed = radius * tuning.negligible_shifts(tally.count)
        # A cluster at one position has no radius to judge by, and is at rest after any step.
        ratios = np.divide(shift, allowed, out=np.zeros_like(shift), where=radius > 1e-6 * shift)
        return bool(np.mean(ratios**2) <= 1)

    def _own_units(self, centers: Floats) -> Floats:
        return self.space.restore(centers.T).T

    def _assign(self, columns: Floats) -> Tally:
        return self.data.assign(self.space.embed(columns.T).T)

    def _leapt(self, target: Floats, earlier: Tally) -> bool:
        """Take a longer step than Lloyd's, if the labels are still changing and it does no harm."""
        now, centers = self.tally, self.tally.centers
        if (
            self.costly
            or not self.options.searches
            or (earlier is not now and now.has_members_of(earlier))
        ):
            return False
        leap = centers + tuning.DESCENT_RELAXATION * (target - centers)
        leap += tuning.DESCENT_MOMENTUM * (centers - earlier.centers)
        tally = self._assign(columns := self._own_units(self.space.constrain(leap, centers)))
        if kept := tally.inertia < now.inertia and bool(tally.count.all()):
            self._record(columns, tally)
        return kept

    def _visit(self, columns: Floats) -> tuple[Floats, Tally]:
        """Assign to these centres, restarting any that is left empty."""
        for _ in range(len(columns) + 1):
            tally = self._assign(columns)
            if not len(empty := np.flatnonzero(tally.count == 0)):
                return columns, tally
            columns = columns.copy()
            columns[empty] = self._own_units(self.data.worst_served(tally.centers, len(empty)))
        raise AstrokmError(
            f"Too few of the fitted points can be told apart to fill {len(columns)} clusters: "
            "lower k."
        )

    def _record(self, columns: Floats, tally: Tally) -> None:
        self.tally = tally
        self.trail.path.append(columns)
        self.trail.inertias.append(tally.inertia)
