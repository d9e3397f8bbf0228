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


def are_parted(first: Clump, second: Clump, variances: Floats | None) -> bool:
    """Whether each clump stands well above the other at its own centre, with a valley between."""
    if np.linalg.norm(first.center - second.center) > 2 * (first.radius_rad + second.radius_rad):
        return True
    between = path(first, second, variances, _PATH_POINTS)
    falling, rising = first.density(between), second.density(between)
    total = falling + rising
    rims = np.minimum(np.maximum.accumulate(total), np.maximum.accumulate(total[::-1])[::-1])
    valley = (total <= (1 - tuning.VALLEY) * rims).any()
    least = tuning.SKY_CONTRAST
    return bool(valley and falling[0] > least * rising[0] and rising[-1] > least * falling[-1])
