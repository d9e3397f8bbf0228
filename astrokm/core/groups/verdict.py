"""Which clumps make up groups and how significant those are, and which are only field."""

from typing import NamedTuple, Self

import numpy as np
from scipy.special import log_ndtr, ndtri_exp

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import Fitted, together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.peaks import peak_of


class ChanceLaw(NamedTuple):
    """The logistic distribution of the best evidence that a field with no cluster gives."""

    level: float  # the evidence that chance passes half of the time
    scale: float  # the further evidence that makes the odds e times smaller

    @classmethod
    def of(cls, n_searched: int, d: int) -> Self:
        """For a search among so many objects with d features. A named place counts as one."""
        level, scale = np.dot([tuning.CHANCE_LEVEL, tuning.CHANCE_SCALE], [1, d * (d + 3) / 2])
        return cls(level + np.log(n_searched), scale)

    def significance(self, evidence: float) -> float:
        """The one-sided normal deviate of the probability that chance does as well."""
        return float(-ndtri_exp(-np.logaddexp(0, (evidence - self.level) / self.scale)))

    def evidence(self, sigmas: float) -> float:
        """Invert `significance`."""
        return self.level + self.scale * float(log_ndtr(sigmas) - log_ndtr(-sigmas))


class Group(NamedTuple):
    """Clumps with no valley between them."""

    parts: list[Fitted]  # the first gives the group its centre
    significance: float
    no_center: bool = False
    whole_sample: bool = False


def groups_in(mixture: Mixture, law: ChanceLaw) -> list[Group]:
    """Test the clumps, the strongest first. A group's members make no ridge for weaker ones."""
    ranked = sorted(mixture.clumps, key=lambda each: -each.gain(mixture.field_density[each.rows]))
    groups, taken, claimed = [], set[Fitted](), np.zeros(len(mixture.objects))
    centers = np.array([each.clump.center for each in ranked])
    radii_rad = np.array([each.clump.radius_rad for each in ranked])
    for rank, leader in enumerate(ranked):
        if leader in taken:
            continue
        near = np.linalg.norm(centers - centers[rank], axis=1) < 4 * (radii_rad + radii_rad[rank])
        parts, joined = [leader], []
        claimed[leader.rows] += (share := leader.density / mixture.density[leader.rows])
        for other in (ranked[index] for index in np.flatnonzero(near) if index > rank):
            if other in taken or _is_parted(mixture, parts, other):
                continue
            joined.append(other)
            # A wider clump may be more of the leader, or else a ripple of the field beneath it.
            narrower = other.clump.radius_rad <= leader.clump.radius_rad
            is_clear = other.purity(mixture.field_density[other.rows]) >= tuning.PURITY
            if narrower or (is_clear and peak_of(mixture, [other], claimed).falls_off):
                parts.append(other)
        claimed[leader.rows] -= share
        if group := _judged(mixture, parts, law, claimed):
            whole = together(parts)
            claimed[whole.rows] += whole.density / mixture.density[whole.rows]
            groups.append(group)
            taken.update(joined)
    return sorted(groups, key=lambda group: -group.significance)


def _is_parted(mixture: Mixture, parts: list[Fitted], other: Fitted) -> bool:
    """Whether the density dips between the centres of some clumps and another: two peaks."""
    start, end, along = parts[0].clump, other.clump, np.linspace(0, 1, 41)
    apart = np.linalg.norm(start.center - end.center) / (start.radius_rad + end.radius_rad)
    # Only features can part clumps that overlap. A crowded core is often a hole in the data.
    vectors = np.linspace(start.center if apart > 1 else end.center, end.center, len(along)).T
    values = np.linspace(start.features.mean, end.features.mean, len(along)).T
    chances = other.density / mixture.density[other.rows]
    members = mixture.objects[other.rows[chances >= chances.max() / 2]]
    variances = np.median(members.variances, axis=1, keepdims=True) + 0 * along
    line = Objects(vectors / np.linalg.norm(vectors, axis=0), values, variances, members.astrometry)
    total = np.sum([each.clump.density(line) for each in (*parts, other)], axis=0)
    dip = tuning.VALLEY + min(3 / np.sqrt(other.expected), 0.5)  # few members make dips by chance
    return bool(total.min() < (1 - dip) * min(total[0], total[-1]))


def _judged(mixture: Mixture, parts: list[Fitted], law: ChanceLaw, claimed: Floats) -> Group | None:
    """The group that these clumps make, or None if they are field."""
    whole, rest = together(parts), mixture.rest(*parts)
    # A faint crowd of stars that move as the field does is a window in the dust.
    is_hot = len(whole.clump.slope) > 1 and not whole.clump.is_narrow
    is_window = is_hot and whole.purity(rest) < tuning.PURITY
    if is_window or (whole.density > rest).sum() < tuning.FEWEST_MEMBERS:
        return None
    evidence, falls_off, is_island = peak_of(mixture, parts, claimed)
    if not (is_island or (falls_off and whole.clump.axis_ratio < tuning.GROUP_AXIS_RATIO)):
        return None
    # A rich group's own misfit, such as its stars with spurious motions, is no second group.
    beneath = whole.clump.rows_within(mixture.objects.vectors, np.sqrt(2) * whole.clump.radius_rad)
    sigmas = law.significance(evidence - tuning.MISFIT * claimed[beneath].sum())
    return Group(parts, sigmas, not falls_off) if sigmas >= tuning.LEAST_SIGNIFICANCE else None
