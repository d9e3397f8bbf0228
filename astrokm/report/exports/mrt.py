"""The machine-readable tables of the AAS journals: fixed-width ASCII under a description."""

import math
import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from astrokm.errors import AstrokmError
from astrokm.report.exports.columns import (
    Meta,
    ascii_escaped,
    fixed_width_texts,
    python_values,
)
from astrokm.report.exports.headings import caption_of
from astrokm.sources.catalog import Column
from astrokm.sources.units import parse_unit

_MOST_FIXED_DIGITS = 24  # A column that needs more is written with exponents.
_LONGEST_LABEL = 36
_RULE = "-" * 80
# A row that began like a rule would be taken for the end of the description.
_LIKE_A_RULE = re.compile(r"^\s*([-=])(?=\1{5})")


def write_mrt(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write a table whose numbers all read back exactly. The user fills in title and authors.

    astropy's writer takes half a minute over one Gaia field, and TOPCAT refuses its header.
    """
    if not len(columns[0].values):
        raise AstrokmError("There are no rows, and an MRT file needs one. Try --format ecsv.")
    labels, described, padded, start = _labels(columns), [], [], 1
    for column, label in zip(columns, labels, strict=True):
        cells, form = _cells(column)
        width = max(map(len, cells)) or 1
        padded.append([(str.ljust if column.is_text else str.rjust)(c, width) for c in cells])
        unit, meaning = _unit_and_meaning(column)
        place = f"{start:4}-{start + width - 1:4} {form.format(width):6}"
        nullable = "" if all(cells) else "? "
        described.append(f"{place} {unit:8} {label:{max(map(len, labels))}} {nullable}{meaning}")
        start += width + 1
    title = ascii_escaped(f"Table: {meta.get('title', 'Untitled')} {meta.get('notes', '')}")
    header = [
        *("Title: ", "Authors: ", textwrap.fill(title, 80, subsequent_indent="    "), "=" * 80),
        *("Byte-by-byte Description of file: table.dat", _RULE),
        *("    Bytes Format Units    Label Explanations", _RULE, *described, _RULE),
    ]
    with path.open("w", encoding="ascii") as file:
        file.writelines(line + "\n" for line in header)
        file.writelines(" ".join(row) + "\n" for row in zip(*padded, strict=True))


def _cells(column: Column) -> tuple[list[str], str]:
    """A column's cells, and its Fortran format with `{}` for the width."""
    if column.is_text:
        texts = fixed_width_texts(column, "MRT")
        return [_LIKE_A_RULE.sub(r"\\\1", text.strip()) for text in texts], "A{}"
    values = python_values(column, math.nan)
    if column.values.dtype.kind != "f":
        return [format(value, "d") if math.isfinite(value) else "" for value in values], "I{}"
    # A float's repr has the fewest digits that give it back, and a Decimal pads those with zeros.
    exact = {value: Decimal(repr(value)) for value in filter(math.isfinite, values)}
    parts = [number.as_tuple() for number in exact.values()]
    decimals = max([1, *(-int(part.exponent) for part in parts)])
    letter = "F"
    if decimals + max([0, *map(Decimal.adjusted, exact.values())]) >= _MOST_FIXED_DIGITS:
        letter, decimals = "E", max(len(part.digits) for part in parts) - 1
    written = {value: format(number, f"z.{decimals}{letter}") for value, number in exact.items()}
    return [written.get(value, "") for value in values], f"{letter}{{}}.{decimals}"


def _labels(columns: Sequence[Column]) -> list[str]:
    labels: list[str] = []
    for number, column in enumerate(columns, 1):
        label = re.sub("[^!-~]", "_", column.name)[:_LONGEST_LABEL]
        labels.append(f"{label}_{number}" if label in labels else label)
    return labels


def _unit_and_meaning(column: Column) -> tuple[str, str]:
    """The unit as the CDS standard spells it. One that the standard lacks joins the meaning."""
    from astropy.units import Unit

    meaning = caption_of(column).meaning
    if (unit := parse_unit(column.unit)) is not None:
        with suppress(ValueError, TypeError):
            standard = Unit(unit.to_string("cds"), format="cds")
            return standard.to_string("cds"), ascii_escaped(meaning)
        meaning += f", in {column.unit}"
    return "---", ascii_escaped(meaning)
