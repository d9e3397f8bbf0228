"""An astropy Table as a sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from astropy.table import Table

from astrokm.sources.raw import Field, Sheet, listed, require_size

_WIDEST_ARRAY = 16  # five magnitudes become five columns; a spectrum is left out


def _text(cell: Any) -> str:
    if isinstance(cell, bytes):
        return cell.decode("utf-8", "replace")
    return "" if cell is None else str(cell)


def _stored(data: Any, mask: Any) -> tuple[Any, Any]:
    """Values in one of a field's three types, and the mask that whole numbers need."""
    kind = data.dtype.kind
    if kind == "f":
        return np.where(mask, np.nan, data.astype(np.float64)), None
    if kind in "biu" and not (kind == "u" and (data[~mask] > np.iinfo(np.int64).max).any()):
        return np.where(mask, 0, data.astype(np.int64)), mask if mask.any() else None
    cells = data.astype(str) if kind in "Mm" else data
    texts = np.array([_text(cell) for cell in cells.tolist()], object)
    texts[mask] = ""
    return texts, None


def _fields(name: str, column: Any) -> Iterator[Field]:
    if hasattr(column, "transform_to"):
        icrs = column.icrs.spherical
        for axis, angle in (("ra", icrs.lon), ("dec", icrs.lat)):
            for field in _fields(f"{name}.{axis}", angle.to("deg")):
                yield replace(field, ucd=f"pos.eq.{axis}", coosys="ICRS")
        return
    source = column.utc.isot if hasattr(column, "isot") else column
    data = np.asarray(getattr(source, "unmasked", source))
    mask = np.broadcast_to(getattr(source, "mask", False), data.shape)
    width = int(np.prod(data.shape[1:]))
    ragged = data.dtype == object and any(np.ndim(cell) for cell in data.flat[:100])
    if width > _WIDEST_ARRAY or ragged or data.dtype.kind in "Vc":
        return
    meta, unit = column.info.meta or {}, getattr(column, "unit", None)
    for n in range(width):
        yield Field(
            name if width == 1 else f"{name}_{n + 1}",
            *_stored(data.reshape(-1, width)[:, n], mask.reshape(-1, width)[:, n]),
            unit=str(unit or "") or None,
            ucd=str(meta.get("ucd") or "") or None,
            description=str(column.info.description or ""),
            coosys=str(meta.get("coosys") or meta.get("ref") or ""),
            # Python objects in a column may be numbers, or numbers and None.
            untyped=data.dtype == object and not all(isinstance(c, str | bytes) for c in data.flat),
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
    words = {"frame": system, "equinox": values.get("equinox"), "epoch": values.get("epoch")}
    return " ".join(f"{word} {value}" for word, value in words.items() if value)


def sheet_from_table(table: Table, title: str = "") -> Sheet:
    """Every column that fits in SQL, with a remark on those that do not."""
    require_size(len(table), len(table.colnames))
    parts = {name: list(_fields(name, table[name])) for name in table.colnames}
    fields = [field for part in parts.values() for field in part]
    require_size(len(table), len(fields))
    left_out = [name for name, part in parts.items() if not part]
    remarks = [f"Left out columns that hold long arrays: {listed(left_out)}."] if left_out else []
    return Sheet(fields, title, frame_note=frame_note(table.meta), remarks=remarks)
