"""Where a text table's header and rows begin, below any titles and comments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from statistics import median, mode
from typing import NamedTuple

from astrokm.errors import AstrokmError
from astrokm.sky.spellings.positions import heading_of, unit_named
from astrokm.sky.spellings.table import BOTH, FRAME_MARKS, LAT, LON
from astrokm.sources.cells import is_missing, is_whole
from astrokm.sources.raw import require_size, shown
from astrokm.sources.text.spaced import glue_positions
from astrokm.sources.text.splitting import (
    cells_of,
    count_numbers,
    find_delimiter,
    is_comment,
    is_filler,
)

_HEAD_LINES = 100
_PROSE = {"and", "are", "of", "the", "for", "with", "from", "is", "in", "by", "to", "as", "on"}
_DATA_TYPES = re.compile(
    r"(?i)(u?int(eger)?|long|short|float|double|real|str(ing)?|char|text|bool(ean)?|date(time)?)\d*"
)
_TITLE = re.compile(
    r"(?i)\b(my|of|the|for|list|catalog(ue)?|coordinates|positions|galaxies|stars|members|objects|sources|targets)\b"
)
# Under a header may also stand an equinox, or RDB's letters for number and string.
_NO_UNIT = re.compile(r"[BJ]\d{4}(\.0)?|ICRS|\d*[NS]")
_ONE_NAME = re.compile(
    r"(?i).+ (\([a-z:/ ]+\)|\[(?!\w+/h\])[a-z:/]+\]|\(?([bj]?(1950|2000)(\.0)?|icrs)\)?)"
    r"|right ascension|(object|target|source|star|galaxy) (name|id)"
)


@dataclass(frozen=True)
class TextLayout:
    """Places are indices into the lines."""

    delimiter: str | None
    start: int  # of the rows
    header: int | None = None
    names: tuple[str, ...] = ()
    units: tuple[str, ...] = ()


class _Line(NamedTuple):
    place: int
    cells: list[str]
    numbers: int


class _Header(NamedTuple):
    place: int
    names: list[str]


def _header_words(words: list[str]) -> list[str]:
    """Names divided by spaces, with `RA (deg)` as one."""
    names = words[:1]
    for word in words[1:]:
        if " " not in word and _ONE_NAME.fullmatch(f"{names[-1]} {word}"):
            names[-1] += f" {word}"
        else:
            names.append(word)
    return names


def _names(line: _Line, delimiter: str | None) -> list[str]:
    return line.cells if delimiter else _header_words(line.cells)


def _is_header(names: list[str], delimiter: str | None, ra: str | None) -> bool:
    lowered = {name.lower() for name in names}
    flagged = ra is not None and not ra.isdecimal() and ra.lower() in lowered
    # Among words divided by spaces, "coordinates" is more likely part of a title.
    named = flagged or _names_position(names, in_one_cell=delimiter is not None)
    return named and len(lowered & _PROSE) < 2 and "and" not in lowered


def _names_position(names: list[str], in_one_cell: bool = False) -> bool:
    """Whether a row of names holds both coordinates, or if allowed one name for the two."""
    found = {(heading.system, heading.axis) for heading in map(heading_of, names) if heading}
    pair = any(axis == LON and (system, LAT) in found for system, axis in found)
    return pair or (in_one_cell and any(axis == BOTH for _, axis in found))


def _is_title(names: list[str], delimiter: str | None) -> bool:
    """Whether words that happen to be as many as the columns are a title all the same."""
    return delimiter is None and _TITLE.search(" ".join(names)) is not None


def _is_units(line: _Line) -> bool:
    words = [cell.strip("[]()") for cell in line.cells if cell]
    in_parts = list(map(unit_named, words[:2])) == ["hours", "minutes"]
    known = any(
        (len(word) > 1 and unit_named(word) in ("deg", "hours", "rad", "hms", "dms"))
        or word in ("mag", "km/s", "mas")
        for word in words
    )
    no_units = all(map(_NO_UNIT.fullmatch, words)) and len(words) > 1
    return (in_parts or known or no_units) and not (line.numbers or _names_position(line.cells))


def _is_types(line: _Line) -> bool:
    """Whether a line gives the columns' types, as MAST's does, with `ra` and `dec` among them."""
    others = [cell for cell in line.cells if cell not in ("ra", "dec", "")]
    return bool(others) and all(map(_DATA_TYPES.fullmatch, others))


def _is_subheader(line: _Line) -> bool:
    return _is_units(line) or _is_types(line)


def _first_row(head: list[_Line]) -> int:
    """The first line with two numbers, or with one if the rows have no more."""
    enough = min(median([line.numbers for line in head if line.numbers] or [1]), 2)
    return next((n for n, line in enumerate(head) if line.numbers >= enough), min(1, len(head)))


def _named_headers(head: list[_Line], delimiter: str | None, ra: str | None) -> list[_Header]:
    """The lines above the rows that name the position."""
    found: list[_Header] = []
    run = 0
    for line in head:
        names = _names(line, delimiter)
        if 2 * line.numbers < len(line.cells) and _is_header(names, delimiter, ra):
            found += [] if found and _is_types(line) else [_Header(line.place, names)]
            run = 0
        elif (run := run + 1 if line.numbers > 1 else 0) > (0 if found else 2):
            break
    return found


def _other_header(head: list[_Line], delimiter: str | None, widths: set[int]) -> _Header | None:
    """The last line above the rows that has a word for nearly every column."""
    for n in reversed(range(_first_row(head))):
        names = _names(head[n], delimiter)
        # The first name may be empty, over an index. A title fills the first cell alone.
        named = sum(not is_missing(name) for name in names[1:])
        fits = len(names) in widths and 2 * named >= len(names) - 1
        is_other = head[n].numbers or _is_title(names, delimiter) or (n and _is_subheader(head[n]))
        if fits and not is_other:
            return _Header(head[n].place, names)
    return None


def _comment_names(line: str, delimiter: str | None, widths: set[int], numbered: bool) -> list[str]:
    if delimiter and delimiter in line:
        first, *rest = cells_of(line, delimiter)
        return [first.lstrip("#%/ ") or first, *rest]
    text = re.sub(r"^[\s#%/]*(\w+:\s)?", "", line)
    names = _header_words(cells_of(text.replace(",", " "), None))
    # The # is itself a name if it stands over row numbers.
    return (
        ["#", *names]
        if numbered and len(names) not in widths and len(names) + 1 in widths
        else names
    )


def _comments(
    lines: Sequence[str], rows: list[_Line], delimiter: str | None, widths: set[int]
) -> list[_Header]:
    """The comments above the rows, each read as the header that TOPCAT or numpy would write."""
    above = enumerate(lines[: rows[0].place])
    places = [n for n, line in above if line and is_comment(line) and re.search(r"\w", line)]
    numbered = all(is_whole(row.cells[0]) for row in rows)
    return [
        _Header(n, _comment_names(lines[n], delimiter, widths, numbered))
        for n in places[-_HEAD_LINES:]
    ]


def _n_prose(names: list[str]) -> int:
    """How many of a line's words belong in a sentence about the columns, and not among them."""
    words = [name.lower().strip("().") for name in names]
    remarks = rf"{FRAME_MARKS}|decimal|degrees|radians|hours|sexagesimal|units?:?|.*:"
    return sum(word in _PROSE or re.fullmatch(remarks, word) is not None for word in words)


