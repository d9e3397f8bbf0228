"""Tables divided by spaces, whose names and sexagesimal angles hold spaces too."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

import numpy as np

from astrokm.sky.angles import is_angle, plain_signs, shapes_of
from astrokm.sky.spellings.positions import heading_of
from astrokm.sources.cells import is_missing, is_number
from astrokm.sources.text.splitting import cells_of

# These match shapes, in which every digit is a 9.
_RA = r"99?h?[ \t]++99?m?[ \t]++99?(?:[.,]9*+)?s?"
_DEC = r"99?d?[ \t]++99?[m']?[ \t]++99?(?:[.,]9*+)?[s\"]?"
_SHORT = r"99?[ \t]++99?(?:[.,]9++)?"
_POSITIONS = [
    re.compile(pattern)
    for pattern in (
        rf"(?<!\S)({_RA})\s++([+-] ?{_DEC})(?!\S)",
        rf"^\s*+({_RA})\s++({_DEC})\s*+$",
        # With no sign to go by, a fraction or a mark must show where the seconds of RA are.
        rf"(?<!\S)(?=\S++\s++\S++\s++99?[.,s])({_RA})\s++({_DEC})(?!\S)",
        # Beside a short Dec, "M 12 12 30.5" is unclear: the name must end in a digit or a gap.
        rf"(?:^\s*+|(?<=\s\s)|(?<=9\s)|(?<=\s)(?=99 99 99\s))({_RA})\s++([+-]{_SHORT})(?!\S)",
        rf"(?:^\s*+|(?<=\s\s)|(?<=\s)(?<!\s99\s))(99[ \t]++99(?:[.,]9++)?)\s++([+-]{_SHORT})(?!\S)",
    )
]


def _glued_shape(shape: str) -> str:
    match = next(filter(None, (pattern.search(shape) for pattern in _POSITIONS)), None)
    if not match:
        return shape
    ra, dec = (re.sub(r"\s", "\0", match[side]) for side in (1, 2))
    gap = shape[match.end(1) : match.start(2)]
    return shape[: match.start(1)] + ra + gap + dec + shape[match.end(2) :]


def glue_positions(lines: Sequence[str]) -> Sequence[str]:
    """Put colons for the spaces inside a sexagesimal RA and Dec, so that each is one word."""
    shapes = shapes_of(lines)
    glued = {shape: _glued_shape(shape) for shape in set(shapes)}
    if all(shape is after for shape, after in glued.items()):
        return lines
    marks = _code_points("\n".join(map(glued.__getitem__, shapes)))
    text = np.where(marks == 0, np.uint32(ord(":")), _code_points("\n".join(lines)))
    return text.tobytes().decode("utf-32-le").split("\n")


def _code_points(text: str) -> np.typing.NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)


def aligned_rows(header: str, names: Sequence[str], lines: Sequence[str]) -> list[list[str]] | None:
    """Cut the header and rows wherever every line has a space; None if they are not aligned."""
    if names[0] != "#":
        header = re.sub(r"^\s*[#%]", lambda mark: " " * len(mark[0]), header)
    lines = [header, *lines]
    width = max(map(len, lines))
    lopsided = width * len(lines) > 4 * sum(map(len, lines))
    if lopsided or any('"' in line for line in lines) or not any("  " in line for line in lines):
        return None
    inked = np.array(lines, f"U{width}").view(np.uint32).reshape(-1, width).max(axis=0) > ord(" ")
    for name in names:
        if " " in name and (at := header.find(name)) >= 0:
            inked[at : at + len(name)] = True
    blocks = np.flatnonzero(np.diff(inked, prepend=False, append=False)).reshape(-1, 2).tolist()
    headed = [n for n, (start, end) in enumerate(blocks) if lines[0][start:end].strip()]
    # Blocks with no name over them go to either side of the widest gap.
    cuts = [
        blocks[max(range(right, left, -1), key=lambda n: blocks[n][0] - blocks[n - 1][1])][0]
        for left, right in pairwise(headed)
    ]
    rows = [[line[a:b].strip() for a, b in pairwise([0, *cuts, width])] for line in lines]
    same_coordinates = [n for n in rows[0] if heading_of(n)] == [n for n in names if heading_of(n)]
    fused = any(
        len(cell.split()) > 1 and all(map(is_number, cell.split()))
        for row in rows[:200]
        for cell in row
    )
    return rows if cuts and same_coordinates and not fused else None


def _is_value(word: str) -> bool:
    return is_angle(word) or is_missing(word)


def _tail(words: list[str]) -> int:
    """Count the words from the last run of two or more numbers to the end of a row."""
    kinds = "".join("9" if _is_value(word) else "a" for word in words)
    return len(words) - max((run.start() for run in re.finditer("99+", kinds)), default=0)


def free_column(rows: list[list[str]], names: Sequence[str]) -> tuple[int, int] | None:
    """Find the number of columns, and the one whose cells contain spaces, such as the names."""
    first_words = [next((n for n, w in enumerate(row) if not _is_value(w)), None) for row in rows]
    column = min((n for n in first_words if n is not None), default=None)
    if column is None:
        return None
    if not names:
        return column + 1 + (min(map(_tail, rows)) if column < 2 else 0), column
    last = len(names) - 1
    if all(not _is_value(row[last]) for row in rows if len(row) > len(names)):
        column = last  # the surplus words begin in the last column: they are notes
    return (len(names), column) if column <= last and not heading_of(names[column]) else None


def _position_at(words: list[str]) -> int | None:
    glued = [":" in word and is_angle(word) for word in words]
    return next((n for n, both in enumerate(pairwise(glued)) if all(both)), None)


def around_position(lines: Sequence[str]) -> list[list[str]] | None:
    """Split ragged lines into a name, a sexagesimal position, the values that follow and a note."""
    rows = [cells_of(line, None) for line in lines]
    found = [(row, at) for row in rows if (at := _position_at(row)) is not None]
    # A Dec with fewer fields than the others may be the end of a file that was cut off.
    if len(found) < len(rows) or len({row[at + 1].count(":") for row, at in found}) > 1:
        return None
    counts = {len([*takewhile(_is_value, row[at:])]) for row, at in found}
    n = counts.pop() if len(counts) == 1 else 2
    return [[" ".join(row[:at]), *row[at : at + n], " ".join(row[at + n :])] for row, at in found]


def with_free_column(line: str, width: int, column: int) -> list[str]:
    """Split a line into `width` cells, by joining its surplus words into the given column."""
    words = cells_of(line, None)
    end = len(words) - (width - column - 1)
    if end <= column + 1:
        return words
    last = words[end - 1]
    if end < len(words) and is_angle(last) and re.search("[.:]", plain_signs(last)):
        # "OH 333.3 -0.4" is a name only if a wider gap sets it apart from the values.
        spans = [word.span() for word in re.finditer(r"\S+", line)]
        before, after = (spans[n][0] - spans[n - 1][1] for n in (end - 1, end))
        if after <= before:
            return words
    return [*words[:column], " ".join(words[column:end]), *words[end:]]
