"""A linked catalogue's rows a batch at a time, with the values that `ingest` would have stored."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
import pyarrow as pa
from pyarrow import compute

from astrokm.arrays import Floats, Ints, Mask
from astrokm.sky.geometry import MAP_FEATURES, POSITION_NAMES, SKY_FEATURES
from astrokm.sources.catalog import Column
from astrokm.sources.cells import to_column
from astrokm.sources.formats.parquet import raw_from_arrow
from astrokm.sources.linked.parts import Part, holding, holds_any, numbers
from astrokm.store.expressions import Condition
from astrokm.store.records import CatalogRecord

_ADDED = _ID, _RA, _DEC = ("astrokm:id", "astrokm:ra_deg", "astrokm:dec_deg")


@dataclass(frozen=True)
class Batch:
    """Some rows, as an Arrow table of the files' columns with each row's id and position."""

    catalog: CatalogRecord
    table: Any
    _typed: dict[str, Column] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.table)

    @property
    def ids(self) -> Ints:
        """Each row's number minus the number of rows. These are negative, unlike any stored id."""
        return np.asarray(self.table[_ID])

    @property
    def positions_deg(self) -> list[Floats]:
        """RA and Dec, with NaN for a row that has none."""
        return [numbers(self.table, _RA), numbers(self.table, _DEC)]

    @property
    def as_in_files(self) -> Any:
        """The table without the columns that were added."""
        return self.table.drop_columns(_ADDED)

    def only(self, rows: Mask | Ints) -> Self:
        """Some of these rows."""
        if rows.dtype != bool:
            return replace(self, table=self.table.take(rows))
        return self if rows.all() else replace(self, table=self.table.filter(rows))

    def complete(self, names: Iterable[str]) -> Self:
        """The rows that have a number in each of these columns."""
        return self.only(np.all([~np.isnan(self.read(name).numbers()) for name in names], axis=0))

    def cells(self, name_in_files: str) -> Any:
        """The Arrow columns that hold one of the catalogue's, with null for its placeholders."""
        table = self.table.select(holding([name_in_files], self.table.column_names))
        placeholders = (self.catalog.link or {}).get("placeholders", {}).get(name_in_files)
        if not placeholders or name_in_files not in table.column_names:
            return table
        cells = compute.if_else(
            holds_any(table, name_in_files, placeholders), None, table[name_in_files]
        )
        return table.set_column(table.column_names.index(name_in_files), name_in_files, cells)

    def read(self, name: str) -> Column:
        """One of the catalogue's columns. It is null throughout if these rows' file lacks it."""
        if name not in self._typed:
            _, original, _, unit, ucd, *_ = self.catalog.column(name)
            found = self._values(name, _name_in_files(self.catalog, name))
            self._typed[name] = Column(name, found.values, found.missing, unit, ucd, original)
        return self._typed[name]

    def _values(self, name: str, original: str) -> Column:
        if name in SKY_FEATURES:
            return Column(name, self.positions_deg[SKY_FEATURES.index(name)])
        if name in MAP_FEATURES and self.catalog.projection:
            on_map = self.catalog.projection.to_xy(*self.positions_deg)
            return Column(name, on_map[MAP_FEATURES.index(name)])
        if holding([original], self.table.column_names):
            for raw in raw_from_arrow(self.cells(original)).columns:
                if raw.name == original:
                    return to_column(raw)
        return Column(name, np.full(len(self), np.nan))


def _name_in_files(catalog: CatalogRecord, name: str) -> str:
    """What the files call a column. `name` is the one that identifies the objects, if any does."""
    original: str = catalog.column(name).original_name
    return catalog.origin.get("names_from", original) if name == "name" else original


def joined(batches: Sequence[Batch]) -> Batch:
    """Batches end to end, even from files whose columns differ."""
    tables = [batch.table for batch in batches]
    return replace(batches[0], table=pa.concat_tables(tables, promote_options="permissive"))


@dataclass(frozen=True)
class Reader:
    """Says which columns and rows to read. It is kept small, as it is sent with every task."""

    catalog: CatalogRecord
    names_in_files: list[str] | None  # None for all
    condition: Condition | None

    @classmethod
    def of(cls, catalog: CatalogRecord, names: Iterable[str] | None, where: str | None) -> Self:
        """A reader of these columns, or of all, in the rows that meet a condition."""
        condition = Condition.of(catalog, where) if where else None
        wanted = [*(names or ()), *(c.name for c in (condition.columns if condition else ()))]
        in_files = [_name_in_files(catalog, n) for n in wanted if n not in POSITION_NAMES]
        # With names, two objects at one place are not taken for a repeat.
        named = "name" in wanted and "names_from" in catalog.origin
        brief = replace(catalog, named=named, link={**(catalog.link or {}), "files": []})
        return cls(brief, None if names is None else in_files, condition)

    def batches(self, part: Part) -> Iterator[Batch]:
        """The rows of one part that meet the condition."""
        first = part.first_row - self.catalog.n_objects
        for arrow, ra_deg, dec_deg in part.batches(self.names_in_files):
            table, ids = pa.table(arrow), np.arange(first, first := first + len(arrow))
            for name, values in zip(_ADDED, (ids, ra_deg, dec_deg), strict=True):
                table = table.append_column(name, pa.array(values))
            batch = Batch(self.catalog, table)
            if self.condition:
                used = {column.name: batch.read(column.name) for column in self.condition.columns}
                batch = batch.only(self.condition.mask(used))
            yield batch
