"""Running users' own SQL, which may read the database but never change it."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from math import atan2, cos, degrees, floor, hypot, radians, sin
from types import SimpleNamespace
from typing import Any, TypeAlias

from sqlalchemy import Connection

from astrokm.errors import AstrokmError
from astrokm.limits import MAX_SQL_VALUES
from astrokm.sky.spellings.quantities import is_code, is_identifier
from astrokm.store.driver import driver
from astrokm.store.failures import error_name

Row: TypeAlias = tuple[Any, ...]
Declared: TypeAlias = tuple[str, str, str, str | None]  # name, name in the source, type and UCD

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_UNSAFE_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
_DESCRIBING_PRAGMAS = ("table_info", "table_xinfo", "index_list", "foreign_key_list")
_TABLE_FUNCTIONS = ("json_each", "json_tree", *(f"pragma_{name}" for name in _DESCRIBING_PRAGMAS))
_BATCH_VALUES = 50_000
# Advice to add to an error, keyed by a part of SQLite's message.
_HINTS = {
    "no such column": "Text goes in single quotes. ",
    '"^"': "A power is pow(x, 2). ",
    'near "*"': "A power is pow(x, 2). ",
    'near "&"': "Join conditions with AND. ",
    '"!"': "Negate a condition with NOT. ",
}


def _angsep(ra1: float, dec1: float, ra2: float, dec2: float) -> float:
    """The great-circle distance in degrees, by Vincenty's formula, precise at any range."""
    apart, dec1, dec2 = radians(float(ra2) - float(ra1)), radians(float(dec1)), radians(float(dec2))
    sin1, cos1, sin2, cos2 = sin(dec1), cos(dec1), sin(dec2), cos(dec2)
    along = cos2 * cos(apart)
    across = hypot(cos2 * sin(apart), cos1 * sin2 - sin1 * along)
    return degrees(atan2(across, sin1 * sin2 + cos1 * along))


# Each has its number of arguments, and what it takes. SQLAlchemy would add the last two to some
# connections only, and with a floor that fails on a null.
_FUNCTIONS: dict[str, tuple[Callable[..., Any], int, str]] = {
    "angsep": (_angsep, 4, "four numbers of degrees"),
    "floor": (floor, 1, "a finite number"),
    "regexp": (lambda pattern, text: bool(re.search(pattern, text)), 2, "a pattern and text"),
}


def _for_sqlite(name: str, misuses: list[str]) -> Callable[..., Any]:
    """Wrap an SQL function to give null for a null, and to note errors, which sqlite3 hides."""
    function, _, takes = _FUNCTIONS[name]

    def call(*values: Any) -> Any:
        try:
            return function(*values)
        except (ValueError, TypeError, OverflowError, re.error):
            if None in values:
                return None
            misuses.append(f"{name} takes {takes}, not {values}")
            raise

    return call


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    allowed = (
        action in _READS
        or (action == sqlite3.SQLITE_FUNCTION and (second or "").lower() not in _UNSAFE_FUNCTIONS)
        or (action == sqlite3.SQLITE_PRAGMA and (first or "").lower() in _DESCRIBING_PRAGMAS)
    )
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


@contextmanager
def guarded(raw: sqlite3.Connection, what: str, hint: str) -> Iterator[None]:
    """Let a connection do nothing but read, and make its errors name `what` and end with `hint`.

    One that is merely opened read-only could still attach, and then write, other files.
    """
    misuses: list[str] = []
    for name, (_, n_arguments, _) in _FUNCTIONS.items():
        raw.create_function(name, n_arguments, _for_sqlite(name, misuses), deterministic=True)
    # The first use of each declares a table, which the guard would refuse.
    raw.execute(f"SELECT 1 FROM {', '.join(f'{name}(0)' for name in _TABLE_FUNCTIONS)} LIMIT 0")
    raw.set_authorizer(_authorize)
    try:
        yield
    except AstrokmError:
        raise
    except (sqlite3.Error, ValueError) as error:
        name, cause = error_name(error), misuses[0] if misuses else str(error).rstrip(".")
        if name in ("AUTH", "READONLY") or "not authorized" in cause:
            raise AstrokmError(f"{what} can only read: this would write, attach or load.") from None
        if cause == "user-defined function raised exception":
            # sqlite3 hides the exception. No misuse was noted, so it can only have been Ctrl-C.
            raise KeyboardInterrupt from None
        if not name.startswith(("ERROR", "TOOBIG", "MISMATCH")):
            raise
        hints = "".join(text for part, text in _HINTS.items() if part in cause) + hint
        raise AstrokmError(f"{what} failed: {cause}. {hints}") from None
    finally:
        raw.set_authorizer(None)


def _kind(name: str, declared: str, ucd: str | None) -> str | None:
    """Classify a column for `sql_checks`: as text, real, whole, or an identifier's `label`."""
    if "INT" in declared or "BOOL" in declared:
        column = SimpleNamespace(name=name, unit=None, ucd=ucd)
        return "label" if is_identifier(column) or is_code(column) else "whole"
    kinds = {"REAL": "real", "FLOAT": "real", "DOUBLE": "real", "TEXT": "text", "CHAR": "text"}
    return next((kind for part, kind in kinds.items() if part in declared), None)


def checked(
    raw: sqlite3.Connection,
    query: str,
    typed: str,
    what: str,
    views: Mapping[str, Sequence[Declared]],
) -> str:
    """Check a query for mistakes, and return it ready to run. `views` describes its WITH clause."""
    from astrokm.store import sql_checks

    def kinds_in(table: str) -> list[tuple[str, str | None]]:
        listing = "SELECT name, name, type, NULL FROM pragma_table_info(?)"
        if number := re.fullmatch(r"attributes_(\d+)", table.lower()):
            listing = f"""SELECT name, coalesce(original_name, name), p.type, ucd
                FROM pragma_table_info(?) p LEFT JOIN (
                    SELECT * FROM catalog_columns WHERE catalog_id = {number[1]}) USING (name)"""
        columns = views.get(table) or raw.execute(listing, (table,))
        return [(name, _kind(*rest)) for name, *rest in columns]

    raw.execute(f"EXPLAIN {sql_checks.with_strict_names(query)}").close()
    return sql_checks.checked(query, typed, what, kinds_in)


@contextmanager
def stream(connection: Connection, sql: str) -> Iterator[tuple[list[str], Iterator[list[Row]]]]:
    """Run one statement, and yield its column names and its rows, which are read in batches."""
    from astrokm.store.sql_checks import REAL_DIVISION, is_query

    with guarded(raw := driver(connection), "The SQL", "`astrokm sql --schema` lists the tables."):
        sql = checked(raw, sql, sql, "The SQL", {}) if is_query(sql) else sql
        # A statement left unfinished would keep its lock for as long as a traceback refers to it.
        with closing(raw.execute(sql)) as cursor:
            if not cursor.description:
                raise AstrokmError('Give a query, such as "SELECT * FROM runs".')
            names = [column[0].replace(REAL_DIVISION, "/") for column in cursor.description]
            yield names, iter(partial(cursor.fetchmany, _BATCH_VALUES // len(names)), [])


def query(connection: Connection, sql: str) -> tuple[list[str], list[Row]]:
    """The column names and all the rows of one statement."""
    rows: list[Row] = []
    with stream(connection, sql) as (names, batches):
        for batch in batches:
            rows += batch
            if len(rows) * len(names) > MAX_SQL_VALUES:
                raise AstrokmError(
                    f"The result has over {MAX_SQL_VALUES:,} values. Add a LIMIT, or write it "
                    "to a file with `astrokm sql QUERY --format csv`."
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
