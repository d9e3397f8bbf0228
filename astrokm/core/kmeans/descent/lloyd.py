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

    def assign(self, centers: Floats) -> tuple[Tally, bool]:
        """The totals for these centres, and whether any label changed."""

    def worst_served(self, centers: Floats, count: int) -> Floats:
        """Places at which to restart empty clusters."""


class Lloyd:
    """A descent from `start`, shaped (k, columns).

    Every centre passes through its own units before use, so the stored centres give exactly the
    stored labels. Unless `accelerate` is set the steps are the textbook's.
    """

    tally: Tally  # at the latest centres

    def __init__(
        self, data: Assigner, space: Space, start: Floats, options: Options, costly: bool = False
    ) -> None:
        self.data, self.space, self.options, self.costly = data, space, options, costly
        self.trail = Trail(falls=True)
        self._record(*self._visit(start)[:2])

    def run(self) -> "Lloyd":
        """Step until no label changes, the centres come to rest, or `max_iter` steps are taken."""
        self.trail.stop_reason = "max_iter"
        velocity, changed = np.zeros_like(self.tally.centers), True
        for steps_left in range(self.options.max_iter - len(self.trail.path) + 1, 0, -1):
            before = self.tally.centers
            target = self.space.constrain(self.tally.means, before)
            at_rest = self._at_rest(target)
            leapt = False
            if (
                self.options.searches
                and not self.costly
                and changed
                and not at_rest
                and steps_left > 1
            ):
                leap = (
                    before
                    + tuning.DESCENT_RELAXATION * (target - before)
                    + tuning.DESCENT_MOMENTUM * velocity
                )
                leapt, changed = self._try_leap(self.space.constrain(leap, before))
            else:
                changed = False
            if not leapt:
                columns, tally, relabelled = self._visit(self._own_units(target))
                if tally.inertia > self.tally.inertia * (1 + 1e-9) and relabelled:
                    # Only trimming can do this: its cut falls between whole points.
                    self.tally = self.data.assign(before)[0]
                    self.trail.stop_reason = "stable"
                    break
                self._record(columns, tally)
                changed |= relabelled
                if not changed or at_rest:
                    self.trail.stop_reason = "tolerance" if changed else "stable"
                    break
            velocity = (self.tally.centers - before) * leapt
        return self

    def number_by_size(self, others: Callable[[], Ints | int]) -> Ints:
        """Number the clusters by falling size, counting `others` too. Returns the order applied."""
        applied = np.arange(len(self.tally.centers))
        # A tie goes to the first centre, so a new order can move a point; then the descent goes on.
        while (np.diff(sizes := self.tally.count + others()) > 0).any():
            order = np.argsort(-sizes, kind="stable")
            counts, applied = self.tally.count[order], applied[order]
            self.trail.path = [centers[order] for centers in self.trail.path]
            self.trail.path[-1], self.tally, _ = self._visit(self.trail.path[-1])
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

    def _assign(self, columns: Floats) -> tuple[Tally, bool]:
        return self.data.assign(self.space.embed(columns.T).T)

    def _try_leap(self, centers: Floats) -> tuple[bool, bool]:
        """Keep a longer step than Lloyd's if it does no harm. Also says if a label changed."""
        columns = self._own_units(centers)
        tally, changed = self._assign(columns)
        kept = tally.inertia < self.tally.inertia and bool(tally.count.all())
        if kept:
            self._record(columns, tally)
        return kept, changed

    def _visit(self, columns: Floats) -> tuple[Floats, Tally, bool]:
        """Assign to these centres, restarting any that is left empty."""
        tally, changed = self._assign(columns)
        for _ in range(len(columns) + 1):
            empty = np.flatnonzero(tally.count == 0)
            if not len(empty):
                return columns, tally, changed
            columns = columns.copy()
            columns[empty] = self._own_units(self.data.worst_served(tally.centers, len(empty)))
            tally, changed = self._assign(columns)[0], True
        raise AstrokmError(
            f"Too few of the fitted points can be told apart to fill {len(columns)} clusters: "
            "lower k."
        )

    def _record(self, columns: Floats, tally: Tally) -> None:
        self.tally = tally
        self.trail.path.append(columns)
        self.trail.inertias.append(tally.inertia)
