"""The part of the sky that a catalogue covers, as the pixels that hold an object."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.groups import tuning


def _ring_lengths(ring: Floats | Ints, rings: int) -> Floats:
    lengths: Floats = np.rint(2 * rings * np.sin((ring + 0.5) * (np.pi / rings))).clip(1)
    return lengths


def _turns(axes: Floats, vectors: Floats) -> Floats:
    """Longitude and the distance from the south pole, as fractions of their ranges, (2, n)."""
    z, y, x = np.einsum("ij,jn->in", axes, vectors)
    turns: Floats = np.array([np.arctan2(y, x) / 2, np.arctan2(np.sqrt(x * x + y * y), -z)]) / np.pi
    turns[0] += turns[0] < 0
    return turns.clip(max=1 - 1e-15)


def _located(turns: Floats, rings: int) -> tuple[Ints, Floats]:
    """Each place's pixel, and how far across it the place lies in each direction, from 0 to 1."""
    ring = np.floor(up := turns[1] * rings)
    cell = np.floor(along := turns[0] * _ring_lengths(ring, rings))
    numbers = ring.astype(np.int64) * (2 * rings) + cell.astype(np.int64)
    return numbers, np.array([along - cell, up - ring])


def _finest_rings(turns: Floats) -> int:
    """The most rings at which so few pixels hold one object that an empty one is unobserved."""
    rings = 2**28  # the finest pixels are 2 mas wide, and their numbers fit 64 bits
    while True:
        counts = np.unique(_located(turns, rings)[0], return_counts=True)[1]
        lone, strays = (counts == 1).sum(), 1 + np.sqrt(counts.sum()) / 4
        if lone <= max(tuning.LONE_SHARE * len(counts), strays) or rings <= 2:
            return rings
        # With m objects to a pixel, a share exp(-m) are alone. The next step aims at m = 5.
        rings = max(int(rings * np.clip(np.sqrt(np.log(counts.sum() / lone) / 5), 0.1, 0.9)), 2)


@dataclass(frozen=True)
class Footprint:
    """The finest pixels that the objects fill. One on the edge is trimmed to its objects.

    Pixels are near squares on rings of latitude. Their frame is that of the objects' principal
    axes, so that turning the sky changes nothing.
    """

    axes: Floats  # (3, 3): the pole, and then two directions on the equator
    rings: int
    pixels: Ints  # rising
    lows: Floats  # (2, pixels): where the covered part starts, in each direction, from 0 to 1
    highs: Floats  # and where it ends

    @classmethod
    def of(cls, vectors: Floats) -> Self:
        """The footprint of distinct positions, shaped (3, n)."""
        axes = np.linalg.eigh(np.einsum("in,jn->ij", vectors, vectors))[1].T
        axes[2] *= np.copysign(1, axes[2] @ vectors.sum(axis=1))
        rings = _finest_rings(turns := _turns(axes, vectors))
        numbers, across = _located(turns, rings)
        order = np.argsort(numbers)
        pixels, starts, counts = np.unique(numbers[order], return_index=True, return_counts=True)
        ring, cell = np.divmod(pixels, 2 * rings)
        steps = np.array([1 / _ring_lengths(ring, rings), np.full(len(ring), 1 / rings)])
        middles = (np.array([cell, ring]) + 0.5) * steps
        limits = []
        for side, outermost in (-1, np.minimum), (1, np.maximum):
            beside = (middles + side * steps * axis for axis in np.eye(2)[:, :, None])
            filled = [np.isin(_located(each % 1, rings)[0], pixels) for each in beside]
            # The true edge lies a little beyond the outermost object.
            edge = outermost.reduceat(across[:, order], starts, axis=1) + side / 4 / (counts + 1)
            limits.append(np.where(filled, side, edge).clip(0, 1))
        return cls(axes, rings, pixels, *limits)

    def pixel_of(self, vectors: Floats, rings: int) -> Ints:
        """A number from 0 up for the pixel of each unit vector, on a grid with so many rings."""
        return np.unique(_located(_turns(self.axes, vectors), rings)[0], return_inverse=True)[1]

    def holds(self, vectors: Floats) -> Mask:
        """Whether each unit vector lies inside."""
        numbers, across = _located(_turns(self.axes, vectors), self.rings)
        places = np.minimum(self.pixels.searchsorted(numbers), len(self.pixels) - 1)
        within = (self.lows[:, places] <= across) & (across <= self.highs[:, places])
        inside: Mask = (self.pixels[places] == numbers) & within[0] & within[1]
        return inside

    @property
    def areas_sr(self) -> Floats:
        """The covered area of each pixel."""
        ring, height = self.pixels // (2 * self.rings), np.pi / self.rings
        band = 4 * np.pi * np.sin((ring + 0.5) * height) * np.sin(height / 2)
        areas: Floats = (self.highs - self.lows).prod(0) * band / _ring_lengths(ring, self.rings)
        return areas

    def area_shares_sr(self, vectors: Floats) -> Floats:
        """Each pixel's area, shared out among the positions that the footprint was made of."""
        pixel = self.pixel_of(vectors, self.rings)
        shares: Floats = (self.areas_sr / np.bincount(pixel))[pixel]
        return shares
