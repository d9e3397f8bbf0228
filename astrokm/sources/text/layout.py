"""Where a text table's header and rows begin, below any titles and comments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from statistics import median, mode
from typing import NamedTuple

from astrokm.errors import AstrokmError
from astrokm.sky.spellings.positions import heading_of
from astrokm.sources.cells import is_missing, is_whole
from astrokm.sources.raw import require_size, shown
from astrokm.sources.text import header_words as words
from astrokm.sources.text.spaced import glue_positions
from astrokm.sources.text.splitting import (
    cells_of,
    count_numbers,
    find_delimiter,
    is_comment,
    is_filler,
)

HEAD_LINES = 100
_NEAREST_COMMENTS = 3  # only this many comments just above the rows may be a header
_NUMBERED_NAME = re.compile(r"(?i)\W*(?:col(?:umn)?\W*)?(\d{1,4})[\s:.)\]=-]+(.+)")


@dataclass(frozen=True)
class TextLayout:
    """A table's delimiter, names and units. `start` and `header` are indices into its lines."""

    delimiter: str | None
    start: int  # of the rows
    header: int | None = None
    names: tuple[str, ...] = ()
    units: tuple[str, ...] = ()


class _Line(NamedTuple):
    place: int
    cells: list[str]


class _Head:
    """The first lines of a table: comments, other lines above the rows, and the first rows."""

    def __init__(self, lines: Sequence[str], places: list[int], delimiter: str | None) -> None:
        self.lines, self.delimiter = lines, delimiter
        self.content = [_Line(n, cells_of(lines[n], delimiter)) for n in places]
        require_size(0, max(len(line.cells) for line in self.content))
        self.numbers = [count_numbers(line.cells) for line in self.content]
        # The first row has two numbers, or one if the rows have no more.
        enough = min(median([*filter(None, self.numbers)] or [1]), 2)
        first = next((n for n, count in enumerate(self.numbers) if count >= enough), 1)
        self.above, self.rows = self.content[:first], self.content[first:] or self.content
        self.widths = self._widths()
        commented = [n for n in range(self.rows[0].place) if is_comment(lines[n])]
        worded = [n for n in commented if re.search(r"\w", lines[n])][-HEAD_LINES:]
        self.comments = [_Line(n, self._comment_names(lines[n])) for n in worded]

    def _widths(self) -> set[int]:
        """Count the names that a header over these rows could have."""
        widths = [len(row.cells) for row in self.rows]
        if self.delimiter:
            return {mode(widths)}
        glued = glue_positions([self.lines[row.place] for row in self.rows])
        return {*widths, *(len(cells_of(line, None)) for line in glued)}

    def _comment_names(self, line: str) -> list[str]:
        """A comment, read as the header that TOPCAT or numpy would write."""
        if self.delimiter and self.delimiter in line:
            first, *rest = cells_of(line, self.delimiter)
            return [first.lstrip("#%/ ") or first, *rest]
        text = re.sub(r"^[\s#%/]*(\w+:\s)?", "", line)
        text = re.sub(r"(?<!\S)#?\(?\d{1,3}[):](?= ?[A-Za-z])", "", text)  # as in (1) ra (2) dec
        names = words.joined_names(cells_of(text.replace(",", " "), None))
        # The # is itself a name if it stands over row numbers.
        one_short = len(names) not in self.widths and len(names) + 1 in self.widths
        return (
            ["#", *names] if one_short and all(is_whole(r.cells[0]) for r in self.rows) else names
        )

    def as_header(self, line: _Line) -> _Line:
        return line if self.delimiter else _Line(line.place, words.joined_names(line.cells))

    def fits(self, line: _Line) -> bool:
        return len(line.cells) in self.widths

    def has_row_names(self, header: _Line) -> bool:
        """Whether the rows begin with their numbers, over which R and pandas write no name."""
        firsts = [row.cells[0] for row in self.rows]
        counted = [[str(n + start) for n in range(len(firsts))] for start in (0, 1)]
        return self.widths == {len(header.cells) + 1} and len(firsts) > 1 and firsts in counted

    def numbered_names(self) -> list[str]:
        """The names in comments such as `# Column 2: RA (hours)`, if every column has one."""
        found = (_NUMBERED_NAME.fullmatch(self.lines[line.place]) for line in self.comments)
        names = {int(match[1]): match[2].strip() for match in found if match}
        is_complete = len(names) in self.widths and [*names] == [*range(1, len(names) + 1)]
        return [*names.values()] if is_complete else []


def _is_subheader(line: _Line) -> bool:
    return words.are_units(line.cells) or words.are_types(line.cells)


def _naming_lines(head: _Head, ra: str | None) -> list[_Line]:
    """Find the lines above the rows that name the position, and are not comments."""
    found: list[_Line] = []
    run = 0
    for line, numbers in zip(map(head.as_header, head.content), head.numbers, strict=True):
        if 2 * numbers < len(line.cells) and words.names_position(line.cells, head.delimiter, ra):
            found += [] if found and words.are_types(line.cells) else [line]
            run = 0
        elif (run := run + 1 if numbers > 1 else 0) > (0 if found else 2):
            break
    return found


