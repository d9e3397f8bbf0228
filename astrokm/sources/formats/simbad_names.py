"""Renaming SIMBAD's columns, which differ between its outputs, to one set of names."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from astrokm.sources.cells import is_missing
from astrokm.sources.raw import RawColumn, RawTable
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


def is_simbad_data(table: RawTable) -> bool:
    """Whether the rows are SIMBAD's objects, and not another table's that were matched to them."""
    names = [column.name.lower() for column in table.columns]
    from_service = "main_id" in names[:2] and "angdist" not in names
    return table.from_simbad or from_service or any(map(POSITION_HEADING.match, names))


def _quantity(name: str) -> SimbadColumn | None:
    if band := re.fullmatch(r"(?i:mag |flux_)?([A-Za-z])", name):
        # A lone z is as often a redshift.
        return MAGNITUDES.get(band[1]) if len(name) > 1 or name.isupper() else None
    return _KNOWN.get(name.lower())


def _simple_columns(column: RawColumn) -> Iterator[RawColumn]:
    """Blank SIMBAD's ~ cells, and split a column that holds two numbers, such as `pm`."""
    if not column.is_text:
        yield column
    elif names := _COMPOUND.get(column.name.lower()):
        rows = [[*text.split(), "", ""] for text in column.texts]
        for n, name in enumerate(names):
            values = np.array([row[n] for row in rows], object)
            yield RawColumn(name, values, untyped=True, original_name=column.name)
    else:
        texts = ["" if "~" in text and is_missing(text) else text for text in column.texts]
        yield replace(column, values=np.array(texts, object))


def _renamed(column: RawColumn) -> RawColumn:
    if not (known := _quantity(column.name)):
        return column
    original = column.original_name or column.name
    return replace(column, name=known.name, unit=known.unit, ucd=known.ucd, original_name=original)


def with_simbad_names(table: RawTable) -> RawTable:
    """The table with typed, renamed columns, and without the export's row numbers."""
    simple = [
        part for column in table.columns if column.name != "#" for part in _simple_columns(column)
    ]
    return replace(table, columns=[_renamed(column) for column in simple], from_simbad=True)
