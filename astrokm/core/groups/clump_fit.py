"""Fitting one clump by expectation and maximisation, while all else is held still."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import (
    Clump,
    axes_about,
    from_plane,
    merged,
    plummer,
    summed_by_row,
    to_plane,
)
from astrokm.core.groups.footprint import Footprint
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.student import Residuals, Student, widened


def _profile_points() -> Floats:
    """A sunflower of points (2, n), each standing for an equal share of a unit profile."""
    order = np.arange(tuning.PROFILE_POINTS)
    enclosed = (order + 0.5) / tuning.PROFILE_POINTS
    angle = order * np.pi * (3 - np.sqrt(5))
    points: Floats = np.sqrt(2 * enclosed / (1 - enclosed)) * [np.cos(angle), np.sin(angle)]
    return points


_PROFILE_POINTS = _profile_points()
_CORE = 1.2  # Student t's have like cores if their scatters go as 1 / (1 + _CORE / dof)


class Fitted(NamedTuple):
    """A clump among the objects."""

    clump: Clump
    rows: Ints  # its neighbourhood
    density: Floats  # at those rows
    expected: float  # members inside the footprint

    def gain(self, rest: Floats) -> float:
        """What the clump adds to the log likelihood, given the density of all else at its rows."""
        return float(np.log1p(self.density / rest).sum() - self.expected)

    def evidence(self, rest: Floats) -> float:
        """The gain, less a typical member's part: any one object is a clump, if it is narrow."""
        odds = self.density / rest + 1e-300
        weights = odds / (1 + odds)
        typical_log_odds = (weights * np.log(odds)).sum() / (weights.sum() + 1e-300)
        return self.gain(rest) - float(np.logaddexp(0, typical_log_odds))


def together(parts: list[Fitted]) -> Fitted:
    """Several clumps as one."""
    rows, density = summed_by_row([part.rows for part in parts], [part.density for part in parts])
    return Fitted(merged([p.clump for p in parts]), rows, density, sum(p.expected for p in parts))


def is_decided(gains: list[float], target: float) -> bool:
    """Whether a fit with these gains so far has settled, or can no longer reach its target."""
    if len(gains) < 2:
        return False
    rise, left = gains[-1] - gains[-2], tuning.LOOKUPS - len(gains)
    return not left or rise < tuning.SETTLED_GAIN or gains[-1] + left * rise < target


def _shrunk(scatter: Floats, target: Floats, members: float) -> Floats:
    """A scatter matrix drawn towards a simpler one, the more so the fewer members measured it."""
    return scatter + (target - scatter) * (tuning.ROUND_PRIOR / (tuning.ROUND_PRIOR + members))


def _best_tails(shape: Student, residuals: Residuals, weights: Floats) -> Student:
    """The distribution with the same core whose tails suit the objects best."""
    odds = weights / (shape.density(residuals) + 1e-300)

    def fit(dof: float) -> tuple[float, Student]:
        scale = (1 + _CORE / shape.dof) / (1 + _CORE / dof)
        other = Student(shape.mean, shape.scatter * scale, dof)
        height = residuals.height / scale ** (len(shape.mean) / 2)
        density = other.density(
            residuals._replace(squared=residuals.squared / scale, height=height)
        )
        gain = np.log(np.maximum(1 - weights, 0) + odds * density + 1e-300).sum()
        return gain - tuning.DOF_CHOICES[dof], other

    return max(map(fit, tuning.DOF_CHOICES), key=lambda pair: pair[0])[1]


def _refined(clump: Clump, residuals: Residuals, offsets: Floats, weights: Floats) -> Clump:
    """The clump with the tails and the slope that its members call for."""
    shape, slope = _best_tails(clump.features, residuals, weights), clump.slope.copy()
    weighted = offsets * shape.robust(residuals, weights)
    for axis, pull in enumerate(residuals.pull):
        leverage = np.einsum("in,jn->ij", weighted * residuals.precision[axis, axis], offsets)
        best = slope[axis] + np.linalg.pinv(leverage) @ np.einsum("in,n->i", weighted, pull)
        chi_squared = best @ leverage @ best
        slope[axis] = best if chi_squared > tuning.SLOPE_CHI_SQUARED else 0
    return replace(clump, features=shape, slope=slope)


