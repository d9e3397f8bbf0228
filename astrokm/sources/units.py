"""Columns' units, read and converted by astropy."""

import warnings
from contextlib import suppress
from types import SimpleNamespace
from typing import TYPE_CHECKING

from astrokm.errors import AstrokmError
from astrokm.sky.meaning import LIGHT_SPEED_KMS
from astrokm.sky.spellings.quantities import quantities_of, unit_of
from astrokm.sky.spellings.table import QUANTITIES, ColumnLabels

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


def unit_factor(column: ColumnLabels, unit: str | None) -> float:
    """Give the factor that converts a column to this unit, or 1 if either unit is unknown."""
    if not (unit and (own := unit_of(column))) or unit in (own, column.unit):
        return 1.0
    given, wanted = parse_unit(own), parse_unit(unit)
    try:
        return 1.0 if given is None or wanted is None else float(given.to(wanted))
    except (ValueError, TypeError):
        raise AstrokmError(
            f"{column.name} is in {own}, which cannot be converted to {unit}."
        ) from None


def error_factor(
    error: ColumnLabels, value: ColumnLabels, role: str | None = None, power: float = 1
) -> float:
    """Give the factor that converts a column of errors to the unit of its values.

    A variance must first be raised to `power`. With no unit that suits, it has its column's.
    """
    if power != 1:
        with suppress(AstrokmError, TypeError, ValueError):
            unit = str(parse_unit(error.unit) ** power)  # type: ignore[operator]
            return error_factor(SimpleNamespace(name="", unit=unit, ucd=None), value, role)
        return 1.0
    own, wanted = unit_of(error), unit_of(value)
    if wanted is None and (to_kms := QUANTITIES["velocity"].units.get(own or "")):
        is_redshift = any(
            each.endswith("redshift") for each in ([role] if role else quantities_of(value))
        )
        return to_kms / LIGHT_SPEED_KMS if is_redshift else to_kms  # a bare velocity is in km/s
    for units in (spelling.units for spelling in QUANTITIES.values()):
        if own in units and wanted in units:
            return units[own] / units[wanted]
    return unit_factor(error, wanted)
