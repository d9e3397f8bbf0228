"""Parquet, read by PyArrow, which unlike astropy keeps whole numbers exact beside nulls."""

from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from astrokm.sources.formats.in_memory import array_columns, frame_note, table_of
from astrokm.sources.raw import RawTable, require_size

ASTROPY_KEY = b"table_meta_yaml"  # where astropy saves units, descriptions and metadata


def _array(cells: Any) -> Any:
    if pa.types.is_boolean(cells.type):
        cells = cells.cast(pa.int8())
    if pa.types.is_integer(cells.type) or pa.types.is_floating(cells.type):
        values = cells.fill_null(0).to_numpy()
    else:
        values = np.fromiter(cells.to_pylist(), object, len(cells))
    return np.ma.array(values, mask=cells.is_null().to_numpy())


def _saved_by_astropy(schema: Any) -> dict[str, Any]:
    if not (saved := (schema.metadata or {}).get(ASTROPY_KEY)):
        return {}
    from astropy.table.meta import get_header_from_yaml

    return dict(get_header_from_yaml(saved.decode().split("\n")))


def _field_labels(field: Any, header: dict[str, Any]) -> dict[str, Any]:
    """What the file says of a column, in Arrow's own metadata or in astropy's."""
    said = {key.decode(): value.decode() for key, value in (field.metadata or {}).items()}
    for entry in (each for each in header.get("datatype", ()) if each["name"] == field.name):
        said |= dict(entry.get("meta", {})) | entry
    whole = header.get("meta", {}).get("__serialized_columns__", {})
    frame = frame_note(whole.get(field.name.rpartition(".")[0], {}))  # of a SkyCoord's part
    labels = {key: str(said[key]) for key in ("unit", "ucd", "description") if said.get(key)}
    return labels | {"coosys": frame}


def raw_from_arrow(arrow: Any) -> RawTable:
    """An Arrow table's columns, with the units and descriptions that were saved with them."""
    header, names, parts = _saved_by_astropy(arrow.schema), arrow.column_names, []
    for field, cells in zip(arrow.schema, arrow.columns, strict=True):
        if not (field.name.endswith(".mask") and field.name.removesuffix(".mask") in names):
            array = _array(cells)
            if f"{field.name}.mask" in names:
                array.mask = arrow[f"{field.name}.mask"].to_numpy()
            columns = array_columns(field.name, array, **_field_labels(field, header))
            parts.append((field.name, columns))
    return replace(table_of(parts), frame_note=frame_note(header.get("meta", {})))


def parquet_table(data: bytes) -> RawTable:
    """Read the bytes of a Parquet file as a raw table."""
    file = parquet.ParquetFile(pa.BufferReader(data))
    require_size(file.metadata.num_rows, len(file.schema_arrow))
    return raw_from_arrow(file.read())
