"""The numbers in a pair's columns, in degrees."""

import numpy as np

from astrokm.arrays import Floats, Mask
from astrokm.errors import AstrokmError
from astrokm.sky.angles import Angles, parse_angles, split_positions
from astrokm.sources.cells import is_missing
from astrokm.sources.positions.pairs import Coordinate, Pair
from astrokm.sources.positions.split_fields import joined_texts, require_complete
from astrokm.sources.positions.units import degrees_per_unit
from astrokm.sources.raw import Sheet, shown


def _angles(coordinate: Coordinate, sheet: Sheet, texts: list[str] | None) -> Angles:
    field, parts = coordinate.field, coordinate.parts
    if texts is None and not field.is_text and not parts:
        values = np.where(False if field.missing is None else field.missing, np.nan, field.values)
        never = np.zeros(len(values), bool)
        return Angles(values, never, never, never, np.isinf(values))
    if texts is None:
        texts = joined_texts(field, parts, sheet) if parts else field.texts
    angles = parse_angles(texts)
    for row in np.flatnonzero(angles.malformed):
        if not (is_missing(texts[row]) or all(map(is_missing, texts[row].split()))):
            break  # one is enough to refuse the file
        angles.malformed[row] = False
    return angles


def _both_angles(pair: Pair, sheet: Sheet) -> tuple[Angles, Angles]:
    halves = split_positions(pair.lon.field.texts) if pair.lon is pair.lat else (None, None)
    lon, lat = _angles(pair.lon, sheet, halves[0]), _angles(pair.lat, sheet, halves[1])
    no_angle = "which is no angle (minutes and seconds go up to 60). Correct it, or leave it empty"
    for coordinate, angles in ((pair.lon, lon), (pair.lat, lat)):
        _refuse(angles.malformed, coordinate, sheet, no_angle)
        require_complete(coordinate.field, coordinate.parts, angles.values, sheet)
    _refuse(lat.marked_hours, pair.lat, sheet, "but a latitude is never in hours")
    return lon, lat


def _refuse(bad: Mask, coordinate: Coordinate, sheet: Sheet, problem: str) -> None:
    if bad.any():
        row = int(bad.argmax())
        value = " ".join(field.text(row) for field in coordinate.fields)
        raise AstrokmError(
            f"{sheet.place(row)}: {coordinate.field.name} is {shown(value)}, {problem}."
        )


def read_pair(pair: Pair, sheet: Sheet, frame: str, flag: str | None) -> tuple[Floats, Floats, str]:
    """Longitudes and latitudes in degrees, NaN where missing, and the unit that was read."""
    lon, lat = _both_angles(pair, sheet)
    lon_scale, lat_scale, unit = degrees_per_unit(pair, lon, lat, sheet, frame, flag)
    with np.errstate(over="ignore"):
        lon_deg, lat_deg = lon.values * lon_scale, lat.values * lat_scale
    check = f"Read as {unit}; check the value, --ra, --dec and --ra-unit"
    _refuse(np.abs(lon_deg) > 360 + 1e-4, pair.lon, sheet, f"more than a full circle. {check}")
    # A float32 or a rounded radian puts the pole a hair past 90.
    _refuse(np.abs(lat_deg) > 90 + 1e-5, pair.lat, sheet, f"outside -90 to 90 degrees. {check}")
    return lon_deg, np.clip(lat_deg, -90, 90), unit
