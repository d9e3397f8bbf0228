"""Sampling a linked dataset's positions and placeholders, without holding its rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pyarrow import parquet

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column
from astrokm.sources.linked.parts import holds_any, numbers
from astrokm.sources.placeholders import blank_placeholders, chosen_nulls, values_to_null
from astrokm.sources.positions.units import ENOUGH_ROWS
from astrokm.sources.role_choice import roles_of
from astrokm.sources.values import as_written

_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # Fibonacci hashing
_POSITIONS_COMPARED = 16
_BATCH_ROWS = 2**17


class PositionSample(NamedTuple):
    """A sample of a file's positions: the first, the extremes, and a share chosen by value."""

    file: Path
    names: Sequence[str]  # of its two columns
    positions: Floats  # (2, n), in the file's units


def _column_batches(file: Path, names: Sequence[str]) -> Iterator[Any]:
    with parquet.ParquetFile(file) as opened:
        yield from opened.iter_batches(_BATCH_ROWS, columns=names, use_threads=False)


def _keys(lon: Floats, lat: Floats) -> Floats:
    """Combine each position into one number, so that equal positions are quick to find."""
    return lon + np.pi * lat


def _batch_sample(lon: Floats, lat: Floats, share: float) -> Floats:
    keys = _keys(lon, lat)
    if (unplaced := np.isnan(keys)).any():
        return _batch_sample(lon[~unplaced], lat[~unplaced], share)
    chosen = keys.view(np.uint64) * _SCRAMBLE <= np.uint64(min(int(share * 2**64), 2**64 - 1))
    chosen[:ENOUGH_ROWS] = True
    for values in (lon, lat) if len(lon) else ():
        chosen[[values.argmin(), values.argmax()]] = True
    rows = np.flatnonzero(chosen)
    return np.array([lon[rows], lat[rows]])


def sample_positions(file: Path, names: Sequence[str], share: float) -> PositionSample:
    """Sample a share of the positions by a hash, so that files which share a row all pick it."""
    batches = ([numbers(batch, name) for name in names] for batch in _column_batches(file, names))
    parts = [_batch_sample(*blank_placeholders(*positions), share) for positions in batches]
    return PositionSample(file, names, np.concatenate(parts, axis=1))


def require_distinct(samples: Sequence[PositionSample]) -> None:
    """Refuse files that share rows, as tiles with overlapping edges do."""
    keys = [_keys(*sample.positions) for sample in samples]
    distinct, n_files = np.unique(np.concatenate([*map(np.unique, keys)]), return_counts=True)
    twins, seen = distinct[n_files > 1], dict[str, Path]()
    twins = twins[:: len(twins) // _POSITIONS_COMPARED + 1]
    for (file, names, (lon, _)), own in zip(samples, keys, strict=True):
        if shared := lon[np.isin(own, twins)].tolist():
            rows = parquet.read_table(file, filters=[(names[0], "in", shared)], partitioning=None)
            for row in rows.to_pylist():
                if (first := seen.setdefault(repr(sorted(row.items())), file)) != file:
                    raise AstrokmError(
                        f"{first} and {file} share rows, which a link would count twice. Remove "
                        "the overlap, or ingest the files without --link, which stores each row "
                        "once."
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


def first_values(link: dict[str, Any], name: str) -> Floats:
    """A column's first numbers, which show its range well enough to judge its role."""
    files = [Path(link["root"], file["path"]) for file in link["files"] if sum(file["rows"])]
    return numbers(next(_column_batches(files[0], [name])), name)


def link_ranges(link: dict[str, Any]) -> dict[str, tuple[int | None, Any, Any]]:
    """Each column's least and greatest number, unless a placeholder hides it. No row is read."""
    try:
        extremes = _extremes([Path(link["root"], file["path"]) for file in link["files"]])
    except (OSError, ValueError) as error:
        raise AstrokmError(f"Cannot read the linked files: {error}") from None

    def shown(name: str, end: float) -> float | None:
        return None if end in link.get("placeholders", {}).get(name, ()) else float(end)

    return {n: (None, shown(n, min(ends)), shown(n, max(ends))) for n, ends in extremes.items()}


def find_placeholders(
    files: Sequence[Path], probe: Sequence[Column], null: Sequence[str]
) -> list[tuple[str, float, int]]:
    """Find each placeholder's column, value and count, from the probe and the files' extremes."""
    extremes, roles, chosen = _extremes(files), roles_of(probe), chosen_nulls(probe, null)
    counts: dict[tuple[str, float], int] = {}
    for column in (column for column in probe if not column.is_text):
        seen = column.values[~column.nulls]
        values = np.append(seen, np.setdiff1d(extremes.get(column.name, []), seen))
        suspects = values_to_null(replace(column, values=values, missing=None), roles, chosen)
        counts |= {(column.name, value): 0 for value in suspects}
    for file in files if counts else ():
        present = parquet.read_schema(file).names
        for name, value in (key for key in counts if key[0] in present):
            counts[name, value] += sum(
                int(holds_any(b, name, [value]).sum()) for b in _column_batches(file, [name])
            )
    return [(name, value, n) for (name, value), n in counts.items() if n]
