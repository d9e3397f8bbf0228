"""The figures of a group, measured on the objects weighted by their probability of membership."""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.special import chdtri

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import axes_about, to_plane
from astrokm.core.groups.clump_fit import Fitted
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects, Scaling
from astrokm.core.groups.student import Student, information, widened
from astrokm.sky.vectors import chord_to_deg

_SPREAD_STEPS = 30


class Summary(NamedTuple):
    """Arrays have an entry for each column; for RA it is in degrees of RA."""

    expected_members: float
    median_radius_deg: float
    spread: Floats  # the standard deviation, with measurement errors taken out
    error: Floats  # of the centre


@cache
def _normal_scatter(d: int) -> float:
    """The scatter that the robust fit gives to a normal distribution of unit variance."""
    squared, scatter = chdtri(d, (np.arange(2000) + 0.5) / 2000), 1.0
    for _ in range(50):
        scatter = (
            np.mean((tuning.ROBUST_DOF + d) * squared / (tuning.ROBUST_DOF + squared / scatter)) / d
        )
    return float(scatter)


def _feature_figures(shape: Student, members: Objects, weights: Floats) -> tuple[Floats, Floats]:
    """The true spread and the error of the mean. Like a biweight, they resist a few interlopers."""
    if not len(shape.mean):
        return shape.mean, shape.mean
    unit = _normal_scatter(len(shape.mean))
    variances = None if members.variances is None else members.variances * unit
    shape = Student(shape.mean, shape.scatter, tuning.ROBUST_DOF)
    for _ in range(_SPREAD_STEPS):
        residuals = shape.residuals(members.values, variances)
        shape = shape.stepped(residuals, weights)
        shape = Student(
            shape.mean, widened(shape.scatter, np.full(len(shape.mean), 1e-6)), shape.dof
        )
    spread = np.diag(shape.scatter) * weights.sum() / (weights.sum() - 1)
    # Doubtful members tell less of the mean than their number suggests.
    error = np.diag(np.linalg.inv(information(residuals, weights**2)))
    return np.sqrt(spread / unit), np.sqrt(error / unit)


def summarise(mixture: Mixture, group: Fitted, scaling: Scaling) -> Summary:
    """The figures of a group, whose clumps have been put together."""
    members, clump = mixture.objects[group.rows], group.clump
    weights = group.density / mixture.density[group.rows]
    x, y, _ = clump.center
    east = np.array([-y, x, 0]) if x or y else None
    offsets = to_plane(axes_about(clump.center, east), members.vectors)
    radius = np.quantile(np.hypot(*offsets), 0.5, weights=weights, method="inverted_cdf")
    sky_spread_deg = np.degrees(np.sqrt(np.average(offsets**2, axis=1, weights=weights)))
    # One member of a Plummer profile tells its centre to 0.91 half-number radii.
    sky_error_deg = np.degrees(0.91 * radius / np.sqrt((weights**2).sum()))
    stretch = np.array([1 / (np.hypot(x, y) + 1e-12), 1])  # RA runs faster towards a pole
    spread, error = map(scaling.lengths, _feature_figures(clump.features, members, weights))
    return Summary(
        float(weights.sum()),
        float(chord_to_deg(radius)),
        np.append(np.minimum(sky_spread_deg * stretch, 180), spread),
        np.append(np.minimum(sky_error_deg * stretch, 180), error),
    )
