"""From a sheet to a catalogue."""

from dataclasses import replace

import numpy as np

from astrokm.arrays import Mask, Texts
from astrokm.errors import AstrokmError
from astrokm.sky.otypes import to_code
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.checks import NO_POSITION, keep_rows
from astrokm.sources.files.cells import as_texts, to_column
from astrokm.sources.files.positions import find_positions
from astrokm.sources.files.roles import identifier_field, type_field
from astrokm.sources.files.sheet import Field, Sheet
from astrokm.sources.files.simbad_names import is_simbad_data, with_simbad_names
from astrokm.sources.simbad_columns import CREDIT


def _names(field: Field, from_simbad: bool) -> Texts:
    texts = field.texts()
    return as_texts([" ".join(text.split()) for text in texts] if from_simbad else texts)


def _otypes(field: Field) -> Texts:
    labels = field.texts()
    codes = {label: to_code(label) for label in set(labels)}
    return as_texts(list(map(codes.__getitem__, labels)))


def _has_value(column: Column) -> Mask:
    if column.missing is not None:
        return ~column.missing
    absent: Mask = (
        np.equal(column.values, np.array(None))
        if column.values.dtype == object
        else np.isnan(column.values)
    )
    return ~absent


def _without(fields: list[Field], *unwanted: Field | None) -> list[Field]:
    return [field for field in fields if all(field is not other for other in unwanted)]


def _all_rows(sheet: Sheet, request: Request) -> Catalog:
    positions = None if request.plain else find_positions(sheet, request)
    fields = _without(list(sheet.fields), *(positions.replaces if positions else ()))
    otype = type_field(fields)
    name = identifier_field(sheet, _without(fields, otype), request.id)
    columns = []
    for field in fields:
        column = to_column(field, sheet.decimal_comma)
        # A whole-number identifier is also a column, for joins.
        repeats = (field is name and column.values.dtype != np.int64) or field is otype
        if request.plain or not repeats:
            columns.append(column)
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
        remarks=[" ".join(remarks), *sheet.remarks] if remarks else sheet.remarks,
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
