"""Clusters' distances, sizes and masses, from what was measured on the sky.

Each function in `MEASURES` gets a `SkyClusters` and the figures so far, and returns more, under
their names in `cluster_figures.py`. docs/statistics.md gives the equations.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from astrokm.analysis.statistics.king import RadialMembers, fit_king
from astrokm.analysis.statistics.outline import SkyBox, is_cut, smallest_box
from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.result import Memberships
from astrokm.sky.meaning import FASTEST_STARS_KMS, LIGHT_SPEED_KMS
from astrokm.sky.vectors import separation_deg

Figures: TypeAlias = Mapping[str, NDArray[Any]]  # each shaped (k,), with NaN where undefined

KMS_PER_AU_YR = 4.740470
MAX_DISPERSION_KMS = 2000.0  # no bound system has more
# One over a parallax is a fair distance only if its error is under a fifth (Bailer-Jones 2015).
_LEAST_PARALLAX_SIGMAS = 5.0
# Stars have no one distance if their parallaxes spread by more than this share of the mean, beyond
# the scatter that crowding adds to a cluster's without showing in the errors.
_WIDEST_PARALLAX_SPREAD, _CROWDING_MAS = 0.3, 0.1
_LIMIT_SIGMAS = 2.0
# Munari et al. (2013), table 1, for galaxies: σ = 1177 km/s × (h(z) M200 / 10¹⁵ M☉)^0.364.
_MUNARI_KMS, _MUNARI_SLOPE, _MUNARI_MSUN = 1177.0, 0.364, 1e15
_IMPLIED_MASS_ERROR = 0.3 * np.log(10)  # a mass from richness or light scatters by 0.3 dex


class Moments(NamedTuple):
    """Each cluster's mean and spread in a parallax or proper motion, in mas or mas/yr."""

    mean: Floats
    error: Floats  # of the mean
    spread: Floats  # with measurement errors taken out
    spread_limit: Floats  # NaN where the spread is measured


@dataclass(frozen=True)
class SkyClusters:
    """Clusters on the sky, by whatever method they were found."""

    positions_deg: Callable[[], Floats]  # reads the objects' RA and Dec, shaped (2, n)
    labels: Ints  # (n,); -1 for the field
    centers_deg: Floats  # (2, k)
    memberships: Memberships | None = None
    has_field: bool = True  # whether the field is among the objects, so they show the footprint
    # The moments of a role, such as `parallax`, for at least the clusters in a mask; None if
    # no column has that role.
    moments: Callable[[str, Mask], Moments | None] = lambda role, wanted: None
    parallax_offset_mas: float = 0.0
    parallax_floor_mas: float = 0.0
    recedes: bool = False  # whether `velocity_kms` is cz, and not a star's own motion

    def radial_members(self) -> RadialMembers:
        """Each possible member's distance from its cluster's centre."""
        rows: Ints = np.flatnonzero(self.labels >= 0)
        rows, clusters, chances = self.memberships or (rows, self.labels[rows], np.ones(len(rows)))
        radii_deg = separation_deg(*self.positions_deg()[:, rows], *self.centers_deg[:, clusters])
        return RadialMembers(clusters, radii_deg, chances)

    def outline(self) -> SkyBox | None:
        """The part of the sky that was searched, if the objects show it."""
        return smallest_box(*self.positions_deg()) if self.has_field else None


def physical_figures(clusters: SkyClusters, known: Figures) -> dict[str, NDArray[Any]]:
    """Add the distances, sizes and masses that follow from the `known` figures."""
    figures = dict(known)
    for measure in MEASURES if clusters.centers_deg.shape[1] else ():
        figures |= measure(clusters, figures)
    return figures


def _edge_marks(clusters: SkyClusters, known: Figures) -> Figures:
    """Mark the groups that the footprint's edge cuts. Only a run with a field shows that edge."""
    if clusters.memberships is None or not clusters.has_field:
        return {}
    radius_deg = _half_radius_deg(known)
    return {"cut_by_edge": is_cut(clusters.positions_deg(), clusters.centers_deg, radius_deg)}


def _distances(clusters: SkyClusters, known: Figures) -> Figures:
    """Measure the distance and radius of each cluster whose stars share a positive parallax."""
    every = np.ones(clusters.centers_deg.shape[1], bool)
    if (parallax := clusters.moments("parallax", every)) is None:
        return {}
    mean_mas = parallax.mean + clusters.parallax_offset_mas
    error_mas = np.hypot(parallax.error, clusters.parallax_floor_mas)
    shared = ~is_deep(mean_mas, parallax.spread)
    clear = np.where(shared & (mean_mas > _LEAST_PARALLAX_SIGMAS * error_mas), 1.0, np.nan)
    if np.isnan(clear).all():
        return {}
    distance_pc = 1000 / (mean_mas * clear)
    return {
        "distance_pc": distance_pc,
        "distance_error_pc": distance_pc**2 * error_mas / 1000,
        "parallax_offset_mas": clear * clusters.parallax_offset_mas,
        "parallax_floor_mas": clear * clusters.parallax_floor_mas,
        "radius_pc": distance_pc * np.tan(np.radians(_half_radius_deg(known))),
    }


def is_deep(mean_mas: Floats, spread_mas: Floats) -> Mask:
    """Which clusters' parallaxes spread too widely for their stars to share a distance."""
    return spread_mas > _WIDEST_PARALLAX_SPREAD * mean_mas + _CROWDING_MAS


def _half_radius_deg(known: Figures) -> Floats:
    """Give each cluster's median radius, or NaN where the edge of the field sets it."""
    radius_deg = known["median_radius_deg"]
    return np.where((known.get("no_center", 0) > 0) | (radius_deg >= 90), np.nan, radius_deg)


