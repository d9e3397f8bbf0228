"""The records that the store returns. Their fields are named after the tables' columns."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.method import method_named
from astrokm.core.model import Model
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.sky.cone import Cone
from astrokm.sky.geometry import Geometry
from astrokm.sky.projection import Projection
from astrokm.sky.roles import Roles


class ColumnRecord(NamedTuple):
    """A row of `catalog_columns`, or a column of `objects`."""

    name: str
    original_name: str
    type: str  # INTEGER, REAL or TEXT
    unit: str | None = None
    ucd: str | None = None
    n_filled: int | None = None


_IDENTITY = (
    ColumnRecord("name", "name", "TEXT", None, "meta.id;meta.main"),
    ColumnRecord("otype", "otype", "TEXT", None, "src.class"),
)
POSITION_COLUMNS = (
    ColumnRecord("ra_deg", "ra_deg", "REAL", "deg", "pos.eq.ra;meta.main"),
    ColumnRecord("dec_deg", "dec_deg", "REAL", "deg", "pos.eq.dec;meta.main"),
    ColumnRecord("x", "x", "REAL", "deg", "pos.cartesian.x"),
    ColumnRecord("y", "y", "REAL", "deg", "pos.cartesian.y"),
)


@dataclass(frozen=True)
class CatalogRow:
    """The columns of `catalogs` that users see."""

    id: int
    name: str
    source: str
    origin: dict[str, Any]
    content_hash: str
    n_objects: int
    n_skipped: int
    truncated: bool
    footprint: tuple[Cone, ...]
    center_ra_deg: float | None
    center_dec_deg: float | None
    credit: str | None
    created_at: str
    main_types: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class CatalogRecord(CatalogRow):
    """A row of `catalogs`, with its columns."""

    link: dict[str, Any] | None = None  # the files of a linked catalogue, which has no objects
    first_object_id: int | None = None
    named: bool = False  # whether the source gave identifiers
    columns: tuple[ColumnRecord, ...] = ()  # the source's
    roles: Roles = field(default_factory=Roles)

    def as_row(self) -> dict[str, Any]:
        """The fields of `CatalogRow`, as JSON can hold them."""
        row = {each.name: getattr(self, each.name) for each in fields(CatalogRow)}
        return row | {"footprint": [cone._asdict() for cone in self.footprint] or None}

    @property
    def numeric_columns(self) -> list[ColumnRecord]:
        """Those of the source's columns that hold numbers."""
        return [column for column in self.columns if column.type != "TEXT"]

    @property
    def all_columns(self) -> tuple[ColumnRecord, ...]:
        """astrokm's own columns, such as ra_deg, and then the source's, which win any clash."""
        hidden = {column.name.lower() for column in self.columns}
        ours = _IDENTITY + (POSITION_COLUMNS if self.projection else ())
        return (*(column for column in ours if column.name not in hidden), *self.columns)

    def column(self, name: str) -> ColumnRecord:
        """The column with this name, or this name in the source, in any letter case.

        `objects.x` is astrokm's own x, whatever the source's columns are called.
        """
        name = name.removeprefix("objects.")
        for fold in (str, str.casefold):
            for key in ("name", "original_name"):
                for column in self.all_columns:
                    if fold(getattr(column, key)) == fold(name):
                        return column
        raise AstrokmError(
            f"Catalogue {self.name!r} has no column {name!r}. It has: {self.listed_columns()}."
        )

    @property
    def given_columns(self) -> list[ColumnRecord]:
        """`all_columns`, without `name` or `otype` if the source gave none."""
        empty = {"name": not self.named, "otype": not self.main_types}
        return [c for c in self.all_columns if c in self.columns or not empty.get(c.name)]

    def listed_columns(self, most: int = 40) -> str:
        """The columns' names, for a message."""
        names = [column.name for column in self.given_columns]
        rest = f", and {len(names) - most} more (`astrokm sql --schema`)" * (len(names) > most)
        return ", ".join(names[:most]) + rest

    def require_positions(self, purpose: str) -> None:
        """Refuse a plain catalogue, which is one with no positions on the sky."""
        if self.projection is None:
            raise AstrokmError(f"{purpose} needs sky positions, and {self.name!r} has none.")

    @property
    def projection(self) -> Projection | None:
        """The map projection behind the objects' x and y, or None for a plain catalogue."""
        if self.center_ra_deg is None or self.center_dec_deg is None:
            return None
        return Projection(self.center_ra_deg, self.center_dec_deg)


