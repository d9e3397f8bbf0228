"""The spaces that k-means works in: the sphere, and flat features.

Users hold *columns* (RA and Dec, or one array per feature). The core holds *points*, shaped (d, n),
and measures plain Euclidean distance between them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from astrokm.arrays import Floats
from astrokm.core.blocks import blocks, threaded
from astrokm.sky.vectors import chord_to_deg, ra_dec_deg, unit_vectors

Columns: TypeAlias = Sequence[Floats] | Floats


@dataclass(frozen=True)
class Sphere:
    """RA and Dec in degrees, as unit vectors. Inertia is in deg², of chords."""

    inertia_unit: ClassVar[float] = (180 / np.pi) ** 2

    def embed(self, columns: Columns) -> Floats:
        """Columns to points."""
        return unit_vectors(columns[0], columns[1])

    def restore(self, points: Floats) -> Floats:
        """Points to columns."""
        return np.array(ra_dec_deg(points))

    def distance(self, squared: ArrayLike) -> Floats:
        """Squared distances between points, as great-circle degrees."""
        return chord_to_deg(np.sqrt(squared))

    def constrain(self, means: Floats, previous: Floats) -> Floats:
        """The best centres for these means, shaped (..., 3); `previous` where vectors cancel."""
        length = np.sqrt(np.einsum("...i,...i->...", means, means))[..., None]
        centers = previous.copy()
        np.divide(means, length, out=centers, where=length > 1e-12)
        return centers


@dataclass(frozen=True)
class Flat:
    """Features, each as (value - shift) / scale, or as they are if neither is given."""

    shift: Floats | None = None
    scale: Floats | None = None
    inertia_unit: ClassVar[float] = 1.0

    def embed(self, columns: Columns) -> Floats:
        """Columns to points."""
        points = np.array(columns, dtype=float, order="C")
        if self.shift is None or self.scale is None:
            return points
        return np.ascontiguousarray(((points.T - self.shift) / self.scale).T)

    def restore(self, points: Floats) -> Floats:
        """Points to columns."""
        if self.shift is None or self.scale is None:
            return points
        columns: Floats = (points.T * self.scale + self.shift).T
        return columns

    def distance(self, squared: ArrayLike) -> Floats:
        """Squared distances between points, as distances in scaled units."""
        distance: Floats = np.sqrt(squared)
        return distance

    def constrain(self, means: Floats, previous: Floats) -> Floats:
        """The best centres for these means: the means."""
        return means


Space: TypeAlias = Sphere | Flat


def embed_all(space: Space, columns: Columns) -> Floats:
    """`space.embed` for any number of objects, with no temporary as long as they are."""
    n = len(columns[0])
    points = np.empty((3 if isinstance(space, Sphere) else len(columns), n))

    def fill(part: slice) -> None:
        points[:, part] = space.embed([column[part] for column in columns])

    threaded(fill, blocks(n))
    return points
