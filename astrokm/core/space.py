"""The spaces that k-means works in: the sphere, and flat features.

*Columns* are what users give: RA and Dec, or one array for each feature. *Points* are the unit
vectors or scaled features made from them, shaped (d, n), between which distance is Euclidean.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from astrokm.arrays import Floats
from astrokm.core.blocks import blocks, threaded
from astrokm.sky.vectors import chord_to_deg, ra_dec_deg, unit_vectors

Columns: TypeAlias = Sequence[Floats] | Floats


@dataclass(frozen=True)
class Sphere:
    """The sky. RA and Dec in degrees become unit vectors, and inertia sums chords² in deg²."""

    inertia_unit: ClassVar[float] = (180 / np.pi) ** 2

    def embed(self, columns: Columns) -> Floats:
        """Convert columns to points."""
        return unit_vectors(columns[0], columns[1])

    def unwrapped(self, columns: Columns) -> Floats:
        """The columns as one array, unchanged, since RA = 0 is no edge on the sphere."""
        return np.asarray(columns)

    def restore(self, points: Floats) -> Floats:
        """Convert points back to columns."""
        return np.array(ra_dec_deg(points))

    def distance(self, squared: ArrayLike) -> Floats:
        """Convert squared distances between points to great-circle degrees."""
        return chord_to_deg(np.sqrt(squared))

    def constrain(self, means: Floats, previous: Floats) -> Floats:
        """Project mean vectors, (..., 3), onto the sphere. Keep `previous` where one is zero."""
        length = np.sqrt(np.einsum("...i,...i->...", means, means))[..., None]
        centers = previous.copy()
        np.divide(means, length, out=centers, where=length > 1e-12)
        return centers


class Longitude(NamedTuple):
    """A feature that is an angle. Its circle is cut open where there are no objects."""

    column: int
    middle_deg: float  # opposite the cut
    lowest_deg: float  # 0 or -180: how the column writes its values

    @classmethod
    def of(cls, column: int, values_deg: Floats) -> Self:
        """Cut in the middle of the widest gap between these values."""
        rising = np.sort(values_deg)
        gaps = np.diff(rising, append=rising[0] + 360)
        widest = int(gaps.argmax())
        middle_deg = rising[widest] + gaps[widest] / 2 - 180
        if widest < len(rising) - 1:  # the values lie on both sides of the column's own seam
            middle_deg = (middle_deg + 180) % 360 - 180
        return cls(column, float(middle_deg), -180.0 if rising[0] < 0 else 0.0)


def _turned(values_deg: Floats, middle_deg: float) -> Floats:
    """Add whole turns to angles, to bring them within 180° of `middle_deg`."""
    turned: Floats = values_deg - 360 * np.floor((values_deg - middle_deg + 180) / 360)
    return turned


@dataclass(frozen=True)
class Flat:
    """A Euclidean space of features. Each becomes (value - shift) / scale, if those are given."""

    shift: Floats | None = None
    scale: Floats | None = None
    longitudes: tuple[Longitude, ...] = ()
    inertia_unit: ClassVar[float] = 1.0

    def unwrapped(self, columns: Columns) -> Floats:
        """A copy of the columns, in which each longitude runs on through 0° without a jump."""
        values = np.array(columns, dtype=float, order="C")
        for each in self.longitudes:
            values[each.column] = _turned(values[each.column], each.middle_deg)
        return values

    def embed(self, columns: Columns) -> Floats:
        """Convert columns to points."""
        points = self.unwrapped(columns)
        if self.shift is None or self.scale is None:
            return points
        return np.ascontiguousarray(((points.T - self.shift) / self.scale).T)

    def restore(self, points: Floats) -> Floats:
        """Convert points back to columns."""
        columns = points.copy()
        if self.shift is not None and self.scale is not None:
            columns = (points.T * self.scale + self.shift).T
        for each in self.longitudes:
            columns[each.column] = _turned(columns[each.column], each.lowest_deg + 180)
        return columns

    def distance(self, squared: ArrayLike) -> Floats:
        """Convert squared distances between points to distances in scaled units."""
        distance: Floats = np.sqrt(squared)
        return distance

    def constrain(self, means: Floats, previous: Floats) -> Floats:
        """Return the means unchanged, since a centre may lie anywhere in a flat space."""
        return means


Space: TypeAlias = Sphere | Flat


def embed_all(space: Space, columns: Columns) -> Floats:
    """Convert columns to points in blocks, so that a large catalogue needs no extra memory."""
    n = len(columns[0])
    points = np.empty((3 if isinstance(space, Sphere) else len(columns), n))

    def fill(part: slice) -> None:
        points[:, part] = space.embed([column[part] for column in columns])

    threaded(fill, blocks(n))
    return points
