"""The group finder, as a method that a run can record."""

from dataclasses import dataclass

from astrokm.core.groups.model import GroupsAndField
from astrokm.core.method import Method, Sample
from astrokm.core.result import Fit


@dataclass(frozen=True, kw_only=True)
class GroupsMethod(Method):
    """As many groups as stand out from the field, and each object's probability of belonging."""

    name = "groups"
    model_class = GroupsAndField
    adds_to_sky = True
    finds_groups = True

    def fit(self, sample: Sample) -> Fit:
        """Find the groups among objects that are held in memory."""
        from astrokm.core.groups.fit import fit  # it loads SciPy

        return fit(sample, self.seed)
