"""A halo's shape, and the odds that a galaxy near it is a member."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.haloes import tuning
from astrokm.core.haloes.galaxies import Galaxies, distance_mpc
from astrokm.core.result import Memberships
from astrokm.sky.meaning import LIGHT_SPEED_KMS


def kms_per_mpc(velocity_kms: Floats) -> Floats:
    """The dispersion of a halo of unit size, which by the virial theorem grows as √(1 + z)."""
    dispersion_kms: Floats = tuning.KMS_PER_MPC * np.exp(velocity_kms / (2 * LIGHT_SPEED_KMS))
    return dispersion_kms


@dataclass(frozen=True)
class Haloes:
    """Each array's last axis is the haloes."""

    vectors: Floats  # (3, k), the centres
    velocity_kms: Floats
    size_mpc: Floats  # the radius within which a halo is 200 times as dense as the mean

    def __len__(self) -> int:
        return len(self.size_mpc)

    def __getitem__(self, rows: Ints | Mask) -> Self:
        return type(self)(self.vectors[:, rows], self.velocity_kms[rows], self.size_mpc[rows])

    def __add__(self, other: Self) -> Self:
        vectors = np.hstack([self.vectors, other.vectors])
        velocity_kms = np.append(self.velocity_kms, other.velocity_kms)
        return type(self)(vectors, velocity_kms, np.append(self.size_mpc, other.size_mpc))

    @cached_property
    def size_rad(self) -> Floats:
        """The size as an angle."""
        return self.size_mpc / distance_mpc(self.velocity_kms)

    @cached_property
    def dispersion_kms(self) -> Floats:
        """Along the line of sight, in the halo's rest frame."""
        return self.size_mpc * kms_per_mpc(self.velocity_kms)

    def places(self, offsets: Floats) -> Floats:
        """Unit vectors (3, k, m) at offsets (2, m) east and north of each centre, in its size."""
        east = np.cross([1e-12, 0, 1], self.vectors, axisb=0, axisc=0)
        east /= np.linalg.norm(east, axis=0)
        axes = np.array([east, np.cross(self.vectors, east, axis=0)]) * self.size_rad
        places = self.vectors[..., None] + np.einsum("am,aik->ikm", offsets, axes)
        units: Floats = places / np.linalg.norm(places, axis=0)
        return units


class Claims(NamedTuple):
    """Pairs of a halo and a galaxy that it could hold."""

    halo: Ints
    galaxy: Ints
    radius: Floats  # the galaxy's distance from the centre on the sky, over the halo's size
    offset_kms: Floats  # its velocity in the halo's frame
    variance: Floats  # of that offset for a member: the dispersion and the error, squared
    odds: Floats  # that it is a member, and not one of the galaxies about the halo

    def only(self, kept: Mask) -> "Claims":
        """Some of the pairs."""
        rows = np.flatnonzero(kept)
        return Claims._make(each[rows] for each in self)

    def total(self, values: Floats | Mask, n_haloes: int) -> Floats:
        """For each halo, the sum of these values over its pairs."""
        return np.bincount(self.halo, values, n_haloes).astype(float, copy=False)

    def sharpness(self, haloes: Haloes) -> Floats:
        """1 for an exact velocity, and near 0 for one whose error dwarfs the halo's dispersion."""
        return haloes.dispersion_kms[self.halo] ** 2 / self.variance

    def scaled(self, isolation: Floats) -> "Claims":
        """The same pairs, with each halo's odds multiplied by its isolation."""
        return self._replace(odds=self.odds * isolation[self.halo])

    def memberships(self) -> Memberships:
        """The pairs, with their probabilities."""
        return Memberships(self.galaxy, self.halo, self.probabilities())

    def probabilities(self) -> Floats:
        """That each galaxy is a member of each halo, given the other haloes that claim it."""
        return self.odds / (1 + np.bincount(self.galaxy, self.odds)[self.galaxy])


def sky_odds(radius: Floats) -> Floats:
    """Close to a projected NFW profile, with a small core and a soft edge."""
    inner = (radius + tuning.CORE) * (radius + tuning.SCALE)
    odds: Floats = tuning.ODDS / (inner * (1 + (radius / tuning.EDGE) ** tuning.EDGE_POWER))
    return odds


def claims_among(haloes: Haloes, galaxies: Galaxies, halo: Ints, galaxy: Ints) -> Claims:
    """The claim in each of some pairs. Beyond the halo's reach, its odds are 0."""
    axes = zip(galaxies.vectors, haloes.vectors, strict=True)
    squared = sum((of_galaxies[galaxy] - of_haloes[halo]) ** 2 for of_galaxies, of_haloes in axes)
    radius = np.sqrt(squared) / haloes.size_rad[halo]
    offset_kms = galaxies.velocity_kms[galaxy] - haloes.velocity_kms[halo]
    own = haloes.dispersion_kms[halo] ** 2
    variance = own + np.maximum(galaxies.error_kms[galaxy], tuning.LEAST_ERROR_KMS) ** 2
    # The surroundings also thin out in velocity, so the odds fall more slowly than the members.
    deviation = offset_kms**2 / (variance + own * (tuning.BREADTH**2 - 1))
    # An error blurs the halo along the line of sight. It blurs the dense surroundings as well, but
    # not the mean density beneath them.
    dilution = 1 + (np.sqrt(variance / own) - 1) / tuning.SURROUNDINGS
    odds = sky_odds(radius) * np.exp(-deviation / 2) / dilution
    odds *= (radius / tuning.REACH_RADII) ** 2 + deviation / tuning.REACH_SIGMAS**2 < 1
    return Claims(halo, galaxy, radius, offset_kms, variance, odds)


def best_of_each(owner: Ints, score: Floats, n_owners: int) -> Ints:
    """For each owner, the index of its highest score; -1 if it has none."""
    highest, best = np.full(n_owners, -np.inf), np.full(n_owners, -1)
    np.maximum.at(highest, owner, score)
    rows = np.flatnonzero(score == highest[owner])
    best[owner[rows]] = rows
    return best
