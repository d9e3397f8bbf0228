"""A tile of sky, and which objects lie in it."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple, Self

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.space import Columns
from astrokm.sky.vectors import unit_vectors


def along(axis: Sequence[float] | Floats, vectors: Floats) -> Floats:
    """Each vector's component along an axis. Unlike BLAS, this rounds alike in any batch."""
    components: Floats = axis[0] * vectors[0] + axis[1] * vectors[1] + axis[2] * vectors[2]
    return components


class Cap(NamedTuple):
    """The sky within an angle of the unit vector (x, y, z)."""

    x: float
    y: float
    z: float
    radius_deg: float

    @classmethod
    def about(cls, axis: Floats, radius: float) -> Self:
        """The cap with this axis, and this radius in radians."""
        x, y, z = axis.tolist()
        return cls(x, y, z, math.degrees(radius))

    def opposite(self) -> "Cap":
        """The rest of the sky."""
        return Cap(-self.x, -self.y, -self.z, 180 - self.radius_deg)

    def holds(self, vectors: Floats, margin_deg: float = 0.0) -> Mask:
        """Whether each unit vector lies inside, or within the margin around it."""
        reach = math.radians(min(self.radius_deg + margin_deg, 180))
        return along(self, vectors) >= math.cos(reach)


class Nearby(NamedTuple):
    """The nearest objects: those with the largest parallaxes, or the smallest redshifts."""

    column: int
    sign: float  # 1 if larger values are nearer, else -1
    least: float = -np.inf  # of the value times the sign

    def holds(self, columns: Columns) -> Mask:
        """Whether each object is this near."""
        return self.sign * columns[self.column] >= self.least


class Tile(NamedTuple):
    """The sky that some caps share. It is searched together with a margin around it."""

    caps: tuple[Cap, ...] = ()
    margin_deg: float = 0.0
    nearby: Nearby | None = None  # in a coarse tile, the only objects that are searched

    @classmethod
    def restored(cls, saved: Sequence[Any]) -> Self:
        """The tile that JSON holds as these nested lists."""
        caps, margin_deg, nearby = saved
        return cls(tuple(Cap(*cap) for cap in caps), margin_deg, nearby and Nearby(*nearby))

    def outside_deg(self, positions_deg: Columns) -> Floats:
        """How far each RA and Dec lies beyond the tile's edge; negative for one inside."""
        vectors = unit_vectors(positions_deg[0], positions_deg[1])
        angles = [np.degrees(np.arccos(along(cap, vectors).clip(-1, 1))) for cap in self.caps]
        beyond = [angle - cap.radius_deg for angle, cap in zip(angles, self.caps, strict=True)]
        farthest: Floats = np.max([np.full(vectors.shape[1], -180.0), *beyond], axis=0)
        return farthest


def rows_by_tile(tiles: Sequence[Tile], columns: Columns) -> Iterator[tuple[int, Ints]]:
    """Each tile's number, with the rising rows of the objects in it or in its margin.

    Neighbours in a layout share their first caps, which are tested once for all of them.
    """
    vectors = unit_vectors(columns[0], columns[1])

    def descend(numbers: list[int], rows: Ints, depth: int) -> Iterator[tuple[int, Ints]]:
        for next_cap, group in groupby(numbers, lambda n: tiles[n].caps[depth : depth + 1]):
            sharing = list(group)
            if not next_cap:
                yield from ((number, _within(tiles[number], vectors, rows)) for number in sharing)
                continue
            widest_deg = max(tiles[number].margin_deg for number in sharing)
            inside = next_cap[0].holds(vectors.take(rows, axis=1), widest_deg)
            yield from descend(sharing, rows[inside], depth + 1)

    for nearby, layer in groupby(range(len(tiles)), lambda n: tiles[n].nearby):
        rows = np.flatnonzero(nearby.holds(columns)) if nearby else np.arange(vectors.shape[1])
        yield from descend(list(layer), rows, 0)


def _within(tile: Tile, vectors: Floats, rows: Ints) -> Ints:
    """Those of the rows that lie within the tile's own margin, and not only a neighbour's."""
    near = vectors.take(rows, axis=1)
    inside = [cap.holds(near, tile.margin_deg) for cap in tile.caps]
    return rows[np.all(inside, axis=0)] if inside else rows
