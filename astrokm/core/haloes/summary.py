"""The figures of each halo, measured on the galaxies that it claims."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.haloes import tuning
from astrokm.core.haloes.field import Field
from astrokm.core.haloes.galaxies import Galaxies
from astrokm.core.haloes.halo import Claims, kms_per_mpc
from astrokm.core.haloes.model import HaloModel
from astrokm.core.haloes.sizes import measures_of
from astrokm.sky.vectors import chord_to_deg


def figures(
    model: HaloModel, claims: Claims, galaxies: Galaxies, field: Field, implied_mpc: Floats
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """The `cluster_figures` and `feature_figures` of a fit. Along RA they are degrees of RA."""
    haloes, k, chances = model.haloes, len(model.centers), claims.probabilities()
    expected, is_member = claims.total(chances, k), chances > 0.5
    offset_deg = chord_to_deg(claims.radius * haloes.size_rad[claims.halo])
    members, weights = claims.total(is_member, k).astype(int), np.maximum(expected, 1)
    outwards = offset_deg[is_member][np.lexsort((offset_deg[is_member], claims.halo[is_member]))]
    middles = np.cumsum(members) - members + np.array([members - 1, members]) // 2
    radius_deg = np.where(members > 0, np.append(outwards, 0)[middles].mean(axis=0), np.nan)

    sky_deg = np.sqrt(claims.total(chances * offset_deg**2, k) / weights / 2)
    along_ra_deg = np.minimum(sky_deg / np.cos(np.radians(model.centers[:, 1])), 180)
    distant, ones = chances * galaxies.is_distant[claims.galaxy], np.ones(len(chances))
    # A halo that is more compact than is usual has its interlopers nearer its centre.
    extent = np.fmin(np.radians(radius_deg) / haloes.size_rad / tuning.MEDIAN_RADIUS, 1)
    stretched = claims._replace(radius=claims.radius / np.maximum(extent, 0.1)[claims.halo])
    measures = measures_of(
        haloes, stretched, distant, ones, galaxies, field, tuning.FINAL_CORE_ODDS
    )
    # Redshifts whose errors dwarf the dispersion, as photometric ones do, cannot measure it.
    worth = claims.total(chances * claims.sharpness(haloes) ** 2, k)
    is_resolved = 2 * worth > np.minimum(members, tuning.FEWEST_FOR_DISPERSION)
    dispersion_kms = np.where((members > 1) & is_resolved, measures.dispersion_kms, np.nan)
    # The error of the mean rests on the measured dispersion, where there is a fair one.
    is_measured = measures.freedom + 1 >= tuning.FEWEST_FOR_DISPERSION
    excess = np.where(is_measured, measures.dispersion_kms**2 - haloes.dispersion_kms**2, 0)
    information = claims.total(chances**2 / (claims.variance + excess[claims.halo]), k)
    in_kms = np.array([dispersion_kms, (information + 1e-12) ** -0.5])
    spread, error = model.redshifts.widths(model.centers[:, 2], in_kms)
    implied_kms = implied_mpc * kms_per_mpc(haloes.velocity_kms)
    implied_kms[is_measured & (members >= tuning.FEWEST_FOR_MASS) & (dispersion_kms > 0)] = np.nan
    return {
        "expected_members": expected,
        "median_radius_deg": radius_deg,
        "implied_dispersion_kms": implied_kms,
    }, {
        "spread": np.transpose([along_ra_deg, sky_deg, spread]),
        "error": np.transpose([*([along_ra_deg, sky_deg] / np.sqrt(weights)), error]),
    }
