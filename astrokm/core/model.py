"""A partition of space by its centres: all that labelling an object needs."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.space import Columns, Space

BACKGROUND = -1


class Prediction(NamedTuple):
    """For each object: its label, its distance to that centre, and its margin."""

    labels: Ints
    distance: Floats
    margin: Floats  # how much farther the runner-up is; NaN where k is 1


@dataclass(frozen=True)
class Model:
    """An object's label is the centre of least squared distance plus offset; the first if tied."""

    space: Space
    centers: Floats  # (k, columns), in the columns' own units
    offsets: Floats | None = None  # (k,), in the units of inertia, for balanced runs
    trim_radius: float | None = None  # objects farther than this are background

    def label(self, columns: Columns) -> Ints:
        """The label of each object."""
        return self.measure(columns).labels

    def measure(self, columns: Columns) -> Prediction:
        """Labels, with distances and margins."""
        points, centers = self.space.embed(columns), self.space.embed(self.centers.T)
        squared = sum((p[:, None] - c) ** 2 for p, c in zip(points, centers, strict=True))
        power = squared + (0 if self.offsets is None else self.offsets / self.space.inertia_unit)
        order = np.argsort(power, axis=1, kind="stable")[:, :2]
        near = self.space.distance(np.take_along_axis(squared, order, axis=1))
        labels = order[:, 0]
        if self.trim_radius is not None:
            labels = np.where(near[:, 0] > self.trim_radius, BACKGROUND, labels)
        return Prediction(labels, near[:, 0], near[:, -1] - near[:, 0])
