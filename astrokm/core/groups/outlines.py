"""A clump in the columns' own units: its centre, and a curve about it for figures."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump, from_plane
from astrokm.core.groups.objects import Scaling
from astrokm.sky.vectors import ra_dec_deg

_ANGLES = np.radians(np.arange(0, 361, 4) % 360)
_CIRCLE = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])


def center_of(clump: Clump, scaling: Scaling) -> Floats:
    """RA, Dec and the mean of each feature."""
    features = scaling.median + scaling.lengths(clump.features.mean)
    return np.append(ra_dec_deg(clump.center), features)


def _ellipse(scatter: Floats, dof: float, share: float = tuning.OUTLINE_SHARE) -> Floats:
    """Offsets (2, vertices) that hold this share of a Student t in two dimensions."""
    squared = dof * ((1 - share) ** (-2 / dof) - 1)
    variances, axes = np.linalg.eigh(scatter)
    offsets: Floats = axes * np.sqrt(squared * variances.clip(0)) @ _CIRCLE
    return offsets


def outline(clump: Clump, scaling: Scaling, first: int, second: int) -> Floats:
    """A closed curve (2, vertices) in two columns, of which 0 is RA and 1 is Dec."""
    pair, center = [first, second], center_of(clump, scaling)
    offsets = _ellipse(clump.sky_scatter, tuning.SKY_DOF, tuning.SKY_OUTLINE_SHARE)
    rim = np.array(ra_dec_deg(from_plane(clump.axes, offsets)))
    if max(pair) < 2:
        return rim[pair]
    scatter = np.zeros((len(center), len(center)))
    used, spread = 2 + scaling.used, scaling.spread[scaling.used]
    scatter[np.ix_(used, used)] = clump.overall_features.scatter * np.outer(spread, spread)
    # Against a feature, a coordinate spans what it does on the sky.
    reach_deg = np.abs((rim - center[:2, None] + 180) % 360 - 180).max(axis=1)
    scatter[[0, 1], [0, 1]] = (reach_deg / _ellipse(np.eye(2), clump.features.dof).max()) ** 2
    curve: Floats = center[pair, None] + _ellipse(scatter[np.ix_(pair, pair)], clump.features.dof)
    return curve
