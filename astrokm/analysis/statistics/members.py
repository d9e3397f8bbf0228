"""What each cluster holds: object types and notable members."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Floats, Ints, Texts, rows_by_label


def by_cluster(values: NDArray[Any], labels: Ints, k: int) -> list[NDArray[Any]]:
    """Each cluster's values, copied, in input order. The background's are dropped."""
    return [values[rows] for rows in rows_by_label(np.add(labels, 1, dtype=np.intp), k + 1)[1:]]


def main_types(otypes: Texts, labels: Ints, k: int, most: int = 3) -> list[list[tuple[str, int]]]:
    """Each cluster's commonest object types, with their counts."""
    groups = by_cluster(otypes, labels, k)
    return [Counter(filter(None, group.tolist())).most_common(most) for group in groups]


def lowest_members(values: Floats, labels: Ints, k: int) -> list[int | None]:
    """The index of the member with each cluster's least value; None where none has a value."""
    known = np.flatnonzero(np.isfinite(values))
    groups = by_cluster(known, labels[known], k)
    return [int(index[values[index].argmin()]) if len(index) else None for index in groups]
