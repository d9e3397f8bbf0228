"""A catalogue whose rows stay in its Parquet files, and are read a batch at a time.

Of a run of `find`, the database keeps only the objects that have a membership. Of a run of
k-means it keeps none, as the centres label any row.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from astrokm.analysis.agreement import Agreement, contingency
from astrokm.arrays import Floats, Ints, padded
from astrokm.catalogs.features import with_group_features, with_stored_names
from astrokm.catalogs.fitting import Progress, Recipe, completed, remeasure_selected
from astrokm.catalogs.labelling import cluster_column, placed
from astrokm.catalogs.loading import loaded, needed_columns
from astrokm.catalogs.measurements import ReadColumn
from astrokm.catalogs.member_lists import member_list
from astrokm.catalogs.physical import all_figures
from astrokm.catalogs.rows import CatalogRows, Cautions, Labelled, LabelledFiles
from astrokm.catalogs.selection import Selection
from astrokm.core.method import PositionBatch
from astrokm.core.model import BACKGROUND, Model
from astrokm.core.result import Fit, Solution, Trail
from astrokm.core.tiles.layout import DRAWN_OBJECTS
from astrokm.core.tiles.search import Finder, merged
from astrokm.errors import AstrokmError, needing_extra
from astrokm.phrases import listed
from astrokm.sources.catalog import Column
from astrokm.store.recording import NewRun
from astrokm.store.records import Assignments, Members, RunRecord
from astrokm.store.runs import read_probabilities

if TYPE_CHECKING:
    from astrokm.catalogs.batches import Batch
    from astrokm.catalogs.dask_tasks import Draw, Tasks

_DRAWN_FOR_FIGURES = 200_000


class LinkedRows(CatalogRows):
    """Rows that Dask reads, on this machine or on the cluster at `scheduler`."""

    _searched: "Draw | None" = None  # the sample from which `resolve` chose the features of `find`

    def _tasks(self) -> "Tasks":
        with needing_extra("survey", "A linked catalogue"):
            from astrokm.catalogs.dask_tasks import Tasks

        return Tasks(self.catalog, self.scheduler)

    def _draw(self, names: Iterable[str], where: str | None, most: int) -> "Draw":
        with self._tasks() as tasks:
            draw = tasks.draw(tasks.reader(names, where), most)
        if not draw.n_rows:
            raise AstrokmError(f"No object of {self.catalog.name!r} meets --where.")
        return draw

    def _rows(self, names: Iterable[str], ids: Ints) -> "Batch":
        with self._tasks() as tasks:
            return tasks.rows(tasks.reader(names), ids)

    def _measured(self, *others: str) -> list[str]:
        """List these columns and all that have a role, with their errors and quality flags."""
        roles = self.catalog.roles
        names = [*roles.chosen.values(), *roles.photometric_marks, *others]
        return [*names, *(roles.errors[name] for name in names if name in roles.errors)]

    def reader(self, ids: Ints, *expected: str) -> ReadColumn:
        """Each read is a pass over the files, so the likely columns are all read together."""
        likely = self._measured(*expected, "ra_deg", "dec_deg")
        together = cache(lambda: self._rows(likely, ids))
        return cache(lambda n: (together() if n in likely else self._rows([n], ids)).read(n))

    def columns(self, purpose: str = "", ids: Ints | None = None) -> list[Column]:
        if ids is None:
            raise self.refusal(purpose)
        names = [column.name for column in self.catalog.given_columns]
        # Names that are numbers are among the catalogue's own columns already.
        known = {None, *(column.original_name for column in self.catalog.columns)}
        names = names if self.catalog.origin.get("names_from") in known else ["name", *names]
        return [Column("object_id", ids, ucd="meta.id"), *map(self._rows(names, ids).read, names)]

    def evaluate(self, expression: str, ids: Ints, purpose: str) -> tuple[str, str | None, Floats]:
        if expression.lower() not in {column.name.lower() for column in self.catalog.all_columns}:
            raise self.refusal(f"An expression such as `{expression}` in {purpose}")
        name = self.catalog.column(expression).name
        column = self._rows([name], ids).read(name)
        return name, column.unit, column.numbers()

    def ranges(self) -> dict[str, tuple[int | None, Any, Any]]:
        with needing_extra("survey", "A linked catalogue"):
            from astrokm.sources.linked.sampling import link_ranges

        assert self.catalog.link is not None
        found = link_ranges(self.catalog.link)
        return {c.name: found.get(c.original_name, (None,) * 3) for c in self.catalog.columns}

    def resolve(self, selection: Selection) -> Selection:
        allowed = ("features", "errors", "with_sky") if selection.with_sky else ("weights",)
        given = [
            n for n, value in vars(selection).items() if value and n not in (*allowed, "where")
        ]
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
        selection = with_stored_names(self.catalog, selection)
        if not selection.with_sky:
            return selection
        named = {"name", *(selection.features or ()), *(selection.errors or ())} - {"none"}
        self._searched = self._draw(self._measured(*named), selection.where, DRAWN_OBJECTS)
        return with_group_features(selection, self.catalog, self._searched.rows.read)

    def fit(self, recipe: Recipe, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        if recipe.holdout:
            raise self.refusal("--holdout")
        if recipe.selection.with_sky:
            return self._search(recipe, randoms_deg, progress)
        with self._tasks() as tasks:
            solution = recipe.method.fit_partitions(tasks.positions(recipe.selection))
        return replace(recipe.new_run(self.catalog, solution), centers_deg=solution.centers.T)

    def _search(self, recipe: Recipe, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        selection, finder = recipe.selection, cast(Finder, recipe.method)
        names = [*needed_columns(self.catalog, selection), "name"]
        draw = self._searched or self._draw(names, selection.where, DRAWN_OBJECTS)
        with self._tasks() as tasks:
            from astrokm.catalogs.linked_search import LinkedSearch

            reader = tasks.reader(names, selection.where)
            search = LinkedSearch(finder, selection, reader, self.search_folder(recipe))
            tiles, found = search.run(tasks, draw, randoms_deg, progress)
        offer = merged(finder, tiles, found)
        ids, read = offer.rows, self.reader(offer.rows, *names)
        selected = loaded(self.catalog, selection, ids, read)
        fit = offer.fit(selected.columns, ids)
        new = completed(recipe.new_run(self.catalog, fit), fit, selected, np.zeros(len(ids), bool))
        n_unlisted = sum(each.n_objects for each in found) - len(ids)
        # Only possible members are loaded, so the density of the field is not known here.
        known = {name: values for name, values in new.stats.items() if name != "density_contrast"}
        stats = all_figures(known, self.catalog, new.features, fit, new.centers_deg, read, False)
        return replace(new, stats=stats, n_unlisted=n_unlisted)

    def refit(self, run: RunRecord, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        return self.fit(Recipe.of(run), randoms_deg, progress)

    def remeasure(self, run: RunRecord) -> NewRun:
        selection = Selection.from_options(run.options)
        if (assigned := self.assignments(run)) is not None:
            read = self.reader(ids := assigned.object_ids, *needed_columns(self.catalog, selection))
            selected = loaded(run.catalog_as_fitted, selection, ids, read)
            return remeasure_selected(selected, run, assigned)
        with self._tasks() as tasks:
            sums = tasks.positions(selection).reduce(partial(_cluster_sums, run.model), _summed)
        solution = Solution(run.model, sums, Trail([run.model.centers]))
        centers_deg = solution.centers.T
        return NewRun(run.catalog, run.method, run.options, run.features, solution, centers_deg)

    def assignments(self, run: RunRecord) -> Assignments | None:
        return self.stored_assignments(run) if run.finds_groups else None

    def cautions(self, run: RunRecord, assigned: Assignments | None) -> Cautions:
        n_rows = run.n_objects if run.options["where"] else self.catalog.n_objects
        n_rows = self._searched.n_rows if self._searched else n_rows
        return Cautions(n_unplaced=n_rows - run.n_objects)

    def positions_deg(self, where: str | None) -> Floats:
        return np.array(self._draw([], where, _DRAWN_FOR_FIGURES).rows.positions_deg)

    def members(self, run: RunRecord) -> Members:
        """Take a random sample of the run's objects, and add every possible member of a group."""
        from astrokm.catalogs.batches import joined

        drawn = self._draw(run.features, run.options["where"], _DRAWN_FOR_FIGURES).rows
        if (assigned := self.assignments(run)) is not None:
            drawn = joined([drawn, self._rows(run.features, assigned.object_ids)])
        rows = drawn.only(np.unique(drawn.ids, return_index=True)[1]).complete(run.features)
        ids, features = rows.ids, np.array([rows.read(name).numbers() for name in run.features])
        with self.store.reading() as connection:
            probabilities = read_probabilities(connection, run, ids) if assigned else None
        labels, held_out = self._labeller(run)(rows), np.zeros(len(ids), bool)
        return Members(ids, labels, held_out, features[0], features[1], features, probabilities)

    def _labeller(self, run: RunRecord) -> Callable[["Batch"], Ints]:
        """Make a function that labels a batch of the run's rows, and can be sent to a worker."""
        if (assigned := self.assignments(run)) is None:
            return partial(_nearest_labels, run.model)
        return partial(_stored_labels, assigned)

    def member_table(self, run: RunRecord) -> Labelled:
        if run.finds_groups:
            return member_list(run, self, range(run.k))
        return self._labelled(partial(_cluster_column, run.model), run.k, run.options["where"])

    def predicted(self, run: RunRecord) -> LabelledFiles:
        selection = Selection.from_options(run.options)
        used = map(run.catalog.column, needed_columns(run.catalog, selection))
        wanted = {name.casefold() for column in used for name in column[:2]}
        names = [c.name for c in self.catalog.all_columns if {*map(str.casefold, c[:2])} & wanted]
        return self._labelled(partial(_placed_columns, run, self._measured(*names)), run.k, None)

    def _labelled(
        self, label: Callable[["Batch"], list[Column]], k: int, where: str | None
    ) -> LabelledFiles:
        def write(folder: Path) -> Ints:
            with self._tasks() as tasks:
                from astrokm.catalogs.labelled_files import write_part

                given = tasks.reader(None, where), label, k, folder.absolute()
                works = [partial(write_part, part, *given) for part in tasks.parts]
                return tasks.merged(works, _summed)

        return LabelledFiles(write)

    def agreement(self, a: RunRecord, b: RunRecord) -> Agreement:
        if a.catalog.id != b.catalog.id:
            raise AstrokmError(
                f"Runs {a.id} and {b.id} cannot be compared: the rows of a linked catalogue cannot "
                "be matched to those of another."
            )
        names, cuts = [*a.features, *b.features], {a.options["where"], b.options["where"]} - {None}
        where = " AND ".join(f"(\n{cut}\n)" for cut in sorted(cuts))
        count = partial(_counts, names, [self._labeller(a), self._labeller(b)], (a.k, b.k))
        with self._tasks() as tasks:
            return Agreement(tasks.reduce(tasks.reader(names, where), count, _summed))


