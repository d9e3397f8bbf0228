"""What SIMBAD's web pages and scripts save: lists, object pages, and several pasted together."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.sky.angles import parse_position_deg, parse_radius_deg
from astrokm.sky.cone import Cone
from astrokm.sources.catalog import Request
from astrokm.sources.cells import to_column
from astrokm.sources.formats.simbad_names import POSITION_HEADING
from astrokm.sources.positions import frames
from astrokm.sources.raw import RawColumn, RawTable, shown
from astrokm.sources.text.lines import Lines
from astrokm.sources.text.table import text_table

_BANNER = re.compile(r"C\.D\.S\.\s+-\s+SIMBAD", re.IGNORECASE)
_CONE = re.compile(r"(?i)coord ([^(]{1,80})\(([^)]{1,40})\)\W+radius: *([\d.]+ *[a-z]*)")
_PAGE_VALUES = {
    "pm": r"Proper motions: (\S+ \S+)",
    "plx": r"Parallax: (\S+)",
    "radvel": r"Radial Velocity: (\S+)",
    "redshift": r"Redshift: (\S+)",
    "cz": r"cz: (\S+)",
    "spec. type": r"Spectral type: (\S+)",
    "morph. type": r"Morphological type: (\S+)",
    "ang. size": r"Angular size: *(\S+ +\S+)",
}


def script_data(text: str) -> str:
    """Cut the output of a SIMBAD script down to its data. Any other text is unchanged."""
    if not re.match(r"\s*::(script|console|error|data):::", text):
        return text
    before, *data = re.split(r"(?m)^::data:+ *$", text, maxsplit=1)
    error = re.search(r"::error:+\s*(.*)", before)
    if not data or (error and "IO error" in error[1]):
        said = f": {shown(error[1], 150)}" if error else ""
        raise AstrokmError(f"The SIMBAD script failed or was cut off{said}. Run it again.")
    # Empty lines stand in for the rest, so that messages give the file's own line numbers.
    return "\n" * before.count("\n") + data[0]


def is_simbad_export(head: str) -> bool:
    first = head.lstrip().startswith("!! ")
    return first or any(pattern.search(head) for pattern in (_BANNER, POSITION_HEADING))


def _object_page(page: str) -> RawTable | None:
    named = re.search(r"(?m)^Object (.+?)  ---  (\S+)", page)
    if not named:
        return None
    cells = {"identifier": named[1], "typ": named[2]}
    positions = re.findall(r"(?m)^Coordinates\((\w+),\S*eq=(\d+)\): *([-+\d. ]*\d)?", page)
    for n, (frame, equinox, position) in enumerate(positions[:1], 1):
        cells[f"coord{n} ({frame},{equinox})"] = position
    for name, pattern in _PAGE_VALUES.items():
        if value := re.search(f"(?m)^{pattern}", page):
            cells[name] = value[1]
    cells |= {f"Mag {band}": mag for band, mag in re.findall(r"(?m)^Flux (\w) : (\S+)", page)}
    columns = [
        RawColumn(name, np.array([cell], object), untyped=True) for name, cell in cells.items()
    ]
    return RawTable(columns, from_simbad=True)


def _cone(preamble: str) -> list[Cone]:
    """The cone that was asked for, if the export names its centre by position."""
    if match := _CONE.search(preamble):
        frame = frames.frames_in(f"frame {match[2].partition(',')[0]}")
        with suppress(AstrokmError):
            if (center := parse_position_deg(match[1])) and frame:
                ra, dec = frames.to_icrs(frame.pop(), *np.array(center)[:, None])
                return [Cone(float(ra[0]), float(dec[0]), parse_radius_deg(match[3]))]
    return []


def _reach(table: RawTable) -> str:
    """Say out to what radius a truncated cone is complete. SIMBAD lists it from the centre."""
    for column in table.columns:
        if column.name.lower() == "dist(asec)":
            arcsec = to_column(column, table.decimal_mark).values
            if arcsec.dtype != object and (np.diff(arcsec) >= 0).all():
                asked = "".join(f" of the {c.radius_deg:g} asked for" for c in table.footprint)
                return f", so it is complete only out to {arcsec[-1] / 3600:.3g} deg{asked}"
    return ""


def _object_list(lines: Lines, request: Request) -> RawTable:
    header = next((n for n, line in enumerate(lines) if POSITION_HEADING.search(line)), None)
    if header is None:
        raise AstrokmError(
            "This SIMBAD output has no coordinates. Export it again with Coordinates ticked."
        )
    preamble = "\n".join(lines[:header])
    table = text_table(lines[header:], request)
    if not any(POSITION_HEADING.match(column.name) for column in table.columns):
        raise AstrokmError(
            "Its SIMBAD columns have run together, as a spreadsheet can make them. "
            "Ingest the file as SIMBAD wrote it."
        )
    table = replace(table, from_simbad=True, footprint=_cone(preamble))
    promised = re.search(r"(?i)Number of objects *: *(\d{1,12})(.*truncated)?", preamble)
    closed = any(line.startswith("=====") for line in lines[header:])
    if not (promised and len(table)):
        return table
    if promised[2]:
        cause = f"SIMBAD truncated this export at {int(promised[1]):,} objects"
    elif len(table) < int(promised[1]) and not closed:
        cause = f"The file ends after {len(table):,} of its {int(promised[1]):,} objects"
    else:
        return table
    remark = f"{cause}{_reach(table)}. --region fetches every object of a cone."
    return replace(table, truncated=True, remarks=[*table.remarks, remark])


def simbad_tables(lines: Lines, request: Request) -> list[RawTable]:
    """Read each export in a file as a table, as several may have been pasted together."""
    starts, has_table = [0], False
    for n, line in enumerate(lines):
        is_header = POSITION_HEADING.search(line) is not None
        if has_table and (is_header or line.startswith("!! ") or _BANNER.search(line)):
            starts.append(n)
            has_table = False
        has_table = has_table or is_header or line.startswith("Object ")
    found, complaints = [], []
    for start, end in pairwise([*starts, len(lines)]):
        page = "\n".join(lines[start:end])
        complaints += re.findall(r"(?m)^!! (.*)", page)
        if not page.lstrip().startswith("!! ") or _BANNER.search(page):
            found.append(_object_page(page) or _object_list(lines[start:end], request))
    if not found:
        raise AstrokmError(f"SIMBAD found nothing. It says: {shown(' '.join(complaints), 150)}.")
    return found
