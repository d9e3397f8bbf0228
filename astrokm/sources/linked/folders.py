"""Which files of a folder hold a dataset's rows, and whether they have changed."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from astrokm.errors import AstrokmError
from astrokm.paths import PARQUET_SUFFIXES

_HATS_FILES = ("collection.properties", "hats.properties", "properties")
_HATS_COPIES = ("margin", "index", "association")  # products that repeat another table's rows
_HATS_EXTRAS = ("data_thumbnail", "per_partition_statistics")


def hats_properties(folder: Path) -> dict[str, str]:
    """What a HATS catalogue or collection says of itself; nothing for any other folder."""
    for file in (folder / name for name in _HATS_FILES):
        if file.is_file():
            text = file.read_text("utf-8", "replace")
            return dict(re.findall(r"(?m)^ *(\w+) *[=:] *(.*?)\s*$", text))
    return {}


def primary_table(folder: Path) -> Path:
    """The catalogue of a HATS collection, without its margins and indexes. Else the folder."""
    name = hats_properties(folder).get("hats_primary_table_url")
    is_collection = name and (folder / _HATS_FILES[0]).is_file()
    return folder / Path(str(name)).name if is_collection else folder


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """The files that are not hidden, in order. A folder that links lead to twice is read once."""
    folder = primary_table(folder)
    # A HATS catalogue keeps its rows in `dataset`, with thumbnails and the like beside them.
    if (folder / "dataset").is_dir() and (not seen or hats_properties(folder)):
        folder /= "dataset"
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    for entry in sorted(folder.glob("[!_.]*")):
        if entry.is_file():
            yield entry
        elif entry.is_dir() and hats_properties(entry).get("dataproduct_type") not in _HATS_COPIES:
            yield from _walk(entry, seen)


def files_in(path: Path) -> tuple[Path, list[Path]]:
    """The folder that the files' names are counted from, and the Parquet files with rows."""
    if path.is_file():
        return path.parent, [path]
    found = (file for file in _walk(path, set()) if file.suffix.lower() in PARQUET_SUFFIXES)
    return path, [file for file in found if not file.name.startswith(_HATS_EXTRAS)]


def stamp(file: Path) -> list[int]:
    """Give a file's size and times, which any change alters and which are quick to look up."""
    status = file.stat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def require_unchanged(link: dict[str, Any]) -> None:
    """Refuse files that differ from those linked. A file is read again only if it was touched."""
    root, found = files_in(Path(link["path"]))
    present = {str(file.relative_to(root)) for file in found}
    changes = [f"{name} is new" for name in present - {entry["path"] for entry in link["files"]}]
    for entry in link["files"]:
        if not (file := Path(link["root"], entry["path"])).is_file():
            changes.append(f"{entry['path']} is missing")
        elif stamp(file) != entry["stamp"] and digest(file) != entry["sha256"]:
            changes.append(f"{entry['path']} has changed")
    if changes:
        raise AstrokmError(
            f"The files in {link['path']} have changed since they were linked: {min(changes)}"
            f"{f', and {len(changes) - 1} more' * (len(changes) > 1)}. Restore them, or link them "
            "again with `astrokm ingest --link`."
        )
