"""Recording runs."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from sqlalchemy import Connection, delete, insert, update

from astrokm.arrays import Floats
from astrokm.core.blocks import blocks
from astrokm.core.model import Model
from astrokm.core.result import Fit, Solution
from astrokm.core.space import Flat
from astrokm.sky.geometry import POSITION_NAMES, Geometry
from astrokm.store import schema
from astrokm.store.bulk import as_json, insert_columns
from astrokm.store.driver import driver, now
from astrokm.store.records import Assignments, CatalogRecord
from astrokm.version import __version__


@dataclass(frozen=True)
class NewRun:
    """A finished fit, with everything else that the database records about it."""

    catalog: CatalogRecord
    method: str
    options: dict[str, Any]
    features: tuple[str, ...]
    solution: Solution
    centers_deg: Floats | None = None  # (2, k): where each cluster lies on the sky
    assignments: Assignments | None = None  # None where the labels are not stored
    stats: Mapping[str, Any] = field(default_factory=dict)  # columns of `cluster_stats`
    holdout_weight: float | None = None
    holdout_inertia: float | None = None
    n_unlisted: int = 0  # a linked run's field objects, which have no rows in `assignments`

    def figures(self) -> dict[str, Any]:
        """Give the columns of `runs` that the fit decides."""
        solution, assigned = self.solution, self.assignments
        saved = solution.model.parameters()
        n_listed = len(assigned.labels) if assigned else int(solution.clusters.size.sum())
        n_background = int(np.count_nonzero(assigned.labels < 0)) if assigned else 0
        return {
            "k": solution.k,
            "n_objects": n_listed + self.n_unlisted,
            "n_background": n_background + self.n_unlisted,
            "n_held_out": int(np.count_nonzero(assigned.held_out)) if assigned else 0,
            "weight": float(solution.clusters.weight.sum()),
            "inertia": solution.inertia,
            "mean_distance": solution.mean_distance,
            "holdout_weight": self.holdout_weight,
            "holdout_inertia": self.holdout_inertia,
            **{name: saved.get(name) for name in solution.model.run_columns},
        }

    def parts(self) -> dict[str, dict[str, Any]]:
        """Give the run's rows of `centroids`, `iterations` and the like, by table, in key order."""
        solution, cluster = self.solution, {"cluster": np.arange(self.solution.k)}
        parts = {
            "centroids": cluster | vars(solution.clusters) | self._places(),
            "centroid_features": self._long_form(
                ["cluster"], value=solution.centers, **solution.feature_figures
            ),
            "iterations": {
                "iteration": np.arange(solution.n_iter + 1),
                "inertia": solution.history,
                "max_shift": solution.max_shifts,
                "log_likelihood": solution.trail.log_likelihoods or solution.history * np.nan,
            },
            "iteration_centroids": self._long_form(["iteration", "cluster"], value=solution.path),
        }
        if isinstance(space := solution.model.space, Flat):
            ones = np.ones(len(self.features))
            shift = 0 * ones if space.shift is None else space.shift
            scale = ones if space.scale is None else space.scale
            parts["run_features"] = self._long_form([], shift=shift, scale=scale)
        return parts | ({"cluster_stats": {**cluster, **self.stats}} if self.stats else {})

    def _places(self) -> dict[str, Any]:
        """The columns of `centroids` that hold each cluster's sky position and parameters."""
        model, saved = self.solution.model, self.solution.model.parameters()
        places = {name: saved[name] for name in model.cluster_columns if name in saved}
        if self.centers_deg is not None:
            geometry = Geometry(POSITION_NAMES, self.catalog.projection)
            places.update(zip(POSITION_NAMES, geometry.to_features(*self.centers_deg), strict=True))
        return places

    def _long_form(self, keys: list[str], **arrays: Floats) -> dict[str, Any]:
        """Flatten arrays whose last axis is the features, to give one row for each value."""
        features = np.array(self.features, object)
        by_name = features.argsort()
        *numbers, feature = (axis.ravel() for axis in np.indices(next(iter(arrays.values())).shape))
        columns = {name: values[..., by_name].ravel() for name, values in arrays.items()}
        return {
            **dict(zip(keys, numbers, strict=True)),
            "feature": features[by_name][feature],
            **columns,
        }


