"""Each cell's few nearest centres, found quickly and not quite exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import threaded
from astrokm.core.distances import quick_squared, squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.shortlists import shortlists


@dataclass(frozen=True)
class Ranking:
    """Squared distances whose last bits hold the centres' numbers, so that `min` finds both.

    Floats that are not negative sort as their bits do, and `min` is far quicker than `argmin`.
    """

    keys: Ints
    n_centers: int

    @classmethod
    def of(cls, squared: Floats, numbers: Ints, n_centers: int) -> Self:
        """Pack numbers below `n_centers` into `squared`, which is overwritten."""
        ranking = cls(keys := squared.view(f"u{squared.itemsize}"), n_centers)
        keys &= ~keys.dtype.type(ranking.mask)
        keys |= numbers.astype(keys.dtype, copy=False)
        return ranking

    @property
    def mask(self) -> int:
        """The bits that hold a number."""
        return (1 << self.n_centers.bit_length()) - 1

    def first(self, count: int) -> Self:
        """The `count` least along the first axis. Where there are fewer, they come round again."""
        found = [self.keys.min(axis=0)]
        while len(found) < count:
            # Keys that are already found wrap round to the top of the unsigned range.
            found.append((self.keys - (found[-1] + 1)).min(axis=0) + found[-1] + 1)
        return type(self)(np.array(found), self.n_centers)

    @property
    def centers(self) -> Ints:
        """The centres' numbers."""
        return (self.keys & self.mask).astype(np.intp)

    @property
    def squared(self) -> Floats:
        """The squared distances, to all but their last few digits."""
        return self.keys.view(f"f{self.keys.itemsize}")


def neighbours(
    levels: Sequence[Cells],
    centers: Floats,
    offsets: Floats | None = None,
    count: int = 3,
    reach: float = 1.0,
) -> Ranking:
    """The nearest centres (solutions, k, d) of the last of `levels`, as (count, solutions, cells).

    Centres are numbered on through all solutions. With ancestors among the `levels`, a centre that
    could win nothing near a cell is left out. Offsets, none negative, add to squared distances.
    """
    (*ancestors, cells), (solutions, k, d) = levels, centers.shape
    flat = centers.reshape(-1, d).astype(cells.points.dtype)
    keys = np.empty((count, solutions * len(cells)), f"u{flat.itemsize}")

    def rank(rows: Ints, numbers: Ints, squared: Floats) -> None:
        found = Ranking.of(squared, numbers, len(flat)).first(count).keys
        places = rows + numbers[0] // k * len(cells)
        for kept, new in zip(keys, found, strict=True):
            kept[places] = new

    def rank_tiles(tiles: tuple[Ints, Ints]) -> None:
        rows, numbers = tiles[0], tiles[1][:, None]
        rank(rows, numbers, squared_to(cells.points.take(rows, axis=1), flat, numbers, offsets))

    def rank_block(part: slice, squared: Floats, error: Floats) -> None:
        numbers = np.arange(len(flat)).reshape(solutions, k, 1).swapaxes(0, 1)
        squared = np.abs(squared, out=squared).reshape(solutions, k, -1).swapaxes(0, 1)
        rank(np.arange(part.start, part.stop), numbers, squared)

    if ancestors and len(flat) * len(cells) > tuning.DENSE_PAIRS:
        lists = shortlists(ancestors, centers, offsets, reach)
        threaded(
            rank_tiles, list(lists.tiles(ancestors[-1].edges_in(cells), tuning.NEIGHBOUR_TILE))
        )
    else:
        quick_squared(rank_block, cells.points, flat, offsets)
    return Ranking(keys.reshape(count, solutions, -1), len(flat))
