"""Values as the text of table cells, the same in the terminal, a notebook and a report."""

import math
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import compress
from numbers import Integral, Real
from typing import Any, NamedTuple

from astrokm.report.text.numbers import Digits, decimals_for

_DIGITS = 5
_NARROWEST_WRAP = 18
_POSITION = re.compile(r"(.*_)?(ra|dec)(_deg)?", re.IGNORECASE)
# Control codes, line separators, marks that reorder text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escaped(character: str) -> str:
    """A character as Python would write it in ASCII, such as `\\n`."""
    return character.encode("unicode_escape").decode("ascii")


def escape_controls(text: str) -> str:
    """Text on one line, with anything that could steer a terminal written as an escape."""
    return _UNSAFE.sub(lambda found: escaped(found[0]), text)


def format_cell(column: str, value: object, decimals: int = 0) -> str:
    """Integers exactly, RA and Dec to five decimals, and other numbers to five digits.

    A number gets `decimals` places if that is more.
    """
    if value is None:
        return ""
    if isinstance(value, Real) and not isinstance(value, Integral):
        return _format_float(column, float(value), decimals)
    if isinstance(value, list | tuple):
        return ", ".join(format_cell(column, item) for item in value)
    return escape_controls(str(value))


def _format_float(column: str, value: float, decimals: int) -> str:
    if math.isnan(value):
        return ""
    if _POSITION.fullmatch(column):
        return f"{value:z.{max(decimals, 5)}f}"
    # Whole digits are kept for as long as a float holds them exactly.
    if 10.0 ** (_DIGITS - 1 - decimals) <= abs(value) < 1e15:
        return f"{value:.{decimals}f}"
    return f"{value:z.{_DIGITS}g}"


def _decimals_to_tell_apart(values: Iterable[object]) -> int:
    """The places that show a column's range to three digits, as dates such as 2460000.1 need."""
    numbers = [v for v in values if isinstance(v, float) and math.isfinite(v)] or [0.0]
    span, largest = max(numbers) - min(numbers), max(map(abs, numbers))
    return max(decimals_for(span) + 1, 0) if largest >= 100 and span > 1e-12 * largest else 0


def table_html(names: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """A bare HTML table, for a notebook to style."""
    columns = [text_column(name, [row[at] for row in rows]) for at, name in enumerate(names)]
    head = _row_html("th", [column.cells[0] for column in columns])
    body = (_row_html("td", cells) for cells in zip(*(c.cells[2:] for c in columns), strict=True))
    # These classes stop notebooks from typesetting what lies between two dollar signs.
    opening = '<table class="tex2jax_ignore mathjax_ignore">'
    return f"{opening}<thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"


def _row_html(tag: str, cells: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"


class TextColumn(NamedTuple):
    """A column of a table, written out."""

    cells: list[str]  # the heading, a rule, then the values
    width: int
    numeric: bool

    def padded(self) -> list[str]:
        pad = str.rjust if self.numeric else str.ljust
        return [pad(cell, self.width) for cell in self.cells]


def table_text(
    names: Sequence[str], rows: Sequence[Sequence[object]], width: int = 0, exact: bool = False
) -> str:
    """Aligned columns. A table wider than `width` becomes parts that share the first column.

    Rich would squeeze such a table by cutting its values, and takes seconds over a long one.
    """
    columns = [text_column(name, [row[at] for row in rows], exact) for at, name in enumerate(names)]
    parts = _parts(columns, width) if width else [columns]
    return "\n\n".join("\n".join(_lines(part, width)) for part in parts if part)


def text_column(name: str, values: Sequence[object], exact: bool = False) -> TextColumn:
    """Values written alike, to as many places as tell them apart; or, if `exact`, in full."""
    decimals = _decimals_to_tell_apart(values)
    shown = (
        repr(v) if exact and isinstance(v, float) else format_cell(name, v, decimals)
        for v in values
    )
    cells = [escape_controls(name), *shown]
    width = max(map(len, cells))
    cells.insert(1, "-" * width)
    return TextColumn(
        cells, width, all(isinstance(value, int | float | Digits | None) for value in values)
    )


def parts_that_fit(
    columns: list[Any], widths: Sequence[float], room: float, n_keys: int = 1
) -> list[list[Any]]:
    """Split a table wider than `room` into parts, each led by the first `n_keys` columns."""
    parts, used = [columns[: n_keys + 1]], sum(widths[: n_keys + 1])
    for column, width in zip(columns[n_keys + 1 :], widths[n_keys + 1 :], strict=True):
        if (used := used + width) > room:
            parts.append(columns[:n_keys])
            used = sum(widths[:n_keys]) + width
        parts[-1].append(column)
    return parts


def _parts(columns: list[TextColumn], width: int) -> list[list[TextColumn]]:
    widths = [column.width + 2 for column in columns]
    if columns and not columns[-1].numeric:  # text in the last column can wrap
        widths[-1] = min(widths[-1], _NARROWEST_WRAP + 2)
    first, *others = parts_that_fit(columns, widths, width + 2)
    return [first, *map(_filled_rows, others)]


def _filled_rows(part: list[TextColumn]) -> list[TextColumn]:
    """Drop the rows that are empty in this part of a split table."""
    filled = [any(cells) for cells in zip(*(column.cells for column in part[1:]), strict=True)]
    return [column._replace(cells=list(compress(column.cells, filled))) for column in part]


def _lines(part: list[TextColumn], width: int) -> Iterator[str]:
    """Text in the last column that would pass `width` goes on below itself."""
    indent = sum(column.width + 2 for column in part[:-1])
    room = width - indent
    for number, cells in enumerate(zip(*(column.padded() for column in part), strict=True)):
        line = "  ".join(cells).rstrip()
        if len(line) <= width or room < _NARROWEST_WRAP or part[-1].numeric:
            yield line
        elif number == 1:
            yield line[:width]
        else:
            yield line[:indent] + f"\n{' ' * indent}".join(textwrap.wrap(line[indent:], room))
