"""Storing, finding and listing catalogues."""

import hashlib
import json
import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, insert, select, update

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.cone import Cone
from astrokm.sky.projection import Projection
from astrokm.sky.roles import Roles
from astrokm.sources.catalog import Catalog, Column
from astrokm.sources.role_choice import Candidate, decide_roles, roles_of
from astrokm.store import schema
from astrokm.store.driver import now
from astrokm.store.listings import current_names
from astrokm.store.naming import safe_names
from astrokm.store.objects import add_objects, all_ids, read_columns
from astrokm.store.records import CatalogRecord, CatalogRow, ColumnRecord

CatalogKey: TypeAlias = str | int | CatalogRow
_SQL_TYPES = {"i": "INTEGER", "f": "REAL", "O": "TEXT"}


@dataclass(frozen=True)
class NewCatalog:
    """A catalogue made ready to store, so that the write lock is held for the write alone."""

    row: dict[str, Any]
    columns: list[ColumnRecord]
    content: Catalog | None  # None for a linked catalogue, whose rows stay in its files

    @property
    def paths(self) -> list[Path]:
        """The files that it was read from, or is linked to."""
        if link := self.row.get("link"):
            return [Path(link["root"], file["path"]) for file in link["files"]]
        return [Path(path) for path in self.row["origin"].get("paths", ())]


def _as_bytes(texts: NDArray[Any]) -> bytes:
    # Lone surrogates occur in no stored text, so they can mark an end and a missing value.
    marked = ["\udc01" if text is None else text for text in texts.tolist()]
    return "\udc00".join(marked).encode(errors="surrogatepass")


def content_hash(catalog: Catalog) -> str:
    """Hash a catalogue's values, so that the same content is recognised from any source."""
    digest = hashlib.sha256()
    ours = (catalog.ra_deg, catalog.dec_deg, catalog.names, catalog.otypes)
    for place, values in enumerate((*ours, *(column.values for column in catalog.columns))):
        digest.update(f"column {place}".encode())
        if values is None or values.dtype == object:
            digest.update(b"" if values is None else _as_bytes(values))
        else:
            digest.update(np.ascontiguousarray(values, values.dtype.newbyteorder("<")).data)
    for column in catalog.columns:
        digest.update(json.dumps([column.name, column.unit]).encode())
        digest.update(np.packbits(column.nulls).data)
    return digest.hexdigest()


def describe_columns(columns: Sequence[Column], plain: bool) -> list[ColumnRecord]:
    """Make the rows of `catalog_columns`, with each column's name made safe for SQL."""
    names = safe_names((column.name for column in columns), plain)
    return [
        ColumnRecord(
            name,
            column.original_name or column.name,
            _SQL_TYPES[column.values.dtype.kind],
            column.unit,
            column.ucd,
            int(np.count_nonzero(~column.nulls)),
        )
        for name, column in zip(names, columns, strict=True)
    ]


def stored_columns(catalog: Catalog) -> list[Column]:
    """A source's columns, named as they are when stored."""
    records = describe_columns(catalog.columns, plain=catalog.ra_deg is None)
    return [
        replace(column, name=record.name, original_name=record.original_name)
        for column, record in zip(catalog.columns, records, strict=True)
    ]


def prepare(catalog: Catalog, source: str, origin: Mapping[str, Any]) -> NewCatalog:
    """Work out all that storing a catalogue needs. `origin` adds to the source's own."""
    otypes, projection = [] if catalog.otypes is None else catalog.otypes.tolist(), None
    if catalog.ra_deg is not None and catalog.dec_deg is not None:
        projection = Projection.about(catalog.ra_deg, catalog.dec_deg)
    row = {
        "source": source,
        "origin": {**catalog.origin, **origin},
        "content_hash": content_hash(catalog),
        "n_objects": len(catalog),
        "n_skipped": sum(catalog.skipped.values()),
        "truncated": catalog.truncated,
        "footprint": [cone._asdict() for cone in catalog.footprint] or None,
        "center_ra_deg": projection and projection.center_ra_deg,
        "center_dec_deg": projection and projection.center_dec_deg,
        "main_types": dict(Counter(filter(None, otypes)).most_common(5)) or None,
        "named": catalog.names is not None,
        "credit": catalog.credit,
        "roles": roles_of(stored_columns(catalog)).to_json(),
    }
    return NewCatalog(row, describe_columns(catalog.columns, projection is None), catalog)


