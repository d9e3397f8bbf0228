"""What one pass over a dataset's columns shows, without holding its rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pyarrow import parquet

from astrokm.arrays import Floats, Ints
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column
from astrokm.sources.linked.parts import holds_any, numbers
from astrokm.sources.placeholders import placeholders_in
from astrokm.sources.positions.coordinates import blank_placeholders
from astrokm.sources.positions.units import ENOUGH_ROWS
from astrokm.sources.values import as_written

_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # Fibonacci hashing
_ROWS_COMPARED = 16
_BATCH_ROWS = 2**17


class PositionSample(NamedTuple):
    """Some of a file's positions: the first, the extremes, and others that any file would give."""

    file: Path
    rows: Ints
    positions: Floats  # (2, n), in the file's units


def _column_batches(file: Path, names: Sequence[str]) -> Iterator[Any]:
    with parquet.ParquetFile(file) as opened:
        yield from opened.iter_batches(_BATCH_ROWS, columns=names, use_threads=False)


def _chosen_rows(lon: Floats, lat: Floats, share: float) -> Ints:
    hashed = (lon + np.pi * lat).view(np.uint64) * _SCRAMBLE
    chosen = hashed <= np.uint64(min(int(share * 2**64), 2**64 - 1))
    chosen[:ENOUGH_ROWS] = True
    for values in (lon, lat) if len(lon) else ():
        chosen[[values.argmin(), values.argmax()]] = True
    return np.flatnonzero(chosen)


def sample_positions(file: Path, names: Sequence[str], share: float) -> PositionSample:
    """About this share of the positions, chosen by their values."""
    rows, positions, n_rows = [], [], 0
    for batch in _column_batches(file, names):
        lon, lat = blank_placeholders(*(numbers(batch, name) for name in names))
        placed = np.flatnonzero(~np.isnan(lon + lat))
        chosen = placed[_chosen_rows(lon[placed], lat[placed], share)]
        rows.append(chosen + n_rows)
        positions.append([lon[chosen], lat[chosen]])
        n_rows += len(lon)
    return PositionSample(file, np.concatenate(rows), np.concatenate(positions, axis=1))


def _row_text(file: Path, row: int) -> str:
    with parquet.ParquetFile(file) as opened:
        ends = np.cumsum(
            [opened.metadata.row_group(n).num_rows for n in range(opened.num_row_groups)]
        )
        group = int(ends.searchsorted(row, "right"))
        cells = opened.read_row_group(group).slice(row - np.append(0, ends)[group], 1).to_pydict()
    return repr(sorted(cells.items()))


def require_distinct(samples: Sequence[PositionSample]) -> None:
    """Refuse files that share rows, as tiles with overlapping edges do."""
    files = np.repeat(np.arange(len(samples)), [len(sample.rows) for sample in samples])
    rows = np.concatenate([sample.rows for sample in samples])
    lon, lat = np.concatenate([sample.positions for sample in samples], axis=1)
    order = np.argsort(lon + np.pi * lat, kind="stable")
    a, b = order[:-1], order[1:]
    twins = np.flatnonzero((files[a] != files[b]) & (lon[a] == lon[b]) & (lat[a] == lat[b]))
    for n in twins[:: len(twins) // _ROWS_COMPARED + 1]:
        first, second = samples[files[a[n]]].file, samples[files[b[n]]].file
        if _row_text(first, rows[a[n]]) == _row_text(second, rows[b[n]]):
            raise AstrokmError(
                f"{first} and {second} share rows, which a link would count twice. Remove the "
                "overlap, or ingest the files without --link, which stores each row once."
            )


def _extremes(files: Sequence[Path]) -> dict[str, list[float]]:
    """The least and greatest number of each column in each row group, from Parquet's statistics."""
    found: dict[str, list[float]] = {}
    for metadata in map(parquet.read_metadata, files):
        for group in map(metadata.row_group, range(metadata.num_row_groups)):
            for chunk in map(group.column, range(group.num_columns)):
                known = chunk.statistics
                if known and known.has_min_max and isinstance(known.min, int | float):
                    ends = np.array([known.min, known.max], float)
                    ends = as_written(ends.astype("f4")) if chunk.physical_type == "FLOAT" else ends
                    found.setdefault(chunk.path_in_schema, []).extend(ends)
    return found


def find_placeholders(
    files: Sequence[Path], probe: Sequence[Column]
) -> list[tuple[str, float, int]]:
    """Each placeholder's column, value and count, judged by some rows and the extremes of all."""
    extremes, names = _extremes(files), {column.name.lower() for column in probe}
    counts: dict[tuple[str, float], int] = {}
    for column in (column for column in probe if column.values.dtype != object):
        seen = column.values[~column.nulls]
        values = np.append(seen, np.setdiff1d(extremes.get(column.name, []), seen))
        suspects = placeholders_in(replace(column, values=values, missing=None), names)
        counts |= {(column.name, value): 0 for value in suspects}
    for file in files if counts else ():
        present = parquet.read_schema(file).names
        for name, value in (key for key in counts if key[0] in present):
            counts[name, value] += sum(
                int(holds_any(b, name, [value]).sum()) for b in _column_batches(file, [name])
            )
    return [(name, value, n) for (name, value), n in counts.items() if n]
