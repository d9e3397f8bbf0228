"""Bring whatever a source returns to the exact form that `Catalog` promises."""

import json
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm import limits
from astrokm.arrays import Floats, Mask, Texts, padded
from astrokm.errors import AstrokmError
from astrokm.sky.cone import Cone
from astrokm.sky.vectors import wrap_ra_deg
from astrokm.sources.catalog import PER_OBJECT, Catalog, Column
from astrokm.sources.values import filled, text_values, typed_values

NO_POSITION = "no position"


class _Breach(Exception):
    """A source returned something that the protocol in docs/sources.md does not allow."""


def checked(catalog: object, source: str) -> Catalog:
    """Give a source's catalogue standard types and RA in [0, 360), and drop unplaced rows."""
    try:
        if not isinstance(catalog, Catalog):
            raise _Breach(f"a {type(catalog).__name__}, not a Catalog")
        _check_shape(catalog)
        return _without_unplaced(_with_standard_types(catalog))
    except _Breach as breach:
        raise AstrokmError(f"The source {source!r} returned {breach}.") from None


def keep_rows(catalog: Catalog, keep: Mask) -> Catalog:
    """Keep some of a catalogue's objects, and note which rows of the input they are."""

    arrays = {name: getattr(catalog, name) for name in PER_OBJECT}
    return replace(
        catalog,
        kept=padded(keep, catalog.kept, False),
        **{name: values[keep] for name, values in arrays.items() if values is not None},
        columns=tuple(column.only(keep) for column in catalog.columns),
    )


def without_rows(catalog: Catalog, unusable: Mask, reason: str) -> Catalog:
    """The catalogue without some rows, which are counted as skipped for this reason."""
    if not unusable.any():
        return catalog
    n_skipped = catalog.skipped.get(reason, 0) + int(unusable.sum())
    return replace(keep_rows(catalog, ~unusable), skipped=catalog.skipped | {reason: n_skipped})


def _check_shape(catalog: Catalog) -> None:
    if (catalog.ra_deg is None) != (catalog.dec_deg is None):
        raise _Breach("only one of ra_deg and dec_deg")
    if catalog.ra_deg is None and not catalog.columns:
        raise _Breach("neither positions nor columns")
    if len(catalog.columns) > limits.MAX_COLUMNS:
        raise _Breach(f"{len(catalog.columns):,} columns; the limit is {limits.MAX_COLUMNS:,}")
    if len(catalog) > limits.MAX_ROWS:
        raise _Breach(f"{len(catalog):,} rows; the limit is {limits.MAX_ROWS:,}")
    for name, values in catalog.arrays():
        if np.shape(values) != (len(catalog),):
            raise _Breach(f"{len(catalog):,} rows, but {name!r} has the shape {np.shape(values)}")


def _with_standard_types(catalog: Catalog) -> Catalog:
    try:
        origin = json.loads(json.dumps(dict(catalog.origin), allow_nan=False))
    except (TypeError, ValueError) as error:
        raise _Breach(f"an origin that is not JSON: {error}") from None
    remarks = [catalog.remarks] if isinstance(catalog.remarks, str) else catalog.remarks
    return replace(
        catalog,
        ra_deg=None if catalog.ra_deg is None else _degrees(catalog.ra_deg, "ra_deg"),
        dec_deg=None if catalog.dec_deg is None else _degrees(catalog.dec_deg, "dec_deg"),
        names=_texts(catalog.names),
        otypes=_texts(catalog.otypes),
        columns=tuple(map(_standard_column, catalog.columns)),
        origin=origin,
        skipped={str(reason): int(n) for reason, n in catalog.skipped.items() if n},
        truncated=bool(catalog.truncated),
        footprint=tuple(Cone(*map(float, cone)) for cone in catalog.footprint),
        remarks=tuple(map(str, remarks)),
    )


def _data_and_gaps(values: Any) -> tuple[NDArray[Any], Mask]:
    """Split a list or an array, which may be masked, into its values and its missing cells."""
    if isinstance(values, list | tuple):
        gaps = np.array([value is None for value in values], bool)
        items = [value for value in values if value is not None]
        # numpy would round a mix of small and 64-bit unsigned integers to floats.
        huge = any(isinstance(item, int) and item >= 2**63 for item in items)
        present = np.array(items, object if huge else None)
        data = np.zeros(len(gaps), present.dtype)
        data[~gaps] = present
        return data, gaps
    return np.asarray(np.ma.getdata(values)), np.asarray(np.ma.getmaskarray(values))


def _degrees(values: Any, name: str) -> Floats:
    if str(getattr(values, "unit", None) or "deg") != "deg":
        raise _Breach(f"{name} in {values.unit}, not in degrees")
    data, gaps = _data_and_gaps(values)
    try:
        return filled(data.astype(float, copy=False), gaps, np.nan)
    except (TypeError, ValueError):
        raise _Breach(f"{name} with values that are not numbers") from None


def _texts(values: Any) -> Texts | None:
    return None if values is None else text_values(*_data_and_gaps(values), None)


def _standard_column(column: Column) -> Column:
    data, gaps = _data_and_gaps(column.values)
    if data.dtype.kind not in "fbiuOSTU":
        raise _Breach(f"the column {column.name!r} as {data.dtype}, which is not numbers or text")
    if column.missing is not None:
        gaps = gaps | np.asarray(column.missing, bool)
    label = str(column.unit or getattr(column.values, "unit", None) or "")
    unit = None if label in ("", "None") else label  # some writers of FITS save Python's None
    values, missing = typed_values(data, gaps, None)
    return replace(column, name=str(column.name), values=values, missing=missing, unit=unit)


def _without_unplaced(catalog: Catalog) -> Catalog:
    ra_deg, dec_deg = catalog.ra_deg, catalog.dec_deg
    if ra_deg is None or dec_deg is None:
        return catalog
    placed = np.isfinite(ra_deg) & np.isfinite(dec_deg)
    for row in np.flatnonzero(placed & (np.abs(dec_deg) > 90))[:1]:
        raise _Breach(f"Dec {dec_deg[row]:g} in row {row + 1:,}, outside -90 to 90 degrees")
    wrapped = replace(catalog, ra_deg=wrap_ra_deg(filled(ra_deg, ~placed, 0)))
    return without_rows(wrapped, ~placed, NO_POSITION)
