"""`rerun`: repeat a run from its record, and say whether the record holds."""

import numpy as np

from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.fitting import Recipe
from astrokm.catalogs.opening import open_run
from astrokm.catalogs.randoms import recipe_randoms_deg
from astrokm.errors import AstrokmError
from astrokm.report.text.history import describe_rerun, unsearched_remark
from astrokm.store.runs import RunKey
from astrokm.store.verification import differences_from
from astrokm.version import __version__


class Rerun(Result):
    """The verdict of `rerun`."""

    run_id: int
    identical: bool
    searched: bool  # false for another version's run, of which the stored model was checked
    differences: list[str]
    version_then: str
    version_now: str


def rerun(db: Session, /, run: RunKey = "last", *, scheduler: str | None = None) -> Rerun:
    """Repeat a run from the database alone, and write nothing.

    The search changes between versions. So of a run that another version made, this checks only
    that the stored model gives the stored labels and figures.

    Parameters
    ----------
    run : int, "last" or Run
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> db.rerun(1).identical
    True
    """
    record, rows = open_run(db.store, run, scheduler)
    record.require_model("`rerun`")
    searched = record.version == __version__
    try:
        if searched:
            new = rows.refit(record, recipe_randoms_deg(rows, Recipe.of(record)), db.progress)
            rows.search_folder(Recipe.of(record)).remove()
        else:
            new = rows.remeasure(record)
    except AstrokmError as error:
        if record.catalog.link:  # the fault is in the files, not in the record
            raise
        differences = [f"It cannot be repeated: {error}"]
    else:
        with db.store.reading() as connection:
            differences = differences_from(connection, record, rows.assignments(record), new)
    then = f"astrokm {record.version}, numpy {record.numpy_version}"
    now = f"astrokm {__version__}, numpy {np.__version__}"
    return Rerun(
        run_id=record.id,
        identical=not differences,
        searched=searched,
        differences=differences,
        version_then=then,
        version_now=now,
        body=describe_rerun(record.id, differences, then, now),
        remarks=[] if searched else [unsearched_remark(record, differences)],
    )
