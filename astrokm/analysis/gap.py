"""The gap statistic (Tibshirani, Walther and Hastie 2001), and the k that it recommends."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from astrokm.analysis.reference import Reference
from astrokm.arrays import Floats
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.breathing import breathe, settled
from astrokm.core.kmeans.search.seeding import grow
from astrokm.core.space import Columns, Space

N_REFERENCES = 20
THRESHOLD = 3.5  # a k is recommended only if its gap is more than this many times its error


def log_inertias(
    columns: Columns, space: Space, weights: Floats | None, ks: Sequence[int], seed: int
) -> Floats:
    """The logarithm of the inertia at each k. Each solution starts from that of the k before.

    The data and the reference sets all get this same quick search, because a better search on the
    data alone would lower their inertia and look like clustering.
    """
    data, rng = Dataset(columns, space, weights), np.random.default_rng(seed)
    cells = data.summary(max(500, 30 * ks[-1]), ks[-1], rng) if data.tree else data.cells
    batch, weight = Batch(cells, space), cells.weight_of().sum()
    centers, inertias = cells.points.T[None, :1], []
    for k in ks:
        width = max(1, min(6, 100_000 // (k * len(cells))))
        starts = grow(batch, centers[np.arange(width) % len(centers)], k - centers.shape[1], 3, rng)
        found = settled(batch, starts, [[]] * width, 1e-3)
        # Growing alone can leave a centre where it suited a smaller k.
        found = (breathe(batch, found, width, 1, rng) if k % 3 == 1 else found).best(3)
        centers = found.centers
        inertias.append(found.costs[0] * weight)
    # An inertia lost in the rounding of the spread is zero, and has no logarithm.
    floor = 1e-13 * weight * cells.points.var(axis=1).sum()
    return np.log(np.where(np.array(inertias) > floor, inertias, np.nan))


@dataclass(frozen=True)
class Gaps:
    """The gap at each k, with its error; NaN where an inertia is zero."""

    ks: Sequence[int]
    gap: Floats
    error: Floats

    @property
    def best(self) -> int:
        """The index of the largest gap."""
        return int(np.nan_to_num(self.gap, nan=-np.inf).argmax())

    @property
    def recommended_k(self) -> int | None:
        """The k of the largest gap, if that gap is more than `THRESHOLD` times its error."""
        return (
            self.ks[self.best] if self.gap[self.best] > THRESHOLD * self.error[self.best] else None
        )

    def near_ties(self) -> list[int]:
        """The other k whose gaps come within the errors of the largest."""
        close = self.gap[self.best] - self.gap <= np.hypot(self.error, self.error[self.best])
        return [self.ks[index] for index in np.flatnonzero(close).tolist() if index != self.best]


def gaps(
    own: Floats,
    reference: Reference,
    space: Space,
    weights: Floats | None,
    ks: Sequence[int],
    seed: int,
) -> Gaps:
    """Compare the data's `log_inertias`, `own`, with those of reference sets of like weights."""
    rng = np.random.default_rng([seed, 1])
    drawn = (reference.draw(rng) for _ in range(N_REFERENCES))
    logs = np.array(
        [log_inertias(d.columns, space, weights, ks, seed) - np.log(d.area) for d in drawn]
    )
    error = logs.std(axis=0, ddof=1) * np.sqrt(1 + 1 / N_REFERENCES + reference.extra_variance)
    return Gaps(ks, logs.mean(axis=0) - own, error)
