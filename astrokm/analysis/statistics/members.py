"""What each cluster holds: object types, notable members and velocities."""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Floats, Ints, Texts

LIGHT_SPEED_KMS = 299_792.458
_LOCATION_TUNING, _SCALE_TUNING = 6.0, 9.0
# Catalogues write these, and such numbers as 99 and -9999, for "not measured".
_NO_MAGNITUDE, _MAGNITUDE_BOUND = (0.0, -9.99, -9.999), 40.0


class Biweight(NamedTuple):
    """The centre and spread of a cluster's values, in their own unit."""

    n_used: int
    location: float | None  # None with no values
    scale: float | None  # None with fewer than two

    def rest_frame_kms(self) -> float | None:
        """For redshifts: the velocity dispersion in the cluster's own frame."""
        if self.location is None or self.scale is None or self.location <= -1:
            return None
        return LIGHT_SPEED_KMS * self.scale / (1 + self.location)


def by_cluster(values: NDArray[Any], labels: Ints, k: int) -> list[NDArray[Any]]:
    """Each cluster's values, copied, in input order. The background's are dropped."""
    # 16-bit keys get numpy's radix sort.
    order = np.argsort(labels.astype(np.int16 if k < 2**15 else np.intp), kind="stable")
    ends = np.cumsum(np.bincount(np.add(labels, 1, dtype=np.intp), minlength=k + 1))
    return np.split(values.take(order), ends[:-1])[1:]


def main_types(otypes: Texts, labels: Ints, k: int, most: int = 3) -> list[list[tuple[str, int]]]:
    """Each cluster's commonest object types, with their counts."""
    groups = by_cluster(otypes, labels, k)
    return [Counter(filter(None, group.tolist())).most_common(most) for group in groups]


def brightest_members(magnitudes: Floats, labels: Ints, k: int) -> list[int | None]:
    """The index of each cluster's brightest member; None where none has a magnitude."""
    measured = np.abs(magnitudes) < _MAGNITUDE_BOUND
    for placeholder in _NO_MAGNITUDE:
        measured &= np.abs(magnitudes - placeholder) > 1e-6
    return _lowest(np.where(measured, magnitudes, np.nan), labels, k)


def central_members(distances: Floats, labels: Ints, k: int) -> list[int | None]:
    """The index of the member nearest to each centre, given each object's distance to its own."""
    return _lowest(distances, labels, k)


def _lowest(values: Floats, labels: Ints, k: int) -> list[int | None]:
    known = np.flatnonzero(np.isfinite(values))
    groups = by_cluster(known, labels[known], k)
    return [int(index[values[index].argmin()]) if len(index) else None for index in groups]


def biweights(values: Floats, labels: Ints, k: int) -> list[Biweight]:
    """Each cluster's biweight location and scale (Beers, Flynn and Gebhardt 1990), less NaNs."""
    known = np.isfinite(values)
    return [_biweight(group) for group in by_cluster(values[known], labels[known], k)]


def _biweight(values: Floats) -> Biweight:
    # Written out because importing astropy.stats takes longer than all the rest of `show`.
    n = len(values)
    if n < 2:
        return Biweight(n, float(values[0]) if n else None, None)
    median = np.median(values)
    deviation = np.median(np.abs(values - median))
    if deviation == 0:
        return Biweight(n, float(median), 0.0)
    offsets = np.clip((values - median) / deviation, -_SCALE_TUNING, _SCALE_TUNING)
    weights = np.maximum(1 - (offsets / _LOCATION_TUNING) ** 2, 0) ** 2
    location = median + deviation * np.average(offsets, weights=weights)
    u2 = (offsets / _SCALE_TUNING) ** 2
    spread = np.sqrt(n * (offsets**2 * (1 - u2) ** 4).sum()) / abs(((1 - u2) * (1 - 5 * u2)).sum())
    return Biweight(n, float(location), float(deviation * spread))
