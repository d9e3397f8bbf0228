"""A sample that is all one system, such as a list of members, and so has no field."""

from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Scaling, middle_and_spread, quantiles, thinned
from astrokm.core.groups.plane import axes_about, to_plane
from astrokm.core.groups.verdict import Group, Judge
from astrokm.sky.meaning import LIGHT_SPEED_KMS, Meaning


def as_one_system(
    judge: Judge, groups: list[Group], scaling: Scaling, meanings: Sequence[Meaning]
) -> Group | None:
    """If the even part of the sample moves as one, refit the mixture as a single group."""
    mixture = judge.mixture
    wholes = [together([mixture.clumps[index] for index in group.clumps]) for group in groups]
    ranks = [whole.expected / whole.clump.radius_rad for whole in wholes]
    if any(rank > ranks[0] / 2 for rank in ranks[1:]):
        return None  # it holds several groups of like standing, which are worth keeping apart
    if not _moves_as_one(mixture, wholes[0].clump if groups else None, scaling, meanings):
        return None
    mixture.clumps = [mixture.clumps[index] for index in groups[0].clumps] if groups else []
    # The field stays, to take any stray objects, but is made too broad to compete.
    mixture.refit(tuning.ABSENT_FIELD_WIDTH)
    if (mixture.field_density / mixture.density).mean() > 0.1:
        mixture.add(mixture.fitter.around(np.arange(len(mixture.objects))))
        mixture.refit(tuning.ABSENT_FIELD_WIDTH)
    family, judge.unclaimed[:] = list(range(len(mixture.clumps))), 1
    centered = (groups and not groups[0].no_center) or judge.peak(
        family
    ).ridge_share < tuning.RIDGE_SHARE
    return Group(family, np.nan, no_center=not centered, whole_sample=True)


def _moves_as_one(
    mixture: Mixture, leader: Clump | None, scaling: Scaling, meanings: Sequence[Meaning]
) -> bool:
    """Judge by the proper motions, or else by a velocity, or else by the parallax."""
    rows, counts = thinned(mixture.even, mixture.fitter.draws)
    objects, weights = mixture.objects[rows], counts * mixture.even[rows]
    errors = scaling.typical_error[scaling.used] / scaling.spread[scaling.used]
    if objects.astrometry:
        axes = axes_about(objects.vectors @ weights + 1e-9) if leader is None else leader.axes
        pair, turned = list(objects.astrometry[:2]), objects.turned(axes)
        views = [turned.values[pair]]
        if leader:  # a nearby system's motions differ with each member's direction and distance
            centered = leader.centered(turned, to_plane(axes, objects.vectors))
            views.append(centered[pair] / np.maximum(leader.nearness(turned), 1e-3))
        if not all(_has_tails(part, weights) for part in objects.values[pair]):
            return False
        for motion in views:
            speed = np.hypot(*(middle_and_spread(part, weights)[0] for part in motion))
            parts = zip(motion, errors[pair], strict=True)
            if all(_is_narrow(own, weights, error, tuning.COLD * speed) for own, error in parts):
                return True
        return False
    by_role = {meanings[2 + feature].role: row for row, feature in enumerate(scaling.used)}
    for row in (by_role[role] for role in ("velocity", "redshift", "parallax") if role in by_role):
        feature = scaling.used[row]
        widest = _widest(meanings[2 + feature], scaling.median[feature]) / scaling.spread[feature]
        values = objects.values[row]
        return _has_tails(values, weights) and _is_narrow(values, weights, errors[row], widest)
    return False


def _widest(meaning: Meaning, middle: float) -> float:
    """The greatest spread that one system has about this velocity, redshift or parallax."""
    if meaning.role == "parallax":
        return tuning.COLD * middle
    if meaning.convention == "stellar":
        return tuning.HOTTEST_KMS["stars"] / meaning.to_standard
    redshift, unit = (
        meaning.redshifts(np.array(middle)),
        meaning.redshift_widths(*np.array([middle, 1])),
    )
    # A survey's galaxies spread by 0.4 of their mean redshift or more.
    return float(
        min(tuning.HOTTEST_KMS["galaxies"] / LIGHT_SPEED_KMS * (1 + redshift), redshift / 4) / unit
    )


def _is_narrow(values: Floats, weights: Floats, error: float, widest: float) -> bool:
    """Whether values have a true spread under `widest`, and errors that let one tell."""
    return bool(
        middle_and_spread(values, weights)[1] < np.hypot(widest, error) and error < 2 * widest
    )


def _has_tails(values: Floats, weights: Floats) -> bool:
    """Whether values thin out at both ends. If they do not, a cut has made them narrow."""
    low, middle, high = quantiles(values, [0.1, 0.5, 0.9], weights)
    # Each outer tenth of an even distribution spans a quarter as much as the next four tenths.
    return bool(
        min((low - values.min()) - (middle - low) / 2, (values.max() - high) - (high - middle) / 2)
        > 0
    )
