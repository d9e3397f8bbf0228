"""What a column's name says: which coordinate, in which frame and unit."""

import re
from dataclasses import dataclass
from functools import lru_cache

from astrokm.sources.positions import frames

EQUATORIAL = "equatorial"
LON, LAT, BOTH = "lon", "lat", "both"

_AXES = [
    (EQUATORIAL, BOTH, r"(?:ra|r_a)_?(?:dec?|decl)|coord\d?s?|coordinates?|position"),
    (EQUATORIAL, LON, r"right_?ascension|r_a|ra|alpha|α"),
    (EQUATORIAL, LAT, r"declination|decl|dec|de|delta|δ"),
    ("supergalactic", LON, r"sgl(?:on)?"),
    ("supergalactic", LAT, r"sgb|sglat"),
    (frames.GALACTIC, LON, r"(?:g|gal_?|galactic_?)(?:l|lon|long|longitude)|l_?gal|lii|l"),
    (frames.GALACTIC, LAT, r"(?:g|gal_?|galactic_?)(?:b|lat|latitude)|b_?gal|bii|b"),
    (frames.ECLIPTIC, LON, r"(?:e|ecl_?|ecliptic_?)(?:lon|long|longitude)"),
    (frames.ECLIPTIC, LAT, r"(?:e|ecl_?|ecliptic_?)(?:lat|latitude)"),
]
_UNITS = {
    "hms": r"h+_?m+_?s+(?:_s+)?|hh_?mm(?:_m+)?",
    "dms": r"d+_?m+_?s+(?:_s+)?|dd_?mm(?:_m+)?",
    "deg": r"deg|degs|degrees?|decimal_?deg(?:rees)?|dd|d|°",
    "hours": r"hourangle|hours?|hrs?|h|decimal_?hours",
    "rad": r"radians?|rad",
    "minutes": r"arcmin|minutes?|a?min|a?m",
    "seconds": r"arcsec|seconds?|a?sec|a?s",
    "sign": r"sign|sgn",
}
_FRAME = r"icrs|icrf|fk[45]|gal|ecl|(?:ep|epoch)_?[bj]?\d{4}|[bj]?(?:18|19|20)\d\d(?:_0)?|b?50"
_FORMS = r"sexagesimal|sexa?|str|decimal"
_GLUED = r"mean|stack|win|peak|obj|cen|c"  # as in raMean, ALPHAWIN_J2000 and RAcdeg
_QUALIFIER = re.compile("|".join([_FRAME, _FORMS, *_UNITS.values(), _GLUED]))
_PATTERNS = [
    (
        system,
        axis,
        re.compile(
            rf"(?:(.+?)_)??(?:{word})(?:_?({_GLUED}))??((?:_?(?:{_QUALIFIER.pattern})){{0,3}})"
            r"(?:_(.+)|(\d))?"
        ),
    )
    for system, axis, word in _AXES
]
_NOT_A_POSITION = re.compile(
    r"(?:^|_)(?:.*err.*|[edfnqru]|pm.*|mu|sig|sigma|unc.*|std.*|rms|i?var|cov|corr|off.*|delta"
    r"|diff|res|resid.*|prec|flag|min|max|dot|rate|cos.*|sin|proper|motion|angle|mas|yr)(?:_|$)"
)


@dataclass(frozen=True)
class Heading:
    """A name's meaning. Two columns are a pair if they share `system` and `family`."""

    system: str
    axis: str
    family: str = ""  # the rest of the name: "target" in target_ra
    frame: str | None = None
    unit: str | None = None


def _words(text: str) -> str:
    text = re.sub(r"(?<![^ (\[])(\"|''|″)(?![^)\]])", " arcsec", text)
    text = re.sub(r"(?<![^ (\[])['′](?![^)\]])", " arcmin", text)
    return "_".join(re.findall(r"[^\W_]+|°", text.lower()))


def unit_named(text: str) -> str | None:
    """The unit or part of an angle that a text such as `degrees` or `"h:m:s"` names."""
    words = _words(text)
    return next((unit for unit, names in _UNITS.items() if re.fullmatch(names, words)), None)


def frame_named(name: str) -> str | None:
    """The equatorial frame in a name such as RAB1950, RA_ICRS or RA (1900)."""
    words = re.sub(r"ep(och)?_?j?(?!1950)\d{4}", "", _words(name))
    words = re.sub(r"(?<=[a-z_])b?50(?!\d)", "b1950", words)
    years = re.findall(r"([bj]?)((?:18|19|20)\d\d)(?!\d)", words)
    marks = re.findall(r"icr[sf]|fk[45]", words) + [f"equinox {a}{b}" for a, b in years]
    return " and ".join(sorted(frames.frames_in(" ".join(marks)))) or None


def _heading(words: str) -> Heading | None:
    for system, axis, pattern in _PATTERNS:
        if not (match := pattern.fullmatch(words)):
            continue
        before, glued, qualifiers, after, number = match.groups("")
        rest = [word for word in (before, glued, after, number) if word]
        family = "_".join(word for word in rest if not re.fullmatch(_FRAME, word))
        if _NOT_A_POSITION.search(family) or (family and (system != EQUATORIAL or axis == BOTH)):
            continue
        marks = re.sub(f"{_FRAME}|{_FORMS}", "", qualifiers)
        named = re.search(r"(?:^|_)(gal|ecl)(?:_|$)", qualifiers) if axis == BOTH else None
        system = {"gal": frames.GALACTIC, "ecl": frames.ECLIPTIC}[named[1]] if named else system
        unit = unit_named(marks) or unit_named(after.rpartition("_")[2])
        return Heading(system, axis, family, frame_named(words), unit)
    return None


@lru_cache(maxsize=4096)
def heading_of(name: str) -> Heading | None:
    """The meaning of a name, or None if it names no coordinate."""
    if len(name) > 60:
        return None
    name = re.sub(r"(?i)^(dec?)[-+±]+$", r"\1_sign", name.strip())
    name = re.sub(r"(?i)(?<=,)[BJ][\d.]+/", "", name)  # SIMBAD writes (frame,epoch/equinox)
    return _heading(_words(name)) or _heading(_words(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)))


def names_a_position(names: list[str], in_one_cell: bool = False) -> bool:
    """Whether a row of names holds both coordinates, or if allowed one name for the two."""
    found = {(h.system, h.axis) for h in map(heading_of, names) if h}
    pair = any(axis == LON and (system, LAT) in found for system, axis in found)
    return pair or (in_one_cell and any(axis == BOTH for _, axis in found))
