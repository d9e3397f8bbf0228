"""How the field is laid out on the sky: its patches, and the map of its density."""

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.field import nearest_cells, rows_by_label
from astrokm.core.groups.footprint import Footprint, pixel_numbers
from astrokm.core.groups.objects import quantiles
from astrokm.core.groups.student import moments


def _halved(vectors: Floats, areas_sr: Floats, rows: Ints) -> list[Ints]:
    """Halve the footprint across its longest extent, until each part is one patch."""
    mean, scatter = moments(own := vectors.take(rows, axis=1), areas_sr[rows])
    variances, axes = np.linalg.eigh(scatter)
    radius_deg = np.degrees(2 * np.sqrt(abs(variances[-1])))
    first = np.einsum("i,in->n", axes[:, -1], own) < axes[:, -1] @ mean
    halves, (least_deg, most_deg) = (rows[first], rows[~first]), tuning.PATCH_RADII_DEG
    wanted = radius_deg > most_deg or (radius_deg > least_deg and len(rows) > tuning.PATCH_OBJECTS)
    if not wanted or min(map(len, halves)) < tuning.FEWEST_IN_PATCH:
        return [rows]
    return [patch for half in halves for patch in _halved(vectors, areas_sr, half)]


def _mean_directions(vectors: Floats, labels: Ints) -> Floats:
    sums = np.array([np.bincount(labels, row) for row in vectors])
    directions: Floats = sums / (np.linalg.norm(sums, axis=0) + 1e-300)
    return directions


class SkyMap:
    """Smoothed counts over smoothed areas, so that an edge or a hole does not thin the field."""

    def __init__(self, vectors: Floats, areas_sr: Floats, parts: list[Ints], finest: int) -> None:
        cells, smoothings_rad = [], []
        for rows in parts:
            smoothing_rad = tuning.SMOOTHING * np.sqrt(areas_sr[rows].sum())
            own, rings = vectors.take(rows, axis=1), min(int(2 * np.pi / smoothing_rad) + 1, finest)
            cells.append(
                _mean_directions(own, np.unique(pixel_numbers(own, rings), return_inverse=True)[1])
            )
            smoothings_rad += [smoothing_rad] * cells[-1].shape[1]
        self.cells = np.hstack(cells).round(9)  # to 0.2 mas, which halves a saved model
        # At two cells to a smoothing length, the nearest hundred reach nearly three lengths.
        ranks = range(1, min(100, len(smoothings_rad)) + 1)
        chords, self._near = KDTree(self.cells.T).query(self.cells.T, ranks)
        self._kernel = np.exp(-0.5 * (chords / np.c_[smoothings_rad]) ** 2)
        self.cell = nearest_cells(self.cells, vectors)
        self._areas_sr = self._smoothed(areas_sr)

    def _smoothed(self, weights: Floats) -> Floats:
        totals = np.bincount(self.cell, weights, self.cells.shape[1])
        smoothed: Floats = (self._kernel * totals[self._near]).sum(axis=1)
        return smoothed

    def per_sr(self, weights: Floats) -> Floats:
        """The density in each cell, given each object's probability of being in the field."""
        return (self._smoothed(weights) + 0.1) / self._areas_sr  # no field is wholly empty


class RandomsMap:
    """The density of random points with the survey's footprint and depth, in cells about some."""

    def __init__(self, vectors: Floats, footprint: Footprint, randoms: Floats) -> None:
        count = min(randoms.shape[1] // tuning.RANDOMS_PER_CELL + 1, tuning.MOST_CELLS)
        drawn = np.random.default_rng(0).choice(randoms, count, replace=False, axis=1)
        cell = np.unique(nearest_cells(drawn, randoms), return_inverse=True)[1]
        self.cells = _mean_directions(randoms, cell)
        self.cell = nearest_cells(self.cells, vectors)
        areas_sr = np.bincount(cell, footprint.area_shares_sr(randoms))
        self._share_per_sr: Floats = np.bincount(cell) / len(cell) / areas_sr

    def per_sr(self, weights: Floats) -> Floats:
        """The density in each cell, given each object's probability of being in the field."""
        return float(weights.sum() + 0.1) * self._share_per_sr


class Layout:
    """The patches and the map of a sample, which stay while the weights of its objects change."""

    def __init__(self, vectors: Floats, footprint: Footprint, randoms: Floats | None) -> None:
        """`footprint` is that of the randoms, if there are any."""
        areas_sr = (footprint if randoms is None else Footprint.of(vectors)).area_shares_sr(vectors)
        parts = _halved(vectors, areas_sr, np.arange(len(areas_sr)))
        self.map = (
            SkyMap(vectors, areas_sr, parts, footprint.rings)
            if randoms is None
            else RandomsMap(vectors, footprint, randoms)
        )
        # A cell belongs to the patch of one of its objects, or if it has none, to the first.
        patches = np.zeros(self.map.cells.shape[1], int)
        for number, rows in enumerate(parts):
            patches[self.map.cell[rows]] = number
        numbers = np.unique(patches[self.map.cell])
        self.cell_patches = numbers.searchsorted(patches)
        self.patch_rows = rows_by_label(self.cell_patches[self.map.cell], len(numbers))
        # An object in a crowd has little sky to itself. Weighing it by the square of that area
        # picks out the objects that are spread evenly, even where a cluster outnumbers them.
        self.even = self._over_median(areas_sr) ** 2

    def _over_median(self, areas_sr: Floats) -> Floats:
        """Each object's area over that which is usual in the emptier half of its patch, up to 1."""
        shares = np.ones(len(areas_sr))
        for rows in self.patch_rows:
            own = areas_sr[rows]
            shares[rows] = np.minimum(own / quantiles(own, [0.5], own), 1)
        return shares

    def levelled(self) -> Floats:
        """Weights that cut the map down to the density of the emptier half of each patch."""
        ones = np.ones(len(self.even))
        if isinstance(self.map, RandomsMap):
            return ones
        return self._over_median(1 / self.map.per_sr(ones)[self.map.cell])
