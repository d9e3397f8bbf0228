"""Users' SQL expressions over a catalogue's objects: `--where`, and the axes of a plot."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from sqlalchemy import Connection

from astrokm.arrays import Floats, Ints, Mask
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column
from astrokm.store.bulk import as_json, insert_columns, integers
from astrokm.store.driver import driver, quoted
from astrokm.store.objects import all_ids, attributes_table, storable
from astrokm.store.queries import checked, guarded
from astrokm.store.records import CatalogRecord, ColumnRecord

_OBJECTS = "the objects"  # the name, in a query, of a catalogue's objects with their attributes
_IDS = (ColumnRecord("id", "id", "INTEGER"), ColumnRecord("object_id", "object_id", "INTEGER"))


def columns_in(where: str | None) -> set[str]:
    """The names of the columns that a condition uses, in lower case."""
    if not where:
        return set()
    from astrokm.store import sql_checks

    return sql_checks.columns_used(where)


def _objects_view(catalog: CatalogRecord) -> str:
    """A WITH clause that puts a catalogue's objects beside their attributes."""
    theirs = {column.name.lower() for column in catalog.columns}
    names = ["id", *(column.name for column in catalog.all_columns)]
    ours = ", ".join(f"o.{name}" for name in names if name.lower() not in theirs)
    return f"""WITH `{_OBJECTS}` AS (
        SELECT {ours}, a.* FROM {quoted(attributes_table(catalog))} a
        CROSS JOIN objects o ON o.id = a.object_id)"""


def _refuse_ambiguous(names: set[str], catalog: CatalogRecord, what: str) -> None:
    """Refuse a name that astrokm gives to one column, and the user's file gave to another."""
    ours = {
        column.name for column in (*_IDS, *catalog.all_columns) if column not in catalog.columns
    }
    stored_as = {"id": "name"} if catalog.origin.get("names_from", "").lower() == "id" else {}
    stored_as |= {column.original_name.lower(): column.name for column in catalog.columns}
    for name in sorted(names & ours & stored_as.keys()):
        if stored_as[name].lower() != name:
            raise AstrokmError(
                f"In {what}, {name} could mean two columns. Write {stored_as[name]} for the "
                f"catalogue's own, or objects.{name} for astrokm's."
            )


def _hint(catalog: CatalogRecord) -> str:
    return f"The columns are: {catalog.listed_columns()}."


@contextmanager
def _checked(
    raw: sqlite3.Connection, catalog: CatalogRecord, what: str, expression: str, query: str
) -> Iterator[str]:
    """Check a query that holds a user's expression, and yield it while `raw` can only read."""
    from astrokm.store import sql_checks

    if sql_checks.closes_unopened_bracket(expression):
        raise AstrokmError(f"{what} closes a bracket that it never opened.")
    _refuse_ambiguous(sql_checks.columns_used(expression, bare=True), catalog, what)
    listed = (*_IDS, *catalog.all_columns)
    columns = {c.name.lower(): (c.name, c.original_name, c.type, c.ucd) for c in listed}
    with guarded(raw, what, _hint(catalog)):
        yield checked(raw, query, expression, what, {_OBJECTS: [*columns.values()]})


def select_ids(
    connection: Connection, catalog: CatalogRecord, types: Collection[str] | None, where: str | None
) -> Ints:
    """The ids, rising, of the objects that have one of these types and meet this condition."""
    ids, view = all_ids(catalog), _objects_view(catalog)
    if where:
        meeting = f"""{view} SELECT group_concat(object_id) FROM `{_OBJECTS}` AS objects
            WHERE (\n{where}\n)"""
        with _checked(driver(connection), catalog, "--where", where, meeting) as query:
            ids = ids[np.isin(ids, integers(connection, query)[0], kind="table")]
    if types is not None and len(ids):
        typed = f"""SELECT group_concat(id) FROM objects
            WHERE id BETWEEN {ids[0]} AND {ids[-1]} AND otype IN ({", ".join("?" * len(types))})"""
        ids = ids[np.isin(ids, integers(connection, typed, *types)[0], kind="table")]
    return ids


def evaluate(
    connection: Connection, catalog: CatalogRecord, expression: str, ids: Ints, what: str = "--x"
) -> Floats:
    """An SQL expression's value for each of these objects, whose ids must rise; NaN for null."""
    listing = f"{_objects_view(catalog)} SELECT (\n{expression}\n) FROM `{_OBJECTS}` AS objects"
    chosen = "WHERE object_id IN (SELECT value FROM json_each(?)) ORDER BY object_id"
    with _checked(raw := driver(connection), catalog, what, expression, listing) as query:
        values = [value for (value,) in raw.execute(f"{query} {chosen}", (as_json(ids),))]
    if len(values) != len(ids) or {str, bytes} & set(map(type, values)):
        raise AstrokmError(
            f"{what} must give a number for each object, and `{expression}` does not."
        )
    return np.array(values, float)


@dataclass(frozen=True)
class Condition:
    """A `--where` condition for linked rows, which can be pickled and sent to a worker.

    Each batch goes into an SQLite in memory, so the condition means just what it does when stored.
    """

    columns: tuple[ColumnRecord, ...]  # those that it needs: at least one
    query: str
    hint: str

    @classmethod
    def of(cls, catalog: CatalogRecord, where: str) -> Self:
        """Check a condition. It may use the catalogue's columns, but no table of the database."""
        used, given = columns_in(where), catalog.given_columns
        # If sqlglot finds no column, all are taken: it may have missed one, and a table needs one.
        columns = tuple(c for c in given if c.name.lower() in used) or tuple(given)
        query = f"SELECT group_concat(_rowid_) FROM `{_OBJECTS}` AS objects WHERE (\n{where}\n)"
        with _table_of(columns) as raw, _checked(raw, catalog, "--where", where, query) as query:
            return cls(columns, query, _hint(catalog))

    def mask(self, batch: Mapping[str, Any]) -> Mask:
        """Which rows meet it. `batch` has a Column or an array under each name in `columns`."""
        given = {column.name: batch[column.name] for column in self.columns}
        arrays = {name: storable(v) if isinstance(v, Column) else v for name, v in given.items()}
        with _table_of(self.columns) as raw:
            insert_columns(raw, _OBJECTS, arrays)
            with guarded(raw, "--where", self.hint):
                (rows,) = raw.execute(self.query).fetchone()
        mask = np.zeros(len(arrays[self.columns[0].name]), bool)
        mask[np.fromstring(rows or "", np.int64, sep=",") - 1] = True
        return mask


def _table_of(columns: Collection[ColumnRecord]) -> closing[sqlite3.Connection]:
    """A database in memory, with one empty table of these columns."""
    raw = sqlite3.connect(":memory:")
    declared = ", ".join(f"{quoted(column.name)} {column.type}" for column in columns)
    raw.execute(f"CREATE TABLE `{_OBJECTS}` ({declared})")
    return closing(raw)
