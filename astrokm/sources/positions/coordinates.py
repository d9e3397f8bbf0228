"""Reading the columns of a position as degrees."""

from collections.abc import Callable

import numpy as np

from astrokm.arrays import Floats, Mask
from astrokm.errors import AstrokmError
from astrokm.sky.angles import Angles, parse_angles, split_positions
from astrokm.sources.cells import is_missing
from astrokm.sources.placeholders import blank_placeholders, zero_placeholders
from astrokm.sources.positions.pairs import Coordinate, Pair
from astrokm.sources.positions.split_angles import joined_texts, require_complete
from astrokm.sources.positions.units import Units, find_units
from astrokm.sources.raw import SKY_COORD, RawTable, shown
from astrokm.sources.values import filled

# A float32 or a rounded radian puts the pole a hair past 90.
_RANGES = ((360 + 1e-4, "more than a full circle"), (90 + 1e-5, "outside -90 to 90 degrees"))


def _angles(coordinate: Coordinate, table: RawTable, texts: list[str] | None) -> Angles:
    column, parts = coordinate.column, coordinate.parts
    if texts is None and not column.is_text and not parts:
        absent = False if column.missing is None else column.missing
        values, never = np.where(absent, np.nan, column.values), np.zeros(len(table), bool)
        return Angles(values, never, never, never, np.isinf(values))
    if texts is None:
        texts = joined_texts(column, parts, table) if parts else column.texts
    angles = parse_angles(texts)
    for row in np.flatnonzero(angles.malformed):
        if not (is_missing(texts[row]) or all(map(is_missing, texts[row].split()))):
            break  # one is enough to refuse the file
        angles.malformed[row] = False
    return angles


def _both_angles(pair: Pair, table: RawTable) -> tuple[Angles, Angles]:
    halves = split_positions(pair.lon.column.texts) if pair.lon is pair.lat else (None, None)
    lon, lat = _angles(pair.lon, table, halves[0]), _angles(pair.lat, table, halves[1])
    no_angle = (
        "which is not an angle (minutes and seconds go up to 60). Correct it, or leave it empty"
    )
    for coordinate, angles in ((pair.lon, lon), (pair.lat, lat)):
        _refuse(angles.malformed, coordinate, table, no_angle)
        require_complete(coordinate.column, coordinate.parts, angles.values, table)
    _refuse(lat.marked_hours, pair.lat, table, "but a latitude is never in hours")
    return lon, lat


def _cell(coordinate: Coordinate, table: RawTable, row: int) -> str:
    value = " ".join(column.text(row) for column in coordinate.columns)
    return f"{table.place(row)}: {coordinate.column.name} is {shown(value)}"


def _refuse(bad: Mask, coordinate: Coordinate, table: RawTable, problem: str) -> None:
    if bad.any():
        raise AstrokmError(f"{_cell(coordinate, table, int(bad.argmax()))}, {problem}.")


def within_range(
    lon_deg: Floats, lat_deg: Floats, cell: Callable[[int, int], str]
) -> tuple[Floats, Floats]:
    """Refuse positions that are off the sphere. `cell(axis, row)` quotes the value at fault."""
    for axis, (degrees, (most, problem)) in enumerate(
        zip((lon_deg, lat_deg), _RANGES, strict=True)
    ):
        if (wrong := np.abs(degrees) > most).any():
            raise AstrokmError(
                f"{cell(axis, int(wrong.argmax()))} {problem}. "
                "Check the value, --ra, --dec and --ra-unit."
            )
    return lon_deg, np.clip(lat_deg, -90, 90)


def read_pair(
    pair: Pair, table: RawTable, frame: str, flag: str | None
) -> tuple[Floats, Floats, Units]:
    """Longitudes and latitudes in degrees, NaN where missing, and the units that were read."""
    lon, lat = _both_angles(pair, table)
    lon.values[:], lat.values[:] = blank_placeholders(lon.values, lat.values)
    units, sides = find_units(pair, lon, lat, table, frame, flag), (pair.lon, pair.lat)

    def cell(axis: int, row: int) -> str:
        return f"{_cell(sides[axis], table, row)}, which with RA in {units.words} is"

    with np.errstate(over="ignore"):
        degrees = within_range(lon.values * units.lon_deg, lat.values * units.lat_deg, cell)
    blank = np.isnan(lon.values + lat.values)
    if pair.lon.column.coosys != SKY_COORD:
        blank |= zero_placeholders(*degrees)
    return filled(degrees[0], blank, np.nan), filled(degrees[1], blank, np.nan), units
