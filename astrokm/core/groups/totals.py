"""Sums of amounts that share a label."""

from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats, Ints


def totals(labels: Ints, amounts: Floats, count: int = 0) -> Floats:
    """The sum of the amounts with each label from 0 up, for at least `count` labels."""
    return np.bincount(labels, amounts, count).astype(float, copy=False)


def summed_by_row(rows: Sequence[Ints], amounts: Sequence[Floats]) -> tuple[Ints, Floats]:
    """Add up sparse arrays, each given as its rows and their amounts. There may be none."""
    every, places = np.unique(np.concatenate([np.empty(0, int), *rows]), return_inverse=True)
    return every, totals(places, np.concatenate([np.empty(0), *amounts]))
