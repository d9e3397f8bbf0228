"""Users' own SQL, which can read and nothing else."""

import math
import sqlite3
from collections.abc import Collection, Generator, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from sqlalchemy import Connection

from astrokm.arrays import Floats, Ints
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_SQL_VALUES
from astrokm.sky.geometry import MAP_FEATURES
from astrokm.store.bulk import as_json, driver, integers, quoted
from astrokm.store.failures import error_name
from astrokm.store.objects import all_ids, attributes_table
from astrokm.store.records import CatalogRecord

Row: TypeAlias = tuple[Any, ...]

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_UNSAFE_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
_DESCRIBING_PRAGMAS = ("table_info", "table_xinfo", "index_list", "foreign_key_list")
_TABLE_FUNCTIONS = ("json_each", "json_tree", *(f"pragma_{name}" for name in _DESCRIBING_PRAGMAS))
_BATCH_VALUES = 50_000
_OBJECTS = "the objects"  # the name, in a query, of a catalogue's objects with their attributes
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


def _declared_types(raw: sqlite3.Connection, table: str) -> dict[str, str]:
    return dict(raw.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))


def _batches(connection: Connection, sql: str) -> Generator[Any, None, None]:
    """The column names, and then the rows in lists."""
    from astrokm.store import sql_checks

    with _guarded(connection, "The SQL", "`astrokm sql --schema` lists the tables.") as raw:
        if sql_checks.is_query(sql):
            raw.execute(f"EXPLAIN {sql_checks.with_strict_names(sql)}").close()
            sql_checks.check(sql, "The SQL", partial(_declared_types, raw))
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
    with _guarded(connection, what, f"The columns are: {catalog.listed_columns()}.") as raw:
        strict = sql_checks.with_strict_names(query)
        raw.execute(f"EXPLAIN {_objects_view(catalog)} {strict}").close()
        sql_checks.check(
            query, what, lambda table: own if table == _OBJECTS else _declared_types(raw, table)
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
