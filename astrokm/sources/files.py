"""The source `file`, which reads files, standard input or Python tables into one catalogue."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from astrokm.errors import AstrokmError
from astrokm.sources.assemble import catalog_from_raw
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.formats.detect import tables_in_file
from astrokm.sources.formats.in_memory import raw_from_object
from astrokm.sources.merge import merge_catalogs
from astrokm.sources.positions.pairs import best_pairs
from astrokm.sources.raw import RawTable, abridged


def read(request: Request) -> Catalog:
    """Read every file of the request, in order."""
    if not request.files:
        raise AstrokmError("Give a file to read, or - for standard input.")
    labels = [os.fsdecode(file) if _is_path(file) else "table" for file in request.files]
    inputs = [
        _catalogs_in(file, label, request)
        for file, label in zip(request.files, labels, strict=True)
    ]
    if len(inputs) > 1:
        inputs = [
            [replace(part, remarks=[f"{label}: {said}" for said in part.remarks]) for part in parts]
            for label, parts in zip(labels, inputs, strict=True)
        ]
    catalog = merge_catalogs(inputs, request.keep_repeats)
    if not len(catalog):
        wanted = "a value" if request.plain else "a position"
        raise AstrokmError(f"{abridged(labels)}: No row has {wanted}.")
    origin = {"files": labels} | catalog.origin
    return replace(catalog, origin=origin, suggested_name=_name_for(labels[0]))


def _is_path(file: Any) -> bool:
    return isinstance(file, str | os.PathLike)


def _name_for(label: str) -> str:
    return "stdin" if label == "-" else Path(re.sub(r"\.(gz|bz2|xz|zip)$", "", label)).stem


def _catalogs_in(file: Any, label: str, request: Request) -> list[Catalog]:
    try:
        tables = tables_in_file(label, request) if _is_path(file) else [raw_from_object(file)]
        parts = _chosen(tables, request)
        return [catalog_from_raw(part, request) for part in [*filter(len, parts)] or parts]
    except AstrokmError as error:
        where = "Standard input" if label == "-" else label
        raise AstrokmError(f"{where}: {error.args[0]}") from None
    except MemoryError:
        raise AstrokmError(f"{label} does not fit in memory. Keep fewer columns or rows.") from None


def _grouped(tables: list[RawTable]) -> list[list[RawTable]]:
    """Group the tables that share a title and columns, as those of a camera's chips do."""
    groups: dict[object, list[RawTable]] = {}
    for n, table in enumerate(tables):
        names = frozenset(column.name for column in table.columns)
        groups.setdefault((table.title or n, names), []).append(table)
    return list(groups.values())


def _chosen(tables: list[RawTable], request: Request) -> list[RawTable]:
    """Pick the table that --table names, or else the only one with positions, as its parts."""
    if not tables:
        raise AstrokmError("It holds no table.")
    groups = _grouped(tables)
    if request.table is not None:
        wanted = str(request.table).strip().lower()
        found = [parts for n, parts in enumerate(groups, 1) if wanted == str(n)]
        found = found or [parts for parts in groups if wanted == parts[0].title.strip().lower()]
        if not found:
            raise AstrokmError(
                f"--table {request.table}: no such table. It holds {_table_choices(groups)}."
            )
    elif len(groups) == 1 or all(table.from_simbad for table in tables):
        return tables
    else:
        found = [parts for parts in groups if any(_may_be_meant(part, request) for part in parts)]
    if len(found) != 1:
        raise AstrokmError(
            f"It holds several tables. Choose one with --table: {_table_choices(groups)}."
        )
    return found[0]


def _table_choices(groups: list[list[RawTable]]) -> str:
    sizes = ["unreadable" if g[0].problem else f"{sum(map(len, g)):,} rows" for g in groups]
    return abridged(
        f"{n + 1}: {g[0].title or 'untitled'} ({sizes[n]})" for n, g in enumerate(groups)
    )


def _may_be_meant(table: RawTable, request: Request) -> bool:
    """Whether a table could be the one that the user wants, as it has positions or is broken."""
    try:
        return bool(table.problem or (len(table) and (request.plain or best_pairs(table, request))))
    except AstrokmError:
        return False  # it lacks the columns that the flags name
