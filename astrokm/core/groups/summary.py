"""The figures of a group, measured on the objects weighted by their probability of membership."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups.clump import axes_about, to_plane
from astrokm.core.groups.clump_fit import Fitted
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects, Scaling
from astrokm.core.groups.student import Student, information, widened
from astrokm.sky.vectors import chord_to_deg

_NORMAL_DOF = 1e6
_SPREAD_STEPS = 30


class Summary(NamedTuple):
    """Arrays have an entry for each column; for RA and Dec it is in degrees on the sky."""

    expected_members: float
    median_radius_deg: float
    spread: Floats  # the standard deviation, with measurement errors taken out
    error: Floats  # of the centre


def _feature_figures(shape: Student, members: Objects, weights: Floats) -> tuple[Floats, Floats]:
    """The true spread and the error of the mean, from a normal distribution under the errors."""
    shape = Student(shape.mean, shape.scatter, _NORMAL_DOF)
    for _ in range(_SPREAD_STEPS):
        residuals = shape.residuals(members.values, members.variances)
        shape = shape.stepped(residuals, weights)
        shape = Student(shape.mean, widened(shape.scatter, 1e-6), shape.dof)
    # Doubtful members tell less of the mean than their number suggests.
    variance = np.diag(np.linalg.inv(information(residuals, weights**2)))
    return np.sqrt(np.diag(shape.scatter) * weights.sum() / (weights.sum() - 1)), np.sqrt(variance)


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
    spread, error = map(scaling.lengths, _feature_figures(clump.features, members, weights))
    return Summary(
        float(weights.sum()),
        float(chord_to_deg(radius)),
        np.append(sky_spread_deg, spread),
        np.append([sky_error_deg] * 2, error),
    )
