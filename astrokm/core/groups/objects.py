"""Objects as the group finder holds them: unit vectors, and features in units of their spread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.groups import tuning
from astrokm.core.model import Errors
from astrokm.core.space import Columns
from astrokm.sky.meaning import Meaning
from astrokm.sky.plane import turn_to


class Astrometry(NamedTuple):
    """The features that hold a proper motion, and the parallax if there is one."""

    east: int
    north: int
    parallax: int | None = None


@dataclass(frozen=True)
class Objects:
    """n objects with d features. Searches need them in order of declination."""

    vectors: Floats  # (3, n)
    values: Floats  # (d, n)
    variances: Floats  # (d, n): the errors squared; if there are none, one column of zeros
    astrometry: Astrometry | None = None

    def __len__(self) -> int:
        return len(self.vectors[0])

    def __getitem__(self, rows: Ints) -> "Objects":
        shared = self.variances.shape[1] < len(self)
        variances = self.variances if shared else self.variances.take(rows, axis=1)
        vectors, values = self.vectors.take(rows, axis=1), self.values.take(rows, axis=1)
        return Objects(vectors, values, variances, self.astrometry)

    @cached_property
    def good_variances(self) -> Floats:
        """The errors squared of a well-measured object, shaped (d,)."""
        return np.quantile(self.variances, tuning.WELL_MEASURED, axis=1)

    @property
    def cold_widths(self) -> Floats:
        """How wide a cold group looks in each feature, among the better measured objects."""
        return np.hypot(tuning.SEED_WIDTH, np.sqrt(self.good_variances))

    def turned(self, axes: Floats) -> "Objects":
        """The objects with their motions along these axes, as east and north differ for each."""
        if not self.astrometry:
            return self
        (a, b, _), (cos, sin) = self.astrometry, turn_to(axes, self.vectors)
        values, variances = self.values.copy(), self.variances
        values[a], values[b] = cos * values[a] - sin * values[b], sin * values[a] + cos * values[b]
        if variances.any():
            variances, exchanged = variances.copy(), sin * sin * (variances[b] - variances[a])
            variances[a] += exchanged
            variances[b] -= exchanged
        return replace(self, values=values, variances=variances)


def quantiles(values: Floats, shares: Sequence[float], weights: Floats) -> Floats:
    """The values below which lie these shares of the total weight."""
    order = np.argsort(values)
    totals = np.cumsum(weights[order])
    return np.asarray(values[order[totals.searchsorted(np.multiply(shares, totals[-1]))]])


def middle_and_spread(values: Floats, weights: Floats) -> tuple[float, float]:
    """The median, and a standard deviation that ignores the outer tenths."""
    low, middle, high = quantiles(values, [0.1, 0.5, 0.9], weights)
    return float(middle), float((high - low) / 2.563 or values.std()) if np.ptp(values) else 0.0


def _usable(errors: Floats) -> Mask:
    """Catalogues write an unknown error as zero, or as one that is negative or infinite."""
    return np.isfinite(errors) & (errors > 0)


@dataclass(frozen=True)
class Scaling:
    """How columns become `Objects`. Each array has an entry for each column after RA and Dec."""

    median: Floats  # 0 for astrometry, whose zero has a meaning
    spread: Floats  # 0 for a constant feature, which says nothing and is left out
    typical_error: Floats  # stands in for an unknown error; 0 if the feature has none
    astrometry: Astrometry | None = None  # counted among the features that vary

    @classmethod
    def of(
        cls, features: Columns, errors: Errors, meanings: Sequence[Meaning], weights: Floats
    ) -> Self:
        """The scaling that suits a sample, whose field is the objects with these weights."""
        median, spread = np.reshape([middle_and_spread(f, weights) for f in features], (-1, 2)).T
        known = (e if e is None else e[_usable(e)] for e in errors or [None] * len(spread))
        typical_error = np.array([np.median(e) if e is not None and len(e) else 0.0 for e in known])
        used = np.flatnonzero(spread)
        rows = {meanings[feature].role: row for row, feature in enumerate(used.tolist())}
        if not {"pmra", "pmdec"} <= rows.keys():
            return cls(median, spread, typical_error)
        astrometry = Astrometry(rows["pmra"], rows["pmdec"], rows.get("parallax"))
        median[used[[row for row in astrometry if row is not None]]] = 0
        # A motion can be turned only if both of its parts have one scale.
        pair = used[list(astrometry[:2])]
        units = np.array([meanings[feature].to_standard for feature in pair.tolist()])
        spread[pair] = np.hypot(*spread[pair] * units) / np.sqrt(2) / units
        return cls(median, spread, typical_error, astrometry)

    @property
    def used(self) -> Ints:
        """The features that vary."""
        return np.flatnonzero(self.spread)

    def objects(self, vectors: Floats, features: Columns, errors: Errors) -> Objects:
        """Objects with these features and errors, as the finder holds them."""
        values, widths = np.zeros((2, len(self.used), vectors.shape[1]))
        farthest = tuning.NARROWEST**-2  # beyond this a density would underflow
        for row, feature in enumerate(self.used):
            spread, typical = self.spread[feature], self.typical_error[feature]
            own = errors[feature] if errors and typical else None
            known = typical if own is None else np.where(_usable(own), own, typical)
            values[row] = (features[feature] - self.median[feature]) / spread
            widths[row] = np.minimum(known, farthest * spread) / spread
        variances = widths**2 if self.typical_error.any() else widths[:, :1]
        return Objects(vectors, values.clip(-farthest, farthest), variances, self.astrometry)


def thinned(importance: Floats, draws: Floats) -> tuple[Ints, Floats]:
    """A sample that favours the important rows, and how many rows each one stands for.

    `draws` holds a uniform random number for each row, so that every fit takes the same rows.
    """
    if len(draws) <= tuning.FITTED_ROWS:
        return np.arange(len(draws)), np.ones(len(draws))
    chances = np.minimum(tuning.FITTED_ROWS * importance / importance.sum(), 1)
    rows = np.flatnonzero(draws < chances)
    return rows, 1 / chances[rows]
