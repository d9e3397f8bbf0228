"""Each cluster's velocity and dispersion, by the biweights of Beers, Flynn and Gebhardt (1990).

Where measurement errors are known they are taken out, by a likelihood with the same weights.
"""

from typing import NamedTuple, TypeVar

import numpy as np

from astrokm.analysis.statistics.members import by_cluster
from astrokm.arrays import Floats, Ints
from astrokm.sky.meaning import LIGHT_SPEED_KMS

FEWEST_FOR_DISPERSION = 5
_LOCATION_TUNING, _SCALE_TUNING = 6.0, 9.0
# Each error is a factor times scale / sqrt(n - offset). These pairs make it hold the truth in 68%
# of Gaussian samples, from five members up.
_LOCATION_ERROR, _SCALE_ERROR = (1.06, 2.4), (0.74, 3.1)
_REACH = 5.0  # in standard deviations: a velocity further out than this has no weight
_WEIGHTED_VARIANCE = 0.8478  # of a unit Gaussian, under weights of that reach
_STEPS, _SETTLED = 40, 0.01  # the steps end once no variance moves by this share of its error
_ONE_SIDED_95 = 1.645

_Speeds = TypeVar("_Speeds", float, Floats)


class VelocityStats(NamedTuple):
    """Arrays shaped (k,), with NaN where a figure is undefined. Errors are one sigma."""

    n_velocities: Ints
    velocity_kms: Floats
    velocity_error_kms: Floats
    dispersion_kms: Floats  # in the cluster's rest frame
    dispersion_error_kms: Floats
    dispersion_limit_kms: Floats  # a 95% upper limit, where the errors hide the dispersion


def rest_frame_kms(spread_kms: _Speeds, velocity_kms: _Speeds) -> _Speeds:
    """A spread in cz, as measured by an observer at rest in a cluster at `velocity_kms`."""
    return spread_kms / (1 + velocity_kms / LIGHT_SPEED_KMS)


def velocity_stats(
    velocities_kms: Floats, labels: Ints, k: int, errors_kms: Floats | None = None
) -> VelocityStats:
    """Describe each cluster's radial velocities (cz), passing over NaNs and the background.

    Fewer than five velocities give a location alone, with no dispersion and no errors. The median
    error stands in for one that is NaN.
    """
    known = np.isfinite(velocities_kms) & (labels >= 0)
    values, labels = velocities_kms[known], labels[known]
    groups = by_cluster(values, labels, k)
    counts = np.array([len(group) for group in groups], int)
    location, scale = np.reshape([_biweights(group) for group in groups], (k, 2)).T
    n = np.where(counts < FEWEST_FOR_DISPERSION, np.nan, counts)
    scale = np.where(np.isnan(n), np.nan, scale)
    figures = [location, _error(scale, n, *_LOCATION_ERROR), scale, _error(scale, n, *_SCALE_ERROR)]
    figures.append(np.full(k, np.nan))
    if errors_kms is not None and not np.isnan(errors := errors_kms[known]).all():
        variances = np.nan_to_num(errors, nan=float(np.nanmedian(errors))) ** 2
        intrinsic = _without_errors(values, variances, labels, location, scale)
        figures = list(np.where(np.isnan(scale), figures, intrinsic))
    return VelocityStats(
        counts, *figures[:2], *(rest_frame_kms(f, figures[0]) for f in figures[2:])
    )


@np.errstate(invalid="ignore", divide="ignore")
def _without_errors(
    values: Floats, variances: Floats, labels: Ints, location: Floats, scale: Floats
) -> list[Floats]:
    """The location and its error; and the intrinsic scale, its error and any upper limit on it.

    Each value is Gaussian, with the intrinsic variance plus its own. The biweight's estimates are
    the start, and its weights keep interlopers and binary stars from counting.
    """

    def total(terms: Floats) -> Floats:
        return np.bincount(labels, terms, len(scale)).astype(float, copy=False)

    intrinsic = scale**2
    for _ in range(_STEPS):
        precisions = 1 / (intrinsic[labels] + variances)
        offsets = values - location[labels]
        weights = precisions * np.maximum(1 - offsets**2 * precisions / _REACH**2, 0) ** 2
        location = location + total(weights * offsets) / total(weights)
        # The location was fitted too, which takes its own variance from each squared offset.
        squares = offsets**2 / _WEIGHTED_VARIANCE + 1 / total(weights)[labels]
        information = total(weights * precisions)
        before, excess = intrinsic, total(weights * precisions * (squares - variances))
        intrinsic = np.maximum(excess / information, 0)
        if not (np.abs(intrinsic - before) * np.sqrt(information) > _SETTLED).any():
            break
    n = total(np.ones(len(labels)))
    inflation = np.sqrt(n / (n - _SCALE_ERROR[1]))  # the scale's own uncertainty, in a small group
    uncertainty, scale = inflation * np.sqrt(2 / information), np.sqrt(intrinsic)
    noise = np.sqrt(2 / total(variances**-2.0))  # what the errors alone would give
    # A larger dispersion would be less well measured, so the limit takes its own uncertainty.
    upper = (intrinsic + _ONE_SIDED_95 * uncertainty)[labels]
    limit = np.sqrt(
        intrinsic + _ONE_SIDED_95 * inflation * np.sqrt(2 / total((upper + variances) ** -2))
    )
    return [
        location,
        np.sqrt(n / (n - _LOCATION_ERROR[1]) / total(weights)),
        scale,
        np.sqrt(intrinsic + uncertainty) - scale,
        np.where(intrinsic < _ONE_SIDED_95 * noise, limit, np.nan),
    ]


def _error(scale: Floats, n: Floats, factor: float, offset: float) -> Floats:
    error: Floats = factor * scale / np.sqrt(n - offset)
    return error


def _biweights(values: Floats) -> tuple[float, float]:
    """Give the biweight location and scale. The scale is NaN if most of the values are equal."""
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
