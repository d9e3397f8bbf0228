"""Users' own SQL, which can read and nothing else."""

import math
import re
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np
from sqlalchemy import Connection

from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_SQL_VALUES
from astrokm.store.bulk import integers, quoted
from astrokm.store.connection import driver
from astrokm.store.failures import error_name
from astrokm.store.objects import all_ids, attributes_table
from astrokm.store.records import CatalogRecord

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_UNSAFE_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
_DESCRIBING_PRAGMAS = ("table_info", "table_xinfo", "index_list", "foreign_key_list")
_TABLE_FUNCTIONS = ("json_each", "json_tree", *(f"pragma_{name}" for name in _DESCRIBING_PRAGMAS))
_TEXT_OR_COMMENT = re.compile(r"'[^']*'|--[^\n]*|/\*.*?\*/", re.DOTALL)


def _angsep(misuses: list[str], *degrees: float | str | None) -> float | None:
    """The great-circle distance in degrees, by Vincenty's formula, precise at any range."""
    try:
        angles = [math.radians(float(value)) for value in degrees if value is not None]
        if len(angles) < 4:
            return None
        ra1, dec1, ra2, dec2 = angles
        sin1, cos1, sin2, cos2 = math.sin(dec1), math.cos(dec1), math.sin(dec2), math.cos(dec2)
        east, along = cos2 * math.sin(ra2 - ra1), cos2 * math.cos(ra2 - ra1)
    except ValueError:
        misuses.append(f"angsep takes four numbers of degrees, not {degrees}")
        raise
    across = math.hypot(east, cos1 * sin2 - sin1 * along)
    return math.degrees(math.atan2(across, sin1 * sin2 + cos1 * along))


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
    misuses: list[str] = []
    raw.create_function("angsep", 4, partial(_angsep, misuses), deterministic=True)
    # The first use of each declares a table, which the guard would refuse.
    raw.execute(f"SELECT 1 FROM {', '.join(f'{name}(0)' for name in _TABLE_FUNCTIONS)} LIMIT 0")
    raw.set_authorizer(_authorize)
    try:
        yield raw
    except (sqlite3.Error, ValueError) as error:
        name, cause = error_name(error), misuses[0] if misuses else str(error).rstrip(".")
        if name in ("AUTH", "READONLY") or "not authorized" in cause:
            raise AstrokmError(f"{what} can only read: this would write, attach or load.") from None
        if cause == "user-defined function raised exception":
            # The driver hides which one. It was no misuse, so Ctrl-C arrived inside angsep.
            raise KeyboardInterrupt from None
        if not name.startswith(("ERROR", "TOOBIG", "MISMATCH")):
            raise
        raise AstrokmError(f"{what} failed: {cause}. {hint}") from None
    finally:
        raw.set_authorizer(None)


def query(connection: Connection, sql: str) -> tuple[list[str], list[tuple[Any, ...]]]:
    """The column names and rows of one statement."""
    hint = "`astrokm sql --schema` lists the tables."
    # A statement left unfinished would keep its lock for as long as a traceback refers to it.
    with _guarded(connection, "The SQL", hint) as raw, closing(raw.execute(sql)) as cursor:
        names = [column[0] for column in cursor.description or ()]
        most = MAX_SQL_VALUES // max(len(names), 1)
        rows = cursor.fetchmany(most + 1)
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
    return set(re.findall(r"\w+", _TEXT_OR_COMMENT.sub(" ", where).lower()))


def _check_condition(where: str, catalog: CatalogRecord) -> None:
    """Refuse the mistakes that SQLite would take for some other query."""
    code = _TEXT_OR_COMMENT.sub(" ", where)
    if min(accumulate((c == "(") - (c == ")") for c in code), default=0) < 0:
        raise AstrokmError("--where closes a bracket that it never opened.")
    known = {"id", "object_id", *(column.name.lower() for column in catalog.all_columns)}
    # SQLite reads a double-quoted name that it does not know as text, and says nothing.
    for name in re.findall(r'"([^"]*)"', code):
        if name.lower() not in known:
            raise AstrokmError(
                f"--where names no column \"{name}\". Put text in single quotes: '{name}'. "
                f"The columns are: {catalog.listed_columns()}."
            )


def select_ids(
    connection: Connection, catalog: CatalogRecord, types: Collection[str] | None, where: str | None
) -> Ints:
    """The ids, rising, of the objects that have one of these types and meet this condition."""
    ids = all_ids(catalog)
    if types is None and where is None:
        return ids
    names = [column.name for column in catalog.all_columns]
    _check_condition(where or "", catalog)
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
