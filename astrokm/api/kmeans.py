"""k-means on arrays, with no database."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from astrokm.api.array_inputs import (
    Features,
    column_names,
    feature_columns,
    holds_positions,
    positions_deg,
)
from astrokm.arrays import Ints
from astrokm.core.checks import as_floats
from astrokm.core.kmeans.method import KMeansMethod
from astrokm.core.method import Sample
from astrokm.core.result import Fit
from astrokm.core.space import Columns, Flat, Sphere
from astrokm.errors import AstrokmError


@dataclass(frozen=True, repr=False, kw_only=True)
class Clustering(Fit):
    """What `kmeans` and `kmeans_sky` return: `labels`, `centers`, `inertia` and the rest."""

    features: Features | None  # None on the sky

    def predict(self, *data: Any) -> Ints:
        """Label other objects, given as the fitted ones were.

        A table's columns are matched by name, and astropy units are converted.

        Examples
        --------
        >>> astrokm.kmeans([0, 2, 3, 10], k=2).predict([1, 9]).tolist()
        [0, 1]
        """
        if len(data) not in (1, 1 + (self.features is None)):
            raise AstrokmError("Give the points to label as one array, or on the sky RA and Dec.")
        if self.features is None:
            return self.model.label(positions_deg(*data))
        # One row of numbers is one point, unless points have a single feature.
        alone = np.ndim(data[0]) == 1 and self.centers.shape[1] > 1 and not column_names(data[0])
        points = np.asanyarray(data[0])[None] if alone else data[0]
        return self.model.label(feature_columns(points, self.features)[0])


def kmeans(
    points: Any,
    k: int,
    *,
    weights: ArrayLike | None = None,
    init: Any = "search",
    n_init: int | None = None,
    seed: int = 0,
    max_iter: int = 300,
    tol: float | None = None,
    trim: float = 0.0,
    balance: bool = False,
) -> Clustering:
    """Cut points into k clusters by Euclidean distance.

    Parameters
    ----------
    points : array shaped (n, d) or (n,), Table or DataFrame
    k : int
        The number of clusters.
    weights : array shaped (n,), optional
        One for each point, none negative.
    init : "search", "kmeans++", "random" or centres shaped (k, d)
        The default search; or textbook Lloyd steps from the start given.
    n_init : int, optional
        The number of starts; 10 for "kmeans++" and "random".
    seed : int
        The same input and options give the same labels.
    max_iter : int
        The most steps allowed.
    tol : float, optional
        Stop once no centre moves more than this share of its cluster's rms radius; 0 runs to a
        fixed point. By default, stop once further steps are lost in the sampling noise.
    trim : float
        The farthest fraction of the weight to label -1, as background.
    balance : bool
        Make clusters of equal weight.

    Examples
    --------
    >>> astrokm.kmeans([0, 2, 4, 10], k=2).centers.tolist()
    [[2.0], [10.0]]
    """
    options = locals()
    columns, features = feature_columns(points)
    start = init if isinstance(init, str) else np.column_stack(feature_columns(init, features)[0])
    return _clustering(columns, features, options | {"init": start})


def kmeans_sky(
    ra_deg: Any,
    dec_deg: Any = None,
    k: int | None = None,
    *,
    weights: ArrayLike | None = None,
    init: Any = "search",
    n_init: int | None = None,
    seed: int = 0,
    max_iter: int = 300,
    tol: float | None = None,
    trim: float = 0.0,
    balance: bool = False,
) -> Clustering:
    """Cut positions into k clusters on the sphere.

    Centres are ICRS RA and Dec in degrees, shaped (k, 2). Inertia is in deg², of chords.

    Parameters
    ----------
    ra_deg, dec_deg : arrays shaped (n,)
        In degrees, or with an astropy unit. One SkyCoord, Table or DataFrame may stand for both.
    k, weights, init, n_init, seed, max_iter, tol, trim, balance
        As in `kmeans`.

    Examples
    --------
    >>> astrokm.kmeans_sky([359, 1, 0, 89, 91], [0, 0, 0, 30, 30], k=2).labels.tolist()
    [0, 0, 0, 1, 1]
    """
    if k is None and holds_positions(ra_deg):
        k, dec_deg = dec_deg, None
    if k is None:
        raise AstrokmError("Say how many clusters, as in k=6.")
    if not isinstance(init, str):
        places = (
            positions_deg(init)
            if holds_positions(init)
            else feature_columns(as_floats(init, "init", "deg"))[0]
        )
        init = np.column_stack(places)
    return _clustering(positions_deg(ra_deg, dec_deg), None, locals())


def _clustering(columns: Columns, features: Features | None, options: dict[str, Any]) -> Clustering:
    """Fit with the options of `kmeans`. The columns are RA and Dec if `features` is None."""
    method = KMeansMethod(**{each.name: options[each.name] for each in fields(KMeansMethod)})
    weights = None if options["weights"] is None else as_floats(options["weights"], "Weights")
    fit = method.fit(Sample(columns, Sphere() if features is None else Flat(), weights))
    return Clustering(**vars(fit), features=features)
