"""`demo`: `run` and `find` on the bundled sample, offline."""

from collections.abc import Callable
from typing import Any

from astrokm.api.elbow import elbow
from astrokm.api.find import find
from astrokm.api.ingest import ingest
from astrokm.api.outputs import figure_path
from astrokm.api.plot import plot
from astrokm.api.results import Result
from astrokm.api.run import run
from astrokm.api.runner import Run
from astrokm.api.runs import runs
from astrokm.api.session import Session
from astrokm.api.show import show
from astrokm.api.sql import sql
from astrokm.bundled import bundled
from astrokm.paths import PathLike
from astrokm.report.text.demo import MAX_K, NOTE, TRIM, describe_demo
from astrokm.report.text.rows import Body
from astrokm.version import __version__


class Demo(Result):
    """What `demo` made: `run` by k-means, and `groups` by `find`."""

    catalog_id: int
    run: dict[str, Any]
    groups: dict[str, Any]
    output: str


def demo(db: Session, /, output: PathLike = "astrokm-demo.png") -> Demo:
    """Ingest a synthetic sample, cut it into k clusters, find its groups, query and draw.

    Parameters
    ----------
    output : path
        The picture.

    Examples
    --------
    >>> db.demo("demo.png").groups["k"]
    5
    """
    target = figure_path(db, output)
    # The sample is small, so the whole job can share one transaction.
    with db.store.writing(create=True):
        catalog = ingest(db, bundled("data") / "sample.txt", types="galaxies", name="demo")
        cut = _once(db, catalog.id, "kmeans", lambda: _cut(db))
        groups = _once(db, catalog.id, "groups", lambda: find(db, note=NOTE))
    plot(db, groups, target)
    query = f"SELECT cluster, count(*) FROM members WHERE run_id = {groups.id} GROUP BY 1"
    steps: list[Body] = [catalog.body[:1], cut.body[1:], groups.body[1:], [sql(db, query)]]
    body = describe_demo(steps, cut.k, groups.id, query, str(output), db.store.name)
    return Demo(
        catalog_id=catalog.id,
        run=cut.to_dict(),
        groups=groups.to_dict(),
        output=str(target),
        body=body,
    )


def _cut(db: Session) -> Run:
    return run(db, elbow(db, range(1, MAX_K + 1)).recommended_k, trim=TRIM, note=NOTE)


def _once(db: Session, catalog_id: int, method: str, make: Callable[[], Run]) -> Run:
    """Reuse the run of an earlier demo if there is one, and otherwise make it."""
    for row in runs(db, catalog=catalog_id):
        if (row["method"], row["note"], row["version"]) == (method, NOTE, __version__):
            return show(db, row["id"])
    return make()
