"""A run's clusters and iterations, as columns with units."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from astrokm.analysis.statistics.velocities import LIGHT_SPEED_KMS, VelocityStats
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.velocities import VelocityColumn, one_system, velocity_column
from astrokm.phrases import feature_heading
from astrokm.sky.spellings import pick_columns
from astrokm.sources.catalog import Column
from astrokm.store.expressions import columns_in
from astrokm.store.records import POSITION_COLUMNS, RunRecord
from astrokm.store.runs import read_part

_COUNTS = ("cluster", "size", "iteration", "n_velocities")
_GROUP_FIGURES = (
    *("median_radius_deg", "density_contrast", "significance", "expected_members"),
    *VelocityStats._fields,
)
_TEXTS = ("cluster_name", "main_types", "most_central", "brightest")


@dataclass(frozen=True)
class ClusterTable:
    """A value for each cluster under each name, None where there is none; and their origins."""

    figures: dict[str, list[Any]]
    velocity: VelocityColumn | None
    magnitude: str | None  # the column that chose the brightest member
    n_resamples: int  # behind `stability`
    detailed: bool
    filling_system: VelocityStats | None = None  # where one system fills the field

    @property
    def weight_spread(self) -> float:
        """The largest share by which a cluster's weight differs from the mean."""
        weights = np.array(self.figures.get("weight") or [1.0])
        return float(np.abs(weights / (weights.mean() or 1) - 1).max())


def cluster_table(
    run: RunRecord, rows: CatalogRows, detailed: bool = True, n_resamples: int | None = None
) -> ClusterTable:
    """All that is stored of each cluster and, if `detailed`, what its members' columns add.

    Stability is that over `n_resamples`, by default the most that are stored.
    """
    with rows.store.reading() as connection:
        centroids, stats, spreads, stability = (
            read_part(connection, table, run.id)
            for table in ("centroids", "cluster_stats", "centroid_features", "cluster_stability")
        )
    figures: dict[str, list[Any]] = {"cluster": [], "cluster_name": list(run.names), "size": []}
    figures |= _by_column(centroids) | _feature_figures(run, spreads) | _by_column(stats)
    if not run.k:
        figures |= {name: [] for name in (*map(feature_heading, run.features), *_GROUP_FIGURES)}
    if detailed and run.k:
        added = rows.member_figures(run, figures)
        figures |= {name: _plain(values) for name, values in added.items() if name not in figures}
    n_resamples = n_resamples or max((row["n_resamples"] for row in stability), default=0)
    figures["stability"] = [r["jaccard"] for r in stability if r["n_resamples"] == n_resamples]
    velocity = velocity_column(run.catalog, run.features)
    if velocity and velocity.is_redshift and "velocity_kms" in figures:
        name = "member_redshift" if "redshift" in figures else "redshift"
        figures[name] = [v and v / LIGHT_SPEED_KMS for v in figures["velocity_kms"]]
    known = {
        name: values
        for name, values in figures.items()
        if values or not (run.k or name == "stability")
    }
    magnitude = pick_columns(run.catalog.numeric_columns).magnitude
    return ClusterTable(
        known, velocity, magnitude, n_resamples, detailed, _filling_system(run, rows, velocity)
    )


def _filling_system(
    run: RunRecord, rows: CatalogRows, velocity: VelocityColumn | None
) -> VelocityStats | None:
    """The velocity of a system with no field around it, which no contrast can reveal."""
    if not run.finds_groups or velocity is None or velocity.row is None:
        return None
    if 2 * run.n_background <= run.n_objects or velocity.name.lower() in columns_in(
        run.options["where"]
    ):
        return None  # the groups hold it; or the user's own cut made the velocities alike
    return one_system(rows.fitted(run, "`find`")[0].columns[velocity.row] * velocity.to_kms)


def _plain(values: Sequence[Any]) -> list[Any]:
    """Python's own values, with None for NaN, as SQLite gives them."""
    return [None if value != value else value for value in np.asarray(values, object).tolist()]


def _by_column(rows: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """The columns that hold anything."""
    columns = {name: [row[name] for row in rows] for name in (rows[0] if rows else ())}
    return {name: values for name, values in columns.items() if {*values} != {None}}


def _feature_figures(run: RunRecord, stored: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """Each feature's centre, followed by its error and spread where the method gives them."""
    figures = {}
    for name in run.features:
        own = _by_column([row for row in stored if row["feature"] == name])
        for part, suffix in (("value", ""), ("error", "_error"), ("spread", "_spread")):
            if part in own:
                figures[feature_heading(name) + suffix] = own[part]
    return figures


def centroid_columns(run: RunRecord, rows: CatalogRows) -> list[Column]:
    """All that `show` prints of each cluster."""
    return figure_columns(run, cluster_table(run, rows).figures)


def iteration_columns(run: RunRecord, rows: CatalogRows) -> list[Column]:
    """The steps of the fit."""
    with rows.store.reading() as connection:
        steps = read_part(connection, "iterations", run.id)
    # A descent of one row has no shift, but keeps the column.
    kept = {*_by_column(steps), "max_shift"}
    return figure_columns(
        run, {name: [s[name] for s in steps] for name in steps[0] if name in kept}
    )


def figure_columns(run: RunRecord, figures: Mapping[str, list[Any]]) -> list[Column]:
    """A run's figures as columns, each with its unit and UCD."""
    meanings, columns = _meanings(run), []
    for name, values in figures.items():
        kind = np.int64 if name in _COUNTS else object if name in _TEXTS else float
        unit, ucd = meanings.get(name, ("km/s" if name.endswith("_kms") else None, None))
        columns.append(Column(name, np.array(values, kind), unit=unit, ucd=ucd))
    return columns


def _meanings(run: RunRecord) -> dict[str, tuple[str | None, str | None]]:
    """The unit and UCD of each column that has either."""
    unit = run.distance_unit
    area = unit and (f"{unit}2" if unit.isalpha() else f"({unit})**2")
    positions = POSITION_COLUMNS if run.catalog.projection else ()
    features = {feature_heading(c.name): c for c in map(run.catalog.column, run.features)}
    return {
        "size": (None, "meta.number"),
        "inertia": (area, None),
        "balance_offset": (area, None),
        "mean_distance": (unit, None),
        "max_shift": (unit, None),
        "median_radius_deg": ("deg", "phys.angSize"),
        **{f"{name}_error": (c.unit, "stat.error") for name, c in features.items()},
        **{f"{name}_spread": (c.unit, "stat.stdev") for name, c in features.items()},
        **{column.name: (column.unit, column.ucd) for column in positions},
        **{name: (c.unit, c.ucd) for name, c in features.items()},
    }
