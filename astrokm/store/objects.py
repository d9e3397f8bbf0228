"""A catalogue's objects and their attributes, as whole columns."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, insert, select

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, threaded
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import POSITION_NAMES
from astrokm.sky.projection import Projection
from astrokm.sources.catalog import Catalog, Column, with_roles_marked
from astrokm.store import schema
from astrokm.store.bulk import as_json, insert_columns
from astrokm.store.driver import driver, quoted
from astrokm.store.records import CatalogRecord, ColumnRecord

# Reading a million positions row by row takes longer than clustering them, so a large catalogue
# also keeps them packed.
_MIN_PACKED, _PACKED_BLOCK = 20_000, 2**18


def attributes_table(catalog: CatalogRecord) -> str:
    """The name of the table that holds the source's other columns."""
    return f"{schema.ATTRIBUTES_PREFIX}{catalog.id}"


def all_ids(catalog: CatalogRecord) -> Ints:
    """List the ids of a catalogue's objects, which are consecutive."""
    assert catalog.first_object_id is not None
    return np.arange(catalog.first_object_id, catalog.first_object_id + catalog.n_objects)


def add_objects(connection: Connection, record: CatalogRecord, catalog: Catalog) -> None:
    """Store the objects of a catalogue whose own row is stored."""
    ids = all_ids(record)
    ours: dict[str, Any] = {"id": ids, "name": catalog.names, "otype": catalog.otypes}
    if record.projection and catalog.ra_deg is not None and catalog.dec_deg is not None:
        xy = _projected(record.projection, catalog.ra_deg, catalog.dec_deg)
        ours.update(zip(POSITION_NAMES, (catalog.ra_deg, catalog.dec_deg, *xy), strict=True))
        _pack(connection, record, catalog.ra_deg, catalog.dec_deg)
    given = {name: values for name, values in ours.items() if values is not None}
    insert_columns(connection, "objects", given, catalog_id=record.id)
    declared = "".join(f", {quoted(column.name)} {column.type}" for column in record.columns)
    table = attributes_table(record)
    connection.exec_driver_sql(f"CREATE TABLE {table} (object_id INTEGER PRIMARY KEY{declared})")
    theirs = {
        c.name: storable(source) for c, source in zip(record.columns, catalog.columns, strict=True)
    }
    insert_columns(connection, table, {"object_id": ids, **theirs})


def _projected(projection: Projection, ra_deg: Floats, dec_deg: Floats) -> Floats:
    parts = threaded(
        lambda part: projection.to_xy(ra_deg[part], dec_deg[part]), blocks(len(ra_deg))
    )
    return np.concatenate(parts, axis=1)


def storable(column: Column) -> NDArray[Any]:
    """Convert a column to what `insert_columns` takes, with NaN for each null."""
    if column.values.dtype.kind == "f" or not column.nulls.any():
        return column.values
    # SQLite takes NaN for NULL, and the driver binds it several times faster than None.
    return np.where(column.nulls, np.nan, column.values.astype(object))


def _pack(connection: Connection, record: CatalogRecord, ra_deg: Floats, dec_deg: Floats) -> None:
    if len(ra_deg) >= _MIN_PACKED:
        for block, part in enumerate(blocks(len(ra_deg), _PACKED_BLOCK)):
            degrees = np.array([ra_deg[part], dec_deg[part]], "<f8").tobytes()
            row = {"catalog_id": record.id, "block": block, "degrees": degrees}
            connection.execute(insert(schema.position_blocks), row)


def _unpack(connection: Connection, catalog: CatalogRecord, ids: Ints) -> dict[str, Floats]:
    packed = schema.position_blocks.c
    listing = select(packed.degrees).where(packed.catalog_id == catalog.id).order_by(packed.block)
    parts = [np.frombuffer(blob, "<f8").reshape(2, -1) for blob in connection.scalars(listing)]
    if sum(part.shape[1] for part in parts) != catalog.n_objects:
        return {}
    degrees = np.concatenate(parts, axis=1)
    if len(ids) < catalog.n_objects:
        degrees = degrees.take(ids - (catalog.first_object_id or 0), axis=1)
    return {"ra_deg": degrees[0], "dec_deg": degrees[1]}