def _best_fitting(headers: list[_Header], widths: set[int], lines: Sequence[str]) -> _Header:
    """Of lines that name the position, the one that fits the columns and reads least as prose."""
    flaws = [
        (len(names) not in widths, is_comment(lines[place]), _n_prose(names))
        for place, names in headers
    ]
    best = [header for header, flaw in zip(headers, flaws, strict=True) if flaw == min(flaws)]
    axes = {tuple(h and h[:2] for h in map(heading_of, names)) for _, names in best}
    if len(axes) > 1 and not min(flaws)[0]:
        raise AstrokmError(
            f"Either {shown(lines[best[0].place])} or {shown(lines[best[-1].place])} may be its "
            "header, and they put the position in different columns. Remove the other."
        )
    return best[-1]


def _find_header(
    head: list[_Line],
    rows: list[_Line],
    lines: Sequence[str],
    delimiter: str | None,
    ra: str | None,
) -> _Header | None:
    """A line that names the position, else a line or comment with a word for each column."""
    widths = _widths(rows, lines, delimiter)
    comments = _comments(lines, rows, delimiter, widths)
    fitting = [c for c in comments if len(c.names) in widths and not _is_sentence(c.names)]
    named = _named_headers(head, delimiter, ra) + [
        comment
        for comment in comments
        if _is_header(comment.names, delimiter, ra)
        and (comment in fitting or _mostly_coordinates(comment.names))
    ]
    if named:
        return _best_fitting(named, widths, lines)
    words = [c for c in fitting if not (count_numbers(c.names) or _is_title(c.names, None))]
    # Further up, a comment that has as many words as there are columns has them by chance.
    last = [comment for comment in words if comment in comments[-3:]]
    return _other_header(head, delimiter, widths) or min(
        reversed(last), key=lambda comment: _n_prose(comment.names), default=None
    )


