"""Recognise the coordinate frame that a file names, and convert from it to ICRS."""

import re

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.spellings.positions import without_epoch
from astrokm.sky.spellings.table import ECLIPTIC, GALACTIC, SUPERGALACTIC, words_of

# FK5 at J2000 is within 0.03 arcsec of ICRS, and is taken as it.
ICRS, FK4 = "ICRS", "FK4 B1950"
CONVERTIBLE = (FK4, GALACTIC, ECLIPTIC)
UNCLEAR = "unclear"  # The words hint at a frame other than ICRS, and do not declare it.
_FLAGS = {"icrs": ICRS, "fk4": FK4, "galactic": GALACTIC, "ecliptic": ECLIPTIC}
_FLAGS |= {"fk5": ICRS, "j2000": ICRS, "b1950": FK4}
SETTLE = "--frame icrs, fk4, galactic or ecliptic"

_YEAR = r"((?:18|19|20)\d\d(?:\.\d*)?)(?![\d+-])"
# Without the word "equinox" only the customary years count: J1828 is more likely an object.
_EQUINOX = re.compile(
    rf"(?:\b(?:equinox|eq)\W{{0,4}}([bj]?)|(?<![a-z\d])([bj])(?=\d\d(?:00|25|50|55|75))){_YEAR}"
    r"|(?<=\()(1900|1950|2000)(?=(?:\.0)?\))"
)
_HINT = (
    r"(?<![\d.])1950(?![\d+-]|\.0*[1-9])|\b(equinox|ascension|r\.?a|coord\w*)\b\D{1,16}1[89]\d\d"
)
_SYSTEMS = {SUPERGALACTIC: "super-?_?galactic", GALACTIC: r"gal(actic)?", ECLIPTIC: r"ecl(iptic)?"}
_KEY = r"frame|system|coosys|radesys|coord\w*|positions?"
# A comment that says nothing but the frame, as `# Equinox: B1950` does.
_DECLARATION = rf"(?i)(\W|{_KEY}|equinox|icr[sf]|fk[45]|galactic|ecliptic|[bj]?\d{{4}}(\.0+)?)*+"


def _equinox_frame(letter: str, year: str) -> str:
    """The frame of an equinox such as B1950, J2000 or 1900."""
    if float(year) == 2000 and letter != "b":
        return ICRS
    if float(year) == 1950 and letter != "j":
        return FK4
    return f"equinox {letter.upper()}{float(year):g}"


def _equatorial_frames(text: str) -> set[str]:
    frames = {_equinox_frame(a or b, year or bare) for a, b, year, bare in _EQUINOX.findall(text)}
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
    """The frames that a keyword, a heading or a column's description names."""
    # An epoch is the date of a position, but old catalogues say "epoch 1950" for the equinox.
    text = re.sub(rf"\bep(?:och)?\W{{0,4}}(?!b1950)[bj]?{_YEAR}", "", words := words.lower())
    equatorial = _equatorial_frames(text)
    for system, name in _SYSTEMS.items():
        if re.search(rf"({_KEY})\W{{1,4}}{name}(\b|_)|\b{name}\W+({_KEY}|lon|l\W+b\b)", text):
            return {system_frame(system, equatorial)}
    return equatorial or ({UNCLEAR} if re.search(_HINT, words) else set())


def frames_in_comment(line: str, is_equatorial: bool) -> set[str]:
    """Read the frame that a comment declares. A frame within a sentence only makes it UNCLEAR."""
    said = frames_in(line)
    if re.fullmatch(_DECLARATION, line):
        return said
    unrelated = {*_SYSTEMS} if is_equatorial else set()
    return {frame if frame == ICRS else UNCLEAR for frame in said - unrelated}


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
    others = sorted(equatorial - {ICRS, UNCLEAR, system}) if system == ECLIPTIC else []
    return f"ecliptic, {others[0]}" if others else system


def to_icrs(frame: str, lon_deg: Floats, lat_deg: Floats) -> tuple[Floats, Floats]:
    """Convert positions, or refuse the frame by name."""
    if frame == ICRS:
        return lon_deg, lat_deg
    if frame == UNCLEAR:
        raise AstrokmError(
            "A comment, description or epoch in it suggests that the positions may not be J2000. "
            "Add --frame fk4 for B1950, --frame icrs for J2000, or --frame galactic or ecliptic."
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
