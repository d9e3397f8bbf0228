"""Galaxies as the halo finder holds them, and the distances that their redshifts give.

Lengths are comoving, in Mpc/h. A velocity is c ln(1 + z), so that the difference between two is a
velocity in their own rest frame.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.haloes import tuning
from astrokm.sky.meaning import LIGHT_SPEED_KMS, Meaning

_MATTER = 0.3
_ROUNDING_STEPS = (0.001, 0.01, 0.1)

# The distance to each velocity in a flat universe, out to a redshift of 19.
GRID_KMS = np.linspace(0, 3 * LIGHT_SPEED_KMS, 4000)
_GROWTH = np.exp(GRID_KMS / LIGHT_SPEED_KMS)
_MPC_PER_KMS = _GROWTH / (100 * np.sqrt(_MATTER * _GROWTH**3 + 1 - _MATTER))
_GRID_MPC = np.append(0, np.cumsum(_MPC_PER_KMS[1:] + _MPC_PER_KMS[:-1])) * GRID_KMS[1] / 2


def distance_mpc(velocity_kms: Floats) -> Floats:
    """The comoving distance. Nearby, where a velocity says little of it, it has a floor."""
    mpc: Floats = np.maximum(
        np.interp(velocity_kms, GRID_KMS, _GRID_MPC), tuning.LEAST_DISTANCE_MPC
    )
    return mpc


def volume_per_sr(velocity_kms: Floats) -> Floats:
    """The comoving volume in one steradian and one km/s."""
    volume: Floats = distance_mpc(velocity_kms) ** 2 * np.interp(
        velocity_kms, GRID_KMS, _MPC_PER_KMS
    )
    return volume


def _is_multiple(redshifts: Floats, step: float) -> Mask:
    # The tolerance lets a rounded redshift be known after it was turned into a velocity.
    multiple: Mask = np.abs(redshifts - step * np.rint(redshifts / step)) < step / 1000
    return multiple


class Redshifts(NamedTuple):
    """How to read a column of redshifts or velocities. One with no role holds redshifts."""

    meaning: Meaning
    steps: list[float]  # such as 0.01, if some of its redshifts were rounded to that

    @classmethod
    def of(cls, meaning: Meaning, values: Floats) -> "Redshifts":
        """Look for steps whose multiples are far commoner than chance would have it."""
        redshifts, steps = meaning.redshifts(values), []
        for step in _ROUNDING_STEPS:
            on, *beside = (_is_multiple(redshifts + step * i / 10, step).sum() for i in range(10))
            if on > 2 * np.mean(beside) + 3 * np.sqrt(np.mean(beside) + 1):
                steps.append(step)
        return cls(meaning, steps)

    def velocities_kms(self, values: Floats) -> Floats:
        """c ln(1 + z). A value that can be no galaxy's is put far below those of all haloes."""
        redshifts = self.meaning.redshifts(values)
        possible = (redshifts > -0.1) & (redshifts < _GROWTH[-1] - 1)
        return LIGHT_SPEED_KMS * np.log1p(np.where(possible, redshifts, -0.1))

    def values(self, velocity_kms: Floats) -> Floats:
        """The inverse of `velocities_kms`."""
        beta = velocity_kms / LIGHT_SPEED_KMS
        if self.meaning.role != "velocity":
            redshifts: Floats = np.expm1(beta)
            return redshifts
        beta = np.tanh(beta) if self.meaning.convention == "relativistic" else np.expm1(beta)
        values: Floats = beta * LIGHT_SPEED_KMS / self.meaning.to_standard
        return values

    def widths(self, values: Floats, widths_kms: Floats) -> Floats:
        """Widths in the rest frame at these values, in the column's own unit."""
        per_unit = self.meaning.redshift_widths(values, np.ones(len(values)))
        return widths_kms / LIGHT_SPEED_KMS * (1 + self.meaning.redshifts(values)) / per_unit

    def errors_kms(self, values: Floats, errors: Floats | None) -> Floats:
        """The error of each velocity: that which was given, or that which its rounding shows."""
        redshifts, given = self.meaning.redshifts(values), 0 * values if errors is None else errors
        widths = np.nan_to_num(np.abs(self.meaning.redshift_widths(values, given)))
        for step in self.steps:
            # A redshift with two decimals is photometric, and is no better than its last digit.
            width = step if step >= 0.01 else step / np.sqrt(12)
            widths = np.where(_is_multiple(redshifts, step), np.maximum(widths, width), widths)
        error_kms: Floats = LIGHT_SPEED_KMS * np.minimum(widths / (1 + np.fmax(redshifts, 0)), 1)
        return error_kms


def _relative_light(velocity_kms: Floats, magnitudes: Floats | None) -> Floats:
    """A weight, 1 on average, that rises with a galaxy's rank in brightness at its redshift.

    A rank needs no band, zero point or K-correction. A galaxy with no magnitude weighs 1.
    """
    light = np.ones(len(velocity_kms))
    if magnitudes is None or not len(known := np.flatnonzero(np.isfinite(magnitudes))):
        return light
    by_redshift = known[np.argsort(velocity_kms[known], kind="stable")]
    for rows in np.array_split(by_redshift, max(1, int(np.sqrt(len(known)) / tuning.SHELL))):
        brighter = np.sort(magnitudes[rows]).searchsorted(magnitudes[rows]) + 1.0
        weights = brighter**-tuning.LIGHT_POWER
        light[rows] = weights / weights.mean()
    return light


@dataclass(frozen=True)
class Galaxies:
    """Each array's last axis is the galaxies."""

    vectors: Floats  # (3, n), unit vectors
    velocity_kms: Floats
    error_kms: Floats
    light: Floats

    @classmethod
    def of(
        cls,
        vectors: Floats,
        redshifts: Redshifts,
        values: Floats,
        errors: Floats | None,
        magnitudes: Floats | None = None,
    ) -> Self:
        """The galaxies that have these values and errors in a column of redshifts."""
        velocity_kms, error_kms = (
            redshifts.velocities_kms(values),
            redshifts.errors_kms(values, errors),
        )
        return cls(vectors, velocity_kms, error_kms, _relative_light(velocity_kms, magnitudes))

    def __len__(self) -> int:
        return len(self.velocity_kms)

    def __getitem__(self, rows: Ints | Mask) -> Self:
        return type(self)(*(each[..., rows] for each in vars(self).values()))

    @property
    def is_distant(self) -> Mask:
        """Which cannot be stars of the Milky Way. Only these can found a halo."""
        return self.velocity_kms > tuning.NEAREST_KMS
