"""The digits that a table for a paper gives each column."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats
from astrokm.report.text import numbers
from astrokm.sources.catalog import Column
from astrokm.sources.units import error_factor

_MOST_DECIMALS, _LARGEST_FIXED = 10, 1e15


def error_columns(columns: Sequence[Column]) -> dict[str, Column]:
    """The column of errors for each column of reals that has one, in that column's unit."""
    reals = {column.name: column for column in columns if column.values.dtype.kind == "f"}
    found = {}
    for error in reals.values():
        if value := reals.get(error.error_of or ""):
            found[value.name] = replace(error, values=error.values * error_factor(error, value))
    return found


def number_format(column: Column, digits: int, position_decimals: int) -> str:
    """Choose a format that shows this many significant digits, and tells the values apart."""
    values = column.values[np.isfinite(column.values) & (column.values != 0)]
    if not len(values):
        return "z.0f"
    typical = float(np.median(np.abs(values)))
    if (column.ucd or "").startswith(("pos.eq.ra", "pos.eq.dec", "pos.galactic")):
        return _fixed(values, position_decimals)
    decimals = numbers.decimals_for(typical) + digits - 2
    if decimals > _MOST_DECIMALS or np.abs(values).max() >= _LARGEST_FIXED:
        return f".{digits - 1}e"
    # Dates such as 2460000.105 differ only in their last digits.
    if (scatter := float(values.std())) > 1e-12 * typical:
        decimals = max(decimals, numbers.decimals_for(scatter))
    return _fixed(values, decimals)


def _fixed(values: Floats, decimals: int) -> str:
    exact = (n for n in range(decimals) if np.array_equal(values.round(n), values))
    return f"z.{next(exact, max(decimals, 0))}f"
