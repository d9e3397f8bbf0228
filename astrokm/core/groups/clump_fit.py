"""Fitting one clump by expectation and maximisation (EM), while all else is held still."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump, plummer, summed_by_row
from astrokm.core.groups.footprint import Footprint
from astrokm.core.groups.objects import Objects, thinned
from astrokm.core.groups.student import Residuals, Student, moments, stepped_slopes, widened
from astrokm.sky.plane import axes_about, from_plane, to_plane, turn_to


def _profile_points(clump: Clump, chosen: Mask) -> Floats:
    """Some offsets of a sunflower, whose points each stand for an equal share of the members."""
    order, n = np.flatnonzero(chosen) + 0.5, len(chosen)
    radii, turns = np.sqrt(2 * order / (n - order)), order * np.pi * (3 - np.sqrt(5))
    points: Floats = np.linalg.cholesky(clump.sky_scatter) @ [np.cos(turns), np.sin(turns)] * radii
    return points


@dataclass(frozen=True, eq=False)
class Fitted:
    """A clump among the objects."""

    clump: Clump
    rows: Ints  # its neighbourhood
    density: Floats  # at those rows
    expected: float  # members inside the footprint

    def gain(self, rest: Floats) -> float:
        """What the clump adds to the log likelihood, given the density of all else at its rows."""
        return float(np.log1p(self.density / rest).sum() - self.expected)

    def evidence(self, rest: Floats) -> float:
        """The gain without one typical member, since a narrow clump fits any single object."""
        odds = self.density / rest + 1e-300
        weights = odds / (1 + odds)
        typical_log_odds = (weights * np.log(odds)).sum() / (weights.sum() + 1e-300)
        return self.gain(rest) - float(np.logaddexp(0, typical_log_odds))

    def purity(self, rest: Floats) -> float:
        """The mean probability of membership among the clump's own members."""
        chances = self.density / (self.density + rest) + 1e-100
        return float(np.average(chances, weights=chances))

    @property
    def negligible_gain(self) -> float:
        """A rise in the log likelihood that is too small to change the clump's members."""
        return tuning.SETTLED_GAIN * max(self.expected / 100, 1)


def together(parts: Sequence[Fitted]) -> Fitted:
    """Several clumps as one, which has the centre and the shape of the first."""
    rows, density = summed_by_row([part.rows for part in parts], [part.density for part in parts])
    return Fitted(parts[0].clump, rows, density, sum(part.expected for part in parts))


def _shrunk(scatter: Floats, target: Floats, members: float) -> Floats:
    """A scatter matrix drawn towards a simpler one, the more so the fewer members measured it."""
    return scatter + (target - scatter) * (tuning.SHAPE_MEMBERS / (tuning.SHAPE_MEMBERS + members))


def _best_tails(shape: Student, residuals: Residuals, chances: Floats, counts: Floats) -> Student:
    """The distribution with the same core whose tails suit the objects best.

    Each object stands for `counts` rows, and belongs to the clump with the probability `chances`.
    """
    odds = chances / (shape.density(residuals) + 1e-300)

    def fit(dof: float) -> tuple[float, Student]:
        scale = (1 + 1.2 / shape.dof) / (1 + 1.2 / dof)  # this keeps the width of the core
        other = Student(shape.mean, shape.scatter * scale, dof)
        height = residuals.height / scale ** (len(shape.mean) / 2)
        scaled = residuals._replace(squared=residuals.squared / scale, height=height)
        density = other.density(scaled)
        gains = np.log(np.maximum(1 - chances, 0) + odds * density + 1e-300)
        return (counts * gains).sum(), other

    return max(map(fit, tuning.DOF_CHOICES), key=lambda pair: pair[0])[1]


