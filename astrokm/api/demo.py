"""`demo`: the whole job on the bundled sample, offline."""

import time

from astrokm.api.drawing import plot
from astrokm.api.elbow import DEFAULT_RANGE, chosen_k, scan_selected
from astrokm.api.fitting import Recipe, compute
from astrokm.api.history import sql
from astrokm.api.ingest import read
from astrokm.api.record import Run
from astrokm.api.results import Result, Rows
from astrokm.api.selection import Selection, select
from astrokm.api.session import PathLike, Session
from astrokm.api.words import describe_catalog
from astrokm.bundled import bundled
from astrokm.core.options import Options
from astrokm.sources.catalog import Request
from astrokm.store.catalogs import add_catalog, find_catalog
from astrokm.store.recording import add_run
from astrokm.store.runs import find_run
from astrokm.store.scans import add_scan

_TRIM = 0.15


def demo(db: Session, /, output: PathLike = "astrokm-demo.png") -> Result:
    """Ingest the synthetic sample, choose k, cluster, query and draw."""
    target = db.figure_path(output)
    new, _ = read(Request([str(bundled("data") / "sample.txt")], types="galaxies"), None)
    began = time.perf_counter()
    # The sample is small, so the whole job can share one transaction.
    with db.store.writing(create=True) as connection:
        catalog = find_catalog(connection, add_catalog(connection, new, "demo")[0])
        selected = select(connection, catalog, Selection())
        scan = scan_selected(selected, DEFAULT_RANGE, seed=0)
        fitted = compute(selected, Recipe(chosen_k(scan.scan), Selection(), Options(trim=_TRIM)))
        run_id = add_run(
            connection, fitted, time.perf_counter() - began, None, add_scan(connection, scan)
        )
        run = Run(db, connection, find_run(connection, run_id), [], scan.scan.verdict)
    query = f"SELECT cluster, count(*) AS n FROM members WHERE run_id = {run_id} GROUP BY 1"
    plot(db, run_id, target)
    body: list[str | Rows] = [
        "The sample is synthetic: five clumps of galaxies in a thin field.",
        "$ astrokm ingest sample.txt --types galaxies --name demo",
        describe_catalog(catalog),
        f"$ astrokm run --k auto --trim {_TRIM}",
        *run.body,
        f'$ astrokm sql "{query}"',
        sql(db, query),
        f"$ astrokm plot last -o {output}",
        f"Wrote {target}. The catalogue and the run are in {db.store.name}.",
    ]
    return Result({"catalog_id": catalog.id, "run": run.to_dict(), "output": str(target)}, body)
