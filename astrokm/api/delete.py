"""`delete`: remove runs or a catalogue."""

from collections.abc import Callable, Iterable
from typing import Any

from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.unfinished import remove_searches
from astrokm.errors import AstrokmError
from astrokm.report.text.history import describe_deletion
from astrokm.store.catalogs import CatalogKey
from astrokm.store.deletion import carry_out, plan_deletion
from astrokm.store.runs import RunKey, find_run


class Deleted(Result):
    """What `delete` removed."""

    run_ids: tuple[int, ...]
    catalog_id: int | None
    scan_ids: tuple[int, ...]


def delete(
    db: Session,
    /,
    run: RunKey | Iterable[RunKey] | None = None,
    *,
    catalog: CatalogKey | None = None,
    with_runs: bool = False,
    yes: bool | Callable[[str], bool] = False,
) -> Deleted:
    """Delete runs or a catalogue.

    Parameters
    ----------
    run : int, "last" or Run, or several of them, optional
    catalog : str or int, optional
    with_runs : bool
        Delete the catalogue's runs too.
    yes : bool or callable
        Must be true; or a function that is told what would go, and returns whether to go on.

    Examples
    --------
    >>> db.delete(1, yes=True).run_ids
    (1,)
    """
    several = isinstance(run, Iterable) and not isinstance(run, str)
    wanted: list[Any] = [] if run is None else list(run) if several else [run]  # type: ignore[arg-type]
    if not wanted and catalog is None:
        raise AstrokmError("Say what to delete: --run ID or --catalog NAME.")
    with db.store.reading() as connection:
        run_ids = [find_run(connection, each).id for each in wanted]
        deletion = plan_deletion(connection, run_ids, catalog, with_runs)
    what = describe_deletion(deletion)
    if not (yes(what) if callable(yes) else yes):
        raise AstrokmError(f"Nothing was deleted. To delete {what}, confirm it with --yes.")
    catalog_id = deletion.catalog.id if deletion.catalog else None
    with db.store.writing() as connection:
        if plan_deletion(connection, run_ids, catalog_id, with_runs) != deletion:
            raise AstrokmError("The database changed while you were asked, so nothing was deleted.")
        carry_out(connection, deletion)
    if catalog_id is not None:
        remove_searches(db.store.path, catalog_id)
    ids, scan_ids = deletion.run_ids, deletion.scan_ids
    return Deleted(run_ids=ids, catalog_id=catalog_id, scan_ids=scan_ids, body=[f"Deleted {what}."])
