"""A sample that is all one system, such as a list of members, and so has no field."""

from collections.abc import Sequence
from math import hypot

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Scaling, middle_and_spread, quantiles, thinned
from astrokm.core.groups.peaks import peak_of
from astrokm.core.groups.search import Sweep, settle
from astrokm.core.groups.verdict import Group
from astrokm.sky.meaning import LIGHT_SPEED_KMS, Meaning
from astrokm.sky.plane import axes_about, to_plane


def is_one_system(
    mixture: Mixture, groups: list[Group], scaling: Scaling, meanings: Sequence[Meaning]
) -> bool:
    """Whether even the evenly spread objects share a motion, or else a velocity or a parallax."""
    wholes = [together(group.parts) for group in groups]
    ranks = [whole.expected / whole.clump.radius_rad for whole in wholes]
    if any(rank > ranks[0] / 2 for rank in ranks[1:]):
        return False  # it holds several groups of like standing, which are worth keeping apart
    rows, counts = thinned(mixture.layout.even, mixture.fitter.draws)
    objects, weights = mixture.objects[rows], counts * mixture.layout.even[rows]

    def has_tails(raw: Floats) -> bool:
        """A cut leaves none: an even range's outer tenth spans a quarter of the next four."""
        low, middle, high = quantiles(raw, [0.1, 0.5, 0.9], weights)
        return bool(low - raw.min() > (middle - low) / 2 and raw.max() - high > (high - middle) / 2)

    def is_narrow(row: int, values: Floats, widest: float) -> bool:
        """The true spread must be small, the errors must let one tell, and no cut be the cause."""
        error = np.sqrt(np.median(objects.variances[row]))
        spread = middle_and_spread(values, weights)[1]
        return bool(spread < hypot(widest, error) and error < 2 * widest and has_tails(values))

    def is_cold(values: Floats, pair: Sequence[int]) -> bool:
        speed = hypot(*(middle_and_spread(values[row], weights)[0] for row in pair))
        return all(is_narrow(row, values[row], tuning.COLD * speed) for row in pair)

    if objects.astrometry:
        axes = wholes[0].clump.axes if groups else axes_about(objects.vectors @ weights + 1e-9)
        views = [(turned := objects.turned(axes)).values]
        # A nearby system's motions differ with each member's direction and distance.
        for leader in (whole.clump for whole in wholes[:1]):
            centered = leader.centered(turned, to_plane(axes, objects.vectors))
            views.append(centered / np.maximum(leader.nearness(turned), 1e-3))
        uncut = (row := objects.astrometry.parallax) is None or has_tails(objects.values[row])
        return uncut and any(is_cold(values, objects.astrometry[:2]) for values in views)
    by_role = {meanings[feature].role: row for row, feature in enumerate(scaling.used)}
    for row in (by_role[role] for role in ("velocity", "redshift", "parallax") if role in by_role):
        feature = scaling.used[row]
        widest = _widest(meanings[feature], scaling.median[feature]) / scaling.spread[feature]
        return is_narrow(row, objects.values[row], widest)
    return False


def _widest(meaning: Meaning, middle: float) -> float:
    """The greatest spread that one system has about this velocity, redshift or parallax."""
    if meaning.role == "parallax":
        return tuning.COLD * middle
    if meaning.convention == "stellar":
        return tuning.HOTTEST_KMS["stars"] / meaning.to_standard
    redshift = meaning.redshifts(np.array(middle))
    hottest = tuning.HOTTEST_KMS["galaxies"] / LIGHT_SPEED_KMS * (1 + redshift)
    # A survey's galaxies spread by 0.4 of their mean redshift or more.
    return float(min(hottest, redshift / 4) / meaning.redshift_widths(*np.array([middle, 1])))


def as_one_system(mixture: Mixture, groups: list[Group]) -> tuple[list[Sweep], list[Group]]:
    """Refit the mixture as one group. The field stays, for strays, but is too broad to compete."""
    mixture.clumps = groups[0].parts[:] if groups else []
    mixture.refit(tuning.ABSENT_FIELD_WIDTH)
    if (mixture.field_density / mixture.density).mean() > 0.1:
        density = mixture.field_density / mixture.field_per_sr  # the strays have the least
        mixture.add(mixture.fitter.around(np.flatnonzero(density >= np.quantile(density, 0.1))))
        mixture.refit(tuning.ABSENT_FIELD_WIDTH)
    sweeps, centered = settle(mixture), groups and not groups[0].no_center
    no_center = not (centered or peak_of(mixture, mixture.clumps).falls_off)
    return sweeps, [Group(mixture.clumps[:], np.nan, no_center, whole_sample=True)]
