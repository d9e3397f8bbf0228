"""What commands say of the history: notes, deletions and reruns."""

from astrokm.phrases import counted, listed, plural
from astrokm.report.text.rows import Body
from astrokm.store.deletion import Deletion
from astrokm.store.records import RunRecord


def describe_note(run: RunRecord, text: str) -> tuple[Body, list[str]]:
    """A run's new note, and a remark on the old one."""
    said = f"Run {run.id}: {text}" if text else f"Run {run.id} has no note now."
    return [said], [f"It replaces: {run.note!r}"] if run.note else []


def describe_deletion(deletion: Deletion) -> str:
    """List what would be deleted, in words that can follow "delete"."""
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


def describe_rerun(run_id: int, differences: list[str], then: str, now: str) -> Body:
    """The verdict of `rerun`."""
    if not differences:
        return ["identical"]
    return [f"Run {run_id} differs:", *differences, f"Then: {then}. Now: {now}."]


def unsearched_remark(run: RunRecord, differences: list[str]) -> str:
    """What `rerun` did and did not check, of a run that another version made."""
    gives = "does not reproduce" if differences else "reproduces"
    return (
        f"The stored model {gives} the stored labels and figures. The search itself was not "
        f"repeated, as astrokm {run.version} made this run."
    )
