"""How rarely a field with no cluster would give a clump this good, in sigmas."""

import numpy as np
from scipy.special import log_ndtr, ndtri_exp


def chance_gain(n: int, d: int) -> float:
    """The gain that the best chance clump reaches in about one field of n objects in two."""
    return float(np.log(n) + 0.0 + 3.3 * d)


def significance(gain: float, n: int, d: int) -> float:
    """The one-sided normal deviate of the chance that anywhere in the field does as well."""
    log_expected = chance_gain(n, d) - gain
    return float(-ndtri_exp(-np.logaddexp(0, -log_expected)))


def gain_for(sigmas: float, n: int, d: int) -> float:
    """Invert `significance`."""
    return chance_gain(n, d) + float(log_ndtr(sigmas) - log_ndtr(-sigmas))
