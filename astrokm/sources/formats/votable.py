"""The tables in a VOTable.

Rows written as XML are read here: astropy takes twice as long, and clips a number to its
declared type. Binary rows are left to astropy.
"""

import io
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

import numpy as np
from numpy.typing import NDArray

from astrokm.errors import AstrokmError
from astrokm.sources.formats.in_memory import WIDEST_ARRAY, array_columns, table_of
from astrokm.sources.formats.votable_faults import readable_votable, without_declaration
from astrokm.sources.raw import RawColumn, RawTable, require_size, shown

_CHUNK_CHARS = 2**19
_TEXT_TYPES = ("char", "unicodeChar")
_BOOLEANS = {"t": "1", "true": "1", "f": "0", "false": "0", "1": "1", "0": "0"}
_SPARE_CELLS = 100_000  # that a file may declare beyond its own length

Blocks = dict[Element, list[NDArray[Any]]]  # each FIELD's cells, some rows at a time


def _coosys_words(coosys: Element) -> str:
    """A VOTable's COOSYS, in the words that frames are recognised by."""
    system, equinox = coosys.get("system", "").replace("_", " "), coosys.get("equinox")
    # Services give an equinox beside ICRS too, where it means nothing.
    dated = equinox and "icrs" not in system.lower()
    words = f"system {system.removeprefix('eq ')}" + (f" equinox {equinox}" if dated else "")
    return words.replace("ecl FK5", "ecliptic")


def _is_scalar(field: Element) -> bool:
    return field.get("datatype", "char") in _TEXT_TYPES or field.get("arraysize", "1") == "1"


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


def _without_namespaces(text: str) -> str:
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


def _split_arrays(cells: list[str]) -> list[list[str]]:
    """The columns in cells such as `1 2 3`; none if they are long."""
    rows = [cell.split(None, WIDEST_ARRAY) for cell in cells]
    width = max(map(len, rows), default=0)
    if width > WIDEST_ARRAY:
        return []
    return [[row[n] if n < len(row) else "" for row in rows] for n in range(width)]


def _written_columns(name: str, field: Element, blocks: list[NDArray[Any]]) -> Iterator[RawColumn]:
    kind, values = field.get("datatype", "char"), field.find("VALUES")
    null = None if values is None else values.get("null")
    if blocks and all(block.dtype == float for block in blocks):
        floats = np.concatenate(blocks)
        yield RawColumn(name, np.where(floats == float(null or "nan"), np.nan, floats))
        return
    as_objects = (b if b.dtype == object else b.astype(str) for b in blocks)
    cells = list(map(str.strip, chain.from_iterable(block.tolist() for block in as_objects)))
    columns = [cells] if _is_scalar(field) else _split_arrays(cells)
    for n, texts in enumerate(columns, 1):
        if kind == "boolean":
            texts = [_BOOLEANS.get(text.lower(), "") for text in texts]
        elif kind not in _TEXT_TYPES and re.search(r"\n0\d", "\n" + "\n".join(texts)):
            texts = [re.sub(r"^0+(?=\d)", "", text) for text in texts]  # VizieR pads its numbers
        array = np.array(texts, object)
        array[array == null] = ""
        label = name if len(columns) == 1 else f"{name}_{n}"
        yield RawColumn(label, array, untyped=kind not in _TEXT_TYPES)


def _binary_arrays(root: Element, text: str) -> dict[Element, Any]:
    """The values of each FIELD whose rows are in a stream."""
    if root.find(".//STREAM") is None:
        return {}
    from astropy.io import votable

    sizes = (re.findall(r"\d+", each.get("arraysize", "")) for each in root.iter())
    if sum(math.prod(map(int, size)) for size in sizes) > len(text) + _SPARE_CELLS:
        raise AstrokmError("It declares arrays far larger than itself. Download it again.")
    # astropy would set memory aside for as many rows as the file claims.
    body = readable_votable(re.sub(r"""\snrows\s*=\s*["']\d+["']""", "", text))
    read = votable.parse(io.BytesIO(body), verify="ignore", chunk_size=16).iter_tables()
    return {
        field: theirs.array[name]
        for ours, theirs in zip(root.iter("TABLE"), read, strict=True)
        if ours.find(".//STREAM") is not None
        for field, name in zip(ours.findall("FIELD"), theirs.array.dtype.names, strict=True)
    }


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


def _with_field_labels(
    column: RawColumn, field: Element, systems: dict[str | None, str]
) -> RawColumn:
    return replace(
        column,
        unit=field.get("unit", "").strip("-") or None,
        ucd=field.get("ucd") or None,
        description=" ".join(field.findtext("DESCRIPTION", "").split()),
        coosys=systems.get(field.get("ref", ""), ""),
    )


def votable_tables(text: str) -> list[RawTable]:
    """Each TABLE, with the frames and the status that the document gives."""
    root, blocks = _tree_and_rows(_without_namespaces(without_declaration(text)))
    systems = {c.get("ID"): _coosys_words(c) for c in root.iter("COOSYS")}
    overflowed, arrays, found = _overflowed(root), _binary_arrays(root, text), []
    for element in root.iter("TABLE"):
        parts = []
        for field in element.findall("FIELD"):
            name = field.get("name") or field.get("ID", "")
            columns = (
                array_columns(name, arrays[field])
                if field in arrays
                else _written_columns(name, field, blocks.pop(field, []))
            )
            parts.append((name, [_with_field_labels(column, field, systems) for column in columns]))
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
