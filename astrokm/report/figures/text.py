"""Fitting users' text into figures, where it must not overflow or be typeset as mathematics."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from matplotlib import rcParams
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.textpath import text_to_path

from astrokm.report.text.tables import escape_controls, escaped

POINTS_PER_INCH = 72

_FALLBACKS = {"Arial Unicode MS", "Droid Sans Fallback", "Microsoft YaHei", "Noto Sans CJK JP"}
_MAX_CHARS = 200
_SEPARATOR = "  ·  "


@cache
def _families() -> list[str]:
    regular = {font.name for font in fontManager.ttflist if font.weight == 400}
    return ["DejaVu Sans", *sorted(_FALLBACKS & regular)]  # the first comes with matplotlib


def literal() -> dict[str, Any]:
    """Text options under which `$` is a dollar sign, whatever the user's matplotlib style."""
    return {
        "family": [*rcParams["font.family"], *_families()],
        "parse_math": False,
        "usetex": False,
    }


@cache
def _drawable(character: str) -> str:
    fonts = (get_font(findfont(FontProperties(family=[family]))) for family in _families())
    known = any(font.get_char_index(ord(character)) for font in fonts)
    return character if known else escaped(character)


def width_in(text: str, size_pt: float) -> float:
    """How wide a line of text is."""
    font = FontProperties(family=_families(), size=size_pt)
    width_pt = text_to_path.get_text_width_height_descent(text, font, False)[0]
    return 1.06 * width_pt / POINTS_PER_INCH  # letters fitted to pixels come out wider


def _shortened(text: str, max_chars: int) -> str:
    half = max(max_chars // 2, 1)
    return text if len(text) <= max_chars else f"{text[:half]}…{text[-half:]}"


def fitted(text: str, room_in: float, size_pt: float = 10) -> str:
    """Fit text to a width by cutting out its middle, and escape any character that no font has."""
    whole = "".join(map(_drawable, escape_controls(_shortened(text, _MAX_CHARS))))
    line, n_chars = whole, len(whole)
    while n_chars * size_pt > room_in * POINTS_PER_INCH and n_chars > 2:
        if (excess := width_in(line, size_pt) / room_in) <= 1:
            break
        n_chars = int(n_chars / excess) - 1
        line = _shortened(whole, n_chars)
    return line


def packed(phrases: Iterable[str], room_in: float, size_pt: float) -> str:
    """Join phrases into lines, with as many on each line as fit."""
    lines: list[str] = []
    for phrase in (fitted(phrase, room_in, size_pt) for phrase in phrases):
        if lines and width_in(lines[-1] + _SEPARATOR + phrase, size_pt) <= room_in:
            lines[-1] += _SEPARATOR + phrase
        else:
            lines.append(phrase)
    return "\n".join(lines)
