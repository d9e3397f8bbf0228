"""Users' SQL expressions over a catalogue's objects: `--where`, and the axes of a plot."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import numpy as np
from sqlalchemy import Connection

from astrokm.arrays import Floats, Ints
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import MAP_FEATURES
from astrokm.store.bulk import as_json, integers
from astrokm.store.driver import quoted
from astrokm.store.objects import all_ids, attributes_table
from astrokm.store.queries import declared_types, guarded
from astrokm.store.records import CatalogRecord

_OBJECTS = "the objects"  # the name, in a query, of a catalogue's objects with their attributes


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
    for column in catalog.columns if catalog.projection else ():
        if (name := column.original_name.lower()) in names & {*MAP_FEATURES}:
            raise AstrokmError(
                f"In {what}, {name} could mean two columns. Write {column.name} for the "
                f"catalogue's own, or objects.{name} for astrokm's map of the sky, in degrees."
            )


@contextmanager
def _checked(
    connection: Connection, catalog: CatalogRecord, what: str, expression: str, query: str
) -> Iterator[sqlite3.Connection]:
    """A guarded connection, once a query that holds a user's expression is known to be sound."""
    from astrokm.store import sql_checks

    if sql_checks.closes_unopened_bracket(expression):
        raise AstrokmError(f"{what} closes a bracket that it never opened.")
    _refuse_ambiguous(sql_checks.columns_used(expression, bare=True), catalog, what)
    own = {"id": "INTEGER"} | {column.name: column.type for column in catalog.all_columns}
    with guarded(connection, what, f"The columns are: {catalog.listed_columns()}.") as raw:
        strict = sql_checks.with_strict_names(query)
        raw.execute(f"EXPLAIN {_objects_view(catalog)} {strict}").close()
        sql_checks.check(
            query, what, lambda table: own if table == _OBJECTS else declared_types(raw, table)
        )
        yield raw


def select_ids(
    connection: Connection, catalog: CatalogRecord, types: Collection[str] | None, where: str | None
) -> Ints:
    """The ids, rising, of the objects that have one of these types and meet this condition."""
    ids, view = all_ids(catalog), _objects_view(catalog)
    listing = f"SELECT group_concat(object_id) FROM `{_OBJECTS}` AS objects WHERE"
    if where:
        meeting = f"{listing} (\n{where}\n)"
        with _checked(connection, catalog, "--where", where, meeting):
            ids = ids[np.isin(ids, integers(connection, f"{view} {meeting}")[0], kind="table")]
    if types is not None and len(ids):
        typed = f"""SELECT group_concat(id) FROM objects
            WHERE id BETWEEN {ids[0]} AND {ids[-1]} AND otype IN ({", ".join("?" * len(types))})"""
        ids = ids[np.isin(ids, integers(connection, typed, *types)[0], kind="table")]
    return ids


def evaluate(
    connection: Connection, catalog: CatalogRecord, expression: str, ids: Ints, what: str = "--x"
) -> Floats:
    """An SQL expression's value for each of these objects, whose ids must rise; NaN for null."""
    listing = f"SELECT (\n{expression}\n) FROM `{_OBJECTS}` AS objects"
    chosen = "WHERE object_id IN (SELECT value FROM json_each(?)) ORDER BY object_id"
    with _checked(connection, catalog, what, expression, listing) as raw:
        rows = raw.execute(f"{_objects_view(catalog)} {listing} {chosen}", (as_json(ids),))
        values = [value for (value,) in rows]
    if len(values) != len(ids) or {str, bytes} & set(map(type, values)):
        raise AstrokmError(
            f"{what} must give a number for each object, and `{expression}` does not."
        )
    return np.array(values, float)
