"""The tables in a VOTable, read by astropy under declarations that let it lose no value."""

import io
import re
import warnings
from dataclasses import replace
from itertools import zip_longest
from typing import Any

import numpy as np
from astropy.io import votable

from astrokm.errors import AstrokmError
from astrokm.sources.formats.in_memory import WIDEST_ARRAY, array_columns, table_of
from astrokm.sources.formats.votable_binary import TEXT_TYPES, binary_arrays
from astrokm.sources.raw import RawColumn, RawTable, require_size, shown

_TAG = re.compile(r"""<(?!/|TD)((?:\w+:)?(VOTABLE|TABLE|FIELD))\b((?:"[^"]*"|'[^']*'|[^>"'/])*+)""")
_ATTRIBUTE = re.compile(r"""([\w:]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_STREAM = re.compile(
    r"<(?:\w+:)?(BINARY2?)\s*>\s*<[\w:]*STREAM(?![^>]*href)[^>]*>([^<]*+).*?(</[\w:]*DATA>)", re.S
)
_WIDER = {"unsignedByte": "long", "short": "long", "int": "long", "float": "double"}


class RowsElsewhere(AstrokmError):
    """The rows are not in the document."""


def _eased(tag: re.Match[str]) -> str:
    """A tag under which astropy keeps every value as it is written.

    astropy clips numbers and text to the declared size, reserves memory for the declared rows, and
    before version 1.3 reads an empty integer as 0. A field's own declaration moves to its utype.
    """
    said = {name: text.replace('"', "&quot;") for name, _, text in _ATTRIBUTE.findall(tag[3])}
    said.pop("nrows", None)
    if tag[2] == "VOTABLE":
        said["version"] = "1.4"
    elif tag[2] == "FIELD":
        datatype, size = said.get("datatype", "char"), said.pop("arraysize", "") or "1"
        said["utype"] = f"{datatype} {size} {said.pop('unit', '')}"
        said["datatype"] = _WIDER.get(datatype, datatype)
        said |= {"arraysize": "*"} if datatype in TEXT_TYPES or size != "1" else {}
    return " ".join([f"<{tag[1]}", *(f'{name}="{text}"' for name, text in said.items())])


def _parsed(text: str) -> tuple[Any, list[re.Match[str]]]:
    """The document, and its binary streams. A table that had one has its number in an INFO."""
    streams: list[re.Match[str]] = []

    def set_aside(stream: re.Match[str]) -> str:
        streams.append(stream)
        return f'<TABLEDATA/>{stream[3]}<INFO name="astrokm_stream" value="{len(streams) - 1}"/>'

    # The text is already decoded, so the encoding that it declares no longer holds.
    text = re.sub(r"\A\s*(<\?xml.*?\?>)?", "", text, count=1)
    text = _TAG.sub(_eased, _STREAM.sub(set_aside, text) if "STREAM" in text else text)
    if re.search(r"STREAM(?<=[<:]STREAM)\b", text) or "<!ENTITY" in text:  # astropy would fetch it
        raise RowsElsewhere("Its rows are at another address or in another format. Save it as CSV.")
    require_size(text.count("TR>") // 2, 0)
    return votable.parse(io.BytesIO(text.encode()), verify="warn"), streams


def _coosys_words(coosys: Any) -> str:
    """A COOSYS, in the words that frames are recognised by."""
    system = (coosys.system or "").replace("ecl_FK5", "ecliptic").removeprefix("eq_")
    # Services give an equinox beside ICRS too, where it means nothing.
    dated = coosys.equinox and "icrs" not in system.lower()
    return f"system {system}" + (f" equinox {coosys.equinox}" if dated else "")


def _written_array(field: Any, cells: Any) -> Any:
    """A field's values, with a column for each item of cells such as `1 2 3`."""
    if field.datatype in TEXT_TYPES or field.arraysize is None:
        return np.ma.masked_equal(cells, field.values.null) if field.values.null else cells
    rows = (np.ma.ravel(cell)[: WIDEST_ARRAY + 1].tolist() for cell in cells.data)
    items = np.array([*zip_longest(*rows)], object).T
    items = items if items.size else np.empty((len(cells), 0))
    return np.ma.array(items, mask=np.equal(items, np.array(None)))


def _field_columns(field: Any, array: Any, systems: dict[str, Any]) -> tuple[str, list[RawColumn]]:
    """A field's name, and the columns that its values give, with all that it says of them."""
    return field.name, array_columns(
        field.name,
        array,
        untyped=field.datatype not in TEXT_TYPES,
        unit=field.utype.split(" ", 2)[2].strip("-") or None,
        ucd=field.ucd,
        description=" ".join((field.description or "").split()),
        coosys=_coosys_words(systems[field.ref]) if field.ref in systems else "",
    )


def _overflowed(document: Any) -> bool:
    """Whether the service held rows back. If it reported an error, the file is refused."""
    overflowed = False
    for info in document.iter_info():
        name, value = (info.name or "").lower(), (info.value or "").lower()
        if name == "error" or (name, value) == ("query_status", "error"):
            said = shown((info.content or "").strip() or info.value, 200)
            raise AstrokmError(f"The service reported an error in it: {said}. Run the query again.")
        overflowed |= value == "overflow" or (name == "warning" and "truncated" in value)
    return overflowed


def votable_tables(text: str) -> list[RawTable]:
    """Each TABLE, with the frames and the status that the document gives."""
    with warnings.catch_warnings(record=True, action="always") as heard:
        document, streams = _parsed(text)
    words = [w.message for w in heard if w.category is votable.exceptions.W30]
    remarks = [f"Words in a column of numbers are null: {shown(w, 150)}." for w in words[:1]]
    systems = {coosys.ID: coosys for coosys in document.iter_coosys()}
    overflowed, found = _overflowed(document), []
    for table in document.iter_tables():
        fields, names = table.fields, table.array.dtype.names or ()
        arrays = [_written_array(f, table.array[n]) for f, n in zip(fields, names, strict=True)]
        for stream in (streams[int(i.value)] for i in table.infos if i.name == "astrokm_stream"):
            arrays = binary_arrays(fields, stream[1], stream[2])
        raw = table_of(
            [_field_columns(*each, systems) for each in zip(fields, arrays, strict=True)]
        )
        epochs = {systems[field.ref].epoch for field in fields if field.ref in systems}
        found.append(
            replace(
                raw,
                title=table.name or table.ID or "",
                frame_note="\n".join(map(_coosys_words, systems.values())),
                epoch=epochs.pop() if len(epochs) == 1 else None,
                from_simbad="simbad" in f"{table.name} {table.ID}".lower(),
                truncated=overflowed,
                remarks=[*raw.remarks, *remarks],
            )
        )
    return found
