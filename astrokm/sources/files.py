"""The `file` source: files, standard input or astropy Tables into one catalogue."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from astrokm.errors import AstrokmError
from astrokm.sources.assemble import catalog_from_sheet
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.formats.detect import sheets_in
from astrokm.sources.formats.opening import file_bytes
from astrokm.sources.merge import merged
from astrokm.sources.positions.pairs import best_pairs
from astrokm.sources.raw import Sheet, listed


def read(request: Request) -> Catalog:
    """Read every file of the request, in order."""
    if not request.files:
        raise AstrokmError("Give a file to read, or - for standard input.")
    labels = [_label(file) for file in request.files]
    parts = []
    for file, label in zip(request.files, labels, strict=True):
        for part in _parts(file, label, request):
            prefix = f"{label}: " if len(labels) > 1 else ""
            parts.append(replace(part, remarks=[prefix + remark for remark in part.remarks]))
    catalog = merged(parts)
    if not len(catalog):
        wanted = "a value" if request.plain else "a position"
        raise AstrokmError(f"{listed(labels)}: No row has {wanted}.")
    return replace(catalog, origin={"files": labels}, suggested_name=_name_for(labels[0]))


def _label(file: Any) -> str:
    if isinstance(file, str | os.PathLike):
        return os.fsdecode(file)
    if hasattr(file, "colnames"):
        return "table"
    raise AstrokmError(f"Give a file's path or an astropy Table, not a {type(file).__name__}.")


def _name_for(label: str) -> str:
    return "stdin" if label == "-" else Path(re.sub(r"\.(gz|bz2|xz)$", "", label)).stem


def _parts(file: Any, label: str, request: Request) -> list[Catalog]:
    try:
        if hasattr(file, "colnames"):
            from astrokm.sources.formats.astropy_tables import sheet_from_table

            sheets = [sheet_from_table(file)]
        else:
            sheets = sheets_in(file_bytes(label), request)
        return [catalog_from_sheet(sheet, request) for sheet in _chosen(sheets, request)]
    except AstrokmError as error:
        raise AstrokmError(f"{'Standard input' if label == '-' else label}: {error}") from None
    except MemoryError:
        raise AstrokmError(f"{label} does not fit in memory. Keep fewer columns or rows.") from None


def _chosen(sheets: list[Sheet], request: Request) -> list[Sheet]:
    """The table that --table names, or the only one with positions. SIMBAD's all belong."""
    if not sheets:
        raise AstrokmError("It holds no table.")
    listing = listed(
        f"{n}: {sheet.title or 'untitled'} ({len(sheet):,} rows)"
        for n, sheet in enumerate(sheets, 1)
    )
    if request.table is not None:
        wanted = str(request.table).lower()
        for n, sheet in enumerate(sheets, 1):
            if wanted in (str(n), sheet.title.lower()):
                return [sheet]
        raise AstrokmError(f"--table {request.table}: no such table. It holds {listing}.")
    if len(sheets) == 1 or all(sheet.from_simbad for sheet in sheets):
        return sheets
    usable = [sheet for sheet in sheets if len(sheet) and _is_usable(sheet, request)]
    if len(usable) != 1:
        raise AstrokmError(f"It holds several tables. Choose one with --table: {listing}.")
    return usable


def _is_usable(sheet: Sheet, request: Request) -> bool:
    try:
        return request.plain or bool(best_pairs(sheet, request))
    except AstrokmError:
        return False  # it lacks the columns that the flags name
