"""The fixed tables. docs/schema.md explains each column; migrations alone create them."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

from astrokm.cluster_figures import FIGURES

REVISION = "astrokm_0003"  # the newest migration, so that opening a database need not load Alembic
APPLICATION_ID = int.from_bytes(b"askm")  # in the file's header, where it marks the file as ours
ATTRIBUTES_PREFIX = "attributes_"

metadata = MetaData()
_Json = JSON(none_as_null=True)
_TYPES: dict[type, Any] = {float: Float, int: Integer, bool: Boolean, str: Text}


def _required(kind: Any, names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names.split()]


def _optional(kind: Any, names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names.split()]


def _key(kind: Any, names: str) -> list[Column[Any]]:
    return [Column(name, kind, primary_key=True, autoincrement=False) for name in names.split()]


def _record(name: str, *columns: Column[Any]) -> Table:
    """Define a table with an `id` column, whose values are never reused."""
    key = Column("id", Integer, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_autoincrement=True)


def _part(name: str, owner: str, *columns: Column[Any]) -> Table:
    """Define a table whose rows belong to a catalogue, run or scan, and are deleted with it."""
    link = ForeignKey(f"{owner}s.id", ondelete="CASCADE")
    owner_id = Column(f"{owner}_id", Integer, link, primary_key=True)
    return Table(name, metadata, owner_id, *columns, sqlite_with_rowid=False)


def _catalog_id(ondelete: str | None = None) -> Column[int]:
    catalog = ForeignKey("catalogs.id", ondelete=ondelete)
    return Column("catalog_id", Integer, catalog, nullable=False)


catalogs = _record(
    "catalogs",
    *_required(Text, "name source"),
    *_required(_Json, "origin"),
    *_required(Text, "content_hash"),
    *_required(Integer, "n_objects n_skipped"),
    *_required(Boolean, "truncated"),
    *_optional(_Json, "footprint"),
    *_optional(Float, "center_ra_deg center_dec_deg"),
    *_optional(_Json, "main_types link"),
    *_optional(Integer, "first_object_id"),
    *_required(Boolean, "named"),
    *_optional(Text, "credit"),
    *_required(Text, "created_at"),
    *_optional(_Json, "roles"),
)
ingests = _record(
    "ingests",
    _catalog_id("CASCADE"),
    *_required(Text, "name"),
    *_required(_Json, "origin"),
    *_required(Text, "created_at"),
    *_optional(_Json, "left_out"),
)
objects = _record(
    "objects",
    _catalog_id(),
    *_optional(Text, "name otype"),
    *_optional(Float, "ra_deg dec_deg x y"),
)
catalog_columns = _part(
    "catalog_columns",
    "catalog",
    *_key(Integer, "ordinal"),
    *_required(Text, "name original_name type"),
    *_optional(Text, "unit ucd"),
    *_optional(Integer, "n_filled"),
)
position_blocks = Table(
    "position_blocks",
    metadata,
    Column("catalog_id", Integer, ForeignKey("catalogs.id", ondelete="CASCADE"), primary_key=True),
    *_key(Integer, "block"),
    *_required(LargeBinary, "degrees"),
)
scans = _record(
    "scans",
    _catalog_id("CASCADE"),
    Column("randoms_catalog_id", Integer, ForeignKey("catalogs.id")),
    *_required(_Json, "options"),
    *_required(Integer, "n_objects"),
    *_optional(Integer, "recommended_k"),
    *_required(Text, "reference verdict"),
    *_required(_Json, "remarks"),
    *_required(Text, "version"),
    *_required(Float, "seconds"),
    *_required(Text, "created_at"),
)
scan_scores = _part(
    "scan_scores",
    "scan",
    *_key(Integer, "k"),
    *_required(Float, "mean_distance inertia"),
    *_optional(Float, "silhouette gap gap_error"),
)
runs = _record(
    "runs",
    _catalog_id(),
    *_required(Integer, "k"),
    *_required(_Json, "options"),
    *_required(Integer, "seed n_objects n_background n_held_out"),
    *_required(Float, "weight inertia mean_distance"),
    *_optional(Float, "holdout_weight holdout_inertia trim_radius"),
    *_required(Integer, "n_iter"),
    *_required(Text, "stop_reason"),
    Column("scan_id", Integer, ForeignKey("scans.id")),
    *_required(Text, "version numpy_version"),
    *_required(Float, "seconds"),
    *_optional(Text, "note"),
    *_required(Text, "created_at"),
    Column("method", Text, nullable=False, server_default="kmeans"),
    *_optional(_Json, "roles"),
)
run_parameters = _part("run_parameters", "run", *_key(Text, "name"), *_required(Text, "value"))
inputs = _record(
    "inputs",
    Column("catalog_id", Integer, ForeignKey("catalogs.id", ondelete="CASCADE")),
    Column("run_id", Integer, ForeignKey("runs.id", ondelete="CASCADE")),
    *_required(Text, "path fingerprint"),
)
centroids = _part(
    "centroids",
    "run",
    *_key(Integer, "cluster"),
    *_required(Integer, "size"),
    *_optional(Float, "ra_deg dec_deg x y"),
    *_required(Float, "weight inertia mean_distance"),
    *_optional(Float, "balance_offset"),
)
run_features = _part(
    "run_features", "run", *_key(Text, "feature"), *_required(Float, "shift scale")
)
centroid_features = _part(
    "centroid_features",
    "run",
    *_key(Integer, "cluster"),
    *_key(Text, "feature"),
    *_required(Float, "value"),
    *_optional(Float, "spread error spread_limit"),
)
# No foreign keys here: checking them for each row would double the cost of recording a run.
assignments = Table(
    "assignments",
    metadata,
    *_key(Integer, "run_id object_id"),
    *_required(Integer, "cluster"),
    *_required(Boolean, "held_out"),
    sqlite_with_rowid=False,
)
memberships = _part(
    "memberships", "run", *_key(Integer, "object_id cluster"), *_required(Float, "probability")
)
iterations = _part(
    "iterations",
    "run",
    *_key(Integer, "iteration"),
    *_required(Float, "inertia"),
    *_optional(Float, "max_shift log_likelihood"),
)
iteration_centroids = _part(
    "iteration_centroids",
    "run",
    *_key(Integer, "iteration cluster"),
    *_key(Text, "feature"),
    *_required(Float, "value"),
)
cluster_stats = _part(
    "cluster_stats",
    "run",
    *_key(Integer, "cluster"),
    *(Column(each.name, _TYPES[each.kind]) for each in FIGURES.values() if each.stored),
)
cluster_names = _part(
    "cluster_names",
    "run",
    *_key(Integer, "cluster"),
    *_required(Text, "name"),
    *_optional(Float, "separation_deg"),
    *_required(Text, "source"),
    *_optional(_Json, "entry entry_units"),
)
cluster_stability = _part(
    "cluster_stability", "run", *_key(Integer, "n_resamples cluster"), *_optional(Float, "jaccard")
)
