"""Fast k-means on the sky, with every catalogue and run kept in SQLite."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from astrokm.errors import AstrokmError
from astrokm.version import __version__

__all__ = ["AstrokmError", "__version__", "kmeans", "kmeans_sky", "open"]

if TYPE_CHECKING:
    from astrokm.api.database import Database
    from astrokm.api.kmeans import kmeans, kmeans_sky
else:

    def __getattr__(name):
        # The core loads on first use, so that commands which need none of it start sooner.
        if name in ("kmeans", "kmeans_sky"):
            return getattr(import_module("astrokm.api.kmeans"), name)
        raise AttributeError(f"module 'astrokm' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


def open(path: str | os.PathLike[str] | None = None) -> "Database":
    """The database at `path`, else at $ASTROKM_DB, else ./astrokm.db; `ingest` creates it."""
    from astrokm.api.database import Database  # SQLAlchemy loads only for those who need it

    return Database(path)
