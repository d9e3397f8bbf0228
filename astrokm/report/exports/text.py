"""CSV and ECSV output. Rows are formatted in bulk, which is far quicker than `csv` or astropy."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import orjson

from astrokm.report.exports.columns import Meta, in_blocks, python_values, to_header
from astrokm.sources.catalog import Column

NUMBER_TYPES = {int, float, type(None)}

_FORMULA_SIGNS = ("=", "+", "-", "@")
_NEEDS_QUOTES = re.compile('[,"\r\n]')


def written_cells(values: Sequence[Any], null: str, spell: Callable[[Any], str]) -> list[str]:
    """A column as text: `null` for None, numbers as `repr` has them, and the rest by `spell`."""
    if not (set(map(type, values)) <= NUMBER_TYPES and math.isfinite(sum(filter(None, values)))):
        return [null if value is None else spell(value) for value in values]
    # orjson is several times as fast as `repr`, and differs only in how it spells exponents.
    text = orjson.dumps(values).decode()[1:-1]
    cells = text.replace("null", null).split(",")
    if "e" in text or "0.0000" in text:
        return [repr(float(c)) if "e" in c or "0.0000" in c else c for c in cells]
    return cells


def csv_lines(columns: Sequence[Sequence[Any]]) -> str:
    """Write columns as rows of CSV, guarding any cell that a spreadsheet would run as a formula."""
    rows = zip(*(written_cells(values, "", _csv_cell) for values in columns), strict=True)
    # A lone null is quoted, or its row would be taken for a blank line.
    return "\n".join([",".join(row) or '""' for row in rows]) + "\n"


def csv_pieces(columns: Sequence[Column]) -> Iterator[str]:
    """A table as CSV, a few rows at a time."""
    yield csv_lines([[column.name] for column in columns])
    for block in in_blocks(columns):
        yield csv_lines([python_values(column, None) for column in block])


def write_csv(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write CSV, which has no place for `meta`, units or UCDs."""
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.writelines(csv_pieces(columns))


def write_ecsv(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write ECSV, with the header from astropy."""
    with path.open("w", encoding="utf-8", newline="") as stream:
        to_header(columns, meta).write(stream, format="ascii.ecsv")
        for block in in_blocks(columns):
            # Text is always quoted, or a row that starts with # would be read as a comment.
            spell = [(python_values(c, None), _quoted if c.is_text else str) for c in block]
            rows = zip(*(written_cells(values, '""', how) for values, how in spell), strict=True)
            stream.write("\n".join(map(" ".join, rows)) + "\n")


def _csv_cell(value: Any) -> str:
    if isinstance(value, str):
        text = "'" + value if value.lstrip().startswith(_FORMULA_SIGNS) else value
        return _quoted(text) if _NEEDS_QUOTES.search(text) else text
    if isinstance(value, bool):
        return "01"[value]
    return value.hex() if isinstance(value, bytes) else str(value)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
