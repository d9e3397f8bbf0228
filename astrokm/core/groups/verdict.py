"""Which clumps make up groups, and which are only unevenness of the field."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import Fitted, together
from astrokm.core.groups.field import Field, nearest_cells
from astrokm.core.groups.field_fit import broad_width
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.significance import significance
from astrokm.core.groups.student import Student
from astrokm.core.groups.valleys import are_parted, path


class Group(NamedTuple):
    """Clumps with no valley between them."""

    clumps: list[int]  # places in the mixture's list; the first gives the centre
    significance: float
    contrast: float


def _is_part(mixture: Mixture, fitted: Fitted, leader: Clump) -> bool:
    """Whether a clump about a stronger one is more of it, and not the structure in which it lies."""
    compact = fitted.clump.radius_rad < tuning.WIDEST_HALO * leader.radius_rad
    return compact and _concentration(mixture, fitted) >= tuning.CONCENTRATION


def _families(mixture: Mixture) -> list[list[int]]:
    """Each clump joins the strongest leader that no valley parts it from, so no chain can form."""
    clumps = [fitted.clump for fitted in mixture.clumps]
    # A cluster should lead the wide sheet about it, though a small knot should not lead a cluster.
    gains = [
        f.gain(mixture.field_density[f.rows]) / f.clump.radius_rad**0.5 for f in mixture.clumps
    ]
    families: list[list[int]] = []
    for index in np.argsort(np.negative(gains), kind="stable").tolist():
        near = (f for f in families if not are_parted(clumps[f[0]], clumps[index], mixture.objects))
        if not (family := next(near, None)):
            families.append([index])
        elif _is_part(mixture, mixture.clumps[index], clumps[family[0]]):
            family.append(index)
    return families


def _contrasts(field: Field, clumps: list[Clump], variances: Floats | None) -> tuple[float, float]:
    """The clumps over the field at the first one's centre: in all columns, and on the sky alone."""
    center = path(clumps[0], clumps[0], variances, 1)
    cell = nearest_cells(field.cells, center.vectors)
    in_all = sum(clump.density(center) for clump in clumps) / field.density(center, cell)
    on_sky = sum(clump.per_sr(center.vectors) for clump in clumps) / field.per_sr[cell]
    return float(in_all[0]), float(on_sky[0])


def _concentration(mixture: Mixture, group: Fitted) -> float:
    """The log likelihood ratio of the members' positions, under the profile and the field."""
    weights, clump = group.density / mixture.density[group.rows], group.clump
    own = clump.per_sr(mixture.objects.vectors[:, group.rows]) / group.expected
    return float(
        (weights * np.log(own * len(mixture.objects) / mixture.field_per_sr[group.rows])).sum()
    )


def _judged(mixture: Mixture, family: list[int], variances: Floats | None) -> Group | None:
    """The group that these clumps make, or None if they are field."""
    parts = [mixture.clumps[index] for index in family]
    whole, (d, n) = together(parts), mixture.objects.values.shape
    rest = mixture.rest(whole)
    sigmas, members = significance(whole.evidence(rest), n, d), (whole.density > rest).sum()
    if parts[0].clump.axis_ratio > tuning.LONGEST_GROUP:
        return None
    if sigmas < tuning.LEAST_SIGNIFICANCE or members < tuning.FEWEST_MEMBERS:
        return None
    contrast, sky_contrast = _contrasts(mixture.field, [part.clump for part in parts], variances)
    local = _concentration(mixture, parts[0]) >= tuning.CONCENTRATION
    crowded = local and sky_contrast >= tuning.SKY_CONTRAST
    width = max(np.degrees(whole.clump.radius_rad) / tuning.WIDE_DEG, 1)
    alike = contrast >= tuning.CONTRAST * width**2 and _is_cold(whole.clump.features)
    rich = members >= tuning.FEWEST_PERVASIVE and sigmas >= tuning.PERVASIVE_SIGNIFICANCE
    if crowded or (alike and (local or rich)):
        return Group(family, sigmas, contrast)
    return None


def _is_cold(features: Student) -> bool:
    """Whether features are narrower than the field's own could be in that place."""
    least_width = broad_width(features, tuning.FIRST_FIELD_WIDTH)
    return bool(np.linalg.det(features.scatter / least_width**2) < 1)


def groups_in(mixture: Mixture) -> list[Group]:
    """The groups, the most significant first."""
    variances = mixture.objects.good_variances
    judged = (_judged(mixture, family, variances) for family in _families(mixture))
    return sorted(filter(None, judged), key=lambda group: -group.significance)
