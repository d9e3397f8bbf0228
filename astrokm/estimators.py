"""`kmeans` and `kmeans_sky` as scikit-learn estimators. They need the extra `sklearn`."""

import warnings
from typing import Any, Self

import numpy as np

from astrokm.api.array_inputs import column_names, holds_positions, positions_deg
from astrokm.api.kmeans import Clustering, kmeans, kmeans_sky
from astrokm.arrays import Floats, Ints
from astrokm.core.checks import checked_weights
from astrokm.core.kmeans.model import NearestCenter
from astrokm.errors import AstrokmError, needing_extra

with needing_extra("sklearn", "astrokm.estimators"):
    from sklearn.base import BaseEstimator, ClusterMixin
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.utils.validation import check_is_fitted, check_random_state, validate_data


def _most_clusters(points: Floats, weights: Floats | None, k: int) -> int:
    """k, or the number of distinct points if that is less: scikit-learn expects a mere warning."""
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
        labels, weights = self.predict(X), 1 if sample_weight is None else np.asarray(sample_weight)
        squared = self.model_.squared(self._points(X, reset=False).T, labels)
        return -float(np.nansum(squared * weights)) * self.model_.space.inertia_unit

    def _points(self, X: Any, **checks: Any) -> Floats:
        points: Floats = validate_data(self, X, dtype=float, **checks)
        return points

    def _cluster(self, points: Floats, **options: Any) -> Clustering:
        return kmeans(points, **options)


class SkyKMeans(KMeans):
    """`KMeans` on the sphere. X is RA and Dec in degrees, shaped (n, 2); a table; or a SkyCoord.

    Examples
    --------
    >>> from astrokm.estimators import SkyKMeans
    >>> SkyKMeans(2, random_state=0).fit_predict([[359, 0], [1, 0], [90, 30]]).tolist()
    [0, 0, 1]
    """

    def _points(self, X: Any, **checks: Any) -> Floats:
        named = holds_positions(X) and not isinstance(next(iter(column_names(X) or [""])), int)
        points = super()._points(np.column_stack(positions_deg(X)) if named else X, **checks)
        if points.shape[1] != 2:
            raise AstrokmError(f"X must hold RA and Dec, not {points.shape[1]} feature(s).")
        return points

    def _cluster(self, points: Floats, **options: Any) -> Clustering:
        return kmeans_sky(*points.T, **options)
