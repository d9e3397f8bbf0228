"""A long result of `sql` as a table, CSV or JSON, in memory that does not grow with its length."""

import json
import pickle
from collections.abc import Callable, Iterable, Sequence
from json.encoder import encode_basestring_ascii
from typing import IO, Any

from astrokm.report.exports.text import NUMBER_TYPES, csv_lines, written_cells
from astrokm.report.text.rows import json_value
from astrokm.report.text.tables import escape_controls

Batch = Sequence[Sequence[Any]]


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
        """Hold some rows. A table's are kept as columns, to align once the widths are known."""
        columns = list(zip(*rows, strict=True))
        if self._format == "table":
            held: Any = [self._measured(at, values) for at, values in enumerate(columns)]
        else:
            held = csv_lines(columns) if self._format == "csv" else _json(self._names, columns)
        pickle.dump(held, self._file)

    def release(self, last: bool = False) -> None:
        """Pass on the text of the rows held so far."""
        is_json, end = self._format == "json", self._file.tell()
        self._file.seek(0)
        while self._file.tell() < end:
            held = pickle.load(self._file)
            self._write(", " * is_json if self._started else self._opening())
            self._write(
                held if isinstance(held, str) else self._aligned(c.split("\n") for c in held)
            )
            self._started = True
        self._file.seek(0)
        self._write("]\n" * (last and is_json))

    def _opening(self) -> str:
        if self._format == "table":
            pairs = zip(self._names, self._widths, strict=True)
            return self._aligned([escape_controls(name), "-" * width] for name, width in pairs)
        return csv_lines([[name] for name in self._names]) if self._format == "csv" else "["

    def _measured(self, at: int, values: Sequence[Any]) -> str:
        cells = written_cells(values, "", str)
        if not set(map(type, values)) <= NUMBER_TYPES:
            self._numeric[at] = False
            cells = [cell if cell.isprintable() else escape_controls(cell) for cell in cells]
        self._widths[at] = max(self._widths[at], *map(len, cells))
        return "\n".join(cells)

    def _aligned(self, columns: Iterable[Sequence[str]]) -> str:
        pairs = zip(self._widths, self._numeric, strict=True)
        template = "  ".join(f"%{width if numeric else -width}s" for width, numeric in pairs)
        return "\n".join(map(str.rstrip, map(template.__mod__, zip(*columns, strict=True)))) + "\n"


def _json(names: Sequence[str], columns: Batch) -> str:
    template = "{" + ", ".join(json.dumps(name).replace("%", "%%") + ": %s" for name in names) + "}"
    cells = [written_cells(values, "null", _json_cell) for values in columns]
    return ", ".join(map(template.__mod__, zip(*cells, strict=True)))


def _json_cell(value: Any) -> str:
    return encode_basestring_ascii(value) if type(value) is str else json.dumps(json_value(value))
