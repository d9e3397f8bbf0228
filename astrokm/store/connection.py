"""Transactions on the database file, and what to say when they fail."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from astrokm.errors import AstrokmError
from astrokm.store.schema import REVISION

_SLICE_MS = 200  # SQLite waits for a lock without seeing Ctrl-C, so it waits in slices
_CACHE_KIB = 400_000  # a writer that outgrows its cache shuts readers out until it commits


def _patience_s() -> float:
    try:
        return max(0.0, min(float(os.environ.get("ASTROKM_LOCK_TIMEOUT", 120)), 1e6))
    except ValueError:
        raise AstrokmError("ASTROKM_LOCK_TIMEOUT must be a number of seconds.") from None


# Other layers pass a connection along, and need its type without needing SQLAlchemy.
__all__ = ["Connection", "Store", "driver"]


def driver(connection: Connection) -> sqlite3.Connection:
    """The driver's own connection, for bulk rows and for users' SQL."""
    raw = connection.connection.driver_connection
    assert isinstance(raw, sqlite3.Connection)
    return raw


class Store:
    """One database file. It holds no connection between transactions, so it needs no closing."""

    def __init__(self, path: str | Path) -> None:
        self.name, self.path = str(path), Path(path).expanduser().absolute()
        self._engines = {
            mode: create_engine(
                URL.create("sqlite"),
                creator=lambda mode=mode: sqlite3.connect(
                    f"{self.path.as_uri()}?mode={mode}", uri=True, isolation_level=None
                ),
                poolclass=NullPool,
            )
            for mode in ("ro", "rw", "rwc")
        }

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view of an existing database."""
        if not self.check():
            raise self._empty()
        with self.transaction() as connection:
            yield connection

    @contextmanager
    def writing(self, create: bool = False) -> Iterator[Connection]:
        """One transaction, which holds the write lock from its start."""
        exists = self.check()
        if not (exists or create):
            raise self._empty()
        with self.transaction(write=True, create=create) as connection:
            if not exists:
                self._upgrade(connection)
            yield connection

    def check(self) -> bool:
        """Whether there is a database yet. Upgrades an older one, and refuses any other file."""
        if self.path.is_dir():
            raise AstrokmError(f"{self.name} is a folder. Give --db the name of a file.")
        if not self.path.exists():
            return False
        # Read-only, so that a file that is not ours stays as it is.
        with self.transaction() as connection:
            revision = self._revision(connection)
        if revision not in (None, REVISION):
            from astrokm.store.upgrade import require_known

            require_known(revision, self.name)
            # With foreign keys on, rebuilding a table would delete the rows that refer to it.
            with self.transaction(write=True, foreign_keys=False) as connection:
                self._upgrade(connection)
        return revision is not None

    def _upgrade(self, connection: Connection) -> None:
        # Another process may have done it while this one waited for the lock.
        if self._revision(connection) != REVISION:
            from astrokm.store.upgrade import upgrade

            upgrade(connection)

    def _revision(self, connection: Connection) -> str | None:
        names = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
        if not names:
            return None
        if "alembic_version" in names:
            found = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar()
            if str(found).startswith("astrokm_"):
                return str(found)
        raise AstrokmError(
            f"{self.name} is another program's SQLite file, so astrokm leaves it alone. "
            "Choose another with --db."
        )

    def _empty(self) -> AstrokmError:
        return AstrokmError(
            f"There is no astrokm database at {self.name}. Make one with `astrokm ingest` or "
            "`astrokm demo`, or name another with --db."
        )

    @contextmanager
    def transaction(
        self, write: bool = False, create: bool = False, foreign_keys: bool = True
    ) -> Iterator[Connection]:
        """A bare transaction, with no check of the schema."""
        try:
            with self._engines["rwc" if create else "rw" if write else "ro"].begin() as connection:
                raw = driver(connection)
                raw.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
                self._begin(raw, write)
                # Calling into Python now and then lets Ctrl-C stop a long statement.
                raw.set_progress_handler(lambda: 0, 200_000)
                yield connection
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise self._explained(cause) from cause

    def _begin(self, raw: sqlite3.Connection, write: bool) -> None:
        deadline = time.monotonic() + _patience_s()
        raw.execute(f"PRAGMA busy_timeout = {_SLICE_MS}")
        while True:
            try:
                # Turning a read into a write would fail at once if another writer were waiting.
                raw.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                raw.execute("SELECT count(*) FROM sqlite_master").fetchall()
                break
            except sqlite3.OperationalError as error:
                raw.rollback()
                if error.sqlite_errorname == "SQLITE_READONLY_ROLLBACK" and not write:
                    # A killed writer left its journal, which only a writer may roll back.
                    with self.transaction(write=True):
                        continue
                if (
                    not error.sqlite_errorname.startswith("SQLITE_BUSY")
                    or time.monotonic() > deadline
                ):
                    raise
        raw.execute(f"PRAGMA busy_timeout = {int(_patience_s() * 1000)}")
        if write:
            raw.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")

    def _explained(self, error: BaseException | None) -> BaseException:
        kind = getattr(error, "sqlite_errorname", "_").split("_")[1]
        if kind == "INTERRUPT":
            return KeyboardInterrupt()
        causes = {
            "BUSY": f"is locked by another program, and stayed so for {_patience_s():g} s. Close "
            "that program, or set ASTROKM_LOCK_TIMEOUT to wait longer",
            "NOTADB": "is not a database. Choose another file with --db",
            "CORRUPT": "is damaged. Restore it from a copy",
            "FULL": "cannot grow, as the disk is full. Nothing was changed",
            "IOERR": "could not be read or written; the disk may be full. Nothing was changed",
            "READONLY": "is read-only, and this command writes. Use a copy that you can write",
            "CANTOPEN": "cannot be opened. Check that its folder exists, and its permissions",
            "CONSTRAINT": "changed while this command ran: a record that it needs is gone",
        }
        return AstrokmError(f"{self.name} {causes.get(kind, f'could not be used: {error}')}.")
