"""VizieR's separated-values output, whose comments describe each table and column."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from astrokm.sources.catalog import Request
from astrokm.sources.raw import RawTable
from astrokm.sources.text.lines import Lines
from astrokm.sources.text.table import text_table

_COLUMN = re.compile(
    r"#Column\s+(?P<name>\S+)\s+\(\S+\)\s*(?P<description>.*?)(?:\[ucd=(?P<ucd>\S*)\])?$"
)


def is_vizier_export(head: str) -> bool:
    return re.search(r"^#Column\s+\S+\s+\(", head, re.MULTILINE) is not None


def _vizier_table(lines: Lines, request: Request) -> RawTable:
    comments = [line.strip() for line in lines if line.startswith("#")]
    table = text_table(lines, request)
    titles = [line[6:].strip() for line in comments if line.startswith("#Name:")]
    matches = filter(None, map(_COLUMN.match, reversed(comments)))
    said: dict[str, dict[str, Any]] = {match["name"]: match.groupdict() for match in matches}
    columns = [replace(column, **said.get(column.name, {})) for column in table.columns]
    return replace(table, columns=columns, title=titles[0] if titles else "")


def vizier_tables(lines: Lines, request: Request) -> list[RawTable]:
    """Read each table of a VizieR export that has any rows."""
    starts = [n for n, line in enumerate(lines) if re.match(r"#Table\b", line[:7])] or [0]
    notes = "\n".join(line for line in lines if line.startswith(("#Coosys", "#INFO", "#+")))
    systems = "\n".join(re.findall(r"#Coosys\s+\S+\s+(?:eq_)?(.*)", notes))
    most = re.search(r"-out\.max=(\d{1,12})", notes)
    found = []
    for start, end in pairwise([*starts, len(lines)]):
        if any(line.strip() and not line.startswith("#") for line in lines[start:end]):
            table = _vizier_table(lines[start:end], request)
            cut = "truncated" in notes.lower() or (most is not None and len(table) == int(most[1]))
            remarks = [f"VizieR stopped at its row limit, {len(table):,}: there may be more."] * cut
            found.append(replace(table, frame_note=systems, truncated=cut, remarks=remarks))
    return found
