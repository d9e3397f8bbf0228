"""CSV and ECSV. Rows are formatted in bulk, as `csv` and astropy look at every digit in turn."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from astrokm.report.exports.columns import Meta, in_blocks, is_text, listed, rows_of, to_table
from astrokm.sources.catalog import Column

_FORMULA_SIGNS = ("=", "+", "-", "@")
_NEEDS_QUOTES = re.compile('[,"\r\n]')


def write_csv(names: Sequence[str], rows: Iterable[Sequence[Any]], stream: TextIO) -> None:
    """Write rows of SQL values as CSV that a spreadsheet will not run."""
    for row in chain([names], rows):
        # A lone null is quoted, or its row would be taken for a blank line.
        stream.write((",".join(map(_csv_cell, row)) or '""') + "\n")


def write_csv_file(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """CSV has no place for `meta`, units or UCDs."""
    null = "" if len(columns) > 1 else '""'

    def cells(column: Column) -> list[Any]:
        if is_text(column) or column.values.dtype == bool:
            return [_csv_cell(value) or null for value in listed(column, None)]
        return listed(column, null)

    with path.open("w", encoding="utf-8", newline="") as stream:
        write_csv([column.name for column in columns], [], stream)
        _write_rows(columns, cells, ",", stream)


def write_ecsv(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """astropy's header, then the rows."""
    with path.open("w", encoding="utf-8", newline="") as stream:
        to_table(rows_of(columns, slice(0)), meta).write(stream, format="ascii.ecsv")
        _write_rows(columns, _ecsv_cells, " ", stream)


def _write_rows(
    columns: Sequence[Column], cells: Callable[[Column], list[Any]], separator: str, stream: TextIO
) -> None:
    template = separator.join(["%s"] * len(columns)) + "\n"
    for block in in_blocks(columns):
        stream.write("".join(map(template.__mod__, zip(*map(cells, block), strict=True))))


def _csv_cell(value: object) -> str:
    if isinstance(value, str):
        text = "'" + value if value.lstrip().startswith(_FORMULA_SIGNS) else value
        return _quoted(text) if _NEEDS_QUOTES.search(text) else text
    if isinstance(value, bytes):
        return value.hex()
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def _ecsv_cells(column: Column) -> list[Any]:
    # Text is always quoted, or a row that starts with # would be read as a comment.
    return list(map(_quoted, listed(column, ""))) if is_text(column) else listed(column, '""')


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
