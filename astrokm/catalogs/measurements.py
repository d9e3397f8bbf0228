"""A catalogue's columns as measurements and errors, read by their stored roles."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from astrokm.arrays import Floats, Mask
from astrokm.sky.roles import LINE_OF_SIGHT, Roles
from astrokm.sources.catalog import Column
from astrokm.sources.placeholders import doubtful
from astrokm.sources.units import error_factor

# A photometric redshift with no error of its own is given this error, times 1 + z.
_PHOTOMETRIC_ERROR = 0.03
_EXACT = 1e-6  # the error given to a spectroscopic redshift that has none, as 0 means unknown

ReadColumn: TypeAlias = Callable[[str], Column]


def measured(column: Column, roles: Roles) -> Floats:
    """A column's values, with NaN for gaps and for values that are too doubtful to use."""
    values = column.numbers()
    role = roles.meaning(column.name).role
    if column.name in roles.all_real and role != "magnitude":
        return values
    return np.where(doubtful(values, role), np.nan, values)


def spikes_in(column: Column, roles: Roles) -> list[tuple[str, float, int]]:
    """List the column's name, the value and its count, for each value that `measured` skips."""
    doubted = np.isnan(measured(column, roles)) & ~np.isnan(column.numbers())
    values, counts = np.unique(column.values[doubted], return_counts=True)
    return [(column.name, float(value), int(n)) for value, n in zip(values, counts, strict=True)]


def photometric_rows(name: str, roles: Roles, read: ReadColumn) -> Mask:
    """Which of a column's values are photometric redshifts, or are marked as unreliable."""
    role = roles.meaning(name).role
    rough = np.full(len(read(name).values), role == "photometric_redshift")
    for mark, letter in roles.photometric_marks.items() if role in LINE_OF_SIGHT else ():
        rough |= read(mark).values.astype("U1") == letter
    return rough


def errors_of(name: str, error: str | None, roles: Roles, read: ReadColumn) -> Floats | None:
    """Read a column's errors in its own unit, with NaN for unknown ones, or None if it has none.

    A photometric redshift is given a wide error, so that it counts for little in a fit.
    """
    column, meaning, errors = read(name), roles.meaning(name), None
    if error is not None and error != "none":
        errors, power = read(error).numbers(), roles.error_powers.get(error, 1)
        errors = np.where(errors > 0, errors, np.nan) ** power
        errors *= error_factor(read(error), column, meaning.role, power)
    if not (rough := photometric_rows(name, roles, read)).any():
        return errors
    values = column.numbers()
    per_redshift = 1 / meaning.redshift_widths(values, np.ones(len(values)))
    wide = _PHOTOMETRIC_ERROR * (1 + meaning.redshifts(values)) * per_redshift
    errors = np.full(len(values), np.nan) if errors is None else errors
    if meaning.role == "photometric_redshift":
        return np.where(np.isnan(errors), wide, errors)
    # The wide errors must not set the typical one, which stands in for any that is unknown.
    known = errors[~rough & ~np.isnan(errors)]
    typical = np.median(known) if len(known) else _EXACT * per_redshift
    return np.where(rough, np.fmax(errors, wide), np.where(np.isnan(errors), typical, errors))
