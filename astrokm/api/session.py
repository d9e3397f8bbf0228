"""What every method of a database needs. It imports little, as every command loads it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from astrokm.store.connection import Store

if TYPE_CHECKING:
    from astrokm.api.record import Run

PathLike: TypeAlias = str | os.PathLike[str]
RunKey: TypeAlias = "int | str | Run"


def run_key(run: RunKey) -> int | str:
    """What `find_run` takes, from an id, `last` or a Run."""
    key: Any = getattr(run, "id", run)
    return key if isinstance(key, int) else str(key)


class Session:
    """A database file. The command line replaces `progress` to draw a bar."""

    def __init__(self, path: PathLike | None = None) -> None:
        self.store = Store(Path(path or os.environ.get("ASTROKM_DB") or "astrokm.db"))
        self.progress: Callable[[int, int | None], None] = lambda done, total: None
        self.store.check()
