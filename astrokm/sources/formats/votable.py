"""The tables in a VOTable. astropy parses them, with the declarations relaxed to lose no value."""

import io
import re
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any

import numpy as np
from astropy.io import votable

from astrokm.errors import AstrokmError
from astrokm.sources.formats.in_memory import WIDEST_ARRAY, array_columns, table_of
from astrokm.sources.formats.votable_binary import binary_arrays
from astrokm.sources.raw import RawColumn, RawTable, require_size, shown

_TAG = re.compile(r"""<(?!/|TD)((?:\w+:)?(TABLE|FIELD))\b((?:"[^"]*"|'[^']*'|[^>"'/])*+)""")
_ATTRIBUTE = re.compile(r"""([\w:]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_STREAM = re.compile(
    r"<(?:\w+:)?(BINARY2?)\s*>\s*<[\w:]*STREAM(?![^>]*href)[^>]*>([^<]*+).*?(</[\w:]*DATA>)", re.S
)
_NUMBERS = re.compile("(?i)bit|byte|short|int|long|float|double")
_PADDED = re.compile(r"(?i)0(x[\da-f]+|\d+)")  # hexadecimal, or led by zeros as VizieR's are


class RowsElsewhere(AstrokmError):
    """The rows are not in the document."""


def _eased(tag: re.Match[str]) -> str:
    """Rewrite a TABLE or FIELD tag, so that astropy keeps every value as it is written.

    astropy would clip numbers and text to the declared size, drop words among numbers, and reserve
    memory for the declared rows. So cells are read as text, and a field's declaration moves to its
    utype.
    """
    said = {name: text.replace('"', "&quot;") for name, _, text in _ATTRIBUTE.findall(tag[3])}
    said.pop("nrows", None)
    if tag[2] == "FIELD":
        datatype, size = said.get("datatype", "char"), said.pop("arraysize", "") or "1"
        said["utype"] = f"{datatype} {size} {said.pop('unit', '')}"
        said |= (
            {} if (datatype, size) == ("boolean", "1") else {"datatype": "char", "arraysize": "*"}
        )
    return " ".join([f"<{tag[1]}", *(f'{name}="{text}"' for name, text in said.items())])


def _parsed(text: str) -> tuple[Any, list[re.Match[str]]]:
    """Parse the document with its binary streams set aside. An INFO numbers each table's stream."""
    streams: list[re.Match[str]] = []

    def set_aside(stream: re.Match[str]) -> str:
        streams.append(stream)
        return f'<TABLEDATA/>{stream[3]}<INFO name="astrokm_stream" value="{len(streams) - 1}"/>'

    # The text is already decoded, so the encoding that it declares no longer holds.
    text = re.sub(r"\A\s*(<\?xml.*?\?>)?", "", text, count=1)
    text = _TAG.sub(_eased, _STREAM.sub(set_aside, text) if "STREAM" in text else text)
    # astropy would fetch a stream from any address, and an entity could hide one.
    if re.search(r"STREAM(?<=[<:]STREAM)\b", text) or re.search("<(!ENTITY|TD encoding)", text):
        raise RowsElsewhere("Its rows are at another address or in another format. Save it as CSV.")
    require_size(text.count("TR>") // 2, 0)
    return votable.parse(io.BytesIO(text.encode()), verify="ignore"), streams


def _coosys_words(coosys: Any) -> str:
    """Describe a COOSYS element in words that `frames.frames_in` recognises."""
    system = (coosys.system or "").replace("ecl_FK5", "ecliptic").removeprefix("eq_")
    # Services give an equinox beside ICRS too, where it means nothing.
    dated = coosys.equinox and "icrs" not in system.lower()
    return f"system {system}" + (f" equinox {coosys.equinox}" if dated else "")


def _plain_number(text: str) -> str:
    is_padded = text[:1] == "0" and _PADDED.fullmatch(text)
    return str(int(text, 16 if "x" in text.lower() else 10)) if is_padded else text


def _written_array(field: Any, cells: Any) -> Any:
    """A field's cells as floats or text, with a column for each item of cells such as `1 2 3`."""
    datatype, size, _ = field.utype.split(" ", 2)
    if not _NUMBERS.search(datatype):
        return cells
    if size != "1":
        items = zip_longest(*(cell.split(None, WIDEST_ARRAY) for cell in cells.data), fillvalue="")
        columns = [list(map(_plain_number, item)) for item in items]
        return np.array(columns, object).reshape(len(columns), len(cells)).T
    if datatype in ("float", "double"):
        with suppress(ValueError):
            return np.array([cell or "nan" for cell in cells.data], float)
    return np.array(list(map(_plain_number, cells.data)), object)


def _field_columns(field: Any, array: Any, systems: dict[str, Any]) -> tuple[str, list[RawColumn]]:
    """A field's name, and the columns that its values give, with all that it says of them."""
    datatype, _, unit = field.utype.split(" ", 2)
    is_numeric = bool(_NUMBERS.search(datatype))
    if isinstance(null := field.values.null, str):
        with suppress(ValueError, OverflowError):  # no value of this type can equal it
            null = np.array(_plain_number(null) if is_numeric else null, array.dtype)
            array = np.ma.masked_where(array == null, array)
    return field.name, array_columns(
        field.name,
        array,
        untyped=is_numeric,
        unit=unit.strip("-") or None,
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
    document, streams = _parsed(text)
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
            )
        )
    return found
