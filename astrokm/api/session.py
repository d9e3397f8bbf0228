"""What every method of a database needs: its file, and somewhere to report progress."""

import os
from collections.abc import Callable
from pathlib import Path

from astrokm.paths import PathLike
from astrokm.store.connection import Store


def _unreported(done: int, total: int | None) -> None:
    """Ignore progress, as the Python API does by default. The command line draws a bar."""


class Session:
    """A database file. Long work calls `progress(done, total)`, which may be replaced."""

    def __init__(self, path: PathLike | None = None) -> None:
        self.store = Store(Path(path or os.environ.get("ASTROKM_DB") or "astrokm.db"))
        self.progress: Callable[[int, int | None], None] = _unreported
        self.store.check()
