"""The `Request` that a source is given, and the `Catalog` that every source returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Floats, Ints, Mask, Texts
from astrokm.errors import AstrokmError
from astrokm.sky.cone import Cone
from astrokm.sky.roles import Roles

PER_OBJECT = ("ra_deg", "dec_deg", "names", "otypes")  # a Catalog's arrays, beside its columns


@dataclass(frozen=True, eq=False)
class Column:
    """A column other than the position, name and type. The store makes its name safe for SQL."""

    name: str
    values: NDArray[Any]  # int64, float64 (NaN where missing) or Texts (None where missing)
    missing: Mask | None = None  # for int64, which has no missing value of its own
    unit: str | None = None
    ucd: str | None = None
    original_name: str | None = None  # the source's name for it, where that is not `name`
    error_of: str | None = field(default=None, kw_only=True)  # the column whose errors these are
    description: str | None = field(default=None, kw_only=True)  # for a journal's table

    @property
    def is_text(self) -> bool:
        """Whether the column holds text, and not numbers."""
        return self.values.dtype.kind in "OU"

    def numbers(self) -> Floats:
        """The values as floats, with NaN where there is no finite one."""
        if self.is_text:
            raise AstrokmError(f"The column {self.name} holds text. Choose one that holds numbers.")
        values = self.values.astype(float, copy=False)
        unusable = self.nulls | np.isinf(values)
        return np.where(unusable, np.nan, values) if unusable.any() else values

    def only(self, rows: Mask | Ints | slice) -> "Column":
        """Return the column with only these rows."""
        missing = None if self.missing is None else self.missing[rows]
        return replace(self, values=self.values[rows], missing=missing)

    @property
    def nulls(self) -> Mask:
        """Where the column has no value."""
        if self.values.dtype.kind == "f":
            found: Mask = np.isnan(self.values)
        elif self.values.dtype.kind == "O":
            found = np.equal(self.values, np.array(None))
        else:
            found = np.zeros(len(self.values), bool)
        return found if self.missing is None else found | self.missing


def with_roles_marked(columns: Sequence[Column], roles: Roles) -> list[Column]:
    """Describe each column by its role, and set `error_of` on those of standard errors."""
    owners = {
        error: name for name, error in roles.errors.items() if error not in roles.error_powers
    }
    words = roles.descriptions()
    return [replace(c, error_of=owners.get(c.name), description=words.get(c.name)) for c in columns]


@dataclass(frozen=True)
class Catalog:
    """Objects in input order, with ICRS positions unless the catalogue is plain."""

    ra_deg: Floats | None
    dec_deg: Floats | None
    names: Texts | None = None
    otypes: Texts | None = None
    columns: Sequence[Column] = ()
    origin: dict[str, Any] = field(default_factory=dict)  # JSON: files, or query, server and date
    skipped: dict[str, int] = field(default_factory=dict)  # unusable rows, counted by reason
    truncated: bool = False
    footprint: Sequence[Cone] = ()
    credit: str | None = None
    remarks: Sequence[str] = ()  # for the user, such as the columns, unit and frame used
    suggested_name: str | None = None
    kept: Mask | None = None  # which of the input's rows these objects are; None for all

    def arrays(self) -> list[tuple[str, NDArray[Any]]]:
        """Every array that has a value for each object, with its name."""
        found = [(name, getattr(self, name)) for name in PER_OBJECT]
        found += [(c.name, part) for c in self.columns for part in (c.values, c.missing)]
        return [(name, values) for name, values in found if values is not None]

    @property
    def kept_mask(self) -> Mask:
        """For each row of the input, whether it is one of these objects."""
        return np.ones(len(self), bool) if self.kept is None else self.kept

    def __len__(self) -> int:
        return len(self.columns[0].values if self.ra_deg is None else self.ra_deg)


@dataclass(frozen=True)
class Request:
    """The options of one `ingest`, under the names of its flags."""

    files: Sequence[Any] = ()  # paths, "-" for stdin, Tables, SkyCoords or DataFrames
    regions: Sequence[str] = ()
    radius: str | float | None = None
    server: str | None = None
    query: str | None = None
    types: str | Sequence[str] | None = None
    ra: str | None = None
    dec: str | None = None
    ra_unit: str | None = None
    id: str | None = None
    table: str | int | None = None
    plain: bool = False
    progress: Callable[[int, int | None], None] = lambda done, total: None
    frame: str | None = None
    keep_repeats: bool = False  # for `predict`, which labels an object as often as it is listed
    null: Sequence[str] = ()  # astrokm applies this to whatever a source returns
