"""Which frame a file's words name, and the way from it to ICRS."""

import re

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.spellings.positions import without_epoch
from astrokm.sky.spellings.table import ECLIPTIC, GALACTIC, SUPERGALACTIC, words_of

# FK5 at J2000 is within 0.03 arcsec of ICRS, and is taken as it.
ICRS, FK4 = "ICRS", "FK4 B1950"
CONVERTIBLE = (FK4, GALACTIC, ECLIPTIC)
EPOCH_1950 = "epoch 1950"  # old catalogues mean the equinox by it, and plate archives the date
_FLAGS = {"icrs": ICRS, "fk4": FK4, "galactic": GALACTIC, "ecliptic": ECLIPTIC}
_FLAGS |= {"fk5": ICRS, "j2000": ICRS, "b1950": FK4}
SETTLE = "--frame icrs, fk4, galactic or ecliptic"

_YEAR = r"((?:18|19|20)\d\d(?:\.\d*)?)(?![\d+-])"
# An epoch is the date of a position, and a frame converted from is no longer the frame.
_NOT_THE_FRAME = re.compile(
    rf"\b(?:ep(?:och)?|date|obs\w*|taken|plates?)(?: of| in)?\W{{0,4}}[bj]?{_YEAR}"
    r"|(?<![bj\d])19\d\d(?:\.\d+)? ?(?:to|and|-) ?19\d\d(?:\.\d+)?"
    r"|(?:converted|precessed|transformed) from(?: (?:fk4|equinox|galactic|b?1950[.0]*))+"
)
# Without the word "equinox" only the customary years count: J1828 is more likely an object.
_EQUINOX = re.compile(
    rf"(?:\b(?:equinox|eq)(?: of| is)?\W{{0,4}}([bj]?)"
    rf"|(?<![a-z\d])([bj])(?=\d\d(?:00|25|50|55|75))){_YEAR}"
    r"|((?<=\()(?:1900|1950|2000)(?=(?:\.0)?\))|\b1950(?=\.0\b| coord| position))"
)
# "Right Ascension 1950 (hours)" is how a ReadMe gives an equinox. From 1990 on, a year is an epoch.
_BEFORE_EQUINOX = re.compile(
    r"\b(?:ascension|declination|r\.?a|coordinates)(?: \(\w+\)| and| dec| are| for){0,4}"
    r"\W{1,3}(?=[bj]?(?:18\d|19[0-8])\d\b)"
)
_ABOUT_POSITIONS = r"\b(r\.?a|dec?|decl\w*|ascension|alpha|delta|(positions?|coord\w*) ?\()"
_SYSTEMS = {
    SUPERGALACTIC: r"super-?_?galactic",
    GALACTIC: r"galactic|gal\b",
    ECLIPTIC: r"ecliptic|ecl\b|ecl_",
}
_SYSTEM_FOLLOWS = r"(?:frame|system|coosys|coordsys|radesys|coordinates|coords)\W{1,4}"
_SYSTEM_PRECEDES = r"\W+(?:coord|lon|position|frame|l\W+b\b)"


def _equinox_frame(letter: str, year: str) -> str:
    """The frame of an equinox such as B1950, J2000 or 1900."""
    if float(year) == 2000 and letter != "b":
        return ICRS
    if float(year) == 1950 and letter != "j":
        return FK4
    return f"equinox {letter.upper()}{float(year):g}"


def _equatorial_frames(text: str) -> set[str]:
    if not re.search(_ABOUT_POSITIONS, text):
        text = re.sub(r"(?<=[a-z.]) ?\(\d{4}\)", "", text)  # a citation, such as Shapley (1950)
    equinoxes = _EQUINOX.findall(_BEFORE_EQUINOX.sub("equinox ", text))
    frames = {_equinox_frame(a or b, year or bare) for a, b, year, bare in equinoxes}
    if "icrs" in text or "icrf" in text:
        return {ICRS} | (frames & {FK4})
    if re.search(r"(?<![a-z])fk4", text):
        return {"FK4 at equinox 2000" if f == ICRS else f for f in frames} or {FK4}
    if re.search(r"(?<![a-z])fk5", text):
        return {"FK5 at equinox 1950" if f == FK4 else f for f in frames} or {ICRS}
    if re.search(r"\bgappt\b|equinox of date", text):
        return {"equinox of date"}
    return frames


def frames_in(words: str) -> set[str]:
    """The frames that a heading, a description or a title names."""
    text = _NOT_THE_FRAME.sub("", words.lower())
    equatorial = _equatorial_frames(text)
    for system, name in _SYSTEMS.items():
        if re.search(rf"{_SYSTEM_FOLLOWS}(?:{name})|\b(?:{name}){_SYSTEM_PRECEDES}", text):
            return {system_frame(system, equatorial)}
    epoch = re.search(r"(?i)\bep(?:och)?\W{0,4}(b?)1950(?!\.?0*[1-9]|[-/]\d)", words)
    return equatorial or ({FK4 if epoch[1] else EPOCH_1950} if epoch else set())


def frame_named(name: str) -> str | None:
    """The equatorial frame in a column's name, such as RAB1950, RA_ICRS or RA (1900)."""
    words = re.sub(r"(?<=[a-z_])b?50(?!\d)", "b1950", words_of(without_epoch(name)))
    dated = r"(ep(?:och)?_?)?([bj]?(?:18|19|20)\d\d)(?!\d)"
    years = [
        f"{'epoch' if epoch else 'equinox'} {year}" for epoch, year in re.findall(dated, words)
    ]
    marks = " ".join([*re.findall(r"icr[sf]|fk[45]", words), *years])
    return " and ".join(sorted(frames_in(marks))) or None


def flagged_frame(flag: str | None) -> str | None:
    """The frame that --frame names."""
    if flag is not None and str(flag).lower() not in _FLAGS:
        raise AstrokmError(f"No frame {flag!r}. Give {SETTLE}.")
    return flag and _FLAGS[flag.lower()]


def system_frame(system: str, equatorial: set[str]) -> str:
    """The frame of a galactic or ecliptic pair. Only the ecliptic moves with the equinox."""
    others = sorted(equatorial - {ICRS, EPOCH_1950, system}) if system == ECLIPTIC else []
    return f"ecliptic, {others[0]}" if others else system


def to_icrs(frame: str, lon_deg: Floats, lat_deg: Floats) -> tuple[Floats, Floats]:
    """Convert positions, or refuse the frame by name."""
    if frame == ICRS:
        return lon_deg, lat_deg
    if frame == EPOCH_1950:
        raise AstrokmError(
            "It gives an epoch of 1950, which may be the equinox or a date of observation. "
            "Add --frame fk4 for B1950 positions, or --frame icrs for J2000."
        )
    if frame not in CONVERTIBLE:
        raise AstrokmError(
            f"Its positions are marked as {frame}. astrokm reads ICRS, J2000, B1950, galactic and "
            "J2000 ecliptic positions: convert them first, name others with --ra and --dec, "
            f"or, if the mark is wrong, give {SETTLE}."
        )
    from astropy.coordinates import SkyCoord

    name = {FK4: "fk4", GALACTIC: "galactic", ECLIPTIC: "barycentricmeanecliptic"}[frame]
    icrs = SkyCoord(lon_deg, lat_deg, unit="deg", frame=name).icrs
    return icrs.ra.deg, icrs.dec.deg
