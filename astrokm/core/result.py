"""What a fit returns."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.distances import lengths
from astrokm.core.model import BACKGROUND, Model
from astrokm.core.space import Columns

LEAST_PROBABILITY = 0.01  # smaller memberships are not listed


@dataclass
class Trail:
    """The history of a fit: its centres (k, columns) at each step, and their inertias."""

    path: list[Floats] = field(default_factory=list)
    inertias: list[float] = field(default_factory=list)  # before `space.inertia_unit` is applied
    stop_reason: str = "max_iter"
    falls: bool = False  # whether no step can raise the inertia
    log_likelihoods: list[float] | None = None


class Memberships(NamedTuple):
    """Each pair of an object and a cluster whose probability is at least `LEAST_PROBABILITY`."""

    rows: Ints  # the object's place in the input, rising
    clusters: Ints
    probabilities: Floats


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
    """Each cluster's size and its sums of weight, inertia and distance, shaped (4, k)."""
    terms = (weights, squared * weights * model.space.inertia_unit, distance * weights)
    # Neighbours mostly share a cluster, and a run is far quicker to add up than to bin.
    starts = np.flatnonzero(np.diff(labels, prepend=-2))
    runs = [np.diff(starts, append=len(labels)), *(np.add.reduceat(term, starts) for term in terms)]
    bins = labels[starts] + 1
    return np.array([np.bincount(bins, run, len(model.centers) + 1)[1:] for run in runs])


@dataclass(frozen=True, repr=False)
class Solution:
    """A fitted model, with its clusters' totals and the steps that led to it."""

    model: Model
    sums: Floats
    trail: Trail
    # Figures that only some methods give, by the name of their column. The first are stored in
    # `cluster_stats`, and shaped (k,); the second in `centroid_features`, shaped like the centres.
    cluster_figures: dict[str, Floats] = field(default_factory=dict, kw_only=True)
    feature_figures: dict[str, Floats] = field(default_factory=dict, kw_only=True)

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}(k={self.k}, inertia={self.inertia:.8g}, "
            f"n_iter={self.n_iter}, stop_reason={self.stop_reason!r})"
        )

    @property
    def centers(self) -> Floats:
        """The centres, shaped (k, d). On the sky they are RA and Dec in degrees, shaped (k, 2)."""
        return self.model.centers

    @property
    def k(self) -> int:
        """The number of clusters."""
        return len(self.model.centers)

    @property
    def clusters(self) -> Clusters:
        """Each cluster's size, weight, inertia and mean distance."""
        size, weight, inertia, distance = self.sums
        return Clusters(size.astype(int), weight, inertia, distance / (weight + (weight == 0)))

    @property
    def inertia(self) -> float:
        """The weighted sum of squared distances to the own centre; on the sky, chords in deg²."""
        return float(self.sums[2].sum())

    @property
    def mean_distance(self) -> float:
        """The weighted mean distance to the own centre; on the sky, great-circle degrees."""
        return float(self.sums[3].sum() / (self.sums[1].sum() or 1))

    @property
    def stop_reason(self) -> str:
        """Why the fit ended: `stable`, `tolerance` or `max_iter`."""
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
        if not self.trail.falls:
            return history
        # Running totals and the final sum round differently, which must not read as a rise.
        return np.maximum.accumulate(history[::-1])[::-1]

    @property
    def path(self) -> Floats:
        """The centres at each row of `history`, shaped (rows, k, d)."""
        return np.array(self.trail.path)

    @property
    def max_shifts(self) -> Floats:
        """The longest move of any centre in the step to each row of `history`; NaN at the start."""
        space = self.model.space
        moves = np.diff([space.embed(centers.T).T for centers in self.trail.path], axis=0)
        return np.append(np.nan, space.distance(lengths(moves).max(axis=1, initial=0) ** 2))


@dataclass(frozen=True, repr=False)
class Fit(Solution):
    """A solution, with each object's label and distance, in the order of the input."""

    labels: Ints  # -1 for background
    distances: Floats  # to the own centre; NaN for background
    probabilities: Floats | None = None  # of belonging to the likeliest cluster, whatever the label
    memberships: Memberships | None = None

    @classmethod
    def of(
        cls, model: Model, columns: Columns, labels: Ints, weights: Floats | None = None
    ) -> Self:
        """Make a fit from a model and its labels, with a history of one row."""
        squared = model.squared(columns, labels)
        distances = model.space.distance(squared)
        weights = np.where(labels == BACKGROUND, 0.0, 1.0 if weights is None else weights)
        sums = cluster_sums(model, labels, squared, distances, weights)
        trail = Trail([model.centers], [sums[2].sum() / model.space.inertia_unit], "stable")
        return cls(model, sums, trail, labels, distances)
