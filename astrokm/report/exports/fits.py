"""FITS binary tables, whose text is printable ASCII and whose nulls are reserved values."""

import json
import warnings
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.report.exports.columns import (
    Meta,
    ascii_escaped,
    fixed_width_texts,
    spell_unit,
    to_table,
)
from astrokm.sources.catalog import Column

_MOST_COLUMNS, _LONGEST_NAME = 999, 68


def write_fits(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write a FITS table, with UCDs as TUCDn and `meta` as header keywords."""
    from astropy.units import UnrecognizedUnit

    _check(columns)
    keywords = {key.upper(): _keyword_value(value) for key, value in meta.items()}
    keywords |= {f"TUCD{n}": ascii_escaped(c.ucd) for n, c in enumerate(columns, 1) if c.ucd}
    table = to_table([_storable(column) for column in columns], keywords)
    for column, given in zip(table.itercols(), columns, strict=True):
        if unit := spell_unit(given.unit, "fits"):
            column.unit = UnrecognizedUnit(ascii_escaped(unit))
        if column.dtype.kind == "i" and np.ma.is_masked(column):
            column.fill_value = _unused_integer(column.compressed())
    # astropy warns of long keywords, and of units outside the standard.
    with path.open("wb") as file, warnings.catch_warnings(action="ignore"):
        table.write(file, format="fits")


def _check(columns: Sequence[Column]) -> None:
    if len(columns) > _MOST_COLUMNS:
        raise AstrokmError(
            f"FITS holds at most {_MOST_COLUMNS} columns, not {len(columns)}. Try --format ecsv."
        )
    for column in columns:
        if len(ascii_escaped(column.name).replace("'", "''")) > _LONGEST_NAME:
            raise AstrokmError(
                f"The column name {column.name!r} is too long for FITS. Try --format ecsv."
            )


def _storable(column: Column) -> Column:
    column = replace(column, name=ascii_escaped(column.name))
    if column.is_text:
        texts = np.array(fixed_width_texts(column, "FITS"), "S")
        return replace(column, values=texts, missing=None)
    if column.values.dtype.kind in "iub" and column.nulls.any():
        return replace(column, values=column.values.astype(np.int64))
    return column


def _keyword_value(value: Any) -> Any:
    if isinstance(value, int) or (isinstance(value, float) and np.isfinite(value)):
        return value
    return ascii_escaped(value) if isinstance(value, str) else json.dumps(value)


def _unused_integer(values: Any) -> int:
    least = np.iinfo(np.int64).min
    taken = set(values[values <= least + len(values)].tolist())
    return next(n for n in count(least) if n not in taken)