@dataclass(frozen=True)
class ClumpFitter:
    """The sample in which clumps are fitted, and the bounds on their sizes."""

    objects: Objects
    footprint: Footprint
    least_widths: Floats  # (d,)
    radius_range_rad: tuple[float, float]

    def around(self, rows: Ints) -> Clump:
        """A first guess at the clump to which these objects belong."""
        some = self.objects[rows]
        axes = axes_about(some.vectors.mean(axis=1) + 1e-9 * some.vectors[:, 0])
        sky_scatter = np.eye(2) * np.mean(to_plane(axes, some.vectors) ** 2)
        scatter = widened(np.diag(some.values.var(axis=1)), self.least_widths)
        features = Student(some.values.mean(axis=1), scatter, tuning.FIRST_DOF)
        return Clump(
            len(rows), axes, self._bounded(sky_scatter), features, np.zeros((len(scatter), 2))
        )

    def improved(self, clump: Clump, rest: Floats, refine: bool = False) -> Fitted:
        """The clump after a few steps. `rest` is the density of all else at every object.

        With `refine`, the first step also chooses the tails and the slope.
        """
        rows, near = self._possible_members(clump, rest)
        rest, weights = rest[rows], np.full(len(rows), np.inf)
        for step in range(tuning.STEPS if len(rows) else 0):
            offsets = to_plane(clump.axes, near.vectors)
            shape, residuals = clump.features, clump.residuals(near, offsets)
            density = clump.count * plummer(clump.sky_scatter, offsets) * shape.density(residuals)
            last, weights = weights, density / (density + rest) + 1e-12
            if np.abs(weights - last).max() < tuning.SETTLED_PROBABILITY:
                break
            if len(shape.mean) and refine and not step:
                clump = _refined(clump, residuals, offsets, weights)
            if len(shape.mean):
                clump = self._reshaped(clump, residuals, weights)
            clump = self._moved(clump, offsets, weights)
        return self._fitted(clump, rows, near)

    def _possible_members(self, clump: Clump, rest: Floats) -> tuple[Ints, Objects]:
        rows = clump.neighbourhood(self.objects)
        near = self.objects[rows]
        if len(rows) <= tuning.THINNED_ROWS:
            return rows, near
        kept = np.flatnonzero(clump.density(near) > tuning.LEAST_ODDS * rest[rows])
        return rows[kept], near[kept]

    def placed(self, clump: Clump) -> Fitted:
        """The clump as it is."""
        rows = clump.neighbourhood(self.objects)
        return self._fitted(clump, rows, self.objects[rows])

    def _fitted(self, clump: Clump, rows: Ints, near: Objects) -> Fitted:
        inside = 1 - self._unseen(clump).shape[1] / tuning.PROFILE_POINTS
        return Fitted(clump, rows, clump.density(near), clump.count * inside)

    def _reshaped(self, clump: Clump, residuals: Residuals, weights: Floats) -> Clump:
        """One step in the features."""
        shape = clump.features.stepped(residuals, weights)
        scatter = _shrunk(shape.scatter, np.diag(np.diag(shape.scatter)), weights.sum())
        shape = Student(shape.mean, widened(scatter, self.least_widths), shape.dof)
        return Clump(clump.count, clump.axes, clump.sky_scatter, shape, clump.slope)

    def _moved(self, clump: Clump, offsets: Floats, weights: Floats) -> Clump:
        """One step on the sky. It imagines the members beyond the edge, or a cut clump shrinks."""
        unseen, members = self._unseen(clump), weights.sum()
        each = members / max(tuning.PROFILE_POINTS - unseen.shape[1], 1)
        offsets = np.concatenate([offsets, unseen], axis=1)
        weights = np.concatenate([weights, np.full(unseen.shape[1], each)])
        # A Student t's robust weights, which for this one go as the root of its density.
        robust = weights * np.sqrt(plummer(clump.sky_scatter, offsets))
        profile = Student(np.zeros(2), clump.sky_scatter, tuning.SKY_DOF).matching(offsets, robust)
        scatter = _shrunk(profile.scatter, np.eye(2) * np.trace(profile.scatter) / 2, members)
        axes = axes_about(from_plane(clump.axes, profile.mean[:, None])[:, 0], clump.axes[0])
        return Clump(
            each * tuning.PROFILE_POINTS, axes, self._bounded(scatter), clump.features, clump.slope
        )

    def _unseen(self, clump: Clump) -> Floats:
        """The offsets (2, n) of those of the profile's points that lie outside the footprint."""
        offsets = np.linalg.cholesky(clump.sky_scatter) @ _PROFILE_POINTS
        return offsets[:, ~self.footprint.holds(from_plane(clump.axes, offsets))]

    def _bounded(self, sky_scatter: Floats) -> Floats:
        variances, axes = np.linalg.eigh(sky_scatter)
        least, most = (radius**2 / 2 for radius in self.radius_range_rad)
        minor, major = (min(max(each, least), most) for each in variances.tolist())
        excess = max(major / minor / tuning.AXIS_RATIO**2, 1) ** 0.5
        bounded: Floats = (axes * [minor * excess, major / excess]) @ axes.T
        return bounded
