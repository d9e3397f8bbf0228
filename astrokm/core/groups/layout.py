"""How the field is laid out on the sky: its patches, and the map of its density."""

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats, Ints, rows_by_label
from astrokm.core.groups import tuning
from astrokm.core.groups.field import nearest_cells
from astrokm.core.groups.footprint import Footprint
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
    """One for each label. Rounding them to 0.2 mas halves a saved model."""
    sums = np.array([np.bincount(labels, row) for row in vectors])
    directions: Floats = sums / (np.linalg.norm(sums, axis=0) + 1e-300)
    return directions.round(9)


class Layout:
    """The patches and the cells of a sample, which stay while the weights of its objects change."""

    def __init__(self, vectors: Floats, randoms: Floats | None) -> None:
        """The randoms, if there are any, have the survey's footprint and depth."""
        self.footprint, self._shares_per_sr = Footprint.of(vectors), None
        areas_sr = self.footprint.area_shares_sr(vectors)
        parts = _halved(vectors, areas_sr, np.arange(len(areas_sr)))
        if randoms is None:
            self._lay_smoothed_cells(vectors, areas_sr, parts)
        else:
            self.footprint = Footprint.of(randoms)
            count = min(randoms.shape[1] // tuning.RANDOMS_PER_CELL + 1, tuning.MOST_CELLS)
            drawn = np.random.default_rng(0).choice(randoms, count, replace=False, axis=1)
            cell = np.unique(nearest_cells(drawn, randoms), return_inverse=True)[1]
            self.cells = _mean_directions(randoms, cell)
            own_sr = self.footprint.area_shares_sr(randoms)
            self._shares_per_sr = np.bincount(cell) / len(cell) / np.bincount(cell, own_sr)
        self.cell, self._areas_sr = nearest_cells(self.cells, vectors), areas_sr
        # A cell belongs to the patch of one of its objects, or if it has none, to the first.
        patches = np.zeros(self.cells.shape[1], int)
        for number, rows in enumerate(parts):
            patches[self.cell[rows]] = number
        self.cell_patches = (numbers := np.unique(patches[self.cell])).searchsorted(patches)
        self.patch_rows = rows_by_label(self.cell_patches[self.cell], len(numbers))
        # An object in a crowd has little sky to itself. Weighing it by the square of that area
        # picks out the objects that are spread evenly, even where a cluster outnumbers them.
        self.even = self._over_median(areas_sr) ** 2

    def _lay_smoothed_cells(self, vectors: Floats, areas_sr: Floats, parts: list[Ints]) -> None:
        """At two cells to a smoothing length, the nearest hundred reach nearly three lengths."""
        cells, smoothings_rad = [], []
        for rows in parts:
            own, smoothing_rad = vectors[:, rows], tuning.SMOOTHING * np.sqrt(areas_sr[rows].sum())
            rings = min(int(2 * np.pi / smoothing_rad) + 1, self.footprint.rings)
            cells.append(_mean_directions(own, self.footprint.pixel_of(own, rings)))
            smoothings_rad += [smoothing_rad] * cells[-1].shape[1]
        self.cells, ranks = np.hstack(cells), range(1, min(100, len(smoothings_rad)) + 1)
        chords, self._near = KDTree(self.cells.T).query(self.cells.T, ranks)
        self._kernel = np.exp(-0.5 * (chords / np.c_[smoothings_rad]) ** 2)

    def per_sr(self, weights: Floats) -> Floats:
        """The density in each cell, given each object's probability of being in the field."""
        if self._shares_per_sr is not None:
            return float(weights.sum() + 0.1) * self._shares_per_sr
        # Counts are divided by areas smoothed alike, so an edge or a hole does not thin the field.
        totals = (np.bincount(self.cell, w, len(self._near)) for w in (weights, self._areas_sr))
        counts, areas_sr = ((self._kernel * each[self._near]).sum(axis=1) for each in totals)
        per_sr: Floats = (counts + 0.1) / areas_sr  # no field is wholly empty
        return per_sr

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
        if self._shares_per_sr is not None:
            return ones
        return self._over_median(1 / self.per_sr(ones)[self.cell])
