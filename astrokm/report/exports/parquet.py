"""Parquet with true nulls, and with the notes from which astropy restores units and masks."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from astrokm.errors import needing_extra
from astrokm.report.exports.columns import Meta, to_header
from astrokm.sources.catalog import Column


def write_parquet(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write a Parquet file, with each unit and UCD in its field's metadata too."""
    with needing_extra("survey", "Parquet"):
        import pyarrow as pa
        from pyarrow import parquet

    companions = {c.name: parts for c in columns if (parts := _companions(c))}
    stored = [*columns, *(extra for parts in companions.values() for extra in parts.values())]
    arrays = [pa.array(c.values, pa.string() if c.is_text else None, mask=c.nulls) for c in stored]
    fields = []
    for column, array in zip(stored, arrays, strict=True):
        labels = {key: text for key, text in (("unit", column.unit), ("ucd", column.ucd)) if text}
        fields.append(pa.field(column.name, array.type, metadata=labels))
    schema = pa.schema(fields, metadata=_astropy_notes(stored, companions, meta))
    parquet.write_table(pa.Table.from_arrays(arrays, schema=schema), path)


def _companions(column: Column) -> dict[str, Column]:
    """The columns that astropy needs beside one with nulls.

    Without them it reads null text as "None", and integers beside nulls as rounded floats.
    """
    if column.values.dtype.kind == "f" or not (mask := column.nulls).any():
        return {}
    parts = {"mask": Column(f"{column.name}.mask", mask)}
    if not column.is_text:
        filled = np.where(mask, np.zeros_like(column.values), column.values)
        parts["data"] = replace(column, name=f"{column.name}.data", values=filled, missing=None)
    return parts


def _astropy_notes(
    stored: list[Column], companions: dict[str, dict[str, Column]], meta: Meta
) -> dict[str, str]:
    from astropy.table.meta import get_yaml_from_table
    from astropy.table.serialize import SerializedColumn

    header = to_header(stored, meta)
    for name, parts in companions.items():
        header.meta.setdefault("__serialized_columns__", {})[name] = {
            "__class__": "astropy.table.column.MaskedColumn",
            "data": SerializedColumn(name=name),
            **{role: SerializedColumn(name=part.name) for role, part in parts.items()},
        }
    widths = {
        f"table::len::{column.name}": str(max(map(len, filter(None, column.values)), default=1))
        for column in stored
        if column.is_text
    }
    return {"table_meta_yaml": "\n".join(get_yaml_from_table(header)), **widths}
