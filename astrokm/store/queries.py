"""Users' own SQL, which can read and nothing else."""

import math
import sqlite3
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, TypeAlias

from sqlalchemy import Connection

from astrokm.errors import AstrokmError
from astrokm.limits import MAX_SQL_VALUES
from astrokm.store.driver import driver
from astrokm.store.failures import error_name

Row: TypeAlias = tuple[Any, ...]

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_UNSAFE_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
_DESCRIBING_PRAGMAS = ("table_info", "table_xinfo", "index_list", "foreign_key_list")
_TABLE_FUNCTIONS = ("json_each", "json_tree", *(f"pragma_{name}" for name in _DESCRIBING_PRAGMAS))
_BATCH_VALUES = 50_000
# The way out, by a part of SQLite's message.
_HINTS = {
    "no such column": "Text goes in single quotes. ",
    '"^"': "A power is pow(x, 2). ",
    'near "*"': "A power is pow(x, 2). ",
    'near "&"': "Join conditions with AND. ",
    '"!"': "Negate a condition with NOT. ",
}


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
def guarded(connection: Connection, what: str, hint: str) -> Iterator[sqlite3.Connection]:
    """A connection that can only read, and whose errors name `what` and end with `hint`.

    One that is merely opened read-only could still attach, and then write, other files.
    """
    raw = driver(connection)
    misuses: list[str] = []
    raw.create_function("angsep", 4, partial(_angsep, misuses), deterministic=True)
    # The first use of each declares a table, which the guard would refuse.
    raw.execute(f"SELECT 1 FROM {', '.join(f'{name}(0)' for name in _TABLE_FUNCTIONS)} LIMIT 0")
    raw.set_authorizer(_authorize)
    try:
        yield raw
    except AstrokmError:
        raise
    except (sqlite3.Error, ValueError) as error:
        name, cause = error_name(error), misuses[0] if misuses else str(error).rstrip(".")
        if name in ("AUTH", "READONLY") or "not authorized" in cause:
            raise AstrokmError(f"{what} can only read: this would write, attach or load.") from None
        if cause == "user-defined function raised exception":
            # The driver hides which one. It was no misuse, so Ctrl-C arrived inside angsep.
            raise KeyboardInterrupt from None
        if not name.startswith(("ERROR", "TOOBIG", "MISMATCH")):
            raise
        hints = "".join(text for part, text in _HINTS.items() if part in cause) + hint
        raise AstrokmError(f"{what} failed: {cause}. {hints}") from None
    finally:
        raw.set_authorizer(None)


def declared_types(raw: sqlite3.Connection, table: str) -> dict[str, str]:
    """The type of each column of a table or view."""
    return dict(raw.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))


def _batches(connection: Connection, sql: str) -> Generator[Any, None, None]:
    """The column names, and then the rows in lists."""
    from astrokm.store import sql_checks

    with guarded(connection, "The SQL", "`astrokm sql --schema` lists the tables.") as raw:
        if sql_checks.is_query(sql):
            raw.execute(f"EXPLAIN {sql_checks.with_strict_names(sql)}").close()
            sql_checks.check(sql, "The SQL", partial(declared_types, raw))
        # A statement left unfinished would keep its lock for as long as a traceback refers to it.
        with closing(raw.execute(sql)) as cursor:
            if not cursor.description:
                raise AstrokmError('Give a query, such as "SELECT * FROM runs".')
            yield [column[0] for column in cursor.description]
            yield from iter(partial(cursor.fetchmany, _BATCH_VALUES // len(cursor.description)), [])


@contextmanager
def stream(connection: Connection, sql: str) -> Iterator[tuple[list[str], Iterator[list[Row]]]]:
    """The column names of one statement, and its rows in batches, each read when asked for."""
    with closing(_batches(connection, sql)) as batches:
        yield next(batches), batches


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
