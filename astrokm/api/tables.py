"""A run's members, centroids and iterations, as rows and as columns with units."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from astrokm.api.members import member_columns
from astrokm.errors import AstrokmError
from astrokm.phrases import feature_heading
from astrokm.sources.catalog import Column
from astrokm.store import schema
from astrokm.store.connection import Connection
from astrokm.store.records import POSITION_COLUMNS, RunRecord
from astrokm.store.runs import rows_of

_COUNTS = ("cluster", "size", "iteration")


def cluster_rows(connection: Connection, run: RunRecord) -> list[dict[str, Any]]:
    """A row for each cluster: its centroid, its stored statistics and its features."""
    rows = rows_of(connection, schema.centroids, run.id)
    for stats in rows_of(connection, schema.cluster_stats, run.id):
        rows[stats["cluster"]] |= stats
    used = [name for name in rows[0] if any(row[name] is not None for row in rows)]
    headings = [feature_heading(name) for name in run.features]
    return [
        {name: row[name] for name in used} | dict(zip(headings, center, strict=True))
        for row, center in zip(rows, run.model.centers.tolist(), strict=True)
    ]


def table_columns(connection: Connection, run: RunRecord, what: str) -> list[Column]:
    """The columns of a run's members, centroids or iterations."""
    if what == "centroids":
        return _number_columns(cluster_rows(connection, run), run)
    if what == "iterations":
        return _number_columns(rows_of(connection, schema.iterations, run.id), run)
    if run.catalog.link:
        raise AstrokmError(
            f"The members of run {run.id} are not stored, as its catalogue is linked. `export` "
            "writes them to a folder of Parquet files."
        )
    return member_columns(connection, run)


def _number_columns(rows: Sequence[dict[str, Any]], run: RunRecord) -> list[Column]:
    meanings, columns = _meanings(run), []
    for name in rows[0]:
        values = np.array([row[name] for row in rows], np.int64 if name in _COUNTS else float)
        unit, ucd = meanings.get(name, (None, None))
        columns.append(Column(name, values, unit=unit, ucd=ucd))
    return columns


def _meanings(run: RunRecord) -> dict[str, tuple[str | None, str | None]]:
    """The unit and UCD of each column that has either."""
    unit = run.distance_unit
    area = unit and (f"{unit}2" if unit.isalpha() else f"({unit})**2")
    positions = POSITION_COLUMNS if run.catalog.projection else ()
    return {
        "size": (None, "meta.number"),
        "inertia": (area, None),
        "balance_offset": (area, None),
        "mean_distance": (unit, None),
        "max_shift": (unit, None),
        "median_radius_deg": ("deg", "phys.angSize"),
        **{column.name: (column.unit, column.ucd) for column in positions},
        **{feature_heading(c.name): (c.unit, c.ucd) for c in map(run.catalog.column, run.features)},
    }
