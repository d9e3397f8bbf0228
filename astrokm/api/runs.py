"""`runs`: list the history."""

from datetime import date
from typing import TYPE_CHECKING

from astrokm.api.session import Session
from astrokm.errors import AstrokmError
from astrokm.report.text.listings import brief_run
from astrokm.report.text.rows import Rows
from astrokm.store.listings import list_runs

if TYPE_CHECKING:
    from astrokm.store.catalogs import CatalogKey

SORT_KEYS = ("id", "k", "n_objects", "inertia", "mean_distance", "seconds", "created_at", "catalog")


def runs(
    db: Session,
    /,
    *,
    catalog: "CatalogKey | None" = None,
    k: int | None = None,
    note: str | None = None,
    since: str | date | None = None,
    sort: str = "id",
    reverse: bool = False,
    limit: int | None = None,
) -> Rows:
    """The stored runs, with the columns of `runs`.

    Parameters
    ----------
    catalog, k, note, since : optional
        Only the runs of this catalogue, with this k, with this text in the note, or from this day.
    sort, reverse, limit : optional
        The column to sort by, whether the largest comes first, and the most runs to list.

    Examples
    --------
    >>> db.runs(k=5, limit=1)["id"]
    [1]
    """
    if sort not in SORT_KEYS:
        raise AstrokmError(f"--sort must be one of {', '.join(SORT_KEYS)}, not {sort!r}.")
    if limit is not None and limit < 0:
        raise AstrokmError(f"--limit cannot be negative, as {limit} is.")
    earliest = "" if since is None else _day(since)
    with db.store.reading() as connection:
        wanted = None
        if catalog is not None:
            from astrokm.store.catalogs import find_catalog  # it loads numpy

            wanted = find_catalog(connection, catalog).id
        rows = [
            row
            for row in list_runs(connection)
            if wanted in (None, row["catalog_id"])
            and k in (None, row["k"])
            and (note or "").casefold() in (row["note"] or "").casefold()
            and row["created_at"] >= earliest
        ]
    rows.sort(key=lambda row: row[sort], reverse=reverse)
    return Rows.of(rows[:limit], brief=brief_run)


def _day(since: str | date) -> str:
    try:
        return date.fromisoformat(str(since)[:10]).isoformat()
    except ValueError:
        raise AstrokmError(f"--since must be a date such as 2027-01-31, not {since!r}.") from None