def add_run(
    connection: Connection, new: NewRun, seconds: float, note: str | None, scan_id: int | None
) -> int:
    """Record a run, and return its id."""
    row = new.figures() | {
        "catalog_id": new.catalog.id,
        "method": new.method,
        "options": new.options,
        "roles": new.catalog.roles.to_json(),
        "seed": new.options["seed"],
        "n_iter": new.solution.n_iter,
        "stop_reason": new.solution.stop_reason,
        "scan_id": scan_id,
        "version": __version__,
        "numpy_version": np.__version__,
        "seconds": seconds,
        "note": note or None,
        "created_at": now(),
    }
    run_id: int = connection.execute(insert(schema.runs), row).lastrowid
    for table, columns in new.parts().items():
        insert_columns(connection, table, columns, run_id=run_id)
    _add_parameters(connection, run_id, new.solution.model)
    if (assigned := new.assignments) is not None:
        _add_assignments(connection, run_id, assigned)
        if isinstance(new.solution, Fit) and (found := new.solution.memberships):
            ids = assigned.object_ids[~assigned.held_out][found.rows]
            columns = {
                "object_id": ids,
                "cluster": found.clusters,
                "probability": found.probabilities,
            }
            insert_columns(connection, "memberships", columns, run_id=run_id)
    return run_id


def _add_parameters(connection: Connection, run_id: int, model: Model) -> None:
    """Store as JSON those of the model's parameters that have no columns of their own."""
    saved = model.parameters()
    if isinstance(model.space, Flat) and model.space.longitudes:
        saved["longitudes"] = model.space.longitudes
    for name in sorted(saved.keys() - {*model.run_columns, *model.cluster_columns}):
        value = json.dumps(saved[name], default=lambda array: array.tolist())
        row = {"run_id": run_id, "name": name, "value": value}
        connection.execute(insert(schema.run_parameters), row)


def _add_assignments(connection: Connection, run_id: int, assigned: Assignments) -> None:
    # For speed, a row is packed into one integer: the ids skipped so far, the label and held_out.
    statement = """
        INSERT INTO assignments (run_id, object_id, cluster, held_out)
        SELECT ?, ? + key + (value >> 28), ((value & 0xFFFFFFF) >> 1) - 1, value & 1
        FROM json_each(?)"""
    for part in blocks(len(assigned.labels), 2**17):
        ids = assigned.object_ids[part]
        gaps = ids - ids[0] - np.arange(len(ids))
        packed = gaps << 28 | (assigned.labels[part] + 1) << 1 | assigned.held_out[part]
        driver(connection).execute(statement, (run_id, int(ids[0]), as_json(packed)))


def set_note(connection: Connection, run_id: int, text: str | None) -> None:
    """Replace a run's note."""
    connection.execute(update(schema.runs).where(schema.runs.c.id == run_id).values(note=text))


def add_stability(connection: Connection, run_id: int, n_resamples: int, jaccard: Floats) -> None:
    """Record each cluster's stability. The resamples are seeded, so a repeat changes nothing."""
    statement = insert(schema.cluster_stability).prefix_with("OR IGNORE")
    shared = {"run_id": run_id, "n_resamples": n_resamples}
    rows = [{**shared, "cluster": i, "jaccard": value} for i, value in enumerate(jaccard.tolist())]
    if rows:
        connection.execute(statement, rows)


def set_names(connection: Connection, run_id: int, rows: Sequence[Mapping[str, Any]]) -> None:
    """Replace a run's names. Each row has the columns of `cluster_names`, but for `run_id`."""
    names = schema.cluster_names
    connection.execute(delete(names).where(names.c.run_id == run_id))
    if rows:
        connection.execute(insert(names), [{"run_id": run_id, **row} for row in rows])
