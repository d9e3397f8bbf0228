"""Columns of numbers with limits, flags or a few words among them: `>3000`, `12.3:`, `16.0g`."""

import re
from dataclasses import replace

import numpy as np

from astrokm.sky.angles import shapes_of
from astrokm.sky.spellings.quantities import is_identifier, quantities_of
from astrokm.sky.spellings.table import BARE_BAND
from astrokm.sources.catalog import Column
from astrokm.sources.cells import (
    column_mark,
    is_missing,
    is_number,
    numbers_in,
    plain_number,
)
from astrokm.sources.raw import RawColumn
from astrokm.sources.values import as_texts

_NUMBER = r"[+-]?(?:\d[\d.,]*+|\.\d++)(?:[eE][+-]?\d++)?"
_LIMIT = re.compile(rf"(?:[<>]=?|[≤≥≲≳]) *{_NUMBER}.?")
_DOUBTFUL = re.compile(rf"[~≈(\[]? *({_NUMBER}) *(?:[:?*)\]]+|(?:±|\+/?-) *{_NUMBER})?")
_WITH_BAND = re.compile(rf"({_NUMBER}) *[A-Za-z][A-Za-z_']{{0,3}}")
_MOST_WORDS = 0.25  # the share of cells that may be other text


def _value_span(shape: str, mark: str | None, is_magnitude: bool) -> slice | None:
    """Locate the number in a cell of this shape. A limit gives an empty slice, and a word None."""
    if is_missing(shape) or _LIMIT.fullmatch(shape):
        return slice(0)
    match = _DOUBTFUL.fullmatch(shape) or (_WITH_BAND.fullmatch(shape) if is_magnitude else None)
    return slice(*match.span(1)) if match and is_number(plain_number(match[1], mark)) else None


def _value_spans(texts: list[str], mark: str | None, is_magnitude: bool) -> list[slice] | None:
    """Locate the number in each cell, or return None if too many of the cells are words."""
    shapes = shapes_of(texts)
    spans = {shape: _value_span(shape, mark, is_magnitude) for shape in set(shapes)}
    words = {shape for shape, span in spans.items() if span is None}
    blanks = set(filter(is_missing, spans))
    n_filled = len(shapes) - sum(map(blanks.__contains__, shapes))
    # A cell such as 6,925 is a number in an unclear notation, so it must not become a null.
    unclear = any(re.fullmatch(_NUMBER, shape) for shape in words)
    if unclear or sum(map(words.__contains__, shapes)) > _MOST_WORDS * n_filled:
        return None
    return [spans[shape] or slice(0) for shape in shapes]


def split_annotated(raw: RawColumn, mark: str | None) -> list[Column] | None:
    """Split a text column into its numbers and a `_text` column of the annotated cells.

    Returns None if the column is ordinary text.
    """
    # NED marks its column of magnitudes with bands as a code.
    raw = replace(raw, ucd=None) if (raw.ucd or "").startswith("meta.code;src.mag") else raw
    is_bare = re.fullmatch(BARE_BAND, raw.name.lower()) and not raw.ucd  # it may mean anything
    quantities, sample = [] if is_bare else quantities_of(raw), raw.sample()
    if is_identifier(raw) or not (raw.untyped or quantities or any(map(_LIMIT.fullmatch, sample))):
        return None
    mark, is_magnitude = column_mark(raw, mark), quantities == ["magnitude"]
    spans = _value_spans(sample, mark, is_magnitude) and _value_spans(raw.texts, mark, is_magnitude)
    if not spans:
        return None
    values = [text[span] for text, span in zip(raw.texts, spans, strict=True)]
    numbers = numbers_in(replace(raw, values=np.array(values, object), untyped=True), mark)
    if numbers is None:
        return None
    rest = ["" if t == v or is_missing(t) else t for t, v in zip(raw.texts, values, strict=True)]
    return [numbers, Column(f"{raw.name}_text", as_texts(rest))] if any(rest) else [numbers]
