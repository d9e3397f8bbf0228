"""A Parquet dataset left where it is: its description, its fingerprint, and its rows in batches."""

import hashlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.paths import user_path
from astrokm.sources.assemble import catalog_from_sheet
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.formats.astropy_tables import sheet_from_table
from astrokm.sources.formats.parquet import table_from_arrow
from astrokm.sources.positions.find import find_positions
from astrokm.sources.positions.frames import to_icrs
from astrokm.sources.positions.units import decimal_scale_deg
from astrokm.sources.raw import Sheet

SUFFIXES = (".parquet", ".parq", ".pq")
_BATCH_ROWS, _PART_ROWS = 2**20, 2**22
_PROBE_ROWS = 20_000


@dataclass(frozen=True)
class Part:
    """Some row groups of one file: the work of one task."""

    number: int
    path: str
    groups: Sequence[int]
    link: dict[str, Any]  # without the list of files

    def batches(self, columns: Sequence[str] | None) -> Iterator[tuple[Any, Floats, Floats]]:
        """Arrow batches with these other columns (None for all), and RA and Dec; NaN for none."""
        ra, dec = self.link["ra"], self.link["dec"]
        wanted = None if columns is None else list(dict.fromkeys([ra, dec, *columns]))
        try:
            with parquet.ParquetFile(self.path) as file:
                for batch in file.iter_batches(_BATCH_ROWS, self.groups, wanted, use_threads=False):
                    yield batch, *self._positions_deg(batch)
        except (OSError, KeyError, TypeError, pa.ArrowException) as error:
            raise AstrokmError(f"Cannot read {self.path}: {error}") from None

    def _positions_deg(self, batch: Any) -> tuple[Floats, Floats]:
        lon, lat = (
            numbers(batch, self.link[name]) * self.link[f"{name}_unit_deg"]
            for name in ("ra", "dec")
        )
        # Single precision or rounded radians put a pole a hair past 90.
        for name, degrees, most in (("ra", lon, 360 + 1e-4), ("dec", lat, 90 + 1e-5)):
            if (wrong := np.abs(degrees) > most).any():
                raise AstrokmError(
                    f"{self.path}: {self.link[name]} reads as {degrees[wrong][0]:g} degrees. "
                    "Correct it, or link again with --ra, --dec or --ra-unit."
                )
        return to_icrs(self.link["frame"], lon, np.clip(lat, -90, 90))


def numbers(batch: Any, name: str) -> Floats:
    """A column as floats, with NaN for null."""
    return np.asarray(batch.column(name).to_numpy(zero_copy_only=False), float)


def parts_of(link: dict[str, Any]) -> list[Part]:
    """The dataset, cut into tasks of a few million rows."""
    parts: list[Part] = []
    shared = {key: value for key, value in link.items() if key != "files"}
    for file in (file for file in link["files"] if sum(file["rows"])):
        task = (np.cumsum(file["rows"]) - file["rows"]) // _PART_ROWS
        groups = [np.flatnonzero(task == number).tolist() for number in np.unique(task)]
        path = str(Path(link["root"], file["path"]))
        parts += [
            Part(number, path, each, shared) for number, each in enumerate(groups, len(parts))
        ]
    return parts


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """The files that are not hidden, in order. A folder that links lead to twice is read once."""
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    for entry in sorted(folder.glob("[!_.]*")):
        if entry.is_dir():
            yield from _walk(entry, seen)
        elif entry.is_file():
            yield entry


def _files_in(path: Path) -> tuple[Path, list[Path]]:
    if path.is_file():
        return path.parent, [path]
    # A HATS catalogue keeps its rows in `dataset`, with thumbnails and the like beside them.
    inside = path / "dataset" if (path / "dataset").is_dir() else path
    found = [
        file
        for file in _walk(inside, set())
        if file.suffix.lower() in SUFFIXES and not file.name.startswith("data_thumbnail")
    ]
    return path, found


def _stamp(file: Path) -> list[int]:
    status = file.stat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _describe_file(file: Path, root: Path) -> dict[str, Any]:
    stamp, metadata = _stamp(file), parquet.read_metadata(file)
    rows = [metadata.row_group(group).num_rows for group in range(metadata.num_row_groups)]
    return {
        "path": str(file.relative_to(root)),
        "rows": rows,
        "stamp": stamp,
        "sha256": _digest(file),
    }


