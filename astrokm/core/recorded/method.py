"""A method that searches for nothing: it measures the clusters of labels that it is given."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.method import Method, Sample
from astrokm.core.model import Errors, Model, Placement
from astrokm.core.result import LEAST_PROBABILITY, Fit, Memberships
from astrokm.core.space import Columns, Sphere, embed_all
from astrokm.errors import AstrokmError

FROM_PYTHON = "Python"  # what a run's options hold in place of the name of a column or a file
_CLIP_SIGMAS, _STEPS = 3.5, 20


@dataclass(frozen=True)
class Centers(Model):
    """The members' mean of each column, with no rule that would label another object."""

    has_rule = False

    def measure(self, columns: Columns, errors: Errors = None) -> Placement:
        raise AstrokmError("A recorded run has no model to label objects with.")

    def embedded(self, columns: Columns) -> Floats:
        """Unlike those of a search, these objects may lack a value of any feature."""
        return embed_all(self.space, columns)


@dataclass(frozen=True, kw_only=True)
class RecordedMethod(Method):
    """Someone else's clusters, numbered from 0, with -1 for the field."""

    name = "recorded"
    model_class = Centers
    adds_to_sky = True
    finds_groups = True

    origin: dict[str, Any] = field(default_factory=dict)  # the options that `record` was given
    # These have factories, as a plain default would be listed among a stored run's options.
    labels: Ints = field(default_factory=lambda: np.empty(0, int))
    # The probability of each object, NaN where unknown, and the cluster that it is for.
    chances: tuple[Floats, Ints] | None = field(default_factory=lambda: None)

    def options(self) -> dict[str, Any]:
        """Where the labels came from. The labels themselves are stored as assignments."""
        return {"seed": self.seed, **self.origin}

    def fit(self, sample: Sample) -> Fit:
        """Measure each cluster's centre and, on the sky, its mean and spread in each feature."""
        member, space = self.labels >= 0, sample.space
        labels, columns = self.labels[member], [column[member] for column in sample.columns]
        sums = np.array([np.bincount(labels, axis) for axis in space.embed(columns)])
        centers, figures = space.restore(sums / np.bincount(labels)), {}
        if isinstance(space, Sphere):
            moments = np.full((3, len(columns), centers.shape[1]), np.nan)
            moments[0, :2] = centers
            for row in range(2, len(columns)):
                errors = sample.errors and sample.errors[row]
                errors = np.zeros(len(labels)) if errors is None else np.array(errors)[member]
                moments[:, row] = _moments(columns[row], errors, labels)
            centers, figures = moments[0], {"error": moments[1].T, "spread": moments[2].T}
        fit = Fit.of(Centers(space, centers.T), sample.columns, self.labels)
        return replace(fit, feature_figures=figures, memberships=self._memberships())

    def _memberships(self) -> Memberships | None:
        if self.chances is None:
            return None
        chances, clusters = self.chances
        least = np.where(self.labels >= 0, 0, LEAST_PROBABILITY)
        rows = np.flatnonzero((chances >= least) & (clusters >= 0))
        return Memberships(rows, clusters[rows], chances[rows])


def _moments(values: Floats, errors: Floats, labels: Ints) -> tuple[Floats, Floats, Floats]:
    """Each cluster's mean, its error, and the spread that is left once measurement errors are out.

    They maximise the likelihood of a normal distribution, without the members that lie far out.
    The errors may be scaled up by one factor, as Gaia's are too small in crowded fields.
    Every cluster must have a value. With only one, it has no error or spread.
    """
    known = np.isfinite(values)
    values, errors, labels = values[known], errors[known], labels[known]
    typical = float(np.nanmedian(errors)) if np.isfinite(errors).any() else 0
    noise, n = np.nan_to_num(errors, nan=typical) ** 2, np.bincount(labels)
    weights, unbiased, scale = np.ones(len(values)), (n / np.maximum(n - 1, 1))[labels], 1.0
    for _ in range(_STEPS):
        mean = np.bincount(labels, weights * values) / np.bincount(labels, weights)
        squared = (values - mean[labels]) ** 2 * unbiased
        excess = np.bincount(labels, weights**2 * (squared - scale * noise))
        variance = (excess / np.bincount(labels, weights**2)).clip(0)
        if (say := weights**2 * noise).any():
            scale = max(say @ (squared - variance[labels]) / (say @ noise), 1)
        total = variance[labels] + scale * noise + 1e-30
        weights = np.where(squared <= _CLIP_SIGMAS**2 * total, 1, 1e-9) / total
    several = np.where(n > 1, 1, np.nan)
    return mean, several / np.sqrt(np.bincount(labels, weights)), several * np.sqrt(variance)
