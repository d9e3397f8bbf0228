"""How rarely a field with no cluster would give a clump this good, in sigmas.

On such fields the odds that the best clump passes a given evidence fall off exponentially.
`python -m benchmarks calibration` measures the constants of that law.
"""

from typing import NamedTuple, Self

import numpy as np
from scipy.special import log_ndtr, ndtri_exp

from astrokm.core.groups import tuning


class ChanceLaw(NamedTuple):
    """The logistic distribution of the best evidence that chance gives."""

    level: float  # the evidence that chance passes half of the time
    scale: float  # the further evidence that makes the odds e times smaller

    @classmethod
    def of(cls, n_searched: int, d: int) -> Self:
        """For a search among so many objects with d features. A named place counts as one."""
        level, scale = np.dot([tuning.CHANCE_LEVEL, tuning.CHANCE_SCALE], [1, d]).tolist()
        return cls(level + np.log(n_searched), scale)

    def significance(self, evidence: float) -> float:
        """The one-sided normal deviate of the probability that chance does as well."""
        return float(-ndtri_exp(-np.logaddexp(0, (evidence - self.level) / self.scale)))

    def evidence(self, sigmas: float) -> float:
        """Invert `significance`."""
        return self.level + self.scale * float(log_ndtr(sigmas) - log_ndtr(-sigmas))
