"""Decide whether a column of text cells holds whole numbers, real numbers or words."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Mask
from astrokm.sky.angles import plain_signs, shapes_of
from astrokm.sky.spellings.quantities import is_code, is_identifier
from astrokm.sources.catalog import Column
from astrokm.sources.raw import RawColumn
from astrokm.sources.values import as_texts

_MISSING = re.compile(
    r"[-~.…?_*\s]*+|[+-]?nan|null|none|n/?a|n\.a\.|#n/a|\\n|indef|masked|missing|unknown"
    r"|no coord\.?|<na>|\\nodata|#(div/[09]|value|num|ref|null)!",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"[+-]?\d+", re.ASCII)
_REAL = re.compile(r"[+-]?((\d++\.?\d*+|\.\d++)([ed][+-]?\d++)?|inf|infinity)", re.I | re.ASCII)
_WITH_COMMA = re.compile(r"[+-]?\d+,\d+([eE][+-]?\d+)?")
# Thousands and any decimals, as in 12,345.6, 12.345,6 and 12 345.
_GROUPED = re.compile(
    r"[+-]?[1-9]\d{0,2}([,. '])\d{3}(?P<more>(\1\d{3})*((?!\1)[.,]\d+)?)", re.ASCII
)
_LABEL = re.compile(r"\d+[,dDeE]\d+")  # not numbers: a list of references 1,2 or a field named 12E3
_TRUTH = {"true": "1", "false": "0"}
MIXED = ",."  # either is a decimal mark
_BLOCK = 2**12  # cells are examined this many at a time, to save memory
_EXACT_DIGITS = 15  # a float holds any whole number of this many digits


def is_missing(text: str) -> bool:
    """Whether a cell is one of the usual ways to write "no value"."""
    return _MISSING.fullmatch(plain_signs(text)) is not None


def is_whole(text: str) -> bool:
    return _WHOLE.fullmatch(text) is not None


def is_number(text: str) -> bool:
    return _REAL.fullmatch(text) is not None


def are_reals(texts: Sequence[str]) -> bool:
    """Whether these cells are numbers, and clearly not whole ones or identifiers."""
    numbers = all(is_number(text) or text.lower() == "nan" for text in texts)
    padded = any(re.match(r"[+-]?0\d{3}", text) for text in texts)
    return numbers and any("." in text for text in texts) and not (padded or _has_long_whole(texts))


def _has_long_whole(texts: Sequence[str]) -> bool:
    return any(len(text) > _EXACT_DIGITS and is_whole(text) for text in texts)


def _shows_decimal_commas(cells: Sequence[str]) -> bool:
    return any(_WITH_COMMA.fullmatch(cell) and not _GROUPED.fullmatch(cell) for cell in cells)


def decimal_mark(cells: Sequence[str], delimiter: str | None) -> str | None:
    """Find a table's decimal mark, which decides what 1,234 means, or None if it is unclear."""
    pointed = [cell for cell in cells if "." in cell and is_number(cell)]
    if not pointed:
        return "," if delimiter == ";" or _shows_decimal_commas(cells) else None
    # Long fractions, such as a position's, cannot be lists like 1,2.
    if _shows_decimal_commas([cell for cell in cells if re.search(r",\d{3}", cell)]):
        return "," if all(map(_GROUPED.fullmatch, pointed)) else None
    # Between semicolons or tabs, the two marks may well have been mixed.
    return "." if delimiter == "," else None


def column_mark(raw: RawColumn, table_mark: str | None) -> str | None:
    """Give a column's decimal mark, which is MIXED if it has commas where others have points."""
    return MIXED if table_mark != "," and _shows_decimal_commas(raw.sample()) else table_mark


def plain_number(text: str, mark: str | None) -> str:
    """Respell a cell such as `1.234,5`, `1D3` or `True` as a number that Python can read."""
    text = plain_signs(text).lower()
    grouped = _GROUPED.fullmatch(text)
    if grouped and (grouped["more"] or grouped[1] not in (mark or MIXED)):
        text = text.replace(grouped[1], "").replace(",", ".")
    elif "," in (mark or ""):
        text = text.replace(",", ".")
    return text.replace("d", "e") if is_number(text) else _TRUTH.get(text, text)


def _as_numbers(texts: list[str], mark: str | None) -> tuple[NDArray[Any], Mask | None] | None:
    """Parse cells as numbers, with a mask of missing integers; None if any cell is a word."""
    blocks = (texts[start : start + _BLOCK] for start in range(0, len(texts), _BLOCK))
    distinct = set(chain.from_iterable(map(shapes_of, blocks)))
    written = {shape for shape in distinct if not is_missing(shape)}
    numbers = [plain_number(shape, mark) for shape in written]
    whole = bool(numbers) and all(map(is_whole, numbers))
    joined = "\n" + "\n".join(texts)
    # Identifiers would lose their leading zeros or their last digits.
    inexact = re.search(r"\n0\d", joined) if whole else _has_long_whole(numbers)
    if inexact or not all(map(is_number, numbers)):
        return None
    missing = None
    if written != distinct:
        missing = ~np.fromiter(map(written.__contains__, shapes_of(texts)), bool, len(texts))
        texts = np.where(missing, "0" if whole else "nan", np.array(texts, object)).tolist()
    if not joined.isascii() or [shape.lower().replace(",", ".") for shape in written] != numbers:
        plain = {text: plain_number(text, mark) for text in set(texts)}
        texts = list(map(plain.__getitem__, texts))
    elif "," in joined:
        texts = [text.replace(",", ".") for text in texts]
    try:
        values = np.fromiter(texts, np.int64 if whole else np.float64, len(texts))
    except (OverflowError, ValueError):
        return None
    return values, missing if whole else None


def _holds_labels(raw: RawColumn) -> bool:
    """Whether a column of identifiers or codes has cells that only look like numbers."""
    return (is_identifier(raw) or is_code(raw)) and any(map(_LABEL.fullmatch, raw.sample()))


def numbers_in(raw: RawColumn, mark: str | None) -> Column | None:
    """A column as numbers, given the table's decimal mark. None if it is text."""
    labels = raw.unit, raw.ucd, raw.original_name
    if not raw.is_text:
        return Column(raw.name, np.ascontiguousarray(raw.values), raw.missing, *labels)
    mark = column_mark(raw, mark)
    # Trying a sample first avoids parsing every cell of a column of names.
    likely = raw.untyped and not _holds_labels(raw) and _as_numbers(raw.sample(), mark)
    found = _as_numbers(raw.texts, mark) if likely else None
    return found and Column(raw.name, *found, *labels)


def to_column(raw: RawColumn, mark: str | None = None) -> Column:
    """A column with its final type, given the table's decimal mark."""
    labels = raw.unit, raw.ucd, raw.original_name
    return numbers_in(raw, mark) or Column(raw.name, as_texts(raw.texts), None, *labels)
