"""Angles as people write them: decimal or sexagesimal, one or a million at a time.

A column of a million angles has only a few *shapes*: its texts with every digit replaced by 9.
Each shape meets the regular expression once, and numpy reads the digits of all its rows.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats, Ints, Mask, rows_by_label
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_RADIUS_DEG
from astrokm.sky.vectors import wrap_ra_deg

_NINES = bytes.maketrans(b"012345678", b"9" * 9)
_TYPESET = {
    "-": "−–—‐‑‒﹣－",
    "+": "＋",
    "h": "ʰ",
    "d": "°º˚ᵈ",
    "m": "ᵐ",
    "s": "ˢ",
    "'": "′’‘´",
    '"': "″”“",
    " ": "\u00a0\u2009\u202f",
}
_LONGEST = 120
_NUMBER = r"(?:\d++(?:[.,]\d*+)?|\.\d++)(?:e[+-]?\d++)?"
_GAP = r"(?:[\s:]++|(?<![\d.,]))"
_ANGLE = re.compile(
    rf"\s*+(?P<sign>[+-]?)[\s:]*+(?P<whole>{_NUMBER})"
    r"(?:\s*+(?P<mark>h(?:ours?|rs?)?|d(?:eg(?:rees?)?)?))?"
    rf"(?:{_GAP}(?P<minutes>{_NUMBER})(?:\s*+(?:(?P<capital>(?-i:M))|min|m|'))?"
    # A capital S may mean south, unless the other marks are capitals too.
    rf"(?:{_GAP}(?P<seconds>{_NUMBER})(?:\s*+(?:sec|(?(capital)s|(?-i:s))|\"|''))?)?)?\s*+",
    re.IGNORECASE | re.ASCII,
)
_RADIUS_UNITS_DEG = {
    r"|d|deg|degrees?": 1.0,
    r"'|m|amin|min|arc ?min(ute)?s?": 1 / 60,
    r"\"|''|s|asec|sec|arc ?sec(ond)?s?": 1 / 3600,
    r"mas": 1 / 3.6e6,
    r"rad|radians?": 180 / np.pi,
}


@dataclass(frozen=True)
class Angles:
    """Parsed angles, each in the unit of its first field."""

    values: Floats  # NaN for an empty text
    sexagesimal: Mask
    marked_hours: Mask  # as in 12h30m
    marked_degrees: Mask  # as in 187°30'
    malformed: Mask  # no angle at all, or one with 61 minutes


def plain_signs(text: str) -> str:
    """Replace typeset minus signs, degree signs and primes with ASCII, one for one."""
    if not text.isascii():
        for plain, typeset in _TYPESET.items():
            for character in typeset:
                text = text.replace(character, plain)
    return text


def shapes_of(texts: Sequence[str]) -> list[str]:
    """Give each text's shape: the same text with ASCII signs, and 9 for every digit."""
    return _shapes(_one_per_line(texts)) if len(texts) else []


def _shapes(joined: str) -> list[str]:
    # As bytes, since str.translate is slow on any text that is not all ASCII.
    return joined.encode("utf-8", "replace").translate(_NINES).decode().split("\n")


def _one_per_line(texts: Sequence[str]) -> str:
    joined = "\n".join(texts)
    if joined.count("\n") >= len(texts):
        joined = "\n".join(text.replace("\n", " ") for text in texts)
    return plain_signs(joined)


def _match(text: str) -> re.Match[str] | None:
    return _ANGLE.fullmatch(text) if len(text) <= _LONGEST else None


def is_angle(text: str) -> bool:
    """Whether a text has the form of one number or sexagesimal angle."""
    return _match(plain_signs(text.strip())) is not None


def _rows_by_shape(shapes: list[str]) -> Iterator[tuple[str, Ints]]:
    numbers = {shape: number for number, shape in enumerate(dict.fromkeys(shapes))}
    groups = np.fromiter(map(numbers.__getitem__, shapes), np.intp, len(shapes))
    return zip(numbers, rows_by_label(groups), strict=False)


def _read_numbers(shape: str, characters: Ints, starts: Ints) -> Floats:
    """Read the numbers that begin at `starts` and share one shape, rounding them correctly."""
    if len(shape) > 15 or "e" in shape.lower():
        digits = characters[starts[:, None] + np.arange(len(shape))]
        return np.asarray(digits.view(f"S{len(shape)}")[:, 0], float)
    # Up to 15 digits are a whole number that a float holds exactly, so one division is enough.
    whole = np.zeros(len(starts))
    for place in (place for place, character in enumerate(shape) if character == "9"):
        whole = whole * 10 + (characters[place:].take(starts) - ord("0"))
    return whole / float(10 ** len(shape.replace(",", ".").partition(".")[2]))


def _read_fields(match: re.Match[str], characters: Ints, starts: Ints) -> tuple[Floats, Mask]:
    """Read the angles of one shape, and flag those with impossible minutes or seconds."""
    values, broken = np.zeros(len(starts)), np.zeros(len(starts), bool)
    spans = [match.span(name) for name in ("whole", "minutes", "seconds") if match[name]]
    for place, (first, end) in enumerate(spans):
        field = _read_numbers(match.string[first:end], characters[first:], starts)
        broken |= ~np.isfinite(field)
        if not place:
            # 000145.2 is hhmmss.s with no separators, and not 145 degrees.
            broken |= match["whole"].startswith("99999")
        else:
            broken |= field > 60  # rounding leaves 60 in real catalogues
        if place < len(spans) - 1:
            broken |= field != np.floor(field)
        values += field / 60**place
    return -values if match["sign"] == "-" else values, broken


