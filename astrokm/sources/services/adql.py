"""The ADQL that astrokm writes."""

from collections.abc import Collection

import numpy as np

from astrokm.sky.cone import Cone


def position_of(name: str) -> str:
    """Write the query for the position of the SIMBAD object with this identifier."""
    tables = "basic JOIN ident ON ident.oidref = basic.oid"
    return f"SELECT main_id, ra, dec FROM {tables} WHERE id = {_string_literal(name)}"


def count_up_to(query: str, n_rows: int) -> str:
    """Write a query that counts another's rows, but no further than `n_rows`."""
    # The line break ends a comment in the query.
    some = f"SELECT TOP {n_rows} 1 AS one FROM ({query}\n) AS whole_result"
    return f"SELECT COUNT(*) AS n FROM ({some}) AS first_rows"


def selection(cone: Cone, codes: Collection[str] | None) -> str:
    """The condition for a cone's objects, of the given SIMBAD main types or of any."""
    if codes is None:
        return _inside(cone)
    return f"{_inside(cone)} AND otype IN ({', '.join(map(_string_literal, sorted(codes)))})"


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


def _string_literal(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"
