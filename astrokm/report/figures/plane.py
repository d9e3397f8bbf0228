"""A flat view of a run: where things fall on it, and what each place on it stands for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np
from matplotlib.axes import Axes

from astrokm.arrays import Floats, Mask
from astrokm.core.space import Columns
from astrokm.store.records import Members, RunRecord

Views: TypeAlias = Sequence[tuple[RunRecord, Members]]


@dataclass(frozen=True)
class Box:
    """The limits of a panel. `left` exceeds `right` where east is to the left."""

    left: float
    right: float
    bottom: float
    top: float

    def to_unit(self, points: Floats) -> Floats:
        """Points shaped (2, n), as shares of the width and height from the lower left."""
        unit: Floats = (points - self._origin) / self._span
        return unit

    def from_unit(self, unit: Floats) -> Floats:
        """The inverse of `to_unit`."""
        return self._origin + unit * self._span

    def holds(self, points: Floats) -> Mask:
        """Which points, shaped (2, n), are in view."""
        inside: Mask = (np.abs(self.to_unit(points) - 0.5) <= 0.5).all(axis=0)
        return inside

    @property
    def _origin(self) -> Floats:
        return np.array([[self.left], [self.bottom]])

    @property
    def _span(self) -> Floats:
        return np.array([[self.right - self.left], [self.top - self.bottom]])


class Frame(Protocol):
    """What surrounds the data in a panel."""

    @property
    def box(self) -> Box:
        """The limits."""

    @property
    def aspect(self) -> float:
        """Height over width, on paper."""

    @property
    def gutter_in(self) -> float:
        """The room that the labels on the left need."""

    def confine(self, points: Floats) -> Floats:
        """Points of the box, those that stand for nothing moved to the rim of the map."""

    def dress(self, axes: Axes) -> None:
        """Draw ticks, labels and any grid."""


@dataclass(frozen=True)
class Plane:
    """One run in one frame. Points are shaped (2, n).

    The two functions convert between points and the run's features. They are None where a place
    does not settle an object's label, and there are then no boundaries to draw.
    """

    frame: Frame
    points: Floats
    centers: Floats
    to_features: Callable[[Floats], Columns] | None
    from_features: Callable[[Floats], Floats] | None
