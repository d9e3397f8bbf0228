"""Fitting the field to the objects that the groups leave to it."""

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.field import Field, Term, nearest_cells
from astrokm.core.groups.footprint import Footprint
from astrokm.core.groups.objects import Objects, least_widths
from astrokm.core.groups.sky_maps import FromRandoms, Smoothed
from astrokm.core.groups.student import Student, widened


def _tiles(vectors: Floats, rows: Ints) -> list[Ints]:
    """Halve the objects across their longest extent until each part is small enough."""
    offsets = vectors[:, rows] - vectors[:, rows].mean(axis=1, keepdims=True)
    variances, axes = np.linalg.eigh(np.einsum("in,jn->ij", offsets, offsets) / len(rows))
    wide = np.degrees(2 * np.sqrt(variances[-1])) > tuning.TILE_RADIUS_DEG
    if len(rows) <= (2 * tuning.FEWEST_TILE_OBJECTS if wide else tuning.TILE_OBJECTS):
        return [rows]
    order = np.argsort(np.einsum("i,in->n", axes[:, -1], offsets), kind="stable")
    return [tile for half in np.array_split(rows[order], 2) for tile in _tiles(vectors, half)]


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


def _broad(shape: Student, least_width: Floats) -> Student:
    """A term of the field at its least width, which grows with its distance from the crowd."""
    remoteness = np.sqrt(shape.mean @ shape.mean / len(shape.mean))
    widths = np.maximum(least_width, tuning.REMOTE_WIDTH * remoteness)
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
        self.footprint = Footprint.of(objects.vectors if randoms is None else randoms)
        tiles = _tiles(objects.vectors, np.arange(len(objects)))
        self.tile_width = np.sqrt(self.footprint.areas_sr.sum() / len(tiles))
        if randoms is None:
            share = tuning.SMOOTHING if len(objects.values) else tuning.SMOOTHING_ON_SKY
            self._map: Smoothed | FromRandoms = Smoothed(
                objects.vectors, self.footprint, share * self.tile_width
            )
        else:
            self._map = FromRandoms(randoms, self.footprint, rng)
        self.cell = nearest_cells(self._map.cells, objects.vectors)
        centers = np.array([objects.vectors[:, rows].mean(axis=1) for rows in tiles]).T
        self._cell_tiles = nearest_cells(centers, self._map.cells)
        self._samples = [_sample(objects, rows, rng) for rows in tiles]
        self._terms = [_first_terms(objects[rows], rng) for rows in tiles]

    def fit(self, weights: Floats, least_width: float, steps: int) -> Field:
        """The field of objects that belong to it with these probabilities."""
        widths = np.maximum(self.least_widths, least_width)
        for tile, (rows, stands_for) in enumerate(self._samples if len(widths) else ()):
            sample, own = self.objects[rows], weights[rows] * stands_for
            for _ in range(steps):
                self._terms[tile] = _stepped_terms(self._terms[tile], sample, own, widths)
        counts = np.bincount(self.cell, weights, len(self._cell_tiles)).astype(float)
        return Field(self._map.cells, self._cell_tiles, self._map.per_sr(counts), list(self._terms))
