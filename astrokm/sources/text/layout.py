"""Where a text table's header and rows begin, below any titles and comments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import median, mode
from typing import NamedTuple

from astrokm.errors import AstrokmError
from astrokm.sources.cells import is_missing, is_whole
from astrokm.sources.positions.headings import heading_of, names_a_position, unit_named
from astrokm.sources.raw import require_size
from astrokm.sources.text.spaced import glue_positions
from astrokm.sources.text.splitting import (
    cells_of,
    count_numbers,
    find_delimiter,
    is_comment,
    is_filler,
)

_HEAD_LINES = 100
_PROSE = {"and", "are", "of", "the", "for", "with", "from", "is", "in"}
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
class Layout:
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


def _header_words(words: list[str]) -> list[str]:
    """Names divided by spaces, with `RA (deg)` as one."""
    names = words[:1]
    for word in words[1:]:
        if _ONE_NAME.fullmatch(f"{names[-1]} {word}"):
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
    named = flagged or names_a_position(names, in_one_cell=delimiter is not None)
    return named and len(lowered & _PROSE) < 2 and "and" not in lowered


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
    return (in_parts or known or no_units) and not (line.numbers or names_a_position(line.cells))


def _first_row(head: list[_Line]) -> int:
    """The first line with two numbers, or with one if the rows have no more."""
    enough = min(median([line.numbers for line in head if line.numbers] or [1]), 2)
    return next((n for n, line in enumerate(head) if line.numbers >= enough), min(1, len(head)))


def _named_header(head: list[_Line], delimiter: str | None, ra: str | None) -> int | None:
    """The last line above the rows that names the position."""
    found, run = None, 0
    for n, line in enumerate(head):
        if 2 * line.numbers < len(line.cells) and _is_header(
            _names(line, delimiter), delimiter, ra
        ):
            found, run = n, 0
        else:
            run = run + 1 if line.numbers > 1 else 0
            if run > (2 if found is None else 0):
                break
    return found


def _other_header(head: list[_Line], delimiter: str | None, widths: set[int]) -> int | None:
    """The last line above the rows that has a word for nearly every column."""
    for n in reversed(range(_first_row(head))):
        names = _names(head[n], delimiter)
        # The first name may be empty, over an index. A title fills the first cell alone.
        named = sum(not is_missing(name) for name in names[1:])
        fits = len(names) in widths and 2 * named >= len(names) - 1
        is_other = head[n].numbers or _is_title(names, delimiter) or (n and _is_units(head[n]))
        if fits and not is_other:
            return n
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


def _commented_header(
    lines: Sequence[str], rows: list[_Line], delimiter: str | None, widths: set[int], ra: str | None
) -> tuple[int, list[str]] | None:
    """A header written as a comment, as TOPCAT and numpy do."""
    above = enumerate(lines[: rows[0].place])
    places = [n for n, line in above if line and is_comment(line) and re.search(r"\w", line)]
    numbered = all(is_whole(row.cells[0]) for row in rows)
    read = [
        (n, _comment_names(lines[n], delimiter, widths, numbered)) for n in places[:-_HEAD_LINES:-1]
    ]
    for n, names in read:
        mostly_coordinates = 2 * sum(bool(heading_of(name)) for name in names) > len(names)
        if _is_header(names, delimiter, ra) and (len(names) in widths or mostly_coordinates):
            return n, names
    for n, names in read[:1]:
        if len(names) in widths and not count_numbers(names) and not _is_title(names, None):
            return n, names
    return None


def _widths(rows: list[_Line], lines: Sequence[str], delimiter: str | None) -> set[int]:
    """How many names a header over these rows could have."""
    if delimiter or not rows:
        return {mode([len(row.cells) for row in rows] or [0])}
    glued = glue_positions([lines[row.place] for row in rows])
    return {len(row.cells) for row in rows} | {len(cells_of(line, None)) for line in glued}


def find_layout(lines: Sequence[str], ra: str | None) -> Layout:
    """Find the delimiter, the header if there is one, a row of units, and the first row."""
    content = (
        n for n, line in enumerate(lines) if line and not (is_filler(line) or is_comment(line))
    )
    places = list(islice(content, _HEAD_LINES))
    if not places:
        raise AstrokmError("It has no rows.")
    stated = re.match(r'(?i)"?sep=([,;|\t])', lines[places[0]])
    places = places[1:] if stated and len(places) > 1 else places
    delimiter = stated[1] if stated else find_delimiter([lines[n] for n in places])
    split = [cells_of(lines[n], delimiter) for n in places]
    require_size(0, max(map(len, split)))
    head = [_Line(n, cells, count_numbers(cells)) for n, cells in zip(places, split, strict=True)]
    return _layout_of(head, lines, delimiter, ra)


def _layout_of(
    head: list[_Line], lines: Sequence[str], delimiter: str | None, ra: str | None
) -> Layout:
    rows = head[_first_row(head) :] or head
    widths = _widths(rows, lines, delimiter)
    header = _named_header(head, delimiter, ra)
    commented = _commented_header(lines, rows, delimiter, widths, ra)
    if header is None and not (commented and _is_header(commented[1], delimiter, ra)):
        header = _other_header(head, delimiter, widths)
    if header is not None:
        place, names = head[header].place, _names(head[header], delimiter)
    elif commented:
        place, names = commented
    else:
        return Layout(delimiter, rows[0].place)
    below = next((line for line in head if line.place > place), None)
    if below and _is_units(below):
        cells = below.cells if delimiter or len(below.cells) == len(names) else []
        units = tuple("" if _NO_UNIT.fullmatch(cell.strip("[]()")) else cell for cell in cells)
        return Layout(delimiter, below.place + 1, place, tuple(names), units)
    return Layout(delimiter, place + 1, place, tuple(names))
