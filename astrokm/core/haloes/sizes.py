"""A halo's size, from its richness or light and from the dispersion of its velocities."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.haloes import tuning
from astrokm.core.haloes.field import Field
from astrokm.core.haloes.galaxies import Galaxies, distance_mpc
from astrokm.core.haloes.halo import Claims, Haloes, kms_per_mpc, sky_odds
from astrokm.sky.meaning import LIGHT_SPEED_KMS

# The volume that a halo of unit size would fill at the mean density.
_VOLUME = 200 * 4 / 3 * np.pi


class Measures(NamedTuple):
    """What each halo's members say of it, with allowance for those beyond the survey's edges."""

    richness: Floats  # the members' total light
    dispersion_kms: Floats  # with the errors taken out
    freedom: Floats  # the degrees of freedom of that dispersion
    velocity_kms: Floats


def measures_of(
    haloes: Haloes,
    claims: Claims,
    chances: Floats,
    light: Floats,
    galaxies: Galaxies,
    field: Field,
    core_odds: float = tuning.SEARCH_CORE_ODDS,
) -> Measures:
    """Measure each halo. `chances` and `light` have a value for each claim."""
    k, inner = len(haloes), sky_odds(claims.radius)
    # The dispersion favours the core, where interlopers are few and the tails are least clipped.
    weights = chances * inner / (inner + core_odds)
    weights *= claims.sharpness(haloes) ** 2
    total = claims.total(weights, k) + 1e-100
    freedom = np.clip(total**2 / (claims.total(weights**2, k) + 1e-200) - 1, 0, 2 * total)
    squares = claims.offset_kms**2 - galaxies.error_kms[claims.galaxy] ** 2
    variance = claims.total(weights * squares, k) / total * (freedom + 1) / np.maximum(freedom, 0.5)
    weights = chances * light / claims.variance
    shift_kms = claims.total(weights * claims.offset_kms, k) / (claims.total(weights, k) + 1e-300)

    richness, rich = claims.total(chances * light, k), freedom > tuning.FEWEST_FOR_EDGES
    cut, seen = haloes[rich], variance[rich].clip(1)
    width_kms = np.sqrt(seen)
    for _ in range(4):  # each pass fills in the tails that the last one's dispersion implies
        within, mean_beyond, square_beyond = field.ends_cut(cut.velocity_kms, width_kms)
        width_kms = np.sqrt(within * seen + square_beyond * width_kms**2)
    richness[rich] /= within * field.coverage.share_of(cut)
    shift_kms[rich] = within * shift_kms[rich] + mean_beyond * width_kms
    variance[rich] = width_kms**2
    velocity_kms = np.minimum(haloes.velocity_kms + shift_kms, field.edges_kms[-1])
    return Measures(richness, np.sqrt(variance.clip(0)), freedom, velocity_kms)


def sizes_of(measures: Measures, field: Field) -> tuple[Floats, Floats]:
    """Each halo's size, and that which its richness alone implies."""
    richness, dispersion_kms, freedom, velocity_kms = measures
    dynamic_mpc = np.clip(dispersion_kms / kms_per_mpc(velocity_kms), 0.05, tuning.LARGEST_MPC)
    # Richness is a poor guide where the survey sees little but the halo's own surroundings.
    near_sr = np.pi * (tuning.SURROUNDING_RADII * dynamic_mpc / distance_mpc(velocity_kms)) ** 2
    fairness = np.maximum(1 / (1 + near_sr / field.coverage.area_sr), tuning.LEAST_FAIRNESS)
    trust = freedom / (freedom + fairness * tuning.DISPERSION_MEMBERS)
    # The galaxies of a sparse survey are luminous, and each comes with more than its share of mass.
    density = field.density_of(velocity_kms) ** tuning.DENSITY_POWER
    density += tuning.LEAST_DENSITY * np.exp(3 * velocity_kms / LIGHT_SPEED_KMS)
    # Small haloes are far the commoner, so a poor one is mostly a small one that was lucky.
    expected = richness * (richness / (richness + tuning.POOR_RICHNESS)) ** 2
    implied_mpc = np.cbrt(tuning.VOLUME_PER_GALAXY * expected / (_VOLUME * density))
    # No survey is a fair sample of the mean density, and a cone on a cluster is far from one. The
    # dispersions of all its haloes together correct it.
    excess = np.log(dynamic_mpc / implied_mpc) + 0.5 / np.maximum(freedom, 1) - tuning.CORE_EXCESS
    weights = trust * (freedom > tuning.FEWEST_FOR_EDGES)
    correction = weights @ excess.clip(-1, 1) / (weights.sum() + tuning.DENSITY_WEIGHT)
    implied_mpc *= np.exp(correction)
    size_mpc = implied_mpc * (dynamic_mpc / implied_mpc) ** trust
    return np.minimum(size_mpc, tuning.LARGEST_MPC), implied_mpc


def isolation_of(haloes: Haloes, claims: Claims, field: Field) -> Floats:
    """How many times fewer galaxies than is usual lie about each halo without belonging to it."""
    k = len(haloes)
    is_group = claims.total(claims.odds > 1, k) >= 2
    claims = claims.only(is_group[claims.halo])
    sharp = claims.sharpness(haloes)  # vague redshifts tell little
    isolation, usual = np.ones(k), np.full(k, tuning.USUAL_NEIGHBOURS)
    usual[is_group] *= field.coverage.share_of(haloes[is_group]) ** 2
    for _ in range(3):
        chances = claims.scaled(isolation).probabilities()
        about = claims.total(sharp * (1 - np.bincount(claims.galaxy, chances)[claims.galaxy]), k)
        prior = tuning.PRIOR_NEIGHBOURS
        isolation = (usual * claims.total(sharp * chances, k) + prior) / (about + prior)
    return np.minimum(isolation, tuning.MOST_ISOLATION)
