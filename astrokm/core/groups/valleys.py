"""Whether two clumps are two peaks, or parts of one."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.objects import Objects

_PATH_POINTS = 41


def path(start: Clump, end: Clump, variances: Floats | None, count: int) -> Objects:
    """Imagined objects with these errors, on the line from one clump's centre to another's."""
    along = np.linspace(0, 1, count)
    vectors = np.outer(start.center, 1 - along) + np.outer(end.center, along)
    values = np.outer(start.features.mean, 1 - along) + np.outer(end.features.mean, along)
    errors = None if variances is None else np.outer(variances, np.ones(count))
    return Objects(vectors / np.linalg.norm(vectors, axis=0), values, errors)


def valley_depth(first: Clump, second: Clump, variances: Floats | None) -> float:
    """How far the pair's density dips between their centres, as a share of the lower peak.

    It is 0 unless each stands well above the other at its own centre.
    """
    if np.linalg.norm(first.center - second.center) > 4 * (first.radius_rad + second.radius_rad):
        return 1.0
    between = path(first, second, variances, _PATH_POINTS)
    falling, rising = first.density(between), second.density(between)
    if (
        falling[0] < tuning.SKY_CONTRAST * rising[0]
        or rising[-1] < tuning.SKY_CONTRAST * falling[-1]
    ):
        return 0.0
    total = falling + rising + 1e-300
    return float(1 - total.min() / min(total[0], total[-1]))


def _rise_sigmas(stronger: Clump, weaker: Clump, objects: Objects) -> float:
    """By how much the objects crowd at the weaker clump, above the sparsest place on the way."""
    near, way = objects[weaker.neighbourhood(objects)], path(weaker, stronger, None, 9)
    apart_rad = np.linalg.norm(stronger.center - weaker.center)
    sky_width = max(apart_rad / 5, min(stronger.radius_rad, weaker.radius_rad) / 2)
    squared = ((near.vectors[:, None] - way.vectors[..., None]) ** 2).sum(axis=0) / sky_width**2
    widths = np.diag(weaker.features.scatter)[:, None] * 4
    widths = widths if near.variances is None else widths + 4 * near.variances
    squared += ((near.values[:, None] - way.values[..., None]) ** 2 / widths[:, None]).sum(axis=0)
    kernels = np.exp(-squared / 2)
    # The objects' own peak may lie a little off the fitted centre.
    top = np.argmax(kernels[:3].sum(axis=1))
    rises = kernels[top] - kernels[top + 1 :]
    return float((rises.sum(axis=1) / np.sqrt((rises**2).sum(axis=1) + 1e-300)).max())


def are_parted(stronger: Clump, weaker: Clump, objects: Objects) -> bool:
    """Whether two clumps are two peaks.

    Two peaked profiles also fit one flat top, so the objects must confirm a shallow valley.
    """
    depth = valley_depth(stronger, weaker, objects.good_variances)
    if depth < tuning.VALLEY or depth > tuning.DEEP_VALLEY:
        return depth > tuning.DEEP_VALLEY
    needed = tuning.VALLEY_SIGMAS * (1 - depth / tuning.DEEP_VALLEY)
    return _rise_sigmas(stronger, weaker, objects) > needed
