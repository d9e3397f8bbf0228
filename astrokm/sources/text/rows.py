"""The rows of a text table, as columns."""

import csv
import warnings
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import mode
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.sky.spellings.positions import heading_of
from astrokm.sources.cells import are_reals, decimal_mark, is_number, is_whole
from astrokm.sources.names_and_types import may_hold_names
from astrokm.sources.raw import require_size, shown, spread
from astrokm.sources.text import spaced
from astrokm.sources.text.splitting import cells_of


@dataclass(frozen=True)
class Body:
    """The lines that hold rows."""

    lines: Sequence[str]
    numbers: Ints  # of those lines in the file
    delimiter: str | None
    header: str
    names: Sequence[str]  # empty if there is no header

    @property
    def some_lines(self) -> Sequence[str]:
        return self.lines[spread(len(self.lines))]

    def sample(self) -> list[list[str]]:
        return [cells_of(line, self.delimiter) for line in self.some_lines]


def _in_bulk(
    body: Body, sample: list[list[str]], as_text: Collection[str | None]
) -> list[NDArray[Any]] | None:
    """Read a regular table quickly with numpy, with reals as floats. None if it is ragged."""
    width = len(body.names) or len(sample[0])
    if any(len(row) != width for row in sample) or _has_odd_quotes(body):
        return None
    names = body.names or [""] * width
    # Beside decimal commas, 7.176 is over seven thousand.
    points = decimal_mark([*chain.from_iterable(sample)], body.delimiter) != ","
    reals = [
        points and are_reals(cells) and not may_hold_names(name) and name not in as_text
        for name, cells in zip(names, zip(*sample, strict=True), strict=True)
    ]
    # The sample may have missed a blank among the reals; then they too are read as text.
    for as_float in (reals, [False] * width):
        dtype = np.dtype([(f"f{n}", float if real else object) for n, real in enumerate(as_float)])
        try:
            with warnings.catch_warnings(action="ignore"):
                table = np.loadtxt(
                    iter(body.lines), dtype, None, body.delimiter, quotechar='"', ndmin=1
                )
        except ValueError:
            continue
        columns = [table[f"f{n}"] for n in range(width)]
        return columns if len(table) == len(body.lines) else None
    return None


def _has_odd_quotes(body: Body) -> bool:
    """Whether cells are quoted in a way that numpy does not know."""
    odd = f'{body.delimiter} "' if body.delimiter else " '"
    return any(odd in f" {line}" for line in body.some_lines)


def _delimited_rows(body: Body, delimiter: str) -> tuple[Body, list[list[str]]]:
    """The rows, of which one may run over several lines inside quotes."""
    reader = csv.reader(
        (f"{line}\n" for line in body.lines), delimiter=delimiter, skipinitialspace=True
    )
    rows, starts, most = [], [0], max(len(body.names) - 1, 1)
    try:
        for row in reader:
            later = body.lines[starts[-1] + 1 : reader.line_num]
            if (
                any(line.count(delimiter) >= most for line in later)
                and len(later) + len(row) != most + 2
            ):
                raise csv.Error("a stray quote has swallowed whole rows")
            rows.append(row)
            starts.append(reader.line_num)
    except csv.Error:
        return body, [cells_of(line, delimiter) for line in body.lines]
    lines = [body.lines[n] for n in starts[:-1]]
    return replace(body, lines=lines, numbers=body.numbers[starts[:-1]]), rows


def _spaced_rows(body: Body, sample: list[list[str]]) -> tuple[Body, list[list[str]]]:
    rows = [cells_of(line, None) for line in body.lines]
    if body.names and (aligned := spaced.aligned_rows(body.header, body.names, body.lines)):
        return replace(body, names=aligned[0]), aligned[1:]
    if len({len(body.names) or len(rows[0]), *map(len, rows)}) == 1:
        return body, rows
    if not body.names and (placed := spaced.around_position(body.lines)):
        return body, placed
    if free := spaced.free_column([*sample, min(rows, key=len)], body.names):
        rows = [spaced.with_free_column(line, *free) for line in body.lines]
        _require_whole_names(body, rows, free[1])
    return body, rows


def _require_whole_names(body: Body, rows: list[list[str]], column: int) -> None:
    """Refuse `M 31 10.7 41.3` under four headings: a value is missing, and 31 is not the RA."""
    after = [row[column : column + 2] for row in rows]
    if 2 * sum(is_whole(pair[-1]) for pair in after if pair) <= len(rows) and body.names:
        for n, pair in enumerate(after):
            if len(pair) == 2 and pair[0].isalpha() and is_whole(pair[1]):
                raise _ragged(body, n, "may lack a value, or have a name with a space in it")


def _ragged(body: Body, row: int, problem: str) -> AstrokmError:
    return AstrokmError(
        f"Line {body.numbers[row]} {problem}: {shown(body.lines[row])}. "
        "Complete or remove it, and put quotes round a cell that holds the separator."
    )


def _squared(body: Body, rows: list[list[str]]) -> list[NDArray[Any]]:
    """Make columns of ragged rows. Refuse a row with an extra value, or one that lacks a number."""
    width = len(body.names) or mode(map(len, rows))
    require_size(len(rows), width)
    filled = [row for row in rows[spread(len(rows))] if len(row) >= width]
    # A row that lacks a number may lack any of them, and its position cannot be trusted.
    needed = 1 + max(
        [n for row in filled for n, cell in enumerate(row[:width]) if is_number(cell.strip())]
        + [n for n, name in enumerate(body.names) if heading_of(name)]
        + [0 if body.names else width - 1]
    )
    for n, row in enumerate(rows):
        if len(row) < needed or any(cell.strip() for cell in row[width:]):
            raise _ragged(body, n, f"has {len(row)} cells where {width} are expected")
        if len(row) != width:
            rows[n] = (row + [""] * width)[:width]
    return [np.array(cells, object) for cells in zip(*rows, strict=True)]


def _words_mislead(body: Body, sample: list[list[str]]) -> bool:
    """Whether splitting at spaces disagrees with the alignment, as for `M 31` and a blank cell."""
    spaced_with_names = body.delimiter is None and body.names
    aligned = spaced_with_names and spaced.aligned_rows(body.header, body.names, body.some_lines)
    return bool(aligned and aligned[1:] != sample)


def _needs_glue(body: Body) -> bool:
    """Whether angles may contain spaces, as the rows have more words than the header has names."""
    return not body.names or any(len(row) > len(body.names) for row in body.sample())


def split_columns(
    body: Body, plain: bool, as_text: Collection[str | None]
) -> tuple[Body, list[NDArray[Any]]]:
    """Split the rows into columns. The body is returned too, as its lines and names may change."""
    if not body.lines:
        return body, [np.empty(0, object) for _ in body.names]
    if body.delimiter is None and not plain and _needs_glue(body):
        body = replace(body, lines=spaced.glue_positions(body.lines))
    sample = body.sample()
    if not _words_mislead(body, sample) and (columns := _in_bulk(body, sample, as_text)):
        return body, columns
    body, rows = (
        _delimited_rows(body, body.delimiter) if body.delimiter else _spaced_rows(body, sample)
    )
    return body, _squared(body, rows)
