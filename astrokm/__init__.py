"""Fast k-means on the sky, with every catalogue and run kept in SQLite."""

import os
from typing import TYPE_CHECKING

from astrokm.core.kmeans import kmeans, kmeans_sky
from astrokm.errors import AstrokmError
from astrokm.version import __version__

if TYPE_CHECKING:
    from astrokm.api.database import Database

__all__ = ["AstrokmError", "__version__", "kmeans", "kmeans_sky", "open"]


def open(path: str | os.PathLike[str] | None = None) -> "Database":
    """The database at `path`, else at $ASTROKM_DB, else ./astrokm.db; `ingest` creates it."""
    from astrokm.api.database import Database  # SQLAlchemy loads only for those who need it

    return Database(path)
