"""The rows of a VOTable in BINARY or BINARY2 form.

astropy takes ten times as long over them, drops a last row that is cut short, and fails on text
that is not ASCII, which SIMBAD and Gaia have both sent.
"""

import base64
import math
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from astrokm.errors import AstrokmError
from astrokm.sources.formats.opening import decoded

TEXT_TYPES = ("char", "unicodeChar")
_DTYPES = {
    **{"bit": "u1", "boolean": "S1", "char": "S1", "unicodeChar": ">u2"},
    **{"unsignedByte": "u1", "short": ">i2", "int": ">i4", "long": ">i8"},
    **{"float": ">f4", "double": ">f8", "floatComplex": ">c8", "doubleComplex": ">c16"},
}
_COUNT_BYTES = 4  # of the number that precedes a cell of varying length
_SPARE_BYTES = 100_000  # that a row may declare beyond the length of all the rows


class RowsElsewhere(AstrokmError):
    """The rows are not in the document."""


class CutRow(AstrokmError):
    """The binary rows end early."""


class _Cell(NamedTuple):
    """How a field is written. If its length varies, `n_items` is that of each counted part."""

    datatype: str
    n_items: int
    varies: bool

    @property
    def n_bits(self) -> int:
        item_bits = 1 if self.datatype == "bit" else 8 * np.dtype(_DTYPES[self.datatype]).itemsize
        return self.n_items * item_bits

    @property
    def fixed_bytes(self) -> int:
        return _COUNT_BYTES if self.varies else math.ceil(self.n_bits / 8)


def _cell(field: Element) -> _Cell:
    sizes = (field.get("arraysize") or "1").split("x")
    n_items = math.prod(max(1, int(size)) for size in sizes if "*" not in size)
    return _Cell(field.get("datatype", ""), n_items, "*" in sizes[-1])


def _split_rows(
    data: bytes, cells: list[_Cell], ends: list[int]
) -> tuple[bytes, list[list[bytes]]]:
    """The rows without their cells of varying length, and those cells by field."""
    varying = [n for n, cell in enumerate(cells) if cell.varies]
    *runs, last_run = np.diff([0, *(ends[n + 1] for n in varying), ends[-1]]).tolist()
    found: list[list[bytes]] = [[] for _ in cells]
    steps = [(run, cells[n].n_bits, found[n]) for run, n in zip(runs, varying, strict=True)]
    fixed, at = bytearray(), 0
    while at < len(data):
        for run, n_bits, column in steps:
            fixed += data[at : (start := at + run)]
            at = start + (int.from_bytes(fixed[-_COUNT_BYTES:]) * n_bits + 7) // 8
            column.append(data[start:at])
        fixed += data[at : (at := at + last_run)]
    if at > len(data):
        raise CutRow("It is cut off in the middle of a row. Download it again.")
    return bytes(fixed), found


def _texts(cells: list[bytes], datatype: str) -> NDArray[Any]:
    """Each cell's text, up to any null character."""
    if datatype == "unicodeChar":
        return np.array([cell.decode("utf-16-be").partition("\0")[0] for cell in cells], object)
    joined = b"\0".join(cell.partition(b"\0")[0] for cell in cells)
    return np.array(decoded(joined).split("\0")[: len(cells)], object)


def _values(cell: _Cell, fixed: NDArray[np.uint8], varying: list[bytes]) -> NDArray[Any]:
    """One field's values, shaped (rows, items). Arrays of varying length give no items."""
    if cell.datatype in TEXT_TYPES:
        return _texts(varying if cell.varies else list(map(bytes, fixed)), cell.datatype)[:, None]
    if cell.varies:
        return fixed[:, :0]
    if cell.datatype == "bit":
        return np.unpackbits(fixed, 1, cell.n_items) if cell.n_items > 1 else fixed > 0
    return fixed.view(_DTYPES[cell.datatype])


def binary_arrays(table: Element, stream: Element) -> list[Any]:
    """A masked array for each of a TABLE's fields. Booleans are the letters that were written."""
    if any("href" in key for key in stream.attrib) or table.find("DATA/FITS") is not None:
        raise RowsElsewhere("Its rows are at another address, which astrokm does not follow.")
    data, cells = base64.b64decode(stream.text or ""), list(map(_cell, table.findall("FIELD")))
    flag_bytes = 0 if table.find("DATA/BINARY2") is None else math.ceil(len(cells) / 8)
    ends = np.cumsum([flag_bytes, *(cell.fixed_bytes for cell in cells)]).tolist()
    if ends[-1] > len(data) + _SPARE_BYTES:
        raise AstrokmError("It declares arrays far larger than itself. Download it again.")
    fixed, varying = _split_rows(data, cells, ends)
    rows = np.frombuffer(fixed, np.uint8).reshape(-1, ends[-1])
    nulls = np.unpackbits(rows[:, :flag_bytes], 1, len(cells)).astype(bool) & bool(flag_bytes)
    arrays = [_values(c, rows[:, ends[n] : ends[n + 1]], varying[n]) for n, c in enumerate(cells)]
    return [np.ma.array(a, mask=nulls[:, [n] * a.shape[1]]) for n, a in enumerate(arrays)]
