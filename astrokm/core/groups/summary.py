"""The figures of a group, measured on the objects weighted by their probability of membership."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects, Scaling, quantiles
from astrokm.core.groups.plane import to_plane
from astrokm.core.groups.spreads import measured
from astrokm.core.groups.verdict import Group, line_between
from astrokm.sky.vectors import chord_to_deg, ra_dec_deg


class Figures(NamedTuple):
    """A group's entries in `cluster_figures`."""

    significance: float
    peak_contrast: float
    expected_members: float
    median_radius_deg: float
    no_center: bool
    whole_sample: bool


class Summary(NamedTuple):
    """A group's figures. Each array has an entry for each column; along RA, in degrees of RA."""

    figures: Figures
    center: Floats
    spread: Floats
    error: Floats
    spread_limit: Floats


def _without_depth(leader: Clump, members: Objects, values: Floats) -> Floats:
    """Take out of the motions the part that goes with parallax, as nearer members seem faster."""
    if members.astrometry and (row := members.astrometry.parallax) is not None:
        pair, shape = list(members.astrometry[:2]), leader.features
        noise = 0 if members.variances is None else members.variances[row]
        depth = (values[row] - shape.mean[row]) / (shape.scatter[row, row] + noise)
        values[pair] -= np.outer(shape.scatter[pair, row], depth)
    return values


def summary_of(mixture: Mixture, group: Group, scaling: Scaling) -> Summary:
    """Measure a group."""
    parts = [mixture.clumps[index] for index in group.clumps]
    leader, rows, density, _ = together(parts)
    weights = density / mixture.density[rows] + 1e-12
    likely = np.flatnonzero(weights >= weights.max() / 100)
    members, chances = mixture.objects[rows[likely]].turned(leader.axes), weights[likely]
    offsets = to_plane(leader.axes, members.vectors)
    radius = quantiles(np.hypot(*offsets), [0.5], chances)[0]
    stretch = np.array([1 / (leader.axes[1, 2] + 1e-12), 1])  # RA runs faster towards a pole
    sky_spread = np.sqrt(np.average(offsets**2, axis=1, weights=chances))
    # One member of a Plummer profile tells its centre to 0.91 half-number radii.
    sky_error = 0.91 * radius / np.sqrt((chances**2).sum())
    on_sky = np.minimum(np.degrees([sky_spread * stretch, sky_error * stretch]), 180)
    values = _without_depth(leader, members, leader.centered(members, offsets))
    mean, error, spread, limit = measured(values, members.variances, chances)
    center = line_between(leader, leader, mixture.objects.good_variances, members.astrometry, 1)
    cell = mixture.cell[rows[[np.argmax(density)]]]
    contrast = sum(part.clump.density(center) for part in parts) / mixture.field.density(
        center, cell
    )
    peak_contrast = np.nan if group.whole_sample else contrast[0]
    sizes = weights.sum(), float(chord_to_deg(radius))
    return Summary(
        Figures(group.significance, peak_contrast, *sizes, group.no_center, group.whole_sample),
        np.append(ra_dec_deg(leader.center), scaling.median + scaling.lengths(mean)),
        np.append(on_sky[0], scaling.lengths(spread)),
        np.append(on_sky[1], scaling.lengths(error)),
        np.append([np.nan, np.nan], scaling.lengths(limit, constant=np.nan)),
    )
