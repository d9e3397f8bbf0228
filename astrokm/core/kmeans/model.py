"""The model of k-means: a partition of space by its centres."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.distances import squared_to_own
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.nearest import nearest
from astrokm.core.kmeans.tree.neighbours import neighbours, tags
from astrokm.core.model import BACKGROUND, Errors, Model, Placement
from astrokm.core.space import Columns, Space


@dataclass(frozen=True)
class NearestCenter(Model):
    """Gives each object to the centre of least squared distance plus offset, or the first such."""

    run_columns = ("trim_radius",)
    cluster_columns = ("balance_offset",)

    offsets: Floats | None = None  # (k,), in the units of inertia, for balanced runs
    trim_radius: float | None = None  # objects farther than this are background

    @classmethod
    def at(cls, space: Space, points: Floats) -> Self:
        """Make a model from centres given as unit vectors or scaled features, shaped (k, d)."""
        return cls(space, space.restore(points.T).T)

    def label(self, columns: Columns, errors: Errors = None) -> Ints:
        """The label of each object."""
        points = self.embedded(columns)
        labels = self.nearest(points)
        if self.trim_radius is None:
            return labels.astype(np.int32)
        return self._trimmed(
            labels, self.space.distance(squared_to_own(points, self.points, labels))
        )

    def measure(self, columns: Columns, errors: Errors = None) -> Placement:
        """Label each object, and give its distance and its margin, which counts the offsets."""
        points, centers, offsets = self.embedded(columns), self.points, self.point_offsets
        labels = self.nearest(points)
        distance = self.space.distance(squared_to_own(points, centers, labels))
        first, second = tags(neighbours([Cells(points)], centers, offsets, 2), len(centers))
        second = np.where(first == labels, second, first)
        squared = squared_to_own(points, centers, second)
        if offsets is not None:
            squared = np.maximum(squared + offsets[second] - offsets[labels], 0)
        margin = np.maximum(self.space.distance(squared) - distance, 0)
        if len(centers) == 1:
            margin[:] = np.nan
        return Placement(self._trimmed(labels, distance), distance, margin)

    def on_boundary(self, placed: Placement, tolerance: float) -> Mask:
        """Which objects are as near to a second centre, or lie on the trim radius."""
        # The farthest member of a trimmed fit always lies on the radius itself.
        on_radius = np.isclose(placed.distance, self.trim_radius or np.nan, tolerance, 0)
        return on_radius | (placed.measures()["margin"] < tolerance * placed.distance)

    def parameters(self) -> dict[str, Any]:
        """The offsets of a balanced fit, or the radius of a trimmed one."""
        named = {"balance_offset": self.offsets, "trim_radius": self.trim_radius}
        return {name: value for name, value in named.items() if value is not None}

    @classmethod
    def restored(cls, space: Space, centers: Floats, parameters: Mapping[str, Any]) -> Self:
        """The model that gave these `parameters`."""
        offsets = np.array(parameters["balance_offset"]) if "balance_offset" in parameters else None
        return cls(space, centers, offsets, parameters.get("trim_radius"))

    def nearest(self, points: Floats) -> Ints:
        """Label unit vectors or scaled features, shaped (d, n), ignoring any trim radius."""
        return nearest(points, self.points, self.point_offsets)

    def reordered(self, order: Ints) -> Self:
        """The same partition, with its clusters in this order."""
        offsets = None if self.offsets is None else self.offsets[order]
        return replace(self, centers=self.centers[order], offsets=offsets)

    @property
    def point_offsets(self) -> Floats | None:
        """The offsets in the squared units of the points: on the sky, radians² and not deg²."""
        return None if self.offsets is None else self.offsets / self.space.inertia_unit

    def with_offsets(self, point_offsets: Floats) -> Self:
        """The same centres with other offsets, of which the least is made zero."""
        return replace(
            self, offsets=(point_offsets - point_offsets.min()) * self.space.inertia_unit
        )

    def _trimmed(self, labels: Ints, distance: Floats) -> Ints:
        radius = np.inf if self.trim_radius is None else self.trim_radius
        return np.where(distance > radius, BACKGROUND, labels).astype(np.int32)
