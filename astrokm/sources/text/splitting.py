"""How a text table's lines divide into cells."""

import csv
import re
from collections import Counter

from astrokm.sky.angles import is_angle, position_cut

DELIMITERS = ("\t", "|", ";", ",")  # where two fit equally, the earlier is the less likely in data
RULE = r"(?=[^\n]*(?:---|===))[-=+|:;, \t\"']*+"
_FILLER = re.compile(rf'[\s,;|"]*+|{RULE}')
_WORD = re.compile(r"""(?:"([^"]*+)"|'([^']*+)')(?!\S)|(\S++)""")


def is_comment(line: str) -> bool:
    return line.lstrip(' "').startswith(("#", "%", "//", "\\ ")) and not line.startswith("#N/A")


def is_filler(line: str) -> bool:
    """Whether a line is empty, an empty row, or a rule."""
    return _FILLER.fullmatch(line) is not None


def cells_of(line: str, delimiter: str | None) -> list[str]:
    """One line's cells. With no delimiter, runs of spaces divide them."""
    if delimiter is None:
        quoted = '"' in line or "'" in line
        return ["".join(word) for word in _WORD.findall(line)] if quoted else line.split()
    if '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def count_numbers(cells: list[str]) -> int:
    """Count the numbers and angles among the first 40 cells. A whole position counts as two."""
    return sum(1 if is_angle(cell) else 2 * bool(position_cut(cell)) for cell in cells[:40])


def _fit(lines: list[str], delimiter: str) -> tuple[int, int]:
    """How many lines a delimiter divides, and how many of them into the same number of cells."""
    widths = Counter(len(cells_of(line, delimiter)) for line in lines)
    del widths[1]
    return widths.total(), max(widths.values(), default=0)


def _is_spaced_numbers(line: str) -> bool:
    """Whether a line's commas are decimal marks, as in `10,5 20,3`."""
    return len(re.findall(r"(?<!\S)[+-]?\d+,\d+(?!\S)", line)) == line.count(",") > 1


def _tabs_only_align(lines: list[str]) -> bool:
    """Whether tabs only line the columns up, so that a run of them divides just two cells."""
    rows = [cells_of(line, "\t") for line in lines if "\t" in line]
    return (
        len({len(row) for row in rows}) > 1 and len({len(row) - row.count("") for row in rows}) == 1
    )


def find_delimiter(lines: list[str]) -> str | None:
    """The delimiter of a table's first lines, titles among them. None stands for spaces."""
    fits = {delimiter: _fit(lines, delimiter) for delimiter in DELIMITERS}
    best = max(DELIMITERS, key=lambda delimiter: sum(fits[delimiter]))
    numeric = [line for line in lines if re.search(r"\d", line)] or lines
    # A title may hold a comma, but only the rows can show that it divides cells.
    divided = [line for line in numeric if count_numbers(cells_of(line, best)) and best in line]
    spaced = [line for line in numeric if best not in line and count_numbers(line.split()) > 1]
    if (
        not fits[best][0]
        or len(spaced) > len(divided)
        or (not divided and fits[best][1] < len(lines) / 2)
    ):
        return None
    if best == "," and 2 * sum(map(_is_spaced_numbers, numeric)) > len(numeric):
        return None
    if best == "\t" and _tabs_only_align(lines):
        return None
    return best
