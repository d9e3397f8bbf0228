"""A table of text, divided by a delimiter or by spaces, as a sheet."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.sources.catalog import Request
from astrokm.sources.files.cells import is_missing, uses_decimal_commas
from astrokm.sources.files.headings import heading_of
from astrokm.sources.files.layout import Layout, find_layout
from astrokm.sources.files.rows import Body, read_columns
from astrokm.sources.files.sheet import Field, Sheet, require_size, shown
from astrokm.sources.files.splitting import RULE, cells_of, count_numbers, is_comment, is_filler

_LONGEST_TITLE = 2000
_LONGEST_FOOTER = 10
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|mean|average|median):?")


def _lines_to_skip(lines: list[str], layout: Layout) -> list[int]:
    """Below the header: empty lines, rules, comments, and the header again."""
    repeats = [] if layout.header is None else lines[layout.header : layout.start]
    again = "".join(f"|\ufeff?{re.escape(line)}$" for line in repeats if line.strip())
    # One search of the whole text, and the look-ahead spares ordinary rows the rest of it.
    firsts = re.escape("".join({line[0] for line in repeats if line}))
    skip = re.compile(
        rf"\n(?=[\W{firsts}]|\Z)(?=(?:[^\S\n]|\x1a)*+$|{RULE}$| *+(?:#(?!N/A)|%|//){again})",
        re.MULTILINE,
    )
    text = "\n".join(["", *lines[layout.start :]])
    places, place, offset = [], layout.start, 0
    for found in skip.finditer(text):
        place += text.count("\n", offset, found.start())
        places.append(place)
        offset = found.start()
    return places


def _is_footer(line: str, layout: Layout) -> bool:
    """Whether a last line is a total, or words such as `(5 rows)`: no row, nor the stump of one."""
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


def _body(lines: list[str], layout: Layout, first: int) -> tuple[Body, list[str]]:
    """The lines that are rows, and remarks on any others that the user may have meant as rows."""
    keep = np.arange(len(lines)) >= layout.start
    skipped = _lines_to_skip(lines, layout)
    keep[skipped] = False
    places = np.flatnonzero(keep)
    remarks = []
    for place in places[:0:-1][:_LONGEST_FOOTER]:
        if not _is_footer(lines[place], layout):
            break
        places = places[:-1]
        remarks.append(
            f"Left out line {first + place + 1}, which is no row: {shown(lines[place])}."
        )
    rows = [
        n
        for n in skipped
        if is_comment(lines[n]) and count_numbers(cells_of(lines[n], layout.delimiter)) > 1
    ]
    if rows:
        remarks.append(
            f"Rows left out as comments: {len(rows):,}, from line {first + rows[0] + 1}."
        )
    unbroken = len(places) and places[-1] - places[0] < len(places)
    kept = lines[places[0] : places[-1] + 1] if unbroken else [lines[n] for n in places.tolist()]
    header = "" if layout.header is None else lines[layout.header]
    return Body(kept, places + first + 1, layout.delimiter, header, layout.names), remarks


def _fields(body: Body, columns: list[NDArray[Any]], units: tuple[str, ...]) -> list[Field]:
    fields = []
    for n, values in enumerate(columns):
        name = body.names[n] if body.names else ""
        unit = units[n].strip('[]()" -') if n < len(units) else ""
        field = Field(name or f"col{n + 1}", values, unit=unit or None, untyped=True)
        # Borders and trailing delimiters leave columns with no name and no value.
        if name or field.sample() or any(field.texts):
            fields.append(field)
    return fields


def _with_whole_names(fields: list[Field]) -> list[Field]:
    """In a bare list of `NGC 1234 10.5 20.3`, the first two columns are one name."""
    samples = [field.sample() for field in fields[:4]]
    if len(samples) < 4 or count_numbers(samples[0]) or len(set(samples[0])) == len(samples[0]) > 2:
        return fields
    if not all(text.isdecimal() or not count_numbers([text]) for text in samples[1]):
        return fields
    if any(all(map(str.isdecimal, cells)) for cells in samples[2:]):
        return fields
    names = list(map(" ".join, zip(fields[0].texts, fields[1].texts, strict=True)))
    joined = [replace(fields[0], values=np.array(names, object)), *fields[2:]]
    return [replace(field, name=f"col{n}") for n, field in enumerate(joined, 1)]


def text_sheet(lines: list[str], request: Request, first: int = 0) -> Sheet:
    """Read lines, of which `first` more come before them in the file."""
    layout = find_layout(lines, request.ra)
    body, remarks = _body(lines, layout, first)
    require_size(len(body.lines), len(layout.names))
    body, columns = read_columns(body, request.plain, request.id)
    fields = _fields(body, columns, layout.units)
    if not (body.names or body.delimiter or request.plain):
        fields = _with_whole_names(fields)
    cells = [cell for field in fields if field.is_text for cell in field.sample()]
    titles = [
        line[:500] for n, line in enumerate(lines[: layout.start]) if line and n != layout.header
    ]
    if not body.names and (
        above := [line for line in titles if not (is_filler(line) or is_comment(line))]
    ):
        remarks.append(f"Took the lines above the rows as a title, down to {shown(above[-1])}.")
    return Sheet(
        fields,
        has_header=bool(body.names),
        frame_note="\n".join(titles[:_LONGEST_TITLE]),
        lines=body.numbers,
        decimal_comma=uses_decimal_commas(cells, body.delimiter),
        remarks=remarks,
    )
