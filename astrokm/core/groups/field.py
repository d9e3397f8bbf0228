"""The field: all that is in no group. It is smooth on the sky, and broad in the features."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.student import Student

_TINY = 1e-200  # keeps a ratio of densities finite


class Term(NamedTuple):
    """One part of a field's distribution of features."""

    share: float
    shape: Student


def nearest_cells(cells: Floats, vectors: Floats) -> Ints:
    """For each unit vector (3, n), the nearest of some others (3, cells)."""
    from scipy.spatial import KDTree

    nearest: Ints = KDTree(cells.T).query(vectors.T)[1]
    return nearest


def rows_by_label(labels: Ints, count: int) -> list[Ints]:
    """The rows that bear each label from 0 to count - 1."""
    ends = np.cumsum(np.bincount(labels, minlength=count))
    return np.split(np.argsort(labels, kind="stable"), ends[:-1])


@dataclass(frozen=True)
class Field:
    """A density for each small cell of sky, and a distribution of features for each tile of cells.

    A position takes the values of the nearest cell, even outside the footprint.
    """

    cells: Floats  # (3, cells): unit vectors
    cell_tiles: Ints
    per_sr: Floats  # (cells,)
    tiles: list[list[Term]]

    def density(self, objects: Objects, cell: Ints | None = None) -> Floats:
        """Objects per steradian and unit of feature volume. `cell` saves looking up the cells."""
        cell = nearest_cells(self.cells, objects.vectors) if cell is None else cell
        density = self.per_sr[cell]
        tile_rows = rows_by_label(self.cell_tiles[cell], len(self.tiles))
        for terms, rows in zip(self.tiles, tile_rows, strict=True):
            for part in blocks(len(rows), 2**13):
                some = objects[rows[part]]
                parts = (share * shape.at(some.values, some.variances) for share, shape in terms)
                density[rows[part]] *= sum(parts)
        return density + _TINY
