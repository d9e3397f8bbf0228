"""Which clumps make up groups, and which are only unevenness of the field."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import Fitted
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.significance import significance


class Group(NamedTuple):
    """Clumps with no valley between them."""

    clumps: list[int]  # places in the mixture's list; the first gives the centre
    significance: float
    contrast: float


def _contrast(mixture: Mixture, fitted: Fitted) -> float:
    return fitted.contrast(mixture.field_density[fitted.rows])


def _path(start: Clump, end: Clump, variances: Floats | None) -> Objects:
    """Imagined objects on the line from one clump's centre to another's."""
    along = np.linspace(0, 1, 21)
    vectors = np.outer(start.center, 1 - along) + np.outer(end.center, along)
    values = np.outer(start.features.mean, 1 - along) + np.outer(end.features.mean, along)
    errors = None if variances is None else np.outer(variances, np.ones(len(along)))
    return Objects(vectors / np.linalg.norm(vectors, axis=0), values, errors)


def _no_valley(first: Clump, second: Clump, variances: Floats | None) -> bool:
    if np.linalg.norm(first.center - second.center) > 3 * (first.radius_rad + second.radius_rad):
        return False
    path = _path(first, second, variances)
    density = first.density(path) + second.density(path)
    rims = np.minimum(np.maximum.accumulate(density), np.maximum.accumulate(density[::-1])[::-1])
    return bool((density >= tuning.VALLEY * rims).all())


def _joined(mixture: Mixture, indices: list[int]) -> list[list[int]]:
    """Each clump joins the first leader that no valley parts it from, so no chain can form."""
    errors = mixture.objects.variances
    variances = None if errors is None else np.median(errors, axis=1)
    clumps = [fitted.clump for fitted in mixture.clumps]
    families: list[list[int]] = []
    for index in indices:
        near = (f for f in families if _no_valley(clumps[f[0]], clumps[index], variances))
        if family := next(near, None):
            family.append(index)
        else:
            families.append([index])
    return families


def together(parts: list[Fitted]) -> Fitted:
    """Several clumps as one, under the first one's name."""
    rows, places = np.unique(np.concatenate([part.rows for part in parts]), return_inverse=True)
    density = np.bincount(places, np.concatenate([part.density for part in parts]))
    return Fitted(parts[0].clump, rows, density, sum(part.expected for part in parts))


def groups_in(mixture: Mixture) -> list[Group]:
    """The groups, the most significant first."""
    d, n = mixture.objects.values.shape
    least = tuning.CONTRAST if d else tuning.CONTRAST_ON_SKY
    dense = [i for i, fitted in enumerate(mixture.clumps) if _contrast(mixture, fitted) >= least]
    dense.sort(key=lambda i: -mixture.clumps[i].gain(mixture.rest(mixture.clumps[i])))
    groups = []
    for family in _joined(mixture, dense):
        whole = together([mixture.clumps[index] for index in family])
        rest = mixture.rest(whole)
        sigmas = significance(whole.evidence(rest), n, d)
        members = (whole.density > rest).sum()
        if sigmas >= tuning.LEAST_SIGNIFICANCE and members >= tuning.FEWEST_MEMBERS:
            groups.append(Group(family, sigmas, _contrast(mixture, whole)))
    return sorted(groups, key=lambda group: -group.significance)
