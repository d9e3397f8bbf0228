"""`run`: cluster, and record."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from astrokm.api.elbow import DEFAULT_RANGE, chosen_k, scan_selected
from astrokm.api.fitting import Recipe, compute, held_out_of, positions_of
from astrokm.api.members import survey_remarks
from astrokm.api.record import Run
from astrokm.api.selection import Selection, select
from astrokm.api.session import PathLike, Session
from astrokm.api.words import describe_catalog
from astrokm.arrays import Floats
from astrokm.core.checks import as_columns
from astrokm.core.options import INIT_NAMES, Options, require_whole
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_K
from astrokm.store.catalogs import find_catalog
from astrokm.store.connection import Connection
from astrokm.store.recording import add_run
from astrokm.store.records import SKY_FEATURES, CatalogRecord
from astrokm.store.runs import find_run
from astrokm.store.scans import add_scan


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
    init: PathLike | ArrayLike = "search",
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
    options, k = Options("search", n_init, seed, max_iter, tol, trim, bool(balance)), _checked_k(k)
    with db.store.reading() as connection:
        record = find_catalog(connection, catalog)
        selected = None if record.link else select(connection, record, selection)
        selection = selected.selection if selected else selection
        start, init_from = _start(connection, init, record, selection)
    remarks, scan = list(selected.remarks if selected else ()), None
    options = replace(options, init=start)
    if not isinstance(start, str):
        if k == "auto":
            raise AstrokmError("The given centres fix k: leave out --k auto.")
        k = k or len(start)
    if k is None:
        raise AstrokmError("Say how many clusters: --k 6, or --k auto to let the data choose.")
    if selected is None:
        from astrokm.api.linked import compute_linked

        new = compute_linked(
            record, Recipe(_linked_k(k), selection, options, holdout, init_from), scheduler
        )
    else:
        if scheduler is not None:
            raise AstrokmError("--scheduler is for catalogues made by `astrokm ingest --link`.")
        if k == "auto":
            fitted = selected.only(~held_out_of(len(selected.ids), holdout, seed))
            scan = scan_selected(fitted, DEFAULT_RANGE, seed)
            k, remarks = chosen_k(scan.scan), [*remarks, scan.scan.verdict, *scan.scan.remarks]
        new = compute(selected, Recipe(int(k), selection, options, holdout, init_from))
    seconds = time.perf_counter() - began
    with db.store.writing() as connection:
        run_id = add_run(
            connection, new, seconds, note, add_scan(connection, scan) if scan else None
        )
    with db.store.reading() as connection:
        stored = find_run(connection, run_id)
        remarks += survey_remarks(connection, record, new.assignments, selection)
        return Run(db, connection, stored, remarks, opening=describe_catalog(record))


def _checked_k(k: int | str | None) -> int | str | None:
    if isinstance(k, str):
        if k.strip().lower() == "auto":
            return "auto"
        if not re.fullmatch(r"\s*[-+]?\d{1,18}\s*", k):
            raise AstrokmError(
                f"--k must be a whole number or auto, not {k!r}. A range goes with `elbow`."
            )
        k = int(k)
    if k is not None:
        require_whole("--k", k, 1, MAX_K)
    return k


def _linked_k(k: int | str) -> int:
    if isinstance(k, str):
        raise AstrokmError("--k auto cannot work on a linked catalogue: give a number.")
    return k


def _start(
    connection: Connection, init: PathLike | ArrayLike, catalog: CatalogRecord, selection: Selection
) -> tuple[str | Floats, str | None]:
    """The name of a method, or centres and where they came from."""
    if not (isinstance(init, str) or hasattr(init, "__fspath__")):
        return as_columns(np.asarray(init)).T, None
    text, features = str(init), selection.features or SKY_FEATURES
    if text.lower().replace("k-means", "kmeans") in INIT_NAMES:
        return text.lower().replace("k-means", "kmeans"), None
    if text.lower().startswith("run:"):
        return _centers_of_run(connection, text[4:], catalog, features)
    from astrokm.report.exports import read_centers

    if not Path(text).exists():
        raise AstrokmError(
            f"--init takes {', '.join(INIT_NAMES)}, run:ID or a file of centres; there is no "
            f"file {text!r}."
        )
    return read_centers(text, features, catalog.projection), text


def _centers_of_run(
    connection: Connection, wanted: str, catalog: CatalogRecord, features: tuple[str, ...]
) -> tuple[Floats, str]:
    earlier = find_run(connection, wanted)
    known = dict(zip(map(str.lower, earlier.features), earlier.model.centers.T, strict=True))
    about = earlier.catalog.projection
    # x and y mean other places in another catalogue, so centres travel by RA and Dec.
    on_sky = positions_of(earlier.model.centers, earlier.features, about)
    if on_sky is not None and catalog.projection:
        places = dict(
            zip(
                (*SKY_FEATURES, "x", "y"),
                (*on_sky, *catalog.projection.to_xy(*on_sky)),
                strict=True,
            )
        )
        known = places | known if about == catalog.projection else known | places
    if not {name.lower() for name in features} <= known.keys():
        raise AstrokmError(
            f"Run {earlier.id} clustered {', '.join(earlier.features)}, so it has no centres in "
            f"{', '.join(features)}. Give the same --features."
        )
    return np.column_stack([known[name.lower()] for name in features]), f"run:{earlier.id}"
