"""How well each cluster survives resampling (Hennig 2007)."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from astrokm.analysis.agreement import contingency
from astrokm.arrays import Floats, Ints
from astrokm.core.checks import require_whole
from astrokm.limits import MAX_BOOTSTRAP

Refit: TypeAlias = Callable[[Ints, Ints, int], Ints]


def bootstrap_stability(labels: Ints, k: int, refit: Refit, n_resamples: int, seed: int) -> Floats:
    """Each cluster's mean Jaccard index, |A ∩ B| / |A ∪ B|, with its best match in a resample.

    `refit(index, counts, seed)` labels the distinct objects `index`, drawn `counts` times each.
    It may find any number of clusters. A resample of fewer than k objects is passed over, and a
    cluster that no resample drew from gets NaN.
    """
    require_whole("--bootstrap", n_resamples, 1, MAX_BOOTSTRAP)
    rng, n = np.random.default_rng(seed), len(labels)
    total, times_drawn = np.zeros(k), np.zeros(k)
    for _ in range(n_resamples):
        counts = np.bincount(rng.integers(n, size=n), minlength=n)
        index = np.flatnonzero(counts)
        if 0 < k <= len(index):
            again = refit(index, counts[index], int(rng.integers(2**31)))
            pairs = contingency(labels[index], again, k, int(again.max()) + 1)
            shared, sizes, best = pairs[1:, 1:].tocoo(), pairs[1:].sum(axis=1), np.zeros(k)
            either = sizes[shared.row] + pairs[:, 1:].sum(axis=0)[shared.col] - shared.data
            np.maximum.at(best, shared.row, shared.data / either)
            total += best
            times_drawn += sizes > 0
    return np.where(times_drawn > 0, total / np.maximum(times_drawn, 1), np.nan)
