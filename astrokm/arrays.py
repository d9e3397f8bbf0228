"""The arrays that pass between the layers."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Texts: TypeAlias = NDArray[np.object_]  # each item a str, or None where there is no value


def padded(values: Any, kept: Mask | None, fill: float = np.nan) -> NDArray[Any]:
    """The values of the rows that were `kept`, with `fill` for each of the others."""
    if kept is None:
        return np.asarray(values)
    every = np.full(len(kept), fill)
    every[kept] = values
    return every


def rows_by_label(labels: Ints, count: int = 0) -> list[Ints]:
    """The rows that bear each label from 0 up, for at least `count` labels."""
    ends = np.cumsum(np.bincount(labels, minlength=count))
    # A stable sort of 8 or 16 bits is a quick radix sort.
    return np.split(labels.astype(np.min_scalar_type(len(ends))).argsort(kind="stable"), ends[:-1])
