"""The figures of a group, measured on the objects weighted by their probability of membership."""

from functools import cache

import numpy as np
from scipy.special import chdtri

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump, axes_about, to_plane
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects, Scaling
from astrokm.core.groups.student import Student, information, widened
from astrokm.core.groups.verdict import Group
from astrokm.sky.vectors import chord_to_deg

_SPREAD_STEPS = 30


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


def figures(
    mixture: Mixture, groups: list[Group], scaling: Scaling
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """The `cluster_figures` and `feature_figures` of a fit. Along RA they are degrees of RA."""
    expected, radius_deg = np.empty((2, len(groups)))
    spread, error = np.empty((2, len(groups), 2 + len(scaling.spread)))
    for n, (clump, rows, density, _) in enumerate(group.whole for group in groups):
        members, weights = mixture.objects[rows], density / mixture.density[rows]
        expected[n] = weights.sum()
        radius_deg[n], spread[n, :2], error[n, :2] = _sky_figures(clump, members, weights)
        scaled = _feature_figures(clump.features, members, weights)
        spread[n, 2:], error[n, 2:] = map(scaling.lengths, scaled)
    return {
        "significance": np.array([group.significance for group in groups]),
        "peak_contrast": np.array([group.contrast for group in groups]),
        "expected_members": expected,
        "median_radius_deg": radius_deg,
    }, {"spread": spread, "error": error}


def _sky_figures(clump: Clump, members: Objects, weights: Floats) -> tuple[float, Floats, Floats]:
    """In degrees: the half-number radius, the spread in RA and Dec, and the centre's errors."""
    x, y, _ = clump.center
    east = np.array([-y, x, 0]) if x or y else None
    offsets = to_plane(axes_about(clump.center, east), members.vectors)
    radius = np.quantile(np.hypot(*offsets), 0.5, weights=weights, method="inverted_cdf")
    sky_spread_deg = np.degrees(np.sqrt(np.average(offsets**2, axis=1, weights=weights)))
    # One member of a Plummer profile tells its centre to 0.91 half-number radii.
    sky_error_deg = np.degrees(0.91 * radius / np.sqrt((weights**2).sum()))
    stretch = np.array([1 / (np.hypot(x, y) + 1e-12), 1])  # RA runs faster towards a pole
    spread_deg, error_deg = np.minimum([sky_spread_deg * stretch, sky_error_deg * stretch], 180)
    return float(chord_to_deg(radius)), spread_deg, error_deg
