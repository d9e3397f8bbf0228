"""The field's density on the sky: the objects' own, smoothed; or else that of some randoms."""

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.field import nearest_cells
from astrokm.core.groups.footprint import Footprint, pixel_numbers

_CELLS_PER_SMOOTHING = 2.0
_SMOOTHED_CELLS = 100  # they reach to nearly three smoothing lengths
_LEAST_COUNT = 0.1  # a field is never wholly empty


def _mean_directions(vectors: Floats, labels: Ints) -> Floats:
    sums = np.array([np.bincount(labels, row) for row in vectors])
    directions: Floats = sums / np.linalg.norm(sums, axis=0)
    return directions


class Smoothed:
    """Smoothed counts over smoothed areas, so that an edge or a hole does not thin the field."""

    def __init__(self, vectors: Floats, footprint: Footprint, smoothing_rad: float) -> None:
        rings = min(int(np.pi * _CELLS_PER_SMOOTHING / smoothing_rad) + 1, footprint.rings)
        labels = np.unique(pixel_numbers(vectors, rings), return_inverse=True)[1]
        self.cells = _mean_directions(vectors, labels)
        count = self.cells.shape[1]
        ranks = range(1, min(_SMOOTHED_CELLS, count) + 1)
        chords, self._near = KDTree(self.cells.T).query(self.cells.T, ranks)
        self._kernel = np.exp(-0.5 * (chords / smoothing_rad) ** 2)
        cell, shares_sr = nearest_cells(self.cells, vectors), footprint.area_shares_sr(vectors)
        self._areas_sr = self._smoothed(np.bincount(cell, shares_sr, count).astype(float))

    def _smoothed(self, amounts: Floats) -> Floats:
        smoothed: Floats = (self._kernel * amounts[self._near]).sum(axis=1)
        return smoothed

    def per_sr(self, counts: Floats) -> Floats:
        """The density in each cell, given the field's count in each."""
        return (self._smoothed(counts) + _LEAST_COUNT) / self._areas_sr


class FromRandoms:
    """The density of random points with the survey's footprint and depth, in cells about some."""

    def __init__(self, randoms: Floats, footprint: Footprint, rng: np.random.Generator) -> None:
        count = min(randoms.shape[1] // tuning.RANDOMS_PER_CELL + 1, tuning.MOST_CELLS)
        drawn = rng.choice(randoms, count, replace=False, axis=1)
        cell = np.unique(nearest_cells(drawn, randoms), return_inverse=True)[1]
        self.cells = _mean_directions(randoms, cell)
        areas_sr = np.bincount(cell, footprint.area_shares_sr(randoms))
        self._share_per_sr: Floats = np.bincount(cell) / len(cell) / areas_sr

    def per_sr(self, counts: Floats) -> Floats:
        """The density in each cell, given the field's count in each."""
        return float(counts.sum() + _LEAST_COUNT) * self._share_per_sr