def unstored_record(catalog: Catalog) -> CatalogRecord:
    """The record that a catalogue would have, for work that needs no database."""
    new = prepare(catalog, "file", {})
    blanks = {"id": 0, "name": "table", "created_at": "", "link": None, "first_object_id": None}
    return _record_of(new.row | blanks, new.columns)


def prepare_link(
    probe: Catalog, link: dict[str, Any], fingerprint: str, origin: Mapping[str, Any]
) -> NewCatalog:
    """Like `prepare`, for rows that stay in their files. `probe` is a sample of those rows."""
    new, n_rows = prepare(probe, "link", origin), sum(sum(file["rows"]) for file in link["files"])
    row = new.row | {"link": link, "content_hash": fingerprint, "n_objects": n_rows}
    row |= {"n_skipped": 0, "main_types": None, "named": False}
    return NewCatalog(row, [column._replace(n_filled=None) for column in new.columns], None)


def add_catalog(connection: Connection, new: NewCatalog, name: str) -> tuple[int, bool]:
    """Store a catalogue unless its content is there. Return its id, and whether it was there."""
    table = schema.catalogs
    same = select(table.c.id).where(table.c.content_hash == new.row["content_hash"])
    link = new.row.get("link")
    catalog_id = known = _relink(connection, link) if link else connection.scalar(same)
    if catalog_id is None:
        last_used = "SELECT seq FROM sqlite_sequence WHERE name = 'objects'"
        first = new.content and (connection.exec_driver_sql(last_used).scalar() or 0) + 1
        row = {**new.row, "name": name, "first_object_id": first, "created_at": now()}
        catalog_id = connection.execute(insert(table), row).lastrowid
        for ordinal, column in enumerate(new.columns):
            described = {"catalog_id": catalog_id, "ordinal": ordinal, **column._asdict()}
            connection.execute(insert(schema.catalog_columns), described)
        if new.content is not None:
            add_objects(connection, find_catalog(connection, catalog_id), new.content)
    ingest = {"catalog_id": catalog_id, "name": name, "origin": new.row["origin"]}
    if new.content is not None and new.content.kept is not None:
        ingest["left_out"] = np.flatnonzero(~new.content.kept).tolist() or None
    connection.execute(insert(schema.ingests), {**ingest, "created_at": now()})
    return catalog_id, known is not None


def left_out_rows(connection: Connection, catalog_id: int) -> list[int]:
    """The rows of its input, counted from 0, that a catalogue's newest ingest did not store."""
    ingests = schema.ingests.c
    listing = select(ingests.left_out).filter_by(catalog_id=catalog_id).order_by(ingests.id.desc())
    return connection.scalar(listing) or []


def set_roles(connection: Connection, catalog_id: int, roles: Roles) -> None:
    """Replace a catalogue's roles."""
    table = schema.catalogs
    connection.execute(update(table).where(table.c.id == catalog_id).values(roles=roles.to_json()))


def role_candidates(connection: Connection, catalog: CatalogRecord) -> list[Candidate]:
    """List a catalogue's columns for `decide_roles`. Missing linked files give no values."""

    def read(name: str) -> Floats:
        if not catalog.link:
            return read_columns(connection, catalog, [name], all_ids(catalog))[0].numbers()
        with suppress(ImportError, OSError, LookupError, ValueError):
            from astrokm.sources.linked.sampling import first_values

            return first_values(catalog.link, catalog.column(name).original_name)
        return np.empty(0)

    return [
        Candidate(
            c.name,
            c.original_name,
            c.unit,
            c.ucd,
            c.type != "TEXT",
            c.n_filled,
            partial(read, c.name),
        )
        for c in catalog.columns
    ]


