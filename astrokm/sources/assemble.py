"""Turning a raw table into a catalogue, by finding its position, names and types."""

import re
from dataclasses import replace

import numpy as np

from astrokm.arrays import Texts
from astrokm.errors import AstrokmError
from astrokm.sky.otypes import to_code
from astrokm.sky.spellings.quantities import gaia_units
from astrokm.sky.spellings.table import GAIA_EPOCH, GAIA_MARKS, VIZIER_GAIA_MARKS
from astrokm.sources.annotated import split_annotated
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.cells import is_missing, is_number, numbers_in, to_column
from astrokm.sources.checks import NO_POSITION, without_rows
from astrokm.sources.formats.simbad_names import is_simbad_data, with_simbad_names
from astrokm.sources.names_and_types import name_column, type_column
from astrokm.sources.positions.find import Positions, find_positions
from astrokm.sources.raw import RawColumn, RawTable, shown, without
from astrokm.sources.simbad_columns import CREDIT
from astrokm.sources.values import as_texts

_NUMBER_LIKE = re.compile(r"[-+(]?\d[\d.,]*+( \d{3})*[-)]?")


def _names(raw: RawColumn, from_simbad: bool) -> Texts:
    return as_texts([" ".join(text.split()) for text in raw.texts] if from_simbad else raw.texts)


def _otypes(raw: RawColumn) -> Texts:
    codes = {label: to_code(label) for label in set(raw.texts)}
    return as_texts(list(map(codes.__getitem__, raw.texts)))


def _why_text(raw: RawColumn, table: RawTable) -> list[str]:
    """Explain why a column that is mostly digits is stored as text."""
    cells = raw.sample() if raw.untyped else []
    if 2 * sum(map(bool, map(_NUMBER_LIKE.fullmatch, cells))) > len(cells):
        for row, text in enumerate(raw.texts):
            if not (is_number(text) or is_missing(text)):
                where = table.place(row).lower()
                return [f"{raw.name} is stored as text, because {where} has {shown(text)}."]
    return []


def _typed_columns(raw: RawColumn, table: RawTable) -> tuple[list[Column], list[str]]:
    """Convert a raw column to numbers, text, or one column of each, with any remark on that."""
    column = to_column(raw, table.decimal_mark)
    if not column.is_text:
        return [column], []
    if (split := split_annotated(raw, table.decimal_mark)) is None:
        return [column], _why_text(raw, table)
    return split, [
        f"{raw.name} is stored as numbers, and {text.name} keeps the cells with a limit, flag or "
        f"word: {(~text.nulls).sum():,}, such as {shown(text.values[text.nulls.argmin()])}."
        for text in split[1:]
    ]


def _other_columns(
    raws: list[RawColumn], name: RawColumn | None, table: RawTable, plain: bool
) -> tuple[list[Column], list[str]]:
    """Type the columns, with remarks. A whole-number identifier stays a column too, for joins."""
    columns: list[Column] = []
    remarks: list[str] = []
    for raw in raws:
        if raw is not name:
            typed, said = _typed_columns(raw, table)
            columns, remarks = columns + typed, remarks + said
        elif plain:
            columns.append(to_column(raw, table.decimal_mark))
        elif (numbers := numbers_in(raw, table.decimal_mark)) and numbers.values.dtype == np.int64:
            columns.append(numbers)
    return columns, remarks


def _with_known_columns(table: RawTable) -> RawTable:
    """The table with what is known of SIMBAD's and Gaia's columns: their names, and units."""
    if is_simbad_data(table):
        return with_simbad_names(table)
    units = gaia_units([column.name.lower() for column in table.columns])
    columns = [replace(c, unit=c.unit or units.get(c.name.lower())) for c in table.columns]
    return replace(table, columns=columns) if units else table


def _implied_epoch(table: RawTable, positions: Positions | None) -> str | None:
    """DR3's epoch, if the position is Gaia's own and no column gives its date."""
    names = {column.name.lower() for column in table.columns}
    used = {column.name.lower() for column in positions.replaces} if positions else set()
    is_gaias = ("ra" in used and any(marks <= names for marks in GAIA_MARKS)) or (
        "ra_icrs" in used and any(marks <= names for marks in VIZIER_GAIA_MARKS)
    )
    return GAIA_EPOCH if is_gaias and not names & {"ref_epoch", "epoch"} else None


def _all_rows(table: RawTable, request: Request) -> Catalog:
    positions = None if request.plain else find_positions(table, request)
    raws = without(table.columns, *(positions.replaces if positions else ()))
    otype = type_column(raws)
    name = name_column(table, without(raws, otype), request.id)
    others = raws if request.plain else without(raws, otype)
    columns, doubts = _other_columns(others, name, table, request.plain)
    remarks = [positions.remark] if positions else []
    remarks += [f"{role} from {c.name}." for role, c in (("Names", name), ("Types", otype)) if c]
    said = {
        "names_from": name and name.name,
        "epoch": table.epoch or _implied_epoch(table, positions),
    }
    return Catalog(
        ra_deg=positions.ra_deg if positions else None,
        dec_deg=positions.dec_deg if positions else None,
        names=_names(name, table.from_simbad) if name else None,
        otypes=_otypes(otype) if otype else None,
        columns=columns,
        origin={key: value for key, value in said.items() if value},
        truncated=table.truncated,
        footprint=table.footprint,
        credit=CREDIT if table.from_simbad else None,
        remarks=[*filter(None, [" ".join(remarks)]), *doubts, *table.remarks],
    )


def catalog_from_raw(table: RawTable, request: Request) -> Catalog:
    """Make a catalogue of the rows that have a position or, with --plain, any value at all."""
    if not len(table):
        raise AstrokmError(table.problem or "It has no rows.")
    if request.plain and (request.ra or request.dec or request.ra_unit or request.frame):
        raise AstrokmError(
            "--plain reads no position: leave out --ra, --dec, --ra-unit and --frame."
        )
    catalog = _all_rows(_with_known_columns(table), request)
    if catalog.dec_deg is None:
        return without_rows(catalog, np.all([c.nulls for c in catalog.columns], axis=0), "empty")
    return without_rows(catalog, np.isnan(catalog.dec_deg), NO_POSITION)