@dataclass(frozen=True)
class ClumpFitter:
    """The sample in which clumps are fitted, and the bounds on their sizes."""

    objects: Objects
    draws: Floats  # a uniform random number for each object
    footprint: Footprint
    least_widths: Floats  # (d,)
    radius_range_rad: tuple[float, float]

    def around(self, rows: Ints, center: Floats | None = None) -> Fitted:
        """A first guess at the clump to which these objects belong."""
        some = self.objects[rows]
        middle = some.vectors.mean(axis=1) + 1e-9 * some.vectors[:, 0]
        axes = axes_about(middle if center is None else center)
        sky_scatter = self._bounded(np.eye(2) * np.mean(to_plane(axes, some.vectors) ** 2))
        values = some.turned(axes).values
        scatter = widened(np.diag(values.var(axis=1)), self.least_widths)
        features = Student(values.mean(axis=1), scatter, max(tuning.DOF_CHOICES))
        slope = np.zeros((len(values), 2))
        return self.placed(Clump(len(rows), axes, sky_scatter, features, slope))

    def placed(self, clump: Clump) -> Fitted:
        """The clump as it is, among the objects."""
        rows, seen = clump.neighbourhood(self.objects), self._seen(clump)
        return Fitted(clump, rows, clump.density(self.objects[rows]), clump.count * seen.mean())

    def improved(self, fitted: Fitted, rest: Floats, pinned: bool = False) -> Fitted:
        """The clump after a few steps, given the density of all else at its rows.

        A `pinned` clump keeps its centre.
        """
        importance = np.sqrt(fitted.density / (fitted.density + rest)) + 1e-12
        drawn, counts = thinned(importance, self.draws[fitted.rows])
        clump, rest, center = fitted.clump, rest[drawn], np.zeros((2, 1))
        near = self.objects[fitted.rows[drawn]].turned(clump.axes)
        offsets = to_plane(clump.axes, near.vectors)
        values = clump.centered(near, offsets)
        seen = self._seen(clump, center)
        for step in range(tuning.STEPS if len(drawn) else 0):
            residuals = clump.features.residuals(values, near.variances)
            density = clump.count * plummer(clump.sky_scatter, offsets - center)
            density *= clump.features.density(residuals)
            chances = density / (density + rest) + 1e-12
            weights, rich = counts * chances, fitted.expected > tuning.SHAPE_MEMBERS
            if len(values) and rich and not step:
                shape = _best_tails(clump.features, residuals, chances, counts)
                slope = self._slope(clump, residuals, weights, offsets)
                clump = replace(clump, features=shape, slope=slope)
                values = clump.centered(near, offsets)
                residuals = shape.residuals(values, near.variances)
            shape = self._reshaped(clump.features, residuals, weights)
            if step and seen.mean() < 0.95:  # far from an edge, a step changes nothing here
                seen = self._seen(clump, center)
            count, shift, scatter = self._moved(clump, seen, offsets - center, weights, pinned)
            clump, center = Clump(count, clump.axes, scatter, shape, clump.slope), center + shift
        return self.placed(self._recentered(clump, center))

    def _slope(self, clump: Clump, residuals: Residuals, weights: Floats, at: Floats) -> Floats:
        """How the features vary across the clump, where the members show this clearly."""
        score, leverage = clump.features.slope_step(residuals, weights, at)
        slope = stepped_slopes(clump.slope, score, leverage, tuning.SLOPE_CHI_SQUARED)
        if astrometry := self.objects.astrometry:
            a, b, _ = astrometry
            known = leverage[a, 0, 0] + leverage[b, 1, 1] + 1e-300
            approach = clump.slope[a, 0] + (score[a, 0] + score[b, 1]) / known
            slope[[row for row in astrometry if row is not None]] = 0
            slope[a, 0] = slope[b, 1] = approach * (approach**2 * known > tuning.SLOPE_CHI_SQUARED)
        return slope

    def _reshaped(self, shape: Student, residuals: Residuals, weights: Floats) -> Student:
        """One step in the features."""
        shape = shape.stepped(residuals, weights)
        variances = shape.scatter.diagonal().copy()
        if astrometry := self.objects.astrometry:  # no direction of motion is special
            variances[list(astrometry[:2])] = variances[list(astrometry[:2])].mean()
        scatter = _shrunk(shape.scatter, np.diag(variances), weights.sum())
        return Student(shape.mean, widened(scatter, self.least_widths), shape.dof)

    def _moved(
        self, clump: Clump, seen: Mask, offsets: Floats, weights: Floats, pinned: bool
    ) -> tuple[float, Floats, Floats]:
        """One step on the sky, as the new count, the centre's shift and the new scatter.

        The members beyond the edge are imagined, as otherwise a clump that it cuts would shrink.
        """
        unseen, members = _profile_points(clump, ~seen), weights.sum()
        each = members / max(seen.sum(), 1)
        offsets = np.concatenate([offsets, unseen], axis=1)
        weights = np.concatenate([weights, np.full(unseen.shape[1], each)])
        # A Student t's robust weights go, for this one, as the root of its density.
        shift, scatter = moments(offsets, weights * np.sqrt(plummer(clump.sky_scatter, offsets)))
        if pinned:
            shift, scatter = 0 * shift, scatter + np.outer(shift, shift)
        # Imagined members only repeat the last step, so the step is lengthened to make up for them.
        stride = 1 / max(seen.mean(), 1 / 3)
        growth = (np.trace(scatter) / np.trace(clump.sky_scatter)) ** (stride - 1)
        scatter = growth * _shrunk(scatter, np.eye(2) * np.trace(scatter) / 2, members)
        return each * len(seen), stride * shift[:, None], self._bounded(scatter)

    def _seen(self, clump: Clump, center: Floats | float = 0.0) -> Mask:
        """Which of the profile's points lie in the footprint, with its centre at this offset."""
        # A rich clump gets more points, or the error of this share would hide the gain of a step.
        every = np.ones(4 ** int(np.clip(np.log2(clump.count + 1) / 2 + 2, 4, 6)), bool)
        return self.footprint.holds(from_plane(clump.axes, center + _profile_points(clump, every)))

    def _recentered(self, clump: Clump, center: Floats) -> Clump:
        """The same clump, described along east and north at this offset (2, 1) in its plane."""
        place, shape = from_plane(clump.axes, center), clump.features
        (cos,), (sin,) = turn_to(clump.axes, place)
        turn, of_features = np.array([[cos, sin], [-sin, cos]]), np.eye(len(shape.mean))
        if astrometry := self.objects.astrometry:
            of_features[np.ix_(astrometry[:2], astrometry[:2])] = turn
        typical = Objects(place, shape.mean[:, None], 0 * shape.mean[:, None], astrometry)
        mean = 2 * shape.mean - clump.centered(typical, center)[:, 0]
        shape = Student(of_features @ mean, of_features @ shape.scatter @ of_features.T, shape.dof)
        sky_scatter, slope = turn @ clump.sky_scatter @ turn.T, of_features @ clump.slope @ turn.T
        return Clump(clump.count, axes_about(place[:, 0]), sky_scatter, shape, slope)

    def _bounded(self, sky_scatter: Floats) -> Floats:
        variances, axes = np.linalg.eigh(sky_scatter)
        least, most = (radius**2 / 2 for radius in self.radius_range_rad)
        minor, major = (min(max(each, least), most) for each in variances.tolist())
        excess = max(major / minor / (2 * tuning.GROUP_AXIS_RATIO) ** 2, 1) ** 0.5
        bounded: Floats = (axes * [minor * excess, major / excess]) @ axes.T
        return bounded
