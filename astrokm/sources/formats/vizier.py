"""VizieR's separated-values output, whose comments describe each table and column."""

import re
from dataclasses import replace
from itertools import pairwise

from astrokm.sources.catalog import Request
from astrokm.sources.raw import Field, Sheet
from astrokm.sources.text.lines import Lines
from astrokm.sources.text.table import text_sheet

_COLUMN = re.compile(r"#Column\s+(\S+)\s+\(\S+\)\s*(.*?)(?:\[ucd=(\S*)\])?$")


def is_export(head: str) -> bool:
    return re.search(r"^#Column\s+\S+\s+\(", head, re.MULTILINE) is not None


def _described(field: Field, comments: list[str]) -> Field:
    for match in filter(None, map(_COLUMN.match, comments)):
        if match[1] == field.name:
            return replace(field, description=match[2], ucd=match[3])
    return field


def _sheet(lines: Lines, request: Request) -> Sheet:
    comments = [line.strip() for line in lines if line.startswith("#")]
    sheet = text_sheet(lines, request)
    titles = [line[6:].strip() for line in comments if line.startswith("#Name:")]
    return replace(
        sheet,
        fields=[_described(field, comments) for field in sheet.fields],
        title=titles[0] if titles else "",
    )


def sheets(lines: Lines, request: Request) -> list[Sheet]:
    """One sheet for each table that has rows."""
    starts = [n for n, line in enumerate(lines) if re.match(r"#Table\b", line[:7])] or [0]
    notes = "\n".join(line for line in lines if line.startswith(("#Coosys", "#INFO", "#+")))
    systems = "\n".join(re.findall(r"#Coosys\s+\S+\s+(?:eq_)?(.*)", notes))
    most = re.search(r"-out\.max=(\d{1,12})", notes)
    found = []
    for start, end in pairwise([*starts, len(lines)]):
        if any(line.strip() and not line.startswith("#") for line in lines[start:end]):
            sheet = _sheet(lines[start:end], request)
            cut = "truncated" in notes.lower() or (most is not None and len(sheet) == int(most[1]))
            remarks = [f"VizieR stopped at its row limit, {len(sheet):,}: there may be more."] * cut
            found.append(replace(sheet, frame_note=systems, truncated=cut, remarks=remarks))
    return found
