"""What every clustering method's model can do: label objects, and be saved and loaded."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np

from astrokm.arrays import Floats, Ints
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
    margin: Floats | None = None  # how much farther the runner-up is; NaN where k is 1
    probability: Floats | None = None  # of belonging to the likeliest cluster

    def measures(self) -> dict[str, Floats]:
        """Those of `distance`, `margin` and `probability` that the model gives."""
        given = zip(self._fields[1:], self[1:], strict=True)
        return {name: values for name, values in given if values is not None}


@dataclass(frozen=True)
class Model(ABC):
    """Centres, and a rule that gives each object to one of them or to the background."""

    space: Space  # in which distances and inertia are measured
    centers: Floats  # (k, columns), in the columns' own units

    @abstractmethod
    def measure(self, columns: Columns, errors: Errors = None) -> Placement:
        """Each object's label, with all that the model can say of it."""

    def label(self, columns: Columns, errors: Errors = None) -> Ints:
        """The label of each object."""
        return self.measure(columns, errors).labels

    def parameters(self) -> dict[str, Any]:
        """All that `restored` needs beside the centres: numbers, arrays, and lists of dicts."""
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
        """The centres as the core holds them, shaped (k, d)."""
        return self.space.embed(self.centers.T).T

    def embedded(self, columns: Columns) -> Floats:
        """Objects as the core holds them, shaped (d, n), once their columns are checked."""
        if len(columns) != self.centers.shape[1]:
            raise AstrokmError(
                f"The centres have {self.centers.shape[1]} coordinates, but the points to label "
                f"have {len(columns)}."
            )
        return embed_all(self.space, checked_columns(columns, self.space))
