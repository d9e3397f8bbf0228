"""What `ingest --link` records of a Parquet dataset. It reads by the same rules as `ingest`."""

import hashlib
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from astrokm.errors import AstrokmError
from astrokm.paths import user_path
from astrokm.sources.assemble import catalog_from_raw
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.formats.parquet import ASTROPY_KEY, raw_from_arrow
from astrokm.sources.linked.folders import digest, files_in, hats_properties, primary_table, stamp
from astrokm.sources.linked.parts import in_degrees
from astrokm.sources.linked.sampling import (
    PositionSample,
    find_placeholders,
    require_distinct,
    sample_positions,
)
from astrokm.sources.merge import concatenated
from astrokm.sources.placeholders import noted, zero_placeholders
from astrokm.sources.positions.find import find_positions, rival_pairs
from astrokm.sources.positions.pairs import Pair
from astrokm.sources.positions.units import require_degrees, unit_columns
from astrokm.sources.raw import RawTable

_PROBE_ROWS, _PROBE_FILES = 20_000, 16
_SAMPLED_ROWS = 1_000_000  # in a larger dataset, rows that files share are sought in a sample


@dataclass(frozen=True)
class Described:
    """A dataset's link (see `parts.py`), and a sample of its rows, called the probe."""

    link: dict[str, Any]
    probe: Catalog

    @property
    def fingerprint(self) -> str:
        """A digest of where the files are, what they hold, and how their positions are read."""
        files = [(file["path"], file["sha256"]) for file in self.link["files"]]
        return hashlib.sha256(repr({**self.link, "files": files}).encode()).hexdigest()


def describe(request: Request) -> Described:
    """List and fingerprint the files, and find their position columns."""
    if len(request.files) != 1 or not isinstance(request.files[0], str | Path):
        raise AstrokmError("--link takes one folder of Parquet files, or one such file.")
    label = str(request.files[0])
    path = user_path(label).resolve()
    root, files = files_in(path)
    if not files:
        cause = "holds no Parquet file" if path.exists() else "does not exist"
        raise AstrokmError(f"{label} {cause}. --link takes a folder of *.parquet files.")
    try:
        with ThreadPoolExecutor(4) as pool:
            entries = dict(zip(files, pool.map(partial(_entry, root=root), files), strict=True))
            reading, probe = _reading_and_probe(entries, _with_hats_columns(request, path), pool)
    except (OSError, pa.ArrowException) as error:
        raise AstrokmError(f"Cannot read {label} as Parquet: {error}") from None
    link = {"root": str(root), "path": str(path), **reading, "files": list(entries.values())}
    origin = {"files": [label]} | probe.origin
    return Described(link, replace(probe, origin=origin, skipped={}, suggested_name=path.stem))


def _entry(file: Path, root: Path) -> dict[str, Any]:
    before, metadata = stamp(file), parquet.read_metadata(file)
    rows = [metadata.row_group(group).num_rows for group in range(metadata.num_row_groups)]
    path = str(file.relative_to(root))
    return {"path": path, "rows": rows, "stamp": before, "sha256": digest(file)}


def _with_hats_columns(request: Request, path: Path) -> Request:
    """Use the position columns that a HATS catalogue names, which are always in degrees."""
    said = hats_properties(primary_table(path))
    if request.ra or request.dec or not {"hats_col_ra", "hats_col_dec"} <= said.keys():
        return request
    ra, dec = said["hats_col_ra"], said["hats_col_dec"]
    return replace(request, ra=ra, dec=dec, ra_unit=request.ra_unit or "deg")


def _drop_copies(entries: dict[Path, dict[str, Any]]) -> list[str]:
    """List no rows for a file that repeats an earlier one, and say so."""
    seen, n_rows = set(), 0
    for entry in entries.values():
        if entry["sha256"] in seen:
            n_rows, entry["rows"] = n_rows + sum(entry["rows"]), []
        seen.add(entry["sha256"])
    return [f"Rows in files that repeat another: {n_rows:,}. Each counts once."] if n_rows else []


def _by_layout(files: list[Path]) -> list[list[Path]]:
    """The files, in groups whose columns have the same names, units and frame."""
    groups: dict[str, list[Path]] = {}
    for file in files:
        schema = parquet.read_schema(file)
        labels = [(field.name, field.metadata) for field in schema]
        saved = (schema.metadata or {}).get(ASTROPY_KEY)
        groups.setdefault(repr((labels, saved)), []).append(file)
    return list(groups.values())


