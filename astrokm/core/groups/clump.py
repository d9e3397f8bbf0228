"""A clump: a Plummer profile on the sky times a Student t in the features.

A group is one clump, or a few with no valley between them.
"""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.objects import Astrometry, Objects
from astrokm.core.groups.student import Student
from astrokm.sky.plane import to_plane


def plummer(scatter: Floats, offsets: Floats) -> Floats:
    """The density at offsets (2, n) of a projected Plummer profile that holds one object.

    It is a Student t with 2 degrees of freedom and this scatter matrix.
    """
    ((xx, xy), (_, yy)), (x, y) = scatter.tolist(), offsets
    determinant = xx * yy - xy * xy
    falloff = 2 * determinant + x * (yy * x - 2 * xy * y) + xx * y * y
    density: Floats = (2 / np.pi * determinant**1.5) / (falloff * falloff)
    return density


@dataclass(frozen=True)
class Clump:
    """A concentration of objects."""

    count: float  # of members, with those outside the footprint
    axes: Floats  # (3, 3), from `axes_about`
    sky_scatter: Floats  # (2, 2), in radians squared
    features: Student  # at the centre
    # The change of each feature across the sky, per radian, shaped (d, 2). For a proper motion it
    # is a multiple of the identity: the rate at which the clump approaches, over its distance.
    slope: Floats

    @property
    def center(self) -> Floats:
        """A unit vector."""
        return self.axes[2, :]

    @property
    def radius_rad(self) -> float:
        """The half-number radius, if the clump is round; else the root mean square of its axes."""
        return sqrt(self.sky_scatter[0, 0] + self.sky_scatter[1, 1])

    @property
    def overall_scatter(self) -> Floats:
        """The scatter of the features over the whole clump, which the slope widens."""
        return self.features.scatter + 2 * self.slope @ self.sky_scatter @ self.slope.T

    @property
    def axis_ratio(self) -> float:
        """The longest axis on the sky over the shortest."""
        minor, major = np.linalg.eigvalsh(self.sky_scatter)
        return float(np.sqrt(major / minor))

    @property
    def is_narrow(self) -> bool:
        """Whether it is far narrower than the field in every feature."""
        return bool(self.features.scatter.max(initial=0) < tuning.FIRST_FIELD_WIDTH**2)

    def is_cold(self, astrometry: Astrometry | None) -> bool:
        """Whether the members' motions, at one parallax, differ by a small part of their speed.

        With no proper motions, all features stand in for them, measured from the field's median.
        """
        rows = list(astrometry[:2] if astrometry else range(len(self.slope)))
        precisions = np.linalg.eigvalsh(np.linalg.inv(self.features.scatter)[np.ix_(rows, rows)])
        widest = tuning.COLD * np.linalg.norm(self.features.mean[rows])
        return len(rows) > 1 and bool(precisions[0] * widest**2 > 1)

    def per_sr(self, vectors: Floats) -> Floats:
        """Members per steradian, towards unit vectors shaped (3, n)."""
        return self.count * plummer(self.sky_scatter, to_plane(self.axes, vectors))

    def density(self, objects: Objects) -> Floats:
        """Members per steradian and unit of feature volume, at each object."""
        offsets, objects = to_plane(self.axes, objects.vectors), objects.turned(self.axes)
        residuals = self.features.residuals(self.centered(objects, offsets), objects.variances)
        return self.count * plummer(self.sky_scatter, offsets) * self.features.density(residuals)

    def centered(self, turned: Objects, offsets: Floats) -> Floats:
        """The features that members at these offsets (2, n) would have at the clump's centre.

        The objects must be turned to the clump's axes. Members share one velocity in space, so
        the proper motion to expect of each is that velocity as seen in its own direction.
        """
        drift = np.einsum("ij,jn->in", self.slope, offsets)
        if turned.astrometry:
            a, b, _ = turned.astrometry
            (x, y), mean = offsets, self.features.mean
            radial = self.slope[a, 0] * np.sqrt(np.maximum(1 - (x * x + y * y) / 4, 0))
            outward = (radial - (mean[a] * x + mean[b] * y) / 2) * self.nearness(turned)
            drift[a], drift[b] = outward * x, outward * y
        centered: Floats = turned.values - drift
        return centered

    def nearness(self, objects: Objects) -> Floats | float:
        """Each member's likeliest parallax over the clump's; it scales the member's motion."""
        if not objects.astrometry or (row := objects.astrometry.parallax) is None:
            return 1.0
        mean, depth = self.features.mean[row], self.features.scatter[row, row]
        trust = depth / (depth + objects.variances[row]) * mean / (mean * mean + depth)
        nearness: Floats = 1 + (objects.values[row] - mean) * trust
        return nearness

    def neighbourhood(self, objects: Objects) -> Ints:
        """The rows that could be members, of objects in order of declination."""
        rows = self.rows_within(objects.vectors, min(tuning.REACH_RADII * self.radius_rad, np.pi))
        shape, squared = self.features, np.zeros(len(rows))
        widths = self.overall_scatter.diagonal().copy()
        if objects.astrometry:  # east and north turn across the clump, and fast near a pole
            pair, tan_dec = list(objects.astrometry[:2]), self.center[2] / (self.axes[1, 2] + 1e-9)
            turn = min(self.radius_rad * (abs(tan_dec) + 3 * self.radius_rad), 1)
            widths[pair] += (shape.mean[pair] ** 2).sum() * turn**2
        # These leave out under 1% of members. A true spread has tails, but errors do not.
        limit, tails = 3 * len(widths) + 10, 1 + 36 / shape.dof
        for axis, mean in enumerate(shape.mean):
            errors = objects.variances[axis].take(rows, mode="clip")
            offsets = objects.values[axis].take(rows) - mean
            squared += offsets * offsets / (tails * widths[axis] + errors)
            near = np.flatnonzero(squared < limit)
            rows, squared = rows.take(near), squared.take(near)
        return rows

    def rows_within(self, vectors: Floats, angle_rad: float) -> Ints:
        """Those of some unit vectors, in order of declination, that lie this near the centre."""
        dec_rad = np.arcsin(np.clip(self.center[2], -1, 1)) + np.array([-angle_rad, angle_rad])
        ends = np.sin(dec_rad.clip(-np.pi / 2, np.pi / 2)) + np.array([-1e-15, 1e-15])
        start, stop = vectors[2].searchsorted(ends)
        cosines = np.einsum("i,in->n", self.center, vectors[:, start:stop])
        rows: Ints = start + np.flatnonzero(cosines >= np.cos(angle_rad) - 1e-15)
        return rows


def summed_by_row(rows: list[Ints], densities: list[Floats]) -> tuple[Ints, Floats]:
    """Add up the densities of some clumps, each given at its own rows. There may be none."""
    if len(rows) == 1:
        return rows[0], densities[0]
    every, places = np.unique(np.concatenate([np.empty(0, int), *rows]), return_inverse=True)
    return every, np.bincount(places, np.concatenate([np.empty(0), *densities])).astype(float)
