"""`run`: cluster, and record."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace

from numpy.typing import ArrayLike

from astrokm.api.fitting import Recipe, compute, held_out_of
from astrokm.api.members import survey_remarks
from astrokm.api.record import Run
from astrokm.api.selection import Selected, Selection, select
from astrokm.api.session import PathLike, Session
from astrokm.api.starts import Start, find_start
from astrokm.core.checks import require_whole
from astrokm.core.kmeans.options import Options
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_K
from astrokm.phrases import counted
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store.catalogs import find_catalog
from astrokm.store.recording import NewRun, add_run
from astrokm.store.records import CatalogRecord
from astrokm.store.runs import find_run
from astrokm.store.scans import NewScan, add_scan


def run(
    db: Session,
    /,
    k: int | str | None = None,
    *,
    catalog: str | int | None = None,
    types: str | Sequence[str] | None = None,
    where: str | None = None,
    features: str | Sequence[str] | None = None,
    scale: str | None = None,
    weights: str | None = None,
    init: PathLike | Run | ArrayLike = "search",
    n_init: int | None = None,
    seed: int = 0,
    max_iter: int = 300,
    tol: float = 1e-3,
    holdout: float = 0.0,
    trim: float = 0.0,
    balance: bool = False,
    note: str | None = None,
    scheduler: str | None = None,
) -> Run:
    """Cluster a catalogue and record the run. `k` is a number or "auto"; given centres imply it."""
    began = time.perf_counter()
    selection = Selection.of(types, where, features, scale, weights)
    options = Options("search", n_init, seed, max_iter, tol, trim, bool(balance))
    with db.store.reading() as connection:
        record = find_catalog(connection, catalog)
        selected = None if record.link else select(connection, record, selection)
        selection = selected.selection if selected else selection
        start = find_start(connection, init, record, selection.features or SKY_FEATURES)
    if selected and scheduler is not None:
        raise AstrokmError("--scheduler is for catalogues made by `astrokm ingest --link`.")
    number, scan = _number_of_clusters(k, start, selected, holdout, seed)
    recipe = Recipe(number, selection, replace(options, init=start.init), holdout, start.source)
    new = compute(selected, recipe) if selected else _compute_linked(record, recipe, scheduler)
    seconds = time.perf_counter() - began
    with db.store.writing() as connection:
        scan_id = add_scan(connection, scan) if scan else None
        run_id = add_run(connection, new, seconds, note or None, scan_id)
    remarks = [*selected.remarks] if selected else _unplaced(new)
    remarks += [scan.scan.verdict, *scan.scan.remarks] if scan else []
    with db.store.reading() as connection:
        remarks += survey_remarks(connection, record, new.assignments, selection)
        return Run(db, connection, find_run(connection, run_id), remarks)


def _compute_linked(catalog: CatalogRecord, recipe: Recipe, scheduler: str | None) -> NewRun:
    from astrokm.api.linked import compute_linked

    return compute_linked(catalog, recipe, scheduler)


def _unplaced(new: NewRun) -> list[str]:
    """A linked catalogue's rows without a position come to light only when they are read."""
    n_left_out = new.catalog.n_objects - int(new.solution.clusters.size.sum())
    return [f"Left out {counted(n_left_out, 'row')} with no position."] if n_left_out else []


def _number_of_clusters(
    k: int | str | None, start: Start, selected: Selected | None, holdout: float, seed: int
) -> tuple[int, NewScan | None]:
    """k, with the scan that chose it if there was one."""
    given = None if isinstance(start.init, str) else len(start.init)
    if not (isinstance(k, str) and k.strip().lower() == "auto"):
        return _whole_k(given if k is None else k), None
    if given is not None:
        raise AstrokmError("The given centres fix k: leave out --k auto.")
    if selected is None:
        raise AstrokmError("--k auto cannot work on a linked catalogue: give a number.")
    from astrokm.api.scanning import DEFAULT_RANGE, chosen_k, scan_selected

    fitted = selected.only(~held_out_of(len(selected.ids), holdout, seed))
    scan = scan_selected(fitted, DEFAULT_RANGE, seed)
    return chosen_k(scan.scan), scan


def _whole_k(k: int | str | None) -> int:
    if k is None:
        raise AstrokmError("Say how many clusters: --k 6, or --k auto to let the data choose.")
    if isinstance(k, str) and not re.fullmatch(r"\s*[-+]?\d{1,18}\s*", k):
        raise AstrokmError(
            f"--k must be a whole number or auto, not {k!r}. A range goes with `elbow`."
        )
    require_whole("--k", int(k) if isinstance(k, str) else k, 1, MAX_K)
    return int(k)
