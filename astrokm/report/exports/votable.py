"""VOTable output. The rows are packed here, as astropy takes a minute for a million of them."""

import base64
import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
from numpy.typing import NDArray

from astrokm.report.exports.columns import Meta, in_blocks, python_values, spell_unit
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sources.catalog import Column

_NUMERIC_TYPES = {"f": "double", "i": "long", "u": "long", "b": "boolean"}
_COOSYS_ID = "astrokm_icrs"
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_votable(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write a VOTable in the BINARY2 serialisation."""
    datatypes = [_datatype(column) for column in columns]
    head, end_tag, tail = _document(columns, datatypes, meta).rpartition(b"</TABLE>")
    with path.open("wb") as file:
        file.write(head + b'<DATA><BINARY2><STREAM encoding="base64">\n')
        file.writelines(_base64_lines(_packed(block, datatypes) for block in in_blocks(columns)))
        file.write(b"</STREAM></BINARY2></DATA>\n" + end_tag + tail)


def _datatype(column: Column) -> str:
    if not column.is_text:
        return _NUMERIC_TYPES[column.values.dtype.kind]
    return "char" if all(map(str.isascii, filter(None, column.values))) else "unicodeChar"


def _document(columns: Sequence[Column], datatypes: list[str], meta: Meta) -> bytes:
    """All of the file but its rows."""
    from astropy.utils.xml.check import check_id, fix_id

    root = Element("VOTABLE", version="1.4", xmlns="http://www.ivoa.net/xml/VOTable/v1.3")
    resource = SubElement(root, "RESOURCE", type="results")
    for key, value in meta.items():
        text = value if isinstance(value, str) else json.dumps(value)
        SubElement(resource, "INFO", name=key, value=text)
    if any(map(_is_position, columns)):
        SubElement(resource, "COOSYS", _epoch(columns, meta), ID=_COOSYS_ID, system="ICRS")
    table = SubElement(resource, "TABLE")
    for number, (column, datatype) in enumerate(zip(columns, datatypes, strict=True), 1):
        said = {
            # An ID is needed where the name could not serve as one.
            "ID": None if check_id(column.name) else f"{fix_id(column.name)}_{number}",
            "arraysize": "*" * column.is_text,
            "unit": spell_unit(column.unit, "vounit"),
            "ucd": _valid_ucd(column.ucd or ""),
            "ref": _COOSYS_ID * _is_position(column),
        }
        known = {key: value for key, value in said.items() if value}
        SubElement(table, "FIELD", known, name=column.name, datatype=datatype)
    indent(root)
    return _NOT_XML.sub(" ", tostring(root, "unicode", xml_declaration=True) + "\n").encode()


def _is_position(column: Column) -> bool:
    """Whether this is astrokm's own RA or Dec. A source's may be in another frame."""
    return column.name in SKY_FEATURES and column.unit == "deg"


def _epoch(columns: Sequence[Column], meta: Meta) -> dict[str, str]:
    """The date of the positions, from the catalogue's origin or from Gaia's own column."""
    listed = [c.values[~c.nulls] for c in columns if c.name == "ref_epoch" and not c.is_text]
    epochs = (
        [f"J{float(year)}" for year in np.unique(listed[0])] if listed else [meta.get("ref_epoch")]
    )
    return {"epoch": epochs[0]} if len(epochs) == 1 and epochs[0] else {}


def _valid_ucd(ucd: str) -> str | None:
    """A source's UCD, or else its first word, if the IVOA's vocabulary allows it."""
    from astropy.io.votable.ucd import check_ucd

    forms = (ucd, ucd.partition(";")[0])
    return next((form for form in forms if check_ucd(form, check_controlled_vocabulary=True)), None)


def _packed(columns: list[Column], datatypes: list[str]) -> bytes:
    """Pack rows as BINARY2: the null flags and then the cells, with adjacent numbers in bulk."""
    fixed = [np.packbits(np.stack([column.nulls for column in columns], axis=1), axis=1)]
    pieces: list[list[bytes]] = []
    for column, datatype in zip(columns, datatypes, strict=True):
        if datatype == "boolean":
            fixed.append(np.where(column.values, b"T", b"F"))
        elif not column.is_text:
            fixed.append(column.values.astype(">f8" if datatype == "double" else ">i8"))
        else:
            encoding, width = ("ascii", 1) if datatype == "char" else ("utf-16-be", 2)
            texts = [text.encode(encoding) for text in python_values(column, "")]
            lengths = np.fromiter(map(len, texts), int, len(texts)) // width
            pieces += [_row_bytes([*fixed, lengths.astype(">u4")]), texts]
            fixed = []
    pieces += [_row_bytes(fixed)] if fixed else []
    return b"".join(chain.from_iterable(zip(*pieces, strict=True)))


def _row_bytes(arrays: list[NDArray[Any]]) -> list[bytes]:
    table = np.hstack([array.view(np.uint8).reshape(len(array), -1) for array in arrays])
    rows: list[bytes] = table.view(f"V{table.shape[1]}").ravel().tolist()
    return rows


def _base64_lines(chunks: Iterator[bytes]) -> Iterator[bytes]:
    # Padding may come only at the very end, so each line but the last takes whole triples.
    left = b""
    for chunk in chunks:
        data = left + chunk
        whole = len(data) - len(data) % 3
        yield base64.b64encode(data[:whole]) + b"\n"
        left = data[whole:]
    yield base64.b64encode(left)
