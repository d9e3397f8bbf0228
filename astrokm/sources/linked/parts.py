"""A linked dataset's rows, in parts that separate workers can read.

A link is JSON: `root`, `path`, `files`, and how positions are read: `ra`, `dec`, `ra_unit_deg`,
`dec_unit_deg` and `frame`. A file that differs in those five has its own, under `position`.
`placeholders`, if there are any, gives the values of each column that stand for null.
`zero_is_placeholder`, under `position`, marks a file in which 0, 0 stands for no position.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from astrokm.arrays import Floats, Mask
from astrokm.errors import AstrokmError
from astrokm.sources.placeholders import blank_placeholders
from astrokm.sources.positions.coordinates import within_range
from astrokm.sources.positions.frames import to_icrs

_BATCH_ROWS = 2**20
_NARROW_COLUMNS = 16  # a table of more is read in smaller batches
_PART_ROWS = 2**22


@dataclass(frozen=True)
class Part:
    """Some row groups of one file: the work of one task."""

    number: int
    path: str
    groups: Sequence[int]
    first_row: int  # counted from 0 through all the files
    link: dict[str, Any]  # as it holds for this file, without the list of files

    def batches(self, columns: Sequence[str] | None) -> Iterator[tuple[Any, Floats, Floats]]:
        """Arrow batches of the named columns or of all, with their RA and Dec, NaN for none."""
        try:
            with parquet.ParquetFile(self.path) as file:
                wanted = file.schema_arrow.names
                if columns is not None:
                    wanted = holding(columns, wanted)
                read = list(dict.fromkeys([self.link["ra"], self.link["dec"], *wanted]))
                n_rows = _BATCH_ROWS if len(read) <= _NARROW_COLUMNS else _BATCH_ROWS // 8
                for batch in file.iter_batches(n_rows, self.groups, read, use_threads=False):
                    yield batch.select(wanted), *self._positions_deg(batch)
        except (OSError, KeyError, TypeError, pa.ArrowException) as error:
            raise AstrokmError(f"Cannot read {self.path}: {error}") from None

    def _positions_deg(self, batch: Any) -> tuple[Floats, Floats]:
        names = self.link["ra"], self.link["dec"]
        lon, lat = blank_placeholders(*(numbers(batch, name) for name in names))
        if self.link.get("zero_is_placeholder"):
            lon = np.where((lon == 0) & (lat == 0), np.nan, lon)
        scales_deg = self.link["ra_unit_deg"], self.link["dec_unit_deg"]
        return to_icrs(self.link["frame"], *in_degrees(lon, lat, scales_deg, names, self.path))


def in_degrees(
    lon: Floats, lat: Floats, scales_deg: Sequence[float], names: Sequence[str], file: str | Path
) -> tuple[Floats, Floats]:
    """Convert a file's positions to degrees, and refuse any that is off the sphere."""

    def cell(axis: int, row: int) -> str:
        return f"{file}: {names[axis]} reaches {abs((lon, lat)[axis][row]):g}, which is"

    return within_range(lon * scales_deg[0], lat * scales_deg[1], cell)


def holding(wanted: Sequence[str], present: Sequence[str]) -> list[str]:
    """List the columns of a file that must be read for the wanted ones, with masks and arrays."""
    arrays = (re.sub(r"_\d+$", "", name) for name in wanted if name not in present)
    names = {*wanted, *arrays}
    return [name for name in present if name.removesuffix(".mask") in names]


def numbers(batch: Any, name: str) -> Floats:
    """A column as floats, with NaN for null."""
    return np.asarray(batch.column(name).to_numpy(zero_copy_only=False), float)


def holds_any(batch: Any, name: str, values: Sequence[float]) -> Mask:
    """Where a column has one of these values, at its own precision."""
    cells = batch.column(name).to_numpy(zero_copy_only=False)
    return np.isin(cells, np.array(values, cells.dtype if cells.dtype.kind == "f" else float))


def parts_of(link: dict[str, Any]) -> list[Part]:
    """The dataset, cut into tasks of a few million rows."""
    parts: list[Part] = []
    first_row = 0
    shared = {key: value for key, value in link.items() if key != "files"}
    for file in (file for file in link["files"] if sum(file["rows"])):
        task = (np.cumsum(file["rows"]) - file["rows"]) // _PART_ROWS
        groups = [np.flatnonzero(task == number).tolist() for number in np.unique(task)]
        path, own = str(Path(link["root"], file["path"])), shared | file.get("position", {})
        for each in groups:
            parts.append(Part(len(parts), path, each, first_row, own))
            first_row += sum(file["rows"][group] for group in each)
    return parts