def _king_radii(clusters: SkyClusters, known: Figures) -> Figures:
    """King's core and tidal radii, for the clusters that have a distance."""
    if "distance_pc" not in known:
        return {}
    unfit = np.isnan(known["distance_pc"]) | known.get("cut_by_edge", False)
    half_deg = np.where(unfit, np.nan, _half_radius_deg(known))
    king = fit_king(clusters.radial_members(), half_deg, clusters.centers_deg, clusters.outline())
    figures = {}
    for name, radius_deg, error_deg in (
        ("core_radius", king.core_deg, king.core_error_deg),
        ("tidal_radius", king.tidal_deg, king.tidal_error_deg),
    ):
        relative = np.hypot(error_deg / radius_deg, _relative_distance_error(known))
        radius_pc = known["distance_pc"] * np.tan(np.radians(radius_deg))
        figures[f"{name}_pc"] = np.where(np.isnan(relative), np.nan, radius_pc)
        figures[f"{name}_error_pc"] = radius_pc * relative
    return figures


def _relative_distance_error(known: Figures) -> Floats:
    relative: Floats = known["distance_error_pc"] / known["distance_pc"]
    return relative


def _tangential_dispersions(clusters: SkyClusters, known: Figures) -> Figures:
    """The spread of proper motions along one axis, in km/s, or its upper limit."""
    if "distance_pc" not in known:
        return {}
    has_distance = np.isfinite(known["distance_pc"])
    east, north = (clusters.moments(role, has_distance) for role in ("pmra", "pmdec"))
    if east is None or north is None:
        return {}
    _, errors, spreads, limits = np.swapaxes([east, north], 0, 1)
    sizes = np.bincount(clusters.labels + 1, minlength=len(east.mean) + 1)[1:]
    variance = (spreads**2).mean(axis=0)
    # Each axis's variance is known to √(2N) times the squared error of its mean.
    variance_error = np.sqrt(2 * sizes) * np.hypot(*errors**2) / 2
    hidden = np.isfinite(limits).any(axis=0) | (variance < _LIMIT_SIGMAS * variance_error)
    most = np.fmax(
        (np.fmax(limits, spreads) ** 2).mean(axis=0), variance + _LIMIT_SIGMAS * variance_error
    )
    to_kms = KMS_PER_AU_YR * known["distance_pc"] / 1000
    dispersion_kms = to_kms * np.sqrt(variance)
    error_kms = to_kms * np.sqrt(variance + variance_error) - dispersion_kms
    error_kms = np.hypot(error_kms, dispersion_kms * _relative_distance_error(known))
    return {
        "tangential_dispersion_kms": np.where(hidden, np.nan, dispersion_kms),
        "tangential_dispersion_error_kms": np.where(hidden, np.nan, error_kms),
        "tangential_dispersion_limit_kms": np.where(hidden, to_kms * np.sqrt(most), np.nan),
    }


def _masses(clusters: SkyClusters, known: Figures) -> Figures:
    """Measure the radius, R200 and M200 of each group of galaxies that could be bound."""
    if not clusters.recedes or "velocity_kms" not in known:
        return {}
    unknown = np.full(len(known["velocity_kms"]), np.nan)
    implied_kms = known.get("implied_dispersion_kms", unknown)
    measured_kms = known["dispersion_kms"]
    measured_kms = np.where(known.get("dispersion_limit_kms", unknown) > 0, np.nan, measured_kms)
    dispersion_kms = np.where(implied_kms > 0, implied_kms, measured_kms)
    bound = (known["velocity_kms"] > FASTEST_STARS_KMS) & ~(dispersion_kms > MAX_DISPERSION_KMS)
    if not bound.any():
        return {}
    redshifts = np.where(bound, known["velocity_kms"] / LIGHT_SPEED_KMS, np.nan)
    distance_mpc, little_h, critical_msun_mpc3 = cosmology_at(redshifts)
    dispersion_kms = np.where(dispersion_kms > 0, dispersion_kms, np.nan)
    mass_msun = _MUNARI_MSUN / little_h * (dispersion_kms / _MUNARI_KMS) ** (1 / _MUNARI_SLOPE)
    r200_mpc = np.cbrt(3 * mass_msun / (4 * np.pi * 200 * critical_msun_mpc3))
    relative = known["dispersion_error_kms"] / dispersion_kms / _MUNARI_SLOPE
    relative = np.where(implied_kms > 0, _IMPLIED_MASS_ERROR, relative)
    return {
        "radius_mpc": distance_mpc * np.radians(_half_radius_deg(known)),
        "r200_mpc": r200_mpc,
        "r200_error_mpc": r200_mpc * relative / 3,
        "m200_msun": mass_msun,
        "m200_error_msun": mass_msun * relative,
        "mass_from_richness": bound & (implied_kms > 0),
    }


def cosmology_at(redshifts: Floats) -> Floats:
    """The angular diameter distance in Mpc, h(z), and the critical density in M☉/Mpc³, in Planck18.

    astropy's cosmology takes most of a second to import, so only clusters of galaxies load it.
    """
    from astropy.cosmology import Planck18

    found, known = np.full((3, len(redshifts)), np.nan), np.isfinite(redshifts)
    found[0, known] = Planck18.angular_diameter_distance(redshifts[known]).to_value("Mpc")
    found[1, known] = Planck18.H(redshifts[known]).to_value("km / (s Mpc)") / 100
    found[2, known] = Planck18.critical_density(redshifts[known]).to_value("solMass / Mpc3")
    return found


MEASURES: list[Callable[[SkyClusters, Figures], Figures]] = [
    _edge_marks,
    _distances,
    _king_radii,
    _tangential_dispersions,
    _masses,
]
