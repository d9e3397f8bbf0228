"""The rows of a VOTable in BINARY or BINARY2 form, which astropy's reader can get wrong.

It drops a last row that is cut short, misreads arrays of size `2x*`, and fails on text that is not
ASCII, which SIMBAD and Gaia have both sent. It also takes seven times as long.
"""

import base64
import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from astrokm.errors import AstrokmError
from astrokm.sources.formats.opening import decoded

_DTYPES = {
    **{"bit": "u1", "boolean": "u1", "char": "S1", "unicodeChar": ">u2"},
    **{"unsignedByte": "u1", "short": ">i2", "int": ">i4", "long": ">i8"},
    **{"float": ">f4", "double": ">f8", "floatComplex": ">c8", "doubleComplex": ">c16"},
}
_COUNT_BYTES = 4  # the length of the count that precedes a cell of varying length
_SPARE_BYTES = 100_000  # a row may declare this much more than the whole stream holds


class CutRow(AstrokmError):
    """The binary rows end early."""


class _Cell(NamedTuple):
    """How a field is written. If its length varies, `n_items` is None."""

    datatype: str
    item_bits: int
    n_items: int | None

    @property
    def fixed_bytes(self) -> int:
        return _COUNT_BYTES if self.n_items is None else (self.n_items * self.item_bits + 7) // 8


def _cell(field: Any) -> _Cell:
    datatype, size, _ = field.utype.split(" ", 2)
    item_bits = 1 if datatype == "bit" else 8 * np.dtype(_DTYPES[datatype]).itemsize
    n_items = None if "*" in size else math.prod(max(1, int(n)) for n in size.split("x"))
    return _Cell(datatype, item_bits, n_items)


def _split_rows(data: bytes, cells: list[_Cell], ends: list[int]) -> tuple[bytes, list[Any]]:
    """Separate the cells of fixed length, as rows, from those of varying length, by field."""
    varying = [n for n, cell in enumerate(cells) if cell.n_items is None]
    *runs, last_run = np.diff([0, *(ends[n + 1] for n in varying), ends[-1]]).tolist()
    found: list[list[bytes]] = [[] for _ in cells]
    steps = [(run, cells[n].item_bits, found[n]) for run, n in zip(runs, varying, strict=True)]
    fixed, at = bytearray(), 0
    while at < len(data):
        for run, item_bits, column in steps:
            fixed += data[at : (start := at + run)]
            at = start + (int.from_bytes(fixed[-_COUNT_BYTES:]) * item_bits + 7) // 8
            column.append(data[start:at])
        fixed += data[at : (at := at + last_run)]
    if at > len(data):
        raise CutRow("It is cut off in the middle of a row. Download it again.")
    return bytes(fixed), found


def _values(cell: _Cell, fixed: NDArray[np.uint8], varying: list[bytes]) -> Any:
    """One field's values, shaped (rows, items). Arrays of varying length give no items."""
    if cell.datatype in ("char", "unicodeChar"):
        parts = varying if cell.n_items is None else map(bytes, fixed)
        if cell.datatype == "char":
            texts = decoded(b"\0".join(part.partition(b"\0")[0] for part in parts)).split("\0")
        else:
            texts = [part.decode("utf-16-be").partition("\0")[0] for part in parts]
        return np.array(texts[: len(fixed)], object)[:, None]
    if cell.n_items is None:
        return fixed[:, :0]
    if cell.datatype == "bit":
        return np.unpackbits(fixed, 1, cell.n_items) if cell.n_items > 1 else fixed > 0
    if cell.datatype == "boolean":
        return np.ma.array(np.isin(fixed, list(b"Tt1")), mask=~np.isin(fixed, list(b"TtFf10")))
    return fixed.view(_DTYPES[cell.datatype])


def binary_arrays(fields: list[Any], form: str, stream: str) -> list[Any]:
    """A masked array for each field, whose utype holds its type and size as they were declared."""
    data, cells = base64.b64decode(stream), list(map(_cell, fields))
    flag_bytes = math.ceil(len(cells) / 8) if form == "BINARY2" else 0
    ends = np.cumsum([flag_bytes, *(cell.fixed_bytes for cell in cells)]).tolist()
    if not cells or ends[-1] > len(data) + _SPARE_BYTES:
        raise AstrokmError("It declares no fields, or arrays far larger than itself.")
    fixed, varying = _split_rows(data, cells, ends)
    rows = np.frombuffer(fixed, np.uint8).reshape(-1, ends[-1])
    flags = np.unpackbits(rows[:, :flag_bytes], 1, len(cells)).astype(bool) & bool(flag_bytes)
    arrays = [_values(c, rows[:, ends[n] : ends[n + 1]], varying[n]) for n, c in enumerate(cells)]
    return [np.ma.array(a, mask=flags[:, [n] * a.shape[1]]) for n, a in enumerate(arrays)]
