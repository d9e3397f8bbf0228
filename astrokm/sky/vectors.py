"""Positions as unit vectors, shaped (3, ...), and the angles between them."""

import numpy as np
from numpy.typing import ArrayLike

from astrokm.arrays import Floats


def _cos_sin(angle_deg: ArrayLike) -> tuple[Floats, Floats]:
    # One tangent of the half angle costs a fraction of a sine and a cosine, at the same accuracy.
    tangent = np.tan(np.multiply(angle_deg, np.pi / 360, dtype=float))
    factor = 2 / (1 + tangent * tangent)
    return factor - 1, factor * tangent


def unit_vectors(ra_deg: ArrayLike, dec_deg: ArrayLike) -> Floats:
    """Unit vectors, shaped (3, ...), towards positions of one shape."""
    cos_ra, sin_ra = _cos_sin(ra_deg)
    cos_dec, sin_dec = _cos_sin(dec_deg)
    # A pole is one point, whatever its RA.
    cos_dec = cos_dec * (np.abs(dec_deg) != 90)
    return np.array([cos_dec * cos_ra, cos_dec * sin_ra, sin_dec])


def wrap_ra_deg(ra_deg: ArrayLike) -> Floats:
    """Wrap RA into the range [0, 360)."""
    wrapped = np.mod(ra_deg, 360.0)
    # A tiny negative angle rounds to 360 exactly.
    return np.where(wrapped == 360, 0.0, wrapped)


def ra_dec_deg(vectors: Floats) -> tuple[Floats, Floats]:
    """Convert vectors shaped (3, ...), of any length, to RA and Dec."""
    x, y, z = vectors
    return wrap_ra_deg(np.degrees(np.arctan2(y, x))), np.degrees(np.arctan2(z, np.hypot(x, y)))


def chord_to_deg(chord: ArrayLike) -> Floats:
    """The great-circle angle that a chord of the unit sphere spans."""
    angle_deg: Floats = np.arcsin(np.minimum(np.multiply(chord, 0.5), 1.0)) * (360 / np.pi)
    return angle_deg


def deg_to_chord(angle_deg: ArrayLike) -> Floats:
    """The chord of the unit sphere that spans a great-circle angle."""
    chord: Floats = 2 * np.sin(np.minimum(angle_deg, 180.0) * (np.pi / 360))
    return chord


def separation_deg(
    ra1_deg: ArrayLike, dec1_deg: ArrayLike, ra2_deg: ArrayLike, dec2_deg: ArrayLike
) -> Floats:
    """Great-circle distances between two sets of positions, which broadcast."""
    pairs = zip(unit_vectors(ra1_deg, dec1_deg), unit_vectors(ra2_deg, dec2_deg), strict=True)
    return chord_to_deg(np.sqrt(sum((first - second) ** 2 for first, second in pairs)))


def mean_position_deg(ra_deg: ArrayLike, dec_deg: ArrayLike) -> tuple[float, float]:
    """The direction of the mean unit vector, or (0, 0) where the vectors cancel."""
    # In pieces, which stay in the cache.
    pieces = (np.array_split(np.ravel(a), 1 + np.size(a) // 2**15) for a in (ra_deg, dec_deg))
    sums = [unit_vectors(*piece).sum(axis=1) for piece in zip(*pieces, strict=True)]
    mean = np.sum(sums, axis=0) / np.size(ra_deg)
    if np.abs(mean).max() < 1e-12:
        return 0.0, 0.0
    ra, dec = ra_dec_deg(mean)
    return float(ra), float(dec)
