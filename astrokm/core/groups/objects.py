"""Objects as the group finder holds them: unit vectors, and features in units of their spread."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.model import Errors
from astrokm.core.space import Columns
from astrokm.sky.vectors import unit_vectors

_FARTHEST = 1e6  # in spreads: beyond this a density would underflow


@dataclass(frozen=True)
class Objects:
    """n objects with d features. Searches need them in order of declination."""

    vectors: Floats  # (3, n)
    values: Floats  # (d, n)
    variances: Floats | None  # (d, n): the errors squared

    def __len__(self) -> int:
        return len(self.vectors[0])

    def __getitem__(self, rows: Ints) -> "Objects":
        variances = None if self.variances is None else self.variances.take(rows, axis=1)
        return Objects(self.vectors.take(rows, axis=1), self.values.take(rows, axis=1), variances)

    @cached_property
    def good_variances(self) -> Floats | None:
        """The errors squared of a well-measured object, shaped (d,)."""
        if self.variances is None:
            return None
        return np.quantile(self.variances, tuning.WELL_MEASURED, axis=1)

    def distinct_rows(self) -> Ints:
        """One row for each object, by rising declination, whatever the order given."""
        order = np.argsort(self.vectors[2])
        level = np.diff(self.vectors[2, order]) == 0
        # Only the rows that share a declination need the slow sort on every column.
        tied = np.append(level, False) | np.append(False, level)
        some = self[shared := np.sort(order[tied])]
        errors = () if some.variances is None else some.variances
        order[tied] = shared[np.lexsort((*errors, *some.values, *some.vectors))]
        moved = np.diff(self.vectors[:, order]).any(axis=0)
        changed = (np.abs(np.diff(self.values[:, order])) > tuning.REPEAT_SPREADS).any(axis=0)
        rows: Ints = order[np.append(True, moved | changed)]
        return rows


def _spread(column: Floats) -> float:
    """A standard deviation that ignores wild values, and a group that holds most of the sample."""
    low, high = np.quantile(column, [0.1, 0.9])
    return float((high - low) / 2.563 or column.std()) if np.ptp(column) else 0.0


def _usable(errors: Floats) -> Floats:
    """Errors, with NaN for those that catalogues use to mean unknown: zero, negative, infinite."""
    return np.where(np.isfinite(errors) & (errors > 0), errors, np.nan)


def _typical(errors: Floats | None) -> float:
    known = np.empty(0) if errors is None else errors[np.isfinite(_usable(errors))]
    return float(np.median(known)) if len(known) else 0.0


@dataclass(frozen=True)
class Scaling:
    """How columns become `Objects`. Each array has an entry for each column after RA and Dec."""

    median: Floats
    spread: Floats  # 0 for a constant feature, which says nothing and is left out
    typical_error: Floats  # stands in for an unknown error; 0 if the feature has none

    @classmethod
    def of(cls, columns: Columns, errors: Errors) -> Self:
        """The scaling that suits this sample."""
        pairs = list(zip(columns, errors or [None] * len(columns), strict=True))[2:]
        scales = [(np.median(column), _spread(column), _typical(own)) for column, own in pairs]
        return cls(*np.array(scales).reshape(-1, 3).T)

    @property
    def used(self) -> Ints:
        """The features that vary."""
        return np.flatnonzero(self.spread)

    def objects(self, columns: Columns, errors: Errors) -> Objects:
        """RA, Dec and features, with their errors, as the finder holds them."""
        values, widths = np.zeros((2, len(self.used), len(columns[0])))
        for row, feature in enumerate(self.used):
            spread, typical = self.spread[feature], self.typical_error[feature]
            own = errors[2 + feature] if errors and typical else None
            known = typical if own is None else np.nan_to_num(_usable(own), nan=typical)
            values[row] = (columns[2 + feature] - self.median[feature]) / spread
            widths[row] = np.minimum(known, _FARTHEST * spread) / spread
        vectors = unit_vectors(np.mod(columns[0], 360), columns[1])
        variances = widths**2 if self.typical_error.any() else None
        return Objects(vectors, values.clip(-_FARTHEST, _FARTHEST), variances)

    def lengths(self, scaled: Floats) -> Floats:
        """Lengths along the used features, in every feature's own units; 0 for a constant one."""
        lengths = np.zeros(len(self.spread))
        lengths[self.used] = scaled * self.spread[self.used]
        return lengths


def least_widths(objects: Objects) -> Floats:
    """For each feature, the narrowest spread that its rounding lets one measure."""
    steps = [np.median(np.diff(np.unique(row))) if np.ptp(row) else 1.0 for row in objects.values]
    return np.maximum(np.multiply(steps, 0.5), tuning.NARROWEST)
