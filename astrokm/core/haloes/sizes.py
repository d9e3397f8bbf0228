"""A halo's size, from its richness or light and from the dispersion of its velocities."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.haloes import tuning
from astrokm.core.haloes.field import Field
from astrokm.core.haloes.galaxies import Galaxies
from astrokm.core.haloes.halo import Claims, Haloes, kms_per_mpc, sky_odds

# The volume that a halo of unit size would fill at the mean density.
_VOLUME = 200 * 4 / 3 * np.pi


def measured_dispersions(
    haloes: Haloes, claims: Claims, chances: Floats, galaxies: Galaxies
) -> tuple[Floats, Floats]:
    """Each halo's dispersion with the errors taken out, and its degrees of freedom.

    Weights by probability alone would clip the tails, and so return the dispersion that was
    assumed. These are nearly flat in velocity, and favour the core, which has few interlopers.
    """
    k, inner = len(haloes), sky_odds(claims.radius)
    weights = (
        chances / (chances + (1 - chances) / tuning.TAIL_ODDS) * inner / (inner + tuning.CORE_ODDS)
    )
    weights *= (haloes.dispersion_kms[claims.halo] ** 2 / claims.variance) ** 2
    total = claims.total(weights, k) + 1e-100
    freedom = np.clip(total**2 / (claims.total(weights**2, k) + 1e-200) - 1, 0, 2 * total)
    squares = (
        claims.offset_kms**2 / tuning.CLIPPED_VARIANCE - galaxies.error_kms[claims.galaxy] ** 2
    )
    variance = claims.total(weights * squares, k) / total * (freedom + 1) / np.maximum(freedom, 0.5)
    return np.sqrt(np.maximum(variance, 0)), freedom


def sizes_of(
    haloes: Haloes,
    richness: Floats,
    dispersion_kms: Floats,
    freedom: Floats,
    field: Field,
    lit: bool,
) -> tuple[Floats, Floats]:
    """Each halo's new size, and that which its richness alone implies.

    `richness` is its members' total light if the galaxies are `lit`, and otherwise their number.
    """
    covered, rich = np.ones(len(haloes)), np.flatnonzero(freedom > tuning.FEWEST_FOR_COVERAGE)
    covered[rich] = field.coverage.share_of(haloes[rich])
    trust = tuning.DISPERSION_WEIGHT * freedom / (freedom + tuning.DISPERSION_MEMBERS)
    dynamic_mpc = np.clip(
        dispersion_kms / kms_per_mpc(haloes.velocity_kms), 0.05, tuning.LARGEST_MPC
    )
    # A cluster has drawn its surroundings from a volume far larger than its own. Without that
    # volume, a cone on it would take those surroundings for the mean density.
    drained = tuning.DRAINED * _VOLUME * trust**2 * (dynamic_mpc * covered) ** 3
    density = field.density_of(haloes.velocity_kms, drained) + tuning.LEAST_DENSITY
    # Small haloes are far the commoner, so a poor one is mostly a small one that was lucky.
    richness, poor = richness / covered, tuning.POOR_LIGHT if lit else tuning.POOR_COUNT
    expected = richness * (richness / (richness + poor)) ** 2
    implied_mpc = np.cbrt(
        (tuning.VOLUME_PER_GALAXY if lit else tuning.VOLUME_PER_COUNT)
        * expected
        / (_VOLUME * density)
    )
    size_mpc = implied_mpc * (dynamic_mpc / implied_mpc) ** trust
    return np.minimum(size_mpc, tuning.LARGEST_MPC), implied_mpc
