"""What the commands do on a linked catalogue, whose rows stay in its Parquet files."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from astrokm.analysis.agreement import Agreement, agreement_of, contingency
from astrokm.api.fitting import Recipe
from astrokm.api.results import Result
from astrokm.api.words import describe_catalog
from astrokm.arrays import Floats, Ints
from astrokm.core.kmeans.partitioned import fit_partitions
from astrokm.core.method import PositionBatch
from astrokm.core.model import Model
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed
from astrokm.report.output import atomic_folder
from astrokm.sources.catalog import Catalog, Request
from astrokm.store.catalogs import NewCatalog, prepare
from astrokm.store.recording import NewRun
from astrokm.store.records import CatalogRecord, Members, RunRecord

try:
    from astrokm.api.tasks import Tasks, write_part
    from astrokm.sources.linked import SUFFIXES, describe
except ModuleNotFoundError as error:
    raise AstrokmError(
        f"Linked catalogues need {error.name}, which comes with the extra `survey`. In astrokm's "
        "folder, run: pip install '.[survey]'"
    ) from None

_SAMPLE = 200_000


def prepare_link(request: Request, origin: dict[str, Any]) -> tuple[NewCatalog, Catalog]:
    """Describe a dataset for `ingest --link`. Its columns and centre come from a few rows."""
    found = describe(request)
    new = prepare(found.probe, "link", origin)
    n_rows = sum(sum(file["rows"]) for file in found.link["files"])
    facts = {"link": found.link, "content_hash": found.fingerprint, "n_objects": n_rows}
    row = new.row | facts | {"n_skipped": 0, "main_types": None, "named": False}
    return NewCatalog(
        row, [column._replace(n_filled=None) for column in new.columns], None
    ), found.probe


def compute_linked(catalog: CatalogRecord, recipe: Recipe, scheduler: str | None) -> NewRun:
    """Fit on every row."""
    chosen = {
        **vars(recipe.selection),
        "weights": None,
        "holdout": recipe.holdout,
        "trim": recipe.options.trim,
    }
    if refused := [f"--{name}" for name, value in chosen.items() if value]:
        raise AstrokmError(
            f"{listed(refused)} cannot work on a linked catalogue. Ingest it without --link."
        )
    column = recipe.selection.weights and catalog.column(recipe.selection.weights)
    if column and column not in catalog.columns:
        raise AstrokmError(
            f"--weights must be one of the files' own columns, which {column.name} is not."
        )
    if column and column.type == "TEXT":
        raise AstrokmError(f"The column {column.name} holds text. Choose one that holds numbers.")
    with Tasks(catalog, scheduler, column.original_name if column else None) as tasks:
        solution = fit_partitions(tasks, recipe.k, recipe.options)
    recipe = replace(
        recipe, selection=replace(recipe.selection, weights=column.name if column else None)
    )
    return NewRun(catalog, recipe.as_options(), solution, None, solution.centers.T, None)


def _sampled(rows: PositionBatch, share: float) -> Floats:
    n = len(rows.ra_deg)
    rng = np.random.default_rng(n)
    chosen = np.sort(rng.choice(n, min(n, int(share * n + rng.random())), replace=False))
    return np.array([rows.ra_deg[chosen], rows.dec_deg[chosen]])


def _joined(parts: Sequence[Floats]) -> Floats:
    return np.concatenate(parts, axis=1)


def sample_positions(catalog: CatalogRecord, scheduler: str | None) -> Floats:
    """RA and Dec, shaped (2, m), of a seeded sample."""
    with Tasks(catalog, scheduler) as tasks:
        return tasks.reduce(partial(_sampled, share=_SAMPLE / catalog.n_objects), _joined)


def sample_members(run: RunRecord, scheduler: str | None) -> Members:
    """A sample to draw."""
    positions = sample_positions(run.catalog, scheduler)
    n = positions.shape[1]
    return Members(
        np.arange(n),
        run.model.label(positions),
        np.zeros(n, bool),
        positions[0],
        positions[1],
        positions,
    )


def _counts(rows: PositionBatch, a: Model, b: Model) -> Ints:
    return contingency(a.label(rows[:2]), b.label(rows[:2]), len(a.centers), len(b.centers))


def linked_agreement(a: RunRecord, b: RunRecord, scheduler: str | None) -> Agreement:
    """Compare two runs over every row."""
    if a.catalog.id != b.catalog.id:
        raise AstrokmError(
            f"Runs {a.id} and {b.id} cannot be compared: the rows of a linked catalogue cannot be "
            "matched to those of another."
        )
    with Tasks(a.catalog, scheduler) as tasks:
        return agreement_of(tasks.reduce(partial(_counts, a=a.model, b=b.model), sum))  # type: ignore[arg-type]


def write_labels(
    run: RunRecord,
    catalog: CatalogRecord,
    folder: Path | None,
    scheduler: str | None,
    measured: bool,
) -> Result:
    """Write a linked catalogue's rows with their labels, one Parquet file for each partition."""
    assert catalog.link is not None
    if not isinstance(run.model.space, Sphere):
        raise AstrokmError(
            f"Run {run.id} is not on the sphere, so it cannot label a linked catalogue."
        )
    if folder is None or folder.suffix.lower() not in ("", *SUFFIXES):
        raise AstrokmError(
            "The labels of a linked catalogue go to a folder of Parquet files: add -o labels"
        )
    if folder.resolve().is_relative_to(catalog.link["path"]):
        raise AstrokmError(f"Will not write inside the linked files, {catalog.link['path']}.")
    with Tasks(catalog, scheduler) as tasks, atomic_folder(folder) as temporary:
        write = partial(write_part, model=run.model, folder=temporary.absolute(), measured=measured)
        sizes = np.sum(tasks.each(write), axis=0)
    fields = {
        "run_id": run.id,
        "n_objects": int(sizes.sum()),
        "sizes": sizes[1:],
        "output": str(folder),
    }
    said = f"Wrote {counted(int(sizes.sum()), 'object')}, labelled by run {run.id}, to {folder}"
    return Result(fields, [describe_catalog(catalog), said])
