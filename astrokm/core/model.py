"""A partition of space by its centres: all that labelling an object needs."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.candidates import nearest, runners_up
from astrokm.core.checks import checked_columns
from astrokm.core.distances import squared_to_own
from astrokm.core.space import Columns, Space, embed_all
from astrokm.errors import AstrokmError

BACKGROUND = -1


class Prediction(NamedTuple):
    """For each object: its label, its distance to that centre, and its margin."""

    labels: Ints
    distance: Floats
    margin: Floats  # how much farther the runner-up is, offsets counted; NaN where k is 1


@dataclass(frozen=True)
class Model:
    """An object's label is the centre of least squared distance plus offset; the first if tied."""

    space: Space
    centers: Floats  # (k, columns), in the columns' own units
    offsets: Floats | None = None  # (k,), in the units of inertia, for balanced runs
    trim_radius: float | None = None  # objects farther than this are background

    def label(self, columns: Columns) -> Ints:
        """The label of each object."""
        points = self._embed(columns)
        labels = self.nearest(points)
        if self.trim_radius is None:
            return labels.astype(np.int32)
        return self._trimmed(
            labels, self.space.distance(squared_to_own(points, self.points, labels))
        )

    def measure(self, columns: Columns) -> Prediction:
        """Labels, with distances and margins."""
        points, centers, offsets = self._embed(columns), self.points, self._offsets
        labels = self.nearest(points)
        distance = self.space.distance(squared_to_own(points, centers, labels))
        second = runners_up(points, centers, labels, offsets)
        squared = squared_to_own(points, centers, second)
        if offsets is not None:
            squared = np.maximum(squared + offsets[second] - offsets[labels], 0)
        margin = np.maximum(self.space.distance(squared) - distance, 0)
        if len(centers) == 1:
            margin[:] = np.nan
        return Prediction(self._trimmed(labels, distance), distance, margin)

    def squared(self, columns: Columns, labels: Ints) -> Floats:
        """Each object's squared distance to the centre that it is labelled with; NaN for none."""
        squared = squared_to_own(self._embed(columns), self.points, labels)
        return np.where(labels == BACKGROUND, np.nan, squared)

    def nearest(self, points: Floats) -> Ints:
        """The winning centre for points as the core holds them, with no trim."""
        return nearest(points, self.points, self._offsets)

    def reordered(self, order: Ints) -> "Model":
        """The same partition, with its clusters in this order."""
        offsets = None if self.offsets is None else self.offsets[order]
        return replace(self, centers=self.centers[order], offsets=offsets)

    @property
    def points(self) -> Floats:
        """The centres as the core holds them, shaped (k, d)."""
        return self.space.embed(self.centers.T).T

    @property
    def _offsets(self) -> Floats | None:
        return None if self.offsets is None else self.offsets / self.space.inertia_unit

    def _embed(self, columns: Columns) -> Floats:
        if len(columns) != self.centers.shape[1]:
            raise AstrokmError(
                f"The centres have {self.centers.shape[1]} coordinates, but the points to label "
                f"have {len(columns)}."
            )
        return embed_all(self.space, checked_columns(columns, self.space))

    def _trimmed(self, labels: Ints, distance: Floats) -> Ints:
        radius = np.inf if self.trim_radius is None else self.trim_radius
        return np.where(distance > radius, BACKGROUND, labels).astype(np.int32)
