"""Users' own SQL, which can read and nothing else."""

import math
import re
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from sqlalchemy import Connection

from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_SQL_VALUES
from astrokm.store.bulk import integers, quoted
from astrokm.store.connection import driver
from astrokm.store.objects import all_ids, attributes_table
from astrokm.store.records import CatalogRecord

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_UNSAFE_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
_DESCRIBING_PRAGMAS = {"table_info", "table_xinfo", "table_list", "index_list", "foreign_key_list"}
_TEXT = re.compile(r"'(?:[^']|'')*'")


def _angsep(*degrees: float | None) -> float | None:
    """The great-circle distance in degrees, by the haversine."""
    if None in degrees:
        return None
    ra1, dec1, ra2, dec2 = (math.radians(float(value or 0)) for value in degrees)
    across = math.cos(dec1) * math.cos(dec2) * math.sin((ra2 - ra1) / 2) ** 2
    return math.degrees(
        2 * math.asin(min(1.0, math.sqrt(math.sin((dec2 - dec1) / 2) ** 2 + across)))
    )


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    allowed = (
        action in _READS
        or (action == sqlite3.SQLITE_FUNCTION and (second or "").lower() not in _UNSAFE_FUNCTIONS)
        or (action == sqlite3.SQLITE_PRAGMA and (first or "").lower() in _DESCRIBING_PRAGMAS)
    )
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


@contextmanager
def _guarded(connection: Connection, what: str, hint: str) -> Iterator[sqlite3.Connection]:
    """A connection opened read-only could still attach, and then write, other files."""
    raw = driver(connection)
    raw.create_function("angsep", 4, _angsep, deterministic=True)
    # The first use of these declares a table, which the guard would refuse.
    raw.execute(
        "SELECT 1 FROM json_each('[]'), json_tree('[]'), pragma_table_info('runs')"
    ).fetchall()
    raw.set_authorizer(_authorize)
    try:
        yield raw
    except (sqlite3.Error, ValueError) as error:
        name = getattr(error, "sqlite_errorname", "SQLITE_ERROR")
        if name in ("SQLITE_AUTH", "SQLITE_READONLY") or "not authorized" in str(error):
            raise AstrokmError(f"{what} can only read: this would write, attach or load.") from None
        if name not in ("SQLITE_ERROR", "SQLITE_TOOBIG", "SQLITE_MISMATCH"):
            raise
        raise AstrokmError(f"{what} failed: {str(error).rstrip('.')}. {hint}") from None
    finally:
        raw.set_authorizer(None)


def query(connection: Connection, sql: str) -> tuple[list[str], list[tuple[Any, ...]]]:
    """The column names and rows of one statement."""
    with _guarded(connection, "The SQL", "`astrokm sql --schema` lists the tables.") as raw:
        cursor = raw.execute(sql)
        names = [column[0] for column in cursor.description or ()]
        most = MAX_SQL_VALUES // max(len(names), 1)
        rows = cursor.fetchmany(most + 1)
        cursor.close()
    if not names:
        raise AstrokmError('Give a query, such as "SELECT * FROM runs".')
    if len(rows) > most:
        raise AstrokmError(
            f"The result has over {MAX_SQL_VALUES:,} values. Add a LIMIT, or use `astrokm export`."
        )
    return names, rows


def describe_schema(connection: Connection) -> list[tuple[str, str, str]]:
    """Each table and view: its name, its kind, and its columns."""
    listing = """
        SELECT name, type, (SELECT group_concat(name, ', ') FROM pragma_table_info(m.name))
        FROM sqlite_master m
        WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite%' AND name != 'alembic_version'
        ORDER BY name"""
    return driver(connection).execute(listing).fetchall()


def words_in(where: str) -> set[str]:
    """The names that a condition may use, in lower case."""
    return set(re.findall(r"\w+", _TEXT.sub("", where).lower()))


def select_ids(
    connection: Connection, catalog: CatalogRecord, types: Collection[str] | None, where: str | None
) -> Ints:
    """The ids, rising, of the objects that have one of these types and meet this condition."""
    ids = all_ids(catalog)
    if types is None and where is None:
        return ids
    names = [column.name for column in catalog.all_columns]
    # SQLite reads a double-quoted name that it does not know as text, and says nothing.
    for name in re.findall(r'"([^"]*)"', _TEXT.sub("", where or "")):
        if name.lower() not in {*map(str.lower, names), "id", "object_id"}:
            raise AstrokmError(
                f"--where names no column \"{name}\". Put text in single quotes: '{name}'. "
                f"The columns are: {catalog.listed_columns()}."
            )
    theirs = {column.name.lower() for column in catalog.columns}
    ours = [f"o.{name}" for name in ("id", *names) if name.lower() not in theirs]
    typed = "" if types is None else f" AND o.otype IN ({', '.join('?' * len(types))})"
    listing = f"""
        SELECT group_concat(object_id) FROM (
            SELECT {", ".join(ours)}, a.* FROM {quoted(attributes_table(catalog))} a
            CROSS JOIN objects o ON o.id = a.object_id{typed}
        ) WHERE (\n{where or 1}\n)"""
    with _guarded(connection, "--where", f"The columns are: {catalog.listed_columns()}."):
        (found,) = integers(connection, listing, *(types or ()))
    return ids[np.isin(ids, found, kind="table")]
