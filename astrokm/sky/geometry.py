"""Converting between a run's features and positions on the sky."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import wrap_ra_deg

SKY_FEATURES = ("ra_deg", "dec_deg")
MAP_FEATURES = ("x", "y")
POSITION_NAMES = (*SKY_FEATURES, *MAP_FEATURES)


@dataclass(frozen=True)
class Geometry:
    """A run's features and its catalogue's projection, which is None if it has no positions."""

    features: tuple[str, ...]
    projection: Projection | None

    @property
    def position_features(self) -> tuple[str, ...]:
        """The features that are sky coordinates: any of ra_deg, dec_deg, x and y."""
        return tuple(f for f in self.features if f in POSITION_NAMES) if self.projection else ()

    @property
    def position_rows(self) -> list[int] | None:
        """Where RA and Dec, or else x and y, are among the features; None if neither pair is."""
        pairs = (p for p in (SKY_FEATURES, MAP_FEATURES) if {*p} <= {*self.position_features})
        return next(([self.features.index(name) for name in pair] for pair in pairs), None)

    @property
    def on_sky(self) -> bool:
        """Whether the features are an object's place on the sky, and nothing else."""
        return len(self.features) == 2 and self.position_rows is not None

    def to_positions_deg(self, columns: Sequence[Floats] | Floats) -> Floats | None:
        """Convert a column for each feature to RA and Dec, (2, n); None if no pair gives them."""
        if self.projection is None or (rows := self.position_rows) is None:
            return None
        first, second = (columns[row] for row in rows)
        if self.features[rows[0]] == "x":
            return np.array(self.projection.to_ra_dec(first, second))
        return np.array([wrap_ra_deg(first), second])

    def to_features(self, ra_deg: Floats, dec_deg: Floats) -> list[Floats]:
        """Convert RA and Dec to a column for each of `position_features`."""
        values = [ra_deg, dec_deg]
        if self.projection and {*MAP_FEATURES} & {*self.features}:
            values += self.projection.to_xy(ra_deg, dec_deg)
        return [values[POSITION_NAMES.index(name)] for name in self.position_features]
