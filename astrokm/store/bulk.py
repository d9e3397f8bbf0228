"""Move whole columns between numpy and SQLite, without keeping a Python object for each row."""

import sqlite3
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sqlalchemy import Connection

from astrokm.arrays import Ints
from astrokm.core.blocks import blocks
from astrokm.store.driver import driver, quoted

_VARIABLES = 999  # in one statement: the least that any SQLite allows
_STATEMENTS = 200


def as_json(values: Ints) -> str:
    """Write integers as a JSON array for `json_each`, which is the quickest way into SQLite."""
    import orjson

    return orjson.dumps(np.ascontiguousarray(values), option=orjson.OPT_SERIALIZE_NUMPY).decode()


def insert_columns(
    connection: Connection | sqlite3.Connection,
    table: str,
    columns: Mapping[str, ArrayLike],
    **constants: int,
) -> None:
    """Insert columns of one length, with many rows to a statement. NaN and None become NULL."""
    raw = driver(connection) if isinstance(connection, Connection) else connection
    arrays = [np.asarray(values) for values in columns.values()]
    names = ", ".join(map(quoted, [*constants, *columns]))
    row = f"({', '.join([*(str(int(value)) for value in constants.values()), *'?' * len(arrays)])})"
    at_once = max(1, _VARIABLES // len(arrays))
    for part in blocks(len(arrays[0]), at_once * _STATEMENTS):
        cells = np.empty((part.stop - part.start, len(arrays)), object)
        for index, values in enumerate(arrays):
            cells[:, index] = values[part]
        whole = len(cells) - len(cells) % at_once
        for rows, count in ((cells[:whole], at_once), (cells[whole:], len(cells) - whole)):
            if len(rows):
                statement = (
                    f"INSERT INTO {quoted(table)} ({names}) VALUES {', '.join([row] * count)}"
                )
                raw.executemany(statement, rows.reshape(-1, count * len(arrays)).tolist())


def integers(connection: Connection, listing: str, *parameters: Any) -> list[Ints]:
    """Run a query that selects `group_concat`s of integers, and return each as an array."""
    texts = driver(connection).execute(listing, parameters).fetchone()
    return [np.fromstring(text or "", np.int64, sep=",") for text in texts]
