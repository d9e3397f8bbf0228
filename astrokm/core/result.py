"""What a fit returns."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from astrokm.arrays import Floats, Ints
from astrokm.core.checks import as_columns, checked_columns
from astrokm.core.distances import lengths
from astrokm.core.lloyd import Trail
from astrokm.core.model import Model
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError


@dataclass(frozen=True)
class Clusters:
    """Totals for each cluster, shaped (k,). Background objects count in none."""

    size: Ints
    weight: Floats
    inertia: Floats
    mean_distance: Floats  # weighted, as inertia is


def cluster_sums(
    model: Model, labels: Ints, squared: Floats, distance: Floats, weights: Floats
) -> Floats:
    """The sums behind `Clusters`, shaped (4, k), which add up from block to block."""
    terms = (weights, squared * weights * model.space.inertia_unit, distance * weights)
    # Neighbours mostly share a cluster, and a run is far quicker to add up than to bin.
    starts = np.flatnonzero(np.diff(labels, prepend=-2))
    runs = [np.diff(starts, append=len(labels)), *(np.add.reduceat(term, starts) for term in terms)]
    bins = labels[starts] + 1
    return np.array([np.bincount(bins, run, len(model.centers) + 1)[1:] for run in runs])


@dataclass(frozen=True, repr=False)
class Solution:
    """Centres, their clusters' totals, and the descent that led to them."""

    model: Model
    sums: Floats
    trail: Trail

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}(k={len(self.centers)}, inertia={self.inertia:.8g}, "
            f"n_iter={self.n_iter}, stop_reason={self.stop_reason!r})"
        )

    @property
    def centers(self) -> Floats:
        """Shaped (k, d); on the sky (k, 2), RA and Dec in degrees."""
        return self.model.centers

    @property
    def clusters(self) -> Clusters:
        """Each cluster's size, weight, inertia and mean distance."""
        size, weight, inertia, distance = self.sums
        return Clusters(size.astype(int), weight, inertia, distance / weight)

    @property
    def inertia(self) -> float:
        """The weighted sum of squared distances to the own centre; on the sky, chords in deg²."""
        return float(self.sums[2].sum())

    @property
    def mean_distance(self) -> float:
        """The weighted mean distance to the own centre; on the sky, great-circle degrees."""
        return float(self.sums[3].sum() / self.sums[1].sum())

    @property
    def stop_reason(self) -> str:
        """`stable`, `tolerance` or `max_iter`."""
        return self.trail.stop_reason

    @property
    def n_iter(self) -> int:
        """The number of steps in `history`."""
        return len(self.trail.path) - 1

    @property
    def history(self) -> Floats:
        """The inertia at the start, then after each step."""
        earlier = np.multiply(self.trail.inertias[:-1], self.model.space.inertia_unit)
        history = np.append(earlier, self.inertia)
        if self.model.offsets is not None:
            return history
        # Running totals and the final sum round differently, which must not read as a rise.
        return np.maximum.accumulate(history[::-1])[::-1]

    @property
    def path(self) -> Floats:
        """The centres at each row of `history`, shaped (rows, k, d)."""
        return np.array(self.trail.path)

    @property
    def max_shifts(self) -> Floats:
        """The farthest that a centre moved into each row of `history`; NaN at the start."""
        space = self.model.space
        moves = np.diff([space.embed(centers.T).T for centers in self.trail.path], axis=0)
        return np.append(np.nan, space.distance(lengths(moves).max(axis=1) ** 2))

    def by_size(self) -> "Solution":
        """The same clusters, numbered by falling size."""
        order = np.argsort(-self.sums[0], kind="stable")
        trail = replace(self.trail, path=[centers[order] for centers in self.trail.path])
        return Solution(self.model.reordered(order), self.sums[:, order], trail)

    def predict(self, *data: ArrayLike) -> Ints:
        """Label other objects: `predict(points)`, or on the sky `predict(ra_deg, dec_deg)`."""
        if isinstance(self.model.space, Sphere):
            return self.model.label(checked_columns(data, self.model.space))
        if len(data) != 1:
            raise AstrokmError("Give the points to label as one array, shaped (n, d).")
        columns = as_columns(data[0])
        # One row of numbers is one point, unless points have a single feature.
        alone = np.ndim(data[0]) == 1 and self.centers.shape[1] > 1
        return self.model.label(columns.T if alone else columns)


@dataclass(frozen=True, repr=False)
class Fit(Solution):
    """A solution, with each object's place in it, in input order."""

    labels: Ints  # -1 for background
    distances: Floats  # to the own centre; NaN for background
