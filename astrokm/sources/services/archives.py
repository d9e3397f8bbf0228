"""A table of objects in a TAP service: how it is asked for, and how its rows are read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from astrokm.sky.otypes import to_code
from astrokm.sources.catalog import Catalog, Column
from astrokm.sources.values import as_written


@dataclass(frozen=True)
class Archive:
    """A table with `ra` and `dec`, and perhaps SIMBAD's `otype`."""

    name: str
    table: str
    key: str  # a column of distinct integers
    identifier: str  # the column that names the objects
    selected: dict[str, str]  # each column's name in the reply, and what selects it
    stored: Sequence[tuple[str, str | None, str | None, str | None]]  # name, unit, UCD, own name
    page_rows: int
    credit: str
    join: str = ""

    def count(self, condition: str) -> str:
        """The ADQL for how many objects meet a condition."""
        return f"SELECT COUNT(*) AS n FROM {self.table} WHERE {condition}"

    def objects(self, condition: str, top: str = "") -> str:
        """The ADQL for the objects that meet a condition."""
        listed = (n if n == source else f"{source} AS {n}" for n, source in self.selected.items())
        tables = f"{self.table} {self.join}".rstrip()
        return f"SELECT {top}{', '.join(listed)} FROM {tables} WHERE {condition}"

    def page(self, condition: str, after: int | None) -> str:
        """Write the query for the page after this key. CDS refuses a qualified key in ORDER BY."""
        rest = condition if after is None else f"{condition} AND {self.key} > {after}"
        return f"{self.objects(rest, f'TOP {self.page_rows} ')} ORDER BY {self.key}"

    def catalog(self, table: dict[str, Any]) -> Catalog:
        """Make a catalogue from the columns of a reply, which are masked arrays."""
        columns = [
            Column(name, _cell_values(table[name], unit), None, unit, ucd, original_name)
            for name, unit, ucd, original_name in self.stored
        ]
        names, otypes = _cell_values(table[self.identifier]), None
        if "otype" in self.selected:
            otypes = np.array([t and to_code(t) for t in _cell_values(table["otype"])], object)
        return Catalog(table["ra"], table["dec"], names, otypes, columns, credit=self.credit)


def _cell_values(column: Any, unit: str | None = None) -> Any:
    """A reply's column with tidy text, and with a magnitude as 12.61, not 12.609999657."""
    if column.dtype.kind == "O":
        texts = [" ".join((text or "").split()) or None for text in column.tolist()]
        return np.array(texts, object)
    if unit == "mag":  # SIMBAD sends these single-precision numbers as doubles
        return as_written(column.astype(np.float32).filled(np.nan))
    return column
