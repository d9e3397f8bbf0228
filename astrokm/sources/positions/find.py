"""A sheet's positions, in ICRS degrees."""

import re
from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.vectors import separation_deg, wrap_ra_deg
from astrokm.sources.catalog import Request
from astrokm.sources.cells import is_missing
from astrokm.sources.positions import frames
from astrokm.sources.positions.coordinates import read_pair
from astrokm.sources.positions.headings import heading_of
from astrokm.sources.positions.pairs import Pair, best_pairs
from astrokm.sources.positions.units import checked_flag
from astrokm.sources.raw import Field, Sheet, listed, without

_AGREEMENT_DEG = 1 / 60
_FRAME_COLUMNS = {"equinox": "equinox", "epoch": "epoch", "frame": "frame", "radesys": "frame"}
_USUAL_EQUINOX = re.compile(r"[BJ]?(1950|2000)(\.0*)?")


@dataclass(frozen=True)
class Positions:
    """NaN marks a row with no position."""

    ra_deg: Floats
    dec_deg: Floats
    replaces: list[Field]  # the columns that would only repeat it
    remark: str
    pair: Pair
    frame: str
    unit: str  # in words


def _frames_in_column(field: Field, has_header: bool) -> set[str]:
    """The frames in a column such as a target list's `equinox`."""
    if has_header:
        word = _FRAME_COLUMNS.get(field.name.lower())
    else:
        word = "equinox" if all(map(_USUAL_EQUINOX.fullmatch, field.sample())) else None
    values = [text for text in set(field.texts) if not is_missing(text)] if word else []
    said = [frames.frames_in(f"{word} {value}") or {frames.ICRS} for value in values]
    return set().union(*said)


def _frames_in_header(pair: Pair, others: list[Field], sheet: Sheet) -> set[str]:
    """The frames that the table's header names, less those that its other columns account for."""
    said = set().union(*map(frames.frames_in, sheet.frame_note.splitlines()))
    headings = [heading for field in others if (heading := heading_of(field.name))]
    said -= {h.system for h in headings} | {h.frame for h in headings if h.frame != frames.ICRS}
    # A column named RA contradicts a header that says galactic.
    contradicted = heading_of(pair.lon.field.name) and said & {frames.GALACTIC, frames.ECLIPTIC}
    return said | {frames.ICRS} if contradicted else said


def _frame(pair: Pair, sheet: Sheet) -> str | None:
    """The frame by the columns' own marks, else by another column, else by the table's header."""
    others = without(sheet.fields, *pair.fields)
    said = (
        {frame for frame in (pair.lon.frame, pair.lat.frame) if frame}
        or frames.frames_in(pair.lon.field.description)
        or set().union(*(_frames_in_column(field, sheet.has_header) for field in others))
        or _frames_in_header(pair, others, sheet)
    )
    if len(said) > 1:
        raise AstrokmError(
            f"It names several frames ({listed(sorted(said))}). Keep one frame to a file, and put "
            "it in the columns' names: RAJ2000 and DEJ2000, RAB1950 and DEB1950, or GLON and GLAT."
        )
    return min(said, default=None)


def _read(pair: Pair, sheet: Sheet, flag: str | None) -> Positions:
    marked = _frame(pair, sheet)
    frame = marked or frames.ICRS
    lon, lat, unit = read_pair(pair, sheet, frame, flag)
    present = ~np.isnan(lon + lat)
    ra, dec = np.full((2, len(lon)), np.nan)
    ra[present], dec[present] = frames.to_icrs(frame, lon[present], lat[present])
    how = "ICRS" if marked else "taken as ICRS"
    how = how if frame == frames.ICRS else f"converted from {frame} to ICRS"
    remark = f"Position from {pair.label}, in {unit}, {how}."
    return Positions(
        wrap_ra_deg(ra), dec, pair.fields if frame == frames.ICRS else [], remark, pair, frame, unit
    )


def _agree(first: Positions, second: Positions) -> bool:
    apart = separation_deg(first.ra_deg, first.dec_deg, second.ra_deg, second.dec_deg)
    return bool((apart > _AGREEMENT_DEG).sum() <= (apart <= _AGREEMENT_DEG).sum())


def _no_position(sheet: Sheet) -> AstrokmError:
    if sheet.has_header:
        cause = f"No RA and Dec among its columns: {sheet.listing()}"
    else:
        first = listed(f"{f.name}={f.text(0)}" for f in sheet.fields)
        cause = f"It has no header to say which columns are RA and Dec: {first}"
    return AstrokmError(
        f"{cause}. Name them with --ra and --dec, or use --plain for a table with no sky position."
    )


def find_positions(sheet: Sheet, request: Request) -> Positions:
    """Find the position, settle its unit and frame, and convert it. Where in doubt, ask."""
    flag = checked_flag(request.ra_unit)
    pairs = best_pairs(sheet, request)
    if not pairs:
        raise _no_position(sheet)
    readings = [_read(pair, sheet, flag) for pair in pairs]
    fullest = min(readings, key=lambda reading: int(np.isnan(reading.dec_deg).sum()))
    if not all(_agree(fullest, other) for other in readings if other is not fullest):
        raise AstrokmError(
            f"It has several positions, which differ: {'; '.join(p.label for p in pairs[:6])}. "
            "Choose one with --ra and --dec."
        )
    return fullest