@dataclass(frozen=True)
class Described:
    """A dataset as `ingest --link` finds it."""

    link: dict[str, Any]
    probe: Catalog  # some of its rows

    @property
    def fingerprint(self) -> str:
        """A digest of where the files are, what they hold, and how their positions are read."""
        files = [(file["path"], file["sha256"]) for file in self.link["files"]]
        return hashlib.sha256(repr({**self.link, "files": files}).encode()).hexdigest()


def describe(request: Request) -> Described:
    """List and fingerprint the files, and find their position columns."""
    if len(request.files) != 1 or not isinstance(request.files[0], str | Path):
        raise AstrokmError("--link takes one folder of Parquet files, or one such file.")
    path = user_path(request.files[0]).resolve()
    root, files = _files_in(path)
    if not files:
        cause = "holds no Parquet file" if path.exists() else "does not exist"
        raise AstrokmError(f"{request.files[0]} {cause}. --link takes a folder of *.parquet files.")
    try:
        with ThreadPoolExecutor(4) as pool:
            listed = list(pool.map(lambda file: _describe_file(file, root), files))
        probe = _probe(
            [file for file, entry in zip(files, listed, strict=True) if sum(entry["rows"])]
        )
    except (OSError, pa.ArrowException) as error:
        raise AstrokmError(f"Cannot read {request.files[0]} as Parquet: {error}") from None
    sheet = sheet_from_table(probe)
    link = {
        "root": str(root),
        "path": str(path),
        **_position_columns(sheet, request),
        "files": listed,
    }
    label = str(request.files[0])
    catalog = catalog_from_sheet(sheet, request)
    return Described(
        link, replace(catalog, origin={"files": [label]}, skipped={}, suggested_name=path.stem)
    )


def _position_columns(sheet: Sheet, request: Request) -> dict[str, Any]:
    found = find_positions(sheet, request)
    fields, scale_deg = found.pair.fields, decimal_scale_deg(found.unit)
    if len(fields) != 2 or scale_deg is None or any(field.is_text for field in fields):
        raise AstrokmError(
            f"--link needs the position as two columns of numbers, which {found.pair.label} is not."
        )
    latitude_in_radians = found.unit == "radians" and not (fields[1].unit or "rad").startswith(
        "deg"
    )
    return {
        "ra": fields[0].name,
        "dec": fields[1].name,
        "ra_unit_deg": scale_deg,
        "dec_unit_deg": scale_deg if latitude_in_radians else 1.0,
        "frame": found.frame,
    }


def _probe(files: list[Path]) -> Any:
    """Rows from across the dataset: one tile of it might not show the unit of RA."""
    if not files:
        raise AstrokmError("The Parquet files hold no rows.")
    chosen = files[:: max(1, len(files) // 16)]
    heads = [
        next(parquet.ParquetFile(file).iter_batches(_PROBE_ROWS // len(chosen))) for file in chosen
    ]
    tables = [pa.Table.from_batches([head]) for head in heads]
    return table_from_arrow(pa.concat_tables(tables, promote_options="permissive"))


def require_unchanged(link: dict[str, Any]) -> None:
    """Refuse files that differ from those linked. A file is read again only if it was touched."""
    root, found = _files_in(Path(link["path"]))
    present = {str(file.relative_to(root)): file for file in found}
    changes = [f"{name} is new" for name in present.keys() - {f["path"] for f in link["files"]}]
    for entry in link["files"]:
        if (file := present.get(entry["path"])) is None:
            changes.append(f"{entry['path']} is missing")
        elif _stamp(file) != entry["stamp"] and _digest(file) != entry["sha256"]:
            changes.append(f"{entry['path']} has changed")
    if changes:
        raise AstrokmError(
            f"The files in {link['path']} have changed since they were linked: {min(changes)}"
            f"{f', and {len(changes) - 1} more' * (len(changes) > 1)}. Restore them, or link them "
            "again with `astrokm ingest --link`."
        )
