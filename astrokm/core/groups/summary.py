"""The figures of a group, measured on the objects weighted by their probability of membership."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects, Scaling, middle_and_spread, quantiles
from astrokm.core.groups.verdict import Group
from astrokm.sky.plane import to_plane
from astrokm.sky.vectors import chord_to_deg, ra_dec_deg


class Figures(NamedTuple):
    """A group's entries in `cluster_figures`."""

    significance: float
    peak_contrast: float
    expected_members: float
    median_radius_deg: float
    no_center: bool
    whole_sample: bool


def summary_of(mixture: Mixture, group: Group, scaling: Scaling) -> tuple[Figures, Floats]:
    """A group's figures, and each column's mean, error, spread and upper limit, in four rows."""
    whole = together(group.parts)
    leader, weights = whole.clump, whole.density / mixture.density[whole.rows] + 1e-12
    likely = np.flatnonzero(weights >= weights.max() / 100)
    members, chances = mixture.objects[whole.rows[likely]].turned(leader.axes), weights[likely]
    offsets = to_plane(leader.axes, members.vectors)
    radius = quantiles(np.hypot(*offsets), [0.5], chances)[0]
    stretch = np.array([1 / (leader.axes[1, 2] + 1e-12), 1])  # RA runs faster towards a pole
    spread = np.sqrt(np.average(offsets**2, axis=1, weights=chances))
    # One member of a Plummer profile tells its centre to 0.91 half-number radii.
    error = 0.91 * radius / np.sqrt((chances**2).sum())
    widths_deg = np.minimum(np.degrees([error * stretch, spread * stretch]), 180)
    on_sky = np.vstack([ra_dec_deg(leader.center), widths_deg, [np.nan, np.nan]])

    values, shape = leader.centered(members, offsets), leader.features
    if members.astrometry and (row := members.astrometry.parallax) is not None:
        # Nearer members seem faster, so the part of a motion that goes with parallax is no spread.
        pair = list(members.astrometry[:2])
        depth = (values[row] - shape.mean[row]) / (shape.scatter[row, row] + members.variances[row])
        values[pair] -= np.outer(shape.scatter[pair, row], depth)
    in_features = np.outer([0, 0, 0, np.nan], scaling.spread)
    for feature, own, noise in zip(scaling.used, values, members.variances, strict=True):
        in_features[:, feature] = measured(own, np.broadcast_to(noise, len(own)), chances)
    in_features *= scaling.spread
    in_features[0] += scaling.median

    errors = mixture.objects.good_variances[:, None]
    center = Objects(leader.center[:, None], shape.mean[:, None], errors, members.astrometry)
    field = mixture.field.density(center, mixture.layout.cell[whole.rows[[whole.density.argmax()]]])
    top = sum(part.clump.density(center)[0] for part in group.parts)
    contrast = np.nan if group.whole_sample else top / field[0]
    sizes = weights.sum(), float(chord_to_deg(radius))
    figures = Figures(group.significance, contrast, *sizes, group.no_center, group.whole_sample)
    return figures, np.hstack([on_sky, in_features])


def measured(values: Floats, noise: Floats, weights: Floats) -> tuple[float, ...]:
    """The mean, its error, the spread, and its upper limit or NaN, given the errors squared.

    A member's variance is taken as spread² + k × error², where k allows for errors that are stated
    too small. The fit is that of a Student t, so like a biweight it resists a few interlopers.
    """
    (mean, width), total = middle_and_spread(values, weights), weights.sum()
    floor = max(width * 1e-3, 1e-9) ** 2
    # Errors err most where they are large, so the best measured members alone set the spread.
    share = min(max(tuning.WELL_MEASURED, tuning.FEWEST_FOR_SPREAD / total), 0.999)
    good, variance, factor = quantiles(noise, [share], weights)[0], width**2 + floor, 1.0
    for _ in range(4 * tuning.STEPS):
        expected, squares = variance + factor * noise, (values - mean) ** 2
        # With 4 degrees of freedom, a normal distribution's scatter is 0.691 of its variance.
        robust = 5 / (4 * 0.691 + squares / expected)
        mean = float(np.average(values, weights=weights * robust / expected))
        # This is the regression of the squared offsets on the squared errors. A robust fit gets
        # 0.42 of information from each member, where a normal one would get a half.
        trust = 0.42 * weights / expected**2 * (noise <= max(good, variance))
        seen = robust * squares * total / max(total - 1, total / 2)
        a, b, prior = trust.sum(), (trust * noise).sum(), tuning.ERROR_SCALE_WIDTH**-2
        c = (trust * noise * noise).sum() + prior
        p, q = (trust * seen).sum(), (trust * noise * seen).sum() + prior
        variance = max((c * p - b * q) / (a * c - b * b), floor)
        factor = max((q - b * variance) / c, 0.25)
    margin = 1.645 * np.sqrt(c / (a * c - b * b))  # for one-sided confidence of 95%
    limit = np.sqrt(variance + margin) if variance < margin and noise.any() else np.nan
    # Doubtful members tell less of the mean than their number suggests.
    return mean, (weights**2 / expected).sum() ** -0.5, np.sqrt(variance), limit
