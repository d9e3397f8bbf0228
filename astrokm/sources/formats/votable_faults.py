"""What astropy gets wrong in a VOTable's binary rows, whether from a file or from a service.

It opens a link to rows elsewhere with no timeout, drops a last row that is cut short, and
fails on text that is not ASCII, which SIMBAD and Gaia have both sent.
"""

import base64
import io
import math
import re
from collections.abc import Callable, Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from astrokm.errors import AstrokmError
from astrokm.sources.formats.opening import decoded

_BITS = {
    "bit": 1,
    **dict.fromkeys(["boolean", "unsignedByte", "char"], 8),
    **dict.fromkeys(["short", "unicodeChar"], 16),
    **dict.fromkeys(["int", "float"], 32),
    **dict.fromkeys(["long", "double", "floatComplex"], 64),
    "doubleComplex": 128,
}
_Read = Callable[[int], bytes]


class RowsElsewhere(AstrokmError):
    """The rows are not in the document."""


class CutRow(AstrokmError):
    """The binary rows end early."""


def without_declaration(text: str) -> str:
    """XML without its first line, whose encoding no longer holds once it is decoded."""
    return re.sub(r"\A\s*(<\?xml.*?\?>)?", "", text, count=1)


def readable_votable(text: str) -> bytes:
    """A document in a form that astropy reads whole, or else `RowsElsewhere` or `CutRow`."""
    body = b'<?xml version="1.0"?>' + without_declaration(text).encode()
    if not re.search(rb"<([\w.-]+:)?STREAM\b|<!ENTITY", body):
        return body
    root = ElementTree.fromstring(body)
    if any("href" in key for stream in root.iterfind(".//{*}STREAM") for key in stream.attrib):
        raise RowsElsewhere("Its rows are at another address, which astrokm does not follow.")
    for table in root.iterfind(".//{*}TABLE[{*}FIELD]"):
        _widen_text(table)
    widened: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return widened


def _widen_text(table: Element) -> None:
    """Rewrite a binary table's `char` columns as `unicodeChar`."""
    fields = table.findall("{*}FIELD")
    for form, flag_bytes in (("BINARY", 0), ("BINARY2", math.ceil(len(fields) / 8))):
        for stream in table.iterfind(f"*/{{*}}{form}/{{*}}STREAM"):
            cells = _widened_rows(base64.b64decode(stream.text or ""), fields, flag_bytes)
            stream.text = base64.b64encode(b"".join(cells)).decode()
            for field in table.iterfind("{*}FIELD[@datatype='char']"):
                field.attrib.update(datatype="unicodeChar", arraysize="*")


def _widened_rows(data: bytes, fields: list[Element], flag_bytes: int) -> Iterator[bytes]:
    """Each row's null flags and cells, in order."""
    stream, readers = io.BytesIO(data), [_cell_reader(field) for field in fields]

    def read(n_bytes: int) -> bytes:
        if len(chunk := stream.read(n_bytes)) < n_bytes:
            raise CutRow("It is cut off in the middle of a row. Download it again.")
        return chunk

    while stream.tell() < len(data):
        yield read(flag_bytes) + b"".join([reader(read) for reader in readers])


def _cell_reader(field: Element) -> Callable[[_Read], bytes]:
    """A function that takes one cell from a stream, with the count that precedes a varying one."""
    datatype, sizes = field.get("datatype", ""), (field.get("arraysize") or "1").split("x")
    varying = sizes[-1].endswith("*")
    bits = _BITS[datatype] * math.prod(max(1, int(size)) for size in sizes if "*" not in size)
    if not varying and datatype != "char":
        n_bytes = math.ceil(bits / 8)
        return lambda read: read(n_bytes)

    def cell(read: _Read) -> bytes:
        count = read(4) if varying else b""
        value = read(math.ceil(bits * (int.from_bytes(count) if varying else 1) / 8))
        return _unicode_cell(value) if datatype == "char" else count + value

    return cell


def _unicode_cell(value: bytes) -> bytes:
    wide = decoded(value.partition(b"\0")[0]).encode("utf-16-be")
    return (len(wide) // 2).to_bytes(4) + wide
