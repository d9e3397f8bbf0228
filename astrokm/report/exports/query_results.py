"""A long result of `sql` as a table, CSV or JSON, in memory that does not grow with its length."""

import json
import marshal
import math
from collections.abc import Callable, Iterable, Sequence
from json.encoder import encode_basestring_ascii
from typing import IO, Any

from astrokm.report.exports.text import csv_cells, csv_lines
from astrokm.report.text.rows import json_value
from astrokm.report.text.tables import escape_controls

Batch = Sequence[Sequence[Any]]
_NUMBERS = {int, float, type(None)}


class HeldRows:
    """Rows that wait in a file, so that a slow reader such as `less` keeps no database locked."""

    def __init__(
        self, file: IO[bytes], names: Sequence[str], format: str, write: Callable[[str], None]
    ) -> None:
        self._file, self._names, self._format, self._write = file, names, format, write
        self._widths = [len(escape_controls(name)) for name in names]
        self._numeric = [True] * len(names)
        self._started = False

    def add(self, rows: Batch) -> None:
        """Write out some rows. Those of a table stay apart by column until its widths are known."""
        columns = list(zip(*rows, strict=True))
        if self._format == "table":
            held: Any = [self._measured(at, values) for at, values in enumerate(columns)]
        else:
            held = _csv(columns) if self._format == "csv" else _json(self._names, columns)
        data = marshal.dumps(held)
        self._file.write(len(data).to_bytes(8) + data)

    def release(self, last: bool = False) -> None:
        """Pass on the text of the rows held so far."""
        is_json = self._format == "json"
        self._file.seek(0)
        while size := int.from_bytes(self._file.read(8)):
            held = marshal.loads(self._file.read(size))
            self._write(", " * is_json if self._started else self._opening())
            self._write(
                held if isinstance(held, str) else self._aligned(c.split("\n") for c in held)
            )
            self._started = True
        self._file.seek(0)
        self._file.truncate()
        self._write("]\n" * (last and is_json))

    def _opening(self) -> str:
        if self._format == "table":
            pairs = zip(self._names, self._widths, strict=True)
            return self._aligned([escape_controls(name), "-" * width] for name, width in pairs)
        return csv_lines([[name] for name in self._names]) if self._format == "csv" else "["

    def _measured(self, at: int, values: Sequence[Any]) -> str:
        if (cells := _number_cells(values, "")) is None:
            self._numeric[at] &= set(map(type, values)) <= _NUMBERS
            cells = ["" if value is None else str(value) for value in values]
            if not "".join(cells).isprintable():
                cells = list(map(escape_controls, cells))
        self._widths[at] = max(self._widths[at], *map(len, cells))
        return "\n".join(cells)

    def _aligned(self, columns: Iterable[Sequence[str]]) -> str:
        pairs = zip(self._widths, self._numeric, strict=True)
        template = "  ".join(f"%{width if numeric else -width}s" for width, numeric in pairs)
        return "\n".join(map(str.rstrip, map(template.__mod__, zip(*columns, strict=True)))) + "\n"


def _number_cells(values: Sequence[Any], null: str) -> list[str] | None:
    """Finite numbers as `repr` writes them, but several times as fast; None for other values."""
    import orjson

    if not (set(map(type, values)) <= _NUMBERS and math.isfinite(sum(filter(None, values)))):
        return None
    text = orjson.dumps(values).decode()[1:-1]
    cells = text.replace("null", null).split(",")
    if "e" in text or "0.0000" in text:  # the two spell exponents differently
        return [repr(float(c)) if "e" in c or "0.0000" in c else c for c in cells]
    return cells


def _csv(columns: Batch) -> str:
    null = "" if len(columns) > 1 else '""'
    cells = [_number_cells(values, null) or map(str, csv_cells(values, null)) for values in columns]
    return "\n".join(map(",".join, zip(*cells, strict=True))) + "\n"


def _json(names: Sequence[str], columns: Batch) -> str:
    template = "{" + ", ".join(json.dumps(name).replace("%", "%%") + ": %s" for name in names) + "}"
    cells = [_number_cells(values, "null") or _json_cells(values) for values in columns]
    return ", ".join(map(template.__mod__, zip(*cells, strict=True)))


def _json_cells(values: Sequence[Any]) -> list[str]:
    if set(map(type, values)) <= {str, type(None)}:
        return ["null" if value is None else encode_basestring_ascii(value) for value in values]
    return [json.dumps(json_value(value)) for value in values]
