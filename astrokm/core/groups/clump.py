"""A clump: a Plummer profile on the sky times a Student t in the features.

A group is one clump, or a few with no valley between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.student import Student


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
        return self.per_sr(objects.vectors) * self.features.at(objects.values, objects.variances)

    def per_sr(self, vectors: Floats) -> Floats:
        """Members per steradian, towards unit vectors shaped (3, n)."""
        return self.count * plummer(self.sky_scatter, to_plane(self.axes, vectors))

    def halves(self) -> Iterator[list["Clump"]]:
        """Ways to cut the clump in two: across its longest axis on the sky, and in the features."""
        half = replace(self, count=self.count / 2)
        variances, axes = np.linalg.eigh(self.sky_scatter)
        ends = from_plane(self.axes, np.outer(axes[:, -1], [-1, 1]) * np.sqrt(variances[-1]))
        smaller = np.eye(2) * variances[0] / 2
        yield [replace(half, axes=axes_about(end), sky_scatter=smaller) for end in ends.T]
        if len(self.features.mean):
            mean, scatter, dof = self.features.mean, self.features.scatter, self.features.dof
            variances, axes = np.linalg.eigh(scatter)
            shift = 0.8 * axes[:, -1] * np.sqrt(variances[-1])
            scatter = scatter - np.outer(shift, shift)
            yield [replace(half, features=Student(mean + s, scatter, dof)) for s in (-shift, shift)]

    def neighbourhood(self, objects: Objects) -> Ints:
        """The rows that could be members, of objects in order of declination."""
        rows = self._rows_within(objects.vectors, min(tuning.REACH_RADII * self.radius_rad, np.pi))
        shape, squared = self.features, np.zeros(len(rows))
        limit = (3 * len(shape.mean) + 10) * (1 + 8 / shape.dof)  # leaves out under 1% of members
        for axis, mean in enumerate(shape.mean):
            errors = 0 if objects.variances is None else objects.variances[axis].take(rows)
            offsets = objects.values[axis].take(rows) - mean
            squared += offsets * offsets / (shape.scatter[axis, axis] + errors)
            near = np.flatnonzero(squared < limit)
            rows, squared = rows.take(near), squared.take(near)
        return rows

    def _rows_within(self, vectors: Floats, angle_rad: float) -> Ints:
        dec_rad = np.arcsin(np.clip(self.center[2], -1, 1)) + np.array([-angle_rad, angle_rad])
        ends = np.sin(dec_rad.clip(-np.pi / 2, np.pi / 2)) + np.array([-1e-15, 1e-15])
        start, stop = vectors[2].searchsorted(ends)
        cosines = np.einsum("i,in->n", self.center, vectors[:, start:stop])
        rows: Ints = start + np.flatnonzero(cosines >= np.cos(angle_rad) - 1e-15)
        return rows
