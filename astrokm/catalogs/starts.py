"""The centres of a stored run, as the start of another."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import Geometry
from astrokm.store.records import RunRecord


def centers_from_run(earlier: RunRecord, geometry: Geometry) -> Floats:
    """A run's centres in these features, shaped (k, features)."""
    if not earlier.k:
        raise AstrokmError(f"Run {earlier.id} found no groups, so it has no centres to start from.")
    centers = earlier.model.centers.T
    own = dict(zip(map(str.lower, earlier.features), centers, strict=True))
    if (positions := earlier.geometry.to_positions_deg(centers)) is not None:
        here = geometry.to_features(*positions)
        places = dict(zip(geometry.position_features, here, strict=True))
        # x and y mean other places in another catalogue, so there the centres travel by RA and Dec.
        own = places | own if earlier.catalog.projection == geometry.projection else own | places
    if not {name.lower() for name in geometry.features} <= own.keys():
        raise AstrokmError(
            f"Run {earlier.id} clustered {', '.join(earlier.features)}, so it has no centres in "
            f"{', '.join(geometry.features)}. Give the same --features."
        )
    return np.column_stack([own[name.lower()] for name in geometry.features])
