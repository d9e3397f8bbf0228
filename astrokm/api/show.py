"""`show`: a run, with the details and the stability of each cluster."""

from dataclasses import replace
from itertools import count

from astrokm.analysis.stability import bootstrap_stability
from astrokm.api.runner import Run, described_run
from astrokm.api.session import Session
from astrokm.arrays import Floats, Ints
from astrokm.catalogs.fitting import Progress, Recipe
from astrokm.catalogs.opening import open_run
from astrokm.catalogs.randoms import recipe_randoms_deg
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.run_tables import cluster_table
from astrokm.report.text.remarks import run_remarks
from astrokm.store.recording import add_stability
from astrokm.store.records import RunRecord
from astrokm.store.runs import RunKey


def show(
    db: Session, /, run: RunKey = "last", *, bootstrap: int | None = None, all: bool = False
) -> Run:
    """Describe a run and each of its clusters.

    Parameters
    ----------
    run : int, "last" or Run
    bootstrap : int, optional
        First measure and store each cluster's stability over this many resamples.
    all : bool
        Print every cluster, however many there are. `clusters` always holds them all.

    Examples
    --------
    >>> min(db.show(1, bootstrap=5).clusters["stability"]) > 0.85
    True
    """
    record, rows = open_run(db.store, run)
    if bootstrap is not None:
        record.require_model("--bootstrap")
        jaccard = _stability(record, rows, bootstrap, db.progress)
        with db.store.writing() as connection:
            add_stability(connection, record.id, int(bootstrap), jaccard)
    with db.store.reading():
        table = cluster_table(record, rows, n_resamples=bootstrap)
        cautions = rows.cautions(record, None)
    return described_run(record, rows, table, run_remarks(record, cautions), all)


def _stability(run: RunRecord, rows: CatalogRows, n_resamples: int, progress: Progress) -> Floats:
    (fitted, labels), recipe, done = rows.fitted(run, "--bootstrap"), Recipe.of(run), count()
    randoms_deg = recipe_randoms_deg(rows, recipe)

    def refit(drawn_rows: Ints, counts: Ints, seed: int) -> Ints:
        progress(next(done), n_resamples)
        drawn, method = fitted.only(drawn_rows), replace(recipe.method, seed=seed)
        # To a method without weights, an object drawn twice is there once.
        weights = (
            counts * (1.0 if drawn.weights is None else drawn.weights)
            if method.takes_weights
            else None
        )
        sample = replace(drawn.sample(randoms_deg), space=run.model.space, weights=weights)
        return method.fit(sample).labels

    return bootstrap_stability(labels, run.k, refit, n_resamples, run.seed)
