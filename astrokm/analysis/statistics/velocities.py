"""Each cluster's velocity and dispersion, by the biweights of Beers, Flynn and Gebhardt (1990)."""

from typing import NamedTuple, TypeVar

import numpy as np

from astrokm.analysis.statistics.members import by_cluster
from astrokm.arrays import Floats, Ints

LIGHT_SPEED_KMS = 299_792.458
FEWEST_FOR_DISPERSION = 5
_LOCATION_TUNING, _SCALE_TUNING = 6.0, 9.0
# Each error is a factor times scale / sqrt(n - offset). These pairs make it hold the truth in 68%
# of Gaussian samples, from five members up.
_LOCATION_ERROR, _SCALE_ERROR = (1.06, 2.4), (0.74, 3.1)

_Speeds = TypeVar("_Speeds", float, Floats)


class VelocityStats(NamedTuple):
    """Arrays shaped (k,), with NaN where a figure is undefined. Errors are one sigma."""

    n_velocities: Ints
    velocity_kms: Floats
    velocity_error_kms: Floats
    dispersion_kms: Floats  # in the cluster's rest frame
    dispersion_error_kms: Floats


def rest_frame_kms(spread_kms: _Speeds, velocity_kms: _Speeds) -> _Speeds:
    """A spread in cz, as measured by an observer at rest in a cluster at `velocity_kms`."""
    return spread_kms / (1 + velocity_kms / LIGHT_SPEED_KMS)


def velocity_stats(velocities_kms: Floats, labels: Ints, k: int) -> VelocityStats:
    """Describe each cluster's radial velocities (cz), passing over NaNs and the background.

    Fewer than five velocities give a location alone, with no dispersion and no errors.
    """
    known = np.isfinite(velocities_kms)
    groups = by_cluster(velocities_kms[known], labels[known], k)
    counts = np.array([len(group) for group in groups], int)
    location, scale = np.reshape([_biweights(group) for group in groups], (k, 2)).T
    n = np.where(counts < FEWEST_FOR_DISPERSION, np.nan, counts)
    scale = np.where(np.isnan(n), np.nan, scale)
    dispersion = rest_frame_kms(scale, location)
    return VelocityStats(
        counts,
        location,
        _error(scale, n, *_LOCATION_ERROR),
        dispersion,
        _error(dispersion, n, *_SCALE_ERROR),
    )


def _error(scale: Floats, n: Floats, factor: float, offset: float) -> Floats:
    error: Floats = factor * scale / np.sqrt(n - offset)
    return error


def _biweights(values: Floats) -> tuple[float, float]:
    """The location and scale. There is no scale if most of the values are one number."""
    # These are astropy's, written out: importing astropy.stats takes longer than a small `run`.
    if not len(values):
        return np.nan, np.nan
    median = float(np.median(values))
    deviation = np.median(np.abs(values - median))
    if deviation == 0:
        return median, np.nan
    offsets = np.clip((values - median) / deviation, -_SCALE_TUNING, _SCALE_TUNING)
    weights = np.maximum(1 - (offsets / _LOCATION_TUNING) ** 2, 0) ** 2
    location = median + deviation * np.average(offsets, weights=weights)
    u2 = (offsets / _SCALE_TUNING) ** 2
    variance = len(values) * (offsets**2 * (1 - u2) ** 4).sum()
    return location, deviation * np.sqrt(variance) / abs(((1 - u2) * (1 - 5 * u2)).sum())
