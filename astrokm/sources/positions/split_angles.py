"""Angles spread over several columns, as in RAh RAm RAs DE- DEd DEm DEs."""

import re
from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.angles import plain_signs
from astrokm.sky.spellings.positions import Heading, heading_of, unit_named
from astrokm.sources.cells import is_missing
from astrokm.sources.positions.frames import frame_named
from astrokm.sources.raw import RawColumn, RawTable

PARTS = ("minutes", "seconds", "sign")
Parts = dict[str, RawColumn]

_WHOLE = r"\D?\s*\d+(\.0*)?"
_SIXTIETHS = r"[0-6]?\d([.,]\d*)?"
_SIX_FIELDS = (r"[012]?\d", r"[0-5]?\d", _SIXTIETHS, r"\D?\d?\d", r"[0-5]?\d", _SIXTIETHS)


def _all_match(pattern: str, column: RawColumn) -> bool:
    return all(re.fullmatch(pattern, text) or is_missing(text) for text in column.sample())


def _is_sign(column: RawColumn) -> bool:
    """Whether a column holds only signs, or is named for them and blank."""
    cells = {plain_signs(text) for text in column.sample()}
    return cells <= {"+", "-"} and (bool(cells) or "-" in column.name)


def _named_parts(first: RawColumn, heading: Heading, columns: Sequence[RawColumn]) -> Parts:
    named = [(column, part) for column in columns if (part := heading_of(column.name))]
    return {
        str(part.unit): column
        for column, part in named
        if part.unit in PARTS
        and part._replace(unit=heading.unit) == heading
        and frame_named(column.name) == frame_named(first.name)
    }


def _following_parts(first: RawColumn, after: Sequence[RawColumn]) -> Parts:
    """The next columns, if they are named `m` and `s`, or not named, or named as the first is."""
    unnamed = rf"col\d+|Unnamed: \d+|{re.escape(first.name)}(\.\d)?"
    if len(after) > 1 and all(re.fullmatch(unnamed, column.name) for column in after[:2]):
        return dict(zip(PARTS, after[:2], strict=False)) if _all_match(_SIXTIETHS, after[0]) else {}
    parts = {}
    for part, column in zip(PARTS[:2], after, strict=False):
        if unit_named(column.name) != part:
            break
        parts[part] = column
    return parts


def _require_nothing_left(used: Sequence[RawColumn], columns: Sequence[RawColumn]) -> None:
    """Refuse whole hours or minutes whose remainder lies in a column of an unknown form."""
    after = columns[columns.index(used[-1]) + 1 :][:1]
    stem = used[0].name[:2].lower()
    odd = [
        c
        for c in after
        if re.fullmatch(rf"(?i){re.escape(stem)}\w{{0,2}}[ms]", c.name)
        and _all_match(_WHOLE, used[-1])
    ]
    odd += [c for c in used[1:] if re.fullmatch(r"\d.*|[dcm](s|min|arc\w+)", c.unit or "")]
    if stem in ("ra", "de") and odd:
        raise AstrokmError(
            f"{odd[0].name} looks like a part of {used[0].name}, but not in plain minutes or "
            "seconds. Add columns in degrees, or name others with --ra and --dec."
        )


def angle_parts(first: RawColumn, heading: Heading, table: RawTable) -> Parts:
    """The columns that hold the minutes, seconds and sign of the angle that begins in `first`."""
    at = table.columns.index(first)
    named = _named_parts(first, heading, table.columns)
    following = _following_parts(first, table.columns[at + 1 :]) if table.has_header else {}
    parts = following | named
    if "minutes" not in parts or not _all_match(_WHOLE, first):
        return {"sign": named["sign"]} if "sign" in named else {}
    if at and (_is_sign(before := table.columns[at - 1]) or unit_named(before.name) == "sign"):
        parts.setdefault("sign", before)
    return {part: parts[part] for part in ("sign", "minutes", "seconds") if part in parts}


def six_columns(columns: Sequence[RawColumn]) -> list[tuple[RawColumn, Parts]]:
    """In a table with no header, the first six columns in a row that read as h m s d m s."""
    for n in range(len(columns) - 5):
        six = columns[n : n + 6]
        if all(c.sample() and _all_match(p, c) for p, c in zip(_SIX_FIELDS, six, strict=True)):
            signed = any(not text[0].isdecimal() for text in six[3].sample())
            if signed or not _all_match(_WHOLE, six[2]) or len(columns) == 6:
                return [(six[n], {"minutes": six[n + 1], "seconds": six[n + 2]}) for n in (0, 3)]
    return []


def _angle_text(sign: str, cells: list[str]) -> str:
    while cells and is_missing(cells[-1]):
        cells.pop()
    text, sign = plain_signs(":".join(cell or "?" for cell in cells)), plain_signs(sign).upper()
    if sign not in ("", "+", "-", "1", "+1", "-1", "N", "S"):
        return text and "?"
    negative = sign in ("-", "-1", "S") or text.startswith("-") or ":-" in text
    return text and "-" * negative + text.lstrip("+-").replace(":-", ":")


def joined_texts(first: RawColumn, parts: Parts, table: RawTable) -> list[str]:
    """Join each row's parts into a text such as -12:30:45. A minus on any part signs it all."""
    columns = [first, *(parts[part] for part in PARTS[:2] if part in parts)]
    signs = parts["sign"].texts if "sign" in parts else [""] * len(table)
    rows = zip(signs, *(column.texts for column in columns), strict=True)
    return [_angle_text(sign, cells) for sign, *cells in rows]


def require_complete(first: RawColumn, parts: Parts, values: Floats, table: RawTable) -> None:
    """Refuse a split angle that has an unread part, or whose -00 degrees may have become 0."""
    _require_nothing_left([first, *(parts[p] for p in PARTS[:2] if p in parts)], table.columns)
    if "minutes" not in parts or "sign" in parts:
        return
    just_north, south = (values > 0) & (values < 1), values < 0
    signs_kept = (south & (values > -1)).any() or "+" in "".join(first.texts)
    if just_north.any() and south.any() and not signs_kept:
        raise AstrokmError(
            f"{table.place(int(np.argmax(just_north)))}: {first.name} is 0, and no row has -0, so "
            "its sign may have been lost. Write +00 or -00, or add a column DE-."
        )
