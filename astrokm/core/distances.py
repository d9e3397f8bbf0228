"""Squared distances: by exact differences, and by quicker but less precise matrix products."""

from collections.abc import Callable
from functools import reduce
from operator import iadd
from typing import Any, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, product, threaded

Number = TypeVar("Number", bound=np.number[Any])


def squared_to(
    points: Floats, centers: Floats, which: Ints, offsets: Floats | None = None
) -> Floats:
    """Squared distances from points (d, n) to the centres (k, d) named in `which` (..., n).

    Every label is decided by this sum, in this order, so that ties always fall the same way.
    """
    gaps = (
        own.take(which, mode="wrap") - axis for axis, own in zip(points, centers.T, strict=True)
    )
    total: Floats = reduce(iadd, (np.square(gap, out=gap) for gap in gaps))
    return total if offsets is None else np.add(total, offsets.take(which), out=total)


def squared_to_own(points: Floats, centers: Floats, labels: Ints) -> Floats:
    """The squared distance from each point to the centre that it is labelled with."""
    total = np.empty(len(labels))

    def fill(part: slice) -> None:
        total[part] = squared_to(points[:, part], centers, labels[part].astype(np.intp))

    threaded(fill, blocks(len(labels)))
    return total


def quick_squared(
    use: Callable[[Floats, Floats, Floats], NDArray[Number]],
    points: Floats,
    centers: Floats,
    offsets: Floats | None = None,
) -> NDArray[Number]:
    """Measure blocks of points from every centre, call `use` on each block, and join the results.

    `use` gets the points, their squared distances (k, n), and a bound on each one's rounding error.
    """
    origin = middle(centers.T)
    lifted_centers = lift_centers(centers, origin, points.dtype)
    if offsets is not None:
        lifted_centers[:, -2] += offsets - offsets.min()

    def measure(part: slice) -> NDArray[Number]:
        lifted = lift_points(points[:, part], origin)
        error = lifted[-1] * (36 * np.finfo(lifted.dtype).eps * len(lifted))
        return use(points[:, part], product(lifted_centers, lifted), error)

    parts = blocks(points.shape[1], min(max(2**17 // max(centers.shape), 256), 2**14))
    return np.concatenate(threaded(measure, parts or [slice(0)]), axis=-1)


def lengths(vectors: Floats) -> Floats:
    """The lengths of vectors shaped (..., d)."""
    length: Floats = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    return length


def lift_points(points: Floats, origin: Floats) -> Floats:
    """Write points as columns (x, 1, |x|²), whose product with `lift_centers` is |x - c|².

    The product loses digits in proportion to |x|², so `origin` should lie among the points.
    """
    lifted = np.ones((len(points) + 2, points.shape[1]), points.dtype)
    centered = np.subtract(points, origin[:, None], out=lifted[:-2])
    np.einsum("ij,ij->j", centered, centered, out=lifted[-1])
    return lifted


def lift_centers(centers: Floats, origin: Floats, dtype: DTypeLike) -> Floats:
    """A row (-2c, |c|², 1) for each of the centres, which are shaped (..., d)."""
    centered = centers.reshape(-1, len(origin)) - origin
    lifted = np.empty((len(centered), len(origin) + 2), dtype)
    lifted[:, :-2], lifted[:, -2], lifted[:, -1] = -2 * centered, np.vecdot(centered, centered), 1
    return lifted


def middle(points: Floats) -> Floats:
    """The approximate median of points shaped (d, n), which a far outlier cannot move."""
    sample = np.sort(points[:, :: max(1, points.shape[1] // 256)], axis=1)
    return sample[:, sample.shape[1] // 2]
