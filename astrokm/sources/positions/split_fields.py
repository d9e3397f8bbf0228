"""Angles spread over several columns, as in RAh RAm RAs DE- DEd DEm DEs."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.angles import plain_signs
from astrokm.sources.cells import is_missing
from astrokm.sources.positions.headings import Heading, heading_of, unit_named
from astrokm.sources.raw import Field, Sheet

PARTS = ("minutes", "seconds", "sign")
Parts = dict[str, Field]

_WHOLE = r"\D?\s*\d+(\.0*)?"
_SIXTIETHS = r"[0-6]?\d([.,]\d*)?"
_SIX_FIELDS = (r"[012]?\d", r"[0-5]?\d", _SIXTIETHS, r"\D?\d?\d", r"[0-5]?\d", _SIXTIETHS)


def _all_match(pattern: str, field: Field) -> bool:
    return all(re.fullmatch(pattern, text) or is_missing(text) for text in field.sample())


def _is_sign(field: Field) -> bool:
    """Whether a column holds only signs, or is named for them and blank."""
    cells = {plain_signs(text) for text in field.sample()}
    return cells <= {"+", "-"} and (bool(cells) or "-" in field.name)


def _named_parts(heading: Heading, fields: Sequence[Field]) -> Parts:
    found = [(field, heading_of(field.name)) for field in fields]
    return {
        str(part.unit): field
        for field, part in found
        if part and part.unit in PARTS and replace(part, unit=heading.unit) == heading
    }


def _following_parts(first: Field, after: Sequence[Field]) -> Parts:
    """The next columns, if they are named `m` and `s`, or not named, or named as the first is."""
    unnamed = rf"col\d+|Unnamed: \d+|{re.escape(first.name)}(\.\d)?"
    if len(after) > 1 and all(re.fullmatch(unnamed, field.name) for field in after[:2]):
        return dict(zip(PARTS, after[:2], strict=False)) if _all_match(_SIXTIETHS, after[0]) else {}
    parts = {}
    for part, field in zip(PARTS[:2], after, strict=False):
        if unit_named(field.name) != part:
            break
        parts[part] = field
    return parts


def _require_nothing_left(used: Sequence[Field], fields: Sequence[Field]) -> None:
    """Refuse whole hours or minutes whose remainder lies in a column of an unknown form."""
    after = fields[fields.index(used[-1]) + 1 :][:1]
    stem = used[0].name[:2].lower()
    odd = [
        f
        for f in after
        if re.fullmatch(rf"(?i){re.escape(stem)}\w{{0,2}}[ms]", f.name)
        and _all_match(_WHOLE, used[-1])
    ]
    odd += [f for f in used[1:] if re.fullmatch(r"\d.*|[dcm](s|min|arc\w+)", f.unit or "")]
    if stem in ("ra", "de") and odd:
        raise AstrokmError(
            f"{odd[0].name} looks like a part of {used[0].name}, but not in plain minutes or "
            "seconds. Add columns in degrees, or name others with --ra and --dec."
        )


def parts_of(first: Field, heading: Heading, sheet: Sheet) -> Parts:
    """The columns that hold the minutes, seconds and sign of the angle that begins in `first`."""
    at = sheet.fields.index(first)
    named = _named_parts(heading, sheet.fields)
    following = _following_parts(first, sheet.fields[at + 1 :]) if sheet.has_header else {}
    parts = following | named
    if "minutes" not in parts or not _all_match(_WHOLE, first):
        return {"sign": named["sign"]} if "sign" in named else {}
    if at and (_is_sign(before := sheet.fields[at - 1]) or unit_named(before.name) == "sign"):
        parts.setdefault("sign", before)
    return {part: parts[part] for part in ("sign", "minutes", "seconds") if part in parts}


def six_fields(fields: Sequence[Field]) -> list[tuple[Field, Parts]]:
    """In a table with no header, the first six columns in a row that read as h m s d m s."""
    for n in range(len(fields) - 5):
        six = fields[n : n + 6]
        if all(f.sample() and _all_match(p, f) for p, f in zip(_SIX_FIELDS, six, strict=True)):
            signed = any(not text[0].isdecimal() for text in six[3].sample())
            if signed or not _all_match(_WHOLE, six[2]) or len(fields) == 6:
                return [(six[n], {"minutes": six[n + 1], "seconds": six[n + 2]}) for n in (0, 3)]
    return []


def _joined(sign: str, cells: list[str]) -> str:
    while cells and is_missing(cells[-1]):
        cells.pop()
    text, sign = plain_signs(":".join(cell or "?" for cell in cells)), plain_signs(sign).upper()
    if sign not in ("", "+", "-", "1", "+1", "-1", "N", "S"):
        return text and "?"
    negative = sign in ("-", "-1", "S") or text.startswith("-") or ":-" in text
    return text and "-" * negative + text.lstrip("+-").replace(":-", ":")


def joined_texts(first: Field, parts: Parts, sheet: Sheet) -> list[str]:
    """One text a row. A minus sign on any field covers them all."""
    fields = [first, *(parts[part] for part in PARTS[:2] if part in parts)]
    signs = parts["sign"].texts if "sign" in parts else [""] * len(sheet)
    rows = zip(signs, *(field.texts for field in fields), strict=True)
    return [_joined(sign, cells) for sign, *cells in rows]


def require_complete(first: Field, parts: Parts, values: Floats, sheet: Sheet) -> None:
    """Refuse fields with a part left over, or whose -0 degrees may have been stored as 0."""
    _require_nothing_left([first, *(parts[p] for p in PARTS[:2] if p in parts)], sheet.fields)
    if "minutes" not in parts or "sign" in parts:
        return
    just_north, south = (values > 0) & (values < 1), values < 0
    signs_kept = (south & (values > -1)).any() or "+" in "".join(first.texts)
    if just_north.any() and south.any() and not signs_kept:
        raise AstrokmError(
            f"{sheet.place(int(np.argmax(just_north)))}: {first.name} is 0, and no row has -0, so "
            "its sign may have been lost. Write +00 or -00, or add a column DE-."
        )
