"""What the store hands back: plain frozen records, named as the columns are."""

from dataclasses import dataclass
from typing import Any

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.model import Model
from astrokm.sky.cone import Cone
from astrokm.sky.projection import Projection


@dataclass(frozen=True)
class CatalogRecord:
    """A row of `catalogs`."""

    id: int
    name: str
    source: str
    origin: dict[str, Any]
    content_hash: str
    n_objects: int
    n_skipped: int
    truncated: bool
    footprint: tuple[Cone, ...]
    center_ra_deg: float | None
    center_dec_deg: float | None
    credit: str | None
    created_at: str

    @property
    def projection(self) -> Projection | None:
        """What gave the objects their x and y; None for a plain catalogue."""
        if self.center_ra_deg is None or self.center_dec_deg is None:
            return None
        return Projection(self.center_ra_deg, self.center_dec_deg)


@dataclass(frozen=True)
class RunRecord:
    """A row of `runs`, with its catalogue and its centres."""

    id: int
    catalog: CatalogRecord
    k: int
    options: dict[str, Any]
    seed: int
    n_objects: int
    inertia: float
    mean_distance: float
    holdout_inertia: float | None
    n_iter: int
    stop_reason: str
    version: str
    seconds: float
    note: str | None
    created_at: str
    model: Model  # labels the columns named in `features`; its space is a Sphere by default
    features: tuple[str, ...]  # ("ra_deg", "dec_deg") on the sphere
    feature_units: tuple[str | None, ...]
    sizes: Ints
    center_ra_deg: Floats | None  # where each cluster lies on the sky; None for a plain catalogue
    center_dec_deg: Floats | None


@dataclass(frozen=True)
class Members:
    """A run's objects, or a sample of them, in the order of their ids."""

    object_ids: Ints
    labels: Ints  # -1 for background
    held_out: Mask
    ra_deg: Floats | None
    dec_deg: Floats | None
    features: Floats  # (len(run.features), n), in the columns' own units


@dataclass(frozen=True)
class Descent:
    """A run's rows of `iterations` and `iteration_centroids`. Row 0 is the start."""

    inertia: Floats
    max_shift: Floats  # NaN at the start
    centers: Floats  # (rows, k, len(run.features)), in the columns' own units
