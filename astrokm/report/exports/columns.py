"""What the table formats share: nulls, units, metadata and the astropy view of columns."""

import json
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from astrokm.core.blocks import blocks
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column

if TYPE_CHECKING:
    from astropy.table import Table
    from astropy.units import UnitBase

Meta: TypeAlias = Mapping[str, Any]
_CELLS_AT_ONCE = 200_000


def is_text(column: Column) -> bool:
    """Whether the column holds text, not numbers or booleans."""
    return column.values.dtype.kind in "OU"


def listed(column: Column, null: object) -> list[Any]:
    """The values as Python objects, with `null` where there is none."""
    values: list[Any] = column.values.tolist()
    for index in np.flatnonzero(column.nulls).tolist():
        values[index] = null
    return values


def rows_of(columns: Sequence[Column], part: slice) -> list[Column]:
    """The same columns, cut to some rows."""
    return [
        replace(c, values=c.values[part], missing=None if c.missing is None else c.missing[part])
        for c in columns
    ]


def in_blocks(columns: Sequence[Column]) -> Iterator[list[Column]]:
    """A few rows at a time, so that their Python objects never fill the memory."""
    for part in blocks(len(columns[0].values), max(1, _CELLS_AT_ONCE // len(columns))):
        yield rows_of(columns, part)


def meta_as_text(meta: Meta) -> dict[str, str]:
    """For formats whose metadata is text: other values become JSON."""
    return {
        key: value if isinstance(value, str) else json.dumps(value) for key, value in meta.items()
    }


def to_table(columns: Sequence[Column], meta: Meta | None = None) -> "Table":
    """An astropy Table with units, UCDs in each column's `meta`, and nulls masked."""
    from astropy.table import Table

    return Table([_astropy_column(column) for column in columns], meta=dict(meta or {}), copy=False)


def _astropy_column(column: Column) -> Any:
    from astropy import table

    values = np.array(listed(column, ""), str) if is_text(column) else column.values
    described = {
        "name": column.name,
        "unit": parse_unit(column.unit),
        "meta": {"ucd": column.ucd} if column.ucd else None,
    }
    mask = column.nulls
    if mask.any():
        return table.MaskedColumn(values, mask=mask, **described)
    return table.Column(values, **described)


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
            f"{column.name} is in {column.unit} here, but the run had it in {unit}."
        ) from None


def spell_unit(unit: "UnitBase", standard: str) -> str:
    """The unit as a standard spells it or, where the standard cannot, as astropy does."""
    with suppress(ValueError, TypeError), warnings.catch_warnings(action="ignore"):
        return str(unit.to_string(standard))
    return str(unit)
