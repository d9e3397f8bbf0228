"""Which clumps make up groups, and which are only unevenness of the field."""

from typing import NamedTuple

import numpy as np

from astrokm.core.groups import tuning
from astrokm.core.groups.bands import is_on_band
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import Fitted, together
from astrokm.core.groups.field import nearest_cells
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.significance import significance
from astrokm.core.groups.valleys import are_parted


class Group(NamedTuple):
    """Clumps with no valley between them."""

    clumps: list[int]  # places in the mixture's list, the strongest first
    whole: Fitted
    significance: float
    contrast: float


def groups_in(mixture: Mixture) -> list[Group]:
    """The groups, the most significant first."""
    judged = (_judged(mixture, family) for family in _families(mixture))
    return sorted(filter(None, judged), key=lambda group: -group.significance)


def _families(mixture: Mixture) -> list[list[int]]:
    """Each clump joins the strongest leader that no valley parts it from, so no chain can form."""
    clumps = [fitted.clump for fitted in mixture.clumps]
    # A cluster should lead the wide sheet about it, though a small knot should not lead a cluster.
    ranks = [
        f.gain(mixture.field_density[f.rows]) / f.clump.radius_rad**0.5 for f in mixture.clumps
    ]
    families: list[list[int]] = []
    for index in np.argsort(np.negative(ranks), kind="stable").tolist():
        near = (f for f in families if not are_parted(clumps[f[0]], clumps[index], mixture.objects))
        if not (family := next(near, None)):
            families.append([index])
        elif _is_halo(mixture, mixture.clumps[index], clumps[family[0]]):
            family.append(index)
    return families


def _is_halo(mixture: Mixture, fitted: Fitted, leader: Clump) -> bool:
    """Whether a clump about a stronger one is more of it, not the structure in which it lies."""
    widest_rad = min(tuning.WIDEST_HALO * leader.radius_rad, np.radians(tuning.WIDEST_PART_DEG))
    return fitted.clump.radius_rad < widest_rad and _is_local(mixture, fitted)


def _is_local(mixture: Mixture, fitted: Fitted) -> bool:
    """Whether the members' positions follow the clump's profile, and not the field's."""
    weights = fitted.density / mixture.density[fitted.rows]
    own = fitted.clump.per_sr(mixture.objects.vectors[:, fitted.rows]) / max(fitted.expected, 1)
    field = mixture.field_per_sr[fitted.rows] / len(mixture.objects)
    return bool((weights * np.log(own / field)).sum() >= tuning.LOCAL_GAIN)


def _judged(mixture: Mixture, family: list[int]) -> Group | None:
    """The group that these clumps make, or None if they are field."""
    parts = [mixture.clumps[index] for index in family]
    whole, clumps = together(parts), [part.clump for part in parts]
    rest, (d, n) = mixture.rest(whole), mixture.objects.values.shape
    sigmas, members = significance(whole.evidence(rest), n, d), (whole.density > rest).sum()
    if sigmas < tuning.LEAST_SIGNIFICANCE or members < tuning.FEWEST_MEMBERS:
        return None
    if clumps[0].axis_ratio > tuning.LONGEST_GROUP:
        return None
    cell = nearest_cells(mixture.field.cells, clumps[0].center[:, None])
    if mixture.contrasts(mixture.first_field, clumps, cell)[0] < tuning.FIRST_CONTRAST:
        return None
    contrast, sky_contrast = mixture.contrasts(mixture.field, clumps, cell)
    peak = np.argmax(whole.density)
    over_all = contrast * mixture.field_density[whole.rows[peak]] / rest[peak]
    local = _is_local(mixture, parts[0])
    crowded = local and sky_contrast >= _least_sky_contrast(whole.clump, mixture.tile_width)
    alike = over_all >= _least_contrast(whole.clump)
    rich = members >= tuning.FEWEST_PERVASIVE and sigmas >= tuning.PERVASIVE_SIGNIFICANCE
    distinct = alike and (local or rich)
    if not (distinct or crowded):
        return None
    # A band explains a crowding on the sky, but not one that the features make by themselves.
    by_features = distinct and contrast >= tuning.CONTRAST_PER_FEATURE * sky_contrast
    if not by_features and is_on_band(mixture, whole.clump):
        return None
    return Group(family, whole, sigmas, contrast)


def _least_sky_contrast(clump: Clump, tile_width_rad: float) -> float:
    """The broader a clump, the likelier that it is a gradient or a bright patch of the field."""
    return tuning.SKY_CONTRAST * (1 + clump.radius_rad / (tuning.SMOOTHING_ON_SKY * tile_width_rad))


def _least_contrast(clump: Clump) -> float:
    """Each feature adds contrast. Over degrees, so do the Galaxy's disc and walls of galaxies."""
    d = np.clip(len(clump.features.mean), 1, 3)
    wide = tuning.WIDE_CONTRAST / d * np.degrees(clump.radius_rad) ** 2
    return float(max(tuning.CONTRAST_PER_FEATURE * d, wide))
