"""Fitting the field to the objects that the groups leave to it."""

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.field import Field, Term, nearest_cells
from astrokm.core.groups.footprint import Footprint, pixel_numbers
from astrokm.core.groups.objects import Objects, least_widths
from astrokm.core.groups.student import Student, widened

_CELLS_PER_SMOOTHING = 2.0
_SMOOTHED_CELLS = 100  # they reach to nearly three smoothing lengths


def _tiles(vectors: Floats, rows: Ints) -> list[Ints]:
    """Halve the objects across their longest extent until each part is small enough."""
    offsets = vectors[:, rows] - vectors[:, rows].mean(axis=1, keepdims=True)
    variances, axes = np.linalg.eigh(np.einsum("in,jn->ij", offsets, offsets) / len(rows))
    wide = np.degrees(2 * np.sqrt(variances[-1])) > tuning.TILE_RADIUS_DEG
    if len(rows) <= (2 * tuning.FEWEST_TILE_OBJECTS if wide else tuning.TILE_OBJECTS):
        return [rows]
    order = np.argsort(np.einsum("i,in->n", axes[:, -1], offsets), kind="stable")
    return [tile for half in np.array_split(rows[order], 2) for tile in _tiles(vectors, half)]


def _mean_directions(vectors: Floats, labels: Ints) -> Floats:
    sums = np.array([np.bincount(labels, row) for row in vectors])
    directions: Floats = sums / np.linalg.norm(sums, axis=0)
    return directions


def _sample(objects: Objects, rows: Ints, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Some of the rows, rich in the rare outlying ones, and how many rows each stands for."""
    if len(rows) <= tuning.FIELD_SAMPLE:
        return rows, np.ones(len(rows))
    remoteness = np.sqrt(1 + (objects.values[:, rows] ** 2).sum(axis=0)).clip(max=len(rows) ** 0.25)
    chances = np.minimum(tuning.FIELD_SAMPLE * remoteness / remoteness.sum(), 1)
    drawn = rng.random(len(rows)) < chances
    return rows[drawn], 1 / chances[drawn]


def _first_terms(objects: Objects, rng: np.random.Generator) -> list[Term]:
    """Broad terms about objects drawn at random."""
    d, n = objects.values.shape
    count = int(np.clip(n // tuning.OBJECTS_PER_TERM, 1, tuning.FIELD_TERMS)) if d else 1
    means = objects.values[:, rng.choice(n, count, replace=False)].T.clip(-1, 1)
    widths = np.geomspace(4, 0.3, count)
    return [
        Term(1 / count, Student(mean, np.eye(d) * width**2, tuning.FIELD_DOF))
        for mean, width in zip(means, widths, strict=True)
    ]


def broad_width(shape: Student, least_width: float) -> float:
    """The least width of a term of the field: more far from the crowd, where a group stands alone."""
    return max(
        least_width,
        tuning.REMOTE_WIDTH * float(np.sqrt(shape.mean @ shape.mean / (len(shape.mean) or 1))),
    )


def _broad(shape: Student, least_width: Floats) -> Student:
    widths = np.maximum(least_width, broad_width(shape, 0))
    return Student(shape.mean, widened(shape.scatter, widths), shape.dof)


def _stepped_terms(
    terms: list[Term], objects: Objects, weights: Floats, least_width: Floats
) -> list[Term]:
    """One step of EM for a tile's distribution of features."""
    residuals = [shape.residuals(objects.values, objects.variances) for _, shape in terms]
    parts = np.array([t.share * t.shape.density(r) for t, r in zip(terms, residuals, strict=True)])
    parts = parts * (weights / (parts.sum(axis=0) + 1e-300)) + 1e-12
    shapes = (t.shape.stepped(r, p) for t, r, p in zip(terms, residuals, parts, strict=True))
    return [
        Term(share, _broad(shape, least_width))
        for share, shape in zip(parts.sum(axis=1) / parts.sum(), shapes, strict=True)
    ]


class FieldFitter:
    """The layout of a sample's field, which stays while the weights of its objects change."""

    def __init__(self, objects: Objects, randoms: Floats | None, rng: np.random.Generator) -> None:
        self.objects, self.least_widths = objects, least_widths(objects)
        tracers = objects.vectors if randoms is None else randoms
        self.footprint = Footprint.of(tracers)
        tiles = _tiles(objects.vectors, np.arange(len(objects)))
        self.tile_width = np.sqrt(self.footprint.areas_sr.sum() / len(tiles))
        self._lay_cells(tracers, follow_tracers=randoms is not None)
        centers = np.array([objects.vectors[:, rows].mean(axis=1) for rows in tiles]).T
        self._cell_tiles = nearest_cells(centers, self._cells)
        self._samples = [_sample(objects, rows, rng) for rows in tiles]
        self._terms = [_first_terms(objects[rows], rng) for rows in tiles]

    def _lay_cells(self, tracers: Floats, follow_tracers: bool) -> None:
        share = tuning.SMOOTHING if len(self.objects.values) else tuning.SMOOTHING_ON_SKY
        smoothing = share * self.tile_width
        rings = min(int(np.pi * _CELLS_PER_SMOOTHING / smoothing) + 1, self.footprint.rings)
        labels = np.unique(pixel_numbers(tracers, rings), return_inverse=True)[1]
        self._cells = _mean_directions(tracers, labels)
        self.cell = nearest_cells(self._cells, self.objects.vectors)
        traced = nearest_cells(self._cells, tracers) if follow_tracers else self.cell
        self._areas_sr = self._totals(traced, self.footprint.area_shares_sr(tracers))
        self._depth = np.ones(len(self._areas_sr))
        if follow_tracers:
            self._depth = (np.bincount(traced, minlength=len(self._depth)) + 1e-9) / (
                self._areas_sr + 1e-9 * self._areas_sr.mean()
            )
        count = min(_SMOOTHED_CELLS, self._cells.shape[1])
        chords, self._near = KDTree(self._cells.T).query(self._cells.T, range(1, count + 1))
        self._kernel = np.exp(-0.5 * (chords / smoothing) ** 2)

    def _totals(self, cell: Ints, amounts: Floats) -> Floats:
        return np.bincount(cell, amounts, self._cells.shape[1])

    def _smoothed(self, totals: Floats) -> Floats:
        smoothed: Floats = (self._kernel * totals[self._near]).sum(axis=1)
        return smoothed

    def fit(self, weights: Floats, least_width: float, steps: int) -> Field:
        """The field of objects that belong to it with these probabilities."""
        widths = np.maximum(self.least_widths, least_width)
        for tile, (rows, stands_for) in enumerate(self._samples if len(widths) else ()):
            sample, own = self.objects[rows], weights[rows] * stands_for
            for _ in range(steps):
                self._terms[tile] = _stepped_terms(self._terms[tile], sample, own, widths)
        counts = self._smoothed(self._totals(self.cell, weights)) + 0.1
        per_sr = self._depth * counts / self._smoothed(self._areas_sr * self._depth)
        return Field(self._cells, self._cell_tiles, per_sr, list(self._terms))
