"""The outline of a field: the smallest box of longitude and latitude about a well-chosen pole.

One such box fits a cone, a stripe along any circle, a rectangle in RA and Dec, or the whole sky.
"""

from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats, Mask
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import deg_to_chord, unit_vectors

_SAMPLE = 2048
_STRAYS_ONE_IN = 200
_SLICES = 48
_TURN = 2 * np.pi
_RING, _SECTORS = 1.5, 8  # the edge is sought from 1 to this many median radii, in eight directions
_FEWEST_A_SECTOR = 12  # on average; among fewer objects a sector may be empty by chance


@dataclass(frozen=True)
class SkyBox:
    """A box in the frame whose axes are the rows of `axes`, the last being its pole."""

    axes: Floats
    sin_latitudes: tuple[float, float]
    longitudes_rad: tuple[float, float]

    @property
    def area_sr(self) -> float:
        """The area of the box."""
        return float(np.ptp(self.sin_latitudes) * np.ptp(self.longitudes_rad))

    def overlap_sr(self, centers: Floats, radii_rad: Floats) -> Floats:
        """The area that the box shares with each cone; for a cone outside it, the cone's own."""
        x, y, z = (self.axes @ centers)[:, :, None]
        center_latitude, radius = np.arctan2(z, np.hypot(x, y)), radii_rad[:, None]
        south, north = np.arcsin(self.sin_latitudes)
        low = np.clip(center_latitude - radius, south, north)
        step = (np.clip(center_latitude + radius, south, north) - low) / _SLICES
        latitudes = low + step * (np.arange(_SLICES) + 0.5)
        arcs = self._arcs_inside(np.arctan2(y, x), _half_widths(latitudes, center_latitude, radius))
        area_sr = (arcs * np.cos(latitudes) * step).sum(axis=1)
        return np.where(area_sr > 0, area_sr, 4 * np.pi * _haversine(radii_rad))

    def _arcs_inside(self, middles: Floats, half_widths: Floats) -> Floats:
        west, east = self.longitudes_rad
        starts = (middles - half_widths - west) % _TURN
        ends = starts + 2 * half_widths
        width = east - west
        # An arc may run on past a whole turn, and so enter the box again.
        again = np.clip(ends - _TURN, 0, width)
        arcs: Floats = np.minimum(ends, width) - np.minimum(starts, width) + again
        return arcs


def smallest_box(ra_deg: Floats, dec_deg: Floats) -> SkyBox:
    """The box of least area that holds the objects, a few strays aside."""
    if len(ra_deg) > _SAMPLE:
        chosen = np.random.default_rng(0).choice(len(ra_deg), _SAMPLE, replace=False)
        ra_deg, dec_deg = ra_deg[chosen], dec_deg[chosen]
    vectors = unit_vectors(ra_deg, dec_deg)
    return min((_box(vectors, pole) for pole in _poles(vectors)), key=lambda box: box.area_sr)


def is_cut(objects_deg: Floats, centers_deg: Floats, radii_deg: Floats) -> Mask:
    """Which groups have no object of any kind on one side, just beyond their median radius.

    This follows a ragged edge or a hole, which the box does not. Positions are shaped (2, n).
    """
    from scipy.spatial import KDTree

    tree = KDTree(unit_vectors(*objects_deg).T, balanced_tree=False)
    centers, reach = unit_vectors(*centers_deg).T, deg_to_chord(_RING * np.nan_to_num(radii_deg))
    n_near = tree.query_ball_point(centers, reach, return_length=True)
    cut = np.zeros(len(centers), bool)
    for group in np.flatnonzero(n_near >= _SECTORS * _FEWEST_A_SECTOR):
        near = tree.query_ball_point(centers[group], reach[group])
        x_deg, y_deg = Projection(*centers_deg[:, group]).to_xy(*objects_deg[:, near])
        bearings = np.arctan2(y_deg, x_deg)[np.hypot(x_deg, y_deg) > radii_deg[group]]
        counts = np.histogram(bearings, _SECTORS, (-np.pi, np.pi))[0]
        cut[group] = counts.min() == 0 and counts.mean() >= _FEWEST_A_SECTOR
    return cut


def _poles(vectors: Floats) -> list[Floats]:
    """List the poles to try: the celestial one, the objects' principal axes, and eight between."""
    spread_axes = np.linalg.eigh(np.cov(vectors))[1].T
    across, along, middle = np.linalg.eigh(vectors @ vectors.T)[1].T
    fan = [across * np.cos(turn) + along * np.sin(turn) for turn in np.arange(8) * np.pi / 8]
    return [np.array([0.0, 0.0, 1.0]), *spread_axes[:2], middle, *fan]


def _box(vectors: Floats, pole: Floats) -> SkyBox:
    first = np.cross(pole, np.eye(3)[np.abs(pole).argmin()])
    first /= np.linalg.norm(first)
    axes = np.array([first, np.cross(pole, first), pole])
    x, y, z = axes @ vectors
    low, high = _shortest_range(np.sort(z), len(z))
    longitudes = np.sort(np.arctan2(y, x))
    west, east = _shortest_range(np.concatenate([longitudes, longitudes + _TURN]), len(z))
    return SkyBox(axes, (max(low, -1.0), min(high, 1.0)), (west, min(east, west + _TURN)))


def _shortest_range(ordered: Floats, n: int) -> tuple[float, float]:
    """Find the shortest range that holds nearly all n values, widened for the gaps at its ends."""
    gaps = n - 1 - n // _STRAYS_ONE_IN
    start = (ordered[gaps:] - ordered[:-gaps]).argmin()
    low, high = ordered[start], ordered[start + gaps]
    margin = (high - low) * ((n + 1) / gaps - 1) / 2
    return float(low - margin), float(high + margin)


def _haversine(angle_rad: Floats) -> Floats:
    return np.sin(angle_rad / 2) ** 2


def _half_widths(latitudes: Floats, center_latitude: Floats, radius_rad: Floats) -> Floats:
    """How far a cone reaches in longitude, each way, at these latitudes."""
    left = _haversine(radius_rad) - _haversine(latitudes - center_latitude)
    reach = np.clip(left / (np.cos(latitudes) * np.cos(center_latitude)), 0, 1)
    half_widths: Floats = 2 * np.arcsin(np.sqrt(reach))
    return half_widths
