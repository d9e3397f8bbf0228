"""The plane about a place on the sky, in Lambert's equal-area projection."""

from math import hypot, sqrt

import numpy as np

from astrokm.arrays import Floats


def axes_about(center: Floats) -> Floats:
    """Three rows of unit vectors: east and north at a place, and then the place itself."""
    x, y, z = (center / sqrt(center @ center)).tolist()
    cos_dec = hypot(x, y)
    cos_ra, sin_ra = (x / cos_dec, y / cos_dec) if cos_dec else (1.0, 0.0)
    return np.array([[-sin_ra, cos_ra, 0], [-z * cos_ra, -z * sin_ra, cos_dec], [x, y, z]])


def to_plane(axes: Floats, vectors: Floats) -> Floats:
    """Unit vectors shaped (3, n), as offsets shaped (2, n) in radians."""
    local = np.einsum("ij,jn->in", axes, vectors)
    offsets: Floats = local[:2] * np.sqrt(2 / np.maximum(1 + local[2], 1e-12))
    return offsets


def from_plane(axes: Floats, offsets: Floats) -> Floats:
    """Invert `to_plane`. Offsets beyond the rim give the antipode."""
    squared = np.minimum((offsets * offsets).sum(axis=0), 4)
    local = np.array([*(offsets * np.sqrt(1 - squared / 4)), 1 - squared / 2])
    vectors: Floats = np.einsum("ji,j...->i...", axes, local)
    return vectors


def turn_to(axes: Floats, vectors: Floats) -> tuple[Floats, Floats]:
    """The cosine and sine of the angle from the first axis to each place's own east.

    East is carried from the place to the centre along the great circle that joins them.
    """
    (x, y, z), (minus_sin_ra, cos_ra, _) = vectors, axes[0]
    cos_dec, sin_dec = axes[1, 2], axes[2, 2]
    cos = cos_dec * (1 - z * z) + (1 + sin_dec * z) * (x * cos_ra - y * minus_sin_ra)
    sin = (sin_dec + z) * (x * minus_sin_ra + y * cos_ra)
    length = np.sqrt(cos * cos + sin * sin) + 1e-300
    return cos / length, sin / length
