"""The main columns of `catalogs` and `runs`, which are shown unless JSON is asked for."""

from typing import Any

_MARKED_OPTIONS = ("types", "where", "features", "weights", "trim", "balance", "holdout")


def brief_catalog(row: dict[str, Any]) -> dict[str, Any]:
    """Shorten a catalogue's row for display. A star marks the default catalogue."""
    name = ", ".join(row["names"]) or f"(was {row['name']})"
    return {
        "id": row["id"],
        "name": f"{name} *" if row["default"] else name,
        **{column: row[column] for column in ("source", "n_objects", "n_runs")},
        "created": row["created_at"][:10],
        "types": " ".join(list(row["main_types"])[:3]),
    }


def brief_run(row: dict[str, Any]) -> dict[str, Any]:
    """Shorten a run's row for display. `with` names its method and any notable options."""
    method = [] if row["method"] == "kmeans" else [row["method"]]
    return {
        **{column: row[column] for column in ("id", "catalog", "k", "n_objects")},
        "inertia": None if method else row["inertia"],
        "created": row["created_at"][:10],
        "with": " ".join([*method, *filter(row["options"].get, _MARKED_OPTIONS)]),
        "note": row["note"] or "",
    }
