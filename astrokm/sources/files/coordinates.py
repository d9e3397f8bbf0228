"""The numbers in a pair's columns, in degrees."""

import re

import numpy as np

from astrokm.arrays import Floats, Mask
from astrokm.errors import AstrokmError
from astrokm.sky.angles import Angles, parse_angles, plain_signs, split_positions
from astrokm.sources.files.cells import is_missing
from astrokm.sources.files.pairs import Coordinate, Pair
from astrokm.sources.files.sheet import Sheet, shown
from astrokm.sources.files.units import degrees_per_unit


def _joined_parts(coordinate: Coordinate) -> list[str]:
    """Split fields as one text a row. A minus sign on any field covers them all."""
    parts = coordinate.parts
    fields = [coordinate.field, *(parts[name] for name in ("minutes", "seconds") if name in parts)]
    signs = parts["sign"].texts if "sign" in parts else [""] * len(coordinate.field.values)
    texts = []
    for sign, *cells in zip(signs, *(field.texts for field in fields), strict=True):
        while cells and is_missing(cells[-1]):
            cells.pop()
        text = plain_signs(":".join(cell or "?" for cell in cells))
        sign = plain_signs(sign).upper()
        negative = sign in ("-", "-1", "S") or text.startswith("-") or ":-" in text
        known = sign in ("", "+", "-", "1", "+1", "-1", "N", "S")
        digits = text.lstrip("+-").replace(":-", ":")
        texts.append(digits and ("" if known else "?") + "-" * negative + digits)
    return texts


def _require_signed_zero(coordinate: Coordinate, degrees: Floats, sheet: Sheet) -> None:
    """Refuse split fields whose -0 degrees may have been stored as the number 0."""
    if "minutes" not in coordinate.parts or "sign" in coordinate.parts:
        return
    just_north, south = (degrees > 0) & (degrees < 1), degrees < 0
    signs_kept = (south & (degrees > -1)).any() or "+" in "".join(coordinate.field.texts)
    if just_north.any() and south.any() and not signs_kept:
        raise AstrokmError(
            f"{sheet.place(int(just_north.argmax()))}: {coordinate.field.name} is 0, and no row "
            "has -0, so its sign may have been lost. Write +00 or -00, or add a column DE-."
        )


def _angles(coordinate: Coordinate, texts: list[str] | None = None) -> Angles:
    field = coordinate.field
    if texts is None and not field.is_text and not coordinate.parts:
        values = np.where(False if field.missing is None else field.missing, np.nan, field.values)
        never = np.zeros(len(values), bool)
        return Angles(values, never, never, never, np.isinf(values))
    if texts is None:
        texts = _joined_parts(coordinate) if coordinate.parts else field.texts
    angles = parse_angles(texts)
    for row in np.flatnonzero(angles.malformed):
        if not is_missing(re.sub(r"^(\S+) \1$", r"\1", texts[row])):
            break  # one is enough to refuse the file
        angles.malformed[row] = False
    return angles


def _refuse(bad: Mask, coordinate: Coordinate, sheet: Sheet, problem: str) -> None:
    if bad.any():
        row = int(bad.argmax())
        value = " ".join(field.text(row) for field in coordinate.fields)
        raise AstrokmError(
            f"{sheet.place(row)}: {coordinate.field.name} is {shown(value)}, {problem}."
        )


def read_pair(pair: Pair, sheet: Sheet, frame: str, flag: str | None) -> tuple[Floats, Floats, str]:
    """Longitudes and latitudes in degrees, NaN where missing, and the unit that was read."""
    halves = split_positions(pair.lon.field.texts) if pair.lon is pair.lat else (None, None)
    lon, lat = _angles(pair.lon, halves[0]), _angles(pair.lat, halves[1])
    no_angle = "which is no angle (minutes and seconds go up to 60). Correct it, or leave it empty"
    _refuse(lon.malformed, pair.lon, sheet, no_angle)
    _refuse(
        lat.malformed & ~(np.isnan(lon.values) & (pair.lon is pair.lat)), pair.lat, sheet, no_angle
    )
    _refuse(lat.marked_hours, pair.lat, sheet, "but a latitude is never in hours")
    _require_signed_zero(pair.lat, lat.values, sheet)
    lon_scale, lat_scale, unit = degrees_per_unit(pair, lon, lat, sheet, frame, flag)
    with np.errstate(over="ignore"):
        lon_deg, lat_deg = lon.values * lon_scale, lat.values * lat_scale
    check = f"Read as {unit}; check the value, --ra, --dec and --ra-unit"
    _refuse(np.abs(lon_deg) > 360 + 1e-4, pair.lon, sheet, f"more than a full circle. {check}")
    # A float32 or a rounded radian puts the pole a hair past 90.
    _refuse(np.abs(lat_deg) > 90 + 1e-5, pair.lat, sheet, f"outside -90 to 90 degrees. {check}")
    return lon_deg, np.clip(lat_deg, -90, 90), unit
