"""Paths as users type them."""

import os
from pathlib import Path
from typing import TypeAlias

PathLike: TypeAlias = str | os.PathLike[str]
PARQUET_SUFFIXES = (".parquet", ".parq", ".pq")


def user_path(path: PathLike) -> Path:
    """With ~ expanded. `Path.expanduser` would raise for a name such as ~old.csv."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