def read_columns(
    connection: Connection,
    catalog: CatalogRecord,
    names: Sequence[str],
    ids: Ints,
    use_packed: bool = True,
) -> list[Column]:
    """Columns of these objects, whose ids must rise, by the names in `catalog.all_columns`."""
    wanted = [catalog.column(name) for name in names]
    known: dict[str, Any] = {}
    positions = {c.name for c in wanted if c not in catalog.columns and c.name in POSITION_NAMES}
    if use_packed and positions and catalog.projection and 100 * len(ids) > catalog.n_objects:
        known = _unpack(connection, catalog, ids)
        if known and positions & {"x", "y"}:
            known["x"], known["y"] = _projected(
                catalog.projection, known["ra_deg"], known["dec_deg"]
            )
    ours = [c for c in wanted if c not in catalog.columns and c.name not in known]
    known |= _read(connection, "objects", "id", ours, ids)
    theirs = [column for column in wanted if column in catalog.columns]
    known |= _read(connection, attributes_table(catalog), "object_id", theirs, ids)
    return with_roles_marked([_column(c, known[c.name]) for c in wanted], catalog.roles)


def column_ranges(
    connection: Connection, catalog: CatalogRecord
) -> dict[str, tuple[int | None, Any, Any]]:
    """Each column's count of values and, for numbers, the least and the greatest."""
    found, ids = {}, all_ids(catalog)[[0, -1]].tolist()
    for column in catalog.given_columns:
        is_theirs, name = column in catalog.columns, quoted(column.name)
        rows = f"{attributes_table(catalog)} WHERE object_id" if is_theirs else "objects WHERE id"
        ends = "NULL, NULL" if column.type == "TEXT" else f"min({name}), max({name})"
        query = f"SELECT count({name}), {ends} FROM {rows} BETWEEN ? AND ?"
        found[column.name] = driver(connection).execute(query, ids).fetchone()
    return found


def _read(
    connection: Connection, table: str, key: str, columns: list[ColumnRecord], ids: Ints
) -> dict[str, NDArray[Any]]:
    unique = list({column.name: column for column in columns}.values())
    if not unique:
        return {}
    listed = ", ".join(f"t.{quoted(column.name)}" for column in unique)
    # Whole numbers are read as Python ints, as a float would round 64-bit identifiers.
    kinds = np.dtype([(c.name, float if c.type == "REAL" else object) for c in unique])
    first, last = (int(ids[0]), int(ids[-1])) if len(ids) else (0, -1)
    if last - first + 1 == len(ids):
        rows = f"{table} t WHERE t.{key} BETWEEN ? AND ? ORDER BY t.{key}"
        cursor = driver(connection).execute(f"SELECT {listed} FROM {rows}", (first, last))
    else:
        rows = f"json_each(?) j CROSS JOIN {table} t ON t.{key} = j.value"
        cursor = driver(connection).execute(f"SELECT {listed} FROM {rows}", (as_json(ids),))
    try:
        found = np.fromiter(cursor, kinds, len(ids))
    except ValueError:
        raise AstrokmError(
            f"Rows of {table} were deleted or changed outside astrokm. Restore the database from "
            "a copy."
        ) from None
    return {column.name: np.ascontiguousarray(found[column.name]) for column in unique}


def _column(column: ColumnRecord, values: NDArray[Any]) -> Column:
    missing = None
    if column.type == "INTEGER":
        missing = np.equal(values, np.array(None))
        values = np.where(missing, 0, values).astype(np.int64)
    return Column(column.name, values, missing, column.unit, column.ucd, column.original_name)
