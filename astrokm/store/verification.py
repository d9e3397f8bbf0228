"""Checking a repeated run against its stored record, for `rerun`."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sqlalchemy import Connection

from astrokm.core.result import LEAST_PROBABILITY, Fit
from astrokm.phrases import counted
from astrokm.store.recording import NewRun
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import read_part, read_probabilities

ROUNDING = 1e-9  # another processor may round differently, and still find the same clusters
_FIGURES = ("k", "inertia", "mean_distance", "holdout_inertia")


def differences_from(
    connection: Connection, run: RunRecord, stored: Assignments | None, new: NewRun
) -> list[str]:
    """Describe, in a sentence each, how a repeated run differs from the stored one."""
    names = (*_FIGURES, *run.model.run_columns)
    figures = [(name, getattr(run, name), new.figures()[name]) for name in names]
    return [
        *_label_differences(connection, run, stored, new),
        *(
            f"{name} was {then}, and is now {now}."
            for name, then, now in figures
            if _differ(then, now)
        ),
        *_table_differences(connection, run, new),
    ]


def _differ(then: Any, now: Any) -> bool:
    then, now = np.array(then, float), np.array(now, float)
    slack = ROUNDING * float(np.abs(np.nan_to_num(now)).max(initial=0))
    return then.shape != now.shape or not np.allclose(then, now, 0, slack, equal_nan=True)


def _label_differences(
    connection: Connection, run: RunRecord, then: Assignments | None, new: NewRun
) -> Iterator[str]:
    if then and (now := new.assignments):
        if len(strays := np.setxor1d(then.object_ids, now.object_ids, assume_unique=True)):
            yield f"The listed objects differ in {len(strays):,}; the first is object {strays[0]}."
            return
        moved = then.object_ids[(then.labels != now.labels) | (then.held_out != now.held_out)]
        if len(moved):
            n_moved = counted(len(moved), "object")
            yield f"The labels differ for {n_moved}; the first is object {moved[0]}."
        if isinstance(fit := new.solution, Fit) and fit.probabilities is not None:
            stored = read_probabilities(connection, run, then.object_ids)
            if _differ(stored, fit.probabilities * (fit.probabilities >= LEAST_PROBABILITY)):
                yield "The probabilities differ."


def _table_differences(connection: Connection, run: RunRecord, new: NewRun) -> Iterator[str]:
    # The result is the same if the fit ends where it did, by whatever steps.
    parts = new.parts() | {"iterations": {"inertia": new.solution.history[-1:]}}
    if isinstance(new.solution, Fit) and new.solution.memberships:
        parts["memberships"] = {"probability": new.solution.memberships.probabilities}
    for table in sorted(parts.keys() - {"iteration_centroids", "cluster_stats"}):
        rows = read_part(connection, table, run.id)[-(table == "iterations") :]
        columns = {name: values for name, values in parts[table].items() if name != "feature"}
        if changed := [n for n, values in columns.items() if _differ([r[n] for r in rows], values)]:
            yield f"The table {table} differs in {', '.join(changed)}."
