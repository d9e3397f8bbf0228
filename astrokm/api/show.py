"""`show`: a run, with what its members' other columns say of each cluster."""

from dataclasses import replace
from typing import Any

import numpy as np

from astrokm.analysis import statistics
from astrokm.analysis.stability import bootstrap_stability
from astrokm.api.fitting import Recipe
from astrokm.api.members import survey_remarks
from astrokm.api.record import Run, run_key
from astrokm.api.selection import Selected, Selection, load, numbers_of
from astrokm.api.session import Session
from astrokm.api.words import describe_catalog
from astrokm.arrays import Floats, Ints
from astrokm.core.dataset import Dataset
from astrokm.core.fit import fit
from astrokm.errors import AstrokmError
from astrokm.store import schema
from astrokm.store.connection import Connection
from astrokm.store.objects import read_columns
from astrokm.store.recording import add_stability
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import find_run, read_assignments, rows_of

_KMS = ("km/s", "kms-1", "km.s-1", "km/sec", "km.s**-1")


def show(db: Session, /, run: int | str | Run = "last", *, bootstrap: int | None = None) -> Run:
    """Describe a run. `bootstrap` first measures and stores each cluster's stability."""
    with db.store.reading() as connection:
        record = find_run(connection, run_key(run))
    if bootstrap is not None:
        jaccard = _stability(db, record, bootstrap)
        with db.store.writing() as connection:
            add_stability(connection, record.id, bootstrap, jaccard)
    with db.store.reading() as connection:
        assigned = None if record.catalog.link else read_assignments(connection, record)
        return described(db, connection, record, assigned, bootstrap)


def described(
    db: Session,
    connection: Connection,
    run: RunRecord,
    assigned: Assignments | None,
    bootstrap: int | None = None,
) -> Run:
    """A run with the details of its clusters."""
    columns: dict[str, Any] = {"cluster": range(run.k)}
    notes: list[str] = []
    if assigned is not None:
        fitted, labels = _fitted(connection, run, assigned)
        columns, notes = _details(connection, run, fitted, labels)
    stored = rows_of(connection, schema.cluster_stability, run.id)
    if n_resamples := bootstrap or max((row["n_resamples"] for row in stored), default=0):
        columns["stability"] = [
            row["jaccard"] for row in stored if row["n_resamples"] == n_resamples
        ]
        notes.append(
            f"Stability is the mean Jaccard index over {n_resamples} resamples: above 0.85 a "
            "cluster is very stable, and below 0.6 it is not to be trusted."
        )
    details = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    remarks = survey_remarks(connection, run.catalog, assigned, Selection.stored(run.options))
    return Run(db, connection, run, remarks, describe_catalog(run.catalog), details, notes)


def _fitted(connection: Connection, run: RunRecord, assigned: Assignments) -> tuple[Selected, Ints]:
    kept = ~assigned.held_out
    ids = assigned.object_ids[kept]
    return load(connection, run.catalog, Selection.stored(run.options), ids), assigned.labels[kept]


def _details(
    connection: Connection, run: RunRecord, fitted: Selected, labels: Ints
) -> tuple[dict[str, Any], list[str]]:
    catalog, k = run.catalog, run.k
    numeric = [c for c in catalog.columns if c.type != "TEXT"]
    picks = statistics.pick_columns(
        [statistics.ColumnInfo(c.name, c.unit, c.ucd, c.n_filled) for c in numeric]
    )
    names = list(
        filter(None, ["otype" if catalog.main_types else None, picks.magnitude, picks.velocity])
    )
    read = dict(zip(names, read_columns(connection, catalog, names, fitted.ids), strict=True))

    def named(rows: list[int | None]) -> list[str | None]:
        ids = np.unique(fitted.ids[[row for row in rows if row is not None]])
        (found,) = read_columns(connection, catalog, ["name"], ids)
        known = dict(zip(ids.tolist(), found.values.tolist(), strict=True))
        wanted = [None if row is None else int(fitted.ids[row]) for row in rows]
        return [i and str(known[i] or f"object {i}") for i in wanted]  # type: ignore[misc]

    columns: dict[str, Any] = {"cluster": range(k)}
    notes = []
    if "otype" in read:
        counts = statistics.main_types(read["otype"].values, labels, k)
        columns["main_types"] = [", ".join(f"{n} {otype}" for otype, n in each) for each in counts]
    columns["most_central"] = named(
        statistics.central_members(run.model.squared(fitted.columns, labels), labels, k)
    )
    if picks.magnitude:
        columns["brightest"] = named(
            statistics.brightest_members(numbers_of(read[picks.magnitude]), labels, k)
        )
        notes.append(f"The brightest member is by {picks.magnitude}.")
    if picks.velocity:
        found = statistics.biweights(numbers_of(read[picks.velocity]), labels, k)
        in_kms = (
            picks.is_redshift or (read[picks.velocity].unit or "").replace(" ", "").lower() in _KMS
        )
        suffix = "_kms" * in_kms
        columns["redshift" if picks.is_redshift else f"velocity{suffix}"] = [
            b.location for b in found
        ]
        columns[f"dispersion{suffix}"] = [
            b.rest_frame_kms() if picks.is_redshift else b.scale for b in found
        ]
        columns["n_velocities"] = [b.n_used for b in found]
        frame = ", the dispersion in the cluster's rest frame" * picks.is_redshift
        notes.append(f"Velocities are the biweight location and scale of {picks.velocity}{frame}.")
    return columns, notes


def _stability(db: Session, run: RunRecord, n_resamples: int) -> Floats:
    if run.catalog.link:
        raise AstrokmError(
            "--bootstrap cannot work on a linked catalogue, whose rows are not stored."
        )
    with db.store.reading() as connection:
        fitted, labels = _fitted(connection, run, read_assignments(connection, run))
    options, done = Recipe.stored(run.options).options, 0

    def refit(rows: Ints, counts: Ints, seed: int) -> Ints:
        nonlocal done
        db.progress(done := done + 1, n_resamples)
        drawn = fitted.only(rows)
        data = Dataset(
            drawn.columns,
            run.model.space,
            counts * (1.0 if drawn.weights is None else drawn.weights),
        )
        return fit(data, run.k, replace(options, seed=seed)).labels

    return bootstrap_stability(labels, run.k, refit, n_resamples, run.seed)
