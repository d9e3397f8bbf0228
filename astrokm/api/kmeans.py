"""k-means on arrays, with no database."""

from typing import TypedDict, Unpack

from numpy.typing import ArrayLike

from astrokm.core.checks import as_columns, as_floats
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.fit import fit
from astrokm.core.kmeans.options import Options
from astrokm.core.result import Fit
from astrokm.core.space import Flat, Sphere


class FitOptions(TypedDict, total=False):
    """The options of `kmeans` and `kmeans_sky` that have defaults in `Options`."""

    n_init: int | None
    seed: int
    max_iter: int
    tol: float
    trim: float
    balance: bool


def kmeans(
    points: ArrayLike,
    k: int,
    *,
    weights: ArrayLike | None = None,
    init: str | ArrayLike = "search",
    **options: Unpack[FitOptions],
) -> Fit:
    """Cluster points shaped (n, d), or (n,), by Euclidean distance.

    Args:
        k: the number of clusters.
        weights: one for each point, none negative.
        init: "search" (the default method); or "kmeans++", "random" or centres shaped (k, d),
            each followed by textbook Lloyd steps.
        n_init: the number of starts; 10 for "kmeans++" and "random".
        seed: 0 by default. The same input and options give the same labels.
        max_iter: the most steps allowed, 300 by default.
        tol: stop once no centre moves more than this share of its cluster's rms radius, 1e-3 by
            default; 0 runs to a fixed point.
        trim: the farthest fraction of the weight to label -1, as background.
        balance: make clusters of equal weight.
    """
    checked = _options(init, options)
    return fit(Dataset(as_columns(points), Flat(), weights, k), k, checked)


def kmeans_sky(
    ra_deg: ArrayLike,
    dec_deg: ArrayLike,
    k: int,
    *,
    weights: ArrayLike | None = None,
    init: str | ArrayLike = "search",
    **options: Unpack[FitOptions],
) -> Fit:
    """Cluster positions on the sphere, with the options of `kmeans`.

    Centres are RA and Dec in degrees, shaped (k, 2). Inertia is the weighted sum of squared chords,
    in deg². Arrays that carry an astropy unit are converted.
    """
    checked = _options(init if isinstance(init, str) else as_floats(init, "init", "deg"), options)
    return fit(Dataset([ra_deg, dec_deg], Sphere(), weights, k), k, checked)


def _options(init: str | ArrayLike, options: FitOptions) -> Options:
    return Options(init if isinstance(init, str) else as_columns(init).T, **options)
