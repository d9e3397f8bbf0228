"""Columns' units, read and converted by astropy."""

import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column

if TYPE_CHECKING:
    from astropy.units import UnitBase


def parse_unit(text: str | None) -> "UnitBase | None":
    """A unit in any of the usual spellings; one that astropy does not know stays a label."""
    from astropy import units

    if not text or not text.strip("- "):
        return None
    for spelling in ("generic", "cds"):
        with (
            suppress(ValueError, TypeError, ArithmeticError),
            warnings.catch_warnings(action="ignore"),
        ):
            return units.Unit(text, format=spelling)
    return units.UnrecognizedUnit(text)


def unit_factor(column: Column, unit: str | None) -> float:
    """The factor that puts a column in this unit; 1 if either has none."""
    if not (column.unit and unit) or column.unit == unit:
        return 1.0
    given, wanted = parse_unit(column.unit), parse_unit(unit)
    try:
        return 1.0 if given is None or wanted is None else float(given.to(wanted))
    except (ValueError, TypeError):
        raise AstrokmError(
            f"{column.name} is in {column.unit}, which cannot be converted to {unit}."
        ) from None
