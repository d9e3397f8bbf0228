"""Finding a table's positions, and converting them to ICRS degrees."""

import re
from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.spellings.positions import heading_of
from astrokm.sky.spellings.table import ECLIPTIC, GALACTIC
from astrokm.sky.vectors import separation_deg, wrap_ra_deg
from astrokm.sources.catalog import Request
from astrokm.sources.cells import is_missing
from astrokm.sources.positions import frames
from astrokm.sources.positions.coordinates import read_pair
from astrokm.sources.positions.pairs import Pair, best_pairs
from astrokm.sources.positions.units import Units, checked_flag
from astrokm.sources.raw import SKY_COORD, RawColumn, RawTable, abridged, without

_AGREEMENT_DEG = 1 / 60
_FRAME_COLUMNS = {
    "epoch": "epoch",
    **dict.fromkeys(["equinox", "eq", "equ", "system"], "equinox"),
    **dict.fromkeys(["frame", "radesys", "radecsys", "coordsys", "coosys"], "frame"),
}
_WITH_OTHER_USES = ("epoch", "eq", "equ", "system")  # dates, equivalent widths, multiple stars
_USUAL_EQUINOX = re.compile(r"[BJ]?(1950|2000)(\.0*)?|FK[45]|ICRS")


@dataclass(frozen=True)
class Positions:
    """A table's ICRS positions, with NaN for a row that has none, and how they were read."""

    ra_deg: Floats
    dec_deg: Floats
    replaces: list[RawColumn]  # the columns that the stored RA and Dec make redundant
    remark: str
    pair: Pair
    frame: str
    units: Units


def _frames_in_column(column: RawColumn, has_header: bool) -> set[str]:
    """The frames in a column such as a target list's `equinox`."""
    if has_header:
        word = _FRAME_COLUMNS.get(column.name.lower())
    else:
        word = "equinox" if all(map(_USUAL_EQUINOX.fullmatch, column.sample())) else None
    values = [text for text in set(column.texts) if not is_missing(text)] if word else []
    if column.name.lower() in _WITH_OTHER_USES and not all(map(_USUAL_EQUINOX.fullmatch, values)):
        return set()
    said = [frames.frames_in(f"{word} {value}") for value in values]
    return set().union(*(each or {frames.ICRS} for each in said)) if any(said) else set()


def _frames_in_header(pair: Pair, others: list[RawColumn], table: RawTable) -> set[str]:
    """List the frames that a table's header names, except those that describe other columns."""
    is_named = bool(heading_of(pair.lon.column.name))
    said = set().union(
        *map(frames.frames_in, table.frame_note.splitlines()),
        *(frames.frames_in_comment(line, is_named) for line in table.comments.splitlines()),
    )
    named = [
        (heading, frames.frame_named(c.name)) for c in others if (heading := heading_of(c.name))
    ]
    said -= {heading.system for heading, _ in named} | {f for _, f in named if f != frames.ICRS}
    # A column named RA contradicts a header that says galactic.
    return said | {frames.ICRS} if is_named and said & {GALACTIC, ECLIPTIC} else said


def _frame(pair: Pair, table: RawTable) -> str | None:
    """Take the frame from the position's own columns, else a column of frames, else the header."""
    others = without(table.columns, *pair.columns)
    claims = [
        {frame for frame in (pair.lon.frame, pair.lat.frame) if frame},
        frames.frames_in(pair.lon.column.description),
        set().union(*(_frames_in_column(column, table.has_header) for column in others)),
        _frames_in_header(pair, others, table),
    ]
    said = min(filter(None, claims), key=lambda claim: frames.UNCLEAR in claim, default=set())
    if frames.UNCLEAR in said:
        return frames.UNCLEAR
    if len(said) > 1:
        raise AstrokmError(
            f"It names several frames ({abridged(sorted(said))}). If the positions are all in one, "
            f"give {frames.SETTLE}. Otherwise keep one frame to a file."
        )
    return min(said, default=None)


def _positions_in(pair: Pair, table: RawTable, request: Request) -> Positions:
    certain = pair.lon.column.coosys == SKY_COORD
    unit_flag = None if certain else checked_flag(request.ra_unit)
    frame_flag = None if certain else frames.flagged_frame(request.frame)
    marked = frame_flag or _frame(pair, table)
    frame = marked or frames.ICRS
    lon, lat, units = read_pair(pair, table, frame, unit_flag)
    ra, dec = frames.to_icrs(frame, lon, lat)
    how = "ICRS" if marked else "taken as ICRS"
    how = how if frame == frames.ICRS else f"converted from {frame} to ICRS"
    how += " (by --frame)" if frame_flag else ""
    remark = f"Position from {pair.label}, in {units.words}, {how}."
    replaces = pair.columns if frame == frames.ICRS else []
    return Positions(wrap_ra_deg(ra), dec, replaces, remark, pair, frame, units)


def _agree(first: Positions, second: Positions) -> bool:
    apart = separation_deg(first.ra_deg, first.dec_deg, second.ra_deg, second.dec_deg)
    return bool((apart > _AGREEMENT_DEG).sum() <= (apart <= _AGREEMENT_DEG).sum())


def rival_pairs(table: RawTable, request: Request) -> list[Pair]:
    """The one or more pairs of columns that may be the position."""
    if pairs := best_pairs(table, request):
        return pairs
    if table.has_header:
        cause = f"No RA and Dec among its columns: {table.listing()}"
    else:
        first = abridged(f"{c.name}={c.text(0)}" for c in table.columns)
        cause = f"It has no header to say which columns are RA and Dec: {first}"
    raise AstrokmError(
        f"{cause}. Name them with --ra and --dec, or use --plain for a table with no sky position."
    )


def find_positions(table: RawTable, request: Request) -> Positions:
    """Find the position's columns, unit and frame, and convert to ICRS. Refuse if in doubt."""
    pairs = rival_pairs(table, request)
    readings = [_positions_in(pair, table, request) for pair in pairs]
    fullest = min(readings, key=lambda reading: int(np.isnan(reading.dec_deg).sum()))
    if not all(_agree(fullest, other) for other in readings if other is not fullest):
        raise AstrokmError(
            f"It has several positions, which differ: {'; '.join(p.label for p in pairs[:6])}. "
            "Choose one with --ra and --dec."
        )
    return fullest
