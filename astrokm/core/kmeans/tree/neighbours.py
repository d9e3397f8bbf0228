"""Each cell's few nearest centres, found quickly and not quite exactly.

The results are *tagged distances*: squared distances whose last bits hold the centres' numbers.
Positive floats sort as their bits do, so one `min` finds both, far more quickly than `argmin`.
"""

from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import threaded
from astrokm.core.distances import quick_squared, squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.shortlists import shortlists


def least_tagged(squared: Floats, numbers: Ints, n_centers: int, count: int = 1) -> Floats:
    """Tag `squared` in place, and return its `count` least values along the first axis.

    Where there are fewer than `count`, they repeat.
    """
    keys = squared.view(f"u{squared.itemsize}")
    keys &= ~keys.dtype.type((1 << n_centers.bit_length()) - 1)
    keys |= numbers.astype(keys.dtype, copy=False)
    found = [keys.min(axis=0)]
    while len(found) < count:
        # Keys that are already found wrap round to the top of the unsigned range.
        found.append((keys - (found[-1] + 1)).min(axis=0) + found[-1] + 1)
    return np.array(found).view(squared.dtype)


def tags(tagged: Floats, n_centers: int) -> Ints:
    """Read the centres' numbers from tagged distances."""
    keys: Ints = tagged.view(f"i{tagged.itemsize}")
    return keys & (1 << n_centers.bit_length()) - 1


def neighbours(
    levels: Sequence[Cells], centers: Floats, offsets: Floats | None, count: int
) -> Floats:
    """Tagged distances, (count, cells), from each cell of `levels[-1]` to its nearest centres.

    Any other levels are coarser cuts of the same tree. Offsets must not be negative.
    """
    if len(levels) > 1 and len(centers) * len(levels[-1]) > tuning.DENSE_PAIRS:
        return listed_neighbours(levels, centers[None], offsets, count)[:, 0]
    everyone = np.arange(len(centers))[:, None]

    def rank(block: Floats, squared: Floats, error: Floats) -> Floats:
        return least_tagged(np.abs(squared, out=squared), everyone, len(centers), count)

    return quick_squared(rank, levels[-1].points, centers, offsets)


def listed_neighbours(
    levels: Sequence[Cells], centers: Floats, offsets: Floats | None, count: int, reach: float = 1.0
) -> Floats:
    """Find `neighbours` by shortlists, for many solutions, shaped (count, solutions, cells)."""
    (*ancestors, cells), (solutions, k, d) = levels, centers.shape
    flat = centers.reshape(-1, d).astype(cells.points.dtype)
    tagged = np.empty((count, solutions * len(cells)), flat.dtype)

    def rank(tiles: tuple[Ints, Ints]) -> None:
        rows, numbers = tiles
        squared = squared_to(cells.points.take(rows, axis=1), flat, numbers, offsets)
        places = rows + numbers[0] // k * len(cells)
        for kept, new in zip(tagged, least_tagged(squared, numbers, len(flat), count), strict=True):
            kept[places] = new

    lists, edges = shortlists(ancestors, centers, offsets, reach), ancestors[-1].edges_in(cells)
    threaded(rank, list(lists.tiles(edges, tuning.NEIGHBOUR_TILE)))
    return tagged.reshape(count, solutions, -1)
