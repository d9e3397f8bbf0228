"""Each cluster's size on the sky, and its density against the field."""

from typing import NamedTuple

import numpy as np

from astrokm.analysis.statistics.members import by_cluster
from astrokm.analysis.statistics.outline import smallest_box
from astrokm.arrays import Floats, Ints
from astrokm.sky.vectors import separation_deg, unit_vectors

_FEWEST_FOR_DENSITY = 3


class PositionStats(NamedTuple):
    """Shaped (k,), with NaN where a figure is undefined."""

    median_radius_deg: Floats
    density_contrast: Floats  # about 1 for a patch of an even field


def position_stats(
    ra_deg: Floats,
    dec_deg: Floats,
    labels: Ints,
    center_ra_deg: Floats,
    center_dec_deg: Floats,
    separations_deg: Floats | None = None,
) -> PositionStats:
    """The radius that holds half of each cluster, and the density within it over the field's.

    The field is all the objects, background (-1) included. `separations_deg`, each object's
    distance to its own centre, saves most of the work if it is at hand.
    """
    if not len(center_ra_deg):
        return PositionStats(np.empty(0), np.empty(0))
    if separations_deg is None:
        own = center_ra_deg[labels], center_dec_deg[labels]
        separations_deg = separation_deg(ra_deg, dec_deg, *own)
    groups = by_cluster(separations_deg, labels, len(center_ra_deg))
    sizes = np.array([len(group) for group in groups])
    radius_deg = np.array([_median(group) for group in groups])
    contrast = np.full(len(groups), np.nan)
    usable = (sizes >= _FEWEST_FOR_DENSITY) & (radius_deg > 1e-9)
    if usable.any() and (field := smallest_box(ra_deg, dec_deg)).area_sr > 0:
        centers = unit_vectors(center_ra_deg[usable], center_dec_deg[usable])
        area_sr = field.overlap_sr(centers, np.radians(radius_deg[usable]))
        contrast[usable] = (sizes[usable] / 2 / area_sr) / (len(labels) / field.area_sr)
    return PositionStats(radius_deg, contrast)


def _median(values: Floats) -> float:
    """Find the median, reordering the values. It is several times as quick as `np.median`."""
    if not len(values):
        return np.nan
    middle = len(values) // 2
    values.partition(middle)
    return float(
        values[middle] if len(values) % 2 else (values[middle] + values[:middle].max()) / 2
    )
