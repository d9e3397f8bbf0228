"""The unit of a position, which is declared, clear from its form, assumed, or asked of the user."""

import re
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Mask
from astrokm.errors import AstrokmError
from astrokm.sky.angles import Angles
from astrokm.sky.spellings.positions import heading_of, unit_named
from astrokm.sky.spellings.table import BOTH, ECLIPTIC, GALACTIC, UNIT_COLUMN, words_of
from astrokm.sources.cells import is_missing
from astrokm.sources.positions.pairs import Coordinate, Pair
from astrokm.sources.raw import RawColumn, RawTable, abridged, shown

_DEGREES_PER = {"deg": 1.0, "hours": 15.0, "rad": 180 / np.pi}
_WORDS = {"deg": "degrees", "hours": "hours", "rad": "radians"}
_ASK = "Say which with --ra-unit deg, --ra-unit hours or --ra-unit rad."
ENOUGH_ROWS = 10  # to tell a unit from the shape of a field


class Units(NamedTuple):
    """The factors that turn each row's longitude, and the latitudes, into degrees."""

    lon_deg: Floats
    lat_deg: float
    words: str
    assumed: bool  # whether degrees were assumed, as nothing states a unit


def checked_flag(ra_unit: str | None) -> str | None:
    """Read --ra-unit as deg, hours or rad, and refuse anything else."""
    unit = ra_unit and unit_named(str(ra_unit))
    if ra_unit is not None and unit not in _DEGREES_PER:
        raise AstrokmError(f"--ra-unit must be deg, hours or rad, not {shown(ra_unit)}.")
    return unit


def unit_columns(coordinate: Coordinate, table: RawTable) -> list[RawColumn]:
    """The columns, such as RA_unit or coord_units, whose cells name a coordinate's unit."""

    def is_its_unit(name: str) -> bool:
        subject, n_marks = re.subn(UNIT_COLUMN, "", words_of(name))
        heading, own = heading_of(re.sub("^(pos|angle)$", "position", subject)), coordinate.heading
        return bool(n_marks and heading and (heading[:3] == own[:3] or heading.axis == BOTH))

    return [column for column in table.columns if column.is_text and is_its_unit(column.name)]


def _unit_in_columns(coordinate: Coordinate, table: RawTable) -> str:
    columns = unit_columns(coordinate, table)
    cells = {text for column in columns for text in set(column.texts) if not is_missing(text)}
    if len({unit_named(text) for text in cells}) > 1:
        raise AstrokmError(
            f"{columns[0].name} gives several units ({abridged(sorted(cells))}). "
            "Keep one unit to a file."
        )
    return min(cells, default="")


def _declared(
    coordinate: Coordinate, angles: Angles, table: RawTable, flag: str | None
) -> str | None:
    # FITS may put a unit in brackets at the start of a column's description.
    """Find the unit that a file gives a coordinate, in its unit, name or a column of units."""
    bracketed = re.match(r"\[(deg|rad|h|hours)\]|", coordinate.column.description)
    written = (coordinate.column.unit or (bracketed and bracketed[1]) or "").strip(' "-')
    if not (written or coordinate.heading.unit or flag):
        written = _unit_in_columns(coordinate, table)
    if re.search(r"(?i)(hh|dd)\.mm", coordinate.column.name + written) and not flag:
        raise AstrokmError(
            f"{coordinate.column.name} has its minutes and seconds after a point. "
            "Write 12:30:45 for 12.3045."
        )
    unit = unit_named(written) if written else coordinate.heading.unit
    unit = {"hms": "hours", "dms": "deg"}.get(unit or "", unit)
    if written and unit not in _DEGREES_PER and not (flag or angles.sexagesimal.any()):
        raise AstrokmError(
            f"The column {coordinate.column.name} is in {shown(written)}, not degrees, hours or "
            "radians. Name the position with --ra and --dec, or give --ra-unit."
        )
    return unit if unit in _DEGREES_PER else None


def _is_equatorial(frame: str) -> bool:
    return not frame.startswith((GALACTIC, ECLIPTIC))


def _doubt_from_values(ra: Floats, dec: Floats, frame: str) -> str | None:
    """Give a reason, if there is one, why RAs that are all under 24 may not be in degrees."""
    few, both = len(ra) < ENOUGH_ROWS, np.append(ra, dec)
    fit_radians = np.abs(ra).max() <= 2 * np.pi + 1e-4 and np.abs(dec).max() <= np.pi / 2 + 1e-4
    # A hundredth of a radian is over half a degree: nobody lists objects so roughly.
    if fit_radians and not (few and np.allclose(both, both.round(2), rtol=0, atol=1e-6)):
        return "the positions could be radians"
    if few:
        return None
    width, height = np.ptp(ra) * np.cos(np.radians(np.median(dec))), np.ptp(dec)
    # A field across 0h has RAs near 0 and near 24, and so looks 24 wide.
    wraps = ra.min() < 1 and ra.max() > 23 and not ((ra > 8) & (ra < 16)).any()
    if _is_equatorial(frame) and (width > 2 * height or height > 2 * width or wraps):
        return "in degrees the field would have an odd shape"
    return None


