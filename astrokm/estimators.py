"""`kmeans` and `kmeans_sky` as scikit-learn estimators. They need the extra `sklearn`."""

import warnings
from typing import Any, Self

import numpy as np

from astrokm.api.array_inputs import (
    Features,
    column_names,
    feature_columns,
    holds_positions,
    positions_deg,
)
from astrokm.api.kmeans import Clustering, kmeans, kmeans_sky
from astrokm.arrays import Floats, Ints
from astrokm.core.checks import as_floats, checked_weights, require_whole
from astrokm.core.kmeans.model import NearestCenter
from astrokm.errors import AstrokmError, needing_extra
from astrokm.limits import MAX_K

with needing_extra("sklearn", "astrokm.estimators"):
    from sklearn.base import BaseEstimator, ClusterMixin
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.utils.validation import check_is_fitted, check_random_state, validate_data


def _has_mask_or_units(X: Any) -> bool:
    """Whether X is a masked array, or astropy's Quantity or Table."""
    return np.ma.isMaskedArray(X) or hasattr(type(X), "unit") or hasattr(type(X), "colnames")


def _most_clusters(points: Floats, weights: Floats | None, k: int) -> int:
    """Lower k to the number of distinct points, with the warning that scikit-learn expects."""
    counted = points if weights is None else points[weights > 0]
    if len(points) < k or len(np.unique(counted[: 10 * k], axis=0)) >= k:
        return k
    if (n_distinct := len(np.unique(counted, axis=0))) < k:
        said = f"n_clusters is {k}, but only {n_distinct} points are distinct."
        warnings.warn(said, ConvergenceWarning, stacklevel=3)
    return min(k, n_distinct)


class KMeans(ClusterMixin, BaseEstimator):  # type: ignore[misc]
    """k-means by astrokm's search, with the attributes of scikit-learn's `KMeans`.

    Parameters
    ----------
    n_clusters, random_state
        As in scikit-learn.
    init, n_init, max_iter, tol, trim, balance
        As in `astrokm.kmeans`.

    Examples
    --------
    >>> from astrokm.estimators import KMeans
    >>> KMeans(n_clusters=2, random_state=0).fit([[0], [2], [4], [10]]).inertia_
    8.0
    """

    def __init__(
        self,
        n_clusters: int = 8,
        *,
        init: Any = "search",
        n_init: int | None = None,
        max_iter: int = 300,
        tol: float | None = None,
        trim: float = 0.0,
        balance: bool = False,
        random_state: Any = None,
    ) -> None:
        self.n_clusters, self.init, self.n_init, self.max_iter = n_clusters, init, n_init, max_iter
        self.tol, self.trim, self.balance, self.random_state = tol, trim, balance, random_state

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None) -> Self:
        """Cluster the rows of X."""
        options = self.get_params()
        k, state = options.pop("n_clusters"), options.pop("random_state")
        require_whole("n_clusters", k, 1, MAX_K)
        seed = state if isinstance(state, int) else check_random_state(state).randint(2**31)
        points = self._points(X, reset=True, ensure_min_samples=min(k, 2))
        k = _most_clusters(points, checked_weights(sample_weight, len(points)), k)
        found = self._cluster(points, k=k, weights=sample_weight, seed=seed, **options)
        # By weight, not by size, so that a weight of 2 gives what a repeated row does.
        order = np.lexsort([found.centers[:, 0], -found.clusters.weight])
        assert isinstance(found.model, NearestCenter)
        self.model_ = found.model.reordered(order if isinstance(self.init, str) else np.arange(k))
        self.labels_, self.cluster_centers_ = self.model_.label(points.T), self.model_.centers
        self.inertia_, self.n_iter_ = found.inertia, max(found.n_iter, 1)
        return self

    def predict(self, X: Any) -> Ints:
        """The cluster of each row of X."""
        check_is_fitted(self)
        return self.model_.label(self._points(X, reset=False).T)

    def score(self, X: Any, y: Any = None, sample_weight: Any = None) -> float:
        """The inertia of X about the centres, negated."""
        labels = self.predict(X)
        weights = 1 if sample_weight is None else as_floats(sample_weight, "Weights")
        squared = self.model_.squared(self._points(X, reset=False).T, labels)
        return -float(np.nansum(squared * weights)) * self.model_.space.inertia_unit

    def _points(self, X: Any, reset: bool, **checks: Any) -> Floats:
        """X as checked numbers. scikit-learn alone would ignore its mask, and its units."""
        like = None if reset else self._features
        if _has_mask_or_units(X):
            columns, like = feature_columns(X, like)
            X = np.column_stack(columns)
        if reset:
            self._features: Features | None = like
        points: Floats = validate_data(self, X, dtype=float, reset=reset, **checks)
        return points

    def _cluster(self, points: Floats, **options: Any) -> Clustering:
        if not isinstance(self.init, str):
            options["init"] = np.column_stack(feature_columns(self.init, self._features)[0])
        return kmeans(points, **options)


class SkyKMeans(KMeans):
    """`KMeans` on the sphere. X is RA and Dec shaped (n, 2); a table; or a SkyCoord.

    Angles are in degrees, unless they have an astropy unit.

    Examples
    --------
    >>> from astrokm.estimators import SkyKMeans
    >>> SkyKMeans(2, random_state=0).fit_predict([[359, 0], [1, 0], [90, 30]]).tolist()
    [0, 0, 1]
    """

    def _points(self, X: Any, reset: bool, **checks: Any) -> Floats:
        named = holds_positions(X) and not isinstance(next(iter(column_names(X) or [""])), int)
        if named:
            X = np.column_stack(positions_deg(X))
        elif _has_mask_or_units(X):
            X = as_floats(X, "X", "deg")
        points = super()._points(X, reset, **checks)
        if points.shape[1] != 2:
            raise AstrokmError(f"X must hold RA and Dec, not {points.shape[1]} feature(s).")
        return points

    def _cluster(self, points: Floats, **options: Any) -> Clustering:
        return kmeans_sky(*points.T, **options)
