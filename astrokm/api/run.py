"""`run`: cut a catalogue into k clusters, and record the run."""

import os
import re
import time
from pathlib import Path
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from astrokm.api.array_inputs import given_centers
from astrokm.api.runner import Run, make_run
from astrokm.api.session import Session
from astrokm.arrays import Floats
from astrokm.catalogs.fitting import Recipe, held_out_of
from astrokm.catalogs.opening import open_catalog, open_run
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.selection import Names, Scale, Selection
from astrokm.catalogs.start_files import read_centers
from astrokm.catalogs.starts import centers_from_run
from astrokm.core.checks import require_whole
from astrokm.core.kmeans.method import KMeansMethod
from astrokm.core.kmeans.options import INIT_NAMES
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_K
from astrokm.paths import PathLike, user_path
from astrokm.report.text.remarks import selection_remarks
from astrokm.sky.geometry import Geometry
from astrokm.store.catalogs import CatalogKey
from astrokm.store.scans import NewScan

_AUTO_LARGEST_KS = (15, 30, 60)  # `--k auto` scans further while its best k is the last one


class _Start(NamedTuple):
    """The name of a way to start; or centres shaped (k, features), and where they came from."""

    init: str | Floats
    source: str | None = None
    files: tuple[Path, ...] = ()


def run(
    db: Session,
    /,
    k: int | str | None = None,
    *,
    catalog: CatalogKey | None = None,
    types: Names = None,
    where: str | None = None,
    features: Names = None,
    scale: Scale = None,
    weights: str | None = None,
    init: PathLike | Run | ArrayLike = "search",
    n_init: int | None = None,
    seed: int = 0,
    max_iter: int = 300,
    tol: float | None = None,
    holdout: float = 0.0,
    trim: float = 0.0,
    balance: bool = False,
    note: str | None = None,
    scheduler: str | None = None,
) -> Run:
    """Cut a catalogue into k clusters by k-means, and record the run.

    Parameters
    ----------
    k : int or "auto"
        The number of clusters. Centres given as `init` imply it.
    catalog : str or int, optional
        A catalogue's name or id; by default the one last ingested.
    types, where : str, optional
        Take only the objects of these SIMBAD types, or that meet this SQL condition.
    features : str or list of str, optional
        Numeric columns to cluster on, in place of the sphere.
    scale : "none", "standard" or dict, optional
        "standard" gives each feature a standard deviation of 1. ``{"Vel": 5000}`` divides one.
    weights : str, optional
        The name of a column of weights.
    init : str, Run, path, array, table or SkyCoord
        "search"; or textbook steps from "kmeans++", "random", or the centres given.
    n_init, seed, max_iter, tol, trim, balance
        As in `astrokm.kmeans`.
    holdout : float
        The fraction of the objects to keep out of the fit, and then predict.
    note : str, optional
        Text to keep with the run.
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> run = db.run(k=5, where="redshift < 0.1")
    >>> run.centers.shape
    (5, 2)
    """
    began_s, rows = time.perf_counter(), open_catalog(db.store, catalog, scheduler)
    asked = Selection.of(types, where, features, scale, weights)
    selection = rows.resolve(asked)
    start = _start(db, init, Geometry(selection.columns, rows.catalog.projection))
    scan, remarks = None, selection_remarks(asked, rows.selected(selection))
    if isinstance(k, str) and k.strip().lower() == "auto":
        _require_plain_kmeans(start, trim, balance)
        k, scan = _chosen_k(rows, selection, holdout, seed)
        remarks += [scan.scan.verdict, *scan.scan.remarks]
    method = KMeansMethod(
        k=_whole_k(k, start),
        init=start.init,
        n_init=n_init,
        seed=seed,
        max_iter=max_iter,
        tol=tol,
        trim=trim,
        balance=bool(balance),
    )
    recipe = Recipe(method, selection, holdout, start.source)
    return make_run(
        rows,
        recipe,
        db.progress,
        began_s=began_s,
        note=note,
        remarks=remarks,
        scan=scan,
        inputs=start.files,
    )


def _start(db: Session, init: Any, geometry: Geometry) -> _Start:
    if isinstance(init, str) and (name := init.lower().replace("k-means", "kmeans")) in INIT_NAMES:
        return _Start(name)
    if isinstance(init, Run) or (isinstance(init, str) and init.lower().startswith("run:")):
        earlier = init.record if isinstance(init, Run) else open_run(db.store, init[4:])[0]
        return _Start(centers_from_run(earlier, geometry), f"run:{earlier.id}")
    if not isinstance(init, str | os.PathLike):
        return _Start(given_centers(init, geometry))
    if not (path := user_path(init)).exists():
        raise AstrokmError(
            f"--init takes {', '.join(INIT_NAMES)}, run:ID or a file of centres; there is no "
            f"file {os.fspath(init)!r}."
        )
    centers = read_centers(path, geometry)
    return _Start(centers, os.fspath(init), (path,))


def _require_plain_kmeans(start: _Start, trim: float, balance: bool) -> None:
    """Refuse `--k auto` with options that the scan over k does not apply."""
    if not isinstance(start.init, str):
        raise AstrokmError("The given centres fix k: leave out --k auto.")
    if trim or balance:
        raise AstrokmError(
            f"--k auto chooses k for a run with no {'--trim' if trim else '--balance'}. Give a "
            "number, or let `astrokm find` count the groups in a field."
        )


def _chosen_k(
    rows: CatalogRows, selection: Selection, holdout: float, seed: int
) -> tuple[int, NewScan]:
    from astrokm.catalogs.scanning import scan_selected  # scipy is slow to load

    selected = rows.select(selection, "--k auto")
    fitted = selected.only(~held_out_of(len(selected.ids), holdout, seed))
    for largest_k in _AUTO_LARGEST_KS:
        new = scan_selected(fitted, range(1, largest_k + 1), seed)
        if new.scan.recommended_k != largest_k:
            break
    if new.scan.recommended_k is None:
        raise AstrokmError(
            f"{new.scan.verdict} They were compared with {new.scan.reference}. To cut them into "
            "patches all the same, give --k a number."
        )
    return new.scan.recommended_k, new


def _whole_k(k: int | str | None, start: _Start) -> int:
    if k is None:
        if isinstance(start.init, str):
            raise AstrokmError("Say how many clusters: --k 6, or --k auto to let the data choose.")
        k = len(start.init)
    if isinstance(k, str) and not re.fullmatch(r"\s*[-+]?\d{1,18}\s*", k):
        raise AstrokmError(
            f"--k must be a whole number or auto, not {k!r}. A range goes with `elbow`."
        )
    require_whole("--k", int(k) if isinstance(k, str) else k, 1, MAX_K)
    return int(k)
