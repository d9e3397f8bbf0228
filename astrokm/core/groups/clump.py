"""A clump: a Plummer profile on the sky times a Student t in the features.

A group is one clump, or a few with no valley between them.
"""

from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.student import Residuals, Student, pooled


def axes_about(center: Floats, east: Floats | None = None) -> Floats:
    """Rows: two directions across the sky, the first as near `east` as can be, then the centre."""
    east = np.eye(3)[np.argmin(np.abs(center))] if east is None else east
    x, y, z = center = center / np.sqrt(center @ center)
    east = east - center * (east @ center)
    east = east / np.sqrt(east @ east)
    return np.array([east, np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]) @ east, center])


def to_plane(axes: Floats, vectors: Floats) -> Floats:
    """Unit vectors (3, n) as offsets (2, n) in radians, in Lambert's equal-area projection."""
    local = np.einsum("ij,jn->in", axes, vectors)
    offsets: Floats = local[:2] * np.sqrt(2 / np.maximum(1 + local[2], 1e-12))
    return offsets


def from_plane(axes: Floats, offsets: Floats) -> Floats:
    """Invert `to_plane`. Offsets beyond the rim give the antipode."""
    squared = np.minimum((offsets * offsets).sum(axis=0), 4)
    local = np.vstack([offsets * np.sqrt(1 - squared / 4), 1 - squared / 2])
    vectors: Floats = np.einsum("ji,jn->in", axes, local)
    return vectors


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
    features: Student
    slope: Floats  # (d, 2), per radian: perspective and rotation make a motion vary across a group

    @property
    def center(self) -> Floats:
        """A unit vector."""
        center: Floats = self.axes[2]
        return center

    @property
    def radius_rad(self) -> float:
        """The half-number radius, if the clump is round; else the root mean square of its axes."""
        return float(np.sqrt(np.trace(self.sky_scatter)))

    def density(self, objects: Objects) -> Floats:
        """Members per steradian and unit of feature volume, at each object."""
        offsets = to_plane(self.axes, objects.vectors)
        in_features = self.features.density(self.residuals(objects, offsets))
        return self.count * plummer(self.sky_scatter, offsets) * in_features

    def residuals(self, objects: Objects, offsets: Floats) -> Residuals:
        """How the features of objects at these offsets (2, n) differ from the clump's there."""
        values = objects.values
        if self.slope.any():
            values = values - np.einsum("ij,jn->in", self.slope, offsets)
        return self.features.residuals(values, objects.variances)

    @property
    def overall_features(self) -> Student:
        """The distribution of features over the whole clump, which the slope widens."""
        shape, across = self.features, 2 * self.slope @ self.sky_scatter @ self.slope.T
        return Student(shape.mean, shape.scatter + across, shape.dof)

    @property
    def axis_ratio(self) -> float:
        """The longest axis on the sky over the shortest."""
        minor, major = np.linalg.eigvalsh(self.sky_scatter)
        return float(np.sqrt(major / minor))

    def per_sr(self, vectors: Floats) -> Floats:
        """Members per steradian, towards unit vectors shaped (3, n)."""
        return self.count * plummer(self.sky_scatter, to_plane(self.axes, vectors))

    def neighbourhood(self, objects: Objects) -> Ints:
        """The rows that could be members, of objects in order of declination."""
        rows = self.rows_within(objects.vectors, min(tuning.REACH_RADII * self.radius_rad, np.pi))
        shape, squared = self.overall_features, np.zeros(len(rows))
        # They leave out under 1% of members. The true spread has tails; measurement errors do not.
        limit, tails = 3 * len(shape.mean) + 10, 1 + 36 / shape.dof
        for axis, mean in enumerate(shape.mean):
            errors = 0 if objects.variances is None else objects.variances[axis].take(rows)
            offsets = objects.values[axis].take(rows) - mean
            squared += offsets * offsets / (tails * shape.scatter[axis, axis] + errors)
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


def merged(clumps: list[Clump]) -> Clump:
    """One clump that stands for several. The rich and compact ones count most."""
    if len(clumps) == 1:
        return clumps[0]
    weights = np.array([clump.count / clump.radius_rad for clump in clumps])
    axes = axes_about(weights @ np.array([clump.center for clump in clumps]))
    profiles = [_profile_in(axes, clump) for clump in clumps]
    widths = [np.sqrt(np.trace(clump.features.scatter)) or 1.0 for clump in clumps]
    counts = np.array([clump.count for clump in clumps])
    features = pooled([clump.overall_features for clump in clumps], counts / widths)
    sky_scatter, level = pooled(profiles, weights).scatter, np.zeros_like(clumps[0].slope)
    return Clump(float(counts.sum()), axes, sky_scatter, features, level)


def _profile_in(axes: Floats, clump: Clump) -> Student:
    """A clump's profile, in the plane of a nearby centre."""
    turn, offset = axes[:2] @ clump.axes[:2].T, to_plane(axes, clump.center[:, None])[:, 0]
    return Student(offset, turn @ clump.sky_scatter @ turn.T, tuning.SKY_DOF)


def summed_by_row(rows: list[Ints], densities: list[Floats]) -> tuple[Ints, Floats]:
    """Add up the densities of some clumps, each given at its own rows. There may be none."""
    every, places = np.unique(np.concatenate([np.empty(0, int), *rows]), return_inverse=True)
    return every, np.bincount(places, np.concatenate([np.empty(0), *densities])).astype(float)
