"""What a fit returns."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from astrokm.arrays import Floats, Ints
from astrokm.core.checks import as_columns, checked_columns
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


@dataclass(frozen=True)
class Fit:
    """Centres, the labels that they give, and the descent that led to them."""

    model: Model = field(repr=False)
    labels: Ints = field(repr=False)  # in input order; -1 for background
    distances: Floats = field(repr=False)  # of each object to its nearest centre
    clusters: Clusters = field(repr=False)
    inertia: float
    mean_distance: float
    history: Floats = field(repr=False)  # the inertia at the start, then after each step
    path: Floats = field(repr=False)  # (len(history), k, columns): the centres at each of these
    max_shifts: Floats = field(repr=False)  # the farthest move into each of these; NaN at the start
    stop_reason: str

    @property
    def centers(self) -> Floats:
        """Shaped (k, d); on the sky (k, 2), RA and Dec in degrees."""
        return self.model.centers

    @property
    def n_iter(self) -> int:
        """The number of steps in `history`."""
        return len(self.history) - 1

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
