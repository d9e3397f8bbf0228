"""`catalogs`, `runs`, `sql`, `note` and `delete`: looking at the history, and keeping it tidy."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from astrokm.api.record import Run, run_key
from astrokm.api.results import Result, Rows
from astrokm.api.session import Session
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed
from astrokm.store import queries
from astrokm.store.catalogs import current_names, find_catalog, list_catalogs
from astrokm.store.deletion import Deletion, carry_out, plan_deletion
from astrokm.store.recording import set_note
from astrokm.store.runs import find_run, list_runs

SORT_KEYS = ("id", "k", "n_objects", "inertia", "mean_distance", "seconds", "created_at", "catalog")


def catalogs(db: Session, /) -> Rows:
    """Every catalogue, oldest first, with the names that mean it now and its number of runs."""
    with db.store.reading() as connection:
        records, names = list_catalogs(connection), current_names(connection)
        n_runs = Counter(row["catalog_id"] for row in list_runs(connection))
    default = next(reversed(names.values()), None)
    return Rows.of(
        record.as_row()
        | {"names": [name for name, meant in names.items() if meant == record.id]}
        | {"default": record.id == default, "n_runs": n_runs[record.id]}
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
    try:
        earliest = "" if since is None else date.fromisoformat(str(since)[:10]).isoformat()
    except ValueError:
        raise AstrokmError(f"--since must be a date such as 2027-01-31, not {since!r}.") from None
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


def sql(db: Session, /, query: str | None = None, *, schema: bool = False) -> Rows:
    """Run one statement, which can only read. With `schema`, list the tables and their columns."""
    with db.store.reading() as connection:
        if schema:
            return Rows(["table", "kind", "columns"], queries.describe_schema(connection))
        names, rows = queries.query(connection, query or "")
    seen: Counter[str] = Counter()
    # A join may give two columns one name, and a dict or JSON object would lose one.
    for index, name in enumerate(names):
        names[index] += f":{seen[name]}" * (seen[name] > 0)
        seen[name] += 1
    return Rows(names, rows)


def note(db: Session, /, run: int | str | Run, text: str) -> Result:
    """Set a run's note; empty text removes it."""
    with db.store.writing() as connection:
        record = find_run(connection, run_key(run))
        set_note(connection, record.id, text or None)
    said = f"Run {record.id}: {text}" if text else f"Run {record.id} has no note now."
    replaced = [f"It replaces: {record.note}"] * bool(record.note)
    return Result({"id": record.id, "note": text or None}, [said], replaced)


def delete(
    db: Session,
    /,
    run: int | str | Run | Sequence[int | str | Run] | None = None,
    *,
    catalog: str | int | None = None,
    with_runs: bool = False,
    yes: bool | Callable[[str], bool] = False,
) -> Result:
    """Delete runs or a catalogue. `yes` confirms it, or is asked, given what would go."""
    wanted: Sequence[Any] = run if isinstance(run, list | tuple) else [] if run is None else [run]
    if not wanted and catalog is None:
        raise AstrokmError("Say what to delete: --run ID or --catalog NAME.")
    with db.store.reading() as connection:
        run_ids = [find_run(connection, run_key(each)).id for each in wanted]
        deletion = plan_deletion(connection, run_ids, catalog, with_runs)
    what = _described(deletion)
    if not (yes(what) if callable(yes) else yes):
        raise AstrokmError(f"Nothing was deleted. To delete {what}, confirm it with --yes.")
    with db.store.writing() as connection:
        catalog_id = deletion.catalog.id if deletion.catalog else None
        if plan_deletion(connection, run_ids, catalog_id, with_runs) != deletion:
            raise AstrokmError("The database changed while you were asked, so nothing was deleted.")
        carry_out(connection, deletion)
    fields = {"run_ids": deletion.run_ids, "catalog_id": catalog_id, "scan_ids": deletion.scan_ids}
    return Result(fields, [f"Deleted {what}."])


def _described(deletion: Deletion) -> str:
    parts, ids = [], deletion.run_ids
    if (catalog := deletion.catalog) is not None:
        held = "its link (the files stay)" if catalog.link else counted(catalog.n_objects, "object")
        scans = f" and {counted(len(deletion.scan_ids), 'scan')}" * bool(deletion.scan_ids)
        parts.append(f"catalogue {catalog.name} (id {catalog.id}), with {held}{scans}")
    if ids:
        parts.append(
            f"run{'s' * (len(ids) > 1)} {listed(ids)}, with "
            f"{counted(deletion.n_assignments, 'assignment')}, the centroids and the iterations"
        )
    return "; and ".join(parts)