def add_missing_roles(connection: Connection) -> None:
    """Decide the roles of the catalogues that were stored before 0.3.0."""
    lacking = select(schema.catalogs.c.id).where(schema.catalogs.c.roles.is_(None))
    for catalog_id in connection.scalars(lacking).all():
        set_roles(connection, catalog_id, Roles())
        columns = role_candidates(connection, find_catalog(connection, catalog_id))
        # Rows that were damaged outside astrokm must not keep the whole database from opening.
        with suppress(AstrokmError, sqlite3.OperationalError):
            set_roles(connection, catalog_id, decide_roles(columns))


def _relink(connection: Connection, link: dict[str, Any]) -> int | None:
    """If these files are already linked from another place, update that link and return its id."""
    table = schema.catalogs
    for catalog_id, known in connection.execute(select(table.c.id, table.c.link)).all():
        if known and _same_rows(known, link):
            connection.execute(update(table).where(table.c.id == catalog_id).values(link=link))
            return int(catalog_id)
    return None


def _same_rows(first: dict[str, Any], second: dict[str, Any]) -> bool:
    """Whether two links have files of the same content, and read them in the same way."""
    rules = (first.keys() & second.keys()) - {"root", "path", "files"}
    files = [
        [{**file, "path": None, "stamp": None} for file in link["files"]]
        for link in (first, second)
    ]
    return files[0] == files[1] and all(first[rule] == second[rule] for rule in rules)


def find_catalog(connection: Connection, wanted: CatalogKey | None) -> CatalogRecord:
    """The catalogue with this name or id; by default the one last ingested."""
    if isinstance(wanted, CatalogRow):
        if (record := find_catalog(connection, wanted.id)).content_hash != wanted.content_hash:
            raise AstrokmError(
                f"That catalogue {wanted.id} is from another database than this one."
            )
        return record
    names = current_names(connection)
    if not names and wanted is None:
        raise AstrokmError("There is no catalogue yet. Add one with `astrokm ingest`.")
    text = str(next(reversed(names)) if wanted is None else wanted)
    by_case = [name for name in names if name.casefold() == text.casefold()]
    if text.isdecimal() and len(text) < 18:
        found = list_catalogs(connection, int(text))
    else:
        name = by_case[0] if len(by_case) == 1 else text
        found = [replace(each, name=name) for each in list_catalogs(connection, names.get(name, 0))]
    if found:
        return found[0]
    known = ", ".join(list(names)[-12:]) or "none"
    raise AstrokmError(f"There is no catalogue {text!r}. The catalogues are: {known}.")


def list_catalogs(connection: Connection, catalog_id: int | None = None) -> list[CatalogRecord]:
    """Every catalogue, or the one with this id, under the name that it was last given."""
    listing = select(schema.catalogs).order_by(schema.catalogs.c.id)
    if catalog_id is not None:
        listing = listing.where(schema.catalogs.c.id == catalog_id)
    names = {number: name for name, number in current_names(connection).items()}
    return [_record(connection, row, names) for row in connection.execute(listing).mappings().all()]


def _record(connection: Connection, row: Mapping[Any, Any], names: dict[int, str]) -> CatalogRecord:
    described = schema.catalog_columns.c
    listing = select(*(described[name] for name in ColumnRecord._fields))
    listing = listing.where(described.catalog_id == row["id"]).order_by(described.ordinal)
    columns = [ColumnRecord(*column) for column in connection.execute(listing)]
    return _record_of({**row, "name": names.get(row["id"], row["name"])}, columns)


def _record_of(row: Mapping[Any, Any], columns: Sequence[ColumnRecord]) -> CatalogRecord:
    values = {
        **row,
        "footprint": tuple(Cone(**cone) for cone in row["footprint"] or ()),
        "main_types": row["main_types"] or {},
        "roles": Roles.from_json(row["roles"]),
        "columns": tuple(columns),
    }
    return CatalogRecord(**{field.name: values[field.name] for field in fields(CatalogRecord)})
