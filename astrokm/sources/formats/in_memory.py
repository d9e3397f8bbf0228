"""An astropy Table, a SkyCoord or a pandas DataFrame as a raw table."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Floats, Mask
from astrokm.errors import AstrokmError
from astrokm.sources.raw import SKY_COORD, RawColumn, RawTable, abridged, require_size

WIDEST_ARRAY = 16  # five magnitudes become five columns; a spectrum is left out
_EXACT_POWER = 22  # the largest power of ten that a float holds exactly
_MOTIONS = ("pm_ra_cosdec", "pm_dec", "radial_velocity")


def as_written(singles: NDArray[Any]) -> Floats:
    """Short floats as the decimals that they print as: 0.2, and not 0.20000000298."""
    values = singles.astype(np.float64)
    todo = np.flatnonzero(np.isfinite(values) & (values != 0))
    for n_digits in range(np.finfo(singles.dtype).precision, 10):
        left = values[todo]
        places = n_digits - 1 - np.floor(np.log10(np.abs(left)))
        up, down = 10.0 ** np.maximum(places, 0), 10.0 ** np.maximum(-places, 0)
        rounded = np.rint(left * up / down) * down / up
        extreme = np.abs(places) > _EXACT_POWER
        rounded[extreme] = singles[todo[extreme]].astype(str).astype(np.float64)
        same = rounded.astype(singles.dtype) == singles[todo]
        values[todo[same]], todo = rounded[same], todo[~same]
    return values


def _object_text(cell: Any) -> str:
    if isinstance(cell, bytes):
        return cell.decode("utf-8", "replace")
    return "" if cell is None else str(cell)


def _raw_values(data: NDArray[Any], mask: Mask) -> tuple[NDArray[Any], Mask | None]:
    """Values in one of a raw column's three types, and the mask that whole numbers need."""
    kind = data.dtype.kind
    if kind == "f":
        values = as_written(data) if data.dtype.itemsize < 8 else data.astype(np.float64)
        return np.where(mask, np.nan, values), None
    if kind in "biu" and not (kind == "u" and (data[~mask] > np.iinfo(np.int64).max).any()):
        return np.where(mask, 0, data.astype(np.int64)), mask if mask.any() else None
    if kind in "OS":
        texts = np.array([_object_text(cell) for cell in data.tolist()], object)
    else:
        texts = data.astype(str, copy=False).astype(object)
    texts[mask] = ""
    return texts, None


def array_columns(name: str, array: Any, **described: Any) -> Iterator[RawColumn]:
    """The columns in an array that may be masked: one, a few, or none if its rows are long."""
    data = np.asarray(getattr(array, "unmasked", array))
    mask = np.broadcast_to(getattr(array, "mask", False), data.shape)
    width, present = int(np.prod(data.shape[1:])), data[~mask] if data.dtype == object else []
    if width > WIDEST_ARRAY or any(map(np.ndim, present[:100])) or data.dtype.kind in "Vc":
        return
    # Python objects in a column may be numbers, or numbers among words.
    untyped = not all(isinstance(cell, str | bytes) for cell in present)
    for n in range(width):
        values, missing = _raw_values(data.reshape(-1, width)[:, n], mask.reshape(-1, width)[:, n])
        label = name if width == 1 else f"{name}_{n + 1}"
        yield RawColumn(label, values, missing, untyped=untyped, **described)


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


def _table_columns(name: str, column: Any) -> Iterator[RawColumn]:
    if hasattr(column, "transform_to"):
        return _coordinate_columns(f"{name}.", column)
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
    """What FITS or IPAC keywords, or a Table's own metadata, say of the frame."""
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
    """The columns that each named array gave, with a remark on the arrays that gave none."""
    left_out = [name for name, columns in parts if not columns]
    remarks = [f"Left out columns that hold long arrays: {abridged(left_out)}."] if left_out else []
    table = RawTable([column for _, columns in parts for column in columns], remarks=remarks)
    require_size(len(table), len(table.columns))
    return table


def raw_from_table(table: Any) -> RawTable:
    """An astropy Table's columns, and what its metadata say of the frame."""
    require_size(len(table), len(table.colnames))
    parts = [(name, list(_table_columns(name, table[name]))) for name in table.colnames]
    return replace(table_of(parts), frame_note=frame_note(table.meta))


def _series_array(series: Any) -> Any:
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
        parts.append((name, list(array_columns(name, _series_array(series)))))
    return replace(table_of(parts), has_header=has_header)


def raw_from_object(given: Any) -> RawTable:
    """Whichever of the three kinds this is. Neither pandas nor astropy is imported to tell."""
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
