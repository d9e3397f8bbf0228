"""The formats of text that astropy reads: ECSV, IPAC, CDS, TDAT, HTML, LaTeX and others."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
from astropy.io import ascii

from astrokm.errors import AstrokmError
from astrokm.sources.formats.in_memory import raw_from_table
from astrokm.sources.raw import RawTable
from astrokm.sources.text.lines import Lines
from astrokm.sources.text.rows import Body, split_columns

_UNTYPED = ("html", "latex", "aastex")
# A lone dash is the sign of a declination.
_CDS_BLANKS = [(blank, "0") for blank in ("", "...", *("-" * n for n in range(2, 25)))]
_OPTIONS: dict[str, Any] = {"cds": {"fill_values": _CDS_BLANKS}}
_OPTIONS |= {name: {"converters": {"*": str}} for name in _UNTYPED}


def _ecsv_table(lines: Lines) -> RawTable:
    """astropy reads the header. The rows are read as any text's, in half the time and memory."""
    names_at = next((n for n, line in enumerate(lines) if line.strip()[:1] not in "#"), len(lines))
    header, rows = list(lines[: names_at + 1]), lines[names_at + 1 :]
    if re.search("__serialized_columns__|subtype:", "".join(header)):  # a SkyCoord, or arrays
        return raw_from_table(ascii.read(list(lines), format="ecsv", guess=False))
    table = raw_from_table(ascii.read(header, format="ecsv", guess=False))
    delimiter = "," if re.search(r"delimiter: '?,", "".join(header)) else " "
    rows = rows[
        np.delete(np.arange(len(rows)), rows.after_breaks(re.compile(r"\n\s*?(#|$)", re.M)))
    ]
    body = Body(rows, rows.numbers, delimiter, header[-1], [c.name for c in table.columns])
    body, arrays = split_columns(body, True, [c.name for c in table.columns if c.is_text])
    columns = [
        replace(column, values=values, missing=None, untyped=not column.is_text)
        for column, values in zip(table.columns, arrays, strict=True)
    ]
    return replace(table, columns=columns, lines=body.numbers, decimal_mark=".")


def astropy_table(lines: Lines, name: str) -> RawTable:
    """Read lines in the format that astropy calls `name`."""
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