def _naming_comments(head: _Head, ra: str | None) -> list[_Line]:
    """Find the comments that could be a header, as they name the position and little else."""
    return [
        comment
        for comment in head.comments
        if words.names_position(comment.cells, head.delimiter, ra)
        and (
            (head.fits(comment) and not words.is_sentence(comment.cells))
            or 2 * sum(bool(heading_of(name)) for name in comment.cells) > len(comment.cells)
        )
    ]


def _best_fitting(headers: list[_Line], head: _Head) -> _Line:
    """Of lines that name the position, the one that fits the columns and reads least as prose."""

    def flaws(header: _Line) -> tuple[int, ...]:
        text, names = head.lines[header.place], header.cells
        prose = words.count_prose(names) + (head.delimiter != "," and "," in text)
        is_sentence, misfits = words.is_sentence(names), not head.fits(header)
        return is_sentence, is_comment(text), misfits, prose, names.count("")

    fewest = min(map(flaws, headers))
    best = [header for header in headers if flaws(header) == fewest]
    axes = {tuple(h and h[:2] for h in map(heading_of, header.cells)) for header in best}
    if len(axes) > 1 and head.fits(best[0]):
        first, last = (shown(head.lines[best[n].place]) for n in (0, -1))
        raise AstrokmError(
            f"Either {first} or {last} may be its header, and they put the position in different "
            "columns. Remove the other."
        )
    return best[-1]


def _other_header(head: _Head) -> _Line | None:
    """Find a header that names no position: the last line with a word for nearly every column."""
    for n, line in reversed(list(enumerate(map(head.as_header, head.above)))):
        # The first name may be empty, over an index. A title fills the first cell alone.
        filled = 2 * sum(not is_missing(name) for name in line.cells[1:]) >= len(line.cells) - 1
        is_title = head.delimiter is None and words.is_title(line.cells)
        is_other = head.numbers[n] or is_title or (n and _is_subheader(line))
        if head.fits(line) and filled and not is_other:
            return line
    for comment in reversed(head.comments[-_NEAREST_COMMENTS:]):
        names = comment.cells
        is_other = count_numbers(names) or words.count_prose(names) or words.are_units(names, 0.5)
        if head.fits(comment) and not is_other:
            return comment
    return None


def _under_names(units: list[str], names: list[str]) -> list[str]:
    """Line units up with names. Where spaces divide cells, a column with no unit has no cell."""
    if len(units) == len(names):
        return units
    angular = [unit for unit in units if words.is_angle_unit(unit.strip("[]()"))]
    if len(angular) != sum(bool(heading_of(name)) for name in names):
        return []
    return [angular.pop(0) if heading_of(name) else "" for name in names]


def _layout_under(header: _Line, head: _Head) -> TextLayout:
    """The layout, with any lines of units or types that follow the header."""
    following = (line for line in head.content if line.place > header.place)
    below = list(islice(takewhile(_is_subheader, following), 2))
    rows = [line.cells for line in below if words.are_units(line.cells)]
    rows = rows if head.delimiter else [_under_names(cells, header.cells) for cells in rows]
    rows += [
        _under_names(cells, header.cells)
        for place, cells in head.comments
        if place > header.place and words.are_units(cells, 0.5)
    ]
    rows = [["" if words.NO_UNIT.fullmatch(c.strip("[]()")) else c for c in row] for row in rows]
    units = next(filter(any, rows), [])
    start = (below[-1] if below else header).place + 1
    names = ["", *header.cells] if head.has_row_names(header) else header.cells
    return TextLayout(head.delimiter, start, header.place, tuple(names), tuple(units))


def find_layout(lines: Sequence[str], ra: str | None, delimiter: str | None) -> TextLayout:
    """Find the delimiter if none is given, the header if there is one, units, and the first row."""
    content = (
        n for n, line in enumerate(lines) if line and not (is_filler(line) or is_comment(line))
    )
    places = list(islice(content, HEAD_LINES))
    if not places:
        raise AstrokmError("It has no rows.")
    stated = re.match(r'(?i)"?sep=([,;|\t])', lines[places[0]])
    places = places[1:] if stated and len(places) > 1 else places
    delimiter = stated[1] if stated else delimiter or find_delimiter([lines[n] for n in places])
    head = _Head(lines, places, delimiter)
    named = _naming_lines(head, ra) + _naming_comments(head, ra)
    if not named and words.names_position(listed := head.numbered_names(), delimiter, ra):
        return TextLayout(delimiter, head.rows[0].place, names=tuple(listed))
    header = _best_fitting(named, head) if named else _other_header(head)
    return _layout_under(header, head) if header else TextLayout(delimiter, head.rows[0].place)