@dataclass(frozen=True, kw_only=True, eq=False)
class RunRow:
    """The columns of `runs`, which docs/schema.md explains, and the names of the features."""

    id: int
    method: str = "kmeans"
    k: int
    options: dict[str, Any]
    seed: int
    n_objects: int
    n_background: int = 0
    n_held_out: int = 0
    weight: float = 0.0  # of the fitted objects
    inertia: float
    mean_distance: float
    holdout_weight: float | None = None
    holdout_inertia: float | None = None
    trim_radius: float | None = None
    n_iter: int
    stop_reason: str
    scan_id: int | None = None
    version: str
    numpy_version: str = ""
    seconds: float
    note: str | None
    created_at: str
    features: tuple[str, ...]  # on the sphere, these begin with ra_deg and dec_deg
    roles: dict[str, Any] | None = None  # the catalogue's, when the run was made; none before 0.3.0


@dataclass(frozen=True, kw_only=True, eq=False)
class RunRecord(RunRow):
    """A run, with its catalogue and its model."""

    catalog: CatalogRecord
    model: Model  # labels the columns named in `features`
    feature_units: tuple[str | None, ...]
    sizes: Ints
    center_ra_deg: Floats | None  # where each cluster lies on the sky; None for a plain catalogue
    center_dec_deg: Floats | None
    names: tuple[str | None, ...] = ()  # of each cluster, once `identify` has named any
    names_from: str | None = None  # the file or catalogue that gave those names

    @property
    def catalog_as_fitted(self) -> CatalogRecord:
        """The catalogue with the roles that the run used, so that a later --as cannot alter it."""
        return replace(self.catalog, roles=Roles.from_json(self.roles) if self.roles else Roles())

    def as_row(self) -> dict[str, Any]:
        """The fields of `RunRow`, with the catalogue's id and name."""
        row = {each.name: getattr(self, each.name) for each in fields(RunRow)}
        return row | {"catalog_id": self.catalog.id, "catalog": self.catalog.name}

    @property
    def finds_groups(self) -> bool:
        """Whether the run's method tells groups from a field."""
        return method_named(self.method).finds_groups

    @property
    def unclustered(self) -> str:
        """What the objects in no cluster are called: `find`'s field, or `--trim`'s background."""
        return "field" if self.finds_groups else "background"

    def require_model(self, purpose: str) -> None:
        """Refuse a run made by `record`, which has labels but no model that could label others."""
        if not self.model.has_rule:
            raise AstrokmError(
                f"{purpose} needs a model, and run {self.id} has none: its labels were made "
                "elsewhere and recorded. `astrokm find` and `astrokm run` make runs that have one."
            )

    @property
    def on_sphere(self) -> bool:
        """Whether distances are great-circle angles."""
        return isinstance(self.model.space, Sphere)

    @property
    def geometry(self) -> Geometry:
        """How the features relate to the sky."""
        return Geometry(self.features, self.catalog.projection)

    @property
    def distance_unit(self) -> str | None:
        """The unit of distances in this run's space, if they have one."""
        if self.on_sphere:
            return "deg"
        return shared_unit(self.feature_units) if self.options["scale"] in (None, "none") else None


def shared_unit(units: Iterable[str | None]) -> str | None:
    """The unit that all these features have, if there is one."""
    distinct = set(units)
    return distinct.pop() if len(distinct) == 1 else None


class Assignments(NamedTuple):
    """A run's rows of `assignments`, in the order of the objects' ids."""

    object_ids: Ints
    labels: Ints
    held_out: Mask


@dataclass(frozen=True)
class Members:
    """A run's objects, with the field or background, in order of id. They may be a sample."""

    object_ids: Ints
    labels: Ints  # -1 for background
    held_out: Mask
    ra_deg: Floats | None
    dec_deg: Floats | None
    features: Floats  # (len(run.features), n), in the columns' own units
    probabilities: Floats | None = None  # of the likeliest cluster; 0 where that is under 0.01


@dataclass(frozen=True)
class Descent:
    """The steps of a fit, from `iterations` and `iteration_centroids`. Row 0 is the start."""

    inertia: Floats
    max_shift: Floats  # NaN at the start
    centers: Floats  # (rows, k, len(run.features)), in the columns' own units
    log_likelihood: Floats | None = None
