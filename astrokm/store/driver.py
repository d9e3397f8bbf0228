"""Small helpers for SQLite that the whole store shares."""

import sqlite3
from datetime import UTC, datetime

from sqlalchemy import Connection


def driver(connection: Connection) -> sqlite3.Connection:
    """The driver's own connection, for bulk rows and for users' SQL."""
    raw = connection.connection.driver_connection
    assert isinstance(raw, sqlite3.Connection)
    return raw


def now() -> str:
    """The time, as `created_at` holds it."""
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def quoted(name: str) -> str:
    """Quote a name as an SQL identifier."""
    return '"' + name.replace('"', '""') + '"'
