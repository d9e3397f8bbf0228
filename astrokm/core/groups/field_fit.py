"""Fitting the features of the field to the objects that the clumps leave to it."""

from dataclasses import replace
from itertools import cycle

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.field import Patch, Term
from astrokm.core.groups.objects import Objects, quantiles, thinned
from astrokm.core.groups.student import Student, moments, stepped_slopes, widened
from astrokm.sky.plane import axes_about, to_plane


def _first_terms(middle: Floats, offsets: Floats, weights: Floats) -> list[Term]:
    """Terms from broad to narrow, which stand in turn on either side of the middle."""
    d, offsets = len(middle), offsets.clip(-2, 2)
    most = tuning.FIELD_TERMS if d else 1
    count = int(np.clip(weights.sum() // tuning.OBJECTS_PER_TERM, 1, most))
    axes = np.linalg.eigh(moments(offsets, weights)[1])[1].T[::-1]
    skews = (np.einsum("ij,jn->in", axes, offsets) ** 3 * weights).sum(axis=1)
    steps = [0, *(side * axis / 2 for axis in axes * np.sign(skews)[:, None] for side in (1, -1))]
    shapes = (
        Student(middle + step, np.eye(d) * width**2, tuning.FIELD_DOF)
        for step, width in zip(cycle(steps), np.geomspace(3, 0.4, count))
    )
    return [Term(1 / count, shape, np.zeros((d, 2))) for shape in shapes]


class PatchFitter:
    """The terms of one patch, which each fit takes up where the last one left them."""

    def __init__(self, objects: Objects, even: Floats, draws: Floats, rounding: Floats) -> None:
        self._rounding = rounding
        axes = axes_about(objects.vectors.sum(axis=1) + 1e-9 * objects.vectors[:, 0])
        self._objects, self._draws = objects.turned(axes), draws
        self._middle = np.array([quantiles(row, [0.5], even)[0] for row in self._objects.values])
        offsets = self._objects.values - self._middle[:, None]
        # The rare outlying objects fix the field's tails, so a sample should be rich in them.
        self._remoteness = np.sqrt(1 + (offsets**2).sum(axis=0)).clip(max=len(even) ** 0.25)
        self.patch = Patch(axes, _first_terms(self._middle, offsets, even))
        self.density: Floats = np.ones(len(even))
        self._last = 0 * even, 0.0

    def fit(self, weights: Floats, least_width: float) -> None:
        """Fit the objects with these weights, unless little has changed."""
        last, last_width = self._last
        moved = np.abs(weights - last).sum() > (1 - tuning.FIELD_SETTLED) * weights.sum()
        if not len(self._middle) or not (moved or least_width != last_width):
            return
        # The more objects there are, the sharper the detail that the field may follow. A lone term
        # covers the whole field, so it takes no group however sharp it is.
        plenty = weights.sum() / (tuning.FIELD_TERMS * tuning.OBJECTS_PER_TERM)
        resolved = tuning.FIRST_FIELD_WIDTH / np.sqrt(max(plenty, 1))
        least = max(least_width, resolved if len(self.patch.terms) > 1 else tuning.NARROWEST)
        self._last = weights, least_width
        drawn, counts = thinned(weights * self._remoteness, self._draws)
        some, weights = self._objects[drawn], counts * weights[drawn]
        offsets = to_plane(self.patch.axes, some.vectors)
        for step in range(tuning.STEPS * (1 if last.any() else 2)):
            self._step(some, offsets, weights, counts if step % 4 == 1 else None, least)
        self.density = self.patch.density(self._objects)

    def _step(
        self, some: Objects, offsets: Floats, weights: Floats, counts: Floats | None, least: float
    ) -> None:
        """One step of EM. Given the rows that each object stands for, it fits the slopes too."""
        pairs = [(term, term.residuals(some, offsets)) for term in self.patch.terms]
        parts = np.array([t.share * t.shape.density(own) for t, own in pairs])
        parts, terms = parts * (weights / (parts.sum(axis=0) + 1e-300)) + 1e-12, []
        for ((_, shape, slope), own), part in zip(pairs, parts, strict=True):
            if counts is not None:
                slope = stepped_slopes(slope, *shape.slope_step(own, part / counts, offsets))
            shape = shape.stepped(own, part)
            remoteness = np.sqrt(np.mean((shape.mean - self._middle) ** 2))
            scatter = widened(shape.scatter, np.full(len(slope), least * (1 + remoteness)), 0.2)
            scatter = widened(scatter, self._rounding)
            terms.append(Term(part.sum() / parts.sum(), replace(shape, scatter=scatter), slope))
        self.patch = Patch(self.patch.axes, terms)
