"""How rarely a field with no cluster would give a clump this good, in sigmas.

On such fields the odds that the best clump passes a given evidence fall off exponentially. The
two numbers of that law come from the fields that docs/groups.md lists.
"""

import numpy as np
from scipy.special import log_ndtr, ndtri_exp

from astrokm.core.groups import tuning


def _chance_law(n: int, d: int) -> tuple[float, float]:
    """For n objects and d features: the evidence at even odds, and the odds' e-folding."""
    level = np.log(n) + np.dot(tuning.CHANCE_LEVEL, [1, d])
    return float(level), float(np.dot(tuning.CHANCE_SCALE, [1, d]))


def significance(evidence: float, n: int, d: int) -> float:
    """The one-sided normal deviate of the chance that any place in the field does as well."""
    level, scale = _chance_law(n, d)
    return float(-ndtri_exp(-np.logaddexp(0, (evidence - level) / scale)))


def evidence_for(sigmas: float, n: int, d: int) -> float:
    """Invert `significance`."""
    level, scale = _chance_law(n, d)
    return level + scale * float(log_ndtr(sigmas) - log_ndtr(-sigmas))
