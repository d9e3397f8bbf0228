"""A sheet's positions, in ICRS degrees."""

import re
from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.vectors import separation_deg, wrap_ra_deg
from astrokm.sources.catalog import Request
from astrokm.sources.files import frames
from astrokm.sources.files.cells import is_missing
from astrokm.sources.files.coordinates import read_pair
from astrokm.sources.files.pairs import Pair, best_pairs
from astrokm.sources.files.sheet import Field, Sheet, listed
from astrokm.sources.files.units import checked_flag

_AGREEMENT_DEG = 1 / 60


@dataclass(frozen=True)
class Positions:
    """NaN marks a row with no position."""

    ra_deg: Floats
    dec_deg: Floats
    replaces: list[Field]  # the columns that would only repeat it
    remark: str


def _frames_in_column(field: Field, sheet: Sheet) -> set[str]:
    """The frames in a column such as a target list's `equinox`."""
    name = field.name.lower()
    if sheet.has_header and name not in ("equinox", "epoch", "frame", "radesys", "coosys"):
        return set()
    if not sheet.has_header and not all(
        re.fullmatch(r"[BJ]?(1950|2000)(\.0*)?", t) for t in field.sample()
    ):
        return set()
    word = (
        "epoch"
        if name == "epoch"
        else "equinox"
        if name == "equinox" or not sheet.has_header
        else "frame"
    )
    values = [text for text in set(field.texts()) if not is_missing(text)]
    said = [frames.frames_in(f"{word} {value}") for value in values]
    found = set().union(*said)
    return found | {frames.ICRS} if found and not all(said) else found


def _frame(pair: Pair, sheet: Sheet) -> str | None:
    """The frame by the columns' own marks, else by another column, else by the table's header."""
    if marked := pair.lon.frame or pair.lat.frame:
        return marked
    said = frames.frames_in(pair.lon.field.description)
    others = [f for f in sheet.fields if all(f is not own for own in pair.fields)]
    said = said or set().union(*(_frames_in_column(field, sheet) for field in others))
    said = said or frames.frames_in(sheet.frame_note)
    if sheet.has_header and re.match(r"(?i)\W*r\.?a", pair.lon.field.name):
        # A title about galactic latitude does not make a column named RA galactic.
        said = said if len(sheet.frame_note) < 30 else {f for f in said if "ic" not in f}
    if len(said) > 1:
        raise AstrokmError(
            f"It names several frames ({listed(sorted(said))}). Keep one frame to a file, and put "
            "it in the columns' names, as in RAJ2000 and DEJ2000, or RAB1950 and DEB1950."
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
    return Positions(wrap_ra_deg(ra), dec, pair.fields if frame == frames.ICRS else [], remark)


def _agree(first: Positions, second: Positions) -> bool:
    apart = separation_deg(first.ra_deg, first.dec_deg, second.ra_deg, second.dec_deg)
    return bool((apart > _AGREEMENT_DEG).sum() <= (apart <= _AGREEMENT_DEG).sum())


def _no_position(sheet: Sheet) -> AstrokmError:
    if sheet.has_header:
        cause = f"No RA and Dec among its columns: {sheet.listing()}"
    else:
        first = listed(f"{f.name}={f.texts(slice(1))[0]}" for f in sheet.fields)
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
