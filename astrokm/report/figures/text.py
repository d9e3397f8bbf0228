"""Users' words in figures: never typeset as mathematics, never wider than their place."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.ft2font import FT2Font
from matplotlib.textpath import text_to_path

from astrokm.core.space import Sphere
from astrokm.phrases import distance_label
from astrokm.report.text.tables import escape_controls, escaped
from astrokm.store.records import RunRecord

INK = "#1a1a1a"
POINTS_PER_INCH = 72

_FAMILY = "DejaVu Sans"  # comes with matplotlib
_FALLBACKS = {"Arial Unicode MS", "Droid Sans Fallback", "Microsoft YaHei", "Noto Sans CJK JP"}
_HINTING = 1.06  # letters fitted to pixels come out wider than their outlines
_MAX_CHARS = 200
_SEPARATOR = "  ·  "


@cache
def _families() -> list[str]:
    regular = {font.name for font in fontManager.ttflist if font.weight == 400}
    return [_FAMILY, *sorted(_FALLBACKS & regular)]


@cache
def _font(family: str) -> FT2Font:
    return get_font(findfont(FontProperties(family=[family], weight=400)))


def literal(size_pt: float, color: str = INK) -> dict[str, Any]:
    """Text options under which `$` is a dollar sign, whatever the user's matplotlib style."""
    font = FontProperties(family=_families(), weight=400, size=size_pt)
    return {"fontproperties": font, "color": color, "parse_math": False, "usetex": False}


def _drawable(character: str) -> str:
    known = any(_font(family).get_char_index(ord(character)) for family in _families())
    return character if known else escaped(character)


def _width_in(text: str, size_pt: float) -> float:
    font = literal(size_pt)["fontproperties"]
    width_pt = text_to_path.get_text_width_height_descent(text, font, False)[0]
    return _HINTING * width_pt / POINTS_PER_INCH


def shortened(text: str, max_chars: int) -> str:
    """The text, less its middle if it is too long."""
    half = max(max_chars // 2, 1)
    return text if len(text) <= max_chars else f"{text[:half]}…{text[-half:]}"


def fitted(text: str, size_pt: float, width_in: float) -> str:
    """One line of at most this width, with an escape for each character that no font has."""
    whole = "".join(map(_drawable, escape_controls(shortened(text, _MAX_CHARS))))
    line, n_chars = whole, len(whole)
    while n_chars > 2 and (excess := _width_in(line, size_pt) / width_in) > 1:
        n_chars = int(n_chars / excess) - 1
        line = shortened(whole, n_chars)
    return line


def packed(phrases: Iterable[str], size_pt: float, width_in: float) -> list[str]:
    """Phrases, as many to a line as fit."""
    lines: list[str] = []
    for phrase in (fitted(phrase, size_pt, width_in) for phrase in phrases):
        if lines and _width_in(lines[-1] + _SEPARATOR + phrase, size_pt) <= width_in:
            lines[-1] += _SEPARATOR + phrase
        else:
            lines.append(phrase)
    return lines


def run_title(run: RunRecord) -> str:
    """The catalogue, the run and k."""
    return f"{run.catalog.name}: run {run.id}, k = {run.k}"


def describe_features(run: RunRecord) -> str:
    """What a run was clustered on."""
    if isinstance(run.model.space, Sphere):
        return "position on the sphere"
    names = ", ".join(shortened(name, 24) for name in run.features)
    return f"{names} (scaled)" if run.options["scale"] == "standard" else names


def with_unit(name: str, unit: str | None) -> str:
    """An axis label."""
    return f"{name} ({unit})" if unit else name


def distance_unit(run: RunRecord) -> str | None:
    """The unit of a run's distances; None where its features have none in common."""
    return distance_label(run.distance_unit, run.options["scale"])
