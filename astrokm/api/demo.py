"""`demo`: the whole job on the bundled sample, offline."""

import time

from astrokm.api.drawing import plot
from astrokm.api.fitting import Recipe, compute
from astrokm.api.history import sql
from astrokm.api.ingest import read
from astrokm.api.outputs import figure_path
from astrokm.api.record import Run
from astrokm.api.results import Result, Rows
from astrokm.api.selection import Selection, select
from astrokm.api.session import PathLike, Session
from astrokm.api.words import describe_catalog, shell_word
from astrokm.bundled import bundled
from astrokm.core.kmeans.options import Options
from astrokm.sources.catalog import Request
from astrokm.store.catalogs import add_catalog, find_catalog
from astrokm.store.connection import Connection
from astrokm.store.recording import add_run
from astrokm.store.records import CatalogRecord
from astrokm.store.runs import find_run, list_runs
from astrokm.store.scans import add_scan, scan_of
from astrokm.version import __version__

_MAX_K = 8
_OPTIONS = Options(trim=0.15)


def demo(db: Session, /, output: PathLike = "astrokm-demo.png") -> Result:
    """Ingest the synthetic sample, choose k, cluster, query and draw."""
    target = figure_path(db, output)
    new, _ = read(Request([str(bundled("data") / "sample.txt")], types="galaxies"), None)
    # The sample is small, so the whole job can share one transaction.
    with db.store.writing(create=True) as connection:
        catalog = find_catalog(connection, add_catalog(connection, new, "demo")[0])
        run_id = _earlier_run(connection, catalog) or _new_run(connection, catalog)
        run = Run(db, connection, find_run(connection, run_id))
        scan = scan_of(connection, run.record)
    assert scan is not None
    plot(db, run_id, target)
    query = f"SELECT cluster, count(*) FROM members WHERE run_id = {run_id} GROUP BY 1"
    body: list[str | Rows] = [
        "The sample is synthetic: five clumps of galaxies in a thin field.",
        *_step("ingest sample.txt --types galaxies --name demo", describe_catalog(catalog)),
        *_step(f"elbow --k 1..{_MAX_K}", scan.verdict),
        *_step(f"run --k {run.k} --trim {_OPTIONS.trim}", *run.body[1:]),
        *_step(f'sql "{query}"', sql(db, query)),
        *_step(f"plot {run_id} -o {shell_word(str(output))}", f"Wrote {target}"),
        "",
        f"The catalogue and the run are in {db.store.name}. Try `astrokm show` next.",
    ]
    return Result({"catalog_id": catalog.id, "run": run.to_dict(), "output": str(target)}, body)


def _step(command: str, *answer: str | Rows) -> list[str | Rows]:
    return ["", f"$ astrokm {command}", *answer]


def _earlier_run(connection: Connection, catalog: CatalogRecord) -> int | None:
    """The run of an earlier demo, which this one would only repeat."""
    for row in list_runs(connection):
        same = row["options"] == Recipe(row["k"], Selection(), _OPTIONS).as_options()
        if (
            same
            and row["scan_id"]
            and (row["catalog_id"], row["version"]) == (catalog.id, __version__)
        ):
            return int(row["id"])
    return None


def _new_run(connection: Connection, catalog: CatalogRecord) -> int:
    from astrokm.api.scanning import chosen_k, scan_selected  # scipy is slow to load

    selected = select(connection, catalog, Selection())
    scan = scan_selected(selected, range(1, _MAX_K + 1), _OPTIONS.seed)
    began = time.perf_counter()
    new = compute(selected, Recipe(chosen_k(scan.scan), Selection(), _OPTIONS))
    return add_run(connection, new, time.perf_counter() - began, None, add_scan(connection, scan))
