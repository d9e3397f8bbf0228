"""From a sheet to a catalogue."""

import re
from dataclasses import replace

import numpy as np

from astrokm.arrays import Mask, Texts
from astrokm.errors import AstrokmError
from astrokm.sky.otypes import to_code
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.cells import as_texts, is_missing, is_number, to_column
from astrokm.sources.checks import NO_POSITION, keep_rows
from astrokm.sources.formats.simbad_names import is_simbad_data, with_simbad_names
from astrokm.sources.positions.find import find_positions
from astrokm.sources.raw import Field, Sheet, shown, without
from astrokm.sources.roles import identifier_field, type_field
from astrokm.sources.simbad_columns import CREDIT

_NUMBER_LIKE = re.compile(r"[-+(]?\d[\d.,]*+( \d{3})*[-)]?")


def _names(field: Field, from_simbad: bool) -> Texts:
    texts = field.texts
    return as_texts([" ".join(text.split()) for text in texts] if from_simbad else texts)


def _otypes(field: Field) -> Texts:
    labels = field.texts
    codes = {label: to_code(label) for label in set(labels)}
    return as_texts(list(map(codes.__getitem__, labels)))


def _has_value(column: Column) -> Mask:
    if column.values.dtype == object:
        return column.values.astype(bool)
    return ~(np.isnan(column.values) if column.missing is None else column.missing)


def _doubts(field: Field, column: Column, sheet: Sheet) -> list[str]:
    """A remark on a column that is mostly digits and yet stays text."""
    cells = field.sample() if field.untyped and column.values.dtype == object else []
    if 2 * sum(map(bool, map(_NUMBER_LIKE.fullmatch, cells))) > len(cells):
        for row, text in enumerate(field.texts):
            if not (is_number(text) or is_missing(text)):
                where = sheet.place(row).lower()
                return [f"{field.name} is stored as text, because {where} has {shown(text)}."]
    return []


def _kept(
    fields: list[Field], name: Field | None, sheet: Sheet, plain: bool
) -> tuple[list[Column], list[str]]:
    """The typed columns, and remarks on them. A whole-number identifier is one too, for joins."""
    typed = [(field, to_column(field, sheet.decimal_comma)) for field in fields]
    columns = [c for f, c in typed if plain or f is not name or c.values.dtype == np.int64]
    return columns, [doubt for f, c in typed if f is not name for doubt in _doubts(f, c, sheet)]


def _all_rows(sheet: Sheet, request: Request) -> Catalog:
    positions = None if request.plain else find_positions(sheet, request)
    fields = without(sheet.fields, *(positions.replaces if positions else ()))
    otype = type_field(fields)
    name = identifier_field(sheet, without(fields, otype), request.id)
    columns, doubts = _kept(
        fields if request.plain else without(fields, otype), name, sheet, request.plain
    )
    remarks = [positions.remark] if positions else []
    remarks += [f"{role} from {f.name}." for role, f in (("Names", name), ("Types", otype)) if f]
    return Catalog(
        ra_deg=positions.ra_deg if positions else None,
        dec_deg=positions.dec_deg if positions else None,
        names=_names(name, sheet.from_simbad) if name else None,
        otypes=_otypes(otype) if otype else None,
        columns=columns,
        truncated=sheet.truncated,
        footprint=sheet.footprint,
        credit=CREDIT if sheet.from_simbad else None,
        remarks=[*filter(None, [" ".join(remarks)]), *doubts, *sheet.remarks],
    )


def catalog_from_sheet(sheet: Sheet, request: Request) -> Catalog:
    """The rows that have a position or, with --plain, any value at all."""
    if not len(sheet):
        raise AstrokmError("It has no rows.")
    if request.plain and (request.ra or request.dec or request.ra_unit):
        raise AstrokmError("--plain reads no position: leave out --ra, --dec and --ra-unit.")
    if is_simbad_data(sheet):
        sheet = with_simbad_names(sheet)
    catalog = _all_rows(sheet, request)
    if catalog.dec_deg is None:
        usable, reason = np.any([_has_value(c) for c in catalog.columns], axis=0), "empty"
    else:
        usable, reason = ~np.isnan(catalog.dec_deg), NO_POSITION
    if usable.all():
        return catalog
    return replace(keep_rows(catalog, usable), skipped={reason: int((~usable).sum())})
