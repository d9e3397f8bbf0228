"""The interface to a catalogue's rows, whether they are stored in the database or linked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from astrokm.analysis.agreement import Agreement
from astrokm.analysis.surveys import PosingSurvey
from astrokm.arrays import Floats, Ints
from astrokm.catalogs.fitting import Progress, Recipe
from astrokm.catalogs.measurements import ReadColumn
from astrokm.catalogs.selection import Selected, Selection
from astrokm.catalogs.unfinished import SearchFolder
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column
from astrokm.store.connection import Store
from astrokm.store.recording import NewRun
from astrokm.store.records import Assignments, CatalogRecord, Members, RunRecord
from astrokm.store.runs import read_assignments


class LabelledFiles(NamedTuple):
    """Labelled rows that are too many for memory. `write` fills a folder with Parquet files."""

    write: Callable[[Path], Ints]  # returns the counts: unlabelled, background, then each cluster


Labelled: TypeAlias = list[Column] | LabelledFiles


class Cautions(NamedTuple):
    """The things about a run's clusters that its user should be warned of."""

    surveys: Sequence[PosingSurvey] = ()  # surveys whose footprints may explain some clusters
    in_pieces: Sequence[int] = ()  # balanced patches that lie in separate pieces
    n_unplaced: int = 0  # linked rows that turned out to lack a position or a feature


class CatalogRows(ABC):
    """What commands can ask of a catalogue. `scheduler` is where a linked one does its work."""

    def __init__(self, store: Store, catalog: CatalogRecord, scheduler: str | None) -> None:
        self.store, self.catalog, self.scheduler = store, catalog, scheduler
        self._assigned: dict[int, Assignments] = {}

    def refusal(self, what: str) -> AstrokmError:
        """Make the error for a task that needs stored rows, when the catalogue is linked."""
        return AstrokmError(
            f"{what} cannot work on a linked catalogue, whose rows are not stored. Ingest it, or "
            "the part that you need, without --link."
        )

    def search_folder(self, recipe: Recipe) -> SearchFolder:
        """Where a search by this recipe keeps its finished tiles."""
        return SearchFolder.of(self.store.path, self.catalog, recipe.options())

    def stored_assignments(self, run: RunRecord) -> Assignments:
        """A run's rows of `assignments`, which one command reads only once."""
        if run.id not in self._assigned:
            with self.store.reading() as connection:
                self._assigned[run.id] = read_assignments(connection, run)
        return self._assigned[run.id]

    def select(self, selection: Selection, purpose: str) -> Selected:
        """The objects that meet a selection and have every feature, in memory."""
        raise self.refusal(purpose)

    def fitted(self, run: RunRecord, purpose: str) -> tuple[Selected, Ints]:
        """The objects to which a run was fitted, in memory, and their labels."""
        raise self.refusal(purpose)

    def member_figures(self, run: RunRecord, stored: Collection[str]) -> dict[str, Sequence[Any]]:
        """Describe each cluster from its members' other columns, adding to the `stored` figures."""
        return {}

    def selected(self, selection: Selection) -> Selected | None:
        """Give the objects of a resolved selection, or None if they are too many for memory."""
        return None

    def survey_patches(self, ids: Ints, labels: Ints) -> list[PosingSurvey]:
        """Find a survey whose footprint, and not real structure, may explain some clusters."""
        return []

    def agreement(self, a: RunRecord, b: RunRecord) -> Agreement | None:
        """Compare two runs without holding their rows. Returns None if the rows fit in memory."""
        return None

    @abstractmethod
    def columns(self, purpose: str, ids: Ints | None = None) -> list[Column]:
        """Every column of some objects, by default of all, in memory."""

    @abstractmethod
    def evaluate(self, expression: str, ids: Ints, purpose: str) -> tuple[str, str | None, Floats]:
        """The name, unit and values of a column or an SQL expression, for these objects."""

    @abstractmethod
    def assignments(self, run: RunRecord) -> Assignments | None:
        """A run's stored labels. A linked `find` stores only possible members, and k-means none."""

    @abstractmethod
    def reader(self, ids: Ints) -> ReadColumn:
        """A function that gives any one column of these objects, whose ids must rise."""

    @abstractmethod
    def cautions(self, run: RunRecord, assigned: Assignments | None) -> Cautions:
        """Check a run's labels for results that could mislead."""

    @abstractmethod
    def ranges(self) -> dict[str, tuple[int | None, Any, Any]]:
        """Each column's count of values and, for numbers, the least and greatest, where known."""

    @abstractmethod
    def resolve(self, selection: Selection) -> Selection:
        """Fill in a selection's default features and errors, and use the columns' stored names."""

    @abstractmethod
    def fit(self, recipe: Recipe, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        """Make a run, by a recipe whose selection is resolved."""

    @abstractmethod
    def refit(self, run: RunRecord, randoms_deg: Floats | None, progress: Progress) -> NewRun:
        """Make a run again, from the objects that it had."""

    @abstractmethod
    def remeasure(self, run: RunRecord) -> NewRun:
        """Apply a run's stored model to its objects, and measure the clusters, with no search."""

    @abstractmethod
    def members(self, run: RunRecord) -> Members:
        """Read a run's objects, or a sample of them, for a plot."""

    @abstractmethod
    def positions_deg(self, where: str | None) -> Floats:
        """RA and Dec, shaped (2, n), of the objects that meet a condition, or of a sample."""

    @abstractmethod
    def member_table(self, run: RunRecord) -> Labelled:
        """A run's objects, with their clusters and all their columns."""

    @abstractmethod
    def predicted(self, run: RunRecord) -> Labelled:
        """Label every object with a run's model, which may come from another catalogue."""
