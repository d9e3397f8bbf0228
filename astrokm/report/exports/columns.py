"""What the table formats share: nulls, units, metadata and the astropy view of columns."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from astrokm.arrays import Mask
from astrokm.core.blocks import blocks
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_PADDED_CHARS
from astrokm.report.text.tables import escaped
from astrokm.sources.catalog import Column
from astrokm.sources.units import parse_unit

if TYPE_CHECKING:
    from astropy.table import Table

Meta: TypeAlias = Mapping[str, Any]
_CELLS_AT_ONCE = 200_000
_ORDINARY_WIDTH = 1_000  # characters
_NOT_PRINTABLE = re.compile("[^ -~]")


def python_values(column: Column, null: object) -> list[Any]:
    """The values as Python objects, with `null` where there is none."""
    values: list[Any] = column.values.tolist()
    for index in np.flatnonzero(column.nulls).tolist():
        values[index] = null
    return values


def take_rows(columns: Sequence[Column], part: slice | Mask) -> list[Column]:
    """The same columns, cut to some rows."""
    return [column.only(part) for column in columns]


def in_blocks(columns: Sequence[Column]) -> Iterator[list[Column]]:
    """Yield the columns a few rows at a time, so that Python's objects never fill the memory."""
    for part in blocks(len(columns[0].values), max(1, _CELLS_AT_ONCE // len(columns))):
        yield take_rows(columns, part)


def _too_wide_to_pad(texts: Sequence[str]) -> bool:
    widest = max(map(len, texts), default=0)
    return widest > _ORDINARY_WIDTH and widest * len(texts) > MAX_PADDED_CHARS


def ascii_escaped(text: str) -> str:
    """Text in printable ASCII, with any other character escaped as in Python."""
    return _NOT_PRINTABLE.sub(lambda found: escaped(found[0]), text)


def fixed_width_texts(column: Column, format: str) -> list[str]:
    """A text column in ASCII, for a format that pads every cell to the longest."""
    texts = python_values(column, "")
    if not ((joined := "".join(texts)).isascii() and joined.isprintable()):
        texts = list(map(ascii_escaped, texts))
    if _too_wide_to_pad(texts):
        raise AstrokmError(
            f"{format} would pad all {len(texts):,} cells of {column.name} to its longest, of "
            f"{max(map(len, texts)):,} characters. Use --format votable, ecsv or parquet."
        )
    return texts


def to_table(columns: Sequence[Column], meta: Meta | None = None) -> "Table":
    """An astropy Table with units, UCDs in each column's `meta`, and nulls masked."""
    from astropy.table import Table

    return Table([_astropy_column(column) for column in columns], meta=dict(meta or {}), copy=False)


def to_header(columns: Sequence[Column], meta: Meta) -> "Table":
    """A table with no rows, from which astropy describes these columns."""
    return to_table(take_rows(columns, slice(0)), meta)


def _astropy_column(column: Column) -> Any:
    from astropy import table

    values = column.values
    if column.is_text:
        texts = python_values(column, "")
        values = np.array(texts, object if _too_wide_to_pad(texts) else str)
    unit, meta = parse_unit(column.unit), {"ucd": column.ucd} if column.ucd else None
    plain = table.Column(values, column.name, unit=unit, meta=meta)
    return table.MaskedColumn(plain, mask=mask) if (mask := column.nulls).any() else plain


def spell_unit(text: str | None, standard: str) -> str | None:
    """Spell a unit by a standard such as FITS or, if that lacks the unit, as astropy does."""
    if (unit := parse_unit(text)) is None:
        return None
    with suppress(ValueError, TypeError), warnings.catch_warnings(action="ignore"):
        return str(unit.to_string(standard))
    return str(unit)
