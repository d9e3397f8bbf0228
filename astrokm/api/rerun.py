"""`rerun`: repeat a run from its record, and say whether the record holds."""

from typing import Any

import numpy as np

from astrokm.api.fitting import Recipe, compute
from astrokm.api.results import Result
from astrokm.api.selection import load
from astrokm.api.session import RunKey, Session, run_key
from astrokm.errors import AstrokmError
from astrokm.phrases import counted
from astrokm.store import schema
from astrokm.store.recording import NewRun, parts_of
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import find_run, read_assignments, rows_of
from astrokm.version import __version__

_ROUNDING = 1e-9  # another processor may round differently, and still find the same clusters
_CHECKED = (schema.centroids, schema.centroid_features, schema.run_features, schema.iterations)


def rerun(db: Session, /, run: RunKey = "last", *, scheduler: str | None = None) -> Result:
    """Repeat a run from the database alone, writing nothing. `identical` gives the verdict."""
    with db.store.reading() as connection:
        record = find_run(connection, run_key(run))
        stored = {table.name: rows_of(connection, table, record.id) for table in _CHECKED}
    new, differences = _repeat(db, record, scheduler)
    if new is not None:
        differences += [*_figure_differences(record, new), *_table_differences(stored, new)]
    then = f"astrokm {record.version}, numpy {record.numpy_version}"
    now = f"astrokm {__version__}, numpy {np.__version__}"
    fields = {
        "run_id": record.id,
        "identical": not differences,
        "differences": differences,
        "version_then": then,
        "version_now": now,
    }
    body = [f"Run {record.id} differs:", *differences, f"Then: {then}. Now: {now}."]
    return Result(fields, body if differences else ["identical"])


def _repeat(db: Session, run: RunRecord, scheduler: str | None) -> tuple[NewRun | None, list[str]]:
    """The run made again, if it can be, and how its labels differ."""
    recipe = Recipe.stored(run.options)
    if run.catalog.link:
        from astrokm.api.linked import compute_linked

        return compute_linked(run.catalog, recipe, scheduler), []
    with db.store.reading() as connection:
        assigned = read_assignments(connection, run)
        if (n := len(assigned.labels)) != run.n_objects:
            return None, [f"The run had {run.n_objects:,} objects, but {n:,} are assigned now."]
        # The rows that SQL shows, not their packed copy, are what the record must hold for.
        ids = assigned.object_ids
        selected = load(connection, run.catalog, recipe.selection, ids, use_packed=False)
    try:
        new = compute(selected, recipe)
    except AstrokmError as error:
        return None, [f"It cannot be repeated: {error}"]
    assert new.assignments is not None
    return new, _label_differences(assigned, new.assignments)


def _label_differences(then: Assignments, now: Assignments) -> list[str]:
    moved = then.object_ids[(then.labels != now.labels) | (then.held_out != now.held_out)]
    if not len(moved):
        return []
    return [
        f"The labels differ for {counted(len(moved), 'object')}; the first is object {moved[0]}."
    ]


def _differ(then: Any, now: Any) -> bool:
    then, now = np.array(then, float), np.array(now, float)
    slack = _ROUNDING * float(np.abs(np.nan_to_num(now)).max(initial=0))
    return then.shape != now.shape or not np.allclose(then, now, 0, slack, equal_nan=True)


def _figure_differences(run: RunRecord, new: NewRun) -> list[str]:
    figures = {
        "inertia": (run.inertia, new.solution.inertia),
        "mean_distance": (run.mean_distance, new.solution.mean_distance),
        "trim_radius": (run.model.trim_radius, new.solution.model.trim_radius),
        "holdout_inertia": (run.holdout_inertia, new.holdout_inertia),
    }
    return [
        f"{name} was {then}, and is now {now}."
        for name, (then, now) in figures.items()
        if _differ(then, now)
    ]


def _table_differences(stored: dict[str, list[dict[str, Any]]], new: NewRun) -> list[str]:
    # The result is the same if the descent ends where it did, by whatever steps.
    stored = stored | {"iterations": stored["iterations"][-1:]}
    parts, found = parts_of(new) | {"iterations": {"inertia": new.solution.history[-1:]}}, []
    for table, rows in stored.items():
        changed = [
            name
            for name, values in parts.get(table, {}).items()
            if name != "feature" and _differ([row[name] for row in rows], values)
        ]
        if changed:
            found.append(f"The table {table} differs in {', '.join(changed)}.")
    return found
