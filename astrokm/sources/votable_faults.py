"""Faults in a VOTable reply that pyvo and astropy pass over in silence."""

import base64
import io
import re
from collections.abc import Callable, Sequence
from typing import Any

_STREAM = re.compile(rb"<(?:\w+:)?BINARY(2?)\s*>\s*<(?:\w+:)?STREAM[^>]*>([^<]*)")
_LINKED_STREAM = re.compile(rb"<(?:[\w.-]+:)?STREAM\s[^<]*\bhref\s*=")


def statuses(votable: Any) -> dict[str, str]:
    """Every QUERY_STATUS, with its text. pyvo reports only one, from one level of the document."""
    return {
        str(info.value).upper(): info.content or ""
        for info in votable.iter_info()
        if str(info.name).upper() == "QUERY_STATUS"
    }


def links_elsewhere(body: bytes) -> bool:
    """Whether the rows are at another address, which astropy would open with no timeout."""
    return bool(_LINKED_STREAM.search(body.replace(b"\0", b"")))  # in UTF-16 too


def ends_mid_row(body: bytes, fields: Sequence[Any], n_rows: int) -> bool:
    """Whether a binary stream holds more than its whole rows: astropy drops the rest."""
    found = _STREAM.search(body)
    if found is None:
        return False
    data = base64.b64decode(found[2])
    stream = io.BytesIO(data)
    steps, last_bytes = _layout(fields, (len(fields) + 7) // 8 if found[1] else 0)
    for _ in range(n_rows):
        for fixed_bytes, read_variable in steps:
            stream.seek(fixed_bytes, io.SEEK_CUR)
            read_variable(stream.read)
        stream.seek(last_bytes, io.SEEK_CUR)
    return stream.tell() != len(data)


def _layout(
    fields: Sequence[Any], fixed_bytes: int
) -> tuple[list[tuple[int, Callable[..., Any]]], int]:
    """A row as (bytes to skip, reader of a field of varying length), then the bytes left."""
    steps = []
    for field in fields:
        if "*" in (field.arraysize or ""):
            steps.append((fixed_bytes, field.converter.binparse))
            fixed_bytes = 0
        else:
            fixed_bytes += _width_bytes(field)
    return steps, fixed_bytes


def _width_bytes(field: Any) -> int:
    zeros = io.BytesIO()
    field.converter.binparse(lambda size: bytes(zeros.write(bytes(size))))
    return zeros.tell()
