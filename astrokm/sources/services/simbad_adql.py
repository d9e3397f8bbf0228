"""Every ADQL query that astrokm sends to SIMBAD."""

from collections.abc import Collection

import numpy as np

from astrokm.sky.cone import Cone
from astrokm.sources.simbad_columns import BASIC, MAGNITUDES

_OBJECT_COLUMNS = ("oid", "main_id", "otype", "ra", "dec")
PAGE_COLUMNS = (*_OBJECT_COLUMNS, *(column.name for column in (*BASIC, *MAGNITUDES.values())))
_SELECTED = ", ".join(
    [
        *_OBJECT_COLUMNS,
        *(f"basic.{column.service_name} AS {column.name}" for column in BASIC),
        *(f'allfluxes."{column.service_name}" AS {column.name}' for column in MAGNITUDES.values()),
    ]
)
# An inner join would drop the objects that have no photometry.
_TABLES = "basic LEFT JOIN allfluxes ON allfluxes.oidref = basic.oid"


def position_of(name: str) -> str:
    """The object that has this identifier."""
    tables = "basic JOIN ident ON ident.oidref = basic.oid"
    return f"SELECT main_id, ra, dec FROM {tables} WHERE id = {_text(name)}"


def selection(cone: Cone, codes: Collection[str] | None) -> str:
    """The condition for a cone's objects, of the given main types or of any."""
    if codes is None:
        return _inside(cone)
    return f"{_inside(cone)} AND otype IN ({', '.join(map(_text, sorted(codes)))})"


def count(condition: str) -> str:
    """How many objects meet a condition."""
    return f"SELECT COUNT(*) AS n FROM basic WHERE {condition}"


def objects(conditions: Collection[str]) -> str:
    """What the pages of all the cones add up to, for the record."""
    either = " OR ".join(f"({condition})" for condition in conditions)
    return f"SELECT {_SELECTED} FROM {_TABLES} WHERE {either}"


def page(condition: str, n_rows: int, after_oid: int | None) -> str:
    """The next objects by `oid`, which SIMBAD's parser takes only unqualified in ORDER BY."""
    rest = condition if after_oid is None else f"{condition} AND oid > {after_oid}"
    return f"SELECT TOP {n_rows} {_SELECTED} FROM {_TABLES} WHERE {rest} ORDER BY oid"


def _inside(cone: Cone) -> str:
    if cone.radius_deg <= 90:
        return f"{_contains(cone)} = 1"
    # A service may refuse a circle past a hemisphere, so ask for all but the opposite cap.
    placed = "ra IS NOT NULL AND dec IS NOT NULL"
    cap = Cone((cone.ra_deg + 180) % 360, -cone.dec_deg, 180 - cone.radius_deg)
    return f"{placed} AND {_contains(cap)} = 0" if cap.radius_deg else placed


def _contains(cone: Cone) -> str:
    numbers = ", ".join(np.format_float_positional(float(value), trim="0") for value in cone)
    return f"CONTAINS(POINT('ICRS', ra, dec), CIRCLE('ICRS', {numbers}))"


def _text(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"
