"""Which clumps make up groups, and which are only unevenness of the field."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import Fitted, together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Astrometry, Objects
from astrokm.core.groups.peaks import Peak, peak_of
from astrokm.core.groups.significance import ChanceLaw


class Group(NamedTuple):
    """Clumps with no valley between them."""

    clumps: list[int]  # places in the mixture's list; the first gives the group its centre
    significance: float
    no_center: bool = False
    whole_sample: bool = False


def line_between(
    start: Clump, end: Clump, variances: Floats | None, astrometry: Astrometry | None, count: int
) -> Objects:
    """Imagined objects with these errors squared, from one clump's centre to another's."""
    along = np.linspace(0, 1, count)
    vectors = np.outer(start.center, 1 - along) + np.outer(end.center, along)
    values = np.outer(start.features.mean, 1 - along) + np.outer(end.features.mean, along)
    errors = None if variances is None else np.outer(variances, np.ones(count))
    return Objects(vectors / np.linalg.norm(vectors, axis=0), values, errors, astrometry)


def _is_parted(mixture: Mixture, family: list[int], index: int) -> bool:
    """Whether two clumps' density dips between their centres, so that they are two peaks."""
    leader, other = mixture.clumps[family[0]].clump, mixture.clumps[index]
    chances = other.density / mixture.density[other.rows]
    members = mixture.objects[other.rows[chances >= chances.max() / 2]]
    variances = None if members.variances is None else np.median(members.variances, axis=1)
    between = line_between(leader, other.clump, variances, members.astrometry, 41)
    if (
        np.linalg.norm(leader.center - other.clump.center)
        < leader.radius_rad + other.clump.radius_rad
    ):
        # Only features can part clumps that overlap. A crowded core is often a hole in the data.
        between.vectors[:] = other.clump.center[:, None]
    theirs, own = (
        sum(mixture.clumps[i].clump.density(between) for i in family),
        other.clump.density(between),
    )
    total = theirs + own
    return bool(
        own[-1] > 2 * theirs[-1] and total.min() < (1 - tuning.VALLEY) * min(total[0], total[-1])
    )


def _is_cold(mixture: Mixture, whole: Fitted) -> bool:
    """Whether objects move as one, and apart from the field, so that their motion is a peak."""
    return bool(
        whole.clump.is_cold(mixture.objects.astrometry)
        # In a sample that is cut to a narrow range of motions, the field itself seems cold.
        and np.diag(whole.clump.features.scatter).max() < tuning.FIRST_FIELD_WIDTH**2
        and whole.purity(mixture.rest(whole)) > 0.5
    )


class Judge:
    """Tests the clumps of a mixture, the strongest first."""

    def __init__(self, mixture: Mixture, law: ChanceLaw) -> None:
        self.mixture, self.law = mixture, law
        # A group's members make no ridge for its weaker neighbours.
        self.unclaimed: Floats = np.ones(len(mixture.objects))

    def groups(self) -> list[Group]:
        """The groups, the most significant first."""
        mixture, clumps = self.mixture, [fitted.clump for fitted in self.mixture.clumps]
        # A cluster should lead the wide sheet about it, though a knot should not lead a cluster.
        ranks = [
            fitted.gain(mixture.field_density[fitted.rows]) / fitted.clump.radius_rad
            for fitted in mixture.clumps
        ]
        waiting, groups = np.argsort(np.negative(ranks), kind="stable"), []
        centers = np.reshape([clump.center for clump in clumps], (-1, 3))
        radii = np.array([clump.radius_rad for clump in clumps])
        while len(waiting):
            leader, waiting = int(waiting[0]), waiting[1:]
            apart = np.linalg.norm(centers[waiting] - centers[leader], axis=1)
            near = waiting[apart < 4 * (radii[waiting] + radii[leader])].tolist()
            family, joined = [leader], []
            for index in near:
                if not _is_parted(mixture, family, index):
                    joined.append(index)
                    family += [index] * self._is_part(index, leader)
            if group := self.judged(family):
                groups.append(group)
                self._claim(family)
                waiting = waiting[~np.isin(waiting, joined)]
        return sorted(groups, key=lambda group: -group.significance)

    def _is_part(self, index: int, leader: int) -> bool:
        """Whether a clump about a stronger one is more of it, not the structure it lies in."""
        fitted = self.mixture.clumps[index]
        if fitted.clump.radius_rad <= self.mixture.clumps[leader].clump.radius_rad:
            return True
        before = self._claim([leader])
        peak = self.peak([index])
        self.unclaimed[self.mixture.clumps[leader].rows] = before
        return peak.ridge_share < tuning.RIDGE_SHARE

    def _claim(self, family: list[int]) -> Floats:
        whole = together([self.mixture.clumps[index] for index in family])
        before = self.unclaimed[whole.rows]
        self.unclaimed[whole.rows] -= whole.density / self.mixture.density[whole.rows]
        return before

    def peak(self, family: list[int]) -> Peak:
        """Test some clumps as one."""
        parts = [self.mixture.clumps[index] for index in family]
        return peak_of(self.mixture, parts, self.mixture.rest(together(parts)), self.unclaimed)

    def significance(self, group: Group) -> float:
        """That of a group which is to be reported in any case."""
        whole = together([self.mixture.clumps[index] for index in group.clumps])
        peak = self.peak(group.clumps)
        if _is_cold(self.mixture, whole):
            return self.law.significance(whole.evidence(self.mixture.rest(whole)))
        return self.law.significance(peak.evidence)

    def judged(self, family: list[int]) -> Group | None:
        """The group that these clumps make, or None if they are field."""
        whole = together([self.mixture.clumps[index] for index in family])
        rest = self.mixture.rest(whole)
        if (whole.density > rest).sum() < tuning.FEWEST_MEMBERS:
            return None
        peak = self.peak(family)
        # A rich group's own misfit, such as its stars with spurious motions, is no second group.
        beneath = whole.clump.rows_within(
            self.mixture.objects.vectors, np.sqrt(2) * peak.radius_rad
        )
        misfit = tuning.MISFIT * (1 - self.unclaimed[beneath]).sum()
        cold = _is_cold(self.mixture, whole)
        sharp = cold or (len(whole.clump.slope) > 1 and np.diag(whole.clump.features.scatter).max() < 0.01)
        is_peak = peak.ridge_share < tuning.RIDGE_SHARE * (1 + sharp)
        is_island = cold and whole.expected >= tuning.SHAPE_MEMBERS and 4 * np.pi * peak.radius_rad**2 > self.mixture.area_sr
        if not is_island and not (is_peak and whole.clump.axis_ratio < tuning.GROUP_AXIS_RATIO):
            return None
        sigmas = self.law.significance((whole.evidence(rest) if cold else peak.evidence) - misfit)
        return Group(family, sigmas, not is_peak) if sigmas >= tuning.LEAST_SIGNIFICANCE else None
