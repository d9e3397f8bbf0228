"""Lambert's equal-area azimuthal projection, which gives a catalogue its x and y."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from astrokm.arrays import Floats
from astrokm.sky.plane import from_plane
from astrokm.sky.vectors import mean_position_deg, ra_dec_deg, unit_vectors


@dataclass(frozen=True)
class Projection:
    """Degrees about a centre, x to the east and y to the north."""

    center_ra_deg: float
    center_dec_deg: float

    @classmethod
    def about(cls, ra_deg: Floats, dec_deg: Floats) -> "Projection":
        """The projection about the mean of these positions."""
        return cls(*mean_position_deg(ra_deg, dec_deg))

    def _axes(self) -> Floats:
        """Rows: east, north, and towards the centre."""
        toward = unit_vectors(self.center_ra_deg, self.center_dec_deg)
        east = unit_vectors(self.center_ra_deg + 90, 0.0)
        return np.array([east, np.cross(toward, east), toward])

    def to_xy(self, ra_deg: ArrayLike, dec_deg: ArrayLike) -> tuple[Floats, Floats]:
        """Project positions. The antipode, which maps to the whole rim, is put on the rim."""
        vx, vy, vz = unit_vectors(ra_deg, dec_deg)
        # Plain products, as a matrix product may round a point differently from batch to batch.
        east, north, toward = (a * vx + b * vy + c * vz for a, b, c in self._axes())
        across = np.sqrt(east * east + north * north)
        radius_deg = np.degrees(np.sqrt(across * across + (1 - toward) ** 2))
        on_axis = across == 0
        stretch = radius_deg / (across + on_axis)
        return (east + on_axis) * stretch, north * stretch

    def to_ra_dec(self, x_deg: ArrayLike, y_deg: ArrayLike) -> tuple[Floats, Floats]:
        """Invert `to_xy`. Points beyond the rim give the antipode."""
        return ra_dec_deg(from_plane(self._axes(), np.radians(np.broadcast_arrays(x_deg, y_deg))))
