"""Parquet, read by PyArrow, which unlike astropy keeps whole numbers exact beside nulls."""

from typing import Any

import numpy as np
import pyarrow as pa
from astropy.table import MaskedColumn, Table
from astropy.table.meta import get_header_from_yaml
from pyarrow import parquet

from astrokm.sources.raw import require_size


def _column(cells: Any) -> MaskedColumn:
    numeric = pa.types.is_integer(cells.type) or pa.types.is_floating(cells.type)
    if numeric:
        return MaskedColumn(cells.fill_null(0).to_numpy(), mask=cells.is_null().to_numpy())
    return MaskedColumn(np.fromiter(cells.to_pylist(), object, len(cells)))


def read_table(data: bytes) -> Table:
    """The table in a file."""
    file = parquet.ParquetFile(pa.BufferReader(data))
    require_size(file.metadata.num_rows, len(file.schema_arrow))
    return table_from_arrow(file.read())


def table_from_arrow(arrow: Any) -> Table:
    """The columns, with the units and descriptions that astropy may have saved."""
    table = Table([_column(cells) for cells in arrow.columns], names=arrow.column_names, copy=False)
    if saved := (arrow.schema.metadata or {}).get(b"table_meta_yaml"):
        header = get_header_from_yaml(saved.decode().split("\n"))
        table.meta = header.get("meta", {})
        for described in header["datatype"]:
            _describe(table, described)
    return table


def _describe(table: Table, described: dict[str, Any]) -> None:
    name = described["name"]
    for attribute in ("unit", "description", "meta"):
        setattr(table[name], attribute, described.get(attribute))
    if name.endswith(".mask") and name.removesuffix(".mask") in table.colnames:
        table[name.removesuffix(".mask")].mask = np.asarray(table[name], bool)
        del table[name]
