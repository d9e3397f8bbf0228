"""The smooth field: how many galaxies the survey holds, on average, at each place and redshift."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree
from scipy.special import ndtr

from astrokm.arrays import Floats, Mask
from astrokm.core.haloes import tuning
from astrokm.core.haloes.galaxies import Galaxies, volume_per_sr
from astrokm.core.haloes.halo import Haloes
from astrokm.core.haloes.neighbours import tree_of

_BINS = 400
_PROBES = 5000
_CROWD = 8
# Places about a halo of unit size, each of which stands for an equal share of its galaxies.
_RADII, _TURNS = np.linspace(0.03, 1, 24) ** 1.3 * 0.9, 2.4 * np.arange(24)
_SPIRAL = _RADII * np.array([np.cos(_TURNS), np.sin(_TURNS)])


@dataclass(frozen=True)
class Coverage:
    """The sky that a survey covers: wherever one of its positions is near.

    It has no pixels, so that turning the sky changes nothing.
    """

    tree: KDTree
    area_sr: float
    gap: float  # the farthest that a covered place lies from a position, as a chord

    @classmethod
    def of(cls, vectors: Floats) -> Self:
        """The coverage of positions shaped (3, n). Its area is the sum of those about each."""
        distinct = vectors[:, np.unique([1, np.e, np.pi] @ vectors, return_index=True)[1]]
        tree, rank = tree_of(distinct), min(6, distinct.shape[1] - 1)
        chords = tree.query(tree.data[:: 1 + tree.n // _PROBES], [rank + 1])[0]
        # A stray object far from the rest stands for no more sky than the emptiest of them.
        widest = np.quantile(chords, 0.98)
        return cls(
            tree, np.pi * np.mean(np.minimum(chords, widest) ** 2) / rank * tree.n, widest / 2
        )

    def holds(self, vectors: Floats) -> Mask:
        """Whether each unit vector, along the first axis, is covered."""
        chords = self.tree.query(np.moveaxis(vectors, 0, -1), distance_upper_bound=self.gap)[0]
        covered: Mask = np.isfinite(chords)
        return covered

    def share_of(self, haloes: Haloes) -> Floats:
        """The share of each halo's galaxies that lies on the covered sky."""
        shares: Floats = np.maximum(self.holds(haloes.places(_SPIRAL)).mean(axis=1), 0.15)
        return shares


@dataclass(frozen=True)
class Field:
    """Densities as smooth functions of velocity, in bins that widen with it."""

    edges_kms: Floats
    ends_kms: Floats  # beyond which the survey took no galaxies
    coverage: Coverage
    counts: Floats  # of galaxies in each bin

    @classmethod
    def of(cls, galaxies: Galaxies, coverage: Coverage) -> Self:
        """The field of galaxies, in order of velocity, that were sought on this part of the sky."""
        velocity_kms = galaxies.velocity_kms
        offset_kms = tuning.SMOOTH_KMS / tuning.SMOOTH_SHARE
        low_kms, high_kms = velocity_kms[[0, -1]] + offset_kms + [-50, 50]
        edges_kms = np.geomspace(low_kms, high_kms, _BINS + 1) - offset_kms
        # Galaxies crowd up to a cut. Where they thin out instead, the last of them marks no end.
        ends_kms = 2 * velocity_kms[[0, -1]] - velocity_kms[[_CROWD, -1 - _CROWD]]
        return cls(
            edges_kms, ends_kms, coverage, np.histogram(velocity_kms, edges_kms)[0].astype(float)
        )

    @cached_property
    def _middles_kms(self) -> Floats:
        return (self.edges_kms[1:] + self.edges_kms[:-1]) / 2

    @cached_property
    def _volumes(self) -> Floats:
        return self.coverage.area_sr * volume_per_sr(self._middles_kms) * np.diff(self.edges_kms)

    def _smoothed(self, counts: Floats) -> Floats:
        """The count per volume in each bin. A second pass mends the bias on a steep slope."""
        width_kms = tuning.SMOOTH_KMS + tuning.SMOOTH_SHARE * self.edges_kms[0]
        width = min(width_kms / (self.edges_kms[1] - self.edges_kms[0]), _BINS)
        density = np.ones(_BINS)
        for _ in range(2):
            seen, foreseen = gaussian_filter1d(
                [counts, density * self._volumes], width, mode="constant"
            )
            density *= (seen + 1e-9) / (foreseen + 1e-9)
        return density

    def density_of(self, velocity_kms: Floats) -> Floats:
        """The smooth number of such objects in a unit of volume, at the velocity of each."""
        counts = np.histogram(velocity_kms, self.edges_kms)[0].astype(float)
        # A very small volume was most likely chosen for its group, and overstates the mean.
        widths_kms = 2.5 * (tuning.SMOOTH_KMS + tuning.SMOOTH_SHARE * self._middles_kms)
        below = np.append(0, np.cumsum(self._volumes))
        low, high = np.interp(
            self._middles_kms + np.outer([-0.5, 0.5], widths_kms), self.edges_kms, below
        )
        density = self._smoothed(counts) / (1 + tuning.SMALL_VOLUME / (high - low))
        at_each: Floats = np.interp(velocity_kms, self._middles_kms, density)
        return at_each

    @cached_property
    def _shares(self) -> Floats:
        expected = self._smoothed(self.counts) * self._volumes
        shares: Floats = expected / expected.sum()
        return shares

    def ends_cut(self, mean_kms: Floats, width_kms: Floats) -> tuple[Floats, Floats, Floats]:
        """Of normal distributions: the share between the survey's ends, and the first and second
        moments, in units of the width, of what lies beyond them.
        """
        low, high = ends = (self.ends_kms[:, None] - mean_kms) / width_kms
        within = np.maximum(ndtr(high) - ndtr(low), 0.3)
        at_low, at_high = np.exp(-(ends**2) / 2) / np.sqrt(2 * np.pi)
        return within, at_high - at_low, 1 - within + high * at_high - low * at_low

    def share_per_kms(self, velocity_kms: Floats) -> Floats:
        """The smooth distribution of the galaxies' velocities."""
        return np.interp(velocity_kms, self._middles_kms, self._shares / np.diff(self.edges_kms))

    def drawn_kms(self, n: int, rng: np.random.Generator) -> Floats:
        """Velocities from the smooth distribution."""
        return np.interp(rng.random(n), np.append(0, np.cumsum(self._shares)), self.edges_kms)
