"""A table of text, divided by a delimiter or by spaces, as a table."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.sky.angles import shapes_of
from astrokm.sky.spellings.positions import heading_of
from astrokm.sources.catalog import Request
from astrokm.sources.cells import decimal_mark, is_missing
from astrokm.sources.raw import RawColumn, RawTable, require_size, shown
from astrokm.sources.text.header_words import is_sentence
from astrokm.sources.text.layout import HEAD_LINES, TextLayout, find_layout
from astrokm.sources.text.lines import Lines
from astrokm.sources.text.rows import Body, split_columns
from astrokm.sources.text.splitting import RULE, cells_of, count_numbers, is_comment, is_filler

_GUARDED = re.compile(r"\n'[-=+@]")
_UNIT_OR_FRAME = re.compile(r"hours|radians|b1950|fk4")
_LONGEST_TITLE = 2000
_LONGEST_FOOTER = 10
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|mean|average|avg|median|min|max|count|std? ?dev):?")


def _lines_to_skip(lines: Lines, layout: TextLayout) -> Ints:
    """Below the header: empty lines, rules, comments, and the header's names in any order."""
    repeats = [] if layout.header is None else lines[layout.header : layout.start]
    again = "".join(f"|\ufeff?{re.escape(line)}$" for line in repeats if line.strip())
    names = [name for name in layout.names if name]
    if len(names) > 1:
        again += rf"|(?:[^\w\n]*(?:{'|'.join(map(re.escape, names))})){{{len(names)}}}[^\w\n]*$"
    # The first look-ahead spares ordinary rows the second.
    firsts = re.escape("".join({text[0] for text in (*repeats, *names) if text}))
    skip = rf"\n(?=[\W{firsts}]|\Z)(?=(?:[^\S\n]|\x1a)*+$|{RULE}$| *+(?:#(?!N/A)|%|//){again})"
    return lines[layout.start :].after_breaks(re.compile(skip, re.MULTILINE))


def _declares_anew(
    later: Lines, n_skipped: int, first: str, layout: TextLayout, ra: str | None
) -> bool:
    """Whether lines begin with a header that differs from the first in a name, unit or frame."""
    names, text = [name.lower() for name in layout.names], " ".join(later[:n_skipped]).lower()
    if sum(bool(heading_of(w)) or w in names for w in re.findall(r"[^\s,;|#]+", text)) < 2:
        return False
    found = find_layout(later, ra, layout.delimiter)
    if found.start > n_skipped or not found.names or len(names) not in (0, len(found.names)):
        return False  # a remark: a header of another width would make the rows ragged
    is_prose = found.header is not None and is_sentence(later[found.header].split())
    renamed = [name.lower() for name in found.names] != names and not is_prose
    new_words = [word for word in _UNIT_OR_FRAME.findall(text) if word not in first]
    return renamed or found.units not in ((), layout.units) or bool(new_words)


def _require_one_header(lines: Lines, skipped: Ints, layout: TextLayout, ra: str | None) -> None:
    """Refuse files that were joined end to end, if a later one declares its columns otherwise."""
    first, below = " ".join(lines[: layout.start]).lower(), lines[layout.start :]
    runs = np.split(skipped, np.flatnonzero(np.diff(skipped) > 1) + 1)
    between = [run for run in runs if len(run) and 0 < run[0] <= run[-1] < len(below) - 1]
    # Comments that differ only in their numbers need one look.
    shapes = shapes_of(["\n".join(below[run]) for run in between])
    for run in dict(zip(shapes, between, strict=True)).values():
        if _declares_anew(below[run[0] : run[-1] + HEAD_LINES], len(run), first, layout, ra):
            raise AstrokmError(
                f"From line {below.numbers[run[0]]} another header declares the columns otherwise. "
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


def _row_lines(lines: Lines, layout: TextLayout, ra: str | None) -> tuple[Lines, list[str]]:
    """The lines that are rows, and remarks on any others that the user may have meant as rows."""
    below, skipped = lines[layout.start :], _lines_to_skip(lines, layout)
    _require_one_header(lines, skipped, layout, ra)
    rows = below[np.delete(np.arange(len(below)), skipped)]
    remarks: list[str] = []
    while len(rows) > 1 and len(remarks) < _LONGEST_FOOTER and _is_footer(rows[-1], layout):
        remarks.append(f"Left out line {rows.numbers[-1]}, which is no row: {shown(rows[-1])}.")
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
    """What stands above the rows, and a remark if with no header it may have been meant as one."""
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
    """In a bare list of `NGC 1234 10.5 20.3`, the first two columns are one name."""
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
    rows, row_remarks = _row_lines(lines, layout, request.ra)
    require_size(len(rows), len(layout.names))
    header = "" if layout.header is None else lines[layout.header]
    body = Body(rows, rows.numbers, layout.delimiter, header, layout.names)
    body, arrays = split_columns(body, request.plain, request.id)
    arrays = list(map(_unguarded, arrays)) if "'" in lines.text else arrays
    columns = _columns(body, arrays, layout.units)
    if not (body.names or body.delimiter or request.plain):
        columns = _with_whole_names(columns)
    cells = [cell for column in columns for cell in column.sample()]
    titles, title_remarks = _titles(lines, layout)
    return RawTable(
        columns,
        has_header=bool(body.names),
        frame_note=titles,
        lines=body.numbers,
        decimal_mark=decimal_mark(cells, body.delimiter),
        remarks=title_remarks + row_remarks,
    )
