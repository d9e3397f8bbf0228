"""Two catalogues of one field: the objects that they share, and those that changed."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from astrokm.analysis.matching import Identities
from astrokm.arrays import Ints
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sources.catalog import Column
from astrokm.store.connection import Store
from astrokm.store.objects import all_ids, read_columns
from astrokm.store.records import CatalogRecord

ABSENT = -1


@dataclass(frozen=True)
class Snapshot:
    """A stored catalogue's object ids, with the names, types and positions that it has."""

    ids: Ints
    columns: dict[str, Column]

    @classmethod
    def read(cls, store: Store, catalog: CatalogRecord) -> "Snapshot":
        """Read every object, whichever of them a run selected."""
        # Without the source's columns, as a plain catalogue's `name` would hide the identifier.
        bare, ids = replace(catalog, columns=()), all_ids(catalog)
        wanted = [c.name for c in bare.given_columns if c.name in ("name", "otype", *SKY_FEATURES)]
        with store.reading() as connection:
            return cls(ids, {c.name: c for c in read_columns(connection, bare, wanted, ids)})

    @property
    def objects(self) -> Identities:
        """The names and positions by which its objects are matched to another catalogue's."""
        found = (self.columns.get(name) for name in ("name", *SKY_FEATURES))
        return Identities(*(None if column is None else column.values for column in found))


@dataclass(frozen=True)
class Changes:
    """Two snapshots, and the rows of each that hold the same objects."""

    before: Snapshot
    after: Snapshot
    shared: tuple[Ints, Ints]

    @cached_property
    def rows(self) -> dict[str, Ints]:
        """For each kind of change, the objects' rows before and after, shaped (2, n); or ABSENT."""
        removed, added = (
            np.delete(np.arange(len(snapshot.ids)), rows)
            for snapshot, rows in zip((self.before, self.after), self.shared, strict=True)
        )
        return {
            "added": np.array([np.full_like(added, ABSENT), added]),
            "removed": np.array([removed, np.full_like(removed, ABSENT)]),
            "renamed": self._differing("name"),
            "retyped": self._differing("otype"),
        }

    @property
    def counts(self) -> dict[str, int]:
        """The number of objects with each kind of change."""
        return {change: rows.shape[1] for change, rows in self.rows.items()}

    def _differing(self, name: str) -> Ints:
        pairs, old, new = np.array(self.shared), self.before.columns, self.after.columns
        if name not in old or name not in new:
            return pairs[:, :0]
        return pairs[:, old[name].values[pairs[0]] != new[name].values[pairs[1]]]

    def table(self) -> list[Column]:
        """Tabulate the changes, each with the object's latest values and its old name and type."""
        before, after = np.hstack(list(self.rows.values()))
        kinds = np.repeat(np.array(list(self.counts), object), list(self.counts.values()))
        columns = [Column("change", kinds)]
        for name, column in (self.before.columns | self.after.columns).items():
            old, new = _values(self.before, name, before), _values(self.after, name, after)
            columns.append(replace(column, values=np.where(after == ABSENT, old, new)))
            if name not in SKY_FEATURES:
                columns.append(Column(f"old_{name}", old))
        return columns


def _values(snapshot: Snapshot, name: str, rows: Ints) -> np.ndarray:
    null = np.array(np.nan if name in SKY_FEATURES else None)
    if name not in snapshot.columns:
        return np.full(len(rows), null)
    return np.where(rows == ABSENT, null, snapshot.columns[name].values[rows])
