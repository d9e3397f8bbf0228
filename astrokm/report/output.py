"""Output files: written whole or not at all, and never over a database or an input."""

import errno
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from astrokm.errors import AstrokmError

SQLITE_MAGIC = b"SQLite format 3\0"


@contextmanager
def atomic_output(path: str | Path) -> Iterator[Path]:
    """Yield an empty temporary file, with the same suffix, that becomes `path` on success.

    A symbolic link is followed. A device, a pipe or /dev/stdout is sent the finished bytes.
    """
    target = Path(path)
    require_writable(target)
    try:
        with (_sending if _is_stream(target) else _replacing)(target) as temporary:
            yield temporary
    except BrokenPipeError:
        raise  # the reader has had enough, as with `| head`: not the user's mistake
    except OSError as error:
        raise _cannot_write(path, error) from error


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yield an empty temporary folder that becomes `path`, a new or empty folder, on success."""
    temporary = path.resolve().with_name(f".astrokm-{secrets.token_hex(6)}")
    try:
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise AstrokmError(f"Will not write over {path}. Name a new or empty folder.")
        temporary.mkdir()
        yield temporary
        temporary.replace(path.resolve())
    except OSError as error:
        raise _cannot_write(path, error) from error
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


def _cannot_write(path: str | Path, error: OSError) -> AstrokmError:
    cause = os.strerror(error.errno) if error.errno else str(error)
    return AstrokmError(f"Cannot write {path}: {cause}. Choose another place.")


def refuse_overwrite(path: str | Path, protected: Iterable[str | Path]) -> None:
    """Refuse a path that leads to one of the `protected` files, or to any SQLite database."""
    target = Path(path)
    if _is_database(target):
        raise AstrokmError(f"Will not write over {path}: it is a database. Choose another name.")
    for other in protected:
        with suppress(OSError):
            if target.is_file() and target.samefile(other):
                raise AstrokmError(
                    f"Will not write over {path}: it is the input {other}. Choose another name."
                )


def _is_database(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC
    return False


def _descriptor(path: Path) -> int | None:
    """The open file that /dev/stdout or /dev/fd/N stands for; it may be an ordinary file."""
    if path.is_symlink() and path.parent.resolve() == Path("/dev"):
        path = path.parent / path.readlink()
    numbered = path.name.isdecimal() and path.parent.resolve() == Path("/dev/fd").resolve()
    return int(path.name) if numbered else None


@contextmanager
def _sending(target: Path) -> Iterator[Path]:
    descriptor = _descriptor(target)
    with tempfile.TemporaryDirectory() as folder:
        temporary = Path(folder, f"output{target.suffix}")
        temporary.touch()
        yield temporary
        with (
            temporary.open("rb") as source,
            target.open("wb")
            if descriptor is None
            else os.fdopen(os.dup(descriptor), "wb") as sink,
        ):
            shutil.copyfileobj(source, sink)


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    real = Path(os.path.realpath(target))
    temporary = real.with_name(f".astrokm-{secrets.token_hex(6)}{target.suffix}")
    try:
        temporary.touch(exist_ok=False)
        yield temporary
        if real.exists():
            shutil.copymode(real, temporary)
        temporary.replace(real)
    finally:
        temporary.unlink(missing_ok=True)


def _is_stream(target: Path) -> bool:
    return _descriptor(target) is not None or (target.exists() and not target.is_file())


def require_writable(target: Path) -> None:
    """Refuse a place where no file can be written, so that no work need be done in vain."""
    try:
        if target.is_dir():
            raise AstrokmError(f"Cannot write {target}: it is a folder. Name a file inside it.")
        if _is_stream(target):
            return
        real = Path(os.path.realpath(target))
        if not real.parent.is_dir():
            raise AstrokmError(
                f"Cannot write {target}: there is no folder {real.parent}. Create it first."
            )
        # Renaming would get past a file's own read-only mark.
        if not all(os.access(place, os.W_OK) for place in (real, real.parent) if place.exists()):
            raise PermissionError(errno.EACCES, "read-only")
    except OSError as error:
        raise _cannot_write(target, error) from error
