"""Reading an astropy Table, a SkyCoord or a pandas DataFrame as a raw table."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.sources.raw import SKY_COORD, RawColumn, RawTable, abridged, require_size
from astrokm.sources.values import typed_values

WIDEST_ARRAY = 16  # five magnitudes become five columns; a spectrum is left out
_MOTIONS = ("pm_ra_cosdec", "pm_dec", "radial_velocity")


def array_columns(name: str, array: Any, **described: Any) -> list[RawColumn]:
    """Turn an array into columns: one for each item of a row, or none if the rows are long."""
    data = np.asarray(getattr(array, "unmasked", array))
    mask = np.broadcast_to(getattr(array, "mask", False), data.shape)
    width, present = int(np.prod(data.shape[1:])), data[~mask] if data.dtype == object else []
    if width > WIDEST_ARRAY or any(map(np.ndim, present[:100])) or data.dtype.kind in "Vc":
        return []
    # Python objects in a column may be numbers, or numbers among words.
    described = {"untyped": not set(map(type, present)) <= {str, np.str_, bytes}} | described
    labels = [name] if width == 1 else [f"{name}_{n + 1}" for n in range(width)]
    items = zip(labels, *(a.reshape(len(data), width).T for a in (data, mask)), strict=True)
    return [RawColumn(label, *typed_values(v, gaps, ""), **described) for label, v, gaps in items]


def _coordinate_columns(prefix: str, coordinates: Any) -> Iterator[RawColumn]:
    """The ICRS position in a SkyCoord, and any motions."""
    from astropy.coordinates import SkyCoord

    icrs = SkyCoord(coordinates).icrs.reshape(-1).frame.copy()
    icrs.representation_type, icrs.differential_type = "spherical", "sphericalcoslat"
    for axis, angle in (("ra", icrs.ra), ("dec", icrs.dec)):
        described = {"unit": "deg", "ucd": f"pos.eq.{axis}", "coosys": SKY_COORD}
        yield from array_columns(prefix + axis, angle.to("deg"), **described)
    for name in _MOTIONS if coordinates.data.differentials else ():
        motion = getattr(icrs, name)
        # astropy fills in the parts of a motion that were not given, with zeros or no unit.
        if np.any(np.abs(motion.value) > 1e-9) and "rad" not in str(motion.unit):
            yield from array_columns(prefix + name, motion, unit=str(motion.unit))


def _table_columns(name: str, column: Any) -> list[RawColumn]:
    if hasattr(column, "transform_to"):
        return list(_coordinate_columns(f"{name}.", column))
    meta = column.info.meta or {}
    return array_columns(
        name,
        column.utc.isot if hasattr(column, "isot") else column,
        unit=str(getattr(column, "unit", None) or "") or None,
        ucd=str(meta.get("ucd") or "") or None,
        description=str(column.info.description or ""),
        coosys=str(meta.get("ref") or ""),
    )


def frame_note(meta: Mapping[Any, Any]) -> str:
    """Quote what FITS or IPAC keywords, or a Table's metadata, say about the coordinate frame."""
    nested = meta.get("keywords")
    found = {**meta, **(nested if isinstance(nested, Mapping) else {})}
    values = {
        str(key).lower(): value.get("value") if isinstance(value, Mapping) else value
        for key, value in found.items()
    }
    system = next(
        (values[key] for key in ("radesys", "radecsys", "coordsys", "frame") if values.get(key)), ""
    )
    if str(system).strip().lower() == "icrs":
        return "ICRS"
    # EPOCH is the FITS standard's older word for EQUINOX, but is also used for dates.
    equinox = values.get("equinox") or ("B1950" if meta.get("EPOCH") == 1950 else None)
    words = {"frame": system, "equinox": equinox, "epoch": values.get("epoch")}
    return " ".join(f"{word} {value}" for word, value in words.items() if value)


def table_of(parts: list[tuple[str, list[RawColumn]]]) -> RawTable:
    """Gather the columns made from each named array, with a remark on any that was left out."""
    left_out = [name for name, columns in parts if not columns]
    remarks = [f"Left out columns that hold long arrays: {abridged(left_out)}."] if left_out else []
    table = RawTable([column for _, columns in parts for column in columns], remarks=remarks)
    require_size(len(table), len(table.columns))
    return table


def raw_from_table(table: Any) -> RawTable:
    """An astropy Table's columns, and what its metadata say of the frame."""
    require_size(len(table), len(table.colnames))
    parts = [(name, _table_columns(name, table[name])) for name in table.colnames]
    return replace(table_of(parts), frame_note=frame_note(table.meta))


def series_array(series: Any) -> Any:
    """A pandas column as a masked array. Nullable whole numbers stay exact."""
    if str(series.dtype) == "category":
        series = series.astype(object)
    plain = getattr(series.dtype, "numpy_dtype", None)
    if plain is not None and plain.kind in "biuf":
        values = series.to_numpy(plain, na_value=plain.type(0).item())
    else:
        values = series.to_numpy()
    return np.ma.array(values, mask=series.isna().to_numpy())


def _raw_from_frame(frame: Any) -> RawTable:
    """A DataFrame's columns, after its index unless that only numbers the rows."""
    require_size(*frame.shape)
    has_header = list(frame.columns) != list(range(frame.shape[1]))
    if any(frame.index.names) or frame.index.dtype.kind not in "iu":
        frame = frame.reset_index(allow_duplicates=True)
    parts = []
    for n, (label, series) in enumerate(frame.items(), 1):
        words = label if isinstance(label, tuple) else [label]
        name = " ".join(map(str, words)).strip() if has_header else f"col{n}"
        parts.append((name, array_columns(name, series_array(series))))
    return replace(table_of(parts), has_header=has_header)


def raw_from_object(given: Any) -> RawTable:
    """Read a Table, DataFrame or SkyCoord, without importing pandas or astropy to tell which."""
    if hasattr(given, "colnames") and hasattr(given, "itercols"):
        return raw_from_table(given)
    if hasattr(given, "iloc") and hasattr(given, "columns"):
        return _raw_from_frame(given)
    if hasattr(given, "transform_to"):
        require_size(given.size, 0)
        return RawTable(list(_coordinate_columns("", given)))
    raise AstrokmError(
        "Give a file's path, an astropy Table, a SkyCoord or a pandas DataFrame, not a "
        f"{type(given).__name__}."
    )
