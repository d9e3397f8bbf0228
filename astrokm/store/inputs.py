"""The input files of catalogues and runs, which are remembered so that no output overwrites one."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from sqlalchemy import Connection, insert, select

from astrokm.store import schema

_END_BYTES = 2**18


def fingerprint(path: Path) -> str | None:
    """A file's size, with a digest of its two ends: quick to take, however large the file is."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return None
    with path.open("rb") as file:
        head, size = file.read(_END_BYTES), path.stat().st_size
        file.seek(max(size - _END_BYTES, 0))
        return f"{size}:{hashlib.sha256(head + file.read()).hexdigest()}"


def add_inputs(connection: Connection, home: Path, paths: Iterable[Path], **owner: int) -> None:
    """Record files for a `catalog_id` or a `run_id`. `home` is the database's folder."""
    for path in paths:
        if known := fingerprint(path):
            relative = os.fsencode(os.path.relpath(path.resolve(), home.resolve()))
            row: dict[str, str | int] = {
                "path": relative.decode(errors="replace"),
                "fingerprint": known,
            }
            row |= owner
            if not connection.scalar(select(schema.inputs.c.id).filter_by(**row)):
                connection.execute(insert(schema.inputs), row)


def input_at(connection: Connection, home: Path, target: Path) -> str | None:
    """Name the recorded input that a file is, or is a copy of; or return None."""
    if (own := fingerprint(target)) is None:
        return None
    inputs = schema.inputs.c
    for path, known in connection.execute(select(inputs.path, inputs.fingerprint)).all():
        if known == own or _same_file(home.resolve() / path, target):
            return str(path)
    for path in _absolute_paths(connection, home):
        # One of the same name is the input if that has moved away, or if the two are alike.
        if _same_file(path, target) or (
            path.name == target.name and fingerprint(path) in (None, own)
        ):
            return str(path)
    return None


def _same_file(first: Path, second: Path) -> bool:
    return os.path.exists(first) and first.samefile(second)  # noqa: PTH110 (it never raises)


def _absolute_paths(connection: Connection, home: Path) -> Iterator[Path]:
    """Yield where each input was when it was read, which is all that 0.1.0 recorded of it."""
    for origin in connection.scalars(select(schema.ingests.c.origin)).all():
        yield from map(Path, origin.get("paths", ()))
    starts = select(schema.runs.c.options["init_from"].as_string()).distinct()
    yield from (home / name for name in connection.scalars(starts).all() if name)


def linked_paths(connection: Connection) -> list[Path]:
    """The folder, or the one file, of each linked catalogue."""
    links = connection.scalars(select(schema.catalogs.c.link))
    return [Path(link["path"]) for link in links if link]
