"""Which clumps make up groups, and which are only unevenness of the field."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import Fitted, together
from astrokm.core.groups.field import Field, nearest_cells
from astrokm.core.groups.field_fit import broad_width
from astrokm.core.groups.student import Student
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.significance import significance


class Group(NamedTuple):
    """Clumps with no valley between them."""

    clumps: list[int]  # places in the mixture's list; the first gives the centre
    significance: float
    contrast: float


def _path(start: Clump, end: Clump, variances: Floats | None) -> Objects:
    """Imagined objects on the line from one clump's centre to another's."""
    along = np.linspace(0, 1, 21)
    vectors = np.outer(start.center, 1 - along) + np.outer(end.center, along)
    values = np.outer(start.features.mean, 1 - along) + np.outer(end.features.mean, along)
    errors = None if variances is None else np.outer(variances, np.ones(len(along)))
    return Objects(vectors / np.linalg.norm(vectors, axis=0), values, errors)


def _no_valley(first: Clump, second: Clump, variances: Floats | None) -> bool:
    if np.linalg.norm(first.center - second.center) > 2 * (first.radius_rad + second.radius_rad):
        return False
    path = _path(first, second, variances)
    density = first.density(path) + second.density(path)
    rims = np.minimum(np.maximum.accumulate(density), np.maximum.accumulate(density[::-1])[::-1])
    return bool((density >= tuning.VALLEY * rims).all())


def _families(mixture: Mixture, variances: Floats | None) -> list[list[int]]:
    """Each clump joins the strongest leader that no valley parts it from, so no chain can form.

    One far wider than its leader is the structure in which the group lies, and joins the field.
    """
    clumps = [fitted.clump for fitted in mixture.clumps]
    # A cluster should lead the wide sheet about it, though a small knot should not lead a cluster.
    gains = [f.gain(mixture.field_density[f.rows]) / f.clump.radius_rad**0.5 for f in mixture.clumps]
    families: list[list[int]] = []
    for index in np.argsort(np.negative(gains), kind="stable").tolist():
        near = (f for f in families if _no_valley(clumps[f[0]], clumps[index], variances))
        if not (family := next(near, None)):
            families.append([index])
        elif clumps[index].radius_rad < tuning.WIDEST_HALO * clumps[family[0]].radius_rad:
            family.append(index)
    return families


def _contrasts(field: Field, clumps: list[Clump], variances: Floats | None) -> tuple[float, float]:
    """The clumps over the field at the first one's centre: in all columns, and on the sky alone."""
    center = _path(clumps[0], clumps[0], variances)[np.array([0])]
    cell = nearest_cells(field.cells, center.vectors)
    in_all = sum(clump.density(center) for clump in clumps) / field.density(center, cell)
    on_sky = sum(clump.per_sr(center.vectors) for clump in clumps) / field.per_sr[cell]
    return float(in_all[0]), float(on_sky[0])


def _concentration(mixture: Mixture, group: Fitted) -> float:
    """The log likelihood ratio of the members' positions, under the profile and the field."""
    weights, clump = group.density / mixture.density[group.rows], group.clump
    own = clump.per_sr(mixture.objects.vectors[:, group.rows]) / group.expected
    return float((weights * np.log(own * len(mixture.objects) / mixture.field_per_sr[group.rows])).sum())


def _judged(mixture: Mixture, family: list[int], variances: Floats | None) -> Group | None:
    """The group that these clumps make, or None if they are field."""
    parts = [mixture.clumps[index] for index in family]
    whole, (d, n) = together(parts), mixture.objects.values.shape
    rest = mixture.rest(whole)
    sigmas, members = significance(whole.evidence(rest), n, d), (whole.density > rest).sum()
    if sigmas < tuning.LEAST_SIGNIFICANCE or members < tuning.FEWEST_MEMBERS:
        return None
    contrast, sky_contrast = _contrasts(mixture.field, [part.clump for part in parts], variances)
    dense = contrast >= tuning.CONTRAST or sky_contrast >= tuning.SKY_CONTRAST
    local = _concentration(mixture, parts[0]) >= tuning.CONCENTRATION
    pervasive = members >= tuning.FEWEST_PERVASIVE and _is_cold(whole.clump.features)
    return Group(family, sigmas, contrast) if dense and (local or pervasive) else None


def _is_cold(features: Student) -> bool:
    """Whether features are narrower than the field's own could be in that place."""
    least_width = broad_width(features, tuning.FIRST_FIELD_WIDTH)
    return bool(np.linalg.det(features.scatter / least_width**2) < 1)


def groups_in(mixture: Mixture) -> list[Group]:
    """The groups, the most significant first."""
    errors = mixture.objects.variances
    variances = None if errors is None else np.quantile(errors, tuning.WELL_MEASURED, axis=1)
    judged = (_judged(mixture, family, variances) for family in _families(mixture, variances))
    return sorted(filter(None, judged), key=lambda group: -group.significance)
