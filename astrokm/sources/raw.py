"""A raw table, which is what every format is read into before its position is found."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from astrokm import limits
from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.sky.cone import Cone
from astrokm.sources.catalog import Column

SKY_COORD = "ICRS, from a SkyCoord"  # the `coosys` of positions whose frame and unit are certain


@dataclass(frozen=True, eq=False)
class RawColumn(Column):
    """A column and all that the file says about it. An empty cell of text is "", not None."""

    description: str = ""
    coosys: str = ""  # the coordinate system that it refers to, in the file's words
    untyped: bool = False  # text that may turn out to be numbers

    @cached_property
    def texts(self) -> list[str]:
        """The cells as text, "" where there is no value."""
        return self._texts_at(slice(None))

    def text(self, row: int) -> str:
        return self._texts_at(slice(row, row + 1))[0]

    def _texts_at(self, rows: slice) -> list[str]:
        values = self.values[rows]
        if self.is_text:
            return list(map(str.strip, values.tolist()))
        absent = np.isnan(values) if self.missing is None else self.missing[rows]
        texts: list[str] = np.where(absent, "", values.astype(str)).tolist()
        return texts

    def sample(self) -> list[str]:
        """Up to 200 cells that are not empty, from all along the column."""
        return [text for text in self._texts_at(spread(len(self.values))) if text]


@dataclass(frozen=True)
class RawTable:
    """A table's columns, and all that its file says about it as a whole."""

    columns: Sequence[RawColumn]
    title: str = ""  # tells the tables of one file apart
    has_header: bool = True
    frame_note: str = ""  # what the file says of the frame of the whole table
    comments: str = ""  # the titles and comments above a table of text
    epoch: str | None = None  # the date of the positions, as in J2016.0, where the file declares it
    lines: Ints | None = None  # each row's line in a text file
    decimal_mark: str | None = None
    from_simbad: bool = False
    truncated: bool = False
    footprint: Sequence[Cone] = ()
    remarks: Sequence[str] = ()
    problem: str | None = None  # why one of several tables in a file could not be read

    def __len__(self) -> int:
        return len(self.columns[0].values) if self.columns else 0

    def place(self, row: int) -> str:
        """Name a row for a message, by its line in the file if it has one."""
        return f"Row {row + 1}" if self.lines is None else f"Line {self.lines[row]}"

    def listing(self) -> str:
        """The columns' names, for a message."""
        return abridged(column.name for column in self.columns)

    def named(self, name: str, flag: str) -> RawColumn:
        """The column that a flag names, in any letter case, or as col1, col2... by its place."""
        for matches in (
            [c for c in self.columns if c.name == name],
            [c for c in self.columns if c.name.lower() == name.strip().lower()],
            [c for n, c in enumerate(self.columns, 1) if name.lower() in (f"col{n}", str(n))],
        ):
            if matches:
                return matches[0]
        raise AstrokmError(f"{flag} {name}: no such column. The columns are {self.listing()}.")


def without(columns: Iterable[RawColumn], *unwanted: RawColumn | None) -> list[RawColumn]:
    return [column for column in columns if column not in unwanted]


def spread(n: int) -> slice:
    """Give a slice that takes at most 200 of n items, evenly spaced."""
    return slice(None, None, n // 200 + 1)


def shown(text: object, most: int = 60) -> str:
    """Quote a value for a message, and shorten it if it is long."""
    whole = str(text).strip()
    return repr(whole if len(whole) <= most else whole[:most] + "...")


def abridged(names: Iterable[str], most: int = 20) -> str:
    """Join names with commas for a message, giving only a count of those past the `most`."""
    short = [name[:80] for name in names]
    more = f" and {len(short) - most} more" if len(short) > most else ""
    return ", ".join(short[:most]) + more


def require_size(n_rows: int, n_columns: int) -> None:
    """Refuse a table past the limits."""
    if n_rows > limits.MAX_ROWS:
        raise AstrokmError(
            f"It has {n_rows:,} rows, and the limit is {limits.MAX_ROWS:,}. "
            "Save it as Parquet and use --link."
        )
    if n_columns > limits.MAX_COLUMNS:
        raise AstrokmError(
            f"It has {n_columns:,} columns, and the limit is {limits.MAX_COLUMNS:,}. "
            "Keep the ones that you need."
        )
