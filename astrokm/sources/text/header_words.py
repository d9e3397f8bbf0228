"""Whether a line's words are column names, units, types, or prose."""

import re

from astrokm.sky.spellings.positions import heading_of, unit_named
from astrokm.sky.spellings.table import BOTH, FRAME_MARKS, LAT, LON
from astrokm.sources.text.splitting import count_numbers

# A row of units may also hold an equinox, or the RDB format's N for a number and S for a string.
NO_UNIT = re.compile(r"[BJ]\d{4}(\.0)?|ICRS|\d*[NS]")
_COMMON_UNITS = ("mag", "km/s", "mas")
_PROSE = {"and", "are", "of", "the", "for", "with", "from", "is", "in", "by", "to", "as", "on"}
_TITLE = re.compile(
    r"(?i)\b(my|of|the|for|list|catalog(ue)?|coordinates|positions|galaxies|stars|members|objects"
    r"|sources|targets)\b"
)
_ABOUT_COLUMNS = re.compile(rf"{FRAME_MARKS}|decimal|degrees|radians|hours|sexagesimal|units?|.*:")
_DATA_TYPES = re.compile(
    r"(?i)u?(int(eger)?|long|short|float|double|real|str(ing)?|char|text|bool(ean)?|date(time)?)\d*"
)
_ONE_NAME = re.compile(
    r"(?i)(?![(\[]).+ (\([a-z:/ ]+\)|\[(?!\w+/h\])[a-z:/]+\]|\(?([bj]?(1950|2000)(\.0)?|icrs)\)?)"
    r"|right ascension|(object|target|source|star|galaxy) (name|id)"
)


def joined_names(words: list[str]) -> list[str]:
    """Rejoin the words of a header that make one name, such as `RA` and `(deg)`."""
    names = words[:1]
    for word in words[1:]:
        if " " not in word and _ONE_NAME.fullmatch(f"{names[-1]} {word}"):
            names[-1] += f" {word}"
        else:
            names.append(word)
    return names


def _has_position(names: list[str], in_one_cell: bool = False) -> bool:
    found = {(heading.system, heading.axis) for heading in map(heading_of, names) if heading}
    pair = any(axis == LON and (system, LAT) in found for system, axis in found)
    return pair or (in_one_cell and any(axis == BOTH for _, axis in found))


def names_position(names: list[str], delimiter: str | None, ra_flag: str | None) -> bool:
    """Whether these words could be a header that names the position, or the column of --ra."""
    lowered = {name.lower() for name in names}
    flagged = ra_flag is not None and not ra_flag.isdecimal() and ra_flag.lower() in lowered
    # Among words divided by spaces, "coordinates" is more likely part of a title.
    named = flagged or _has_position(names, in_one_cell=delimiter is not None)
    return named and len(lowered & _PROSE) < 2 and "and" not in lowered


def is_title(words: list[str]) -> bool:
    return _TITLE.search(" ".join(words)) is not None


def is_sentence(words: list[str]) -> bool:
    return not _PROSE.isdisjoint(words)


def count_prose(words: list[str]) -> int:
    """How many words belong in a note about the columns, and not among their names."""
    bare = [word.lower().strip("().") for word in words]
    return sum(
        bool(w in _PROSE or _ABOUT_COLUMNS.fullmatch(w) or _TITLE.fullmatch(w)) for w in bare
    )


def is_angle_unit(word: str) -> bool:
    return unit_named(word) in ("deg", "hours", "rad", "hms", "dms")


def are_units(cells: list[str], least_share: float = 0) -> bool:
    """Whether a line gives the columns' units, with over this share of them well known."""
    words = [word for cell in cells if (word := cell.strip("[]()-"))]
    in_parts = list(map(unit_named, words[:2])) == ["hours", "minutes"]
    angular = [cell for cell in cells if is_angle_unit(cell.strip("[]()-"))]
    # A bare h or d may be a column's name, unless it stands beside a unit such as deg.
    n_angular = len(angular) * any(len(cell) > 1 for cell in angular)
    known = n_angular + sum(word in _COMMON_UNITS for word in words) > least_share * len(words)
    no_units = all(map(NO_UNIT.fullmatch, words)) and len(words) > 1
    return (in_parts or known or no_units) and not (count_numbers(cells) or _has_position(cells))


def are_types(cells: list[str]) -> bool:
    """Whether a line gives the columns' types, as MAST's does, with `ra` and `dec` among them."""
    others = [cell for cell in cells if cell not in ("ra", "dec", "")]
    mostly = 2 * sum(bool(_DATA_TYPES.fullmatch(cell)) for cell in others) > len(others)
    return mostly and not count_numbers(cells)
