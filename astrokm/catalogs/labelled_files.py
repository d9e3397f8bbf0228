"""Writing a linked catalogue's rows again, with the labels that a run gives them."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from astrokm.arrays import Ints
from astrokm.catalogs.batches import Batch, Reader
from astrokm.catalogs.labelling import label_counts
from astrokm.sources.catalog import Column
from astrokm.sources.formats.parquet import ASTROPY_KEY
from astrokm.sources.linked.parts import Part
from astrokm.store.naming import names_beside


def write_part(
    part: Part, reader: Reader, label: Callable[[Batch], list[Column]], k: int, folder: Path
) -> Ints:
    """Write a part with the columns that `label` gives, of which the first is the cluster.

    Returns the counts: no label, the background, then each of the k clusters.
    """
    counts = np.zeros(k + 2, int)
    # Folders such as field=3 hold a column, so they are kept.
    folder = folder / Path(part.path).parent.relative_to(part.link["root"])
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"part-{part.number:06d}.parquet"
    with ExitStack() as stack:
        writer = None
        for batch in filter(len, reader.batches(part)):
            table = _with_columns(batch.as_in_files, ours := label(batch))
            writer = writer or stack.enter_context(parquet.ParquetWriter(path, table.schema))
            writer.write_table(table)
            counts += label_counts(ours[0], k)
    return counts


def _with_columns(batch: Any, ours: list[Column]) -> Any:
    """An Arrow batch followed by our columns, as a table that keeps the units of both."""
    names = names_beside([column.name for column in ours], batch.schema.names)
    fields = [field.with_name(name) for field, name in zip(batch.schema, names, strict=True)]
    arrays = [pa.array(column.values, mask=column.nulls) for column in ours]
    for column, array in zip(ours, arrays, strict=True):
        unit = {"unit": column.unit} if column.unit else None
        fields.append(pa.field(column.name, array.type, metadata=unit))
    schema = pa.schema(fields, _astropy_notes(batch.schema, names, ours))
    return pa.Table.from_arrays([*batch.columns, *arrays], schema=schema)


def _astropy_notes(schema: Any, names: list[str], ours: list[Column]) -> Any:
    """Update the metadata in which astropy keeps units, for the renamed and the added columns."""
    if not (notes := schema.metadata) or ASTROPY_KEY not in notes:
        return None
    from astropy.table import Table, meta

    header = meta.get_header_from_yaml(notes[ASTROPY_KEY].decode().splitlines())
    known = {each["name"]: each for each in header["datatype"]}
    empty = Table(meta=header.get("meta") if names == schema.names else None)
    for old, new in zip(schema.names, names, strict=True):
        described = {key: known.get(old, {}).get(key) for key in ("unit", "description", "meta")}
        empty[new] = Table.Column([], **described)
    for column in ours:
        empty[column.name] = Table.Column([], unit=column.unit)
    return notes | {ASTROPY_KEY: "\n".join(meta.get_yaml_from_table(empty))}
