"""Telling a cluster from a stretch of a band, such as the Galactic plane.

The model makes a row of clumps of a narrow band, so this test counts the objects themselves.
"""

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump, from_plane, to_plane
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.student import longest_axis

_AROUND = np.exp(2j * np.pi * np.arange(48) / 48)  # directions in a clump's plane, as x + iy


def is_on_band(mixture: Mixture, clump: Clump) -> bool:
    """Whether the sky stays nearly as crowded along some line through a clump as at its centre."""
    major_rad = np.sqrt(2) * np.hypot(*longest_axis(clump.sky_scatter))
    steps_rad = major_rad * np.array(tuning.BAND_RADII)
    lines = np.outer(_AROUND[: len(_AROUND) // 2], [*steps_rad, *-steps_rad])
    counts = _counts_about(mixture, clump, np.append(0, lines))
    center, along = counts[0], counts[1:].reshape(lines.shape)
    along = along[np.isfinite(along).sum(axis=1) >= 2]
    if not len(along):
        return False
    # The median passes over a neighbouring cluster, which a mean would take for the band.
    levels, usual = np.nanmedian(along, axis=1), np.nanmedian(along)
    least = max(tuning.BAND_SHARE * (center - usual), tuning.BAND_SIGMAS * np.sqrt(usual + 1))
    return bool(levels.max() - usual > least)


def _counts_about(mixture: Mixture, clump: Clump, places: Floats) -> Floats:
    """The objects in a circle about each place, x + iy in the clump's plane; NaN off the edge."""
    radius_rad, vectors = tuning.BAND_WIDTH * clump.radius_rad, mixture.objects.vectors
    rows = clump.rows_within(vectors, min(np.abs(places).max() + radius_rad, np.pi))
    tree = KDTree(to_plane(clump.axes, vectors[:, rows]).T)
    counts = tree.query_ball_point(np.c_[places.real, places.imag], radius_rad, return_length=True)
    # Eight points of each circle tell how much of it was observed.
    probes = (places[:, None] + 0.7 * radius_rad * _AROUND[::6]).ravel()
    held = mixture.footprint.holds(from_plane(clump.axes, np.array([probes.real, probes.imag])))
    covered = held.reshape(len(places), -1).mean(axis=1)
    return np.where(covered > 0.5, counts / covered.clip(0.5), np.nan)
