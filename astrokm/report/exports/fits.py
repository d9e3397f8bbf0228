"""FITS binary tables, whose text is printable ASCII and whose nulls are reserved values."""

import json
import re
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.report.exports.columns import Meta, is_text, listed, spell_unit, to_table
from astrokm.sources.catalog import Column

_MOST_COLUMNS, _LONGEST_NAME = 999, 68
_NOT_PRINTABLE = re.compile("[^ -~]")


def write_fits(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write a FITS table, with UCDs as TUCDn and `meta` as header keywords."""
    from astropy.units import UnrecognizedUnit

    _check(columns)
    keywords = {key.upper(): _keyword_value(value) for key, value in meta.items()}
    keywords |= {f"TUCD{n}": _escaped(c.ucd) for n, c in enumerate(columns, 1) if c.ucd}
    table = to_table([_storable(column) for column in columns], keywords)
    for column in table.itercols():
        if column.unit is not None:
            column.unit = UnrecognizedUnit(_escaped(spell_unit(column.unit, "fits")))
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
        if len(_escaped(column.name).replace("'", "''")) > _LONGEST_NAME:
            raise AstrokmError(
                f"The column name {column.name!r} is too long for FITS. Try --format ecsv."
            )


def _storable(column: Column) -> Column:
    column = replace(column, name=_escaped(column.name))
    if is_text(column):
        texts = listed(column, "")
        joined = "".join(texts)
        if not (joined.isascii() and joined.isprintable()):
            texts = list(map(_escaped, texts))
        return replace(column, values=np.array(texts, "S"), missing=None)
    if column.values.dtype.kind in "iub" and column.nulls.any():
        return replace(column, values=column.values.astype(np.int64))
    return column


def _escaped(text: str) -> str:
    return _NOT_PRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _keyword_value(value: Any) -> Any:
    if isinstance(value, int) or (isinstance(value, float) and np.isfinite(value)):
        return value
    return _escaped(value) if isinstance(value, str) else json.dumps(value)


def _unused_integer(values: Any) -> int:
    candidate = np.iinfo(np.int64).min
    taken = set(values[values <= candidate + len(values)].tolist())
    while candidate in taken:
        candidate += 1
    return candidate
