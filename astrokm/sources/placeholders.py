"""Numbers that stand for no measurement, such as -999, 99.99 or a velocity of exactly 0."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.sky.spellings import is_identifier, is_position
from astrokm.sky.spellings.quantities import is_code, is_count, quantity_of
from astrokm.sky.spellings.table import PHOTOMETRIC_REDSHIFT, words_of
from astrokm.sources.catalog import Catalog, Column
from astrokm.sources.values import typed_values

# Runs of nines or eights, the ends of the integer and float32 ranges, and huge powers of ten.
_CONVENTIONAL = re.compile(
    r"-?(9{2,}\.(0|9+)|9\.99+|8\.888+|8{3,}\.(0|8+)|3276[78]\.0|214748364[78]\.0|999999500\.0)"
    r"|-9\.[09]|-?(1|9\.9+|3\.4\d*)e\+[2-9]\d+"
)
_NEVER_ZERO = ("magnitude", "velocity", "redshift")
_TAIL_VALUES = 5  # the last few distinct values show how widely a column's tail is spaced


def is_conventional(value: float) -> bool:
    """Whether catalogues use this number for "no value". It may have passed through float32."""
    with np.errstate(over="ignore"):
        forms = repr(float(value)), repr(float(str(np.float32(value))))
    return any(map(_CONVENTIONAL.fullmatch, forms))


def _is_suspect(value: float, quantity: str | None) -> bool:
    if value in (0, -1):
        return quantity in _NEVER_ZERO
    return is_conventional(value)


def _is_far(value: float, count: int, rest: NDArray[Any], quantity: str | None) -> bool:
    """Whether a suspect lies too far beyond the other values, distinct and sorted, to be one."""
    if quantity == "redshift" and value <= -1:
        return True
    if not len(rest):
        return value <= -999 or (quantity == "magnitude" and abs(value) >= 99)
    tail = rest[:_TAIL_VALUES] if value < rest[0] else rest[: -_TAIL_VALUES - 1 : -1]
    gap, spacing = abs(value - tail[0]), abs(tail[-1] - tail[0])
    if value in (0, -1):
        return bool(count > 1 and gap > max(spacing, 0.02 * abs(np.median(rest))))
    if count == 1:
        if 0 < value < rest[0]:
            return False  # one low measurement may well be 99
        spacing = min(10 * spacing, rest[-1] - rest[0])
    # Masses and luminosities reach 1e30 too, so there the others must be far smaller.
    return bool(gap > max(spacing, abs(value) * (0.5 if abs(value) < 1e20 else 0.999999)))


def _can_hold(column: Column, value: float) -> bool:
    """A code may be any whole number, and a count any that is not negative."""
    return is_code(column) or (is_count(column) and value >= 0)


def placeholders_in(column: Column, all_names: Collection[str]) -> list[float]:
    """The values in a column that stand for no measurement, given the table's lower-case names."""
    if column.values.dtype == object or is_identifier(column) or is_position(column):
        return []
    values = column.values if column.missing is None else column.values[~column.missing]
    ends = (np.fmin.reduce(values), np.fmax.reduce(values)) if len(values) else ()
    is_photometric = re.fullmatch(PHOTOMETRIC_REDSHIFT, words_of(column.name))
    quantity = "redshift" if is_photometric else quantity_of(column, all_names)
    if not any(_is_suspect(end, quantity) for end in ends):
        return []
    distinct, counts = np.unique(values[~np.isnan(values)].astype(float), return_counts=True)
    low, high = 0, len(distinct)
    while low < high and _is_suspect(distinct[low], quantity):
        low += 1
    while low < high and _is_suspect(distinct[high - 1], quantity):
        high -= 1
    suspects, rest = [*range(low), *range(high, len(distinct))], distinct[low:high]
    far = [float(distinct[n]) for n in suspects if _is_far(distinct[n], counts[n], rest, quantity)]
    is_whole = bool((distinct == np.round(distinct)).all())
    return [value for value in far if not (is_whole and _can_hold(column, value))]


def _nulled(column: Column, values: Sequence[float]) -> Column:
    gaps = column.nulls | np.isin(column.values, values)
    kept, missing = typed_values(column.values, gaps, None)
    return replace(column, values=kept, missing=missing)


def noted(catalog: Catalog, found: Sequence[tuple[str, float, int]]) -> Catalog:
    """The catalogue, with each placeholder's column, value and count in its origin and remarks."""
    if not found:
        return catalog
    record = [{"column": name, "value": value, "count": n} for name, value, n in found]
    said = ", ".join(f"{n:,} of {value:.10g} in {name}" for name, value, n in found[:20])
    more = f", and {len(found) - 20} more" if len(found) > 20 else ""
    return replace(
        catalog,
        origin=catalog.origin | {"placeholders": record},
        remarks=[*catalog.remarks, f"Placeholders taken as missing: {said}{more}."],
    )


def without_placeholders(catalog: Catalog) -> Catalog:
    """The catalogue with nulls for its placeholders, and a record of them."""
    names, columns, found = {column.name.lower() for column in catalog.columns}, [], []
    for column in catalog.columns:
        values = placeholders_in(column, names)
        found += [(column.name, v, int((column.values[~column.nulls] == v).sum())) for v in values]
        columns.append(_nulled(column, values) if values else column)
    return noted(replace(catalog, columns=columns), found)
