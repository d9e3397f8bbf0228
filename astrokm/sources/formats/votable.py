"""The tables in a VOTable.

Rows written as XML are read here: astropy takes twice as long, and clips a number to its
declared type.
"""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import chain, zip_longest
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

import numpy as np
from numpy.typing import NDArray

from astrokm.errors import AstrokmError
from astrokm.sources.formats.in_memory import WIDEST_ARRAY, array_columns, table_of
from astrokm.sources.formats.votable_binary import TEXT_TYPES, binary_arrays
from astrokm.sources.raw import RawColumn, RawTable, require_size, shown

_CHUNK_CHARS = 2**19
_PADDING = re.compile(r"^0+(?=\d)")  # VizieR pads its numbers
_BOOLEANS = {"t": "1", "true": "1", "f": "0", "false": "0", "1": "1", "0": "0"}

Blocks = dict[Element, list[NDArray[Any]]]  # each FIELD's cells, some rows at a time


def _coosys_words(coosys: Element) -> str:
    """A VOTable's COOSYS, in the words that frames are recognised by."""
    system, equinox = coosys.get("system", "").replace("_", " "), coosys.get("equinox")
    # Services give an equinox beside ICRS too, where it means nothing.
    dated = equinox and "icrs" not in system.lower()
    words = f"system {system.removeprefix('eq ')}" + (f" equinox {equinox}" if dated else "")
    return words.replace("ecl FK5", "ecliptic")


def _is_scalar(field: Element) -> bool:
    return field.get("datatype", "char") in TEXT_TYPES or field.get("arraysize", "1") == "1"


def _block(field: Element, cells: list[str | None]) -> NDArray[Any]:
    """Some cells of a field: as floats at once where that is exact, to spare the memory."""
    if field.get("datatype") in ("float", "double") and _is_scalar(field):
        with suppress(ValueError):
            return np.array([cell or "nan" for cell in cells], float)
    return np.array([cell or "" for cell in cells], object)


def _take_rows(table: Element, blocks: Blocks, n_open: int) -> None:
    """Move a table's rows out of the tree, but for the last `n_open`."""
    fields, data = table.findall("FIELD"), table.find("DATA/TABLEDATA")
    if data is None or (n_rows := len(data) - n_open) < 1:
        return
    rows = data[:n_rows]
    del data[:n_rows]
    if {*map(len, rows)} != {len(fields)}:
        raise AstrokmError(f"A row does not have the {len(fields)} cells that the table declares.")
    for n, field in enumerate(fields):
        blocks[field].append(_block(field, [row[n].text for row in rows]))
    require_size(sum(map(len, blocks[fields[0]])), len(fields))


def _plain_xml(text: str) -> str:
    """The document without namespaces, or the declaration of an encoding that no longer holds."""
    text = re.sub(r"\A\s*(<\?xml.*?\?>)?", "", text, count=1)
    if prefix := re.search(r"<(\w+:)VOTABLE", text[:_CHUNK_CHARS]):
        text = text.replace(f"<{prefix[1]}", "<").replace(f"</{prefix[1]}", "</")
    unwanted = r"""\s(xmlns|xsi:\w+)\s*=\s*("[^"]*"|'[^']*')"""
    return re.sub(r"<VOTABLE[^>]*", lambda tag: re.sub(unwanted, "", tag[0]), text, count=1)


def _tree_and_rows(text: str) -> tuple[Element, Blocks]:
    """The document without its rows, and those by field. It is never whole in memory."""
    parser = XMLParser(target=(builder := TreeBuilder()))
    root, blocks = builder.start("document", {}), defaultdict[Element, list[NDArray[Any]]](list)
    for start in range(0, len(text), _CHUNK_CHARS):
        parser.feed(text[start : start + _CHUNK_CHARS])
        for table in list(root.iter("TABLE")):
            _take_rows(table, blocks, n_open=1)
    parser.close()
    for table in list(root.iter("TABLE")):
        _take_rows(table, blocks, n_open=0)
    return root, blocks


def _written_array(field: Element, blocks: list[NDArray[Any]]) -> NDArray[Any]:
    """A field's cells as floats or text, with a column for each item of cells such as `1 2 3`."""
    if blocks and all(block.dtype == float for block in blocks):
        return np.concatenate(blocks)
    texts = (block if block.dtype == object else block.astype(str) for block in blocks)
    cells = list(map(str.strip, chain.from_iterable(block.tolist() for block in texts)))
    if field.get("datatype", "char") not in TEXT_TYPES:
        cells = [_PADDING.sub("", cell) if cell[:1] == "0" else cell for cell in cells]
    if _is_scalar(field):
        return np.array(cells, object)
    items = [*zip_longest(*(cell.split(None, WIDEST_ARRAY) for cell in cells), fillvalue="")]
    return np.array(items, object).reshape(len(items), len(cells)).T


def _field_columns(
    field: Element, array: Any, systems: dict[str | None, str]
) -> tuple[str, list[RawColumn]]:
    """A field's name, and the columns that its values give, with all that it says of them."""
    name, datatype = field.get("name") or field.get("ID", ""), field.get("datatype", "char")
    if datatype == "boolean":
        letters = np.char.lower(np.ma.filled(array.astype(str), ""))
        array = np.vectorize(lambda letter: _BOOLEANS.get(letter, ""), [object])(letters)
    for null in field.iterfind("VALUES[@null]"):
        with suppress(ValueError, OverflowError):  # no value of this type can equal it
            array = np.ma.masked_where(array == np.array(null.get("null"), array.dtype), array)
    return name, array_columns(
        name,
        array,
        untyped=datatype not in TEXT_TYPES,
        unit=field.get("unit", "").strip("-") or None,
        ucd=field.get("ucd") or None,
        description=" ".join(field.findtext("DESCRIPTION", "").split()),
        coosys=systems.get(field.get("ref", ""), ""),
    )


def _overflowed(root: Element) -> bool:
    """Whether the service held rows back. If it reported an error, the file is refused."""
    overflowed = False
    for info in root.iter("INFO"):
        name, value = info.get("name", "").lower(), info.get("value", "").lower()
        if name == "error" or (name, value) == ("query_status", "error"):
            said = shown((info.text or "").strip() or info.get("value"), 200)
            raise AstrokmError(f"The service reported an error in it: {said}. Run the query again.")
        overflowed |= value == "overflow" or (name == "warning" and "truncated" in value)
    return overflowed


def votable_tables(text: str) -> list[RawTable]:
    """Each TABLE, with the frames and the status that the document gives."""
    root, blocks = _tree_and_rows(_plain_xml(text))
    systems = {c.get("ID"): _coosys_words(c) for c in root.iter("COOSYS")}
    overflowed, found = _overflowed(root), []
    for element in root.iter("TABLE"):
        fields, stream = element.findall("FIELD"), element.find("DATA/*/STREAM")
        written = (_written_array(field, blocks.pop(field, [])) for field in fields)
        arrays = binary_arrays(element, stream) if fields and stream is not None else written
        parts = [_field_columns(*each, systems) for each in zip(fields, arrays, strict=True)]
        labels = [element.get("name"), element.get("ID")]
        found.append(
            replace(
                table_of(parts),
                title=next(filter(None, labels), ""),
                frame_note="\n".join(systems.values()),
                from_simbad="simbad" in str(labels).lower(),
                truncated=overflowed,
            )
        )
    return found
