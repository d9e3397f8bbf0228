"""`show`: a run, with the details and the stability of each cluster."""

from dataclasses import replace
from itertools import count

from astrokm.analysis.stability import bootstrap_stability
from astrokm.api.details import member_details
from astrokm.api.fitting import Recipe
from astrokm.api.members import survey_remarks
from astrokm.api.record import Details, Run
from astrokm.api.selection import Selected, Selection, load
from astrokm.api.session import RunKey, Session, run_key
from astrokm.arrays import Floats, Ints
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.fit import fit
from astrokm.errors import AstrokmError
from astrokm.store import schema
from astrokm.store.connection import Connection
from astrokm.store.recording import add_stability
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import find_run, read_assignments, rows_of


def show(db: Session, /, run: RunKey = "last", *, bootstrap: int | None = None) -> Run:
    """Describe a run. `bootstrap` first measures and stores each cluster's stability."""
    with db.store.reading() as connection:
        record = find_run(connection, run_key(run))
    if bootstrap is not None:
        jaccard = _stability(db, record, bootstrap)
        with db.store.writing() as connection:
            add_stability(connection, record.id, int(bootstrap), jaccard)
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
    """A run with its details, and its stability over `bootstrap` resamples or the most stored."""
    details = Details({}, [])
    if assigned is not None:
        details = member_details(connection, run, *_fitted(connection, run, assigned))
    stored = rows_of(connection, schema.cluster_stability, run.id)
    if n_resamples := bootstrap or max((row["n_resamples"] for row in stored), default=0):
        jaccard = [row["jaccard"] for row in stored if row["n_resamples"] == n_resamples]
        details.columns["stability"] = jaccard
        details.notes.append(
            f"Stability is the mean Jaccard index over {n_resamples} resamples: above 0.85 a "
            "cluster is very stable, and below 0.6 it is not to be trusted."
        )
    remarks = survey_remarks(connection, run.catalog, assigned, Selection.stored(run.options))
    return Run(db, connection, run, remarks, details)


def _fitted(connection: Connection, run: RunRecord, assigned: Assignments) -> tuple[Selected, Ints]:
    """The objects that were not held out, and their labels."""
    kept = ~assigned.held_out
    ids = assigned.object_ids[kept]
    return load(connection, run.catalog, Selection.stored(run.options), ids), assigned.labels[kept]


def _stability(db: Session, run: RunRecord, n_resamples: int) -> Floats:
    if run.catalog.link:
        raise AstrokmError(
            "--bootstrap cannot work on a linked catalogue, whose rows are not stored."
        )
    with db.store.reading() as connection:
        fitted, labels = _fitted(connection, run, read_assignments(connection, run))
    options, done = Recipe.stored(run.options).options, count()

    def refit(rows: Ints, counts: Ints, seed: int) -> Ints:
        db.progress(next(done), n_resamples)
        drawn = fitted.only(rows)
        weights = counts if drawn.weights is None else counts * drawn.weights
        data = Dataset(drawn.columns, run.model.space, weights)
        return fit(data, run.k, replace(options, seed=seed)).labels

    return bootstrap_stability(labels, run.k, refit, n_resamples, run.seed)
