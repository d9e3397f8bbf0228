"""A catalogue whose rows stay in its Parquet files, and are read a batch at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from astrokm.analysis.agreement import Agreement, contingency
from astrokm.arrays import Floats, Ints
from astrokm.catalogs.features import with_stored_names
from astrokm.catalogs.fitting import Progress, Recipe
from astrokm.catalogs.rows import CatalogRows, Cautions, LabelledFiles
from astrokm.catalogs.selection import Selection
from astrokm.core.method import PositionBatch
from astrokm.core.model import Model
from astrokm.core.result import Fit, Solution, Trail
from astrokm.errors import AstrokmError, needing_extra
from astrokm.phrases import listed
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store.recording import NewRun
from astrokm.store.records import Assignments, Members, RunRecord

if TYPE_CHECKING:
    from astrokm.catalogs.dask_tasks import Tasks

_SAMPLE = 200_000


class LinkedRows(CatalogRows):
    """Rows that Dask reads, on its own threads or on the cluster at `scheduler`."""

    def _tasks(self, weights: str | None = None) -> "Tasks":
        with needing_extra("survey", "A linked catalogue"):
            from astrokm.catalogs.dask_tasks import Tasks

        assert self.catalog.link is not None
        in_files = weights and self.catalog.column(weights).original_name
        return Tasks(self.catalog.link, self.scheduler, in_files)

    def ranges(self) -> dict[str, tuple[int | None, Any, Any]]:
        with needing_extra("survey", "A linked catalogue"):
            from astrokm.sources.linked.sampling import link_ranges

        assert self.catalog.link is not None
        found = link_ranges(self.catalog.link)
        return {c.name: found.get(c.original_name, (None,) * 3) for c in self.catalog.columns}

    def resolve(self, selection: Selection) -> Selection:
        given = [name for name, value in vars(selection).items() if value and name != "weights"]
        if given:
            raise self.refusal(listed([f"--{name}" for name in given]))
        column = selection.weights and self.catalog.column(selection.weights)
        if column and column not in self.catalog.numeric_columns:
            cause = (
                "holds text" if column.type == "TEXT" else "is not one of the files' own columns"
            )
            raise AstrokmError(
                f"--weights needs numbers from the files, and {column.name} {cause}."
            )
        return with_stored_names(self.catalog, selection)

    def fit(self, recipe: Recipe, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        if recipe.holdout:
            raise self.refusal("--holdout")
        with self._tasks(recipe.selection.weights) as tasks:
            solution = recipe.method.fit_partitions(tasks)
        return replace(recipe.new_run(self.catalog, solution), centers_deg=solution.centers.T)

    def refit(self, run: RunRecord, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        return self.fit(Recipe.of(run), randoms_deg, progress)

    def remeasure(self, run: RunRecord) -> NewRun:
        with self._tasks(run.options["weights"]) as tasks:
            sums = tasks.reduce(partial(_cluster_sums, model=run.model), _summed)
        solution = Solution(run.model, sums, Trail([run.model.centers]))
        return replace(NewRun.like(run, solution), centers_deg=solution.centers.T)

    def cautions(self, run: RunRecord, assigned: Assignments | None) -> Cautions:
        return Cautions(n_unplaced=self.catalog.n_objects - run.n_objects)

    def positions_deg(self, where: str | None) -> Floats:
        if where is not None:
            raise self.refusal("A --where that cuts by position")
        with self._tasks() as tasks:
            return tasks.reduce(partial(_sampled, share=_SAMPLE / self.catalog.n_objects), _joined)

    def members(self, run: RunRecord) -> Members:
        positions = self.positions_deg(None)
        ids, labels = np.arange(positions.shape[1]), run.model.label(positions)
        return Members(ids, labels, ids < 0, positions[0], positions[1], positions)

    def member_table(self, run: RunRecord) -> LabelledFiles:
        return LabelledFiles(partial(self._write, run.model, False))

    def predicted(self, run: RunRecord) -> LabelledFiles:
        if not run.on_sphere or run.features != SKY_FEATURES:
            raise AstrokmError(
                f"Run {run.id} is not on the sphere alone, so it cannot label a linked catalogue."
            )
        return LabelledFiles(partial(self._write, run.model, True))

    def _write(self, model: Model, measured: bool, folder: Path) -> Ints:
        with self._tasks() as tasks:
            return tasks.write_labelled(model, measured, folder)

    def agreement(self, a: RunRecord, b: RunRecord) -> Agreement:
        if a.catalog.id != b.catalog.id:
            raise AstrokmError(
                f"Runs {a.id} and {b.id} cannot be compared: the rows of a linked catalogue cannot "
                "be matched to those of another."
            )
        with self._tasks() as tasks:
            return Agreement(tasks.reduce(partial(_counts, a=a.model, b=b.model), _summed))


def _sampled(rows: PositionBatch, share: float) -> Floats:
    n = len(rows.ra_deg)
    rng = np.random.default_rng(n)
    chosen = np.sort(rng.choice(n, min(n, int(share * n + rng.random())), replace=False))
    return np.array([rows.ra_deg[chosen], rows.dec_deg[chosen]])


def _joined(parts: Sequence[Floats]) -> Floats:
    return np.concatenate(parts, axis=1)


def _summed(parts: Sequence[Any]) -> Any:
    return np.sum(parts, axis=0)


def _cluster_sums(rows: PositionBatch, model: Model) -> Floats:
    return Fit.of(model, rows[:2], model.label(rows[:2]), rows.weights).sums


def _counts(rows: PositionBatch, a: Model, b: Model) -> Ints:
    return contingency(a.label(rows[:2]), b.label(rows[:2]), len(a.centers), len(b.centers))
