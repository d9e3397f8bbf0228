"""The group finder, as a method that a run can record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any, Self

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.checks import checked_columns
from astrokm.core.groups.model import GroupsAndField
from astrokm.core.haloes.model import HaloModel
from astrokm.core.method import Method, Sample
from astrokm.core.model import Model
from astrokm.core.result import Fit
from astrokm.core.space import Space, Sphere
from astrokm.core.tiles.layout import sky_about_lone_peaks
from astrokm.core.tiles.search import fit_in_tiles
from astrokm.core.tiles.tile import Tile
from astrokm.errors import AstrokmError
from astrokm.sky.meaning import Meaning

MODELS = ("clumps", "haloes")


def default_model(meanings: Sequence[Meaning] | None) -> str:
    """Haloes where the one feature beside the position is a galaxy's redshift or velocity."""
    if meanings is None or len(meanings) != 3 or meanings[2].convention == "stellar":
        return "clumps"
    is_redshift = meanings[2].role in ("velocity", "redshift", "photometric_redshift")
    return "haloes" if is_redshift else "clumps"


class _EitherModel(Model):
    """Stands for both finders' models, and restores whichever one saved the parameters."""

    @classmethod
    def restored(cls, space: Space, centers: Floats, parameters: Mapping[str, Any]) -> Any:
        if "halo_size_mpc" not in parameters:
            return GroupsAndField.restored(space, centers, parameters)
        return HaloModel.restored(space, centers, parameters)


@dataclass(frozen=True, kw_only=True)
class GroupsMethod(Method):
    """As many groups as stand out from the field, and each object's probability of belonging."""

    name = "groups"
    model_class = _EitherModel
    adds_to_sky = True
    finds_groups = True

    model: str | None = None  # one of MODELS; None leaves the choice to the sample
    at: Sequence[str] | None = None  # places where a group is fitted too, as "RA DEC" in degrees

    def __post_init__(self) -> None:
        if self.model not in (None, *MODELS):
            raise AstrokmError(f"--model must be {' or '.join(MODELS)}, not {self.model!r}.")

    @property
    def at_deg(self) -> Floats:
        """The RA and Dec of the places in `at`, shaped (2, places)."""
        places = [] if self.at is None else [place.split() for place in self.at]
        return np.array(places, float).reshape(-1, 2).T

    def fit(self, sample: Sample) -> Fit:
        """Find the groups among objects that are held in memory, in tiles if need be."""
        clumps = (self.model or default_model(sample.meanings)) == "clumps"
        if clumps and sample.randoms_deg is None:
            randoms_deg = sky_about_lone_peaks(checked_columns(sample.columns, Sphere()))
            if randoms_deg is not None:
                return self.fit_tile(replace(sample, randoms_deg=randoms_deg))
        return fit_in_tiles(self, sample)

    def within(self, tile: Tile) -> Self:
        """The same method, with only those of its places that lie in a tile."""
        if self.at is None:
            return self
        own = (tile.outside_deg(self.at_deg) <= 0) & (tile.nearby is None)
        return replace(self, at=list(compress(self.at, own)) or None)

    def fit_tile(self, sample: Sample) -> Fit:
        """Find the groups in one tile, or in a sample that needs no tiling."""
        if (self.model or default_model(sample.meanings)) == "haloes":
            from astrokm.core.haloes.fit import fit as fit_haloes  # each finder loads SciPy

            return fit_haloes(sample, self.seed, self.at_deg)
        from astrokm.core.groups.fit import fit

        return fit(sample, self.seed, self.at_deg)
