"""What Python callers give as points or positions: arrays, tables, DataFrames and SkyCoords.

They are told apart by their attributes, so that neither astropy nor pandas need be loaded.
"""

from collections.abc import Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.checks import as_floats
from astrokm.errors import AstrokmError, advising
from astrokm.phrases import listed
from astrokm.sky.angles import required_position_deg
from astrokm.sky.geometry import Geometry

if TYPE_CHECKING:
    from astrokm.sources.catalog import Catalog


class Features(NamedTuple):
    """The names and units of some columns. Those of a bare array have no names."""

    names: tuple[Any, ...] | None
    units: tuple[Any, ...]


def column_names(table: Any) -> tuple[Any, ...] | None:
    """Give the column names of a Table, DataFrame or structured array, or else None."""
    if hasattr(table, "columns"):
        return tuple(getattr(table, "colnames", table.columns))
    return getattr(getattr(table, "dtype", None), "names", None)


def is_coordinate(value: Any) -> bool:
    """Whether this is a SkyCoord, or one of astropy's frames with data."""
    return hasattr(value, "transform_to")


def feature_columns(points: Any, like: Features | None = None) -> tuple[Sequence[Floats], Features]:
    """Split an array or table of points into columns, in the order and units of `like`."""
    names, wanted = column_names(points), like and like.names
    if names and wanted:
        if lacking := [name for name in wanted if name not in names]:
            raise AstrokmError(
                f"The points need {listed(lacking)}, but have only {listed(names, 30)}."
            )
        names = wanted
    given = [points[name] for name in names] if names else _unnamed_columns(points)
    units = tuple(
        getattr(each, "unit", None) for each in (given if names else [points] * len(given))
    )
    columns = [
        as_floats(each, f"The column {names[i]}" if names else "Points")
        for i, each in enumerate(given)
    ]
    if like and len(like.units) == len(units):
        factors = map(_factor, units, like.units)
        columns = [column * factor for column, factor in zip(columns, factors, strict=True)]
    return columns, Features(names, units)


def _unnamed_columns(points: Any) -> Floats:
    if is_coordinate(points):
        raise AstrokmError("These are positions on the sky: use `astrokm.kmeans_sky`.")
    array = as_floats(points, "Points")
    if array.ndim not in (1, 2):
        raise AstrokmError(f"Points must be shaped (n, d) or (n,), not {array.shape}.")
    return np.atleast_2d(array.T)


def _factor(unit: Any, wanted: Any) -> float:
    """Give the factor from one astropy unit to another, or 1 if either is missing."""
    if not (hasattr(unit, "to") and hasattr(wanted, "to")):
        return 1.0
    try:
        return float(unit.to(wanted))
    except (TypeError, ValueError):
        raise AstrokmError(f"The points are in {unit}, but the fit was in {wanted}.") from None


def holds_positions(value: Any) -> bool:
    """Whether one argument can give both RA and Dec."""
    return is_coordinate(value) or column_names(value) is not None


def read_table(table: Any, null: Sequence[str] = ()) -> "Catalog":
    """A table's objects, read as `ingest` would read them."""
    from astrokm.sources.catalog import Request
    from astrokm.sources.registry import read_source

    with advising("Give ICRS degrees in columns named ra_deg and dec_deg, or give a SkyCoord."):
        return read_source("file", Request([table], keep_repeats=True, null=null))


def positions_deg(first: Any, dec_deg: Any = None) -> list[Any]:
    """Return RA and Dec as they were given, or take them from one SkyCoord or table."""
    if dec_deg is not None:
        return [first, dec_deg]
    if is_coordinate(first):
        from astropy.coordinates import SkyCoord

        icrs = SkyCoord(first).icrs.spherical
        return [np.atleast_1d(icrs.lon.deg), np.atleast_1d(icrs.lat.deg)]
    if not holds_positions(first):
        raise AstrokmError("Give RA and Dec; or one SkyCoord, or one table with both.")
    read = read_table(first)
    if read.kept is not None and not read.kept.all():
        raise AstrokmError(f"Row {int(read.kept.argmin())} has no usable position. Leave it out.")
    return [read.ra_deg, read.dec_deg]


def given_centers(init: Any, geometry: Geometry) -> Floats:
    """Starting centres as an array shaped (k, features)."""
    if not (geometry.on_sky and holds_positions(init)):
        return np.column_stack(feature_columns(init, Features(geometry.features, ()))[0])
    return np.column_stack(geometry.to_features(*positions_deg(init)))


def position_text(position: Any) -> str:
    """Write one position, given as text, numbers or a SkyCoord, as it would be typed."""
    if isinstance(position, str):
        return position
    try:
        numbers = (
            map(np.ndarray.item, positions_deg(position))
            if is_coordinate(position)
            else np.ravel(position)
        )
        return " ".join(np.format_float_positional(float(x), trim="0") for x in numbers)
    except (TypeError, ValueError):
        raise AstrokmError("Give one position: as text, as numbers or as a SkyCoord.") from None


def position_texts(given: Any) -> list[str]:
    """Write a position or a name, or each of several, as it would be typed."""
    if isinstance(given, str) or not np.iterable(given) or any(isinstance(x, Real) for x in given):
        return [] if given is None else [position_text(given)]
    return [text for each in given for text in position_texts(each)]


def checked_places(at: Any) -> list[str] | None:
    """Write each distinct place of --at as "RA DEC" in degrees, which is how a run records it."""
    places = (required_position_deg(text, "--at") for text in position_texts(at))
    texts = (" ".join(repr(round(angle, 9)) for angle in place) for place in places)
    return list(dict.fromkeys(texts)) or None
