"""A small table that prints, displays in a notebook, and becomes JSON or an astropy Table."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from astrokm.report.text.tables import escape_controls, table_html, table_text

if TYPE_CHECKING:
    from astropy.table import Table

Brief: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]  # shortens a row for display
_DISPLAYED_ROWS = 200


def json_value(value: Any) -> Any:
    """A value as JSON can hold it: no numpy, no NaN, no infinity, and bytes in hexadecimal."""
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, dict):
        return {key: json_value(item) for key, item in value.items()}
    if isinstance(value, Rows):
        return value.to_list()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [json_value(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value.hex() if isinstance(value, bytes) else value


def _masked(cells: list[Any]) -> Any:
    import numpy as np

    known = [cell for cell in cells if cell is not None]
    filled = [(known[0] if known else 0.0) if cell is None else cell for cell in cells]
    kinds = {type(cell) for cell in known}
    alike = kinds <= {bool, int, float} or kinds == {str}
    values = np.array(filled) if alike else np.fromiter(filled, object)
    return np.ma.array(values, mask=[cell is None for cell in cells])


class Rows(Sequence[dict[str, Any]]):
    """A small table, in which `rows[0]` is a row as a dict, and `rows["k"]` is a column."""

    def __init__(
        self, columns: Sequence[str], values: Sequence[Sequence[Any]], brief: Brief | None = None
    ) -> None:
        self.columns, self.values, self.brief = list(columns), values, brief

    @classmethod
    def of(
        cls, rows: Iterable[dict[str, Any]], columns: Sequence[str] = (), brief: Brief | None = None
    ) -> "Rows":
        """From dicts, with these columns or else with all of theirs."""
        rows = list(rows)
        names = columns or list(dict.fromkeys(name for row in rows for name in row))
        return cls(names, [[row.get(name) for name in names] for row in rows], brief)

    @classmethod
    def of_columns(cls, columns: Mapping[str, Sequence[Any]]) -> "Rows":
        """From the values of each column."""
        return cls(list(columns), list(zip(*columns.values(), strict=True)))

    @cached_property
    def shown(self) -> "Rows":
        """What is displayed: each row as `brief` gives it, less any empty column."""
        if self.brief is None:
            return self
        rows = Rows.of(map(self.brief, self))
        return Rows.of(rows, [name for name in rows.columns if {*rows[name]} != {""}])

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
            return Rows(self.columns, self.values[key], self.brief)
        if isinstance(key, str):
            index = {name: index for index, name in enumerate(self.columns)}[key]
            return [row[index] for row in self.values]
        return dict(zip(self.columns, self.values[key], strict=True))

    def to_list(self) -> list[dict[str, Any]]:
        """What `--json` prints."""
        return [dict(zip(self.columns, map(json_value, row), strict=True)) for row in self.values]

    def to_table(self) -> "Table":
        """The rows as an astropy Table, with None masked."""
        from astropy.table import MaskedColumn, Table

        return Table({name: MaskedColumn(_masked(self[name])) for name in self.columns})

    def __repr__(self) -> str:
        table = table_text(self.shown.columns, self.shown.values[:_DISPLAYED_ROWS])
        return "\n".join([table, *self._rest()])

    def _repr_html_(self) -> str:
        table = table_html(self.shown.columns, self.shown.values[:_DISPLAYED_ROWS])
        return "".join([table, *map(paragraph_html, self._rest())])

    def _rest(self) -> list[str]:
        more = len(self) - _DISPLAYED_ROWS
        return [f"... and {more:,} more"] if more > 0 else []


def paragraph_html(text: str) -> str:
    """A sentence, for a notebook."""
    # These classes stop notebooks from typesetting what lies between two dollar signs.
    return f'<p class="tex2jax_ignore mathjax_ignore">{escape(escape_controls(text))}</p>'


Body: TypeAlias = list[str | Rows]  # what a command prints: sentences and tables
