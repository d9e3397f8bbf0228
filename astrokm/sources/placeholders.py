"""Placeholders, the numbers that catalogues write for "not measured". Every rule is here.

Ingest nulls only what cannot be a measurement, such as -999. A spike, which is a possible value
that is far too common, such as a velocity of 0, is stored as written and passed over when used.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Mask
from astrokm.errors import AstrokmError
from astrokm.sky.roles import Roles
from astrokm.sky.spellings import is_identifier, is_position
from astrokm.sky.spellings.quantities import is_code
from astrokm.sky.vectors import separation_deg
from astrokm.sources.catalog import Catalog, Column
from astrokm.sources.raw import abridged
from astrokm.sources.values import filled, typed_values

# Runs of nines or eights, the ends of the integer and float32 ranges, and huge powers of ten.
_CONVENTIONAL = re.compile(
    r"-?(9{2,}\.(0|9+)|9\.99+|8\.888+|8{3,}\.(0|8+)|3276[78]\.0|214748364[78]\.0|999999500\.0)"
    r"|-9\.[09]|-?(1|9\.9+|3\.4\d*)e\+[2-9]\d+"
)
_ENDS = 4  # this many distinct values at each end of a column may be placeholders
_HUGE = 1e20
# For these quantities, -1 or a conventional number outside the bounds is a placeholder.
_POSSIBLE = {
    "magnitude": (-9, 50),
    "magnitude_error": (0, 8),
    "mag": (-np.inf, 50),  # anything else with this unit
    "redshift": (-1, 50),
    "photometric_redshift": (-1, 50),
}
_MOTIONS = ("velocity", "pmra", "pmdec")  # in which one value of -99 may well be real
_FEWEST_DISTINCT = 10  # a column with fewer values is a flag or a class, and has no spikes
_FEWEST_AT_A_FLOOR = 12
_NEGATIVE_PLACEHOLDERS = (-1, -9, -9.9, -9.99, -9.999, -9.9999, -99, -999, -9999)
_NEAR_ORIGIN_DEG = 2  # with an object this close, 0, 0 is part of the field


def is_conventional(value: float) -> bool:
    """Whether catalogues use this number for "no value". It may have passed through float32."""
    with np.errstate(over="ignore"):
        forms = repr(float(value)), repr(float(str(np.float32(value))))
    return any(map(_CONVENTIONAL.fullmatch, forms))


def may_be_placeholder(value: float) -> bool:
    """Whether this is -1 or a conventional number, either of which may also be a real value."""
    return value == -1 or is_conventional(value)


def _impossible(values: Floats, role: str | None) -> list[float]:
    """List the conventional numbers at the ends of a column that cannot be measurements."""
    ends = (np.fmin.reduce(values), np.fmax.reduce(values)) if len(values) else ()
    if not any(map(may_be_placeholder, ends)):
        return []
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    outer = sorted({*range(len(distinct))[:_ENDS], *range(len(distinct))[-_ENDS:]})
    suspects = [row for row in outer if may_be_placeholder(distinct[row])]
    rest, (least, most) = (
        np.delete(distinct, suspects),
        _POSSIBLE.get(role or "", (-np.inf, np.inf)),
    )

    def is_far(value: float, count: int) -> bool:
        if abs(value) >= _HUGE:  # masses are as large, so the rest must be far smaller
            others = abs(distinct[abs(distinct) != abs(value)])
            return bool(len(others) and others.max() < 1e-6 * abs(value))
        if value > (-99.95 if role in _MOTIONS and count == 1 else -99):
            return False
        if not len(rest):
            return value <= -999
        return bool(rest[0] - value > max(-value / 2, np.median(rest) - rest[0]) or rest[0] >= 0)

    pairs = zip(distinct[suspects].tolist(), counts[suspects].tolist(), strict=True)
    return [value for value, count in pairs if not least < value < most or is_far(value, count)]


def placeholders_in(column: Column, roles: Roles) -> list[float]:
    """The values that ingest nulls in a column unless it is told otherwise."""
    if column.is_text or is_identifier(column) or is_position(column):
        return []
    role = roles.meaning(column.name).role
    role = "mag" if role != "magnitude" and column.unit == "mag" else role
    if any(
        e == column.name and roles.meaning(v).role == "magnitude" for v, e in roles.errors.items()
    ):
        role = "magnitude_error" if column.name not in roles.error_powers else None
    found = _impossible(values := column.numbers(), role)
    is_flag = found and is_code(column) and not (values % 1 > 0).any()
    return [] if is_flag else found


def chosen_nulls(columns: Sequence[Column], null: Sequence[str]) -> dict[str, list[float | None]]:
    """Read --null into the values to null in each numeric column. None stands for `none`."""
    numeric = [column for column in columns if not column.is_text]
    chosen: dict[str, list[float | None]] = {column.name: [] for column in numeric}
    for item in null:
        name, _, text = (part.strip().lower() for part in item.rpartition("="))
        try:
            value = None if text == "none" else float(text)
        except ValueError:
            raise AstrokmError(
                f"--null takes a number, COLUMN=NUMBER or none, as in --null rv=0; not {item!r}."
            ) from None
        meant = [
            c for c in numeric if name in (c.name.lower(), (c.original_name or c.name).lower())
        ]
        if name and not meant:
            known = abridged(column.name for column in numeric) or "none"
            raise AstrokmError(f"--null {item}: no such column of numbers. There are: {known}.")
        for column in meant or (c for c in numeric if not (is_identifier(c) or is_position(c))):
            chosen[column.name].append(value)
    return chosen


def values_to_null(
    column: Column, roles: Roles, chosen: Mapping[str, list[float | None]]
) -> list[float]:
    """A column's placeholders, with those that --null adds or keeps."""
    given = chosen.get(column.name, [])
    found = [] if None in given else placeholders_in(column, roles)
    return sorted({*found, *(value for value in given if value is not None)})


