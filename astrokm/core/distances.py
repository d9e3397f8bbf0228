"""Squared distances: the exact form that decides labels, and the quick form that narrows them."""

from collections.abc import Callable
from functools import reduce
from operator import iadd

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, product, threaded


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
    """`squared_to` for any number of points, each with one centre."""
    total = np.empty(len(labels))

    def fill(part: slice) -> None:
        total[part] = squared_to(points[:, part], centers, labels[part].astype(np.intp))

    threaded(fill, blocks(len(labels)))
    return total


def quick_squared(
    use: Callable[[slice, Floats, Floats], None],
    points: Floats,
    centers: Floats,
    offsets: Floats | None = None,
) -> None:
    """Measure points from every centre by matrix products, a block at a time.

    `use` is given the rows, their squared distances (k, rows), and a bound on each row's rounding.
    """
    origin = middle(centers.T)
    lifted_centers = lift_centers(centers, origin, offsets).astype(points.dtype)

    def measure(part: slice) -> None:
        lifted = lift_points(points[:, part], origin)
        error = lifted[-1] * (36 * np.finfo(lifted.dtype).eps * len(lifted))
        use(part, product(lifted_centers, lifted), error)

    threaded(measure, blocks(points.shape[1], min(max(2**17 // max(centers.shape), 256), 2**14)))


def lengths(vectors: Floats) -> Floats:
    """The lengths of vectors shaped (..., d)."""
    length: Floats = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    return length


def lift_points(points: Floats, origin: Floats) -> Floats:
    """Columns (x, 1, |x|²), whose product with `lift_centers` is the squared distance.

    The product loses digits in proportion to |x|², so `origin` should lie among the points.
    """
    lifted = np.ones((len(points) + 2, points.shape[1]), points.dtype)
    centered = np.subtract(points, origin[:, None], out=lifted[:-2])
    np.einsum("ij,ij->j", centered, centered, out=lifted[-1])
    return lifted


def lift_centers(centers: Floats, origin: Floats, offsets: Floats | None = None) -> Floats:
    """Rows (-2c, |c|² + offset, 1), for centres shaped (k, d)."""
    centered = centers - origin
    lifted = np.empty((len(centers), len(origin) + 2))
    lifted[:, -1] = 1
    np.multiply(centered, -2, out=lifted[:, :-2])
    np.einsum("ij,ij->i", centered, centered, out=lifted[:, -2])
    if offsets is not None:
        lifted[:, -2] += offsets
    return lifted


def middle(points: Floats) -> Floats:
    """A place among points shaped (d, n) that a far outlier does not move."""
    sample = np.sort(points[:, :: max(1, points.shape[1] // 256)], axis=1)
    return sample[:, sample.shape[1] // 2]
