"""A table in plain text, with its cells divided by a delimiter or by spaces."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.sky.spellings.positions import heading_of
from astrokm.sources.catalog import Request
from astrokm.sources.cells import decimal_mark, is_missing, is_number
from astrokm.sources.raw import RawColumn, RawTable, require_size, shown
from astrokm.sources.text.header_words import is_angle_unit, is_sentence
from astrokm.sources.text.layout import TextLayout, find_layout
from astrokm.sources.text.lines import Lines
from astrokm.sources.text.rows import Body, split_columns
from astrokm.sources.text.splitting import RULE, cells_of, count_numbers, is_comment, is_filler

_GUARDED = re.compile(r"\n'[-=+@]")
# The headers of IPAC, SExtractor and DAOphot, and a change of unit or frame.
_DECLARING = re.compile(
    r"^(\|.*[a-z]|#\s+\d+ +[A-Z]{2,}_|#N )|(?i:radians|\bb1950\b|fk4|\bra\b.*hours)"
)
_LONGEST_TITLE = 2000
_LONGEST_FOOTER = 10
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|mean|average|avg|median|min|max|count|std? ?dev):?")


def _lines_to_skip(lines: Lines, layout: TextLayout) -> Ints:
    """Find the empty lines, rules, comments and repeated headers among the rows."""
    repeats = [] if layout.header is None else lines[layout.header : layout.start]
    again = "".join(f"|\ufeff?{re.escape(line)}$" for line in repeats if line.strip())
    names = [name for name in layout.names if name]
    if len(names) > 1:
        again += rf"|(?:[^\w\n]*(?:{'|'.join(map(re.escape, names))})){{{len(names)}}}[^\w\n]*$"
    # The first look-ahead is a quick test, which lets ordinary rows skip the slow one.
    firsts = re.escape("".join({text[0] for text in (*repeats, *names) if text}))
    skip = rf"\n(?=[\W{firsts}]|\Z)(?=(?:[^\S\n]|\x1a)*+$|{RULE}$| *+(?:#(?!N/A)|%|//){again})"
    return lines[layout.start :].after_breaks(re.compile(skip, re.MULTILINE))


def _words(line: str) -> tuple[str, ...]:
    return tuple(re.findall(r"""[^\s,;:|#%"()\[\]\ufeff]+""", line.lower()))


def require_one_header(above: Lines, among: Lines, names: Sequence[str] = ()) -> None:
    """Refuse files joined end to end, if a line among the rows declares the columns otherwise.

    Such a line has nothing but names and units, or has a word for each column and is no sentence.
    """
    first, own = set(map(_words, above)), _words(" ".join(names))
    for number, line in zip(among.numbers, among, strict=True):
        words = [word for word in _words(line) if not is_number(word)]
        known = sum(bool(w in (*own, "column") or heading_of(w) or is_angle_unit(w)) for w in words)
        fits = len(words) in (known, len(names)) and not is_sentence(words)
        if ((known > 1 and fits) or _DECLARING.search(line)) and _words(line) not in first:
            raise AstrokmError(
                f"From line {number} another header gives other columns or units. "
                "If files were joined, give them to ingest one by one; or else remove it."
            )


def _is_footer(line: str, layout: TextLayout) -> bool:
    """Whether a last line is a total or words such as `(5 rows)`, and not a row that is cut off."""
    cells = cells_of(line, layout.delimiter)
    words = [cell for cell in cells if not is_missing(cell)]
    if not words or len(layout.names) == 1 or words[0] != cells[0]:
        return False
    if _TOTAL.fullmatch(words[0]):
        return True
    numbers = count_numbers(words)
    if layout.delimiter is None:
        return numbers < min(2, len(words)) and len(words) == len(cells) != len(layout.names)
    # A name with empty cells after it is an object with no position.
    is_name = len(cells) > 1 and not (
        layout.names and heading_of(layout.names[0]) and " " in words[0]
    )
    return len(words) == 1 and not numbers and not is_name


def _row_lines(lines: Lines, layout: TextLayout) -> tuple[Lines, list[str]]:
    """The lines that are rows, and remarks on any others that the user may have meant as rows."""
    below, skipped = lines[layout.start :], _lines_to_skip(lines, layout)
    kept = np.delete(np.arange(len(below)), skipped)
    rows, first = below[kept], kept.min(initial=len(below))
    among = skipped[(skipped > first) & (skipped < kept.max(initial=0))]
    require_one_header(lines[: layout.start + first], below[among], layout.names)
    remarks: list[str] = []
    while len(rows) > 1 and len(remarks) < _LONGEST_FOOTER and _is_footer(rows[-1], layout):
        remarks.append(f"Left out line {rows.numbers[-1]}, which is not data: {shown(rows[-1])}.")
        rows = rows[:-1]
    hidden = [
        number
        for number, line in zip(below.numbers[skipped], below[skipped], strict=True)
        if is_comment(line) and count_numbers(cells_of(line, layout.delimiter)) > 1
    ]
    if hidden:
        remarks.append(f"Rows left out as comments: {len(hidden):,}, from line {hidden[0]}.")
    return rows, remarks


def _titles(lines: Lines, layout: TextLayout) -> tuple[str, list[str]]:
    """Return the text above the rows, with a remark on any title that may have been a row."""
    above = enumerate(lines[: min(layout.start, _LONGEST_TITLE)])
    titles = [line[:500] for n, line in above if n != layout.header and not is_filler(line)]
    plain = [line for line in titles if not is_comment(line) and layout.header is None]
    return "\n".join(titles), [f"Took {shown(line)} as a title." for line in plain[-3:]]


def _unguarded(values: NDArray[Any]) -> NDArray[Any]:
    """Cells without the apostrophe that keeps a spreadsheet from running `=1+1`."""
    if values.dtype != object or not _GUARDED.search("\n" + "\n".join(values.tolist())):
        return values
    return np.array([text[1:] if _GUARDED.match(f"\n{text}") else text for text in values], object)


def _columns(body: Body, arrays: list[NDArray[Any]], units: tuple[str, ...]) -> list[RawColumn]:
    columns = []
    for n, values in enumerate(arrays):
        name = body.names[n] if body.names else ""
        unit = units[n].strip('[]()" -') if n < len(units) else ""
        column = RawColumn(name or f"col{n + 1}", values, unit=unit or None, untyped=True)
        # Borders and trailing delimiters leave columns with no name and no value.
        if name or column.sample() or any(column.texts):
            columns.append(column)
    return columns


def _with_whole_names(columns: list[RawColumn]) -> list[RawColumn]:
    """Join the first two columns of a list with no header, such as `NGC 1234 10.5 20.3`."""
    samples = [column.sample() for column in columns[:4]]
    if len(samples) < 4 or count_numbers(samples[0]) or len(set(samples[0])) == len(samples[0]) > 2:
        return columns
    if not all(text.isdecimal() or not count_numbers([text]) for text in samples[1]):
        return columns
    if any(all(map(str.isdecimal, cells)) for cells in samples[2:]):
        return columns
    names = list(map(" ".join, zip(columns[0].texts, columns[1].texts, strict=True)))
    joined = [replace(columns[0], values=np.array(names, object)), *columns[2:]]
    return [replace(column, name=f"col{n}") for n, column in enumerate(joined, 1)]


def text_table(lines: Lines, request: Request, delimiter: str | None = None) -> RawTable:
    """The table in these lines. The delimiter is found, unless it is given."""
    layout = find_layout(lines, request.ra, delimiter)
    rows, row_remarks = _row_lines(lines, layout)
    require_size(len(rows), len(layout.names))
    header = "" if layout.header is None else lines[layout.header]
    body = Body(rows, rows.numbers, layout.delimiter, header, layout.names)
    body, arrays = split_columns(body, request.plain, [request.id])
    arrays = list(map(_unguarded, arrays)) if "'" in lines.text else arrays
    columns = _columns(body, arrays, layout.units)
    if not (body.names or body.delimiter or request.plain):
        columns = _with_whole_names(columns)
    cells = [cell for column in columns for cell in column.sample()]
    titles, title_remarks = _titles(lines, layout)
    return RawTable(
        columns,
        has_header=bool(body.names),
        comments=titles,
        lines=body.numbers,
        decimal_mark=decimal_mark(cells, body.delimiter),
        remarks=title_remarks + row_remarks,
    )
