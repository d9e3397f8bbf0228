"""What `export` says, and the titles that it gives its tables."""

from collections.abc import Sequence
from pathlib import Path

from astrokm.catalogs.member_lists import YIELDED
from astrokm.phrases import counted
from astrokm.sources.catalog import Column
from astrokm.store.records import CatalogRecord, RunRecord

_SUBJECTS = {
    "": "Objects in",
    "members": "Cluster members in",
    "centroids": "Clusters in",
    "iterations": "Steps of the fit to",
}


def title(catalog: CatalogRecord, what: str) -> str:
    """A table's caption."""
    return f"{_SUBJECTS[what]} {catalog.name}."


def wrote_members(run: RunRecord, path: Path, columns: Sequence[Column]) -> list[str]:
    """Say how many objects were written, and which of astrokm's columns had to be renamed."""
    n, n_background = len(columns[0].values), int((columns[0].values < 0).sum())
    said = [f"Wrote {counted(n - n_background, 'member')} to {path}"]
    if n_background:
        said[0] += f", and {counted(n_background, f'{run.unclustered} object')} (cluster -1)"
    ours = {c.name.removesuffix(YIELDED): c for c in columns if c.original_name is None}
    if "probability" in ours and (n_unlikely := int((ours["probability"].values <= 0.5).sum())):
        said.append(
            f"{n_unlikely:,} of these are not the run's members, as their probability is under 0.5."
        )
    renamed = [(name, column.name) for name, column in ours.items() if name != column.name]
    return said + [
        f"The column {old} is the catalogue's own; astrokm's is {new}." for old, new in renamed
    ]
