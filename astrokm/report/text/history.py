"""What commands say of the history: its listings, notes and deletions, and reruns."""

from collections.abc import Mapping
from typing import Any

from astrokm.phrases import counted, listed, plural
from astrokm.report.text.rows import Body, Rows
from astrokm.store.deletion import Deletion
from astrokm.store.records import RunRecord

_MARKED_OPTIONS = ("types", "where", "features", "weights", "trim", "balance", "holdout")


def _filled(rows: list[dict[str, Any]]) -> Rows:
    return Rows.of(rows, [name for name in rows[0] if any(row[name] != "" for row in rows)])


def brief_catalogs(catalogs: Rows) -> Rows:
    """A few columns of `catalogs`, for the eye. A star marks the default."""
    return _filled([_brief_catalog(row) for row in catalogs])


def _brief_catalog(row: Mapping[str, Any]) -> dict[str, Any]:
    name = ", ".join(row["names"]) or f"(was {row['name']})"
    return {
        "id": row["id"],
        "name": f"{name} *" if row["default"] else name,
        **{column: row[column] for column in ("source", "n_objects", "n_runs")},
        "created": row["created_at"][:10],
        "types": " ".join(list(row["main_types"])[:3]),
    }


def brief_runs(runs: Rows) -> Rows:
    """A few columns of `runs`, for the eye."""
    return _filled([_brief_run(row) for row in runs])


def _brief_run(row: Mapping[str, Any]) -> dict[str, Any]:
    method = [] if row["method"] == "kmeans" else [row["method"]]
    return {
        **{column: row[column] for column in ("id", "catalog", "k", "n_objects")},
        "inertia": None if method else row["inertia"],
        "created": row["created_at"][:10],
        "with": " ".join([*method, *filter(row["options"].get, _MARKED_OPTIONS)]),
        "note": row["note"] or "",
    }


def describe_note(run: RunRecord, text: str) -> tuple[Body, list[str]]:
    """A run's new note, and a remark on the old one."""
    said = f"Run {run.id}: {text}" if text else f"Run {run.id} has no note now."
    return [said], [f"It replaces: {run.note!r}"] if run.note else []


def describe_deletion(deletion: Deletion) -> str:
    """What would go, to follow the word "delete"."""
    parts, ids = [], deletion.run_ids
    if (catalog := deletion.catalog) is not None:
        linked = catalog.source == "link"
        held = "its link (the files stay)" if linked else counted(catalog.n_objects, "object")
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
