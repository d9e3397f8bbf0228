"""The machine-readable tables of the AAS journals: fixed-width ASCII under a description."""

import io
import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.report.exports.columns import Meta, ascii_escaped, fixed_width_texts, is_text
from astrokm.report.exports.digits import error_columns, error_format, number_format
from astrokm.report.exports.headings import caption_of
from astrokm.sources.catalog import Column
from astrokm.sources.units import parse_unit

_DIGITS, _POSITION_DECIMALS = 5, 7
_LONGEST_LABEL = 36  # a longer one would wrap in the description's 80 characters
_RULE = re.compile(r"^\s*([-=])(?=\1{5})")  # would end the description, at the start of a row


def write_mrt(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write a table whose title and authors are left for its author to fill in."""
    from astropy.table import Table

    if not len(columns[0].values):
        raise AstrokmError("There are no rows, and an MRT file needs one. Try --format ecsv.")
    formats, stream = _formats(columns), io.StringIO()
    described = [_described(column, formats.get(column.name)) for column in columns]
    Table(described, names=_labels(columns), copy=False).write(stream, format="ascii.mrt")
    title = textwrap.fill(
        ascii_escaped(f"Table: {meta.get('title', '')}"), 80, subsequent_indent="    "
    )
    path.write_text(stream.getvalue().replace("Table:", title, 1), encoding="ascii")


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


def _described(column: Column, spec: str | None) -> Any:
    from astropy import table

    values, nulls = column.values, column.nulls
    if is_text(column):
        values = np.array([_RULE.sub(r"\\\1", text) for text in fixed_width_texts(column, "MRT")])
    elif spec is None:
        values = values.astype(np.int64)
        spec = f"{max(len(str(values.min())), len(str(values.max())))}d"
    else:
        nulls = ~np.isfinite(values)
    unit, meaning = _cds_unit(column.unit), caption_of(column).meaning
    if unit is None and parse_unit(column.unit) is not None:
        meaning += f", in {column.unit}"
    about = {"unit": unit, "format": spec, "description": ascii_escaped(meaning)}
    if nulls.any():
        return table.MaskedColumn(values, mask=nulls, **about)
    return table.Column(values, **about)


def _cds_unit(text: str | None) -> Any:
    """The unit, if the format's standard has it."""
    from astropy.units import Unit

    with suppress(ValueError, TypeError):
        if (unit := parse_unit(text)) is not None:
            return Unit(unit.to_string("cds"), format="cds")
    return None
