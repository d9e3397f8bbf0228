"""`rerun`: repeat a run from its record, and say whether the record holds."""

from typing import Any

import numpy as np

from astrokm.api.fitting import Recipe, compute
from astrokm.api.record import Run, run_key
from astrokm.api.results import Result
from astrokm.api.selection import load
from astrokm.api.session import Session
from astrokm.errors import AstrokmError
from astrokm.phrases import counted
from astrokm.store import schema
from astrokm.store.recording import NewRun, parts_of
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import find_run, read_assignments, rows_of
from astrokm.version import __version__

_ROUNDING = 1e-9  # another processor may round differently, and still find the same clusters


def rerun(db: Session, /, run: int | str | Run = "last", *, scheduler: str | None = None) -> Result:
    """Repeat a run from the database alone, writing nothing. `identical` gives the verdict."""
    with db.store.reading() as connection:
        record = find_run(connection, run_key(run))
        recipe, assigned = Recipe.stored(record.options), read_assignments(connection, record)
        stored = {
            t.name: rows_of(connection, t, record.id)
            for t in (schema.centroids, schema.centroid_features)
        }
        stored["iterations"] = rows_of(connection, schema.iterations, record.id)[-1:]
        if not record.catalog.link:
            # The rows that SQL shows, not their packed copy, are what the record must hold for.
            selected = load(
                connection, record.catalog, recipe.selection, assigned.object_ids, use_packed=False
            )
    if record.catalog.link:
        from astrokm.api.linked import compute_linked

        differences = _differences(
            record, stored, assigned, compute_linked(record.catalog, recipe, scheduler)
        )
    elif len(assigned.labels) != record.n_objects:
        differences = [
            f"The run had {record.n_objects:,} objects, but {len(assigned.labels):,} "
            "assignments are stored."
        ]
    else:
        try:
            differences = _differences(record, stored, assigned, compute(selected, recipe))
        except AstrokmError as error:
            differences = [f"It cannot be repeated: {error}"]
    then, now = (
        _versions(record.version, record.numpy_version),
        _versions(__version__, np.__version__),
    )
    body = [f"Run {record.id} differs:", *differences, f"Then: {then}. Now: {now}."]
    fields = {"run_id": record.id, "identical": not differences, "differences": differences}
    return Result(
        {**fields, "version_then": then, "version_now": now}, body if differences else ["identical"]
    )


def _versions(astrokm: str, numpy: str) -> str:
    return f"astrokm {astrokm}, numpy {numpy}"


def _differ(then: Any, now: Any) -> bool:
    then, now = np.array(then, float), np.array(now, float)
    slack = _ROUNDING * float(np.abs(np.nan_to_num(now)).max(initial=0))
    return then.shape != now.shape or not np.allclose(then, now, 0, slack, equal_nan=True)


def _differences(
    record: RunRecord, stored: dict[str, list[dict[str, Any]]], assigned: Assignments, new: NewRun
) -> list[str]:
    found, solution = [], new.solution
    if new.assignments is not None:
        moved = (new.assignments.labels != assigned.labels) | (
            new.assignments.held_out != assigned.held_out
        )
        if moved.any():
            first = assigned.object_ids[moved.argmax()]
            found.append(
                f"The labels differ for {counted(int(moved.sum()), 'object')}; the first is "
                f"object {first}."
            )
    figures = {
        "inertia": (record.inertia, solution.inertia),
        "mean_distance": (record.mean_distance, solution.mean_distance),
        "trim_radius": (record.model.trim_radius, solution.model.trim_radius),
        "holdout_inertia": (record.holdout_inertia, new.holdout_inertia),
    }
    found += [
        f"{name} was {then}, and is now {now}."
        for name, (then, now) in figures.items()
        if _differ(then, now)
    ]
    parts = parts_of(new) | {"iterations": {"inertia": solution.history[-1:]}}
    for table, rows in stored.items():
        numeric = [name for name in parts[table] if name != "feature"]
        if names := [
            name for name in numeric if _differ([row[name] for row in rows], parts[table][name])
        ]:
            found.append(f"The table {table} differs in {', '.join(names)}.")
    return found
