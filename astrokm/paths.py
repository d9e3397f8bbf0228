"""Paths as users type them."""

import os
from pathlib import Path
from typing import TypeAlias

PathLike: TypeAlias = str | os.PathLike[str]
PARQUET_SUFFIXES = (".parquet", ".parq", ".pq")


def paths_among(*given: object) -> list[Path]:
    """Pick the paths out of some inputs, of which the others are tables in memory or None."""
    return [user_path(each) for each in given if isinstance(each, str | os.PathLike)]


def user_path(path: PathLike) -> Path:
    """Expand any ~ in a path. `Path.expanduser` would raise for a name such as ~old.csv."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
