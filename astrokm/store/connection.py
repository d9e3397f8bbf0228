"""Transactions on the database file."""

import os
import sqlite3
import stat
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import get_ident

from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from astrokm.errors import AstrokmError
from astrokm.paths import user_path
from astrokm.store.driver import driver
from astrokm.store.failures import FOREIGN, NOT_A_DATABASE, error_name, explained
from astrokm.store.schema import APPLICATION_ID, REVISION

# Other layers pass a connection along, and need its type without needing SQLAlchemy.
__all__ = ["Connection", "Store"]

_SLICE_S = 0.2  # SQLite waits for a lock without seeing Ctrl-C, so it waits in slices
_CACHE_KIB = 400_000
_FIRST_READ = "SELECT count(*) FROM sqlite_master"


class Store:
    """One database file. It holds no connection between transactions, so it needs no closing.

    A transaction that begins inside another, in the same thread, is part of it.
    """

    def __init__(self, path: str | Path) -> None:
        self.name, self.path = str(path), user_path(path).absolute()
        self._engines = {
            mode: create_engine(
                URL.create("sqlite"), creator=partial(self._connect, mode), poolclass=NullPool
            )
            for mode in ("ro", "rw", "rwc")
        }
        self._open: dict[int, Connection] = {}  # by thread
        self._upgraded_copy: Store | None = None

    def __reduce__(self) -> tuple[type["Store"], tuple[Path]]:
        return Store, (self.path,)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Begin a read-only transaction, which sees one consistent state of the database."""
        if get_ident() in self._open:
            yield self._open[get_ident()]
            return
        if not self.check():
            raise self._empty()
        with self._shared((self._upgraded_copy or self).transaction()) as connection:
            yield connection

    @contextmanager
    def writing(self, create: bool = False) -> Iterator[Connection]:
        """Begin a transaction that may write. It holds the write lock from its start."""
        if get_ident() in self._open:
            yield self._open[get_ident()]
            return
        exists = self.check()
        if not (exists or create):
            raise self._empty()
        with self._shared(self.transaction(write=True, create=create)) as connection:
            if not exists:
                self._upgrade(connection)
            yield connection

    @contextmanager
    def _shared(self, transaction: AbstractContextManager[Connection]) -> Iterator[Connection]:
        with transaction as self._open[get_ident()]:
            try:
                yield self._open[get_ident()]
            finally:
                del self._open[get_ident()]

    def check(self) -> bool:
        """Whether there is a database yet. Upgrades an older one, and refuses any other file."""
        if get_ident() in self._open or self._upgraded_copy:
            return True
        if not self._holds_anything():
            return False
        self._refuse_foreign()
        with self.transaction() as connection:
            revision = self._revision(driver(connection))
        if revision not in (None, REVISION):
            from astrokm.store.upgrade import require_known

            require_known(revision, self.name)
            writable = all(os.access(place, os.W_OK) for place in (self.path, self.path.parent))
            upgraded = self if writable else self._copy()
            # With foreign keys on, rebuilding a table would delete the rows that refer to it.
            with upgraded.transaction(write=True, foreign_keys=False) as connection:
                self._upgrade(connection)
            self._upgraded_copy = None if writable else upgraded
        return revision is not None

    def _copy(self) -> "Store":
        """A temporary copy, so that an older file which cannot be upgraded can still be read."""
        import shutil
        import tempfile

        folder = Path(tempfile.mkdtemp(prefix="astrokm-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        with self.transaction():  # keeps writers out
            return Store(shutil.copyfile(self.path, folder / self.path.name))

    @contextmanager
    def transaction(
        self, write: bool = False, create: bool = False, foreign_keys: bool = True
    ) -> Iterator[Connection]:
        """Begin a transaction without checking or upgrading the schema."""
        try:
            with self._engines["rwc" if create else "rw" if write else "ro"].begin() as connection:
                raw = driver(connection)
                raw.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
                _patiently(partial(_begin_writing if write else self._begin_reading, raw))
                # Calling into Python now and then lets Ctrl-C stop a long statement.
                raw.set_progress_handler(lambda: 0, 200_000)
                yield connection
                _patiently(raw.commit)
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise explained(cause, self.name, _patience_s()) from cause

    def _connect(self, mode: str) -> sqlite3.Connection:
        uri = f"{self.path.as_uri()}?mode={mode}"
        return sqlite3.connect(uri, _SLICE_S, uri=True, isolation_level=None)

    def _begin_reading(self, raw: sqlite3.Connection) -> None:
        if not raw.in_transaction:
            raw.execute("BEGIN")
        try:
            raw.execute(_FIRST_READ).fetchall()
        except sqlite3.OperationalError as error:
            if error_name(error) != "READONLY_ROLLBACK":
                raise
            # A killed writer left its journal, which only a connection that may write rolls back.
            with closing(self._connect("rw")) as mender:
                mender.execute(_FIRST_READ).fetchall()
            raw.execute(_FIRST_READ).fetchall()

    def _holds_anything(self) -> bool:
        """Whether the file exists and has content. A failed first ingest leaves an empty one."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return False
        except OSError as error:
            raise self._refusal(f"cannot be opened: {error.strerror}") from None
        if stat.S_ISDIR(status.st_mode):
            raise self._refusal("is a folder. Give --db the name of a file")
        # SQLite takes a file of one byte for an empty one, and would write over it.
        if not stat.S_ISREG(status.st_mode) or status.st_size == 1:
            raise self._refusal(NOT_A_DATABASE)
        return status.st_size > 0

    def _refuse_foreign(self) -> None:
        """Refuse another program's SQLite file, without locking it or making files beside it.

        Such a look may catch a write half done, so a file with our mark, or one that cannot be
        read, is left for a proper transaction to judge. A restored SQL dump lacks the mark.
        """
        with suppress(sqlite3.Error), closing(self._connect("ro&immutable=1")) as raw:
            (mark,), (pages,) = (
                raw.execute(f"PRAGMA {name}").fetchone()
                for name in ("application_id", "page_count")
            )
            if pages and mark != APPLICATION_ID and self._revision(raw) is None:
                raise self._refusal(FOREIGN)

    def _upgrade(self, connection: Connection) -> None:
        # Another process may have done it while this one waited for the lock.
        if self._revision(driver(connection)) != REVISION:
            from astrokm.store.upgrade import upgrade

            upgrade(connection)

    def _revision(self, raw: sqlite3.Connection) -> str | None:
        """The version of our schema, or None for a file with no tables."""
        names = raw.execute("SELECT name FROM sqlite_master").fetchall()
        if not names:
            return None
        if ("alembic_version",) in names:
            for found, *_ in raw.execute("SELECT * FROM alembic_version").fetchall():
                if str(found).startswith("astrokm_"):
                    return str(found)
        raise self._refusal(FOREIGN)

    def _refusal(self, cause: str) -> AstrokmError:
        return AstrokmError(f"{self.name} {cause}.")

    def _empty(self) -> AstrokmError:
        return AstrokmError(
            f"There is no astrokm database at {self.name}. Make one with `astrokm ingest` or "
            "`astrokm demo`, or name another with --db."
        )


def _begin_writing(raw: sqlite3.Connection) -> None:
    # Changes stay in memory until the commit, as writing any earlier would shut readers out.
    raw.execute("PRAGMA cache_spill = OFF")
    raw.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    # Turning a read into a write would fail at once if another writer were waiting.
    raw.execute("BEGIN IMMEDIATE")
    raw.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _patiently(attempt: Callable[[], None]) -> None:
    """Retry while another program holds the lock, for up to ASTROKM_LOCK_TIMEOUT seconds."""
    deadline = time.monotonic() + _patience_s()
    while True:
        try:
            return attempt()
        except sqlite3.OperationalError as error:
            if not error_name(error).startswith("BUSY") or time.monotonic() > deadline:
                raise


def _patience_s() -> float:
    text = os.environ.get("ASTROKM_LOCK_TIMEOUT") or "120"
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text)
    raise AstrokmError(f"ASTROKM_LOCK_TIMEOUT is {text!r}. Give seconds, such as 600.")
