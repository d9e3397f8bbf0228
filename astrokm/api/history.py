"""`catalogs`, `runs` and `sql`: looking at what is stored."""

from collections import Counter
from datetime import date

from astrokm.api.results import Rows
from astrokm.api.session import Session
from astrokm.errors import AstrokmError
from astrokm.store import queries
from astrokm.store.catalogs import current_names, find_catalog, list_catalogs
from astrokm.store.runs import list_runs

SORT_KEYS = ("id", "k", "n_objects", "inertia", "mean_distance", "seconds", "created_at", "catalog")


def catalogs(db: Session, /) -> Rows:
    """Every catalogue, oldest first, with the names that mean it now and its number of runs."""
    with db.store.reading() as connection:
        records, names = list_catalogs(connection), current_names(connection)
        n_runs = Counter(row["catalog_id"] for row in list_runs(connection))
    default = next(reversed(names.values()), None)
    return Rows.of(
        {
            **record.as_row(),
            "names": [name for name, meant in names.items() if meant == record.id],
            "default": record.id == default,
            "n_runs": n_runs[record.id],
        }
        for record in records
    )


def runs(
    db: Session,
    /,
    *,
    catalog: str | int | None = None,
    k: int | None = None,
    note: str | None = None,
    since: str | date | None = None,
    sort: str = "id",
    reverse: bool = False,
    limit: int | None = None,
) -> Rows:
    """The stored runs: of one catalogue or k, with this text in the note, or from a date on."""
    if sort not in SORT_KEYS:
        raise AstrokmError(f"--sort must be one of {', '.join(SORT_KEYS)}, not {sort!r}.")
    if limit is not None and limit < 0:
        raise AstrokmError(f"--limit cannot be negative, as {limit} is.")
    earliest = "" if since is None else _day(since)
    with db.store.reading() as connection:
        wanted = None if catalog is None else find_catalog(connection, catalog).id
        rows = [
            row
            for row in list_runs(connection)
            if wanted in (None, row["catalog_id"])
            and k in (None, row["k"])
            and (note or "").casefold() in (row["note"] or "").casefold()
            and row["created_at"] >= earliest
        ]
    return Rows.of(sorted(rows, key=lambda row: row[sort], reverse=reverse)[:limit])


def _day(since: str | date) -> str:
    try:
        return date.fromisoformat(str(since)[:10]).isoformat()
    except ValueError:
        raise AstrokmError(f"--since must be a date such as 2027-01-31, not {since!r}.") from None


def sql(db: Session, /, query: str | None = None, *, schema: bool = False) -> Rows:
    """Run one statement, which can only read. With `schema`, list the tables and their columns."""
    if schema and query:
        raise AstrokmError("Give a query or --schema, not both.")
    with db.store.reading() as connection:
        if schema:
            return Rows(["table", "kind", "columns"], queries.describe_schema(connection))
        names, rows = queries.query(connection, query or "")
    return Rows(_distinct(names), rows)


def _distinct(names: list[str]) -> list[str]:
    """A join may give two columns one name, and a dict or JSON object would lose one."""
    taken: list[str] = []
    for stem in names:
        name, copies = stem, 0
        while name in taken:
            copies += 1
            name = f"{stem}:{copies}"
        taken.append(name)
    return taken
