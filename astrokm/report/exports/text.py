"""CSV and ECSV. Rows are formatted in bulk, as `csv` and astropy look at every digit in turn."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from astrokm.report.exports.columns import (
    Meta,
    in_blocks,
    is_text,
    python_values,
    take_rows,
    to_table,
)
from astrokm.sources.catalog import Column

_FORMULA_SIGNS = ("=", "+", "-", "@")
_NEEDS_QUOTES = re.compile('[,"\r\n]')
_NEEDS_CARE = re.compile(r'[,"\r\n]|\0\s*[-=+@]')  # in cells that each follow a NUL


def csv_lines(columns: Sequence[Sequence[Any]]) -> str:
    """Columns of SQL values as rows of CSV that a spreadsheet will not run."""
    # A lone null is quoted, or its row would be taken for a blank line.
    null = "" if len(columns) > 1 else '""'
    return _lines([csv_cells(values, null) for values in columns], ",")


def csv_pieces(columns: Sequence[Column]) -> Iterator[str]:
    """A table as CSV, a few rows at a time."""
    yield csv_lines([[column.name] for column in columns])
    for block in in_blocks(columns):
        yield csv_lines([python_values(column, None) for column in block])


def write_csv(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """CSV has no place for `meta`, units or UCDs."""
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.writelines(csv_pieces(columns))


def write_ecsv(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """astropy's header, then the rows."""
    with path.open("w", encoding="utf-8", newline="") as stream:
        to_table(take_rows(columns, slice(0)), meta).write(stream, format="ascii.ecsv")
        stream.writelines(_lines([*map(_ecsv_cells, block)], " ") for block in in_blocks(columns))


def _lines(columns: Sequence[Sequence[Any]], separator: str) -> str:
    template = separator.join(["%s"] * len(columns)) + "\n"
    return "".join(map(template.__mod__, zip(*columns, strict=True)))


def csv_cells(values: Sequence[Any], null: str) -> Sequence[Any]:
    """One column, with its text guarded and quoted. Numbers may stay as they are."""
    kinds = set(map(type, values))
    if kinds <= {int, float}:
        return values
    if kinds <= {int, float, type(None)}:
        return [null if value is None else value for value in values]
    if kinds <= {str, type(None)} and not _NEEDS_CARE.search(
        "\0".join(["", *filter(None, values)])
    ):
        return [value or null for value in values]
    return [_csv_cell(value) or null for value in values]


def _csv_cell(value: object) -> str:
    if isinstance(value, str):
        text = "'" + value if value.lstrip().startswith(_FORMULA_SIGNS) else value
        return _quoted(text) if _NEEDS_QUOTES.search(text) else text
    if isinstance(value, bytes):
        return value.hex()
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def _ecsv_cells(column: Column) -> list[Any]:
    # Text is always quoted, or a row that starts with # would be read as a comment.
    return (
        list(map(_quoted, python_values(column, "")))
        if is_text(column)
        else python_values(column, '""')
    )


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
