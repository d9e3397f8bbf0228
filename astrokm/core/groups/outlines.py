"""A clump in the columns' own units: its centre, and a curve about it for figures."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.objects import Scaling
from astrokm.sky.plane import from_plane
from astrokm.sky.vectors import ra_dec_deg


def center_of(clump: Clump, scaling: Scaling) -> Floats:
    """RA, Dec and the mean of each feature."""
    features = scaling.median.copy()
    features[scaling.used] += clump.features.mean * scaling.spread[scaling.used]
    return np.append(ra_dec_deg(clump.center), features)


def _ellipse(scatter: Floats, dof: float, share: float = 0.9) -> Floats:
    """Offsets (2, vertices) that hold this share of a Student t in two dimensions."""
    squared = dof * ((1 - share) ** (-2 / dof) - 1)
    angles = np.radians(np.arange(0, 361, 4) % 360)
    variances, axes = np.linalg.eigh(scatter)
    offsets: Floats = axes * np.sqrt(squared * variances.clip(0)) @ [np.cos(angles), np.sin(angles)]
    return offsets


def outline(group: list[Clump], scaling: Scaling, first: int, second: int) -> Floats:
    """A closed curve (2, vertices) in two columns, of which 0 is RA and 1 is Dec."""
    clump, pair, center = group[0], [first, second], center_of(group[0], scaling)
    growths = np.log([each.radius_rad / clump.radius_rad for each in group])
    growth = np.exp(np.average(growths, weights=[each.count for each in group]))
    offsets = _ellipse(clump.sky_scatter, 2, 0.5) * growth
    rim = np.array(ra_dec_deg(from_plane(clump.axes, offsets)))
    if max(pair) < 2:
        return rim[pair]
    scatter = np.zeros((len(center), len(center)))
    used, spread = 2 + scaling.used, scaling.spread[scaling.used]
    scatter[np.ix_(used, used)] = clump.overall_scatter * np.outer(spread, spread)
    # Against a feature, a coordinate spans what it does on the sky.
    reach_deg = np.abs((rim - center[:2, None] + 180) % 360 - 180).max(axis=1)
    scatter[[0, 1], [0, 1]] = (reach_deg / _ellipse(np.eye(2), clump.features.dof).max()) ** 2
    curve: Floats = center[pair, None] + _ellipse(scatter[np.ix_(pair, pair)], clump.features.dof)
    return curve
