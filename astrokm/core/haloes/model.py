"""The model of `find` for galaxies: a centre and a size for each halo."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.checks import checked_columns
from astrokm.core.haloes.galaxies import Galaxies, Redshifts
from astrokm.core.haloes.halo import Claims, Haloes
from astrokm.core.memberships import SoftModel, placed
from astrokm.core.model import Errors, Placement
from astrokm.core.result import Memberships
from astrokm.core.space import Columns, Space
from astrokm.sky.meaning import Meaning
from astrokm.sky.vectors import ra_dec_deg

_TURNS = np.radians(np.arange(0, 361, 4))
_CIRCLE = np.array([np.cos(_TURNS), np.sin(_TURNS)])


@dataclass(frozen=True)
class HaloModel(SoftModel):
    """A galaxy is a member of the halo to which it belongs with a probability over one half."""

    size_mpc: Floats
    isolation: Floats  # how many times emptier than is usual each halo's surroundings are
    redshifts: Redshifts  # how the third column is read

    @cached_property
    def haloes(self) -> Haloes:
        """The haloes, as the search holds them."""
        velocity_kms = self.redshifts.velocities_kms(self.centers[:, 2])
        return Haloes(self.points.T, velocity_kms, self.size_mpc)

    def place(self, columns: Columns, errors: Errors = None) -> tuple[Placement, Memberships]:
        """`measure`, and the memberships behind it."""
        vectors, values = self.embedded(columns), checked_columns(columns, self.space)[2]
        galaxies = Galaxies.of(vectors, self.redshifts, values, errors[2] if errors else None)
        return placed(self, vectors, self.claims(galaxies).memberships())

    def claims(self, galaxies: Galaxies) -> Claims:
        """Every claim that the haloes make on these galaxies."""
        from astrokm.core.haloes.neighbours import Neighbours  # it loads SciPy

        return Neighbours(galaxies).claims(self.haloes).scaled(self.isolation)

    def outlines(self, first: int, second: int) -> Floats:
        """A closed curve about each halo in two columns, shaped (k, 2, vertices).

        On the sky it is the halo's size, and along the line of sight it spans two dispersions.
        """
        if max(first, second) < 2:
            rims = np.array(ra_dec_deg(self.haloes.places(_CIRCLE)))
            return rims[[first, second]].transpose(1, 0, 2)
        size_deg, pair = np.degrees(self.haloes.size_rad), [first, second]
        along = self.redshifts.widths(self.centers[:, 2], 2 * self.haloes.dispersion_kms)
        reach = np.transpose([size_deg / np.cos(np.radians(self.centers[:, 1])), size_deg, along])
        curves: Floats = self.centers[:, pair, None] + reach[:, pair, None] * _CIRCLE
        return curves

    def parameters(self) -> dict[str, Any]:
        """The sizes, and how the redshifts are read."""
        return {
            "halo_size_mpc": self.size_mpc,
            "isolation": self.isolation,
            "redshifts": self.redshifts,
        }

    @classmethod
    def restored(cls, space: Space, centers: Floats, parameters: Mapping[str, Any]) -> Self:
        """The model that gave these `parameters`."""
        size_mpc, (meaning, steps) = np.array(parameters["halo_size_mpc"]), parameters["redshifts"]
        return cls(
            space,
            np.reshape(centers, (-1, 3)),
            size_mpc,
            np.array(parameters["isolation"]),
            Redshifts(Meaning(*meaning), steps),
        )
