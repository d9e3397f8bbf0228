"""The interface of a clustering method: its options, its `fit`, and the class of its model."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.model import Errors, Model
from astrokm.core.result import Fit, Solution
from astrokm.core.space import Columns, Space
from astrokm.errors import AstrokmError
from astrokm.sky.meaning import Meaning

Summary = TypeVar("Summary")
_METHODS: dict[str, type["Method"]] = {}


class Finished(Protocol):
    """Somewhere to keep the results of jobs, so that they outlast an interrupted search."""

    def save(self, name: str, arrays: dict[str, Any]) -> None:
        """Keep a job's result."""

    def load(self, name: str) -> dict[str, Any] | None:
        """A job's result, if it was kept."""


@dataclass(frozen=True)
class Sample:
    """Objects to fit. On the sphere, the first two columns are RA and Dec in degrees."""

    columns: Columns
    space: Space
    weights: Floats | None = None
    errors: Errors = None
    randoms_deg: Columns | None = None  # RA and Dec of random points with the same footprint
    progress: Callable[[int, int | None], None] = lambda done, total: None
    meanings: Sequence[Meaning] | None = None  # an entry for each of `columns`, where known
    magnitudes: Floats | None = None  # apparent; NaN where an object has none
    n_searched: int | None = None  # the objects in the whole search, if this is one tile of it
    finished: Finished | None = None  # where a long search keeps the tiles that it has done


class PositionBatch(NamedTuple):
    """Some rows of a catalogue that is too large for memory."""

    ra_deg: Floats
    dec_deg: Floats
    weights: Floats | None = None


class Partitions(Protocol):
    """A catalogue that is read in batches of rows, perhaps on other machines."""

    def reduce(
        self,
        summarise: Callable[[PositionBatch], Summary],
        merge: Callable[[Sequence[Summary]], Summary],
    ) -> Summary:
        """Summarise every batch and merge the summaries, always in the same order."""


@dataclass(frozen=True, kw_only=True)
class Method(ABC):
    """A way to cluster. A subclass's fields are its options, and `runs.options` records them."""

    name: ClassVar[str]  # as `runs.method` holds it
    model_class: ClassVar[type[Model]]
    # Whether features are used together with the position, not in place of it.
    adds_to_sky: ClassVar[bool] = False
    # Whether it tells groups from a field, and so decides their number itself.
    finds_groups: ClassVar[bool] = False
    takes_weights: ClassVar[bool] = False

    seed: int = 0

    def __init_subclass__(cls) -> None:
        _METHODS[cls.name] = cls

    @abstractmethod
    def fit(self, sample: Sample) -> Fit:
        """Cluster objects that are held in memory."""

    def fit_partitions(self, partitions: Partitions) -> Solution:
        """Cluster positions that are read one batch at a time."""
        raise AstrokmError(
            f"The method {self.name!r} cannot work on a linked catalogue. Ingest the part that "
            "you need without --link."
        )

    def options(self) -> dict[str, Any]:
        """The options, as plain numbers, strings and lists that can be stored as JSON."""
        return {name: np.asarray(value).tolist() for name, value in vars(self).items()}

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """The inverse of `options`. Other keys are ignored, and a list becomes an array."""
        given = {each.name: options[each.name] for each in fields(cls) if each.name in options}
        given.update({name: np.array(v) for name, v in given.items() if isinstance(v, list)})
        return cls(**given)


def method_named(name: str) -> type[Method]:
    """A method's class. One of astrokm's own is loaded here, when it is first needed."""
    if name not in _METHODS and name.isidentifier() and find_spec(f"astrokm.core.{name}"):
        # The method of `find` chooses between two finders, so it lies in neither's package.
        import_module("astrokm.core." + ("finder" if name == "groups" else f"{name}.method"))
    if name not in _METHODS:
        raise AstrokmError(f"This run was made by the method {name!r}, which is not installed.")
    return _METHODS[name]