def _reading_and_probe(
    entries: dict[Path, dict[str, Any]], request: Request, pool: Executor
) -> tuple[dict[str, Any], Catalog]:
    """Work out how to read the rows, and sample some. A file that differs gets its own rule."""
    remarks = _drop_copies(entries)
    if not (files := [file for file, entry in entries.items() if sum(entry["rows"])]):
        raise AstrokmError("The Parquet files hold no rows.")
    share = _SAMPLED_ROWS / sum(sum(entry["rows"]) for entry in entries.values())
    reading: dict[str, Any] = {}
    probes, all_samples = [], []
    for group in _by_layout(files):
        head = _head(group)
        names = [column.name for column in _numeric_pair(head, request).columns]
        samples = list(pool.map(partial(sample_positions, names=names, share=share), group))
        table = _with_sampled_positions(head, names, samples)
        named = replace(request, ra=names[0], dec=names[1])
        position = _position(table, samples, named)
        reading = reading or position
        scales_deg = [[position["ra_unit_deg"]], [position["dec_unit_deg"]]]
        for file, _, values in samples:
            if zero_placeholders(*values * scales_deg).any():
                entries[file]["position"] = position | {"zero_is_placeholder": True}
            elif position != reading:
                entries[file]["position"] = position
        probes.append(catalog_from_raw(table, named))
        all_samples += samples
    require_distinct(all_samples)
    probe = concatenated(probes)
    found = find_placeholders(files, probe.columns, request.null)
    for name, value, _ in found:
        reading.setdefault("placeholders", {}).setdefault(name, []).append(value)
    return reading, noted(replace(probe, remarks=[*probe.remarks, *remarks]), found)


def _head(files: list[Path]) -> RawTable:
    """Read the first rows of some files, which are spread evenly through the list."""
    chosen = files[:: max(1, len(files) // _PROBE_FILES)]
    n_rows = _PROBE_ROWS // len(chosen)
    heads = [pa.table(next(parquet.ParquetFile(file).iter_batches(n_rows))) for file in chosen]
    return raw_from_arrow(pa.concat_tables(heads, promote_options="permissive"))


def _numeric_pair(table: RawTable, request: Request) -> Pair:
    pairs = rival_pairs(table, request)
    pair = pairs[0] if len(pairs) == 1 else find_positions(table, request).pair
    if len(pair.columns) != 2 or any(column.is_text for column in pair.columns):
        raise AstrokmError(
            f"--link needs the position as two columns of numbers, which {pair.label} is not."
        )
    return pair


def _with_sampled_positions(
    head: RawTable, names: list[str], samples: list[PositionSample]
) -> RawTable:
    """Put positions from all over the files into the first rows, to judge their unit fairly."""
    lon, lat = positions = np.concatenate([sample.positions for sample in samples], axis=1)
    # An impossible value is refused later, by the name of its file.
    positions = positions.compress((np.abs(lon) <= 360) & (np.abs(lat) <= 90), axis=1)
    if positions.shape[1] <= len(head):
        return head
    chosen = positions[:, np.linspace(0, positions.shape[1] - 1, len(head)).astype(int)]
    chosen[:, 0] = positions[:, np.abs(positions[0]).argmax()]
    spread = dict(zip(names, chosen, strict=True))
    columns = [
        replace(c, values=spread[c.name], missing=None) if c.name in spread else c
        for c in head.columns
    ]
    return replace(head, columns=columns)


def _position(table: RawTable, samples: list[PositionSample], request: Request) -> dict[str, Any]:
    found = find_positions(table, request)
    ra, dec = (column.name for column in found.pair.columns)
    scales_deg = float(found.units.lon_deg.max()), found.units.lat_deg
    stating = {*unit_columns(found.pair.lon, table), *unit_columns(found.pair.lat, table)}
    for file, _, (lon, lat) in samples:
        for column in [] if request.ra_unit else stating:
            cells = parquet.read_table(file, columns=[column.name])[0].drop_null().unique()
            if not {cell.strip() for cell in cells.to_pylist()} <= set(column.texts):
                raise AstrokmError(f"{file}: {column.name} changes. A link needs one unit.")
        if found.units.assumed:
            require_degrees(f"{ra} in {file.name}", lon, lat, found.frame)
        in_degrees(lon, lat, scales_deg, (ra, dec), file)
    return {
        "ra": ra,
        "dec": dec,
        "ra_unit_deg": scales_deg[0],
        "dec_unit_deg": scales_deg[1],
        "frame": found.frame,
    }
