"""The folder in which a long search keeps its finished work until the run is stored."""

import hashlib
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from glob import escape
from pathlib import Path
from typing import Any, Self

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.store.records import CatalogRecord
from astrokm.version import __version__


@dataclass(frozen=True)
class SearchFolder:
    """A folder beside the database that holds named arrays. It is made at the first write."""

    path: Path

    @classmethod
    def of(cls, database: Path, catalog: CatalogRecord, options: dict[str, Any]) -> Self:
        """The folder of one search. Only a search that would give the same result shares it."""
        same = catalog.content_hash, catalog.columns, catalog.roles, options, __version__
        key = hashlib.sha256(repr(same).encode()).hexdigest()[:12]
        return cls(Path(f"{database.absolute()}-search-{catalog.id}-{key}"))

    @contextmanager
    def writing(self, name: str) -> Iterator[Path]:
        """Yield a temporary file, which is given this name once it is complete."""
        temporary = self.path / f"{secrets.token_hex(6)}.partial"
        try:
            self.path.mkdir(exist_ok=True)
            yield temporary
            temporary.replace(self.path / name)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            raise AstrokmError(
                f"Cannot write in {self.path}: {cause}. Once that is fixed, the same command "
                "goes on from the finished tiles."
            ) from None
        finally:
            temporary.unlink(missing_ok=True)

    def save(self, name: str, arrays: dict[str, Any]) -> None:
        """Keep some arrays."""
        with self.writing(f"{name}.npz") as path, path.open("wb") as file:
            np.savez(file, **arrays)

    def load(self, name: str) -> dict[str, Any] | None:
        """The arrays that were kept under this name, if there are any."""
        if not (path := self.path / f"{name}.npz").exists():
            return None
        with np.load(path) as arrays:
            return dict(arrays)

    def tidy(self) -> None:
        """Remove the files that killed workers left half written."""
        for path in self.path.glob("*.partial"):
            path.unlink(missing_ok=True)

    def remove(self) -> None:
        """Remove the folder, if it was ever made."""
        shutil.rmtree(self.path, ignore_errors=True)


def remove_searches(database: Path, catalog_id: int) -> None:
    """Remove what every unfinished search of a catalogue has left."""
    for path in database.parent.glob(f"{escape(database.name)}-search-{catalog_id}-{'?' * 12}"):
        SearchFolder(path).remove()