def _summed(parts: Sequence[Any]) -> Any:
    return sum(parts[1:], parts[0])


def _cluster_sums(model: Model, rows: PositionBatch) -> Floats:
    return Fit.of(model, rows[:2], model.label(rows[:2]), rows.weights).sums


def _nearest_labels(model: Model, rows: "Batch") -> Ints:
    return model.label(rows.positions_deg)


def _stored_labels(assigned: Assignments, rows: "Batch") -> Ints:
    is_listed = np.isin(rows.ids, assigned.object_ids)
    labels = assigned.labels[assigned.object_ids.searchsorted(rows.ids[is_listed])]
    return padded(labels, is_listed, BACKGROUND)


def _cluster_column(model: Model, rows: "Batch") -> list[Column]:
    has_place = np.isfinite(np.add(*rows.positions_deg))
    labels = model.label([degrees[has_place] for degrees in rows.positions_deg])
    return [replace(cluster_column(padded(labels, has_place, 0)), missing=~has_place)]


def _placed_columns(run: RunRecord, names: list[str], rows: "Batch") -> list[Column]:
    theirs = [rows.read(name) for name in dict.fromkeys(names)]
    return placed(run, theirs)[: -len(theirs)]


def _counts(
    names: list[str], labellers: list[Callable[["Batch"], Ints]], ks: tuple[int, int], rows: "Batch"
) -> Any:
    first, second = (label(rows.complete(names)) for label in labellers)
    return contingency(first, second, *ks)
