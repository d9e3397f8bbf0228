"""A catalogue whose rows are in the database."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from astrokm.analysis.statistics.members import lowest_members, main_types
from astrokm.analysis.statistics.pieces import separate_pieces
from astrokm.analysis.surveys import MAX_JUDGED, PosingSurvey, find_posing_surveys
from astrokm.arrays import Floats, Ints
from astrokm.catalogs import features
from astrokm.catalogs.fitting import Progress, Recipe, fit_selected, remeasure_selected
from astrokm.catalogs.labelling import placed
from astrokm.catalogs.loading import distinct_objects, for_every_row, loaded, usable_objects
from astrokm.catalogs.measurements import ReadColumn, measured
from astrokm.catalogs.member_lists import member_list
from astrokm.catalogs.physical import all_figures
from astrokm.catalogs.rows import CatalogRows, Cautions
from astrokm.catalogs.selection import Selected, Selection
from astrokm.catalogs.velocities import cluster_velocities
from astrokm.core.result import Fit
from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sky.otypes import expand_types
from astrokm.sources.catalog import Column
from astrokm.store.expressions import evaluate, select_ids
from astrokm.store.objects import all_ids, column_ranges, read_columns
from astrokm.store.recording import NewRun
from astrokm.store.records import Assignments, Members, RunRecord
from astrokm.store.runs import read_probabilities


class StoredRows(CatalogRows):
    """Rows that are read as whole columns. One command reads each selection and run once."""

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self._selected: dict[Selection, Selected] = {}

    def read(self, names: Sequence[str], ids: Ints, use_packed: bool = True) -> list[Column]:
        """Columns of some objects, whose ids must rise."""
        with self.store.reading() as connection:
            return read_columns(connection, self.catalog, names, ids, use_packed)

    def reader(self, ids: Ints, use_packed: bool = True) -> ReadColumn:
        """A function that gives any one column of these objects, and reads it only once."""

        @cache
        def positions() -> dict[str, Column]:
            return dict(zip(SKY_FEATURES, self.read(SKY_FEATURES, ids, use_packed), strict=True))

        @cache
        def read(name: str) -> Column:
            if name in SKY_FEATURES and self.catalog.projection:
                return positions()[name]
            return self.read([name], ids, use_packed)[0]

        return read

    def columns(self, purpose: str = "", ids: Ints | None = None) -> list[Column]:
        ids = all_ids(self.catalog) if ids is None else ids
        names = [column.name for column in self.catalog.given_columns]
        return [Column("object_id", ids, ucd="meta.id"), *self.read(names, ids)]

    def evaluate(self, expression: str, ids: Ints, purpose: str) -> tuple[str, str | None, Floats]:
        try:
            column = self.catalog.column(expression)
        except AstrokmError:
            with self.store.reading() as connection:
                values = evaluate(connection, self.catalog, expression, ids, purpose)
            return expression, None, values
        return column.name, column.unit, self.read([column.name], ids)[0].numbers()

    def ranges(self) -> dict[str, tuple[int | None, Any, Any]]:
        with self.store.reading() as connection:
            return column_ranges(connection, self.catalog)

    def resolve(self, selection: Selection) -> Selection:
        return self.select(selection).selection

    def selected(self, selection: Selection) -> Selected:
        return self.select(selection)

    def select(self, selection: Selection, purpose: str = "") -> Selected:
        if selection not in self._selected:
            ids = self._chosen_ids(selection)
            read = self.reader(ids)
            selected = usable_objects(
                self.catalog, self._filled_in(selection, ids, read), ids, read
            )
            features.require_sensible(selected, selection.features or ())
            self._selected |= {selection: selected, selected.selection: selected}
        return self._selected[selection]

    def _chosen_ids(self, selection: Selection) -> Ints:
        catalog = self.catalog
        codes = None if selection.types is None else sorted(expand_types(selection.types))
        if codes and not catalog.main_types:
            raise AstrokmError(f"The objects of {catalog.name!r} have no types. Leave out --types.")
        with self.store.reading() as connection:
            ids = select_ids(connection, catalog, codes, selection.where)
        if not len(ids):
            cuts = [f"--{name}" for name in ("types", "where") if getattr(selection, name)]
            hint = f" Its main types are {listed(list(catalog.main_types))}." if codes else ""
            raise AstrokmError(f"No object of {catalog.name!r} meets {listed(cuts)}.{hint}")
        return ids

    def _filled_in(self, selection: Selection, ids: Ints, read: ReadColumn) -> Selection:
        catalog, selection = self.catalog, features.with_stored_names(self.catalog, selection)
        if selection.with_sky:
            catalog.require_positions("`find`")
            return features.with_group_features(selection, catalog, read)
        if selection.features is None and catalog.projection is None:
            chosen = features.plain_features(catalog, ids, selection.weights, read)
            return replace(selection, features=chosen)
        return selection

    def fit(self, recipe: Recipe, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        if self.scheduler is not None:
            raise AstrokmError("--scheduler is for catalogues made by `astrokm ingest --link`.")
        selected = self.select(recipe.selection)
        new = fit_selected(selected, recipe, randoms_deg, progress, self.search_folder(recipe))
        fit = new.solution
        assert new.assignments is not None and isinstance(fit, Fit)
        read = self.reader(ids := new.assignments.object_ids[~new.assignments.held_out])
        given = new.stats, self.catalog, new.features, fit, new.centers_deg, read
        stats = all_figures(*given, reader=lambda rows: self.reader(ids[rows]))
        return for_every_row(replace(new, stats=stats), selected)

    def refit(self, run: RunRecord, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        selected, _ = self._objects_of(run)
        return for_every_row(
            fit_selected(selected, Recipe.of(run), randoms_deg, progress), selected
        )

    def remeasure(self, run: RunRecord) -> NewRun:
        selected, assigned = self._objects_of(run)
        return for_every_row(remeasure_selected(selected, run, assigned), selected)

    def _objects_of(
        self, run: RunRecord, use_packed: bool = False, with_field: bool = True
    ) -> tuple[Selected, Assignments]:
        """Load the distinct objects of a stored run, and their labels.

        By default positions come from `objects` and not from their packed copy, so that `rerun`
        checks the rows that SQL shows.
        """
        assigned, selection = self.assignments(run), Selection.from_options(run.options)
        if len(ids := assigned.object_ids) != run.n_objects:
            raise AstrokmError(
                f"The run had {run.n_objects:,} objects, but {len(ids):,} are assigned now."
            )
        if not with_field and (is_member := assigned.labels >= 0).any():
            assigned = Assignments._make(each[is_member] for each in assigned)
        read = self.reader(ids := assigned.object_ids, use_packed)
        selected = loaded(run.catalog_as_fitted, selection, ids, read)
        # Before 0.3.0, a run left its repeats out altogether.
        if run.roles and selection.with_sky and not selection.incomplete:
            selected = distinct_objects(selected, read)
            rows = ids.searchsorted(selected.ids)
            assigned = Assignments(selected.ids, assigned.labels[rows], assigned.held_out[rows])
        return selected, assigned

    def assignments(self, run: RunRecord) -> Assignments:
        return self.stored_assignments(run)

    def fitted(
        self, run: RunRecord, purpose: str = "", with_field: bool = True
    ) -> tuple[Selected, Ints]:
        selected, (_, labels, held_out) = self._objects_of(run, True, with_field)
        return selected.only(~held_out) if held_out.any() else selected, labels[~held_out]

    def members(self, run: RunRecord) -> Members:
        ids, labels, held_out = self.assignments(run)
        bare = replace(Selection.from_options(run.options), weights=None, errors=None)
        selected = loaded(self.catalog, bare, ids, self.reader(ids))
        ra_deg, dec_deg = selected.positions_deg or (None, None)
        with self.store.reading() as connection:
            probabilities = read_probabilities(connection, run, ids)
        columns = np.array(selected.columns)
        return Members(ids, labels, held_out, ra_deg, dec_deg, columns, probabilities)

    def positions_deg(self, where: str | None) -> Floats:
        return np.array(self.select(Selection(where=where)).columns)

    def member_table(self, run: RunRecord) -> list[Column]:
        return member_list(run, self)

    def predicted(self, run: RunRecord) -> list[Column]:
        if run.geometry.position_features:
            self.catalog.require_positions(f"Run {run.id}")
        return placed(run, self.columns())

    def member_figures(self, run: RunRecord, stored: Collection[str]) -> dict[str, Sequence[Any]]:
        (fitted, labels), k = self.fitted(run, with_field=False), run.k
        figures: dict[str, Any] = {}
        if self.catalog.main_types:
            counts = main_types(self.read(["otype"], fitted.ids)[0].values, labels, k)
            figures["main_types"] = [", ".join(f"{n} {t}" for t, n in each) for each in counts]
        central = lowest_members(run.model.squared(fitted.columns, labels), labels, k)
        figures["most_central"] = self._names(fitted.ids, central)
        if magnitude := self.catalog.roles.column("magnitude"):
            values = measured(self.read([magnitude], fitted.ids)[0], self.catalog.roles)
            figures["brightest"] = self._names(fitted.ids, lowest_members(values, labels, k))
        if "n_velocities" not in stored:  # 0.1.0 stored none
            figures |= cluster_velocities(
                self.catalog, run.features, labels, k, self.reader(fitted.ids)
            )
        return figures

    def _names(self, ids: Ints, rows: list[int | None]) -> list[str | None]:
        """The names of the objects in these rows, or their ids where they have none."""
        present = sorted(row for row in rows if row is not None)
        (names,) = self.read(["name"], ids[np.array(present, int)])
        known: dict[int | None, str] = {
            row: f"object {ids[row]}" if null else str(name)
            for row, name, null in zip(present, names.values, names.nulls, strict=True)
        }
        return [known.get(row) for row in rows]

    def survey_patches(self, ids: Ints, labels: Ints) -> list[PosingSurvey]:
        if not (self.catalog.named and self.catalog.projection) or labels.max() < 0:
            return []
        n = len(ids)
        rows = np.sort(np.random.default_rng(0).choice(n, min(n, MAX_JUDGED), replace=False))
        return find_posing_surveys(self.read(["name"], ids[rows])[0].values, labels[rows])[:1]

    def cautions(self, run: RunRecord, assigned: Assignments | None) -> Cautions:
        ids, labels, _ = assigned or self.assignments(run)
        pieces = []
        if run.options.get("balance") and run.geometry.on_sky:
            ra_deg, dec_deg = (column.values for column in self.read(SKY_FEATURES, ids))
            pieces = separate_pieces(ra_deg, dec_deg, labels, run.k)
        return Cautions(self.survey_patches(ids, labels), pieces)
