"""A run's clusters and iterations, as columns with units."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.velocities import VelocityColumn, velocity_column_of
from astrokm.cluster_figures import FIGURES, ClusterFigure, feature_heading, with_companions
from astrokm.sky.meaning import LIGHT_SPEED_KMS
from astrokm.sources.catalog import Column
from astrokm.sources.values import typed_values
from astrokm.store.records import POSITION_COLUMNS, ColumnRecord, RunRecord
from astrokm.store.runs import read_part

_PARTS = ("error", "spread", "spread_limit")  # the columns of `centroid_features`, beside `value`
_ARRAY_TYPES: dict[type, Any] = {float: float, int: np.int64, bool: np.int64, str: object}


@dataclass(frozen=True)
class ClusterTable:
    """Each figure's value for every cluster, or None, and the columns that they came from."""

    figures: dict[str, list[Any]]
    velocity: VelocityColumn | None
    magnitude: str | None  # the column that chose the brightest member
    n_resamples: int  # the number of resamples over which `stability` was measured
    detailed: bool

    def only(self, clusters: Sequence[int]) -> "ClusterTable":
        """Keep these clusters' rows, and drop each mark that is true of none of them."""
        cut = {name: [values[n] for n in clusters] for name, values in self.figures.items()}
        marks = {name for name, figure in FIGURES.items() if figure.kind is bool}
        return replace(self, figures={n: v for n, v in cut.items() if n not in marks or any(v)})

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
        stored = [name for name, figure in FIGURES.items() if figure.stored]
        figures |= {name: [] for name in (*feature_headings(run).values(), *stored)}
    if detailed and run.k:
        added = rows.member_figures(run, figures)
        figures |= {name: _plain(values) for name, values in added.items() if name not in figures}
    n_resamples = n_resamples or max((row["n_resamples"] for row in stability), default=0)
    figures["stability"] = [r["jaccard"] for r in stability if r["n_resamples"] == n_resamples]
    velocity = velocity_column_of(run)
    if velocity and velocity.is_redshift and "velocity_kms" in figures:
        name = "member_redshift" if "redshift" in figures else "redshift"
        figures[name] = [v and v / LIGHT_SPEED_KMS for v in figures["velocity_kms"]]
    known = {
        name: values
        for name, values in figures.items()
        if values or not (run.k or name == "stability")
    }
    magnitude = run.catalog.roles.column("magnitude")
    return ClusterTable(known, velocity, magnitude, n_resamples, detailed)


def _plain(values: Sequence[Any]) -> list[Any]:
    """Convert values to Python's types, with None for NaN, as SQLite would return them."""
    return [None if value != value else value for value in np.asarray(values, object).tolist()]


def _by_column(rows: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """Turn rows into columns, dropping any that is empty unless it has upper limits."""
    columns = {name: [row[name] for row in rows] for name in (rows[0] if rows else ())}
    filled = {
        name
        for name, values in columns.items()
        if any(value is not None and value is not False for value in values)
    }
    filled |= {name for name, figure in FIGURES.items() if figure.limit in filled}
    return {name: values for name, values in columns.items() if name in filled}


def feature_headings(run: RunRecord) -> dict[str, str]:
    """Name each feature's column in the table of clusters, so that it clashes with no other."""
    parts = {f"{name}_{part}" for name in run.features for part in _PARTS if run.finds_groups}
    return {
        name: f"{name}_src" if name in parts else feature_heading(name) for name in run.features
    }


def _feature_figures(run: RunRecord, stored: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """Each feature's centre, followed by its error and spread where the method gives them."""
    figures: dict[str, list[Any]] = {}
    for name, heading in feature_headings(run).items():
        own = _by_column([row for row in stored if row["feature"] == name])
        names = {"value": heading} | {part: f"{heading}_{part}" for part in _PARTS}
        figures |= {names[part]: own[part] for part in names if part in own}
    return figures


def definitions(run: RunRecord) -> dict[str, ClusterFigure]:
    """Define every column of this run's tables: `FIGURES` in its units, and its own features."""
    unit = run.distance_unit
    area = unit and (f"{unit}2" if unit.isalpha() else f"({unit})**2")
    units = {"mean_distance": unit, "inertia": area, "balance_offset": area}
    defined = FIGURES | {name: FIGURES[name]._replace(unit=unit) for name, unit in units.items()}
    defined["iteration"] = ClusterFigure("iteration", "Step", "Step of the fit", kind=int)
    defined["max_shift"] = ClusterFigure("max_shift", "Shift", "Largest move of a centre", unit)
    defined["redshift"] = FIGURES["member_redshift"]._replace(name="redshift", heading="Redshift")
    for column in POSITION_COLUMNS if run.catalog.projection else ():
        defined[column.name] = _centre_of(column, column.name)
    for name, heading in feature_headings(run).items():
        centre = _centre_of(run.catalog.column(name), heading)
        if run.finds_groups:
            words, spread = f"Spread in {name}", f"{heading}_spread"
            defined |= with_companions(
                ClusterFigure(spread, words, words, centre.unit, "stat.stdev", short="spread")
                ._replace(digits=3, limit=f"{spread}_limit")
            )  # fmt: skip
            centre = centre._replace(error=f"{heading}_error")
        defined |= with_companions(centre)
    return defined


def _centre_of(column: ColumnRecord, name: str) -> ClusterFigure:
    heading = {"ra_deg": "RA", "dec_deg": "Dec", "redshift": "Redshift"}.get(name, name)
    return ClusterFigure(name, heading, f"Mean {column.name}", column.unit, column.ucd)


def centroid_columns(run: RunRecord, rows: CatalogRows) -> list[Column]:
    """Tabulate the clusters, with the columns of any known cluster that `identify` matched."""
    with rows.store.reading() as connection:
        named = [row for row in read_part(connection, "cluster_names", run.id) if row["entry"]]
    columns = figure_columns(run, cluster_table(run, rows).figures)
    entries: list[dict[str, Any]] = [{}] * run.k
    for row in named:
        entries[row["cluster"]] = row["entry"] | {"separation_deg": row["separation_deg"]}
    for name, unit in (
        ({"separation_deg": "deg"} | named[0]["entry_units"]).items() if named else ()
    ):
        cells = [entry.get(name) for entry in entries]
        blank = next((cell for cell in cells if cell is not None), 0.0)
        values = np.array([blank if cell is None else cell for cell in cells])
        typed = typed_values(values, np.array([cell is None for cell in cells]), None)
        columns.append(Column(f"known_{name}", *typed, unit))
    return columns


def iteration_columns(run: RunRecord, rows: CatalogRows) -> list[Column]:
    """The steps of the fit."""
    with rows.store.reading() as connection:
        steps = read_part(connection, "iterations", run.id)
    # A fit with no steps has no shifts, but its table keeps the column.
    kept = {*_by_column(steps), "max_shift"}
    return figure_columns(
        run, {name: [s[name] for s in steps] for name in steps[0] if name in kept}
    )


def figure_columns(run: RunRecord, figures: Mapping[str, list[Any]]) -> list[Column]:
    """A run's figures as columns, each with its unit and UCD."""
    defined, columns = definitions(run), []
    owners = {figure.error: name for name, figure in defined.items()}
    for name, values in figures.items():
        figure = defined.get(name) or ClusterFigure(name, name, name)
        if figure.kind is bool:
            values = [bool(value) for value in values]
        array = np.array(values, _ARRAY_TYPES[figure.kind])
        column = Column(name, array, unit=figure.unit, ucd=figure.ucd, description=figure.caption)
        columns.append(replace(column, error_of=owners.get(name)))
    return columns
