"""Recording runs."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import Connection, insert, update

from astrokm.analysis.statistics import PositionStats
from astrokm.arrays import Floats
from astrokm.core.blocks import blocks
from astrokm.core.result import Solution
from astrokm.core.space import Flat
from astrokm.sky.geometry import POSITION_NAMES, SKY_FEATURES
from astrokm.store import schema
from astrokm.store.bulk import as_json, insert_columns, now
from astrokm.store.connection import driver
from astrokm.store.records import Assignments, CatalogRecord
from astrokm.version import __version__


@dataclass(frozen=True)
class NewRun:
    """A finished fit, with all else that is recorded of it."""

    catalog: CatalogRecord
    options: dict[str, Any]
    solution: Solution
    assignments: Assignments | None  # None for a linked catalogue
    centers_deg: Floats | None  # (2, k): where each cluster lies on the sky
    stats: PositionStats | None
    holdout_weight: float | None = None
    holdout_inertia: float | None = None


def add_run(
    connection: Connection, new: NewRun, seconds: float, note: str | None, scan_id: int | None
) -> int:
    """Record a run, and return its id."""
    solution, assigned = new.solution, new.assignments
    row = {
        "catalog_id": new.catalog.id,
        "k": len(solution.centers),
        "options": new.options,
        "seed": new.options["seed"],
        "n_objects": len(assigned.labels) if assigned else int(solution.clusters.size.sum()),
        "n_background": 0 if assigned is None else int(np.count_nonzero(assigned.labels < 0)),
        "n_held_out": 0 if assigned is None else int(np.count_nonzero(assigned.held_out)),
        "weight": float(solution.clusters.weight.sum()),
        "inertia": solution.inertia,
        "mean_distance": solution.mean_distance,
        "holdout_weight": new.holdout_weight,
        "holdout_inertia": new.holdout_inertia,
        "trim_radius": solution.model.trim_radius,
        "n_iter": solution.n_iter,
        "stop_reason": solution.stop_reason,
        "scan_id": scan_id,
        "version": __version__,
        "numpy_version": np.__version__,
        "seconds": seconds,
        "note": note,
        "created_at": now(),
    }
    run_id: int = connection.execute(insert(schema.runs), row).lastrowid
    for table, columns in parts_of(new).items():
        insert_columns(connection, table, columns, run_id=run_id)
    if assigned is not None:
        _add_assignments(connection, run_id, assigned)
    return run_id


def parts_of(new: NewRun) -> dict[str, dict[str, Any]]:
    """The columns that a run adds to each small table, in the order of that table's key."""
    solution, model = new.solution, new.solution.model
    features = np.array(new.options["features"] or SKY_FEATURES, object)
    cluster, by_name = np.arange(len(model.centers)), features.argsort()
    centroids = {"cluster": cluster, **vars(solution.clusters)}
    if new.centers_deg is not None and new.catalog.projection:
        positions = (*new.centers_deg, *new.catalog.projection.to_xy(*new.centers_deg))
        centroids.update(zip(POSITION_NAMES, positions, strict=True))
    if model.offsets is not None:
        centroids["balance_offset"] = model.offsets

    def long_form(values: Floats, *keys: str) -> dict[str, Any]:
        *numbers, feature = (index.ravel() for index in np.indices(values.shape))
        named = {"feature": features[by_name][feature], "value": values[..., by_name].ravel()}
        return dict(zip(keys, numbers, strict=True)) | named

    parts = {
        "centroids": centroids,
        "centroid_features": long_form(model.centers, "cluster"),
        "iterations": {
            "iteration": np.arange(solution.n_iter + 1),
            "inertia": solution.history,
            "max_shift": solution.max_shifts,
        },
        "iteration_centroids": long_form(solution.path, "iteration", "cluster"),
    }
    if isinstance(space := model.space, Flat):
        parts["run_features"] = {
            "feature": features[by_name],
            "shift": np.zeros(len(features)) if space.shift is None else space.shift[by_name],
            "scale": np.ones(len(features)) if space.scale is None else space.scale[by_name],
        }
    if new.stats is not None:
        parts["cluster_stats"] = {"cluster": cluster, **new.stats._asdict()}
    return parts


def _add_assignments(connection: Connection, run_id: int, assigned: Assignments) -> None:
    # One integer carries a whole row: the gap in ids so far, then the label, then the flag.
    statement = """
        INSERT INTO assignments (run_id, object_id, cluster, held_out)
        SELECT ?, ? + key + (value >> 16), ((value & 65535) >> 1) - 1, value & 1
        FROM json_each(?)"""
    for part in blocks(len(assigned.labels), 2**17):
        ids = assigned.object_ids[part]
        gaps = ids - ids[0] - np.arange(len(ids))
        packed = gaps << 16 | (assigned.labels[part] + 1) << 1 | assigned.held_out[part]
        driver(connection).execute(statement, (run_id, int(ids[0]), as_json(packed)))


def set_note(connection: Connection, run_id: int, text: str | None) -> None:
    """The note is the one part of a run that may change."""
    connection.execute(update(schema.runs).where(schema.runs.c.id == run_id).values(note=text))


def add_stability(connection: Connection, run_id: int, n_resamples: int, jaccard: Floats) -> None:
    """Record each cluster's stability. The resamples are seeded, so a repeat changes nothing."""
    statement = insert(schema.cluster_stability).prefix_with("OR IGNORE")
    shared = {"run_id": run_id, "n_resamples": n_resamples}
    rows = [{**shared, "cluster": i, "jaccard": value} for i, value in enumerate(jaccard.tolist())]
    connection.execute(statement, rows)