def require_degrees(
    name: str, ra: Floats, dec: Floats, frame: str, doubt: str | None = None
) -> None:
    """Refuse positions with no unit that are all under 24, if they may not be in degrees."""
    telling = (ra != 0) | (dec != 0)  # 0, 0 is the same in any unit
    is_small = telling.any() and np.abs(ra).max() <= 24
    if is_small and (doubt := doubt or _doubt_from_values(ra[telling], dec[telling], frame)):
        raise AstrokmError(
            f"Every decimal value of {name} is under 24 and {doubt}, so its unit is unclear. {_ASK}"
        )


def _doubt_from_form(
    column: RawColumn, lon: Angles, lat: Angles, rows: Mask, table: RawTable, equatorial: bool
) -> str | None:
    """Give a reason, from a table's layout or comments, why small RAs may not be in degrees."""
    if equatorial and lon.sexagesimal.any():
        return f"{table.place(int(rows.argmax())).lower()} is decimal among sexagesimal rows"
    if equatorial and lat.sexagesimal.any():
        return "Dec is sexagesimal"
    if equatorial and not table.has_header:
        return "there is no header"
    prose = f"{column.description} {table.comments}".lower()
    if said := re.search(r"radians|\b(rad|hours|hrs)\b|[(\[]hr?[)\]]", prose):
        return f"a comment speaks of {said[0]}"
    # A bare `unit` may as well be that of a size or an exposure.
    for other in table.columns:
        subject, n_marks = re.subn(r"c?units?\d?|format", "", words_of(other.name))
        is_near = subject.strip("_") in ("", words_of(column.name)) or heading_of(subject)
        if (
            n_marks
            and is_near
            and re.search(r"(?i)\b(rad|h(ms|r|our|\b))", " ".join({*other.texts}))
        ):
            return f"the column {other.name} speaks of hours or radians"
    return None


def _sexagesimal_unit(values: Floats, declared: str | None, flag: str | None, name: str) -> str:
    """Take a sexagesimal RA as hours, unless degrees are both stated and confirmed."""
    if (declared or flag) != "deg" or not len(values):
        return "hours"
    if np.abs(values).max() > 24 or declared == flag:
        return "deg"
    if declared:
        raise AstrokmError(
            f"{name} is marked as degrees but looks like sexagesimal hours. "
            "Add --ra-unit deg if it is degrees, or --ra-unit hours."
        )
    return "hours"


def find_units(
    pair: Pair, lon: Angles, lat: Angles, table: RawTable, frame: str, flag: str | None
) -> Units:
    """Take the units from marks in the cells, else --ra-unit, else the file, else the values."""
    name, equatorial = pair.lon.column.name, _is_equatorial(frame)
    declared = _declared(pair.lon, lon, table, flag)
    lat_declared = _declared(pair.lat, lat, table, flag)
    unmarked = ~(np.isnan(lon.values + lat.values) | lon.marked_hours | lon.marked_degrees)
    decimal, base_60 = unmarked & ~lon.sexagesimal, unmarked & lon.sexagesimal
    stated = flag or declared or ("rad" if lat_declared == "rad" else None)
    if not (stated or table.from_simbad):
        doubt = _doubt_from_form(pair.lon.column, lon, lat, decimal, table, equatorial)
        require_degrees(name, lon.values[decimal], lat.values[decimal], frame, doubt)
    unit, unit_60 = stated or "deg", "deg"
    if equatorial:
        marked = None if flag == "hours" else declared
        unit_60 = _sexagesimal_unit(lon.values[base_60], marked, flag, name)
    marked_or_base_60 = [lon.marked_hours, lon.marked_degrees, base_60]
    scale = np.select(marked_or_base_60, [15.0, 1.0, _DEGREES_PER[unit_60]], _DEGREES_PER[unit])
    forms = {
        _WORDS[unit]: decimal,
        f"sexagesimal {_WORDS[unit_60]}": base_60,
        "hours as marked": lon.marked_hours,
        "degrees as marked": lon.marked_degrees,
    }
    words = " and ".join(form for form, rows in forms.items() if rows.any()) or "degrees"
    if flag and declared not in (None, flag) and decimal.any():
        words += f" (by --ra-unit; the file says {_WORDS[str(declared)]})"
        lat_declared = None if lat_declared == declared and flag != "hours" else lat_declared
    lat_in_radians = (lat_declared or unit) == "rad" and not lat.sexagesimal.any()
    return Units(scale, _DEGREES_PER["rad" if lat_in_radians else "deg"], words, not stated)
