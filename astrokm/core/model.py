"""What every clustering method's model can do: label objects, and be saved and loaded."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.checks import checked_columns
from astrokm.core.distances import squared_to_own
from astrokm.core.space import Columns, Space, embed_all
from astrokm.errors import AstrokmError

BACKGROUND = -1

# One entry for each column: its measurement errors, NaN where unknown; or None if it has none.
Errors: TypeAlias = Sequence[Floats | None] | None


class Placement(NamedTuple):
    """Where a model puts some objects. Each array is shaped (n,)."""

    labels: Ints
    distance: Floats  # to the centre that suits the object best, even if it is background
    margin: Floats | None = None  # how much farther the second nearest centre is; NaN where k is 1
    probability: Floats | None = None  # of belonging to the likeliest cluster

    def measures(self) -> dict[str, Floats]:
        """The distances, margins and probabilities by name, without any that the model lacks."""
        given = zip(self._fields[1:], self[1:], strict=True)
        return {name: values for name, values in given if values is not None}


@dataclass(frozen=True)
class Model(ABC):
    """Centres, and a rule that gives each object to one of them or to the background."""

    # Parameters are stored as JSON, except those named here, which have columns of their own.
    run_columns: ClassVar[tuple[str, ...]] = ()  # single numbers, in the table `runs`
    cluster_columns: ClassVar[tuple[str, ...]] = ()  # a number for each cluster, in `centroids`
    has_rule: ClassVar[bool] = True  # false where the labels were given, and `measure` cannot work

    space: Space  # in which distances and inertia are measured
    centers: Floats  # (k, columns), in the columns' own units

    @abstractmethod
    def measure(self, columns: Columns, errors: Errors = None) -> Placement:
        """Label each object, and give its distance and any margin or probability."""

    def label(self, columns: Columns, errors: Errors = None) -> Ints:
        """The label of each object."""
        return self.measure(columns, errors).labels

    def on_boundary(self, placed: Placement, tolerance: float) -> Mask:
        """Which objects lie so near a boundary that this relative error could relabel them."""
        return np.zeros(len(placed.labels), bool)

    def parameters(self) -> dict[str, Any]:
        """What must be saved beside the centres: numbers, arrays, and lists of dicts."""
        return {}

    @classmethod
    def restored(cls, space: Space, centers: Floats, parameters: Mapping[str, Any]) -> Self:
        """The model that gave these `parameters`. Arrays come back as nested lists."""
        return cls(space, centers)

    def outlines(self, first: int, second: int) -> Floats | None:
        """A closed curve about each cluster in two of the columns, shaped (k, 2, vertices).

        None where the clusters meet at sharp boundaries, which figures trace from `label`.
        """
        return None

    def squared(self, columns: Columns, labels: Ints) -> Floats:
        """Each object's squared distance to the centre that it is labelled with; NaN for none."""
        if not len(self.centers):
            return np.full(len(labels), np.nan)
        squared = squared_to_own(self.embedded(columns), self.points, labels)
        return np.where(labels == BACKGROUND, np.nan, squared)

    @property
    def points(self) -> Floats:
        """The centres as unit vectors or scaled features (see `Space.embed`), shaped (k, d)."""
        return self.space.embed(self.centers.T).T

    def embedded(self, columns: Columns) -> Floats:
        """Check the columns, and convert them to unit vectors or scaled features, shaped (d, n)."""
        if len(columns) != self.centers.shape[1]:
            raise AstrokmError(
                f"The centres have {self.centers.shape[1]} coordinates, but the points to label "
                f"have {len(columns)}."
            )
        return embed_all(self.space, checked_columns(columns, self.space))
