"""Which coordinate a column's name or UCD stands for."""

import re
from functools import lru_cache
from typing import NamedTuple

from astrokm.sky.spellings import table
from astrokm.sky.spellings.table import BOTH, EQUATORIAL, LON, ColumnLabels, ucd_of, words_of

_QUALIFIER = "|".join([table.FRAME_MARKS, table.ANGLE_FORMS, *table.ANGLE_UNITS.values()])
_ALIAS = rf"(?<![^_])(?:{'|'.join(table.AXIS_ALIASES)})(?![^_])"  # alone, or as in rop_raj
_LONGEST_NAME = 60
_WITH_OTHER_MEANINGS = ("alpha", "delta", "rad", "L", "B")  # a slope, a radius, a magnitude


class Heading(NamedTuple):
    """The parts of a coordinate's name. Two columns pair up if `system` and `family` match."""

    system: str
    axis: str
    family: str = ""  # the rest of the name: "target" in target_ra
    unit: str | None = None  # a key of ANGLE_UNITS


def unit_named(text: str) -> str | None:
    """Read a text such as `degrees` or `h:m:s` as a key of `ANGLE_UNITS`, or return None."""
    words = words_of(text)
    units = table.ANGLE_UNITS.items()
    return next((unit for unit, names in units if re.fullmatch(names, words)), None)


def _read_as_axis(words: str, system: str, axis: str) -> Heading | None:
    if not re.search(rf"(?:^|_)(?:{table.AXES[system, axis]})", words):
        return None  # Most names stop here, before the long pattern is compiled.
    match = re.fullmatch(
        rf"(?:(.+?)_)??(?:{table.AXES[system, axis]})(?:_?({table.AXIS_SUFFIXES}))?"
        rf"((?:_?(?:{_QUALIFIER})){{0,3}})(?:_(.+)|(\d))?",
        words,
    )
    if not match:
        return None
    before, suffix, qualifiers, after, number = match.groups("")
    others = "_".join(word for word in (before, suffix, after, number) if word)
    rest = re.sub(rf"(?:^|_)(?:{table.FRAME_MARKS})(?=_|$)", "", others).strip("_").split("_")
    units = [word for word in rest if len(word) > 2 and unit_named(word) in ("deg", "hours", "rad")]
    family = "_".join(word for word in rest if word not in units)
    # Without this, dec_rad could be read as an RA in degrees ("ra" and "d").
    if {"ra", "dec"} & {*rest} or re.search(rf"(?:^|_)(?:{table.NOT_AN_AXIS})(?:_|$)", family):
        return None
    if words.endswith("_mas"):  # an offset, and not minutes and seconds
        return None
    if family and (system != EQUATORIAL or axis == BOTH):
        return None
    if axis == BOTH and (named := re.search(r"(?:^|_)(gal|ecl)(?:_|$)", qualifiers)):
        system = {"gal": table.GALACTIC, "ecl": table.ECLIPTIC}[named[1]]
    marks = re.sub(f"{table.FRAME_MARKS}|{table.ANGLE_FORMS}", "", qualifiers)
    unit = next(filter(None, map(unit_named, [marks, *units, after.rpartition("_")[2]])), None)
    return Heading(system, axis, family, unit)


def _heading(words: str) -> Heading | None:
    """Read a name as a coordinate, in the way that leaves the fewest words unexplained."""
    words = re.sub(_ALIAS, lambda alias: table.AXIS_ALIASES[alias[0]], words)
    readings = filter(None, (_read_as_axis(words, system, axis) for system, axis in table.AXES))
    return min(readings, key=lambda heading: len(heading.family), default=None)


def without_epoch(name: str) -> str:
    """A name without the epoch that SIMBAD puts in it, as in `coord1 (ICRS,J2000/2000)`."""
    return re.sub(r"(?i)(?<=,)[BJ][\d.]+/", "", name)


@lru_cache(maxsize=4096)
def heading_of(name: str) -> Heading | None:
    """Read which coordinate a column's name stands for, or return None if it is none."""
    if len(name) > _LONGEST_NAME:
        return None
    name = re.sub(r"(?i)^(dec?)[-+±]+$", r"\1_sign", without_epoch(name).strip())
    camel_case_split = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)
    return _heading(words_of(name)) or _heading(words_of(camel_case_split))


def coordinate_in(column: ColumnLabels) -> Heading | None:
    """Tell which coordinate a column holds, by its UCD if it has one, else by its name."""
    heading = heading_of(column.name)
    first, *others = ucd_of(column).removesuffix(".main").split(";")
    if first in table.AXIS_UCDS and not any(w.startswith(("stat.", "arith.")) for w in others):
        system, axis = table.AXIS_UCDS[first]
        if heading and heading.system == system and BOTH not in (axis, heading.axis):
            return heading  # a column named as Dec is no RA, whatever UCD was pasted onto it
        return (heading or Heading(system, axis))._replace(system=system, axis=axis)
    return None if first.startswith(("stat.error", "pos.pm", "phot.", "error")) else heading


def _sure_coordinate(column: ColumnLabels) -> Heading | None:
    """Like `coordinate_in`, but stricter, as no second column confirms that this is a position."""
    doubtful = column.name in _WITH_OTHER_MEANINGS or column.name.lower() == "rad"
    is_angle = not column.unit or unit_named(column.unit)
    heading = coordinate_in(column) if is_angle and (column.ucd or not doubtful) else None
    return None if heading and heading.axis == BOTH else heading


def is_longitude(column: ColumnLabels) -> bool:
    """Whether a column holds RA, or a galactic or ecliptic longitude, in degrees."""
    heading = _sure_coordinate(column)
    if heading is None or heading.axis != LON:
        return False
    return (unit_named(column.unit) if column.unit else heading.unit) in (None, "deg")


def is_position(column: ColumnLabels) -> bool:
    """Whether a column says where an object lies: a coordinate, x or y, or a separation."""
    return bool(
        _sure_coordinate(column)
        or column.name == "_r"  # VizieR's distance from the centre
        or any(re.fullmatch(name, words_of(column.name)) for name in table.PLACES.names)
        or re.fullmatch(table.PLACES.ucds, ucd_of(column))
    )
