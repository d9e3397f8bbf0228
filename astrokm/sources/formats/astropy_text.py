"""The formats of text that astropy reads: ECSV, IPAC, CDS, TDAT, HTML, LaTeX and others."""

import gc
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
from astropy.io import ascii
from astropy.table import Column, Table, vstack

from astrokm.errors import AstrokmError
from astrokm.sources.formats.in_memory import raw_from_table
from astrokm.sources.raw import RawTable
from astrokm.sources.text.lines import Lines

_UNTYPED = ("html", "latex", "aastex")
_DECLARES_COLUMNS = re.compile(r"\||#\s+\d+ +[A-Z_]{2}|#N ")  # in IPAC, SExtractor and DAOphot
_BLOCK_CHARS = 2**21
# A lone dash is the sign of a declination.
_CDS_BLANKS = [(blank, "0") for blank in ("", "...", *("-" * n for n in range(2, 25)))]
_OPTIONS: dict[str, Any] = {"cds": {"fill_values": _CDS_BLANKS}}
_OPTIONS |= {name: {"converters": {"*": str}} for name in _UNTYPED}


def _row_blocks(lines: Iterator[str]) -> Iterator[list[str]]:
    """The lines, some at a time, never cut inside quotes."""
    block, n_chars, n_quotes = [], 0, 0
    for line in lines:
        block.append(line)
        n_chars, n_quotes = n_chars + len(line), n_quotes + line.count('"')
        if n_chars > _BLOCK_CHARS and n_quotes % 2 == 0:
            yield block
            block, n_chars = [], 0
    yield block


def _plain_block(rows: list[str], template: Table, delimiter: str) -> Table | None:
    """Rows of plain numbers and text, which numpy reads far faster. None for others."""
    columns = list(template.itercols())
    if not all(type(c) is Column and c.ndim == 1 and c.dtype.kind in "iufU" for c in columns):
        return None
    dtype = [(c.name, object if c.dtype.kind == "U" else c.dtype) for c in columns]
    try:
        cells = np.loadtxt(rows, dtype, None, delimiter, quotechar='"', ndmin=1)
    except ValueError:
        return None
    arrays = [cells[name].astype(str if kind is object else kind) for name, kind in dtype]
    return Table(arrays, names=template.colnames) if len(cells) == len(rows) else None


def _ecsv_table(lines: Lines) -> RawTable:
    """Read in blocks, as astropy alone needs over twice the time and memory."""
    names_at = next((n for n, line in enumerate(lines) if line.strip()[:1] not in "#"), len(lines))
    rest = iter(lines)
    header = list(islice(rest, names_at + 1))
    delimiter = "," if re.search(r"delimiter: '?,", "".join(header)) else " "
    blocks: list[Table] = []
    for rows in _row_blocks(rest):
        block = _plain_block(rows, blocks[0], delimiter) if blocks else None
        if block is None:
            block = ascii.read(header + rows, format="ecsv", guess=False)
            gc.collect()  # astropy's reader refers to itself, and holds every cell until collected
        blocks.append(block)
    table = vstack([*filter(len, blocks)] or blocks, metadata_conflicts="silent")
    table.meta = blocks[0].meta
    blocks.clear()
    return raw_from_table(table)


def require_one_header(lines: Lines) -> None:
    """Refuse files that were joined end to end, as astropy would heed only the first header."""
    start = next((n for n, line in enumerate(lines) if line.strip()[:1] not in "#|\\"), 0)
    header = {line.rstrip() for line in lines[:start]}
    for number, line in enumerate(lines[start:], start + 1):
        if _DECLARES_COLUMNS.match(line) and line.rstrip() not in header:
            raise AstrokmError(
                f"From line {number} another header declares the columns otherwise. "
                "If files were joined, give them to ingest one by one."
            )


def astropy_table(lines: Lines, name: str) -> RawTable:
    """The table in lines of the format that astropy calls `name`."""
    if name == "ecsv":
        return _ecsv_table(lines)
    found = raw_from_table(
        ascii.read(list(lines), format=name, guess=False, **_OPTIONS.get(name, {}))
    )
    if name == "cds" and not len(found):
        raise AstrokmError("It describes a table, but has no rows. Ingest the data file beside it.")
    return replace(found, columns=[replace(c, untyped=name in _UNTYPED) for c in found.columns])


def table_beside_readme(lines: Lines, file_name: str, readme: Lines) -> RawTable:
    """The rows of a CDS data file, whose columns a separate ReadMe describes."""
    reader = ascii.get_reader(ascii.Cds, readme=list(readme), fill_values=_CDS_BLANKS)
    reader.data.table_name = file_name
    return raw_from_table(reader.read(list(lines)))
