"""The unit of a position: declared, plain from its form, assumed, or asked for."""

import numpy as np

from astrokm.arrays import Floats, Mask
from astrokm.errors import AstrokmError
from astrokm.sky.angles import Angles
from astrokm.sources.formats.simbad_names import POSITION_HEADING
from astrokm.sources.positions import frames
from astrokm.sources.positions.headings import unit_named
from astrokm.sources.positions.pairs import Coordinate, Pair
from astrokm.sources.raw import Sheet, shown

_DEGREES_PER = {"deg": 1.0, "hours": 15.0, "rad": 180 / np.pi}
_WORDS = {"deg": "degrees", "hours": "hours", "rad": "radians"}
_ASK = "Say which with --ra-unit deg, --ra-unit hours or --ra-unit rad."
_ENOUGH_ROWS = 10


def decimal_scale_deg(words: str) -> float | None:
    """The degrees in a unit as `degrees_per_unit` words it; None unless it is one decimal unit."""
    return next((_DEGREES_PER[unit] for unit, word in _WORDS.items() if word == words), None)


def checked_flag(ra_unit: str | None) -> str | None:
    """The value of --ra-unit."""
    unit = ra_unit and unit_named(str(ra_unit))
    if ra_unit is not None and unit not in _DEGREES_PER:
        raise AstrokmError(f"--ra-unit must be deg, hours or rad, not {shown(ra_unit)}.")
    return unit


def _declared(coordinate: Coordinate, flag: str | None) -> str | None:
    written = (coordinate.field.unit or "").strip(' "-')
    unit = unit_named(written) if written else coordinate.heading.unit
    unit = {"hms": "hours", "dms": "deg"}.get(unit or "", unit)
    if written and unit not in _DEGREES_PER and not (flag or coordinate.field.is_text):
        raise AstrokmError(
            f"The column {coordinate.field.name} is in {shown(written)}, not degrees, hours or "
            "radians. Name the position with --ra and --dec, or give --ra-unit."
        )
    return unit if unit in _DEGREES_PER else None


def _doubt(ra: Floats, dec: Floats, has_header: bool, equatorial: bool) -> str | None:
    """Why numbers under 24 with no unit may not be degrees."""
    if not has_header and equatorial:
        return "there is no header"
    if len(ra) < _ENOUGH_ROWS:
        return None
    if np.abs(ra).max() <= 2 * np.pi + 1e-4 and np.abs(dec).max() <= np.pi / 2 + 1e-4:
        return "the positions could be radians"
    width, height = np.ptp(ra) * np.cos(np.radians(np.median(dec))), np.ptp(dec)
    # A field across 0h has RAs near 0 and near 24, and so looks 24 wide.
    wraps = ra.min() < 1 and ra.max() > 23 and not ((ra > 8) & (ra < 16)).any()
    if equatorial and (width > 2 * height or height > 2 * width or wraps):
        return "in degrees the field would have an odd shape"
    return None


def _decimal_unit(
    lon: Angles, lat: Angles, rows: Mask, sheet: Sheet, equatorial: bool, name: str
) -> str:
    ra = lon.values[rows]
    if not len(ra) or max(ra.max(), -ra.min()) > 24:
        return "deg"
    dec = lat.values[rows]
    doubt = None if POSITION_HEADING.match(name) else _doubt(ra, dec, sheet.has_header, equatorial)
    if equatorial:
        if lon.sexagesimal.any():
            doubt = f"{sheet.place(int(rows.argmax())).lower()} is decimal among sexagesimal rows"
        elif lat.sexagesimal.any():
            doubt = "Dec is sexagesimal"
    if doubt:
        raise AstrokmError(
            f"Every decimal value of {name} is under 24 and {doubt}, so its unit is unclear. {_ASK}"
        )
    return "deg"


def _sexagesimal_unit(values: Floats, declared: str | None, flag: str | None, name: str) -> str:
    """Hours, unless degrees were stated and the values or a second statement bear that out."""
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


def degrees_per_unit(
    pair: Pair, lon: Angles, lat: Angles, sheet: Sheet, frame: str, flag: str | None
) -> tuple[Floats, float, str]:
    """What to multiply each longitude and the latitudes by, and the unit in words."""
    name, equatorial = pair.lon.field.name, not frame.startswith((frames.GALACTIC, frames.ECLIPTIC))
    declared, lat_declared = _declared(pair.lon, flag), _declared(pair.lat, flag)
    unmarked = ~(np.isnan(lon.values + lat.values) | lon.marked_hours | lon.marked_degrees)
    decimal, base_60 = unmarked & ~lon.sexagesimal, unmarked & lon.sexagesimal
    if declared and flag and declared != flag and decimal.any():
        raise AstrokmError(
            f"The file gives {name} in {_WORDS[declared]}, but --ra-unit says {flag}. "
            "Leave the flag out, or correct the file."
        )
    unit = flag or declared or ("rad" if lat_declared == "rad" else None)
    unit = unit or _decimal_unit(lon, lat, decimal, sheet, equatorial, name)
    unit_60 = "deg"
    if equatorial:
        stated = None if flag == "hours" else declared
        unit_60 = _sexagesimal_unit(lon.values[base_60], stated, flag, name)
    scale = np.select(
        [lon.marked_hours, decimal, base_60], [15.0, _DEGREES_PER[unit], _DEGREES_PER[unit_60]], 1.0
    )
    forms = {
        _WORDS[unit]: decimal,
        f"sexagesimal {_WORDS[unit_60]}": base_60,
        "hours as marked": lon.marked_hours,
        "degrees as marked": lon.marked_degrees,
    }
    words = " and ".join(form for form, rows in forms.items() if rows.any()) or "degrees"
    lat_in_radians = (lat_declared or unit) == "rad" and not lat.sexagesimal.any()
    return scale, _DEGREES_PER["rad" if lat_in_radians else "deg"], words
