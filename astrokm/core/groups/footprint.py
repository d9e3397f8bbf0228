"""The part of the sky that a catalogue covers, as the pixels that hold an object."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.groups import tuning
from astrokm.sky.vectors import unit_vectors

_MOST_RINGS = 2**28  # pixels of 2 mas; their numbers still fit in 64 bits


def pixel_numbers(vectors: Floats, rings: int) -> Ints:
    """The pixel of each unit vector (3, n), on rings of declination cut into near squares."""
    x, y, z = vectors
    ring = np.minimum(np.arctan2(np.sqrt(x * x + y * y), -z) * (rings / np.pi), rings - 1)
    ring = ring.astype(np.int64)
    turn = np.arctan2(y, x) / (2 * np.pi) % 1
    along = np.minimum(turn, 1 - 1e-15) * _ring_lengths(ring, rings)
    numbers: Ints = ring * (2 * rings) + along.astype(np.int64)
    return numbers


def _ring_lengths(ring: Ints, rings: int) -> Floats:
    lengths: Floats = np.rint(2 * rings * np.sin((ring + 0.5) * (np.pi / rings)))
    return lengths


def _is_resolved(vectors: Floats, rings: int) -> bool:
    """Whether so few objects are alone in a pixel that an empty pixel is likely unobserved."""
    counts = np.unique(pixel_numbers(vectors, rings), return_counts=True)[1]
    return bool((counts == 1).sum() <= max(tuning.LONE_SHARE * vectors.shape[1], 2))


@dataclass(frozen=True)
class Footprint:
    """The finest pixels that the objects fill."""

    rings: int
    pixels: Ints  # rising

    @classmethod
    def of(cls, vectors: Floats) -> Self:
        """The footprint of distinct positions, shaped (3, n)."""
        coarse, fine = 2.0, float(_MOST_RINGS)
        while fine > 1.1 * coarse:
            middle = np.sqrt(coarse * fine)
            coarse, fine = (
                (middle, fine) if _is_resolved(vectors, int(middle)) else (coarse, middle)
            )
        return cls(int(coarse), np.unique(pixel_numbers(vectors, int(coarse))))

    def holds(self, vectors: Floats) -> Mask:
        """Whether each unit vector lies inside."""
        numbers = pixel_numbers(vectors, self.rings)
        inside: Mask = self.pixels.take(self.pixels.searchsorted(numbers), mode="clip") == numbers
        return inside

    @cached_property
    def areas_sr(self) -> Floats:
        """The area that each pixel covers. One on the edge counts in part."""
        (ring, along), height = np.divmod(self.pixels, 2 * self.rings), np.pi / self.rings
        band, lengths = 4 * np.pi * np.sin((ring + 0.5) * height), _ring_lengths(ring, self.rings)
        ras_deg = [(along + step) * 360 / lengths for step in (-0.5, 0.5, 1.5)]
        decs_deg = [(ring + step) * 180 / self.rings - 90 for step in (-0.5, 0.5, 1.5)]
        around = [self.holds(unit_vectors(ra, dec)) for ra in ras_deg for dec in decs_deg]
        areas: Floats = np.sqrt(np.mean(around, axis=0)) * band * np.sin(height / 2) / lengths
        return areas

    def area_shares_sr(self, vectors: Floats) -> Floats:
        """Each pixel's area, shared out among the positions that the footprint was made of."""
        pixel = self.pixels.searchsorted(pixel_numbers(vectors, self.rings))
        shares: Floats = (self.areas_sr / np.bincount(pixel))[pixel]
        return shares
