"""SIMBAD's columns, from any of its outputs, under astrokm's names."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from astrokm.sources.cells import is_missing
from astrokm.sources.raw import Field, Sheet
from astrokm.sources.simbad_columns import COLUMNS, MAGNITUDES, SimbadColumn

_KNOWN = {
    **{c.service_name: c for c in COLUMNS.values() if c.service_name and c.unit != "mag"},
    "plx": COLUMNS["parallax_mas"],
    "radvel": COLUMNS["radial_velocity_kms"],
    "rv_value": COLUMNS["radial_velocity_kms"],
    "redshift": COLUMNS["redshift"],
    "z_value": COLUMNS["redshift"],
    "cz": COLUMNS["cz_kms"],
    "dist(asec)": COLUMNS["distance_arcsec"],
    "spec. type": COLUMNS["spectral_type"],
    "morph. type": COLUMNS["morphological_type"],
    "#bib": COLUMNS["n_references"],
    "#not": COLUMNS["n_notes"],
}
_COMPOUND = {"pm": ("pmra", "pmdec"), "ang. size": ("galdim_majaxis", "galdim_minaxis")}
POSITION_HEADING = re.compile(r"coord\d ?\(", re.IGNORECASE)


def is_simbad_data(sheet: Sheet) -> bool:
    """Whether the rows are SIMBAD's objects, and not another table's that were matched to them."""
    names = [field.name.lower() for field in sheet.fields]
    from_service = "main_id" in names[:2] and "angdist" not in names
    return sheet.from_simbad or from_service or any(map(POSITION_HEADING.match, names))


def _quantity(name: str) -> SimbadColumn | None:
    if band := re.fullmatch(r"(?i:mag |flux_)?([A-Za-z])", name):
        # A lone z is as often a redshift.
        return MAGNITUDES.get(band[1]) if len(name) > 1 or name.isupper() else None
    return _KNOWN.get(name.lower())


def _simple_fields(field: Field) -> Iterator[Field]:
    """The field with SIMBAD's ~ as an empty cell, and one field for each part of a compound."""
    if not field.is_text:
        yield field
    elif names := _COMPOUND.get(field.name.lower()):
        rows = [[*text.split(), "", ""] for text in field.texts]
        for n, name in enumerate(names):
            values = np.array([row[n] for row in rows], object)
            yield Field(name, values, untyped=True, original_name=field.name)
    else:
        texts = ["" if "~" in text and is_missing(text) else text for text in field.texts]
        yield replace(field, values=np.array(texts, object))


def _renamed(field: Field) -> Field:
    if not (known := _quantity(field.name)):
        return field
    original = field.original_name or field.name
    return replace(field, name=known.name, unit=known.unit, ucd=known.ucd, original_name=original)


def with_simbad_names(sheet: Sheet) -> Sheet:
    """The sheet with typed, renamed columns, and without the export's row numbers."""
    simple = [part for field in sheet.fields if field.name != "#" for part in _simple_fields(field)]
    return replace(sheet, fields=[_renamed(field) for field in simple], from_simbad=True)