def _is_sentence(names: list[str]) -> bool:
    return not _PROSE.isdisjoint(names)


def _mostly_coordinates(names: list[str]) -> bool:
    return 2 * sum(bool(heading_of(name)) for name in names) > len(names)


def _widths(rows: list[_Line], lines: Sequence[str], delimiter: str | None) -> set[int]:
    """How many names a header over these rows could have."""
    if delimiter or not rows:
        return {mode([len(row.cells) for row in rows] or [0])}
    glued = glue_positions([lines[row.place] for row in rows])
    return {len(row.cells) for row in rows} | {len(cells_of(line, None)) for line in glued}


def find_layout(lines: Sequence[str], ra: str | None, delimiter: str | None) -> TextLayout:
    """Find the delimiter if none is given, the header if there is one, units, and the first row."""
    content = (
        n for n, line in enumerate(lines) if line and not (is_filler(line) or is_comment(line))
    )
    places = list(islice(content, _HEAD_LINES))
    if not places:
        raise AstrokmError("It has no rows.")
    stated = re.match(r'(?i)"?sep=([,;|\t])', lines[places[0]])
    places = places[1:] if stated and len(places) > 1 else places
    delimiter = stated[1] if stated else delimiter or find_delimiter([lines[n] for n in places])
    split = [cells_of(lines[n], delimiter) for n in places]
    require_size(0, max(map(len, split)))
    head = [_Line(n, cells, count_numbers(cells)) for n, cells in zip(places, split, strict=True)]
    return _layout_of(head, lines, delimiter, ra)


def _layout_of(
    head: list[_Line], lines: Sequence[str], delimiter: str | None, ra: str | None
) -> TextLayout:
    rows = head[_first_row(head) :] or head
    if (header := _find_header(head, rows, lines, delimiter, ra)) is None:
        return TextLayout(delimiter, rows[0].place)
    below = list(takewhile(_is_subheader, (line for line in head if line.place > header.place)))
    cells = next((line.cells for line in below if _is_units(line)), [])
    cells = cells if delimiter or len(cells) == len(header.names) else []
    units = tuple("" if _NO_UNIT.fullmatch(cell.strip("[]()")) else cell for cell in cells)
    start = (below[-1] if below else header).place + 1
    return TextLayout(delimiter, start, header.place, tuple(header.names), units)