def parse_angles(texts: Sequence[str]) -> Angles:
    """Read decimal and sexagesimal angles. The sign covers all three fields, even after a zero."""
    n = len(texts)
    angles = Angles(np.full(n, np.nan), *np.zeros((4, n), bool))
    joined = _one_per_line(texts)
    encoded = joined.replace(",", ".").encode("ascii", "replace")
    characters = np.frombuffer(encoded, np.uint8)
    starts = np.append(0, np.flatnonzero(characters == ord("\n")) + 1)
    for shape, rows in _rows_by_shape(_shapes(joined)[:n]):
        if match := _match(shape.rstrip()):
            with np.errstate(all="ignore"):
                parsed = _read_fields(match, characters, starts[rows])
            angles.values[rows], angles.malformed[rows] = parsed
            mark = (match["mark"] or "").lower()
            angles.sexagesimal[rows] = match["minutes"] is not None
            angles.marked_hours[rows] = mark.startswith("h")
            angles.marked_degrees[rows] = mark.startswith("d")
        else:
            angles.malformed[rows] = bool(shape.strip())
    return angles


def _possible_cuts(text: str) -> Iterator[tuple[int, int]]:
    """Yield the places where RA might end and Dec begin, the likeliest first."""
    for pattern in (r"(?<=[^\seE,;/])[\s,;/]*+(?=[+-])", r"\s*+[;/]\s*+|\s*+,\s++"):
        yield from (found.span() for found in re.finditer(pattern, text))
    gaps = [found.span() for found in re.finditer(r"(?<=\S)\s++(?=\S)", text)]
    if text.count(",") == 1:
        yield text.index(","), text.index(",") + 1
    if len(gaps) % 2:
        yield gaps[len(gaps) // 2]


def position_cut(text: str) -> tuple[int, int] | None:
    """Where RA ends and Dec begins in a text that holds both, or None if it is no position."""
    text = plain_signs(text.rstrip())
    if len(text) > _LONGEST:
        return None
    cuts = _possible_cuts(text)
    return next(((a, b) for a, b in cuts if _match(text[:a]) and _match(text[b:])), None)


def split_positions(texts: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split each text into RA and Dec. One that is not a position gives a malformed RA."""
    shapes = shapes_of(texts)
    cuts = {shape: position_cut(shape) for shape in set(shapes)}
    rows = list(zip(texts, map(cuts.__getitem__, shapes), strict=True))
    return (
        [text[: cut[0]] if cut else text + "?" * is_angle(text) for text, cut in rows],
        [text[cut[1] :] if cut else "" for text, cut in rows],
    )


def parse_position_deg(text: str) -> tuple[float, float] | None:
    """One typed position, or None for a text that does not look like one, such as `47 Tuc`.

    A decimal RA is in degrees and a sexagesimal one in hours, unless it is marked otherwise.
    """
    bare = text.strip().strip("()[]")
    bare = bare.replace(",", " ") if bare.count(",") == 5 else bare
    # In 1E0657-56 and 1H 0707-495 the letter names a catalogue, not an exponent or hours.
    if re.match(r"\d[EH] *\d{4}", bare, re.IGNORECASE) or (cut := position_cut(bare)) is None:
        return None
    angles = parse_angles([bare[: cut[0]], bare[cut[1] :]])
    in_hours = angles.marked_hours[0] or (angles.sexagesimal[0] and not angles.marked_degrees[0])
    ra_deg, dec_deg = float(angles.values[0]) * (15 if in_hours else 1), float(angles.values[1])
    if angles.malformed.any() or angles.marked_hours[1]:
        problem = "write whole hours or degrees, then minutes and seconds up to 60"
    elif abs(ra_deg) > 360:
        problem = "RA must be within 360 degrees, or 24 hours if it is sexagesimal"
    elif abs(dec_deg) > 90:
        problem = "Dec must be from -90 to 90 degrees"
    else:
        return float(wrap_ra_deg(ra_deg)), dec_deg
    raise AstrokmError(f"{text!r} is not a position on the sky: {problem}.")


def required_position_deg(text: str, flag: str) -> tuple[float, float]:
    """Read the position that was given to a flag, and refuse any other text."""
    if (position_deg := parse_position_deg(text)) is None:
        raise AstrokmError(
            f'{flag} needs RA and Dec, such as "56.6 24.1" or "03:46:24 +24:07", not {text!r}.'
        )
    return position_deg


def parse_radius_deg(value: str | float) -> float:
    """A radius such as `75arcmin`, `30"` or `1deg`. A bare number is in degrees."""
    text = plain_signs(str(value)).strip().lower()
    match = re.fullmatch(r"([+-]?(?:\d++\.?\d*+|\.\d++)(?:e[+-]?\d++)?)\s*+(.*)", text)
    for unit, size_deg in _RADIUS_UNITS_DEG.items():
        if match and re.fullmatch(unit, match[2]):
            radius_deg = float(match[1]) * size_deg
            if 0 < radius_deg <= MAX_RADIUS_DEG:
                return radius_deg
            raise AstrokmError(
                f"The radius must be above 0 and at most {MAX_RADIUS_DEG:g} degrees, not {value}."
            )
    raise AstrokmError(f"Cannot read the radius {value!r}. Write it as 1deg, 75arcmin or 30arcsec.")
