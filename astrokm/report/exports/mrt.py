"""The machine-readable tables of the AAS journals: fixed-width ASCII under a description."""

import io
import math
import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.report.exports.columns import (
    Meta,
    ascii_escaped,
    fixed_width_texts,
    is_text,
    python_values,
)
from astrokm.report.exports.digits import error_columns, error_format, number_format
from astrokm.report.exports.headings import caption_of
from astrokm.sources.catalog import Column
from astrokm.sources.units import parse_unit

_DIGITS, _POSITION_DECIMALS = 5, 7
_LONGEST_LABEL = 36  # a longer one would wrap in the description's 80 characters
_RULE = re.compile(r"^\s*([-=])(?=\1{5})")  # would end the description, at the start of a row


def write_mrt(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write astropy's description, with the title and authors left blank, and then the rows.

    astropy would take half a minute to format the rows of one Gaia field.
    """
    from astropy.table import Table

    if not len(columns[0].values):
        raise AstrokmError("There are no rows, and an MRT file needs one. Try --format ecsv.")
    formats, stream = _formats(columns), io.StringIO()
    cells = [_cells(column, formats.get(column.name)) for column in columns]
    samples = [
        _sample(c, texts, formats.get(c.name)) for c, texts in zip(columns, cells, strict=True)
    ]
    Table(samples, names=_labels(columns)).write(stream, format="ascii.mrt")
    title = textwrap.fill(
        ascii_escaped(f"Table: {meta.get('title', '')}"), 80, subsequent_indent="    "
    )
    description, rule, _ = stream.getvalue().replace("Table:", title, 1).rpartition("-" * 80 + "\n")
    widths = [
        (-1 if is_text(c) else 1) * (max(map(len, t)) or 1)
        for c, t in zip(columns, cells, strict=True)
    ]
    template = " ".join(f"%{width}s" for width in widths) + "\n"
    with path.open("w", encoding="ascii") as file:
        file.write(description + rule)
        file.writelines(map(template.__mod__, zip(*cells, strict=True)))


def _cells(column: Column, spec: str | None) -> list[str]:
    if is_text(column):
        return [_RULE.sub(r"\\\1", text.strip()) for text in fixed_width_texts(column, "MRT")]
    values = python_values(column, math.nan)
    return [format(value, spec or "d") if math.isfinite(value) else "" for value in values]


def _formats(columns: Sequence[Column]) -> dict[str, str]:
    """A column has one format, so the smallest error decides for a value and its errors."""
    reals = [column for column in columns if column.values.dtype.kind == "f"]
    formats = {c.name: number_format(c, _DIGITS, _POSITION_DECIMALS) for c in reals}
    for name, errors in error_columns(reals).items():
        if spec := error_format(errors.values[errors.values > 0].min(initial=np.inf)):
            formats[name] = formats[errors.name] = spec
    return formats


def _labels(columns: Sequence[Column]) -> list[str]:
    labels = ["DEd"]  # to which astropy would add a column of signs
    for number, column in enumerate(columns, 1):
        label = re.sub("[^!-~]", "_", column.name)[:_LONGEST_LABEL]
        labels.append(f"{label}_{number}" if label in labels else label)
    return labels[1:]


def _sample(column: Column, cells: list[str], spec: str | None) -> Any:
    """Four values from which astropy describes the whole column: its range, width and nulls."""
    from astropy import table

    widest = max(cells, key=len) or "0"
    if is_text(column):
        values = np.array(["x" * len(widest)] * 4)
    else:
        known = np.array([*filter(None, cells)] or [widest], float if spec else np.int64)
        values = np.array([known.min(), known.max(), widest, widest], known.dtype)
        spec = spec or "d"
    unit, meaning = _cds_unit(column.unit), caption_of(column).meaning
    if unit is None and parse_unit(column.unit) is not None:
        meaning += f", in {column.unit}"
    about = {"unit": unit, "format": spec, "description": ascii_escaped(meaning)}
    if not all(cells):
        return table.MaskedColumn(values, mask=[False, False, False, True], **about)
    return table.Column(values, **about)


def _cds_unit(text: str | None) -> Any:
    """The unit, if the format's standard has it."""
    from astropy.units import Unit

    with suppress(ValueError, TypeError):
        if (unit := parse_unit(text)) is not None:
            return Unit(unit.to_string("cds"), format="cds")
    return None
