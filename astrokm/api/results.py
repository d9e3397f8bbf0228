"""The shapes in which methods answer: rows, and documents that hold rows."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING, Any, overload

from astrokm.report.cells import table_html, table_text

if TYPE_CHECKING:
    from astropy.table import Table


def plain(value: Any) -> Any:
    """A value as JSON can hold it: no numpy, no NaN, no infinity, and bytes in hexadecimal."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple | Rows):
        return [plain(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value.hex() if isinstance(value, bytes) else value


class Rows(Sequence[dict[str, Any]]):
    """A small table. `rows[0]` is a dict, `rows["k"]` a column, `rows.to_table()` astropy's."""

    def __init__(self, columns: Sequence[str], values: Sequence[Sequence[Any]]) -> None:
        self.columns, self.values = list(columns), values

    @classmethod
    def of(cls, rows: Iterable[dict[str, Any]], columns: Sequence[str] = ()) -> "Rows":
        """From dicts, with these columns or else with all of theirs."""
        rows = list(rows)
        names = columns or list(dict.fromkeys(name for row in rows for name in row))
        return cls(names, [[row.get(name) for name in names] for row in rows])

    def __len__(self) -> int:
        return len(self.values)

    @overload
    def __getitem__(self, key: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: slice) -> "Rows": ...
    @overload
    def __getitem__(self, key: str) -> list[Any]: ...
    def __getitem__(self, key: int | slice | str) -> Any:
        if isinstance(key, slice):
            return Rows(self.columns, self.values[key])
        if isinstance(key, str):
            index = {name: index for index, name in enumerate(self.columns)}[key]
            return [row[index] for row in self.values]
        return dict(zip(self.columns, self.values[key], strict=True))

    def to_table(self) -> "Table":
        """The rows as an astropy Table, with None masked."""
        from astropy.table import MaskedColumn, Table

        table = Table()
        for name in self.columns:
            cells = self[name]
            filler = next((cell for cell in cells if cell is not None), 0.0)
            filled = [filler if cell is None else cell for cell in cells]
            nested = object if isinstance(filler, list | dict) else None
            table[name] = MaskedColumn(filled, mask=[c is None for c in cells], dtype=nested)
        return table

    def __repr__(self) -> str:
        return table_text(self.columns, self.values)

    def _repr_html_(self) -> str:
        return table_html(self)


class Result:
    """An answer that reads as sentences and tables, and whose fields are also its attributes."""

    def __init__(
        self, fields: dict[str, Any], body: Sequence[str | Rows], remarks: Sequence[str] = ()
    ) -> None:
        self._fields, self.body, self.remarks = fields, list(body), list(remarks)

    def __getattr__(self, name: str) -> Any:
        try:
            return vars(self)["_fields"][name]
        except KeyError:
            raise AttributeError(name) from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._fields]

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        document: dict[str, Any] = plain({**self._fields, "remarks": self.remarks})
        return document

    def __repr__(self) -> str:
        return "\n".join(map(str, [*self.body, *self.remarks]))

    def _repr_html_(self) -> str:
        # The class stops a notebook from typesetting what lies between two dollar signs.
        return "".join(
            table_html(part)
            if isinstance(part, Rows)
            else f'<p class="tex2jax_ignore">{escape(part)}</p>'
            for part in [*self.body, *self.remarks]
        )
