"""The field: the objects that are spread evenly over the footprint."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints, rows_by_label
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.student import Residuals, Student
from astrokm.sky.plane import to_plane


class Term(NamedTuple):
    """One part of a field's distribution of features."""

    share: float
    shape: Student  # at the centre of the patch
    slope: Floats  # (d, 2): the drift of its mean across the patch, per radian

    def residuals(self, turned: Objects, offsets: Floats) -> Residuals:
        """How objects at these offsets (2, n) from the patch's centre lie about the term."""
        drift = np.einsum("ij,jn->in", self.slope, offsets)
        return self.shape.residuals(turned.values - drift, turned.variances)


class Patch(NamedTuple):
    """The distribution of the field's features in one part of the sky."""

    axes: Floats  # (3, 3), from `axes_about`
    terms: list[Term]

    def density(self, turned: Objects) -> Floats:
        """The probability density of the features of objects turned to the patch's axes."""
        offsets, density = to_plane(self.axes, turned.vectors), np.zeros(len(turned))
        for term in self.terms:
            density += term.share * term.shape.density(term.residuals(turned, offsets))
        return density


def nearest_cells(cells: Floats, vectors: Floats) -> Ints:
    """For each unit vector (3, n), the nearest of some others (3, cells)."""
    from scipy.spatial import KDTree

    return np.asarray(KDTree(cells.T).query(vectors.T)[1])


@dataclass(frozen=True)
class Field:
    """A density for each small cell of sky, and the features of each patch of cells.

    A position takes the values of the nearest cell, even outside the footprint.
    """

    cells: Floats  # (3, cells): unit vectors
    cell_patches: Ints
    per_sr: Floats  # (cells,)
    patches: list[Patch]

    def density(self, objects: Objects, cell: Ints | None = None) -> Floats:
        """Objects per steradian and unit of feature volume. `cell` saves looking up the cells."""
        cell = nearest_cells(self.cells, objects.vectors) if cell is None else cell
        density = self.per_sr[cell]
        patch_rows = rows_by_label(self.cell_patches[cell], len(self.patches))
        for patch, rows in zip(self.patches, patch_rows, strict=True):
            density[rows] *= patch.density(objects[rows].turned(patch.axes))
        return density + 1e-200  # this keeps a ratio of densities finite
