"""`note` and `delete`: keeping the history tidy."""

from collections.abc import Callable, Iterable

from astrokm.api.results import Result
from astrokm.api.session import RunKey, Session, run_key
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed, plural
from astrokm.store.deletion import Deletion, carry_out, plan_deletion
from astrokm.store.recording import set_note
from astrokm.store.runs import find_run


def note(db: Session, /, run: RunKey, text: str) -> Result:
    """Set a run's note; empty text removes it."""
    with db.store.writing() as connection:
        record = find_run(connection, run_key(run))
        set_note(connection, record.id, text or None)
    said = f"Run {record.id}: {text}" if text else f"Run {record.id} has no note now."
    replaced = [f"It replaces: {record.note!r}"] if record.note else []
    return Result({"id": record.id, "note": text or None}, [said], replaced)


def delete(
    db: Session,
    /,
    run: "RunKey | Iterable[RunKey] | None" = None,
    *,
    catalog: str | int | None = None,
    with_runs: bool = False,
    yes: bool | Callable[[str], bool] = False,
) -> Result:
    """Delete runs or a catalogue. `yes` confirms it, or is asked, given what would go."""
    wanted = _several(run)
    if not wanted and catalog is None:
        raise AstrokmError("Say what to delete: --run ID or --catalog NAME.")
    with db.store.reading() as connection:
        run_ids = [find_run(connection, run_key(each)).id for each in wanted]
        deletion = plan_deletion(connection, run_ids, catalog, with_runs)
    what = _described(deletion)
    if not (yes(what) if callable(yes) else yes):
        raise AstrokmError(f"Nothing was deleted. To delete {what}, confirm it with --yes.")
    catalog_id = deletion.catalog.id if deletion.catalog else None
    with db.store.writing() as connection:
        if plan_deletion(connection, run_ids, catalog_id, with_runs) != deletion:
            raise AstrokmError("The database changed while you were asked, so nothing was deleted.")
        carry_out(connection, deletion)
    fields = {"run_ids": deletion.run_ids, "catalog_id": catalog_id, "scan_ids": deletion.scan_ids}
    return Result(fields, [f"Deleted {what}."])


def _several(run: "RunKey | Iterable[RunKey] | None") -> list[RunKey]:
    if run is None:
        return []
    return list(run) if isinstance(run, Iterable) and not isinstance(run, str) else [run]


def _described(deletion: Deletion) -> str:
    parts, ids = [], deletion.run_ids
    if (catalog := deletion.catalog) is not None:
        held = "its link (the files stay)" if catalog.link else counted(catalog.n_objects, "object")
        if deletion.scan_ids:
            held += f" and {counted(len(deletion.scan_ids), 'scan')}"
        parts.append(f"catalogue {catalog.name} (id {catalog.id}), with {held}")
    if ids:
        parts.append(
            f"{plural('run', len(ids))} {listed(ids)}, with "
            f"{counted(deletion.n_assignments, 'assignment')}, the centroids and the iterations"
        )
    return "; and ".join(parts)