def noted(catalog: Catalog, found: Sequence[tuple[str, float, int]]) -> Catalog:
    """Record each placeholder's column, value and count in a catalogue's origin and remarks."""
    if not found:
        return catalog
    record = [{"column": name, "value": value, "count": n} for name, value, n in found]
    said = abridged(f"{n:,} of {value:.10g} in {name}" for name, value, n in found)
    remark = f"Placeholders taken as missing: {said}. --null none keeps every value."
    origin = catalog.origin | {"placeholders": record}
    return replace(catalog, origin=origin, remarks=[*catalog.remarks, remark])


def without_placeholders(catalog: Catalog, roles: Roles, null: Sequence[str]) -> Catalog:
    """The catalogue with nulls for its placeholders, and a record of them."""
    chosen, columns, found = chosen_nulls(catalog.columns, null), [], []
    for column in catalog.columns:
        for value in values_to_null(column, roles, chosen) if not column.is_text else ():
            if (hit := (column.values == value) & ~column.nulls).any():
                found.append((column.name, value, int(hit.sum())))
                values, missing = typed_values(column.values, column.nulls | hit, None)
                column = replace(column, values=values, missing=missing)
        columns.append(column)
    return noted(replace(catalog, columns=columns), found)


def blank_placeholders(lon: Floats, lat: Floats) -> tuple[Floats, Floats]:
    """Set both coordinates to NaN where either is a placeholder, such as -999."""
    blank = lon < 0
    # -1, -1 is a place on the sky only where other longitudes are negative too.
    if not ((lon[blank] == lat[blank]) & np.isin(lon[blank], _NEGATIVE_PLACEHOLDERS)).all():
        blank[:] = False
    for values, most in ((lon, 360), (lat, 90)):
        beyond = np.unique(values[np.abs(values) > most])
        blank |= np.isin(values, [v for v in [*beyond[:3], *beyond[-3:]] if is_conventional(v)])
    return filled(lon, blank, np.nan), filled(lat, blank, np.nan)


def zero_placeholders(lon_deg: Floats, lat_deg: Floats) -> Mask:
    """Flag the rows at exactly 0, 0, if that lies far outside the field of the others."""
    zero: Mask = (lon_deg == 0) & (lat_deg == 0)
    others = ~(zero | np.isnan(lon_deg + lat_deg))
    if not zero.any() or others.sum() < 2:
        return np.zeros(len(zero), bool)
    lon, lat = lon_deg[others], lat_deg[others]
    gaps = separation_deg(lon, lat, 0, 0)
    nearest = gaps.argmin()
    # A list that covers the sky has few objects as near to one another as to 0, 0.
    crowd = (separation_deg(lon, lat, lon[nearest], lat[nearest]) < gaps[nearest] / 2).sum()
    is_far = gaps[nearest] > _NEAR_ORIGIN_DEG and crowd >= max(min(len(lon), 5), len(lon) / 10)
    return zero if is_far else np.zeros(len(zero), bool)


def doubtful(values: Floats, role: str | None) -> Mask:
    """Flag the stored values that a fit or statistic should skip: impossible ones, and spikes."""
    if role == "magnitude":  # many catalogues write 0 for a magnitude that they lack
        least, most = _POSSIBLE[role]
        return np.isin(values, 0) | (values <= least) | (values >= most)
    return np.isin(values, [*_impossible(values, role), *_spikes(values, role)])


def _spikes(values: Floats, role: str | None) -> Iterator[float]:
    """Yield any 0, -1, run of nines, minimum or maximum that is far commoner than nearby values."""
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    if len(distinct) < (2 if role else _FEWEST_DISTINCT):
        return
    step, ends = np.diff(distinct).min(), (0, len(distinct) - 1)
    for row in {*ends, *np.argsort(-counts, kind="stable")[:_ENDS].tolist()}:
        value, count, near = float(distinct[row]), counts[row], slice(max(row - 5, 0), row + 6)
        mean = (counts[near].sum() - count) * step / np.ptp(distinct[near])
        # A real, narrow cluster would make the neighbouring rounded values common too.
        adjacent = counts[near][np.rint(abs(distinct[near] - value) / step) == 1]
        expected = max(mean, adjacent.max(initial=0))
        is_floor = row in ends and count >= _FEWEST_AT_A_FLOOR and len(distinct) >= _FEWEST_DISTINCT
        is_suspect = is_floor or value == 0 or may_be_placeholder(value)
        if is_suspect and count > 1 + 3 * expected + 6 * np.sqrt(expected):
            yield value
