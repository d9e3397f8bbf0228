"""The figures of a group, measured on the objects weighted by their probability of membership."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups.clump_fit import together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects, Scaling, quantiles
from astrokm.core.groups.spreads import measured
from astrokm.core.groups.verdict import Group
from astrokm.sky.plane import to_plane
from astrokm.sky.vectors import chord_to_deg, ra_dec_deg


class Figures(NamedTuple):
    """A group's entries in `cluster_figures`."""

    significance: float
    peak_contrast: float
    expected_members: float
    median_radius_deg: float
    no_center: bool
    whole_sample: bool


def summary_of(mixture: Mixture, group: Group, scaling: Scaling) -> tuple[Figures, Floats]:
    """A group's figures, and each column's mean, error, spread and upper limit, in four rows."""
    whole = together(group.parts)
    leader, weights = whole.clump, whole.density / mixture.density[whole.rows] + 1e-12
    likely = np.flatnonzero(weights >= weights.max() / 100)
    members, chances = mixture.objects[whole.rows[likely]].turned(leader.axes), weights[likely]
    offsets = to_plane(leader.axes, members.vectors)
    radius = quantiles(np.hypot(*offsets), [0.5], chances)[0]
    stretch = np.array([1 / (leader.axes[1, 2] + 1e-12), 1])  # RA runs faster towards a pole
    spread = np.sqrt(np.average(offsets**2, axis=1, weights=chances))
    # One member of a Plummer profile tells its centre to 0.91 half-number radii.
    error = 0.91 * radius / np.sqrt((chances**2).sum())
    widths_deg = np.minimum(np.degrees([error * stretch, spread * stretch]), 180)
    on_sky = np.vstack([ra_dec_deg(leader.center), widths_deg, [np.nan, np.nan]])

    values, shape = leader.centered(members, offsets), leader.features
    if members.astrometry and (row := members.astrometry.parallax) is not None:
        # Nearer members seem faster, so the part of a motion that goes with parallax is no spread.
        pair = list(members.astrometry[:2])
        depth = (values[row] - shape.mean[row]) / (shape.scatter[row, row] + members.variances[row])
        values[pair] -= np.outer(shape.scatter[pair, row], depth)
    in_features = np.outer([0, 0, 0, np.nan], scaling.spread)
    for feature, own, noise in zip(
        scaling.used, values, members.variances + 0 * values, strict=True
    ):
        in_features[:, feature] = np.multiply(
            measured(own, noise, chances), scaling.spread[feature]
        )
    in_features[0] += scaling.median

    errors = mixture.objects.good_variances[:, None]
    center = Objects(leader.center[:, None], shape.mean[:, None], errors, members.astrometry)
    field = mixture.field.density(center, mixture.layout.cell[whole.rows[[whole.density.argmax()]]])
    top = sum(part.clump.density(center)[0] for part in group.parts)
    sizes = (
        np.nan if group.whole_sample else top / field[0],
        weights.sum(),
        float(chord_to_deg(radius)),
    )
    figures = Figures(group.significance, *sizes, group.no_center, group.whole_sample)
    return figures, np.hstack([on_sky, in_features])
