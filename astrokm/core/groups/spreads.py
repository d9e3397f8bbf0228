"""The mean and true spread of each feature among a group's members.

A member's variance is taken as spread² + k × error², where k allows for errors that are stated too
small. The fit is that of a Student t, so like a biweight it resists a few interlopers.
"""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.objects import middle_and_spread, quantiles


def measured(values: Floats, noise: Floats, weights: Floats) -> tuple[float, ...]:
    """The mean, its error, the spread, and its upper limit or NaN, given the errors squared."""
    (mean, width), total = middle_and_spread(values, weights), weights.sum()
    floor = max(width * 1e-3, 1e-9) ** 2
    # Errors err most where they are large, so the best measured members alone set the spread.
    share = min(max(tuning.WELL_MEASURED, tuning.FEWEST_FOR_SPREAD / total), 0.999)
    good, variance, factor = quantiles(noise, [share], weights)[0], width**2 + floor, 1.0
    for _ in range(4 * tuning.STEPS):
        expected, squares = variance + factor * noise, (values - mean) ** 2
        # With 4 degrees of freedom, a normal distribution's scatter is 0.691 of its variance.
        robust = 5 / (4 * 0.691 + squares / expected)
        mean = float(np.average(values, weights=weights * robust / expected))
        # This is the regression of the squared offsets on the squared errors. A robust fit gets
        # 0.42 of information from each member, where a normal one would get a half.
        trust = 0.42 * weights / expected**2 * (noise <= max(good, variance))
        seen = robust * squares * total / max(total - 1, total / 2)
        a, b, prior = trust.sum(), (trust * noise).sum(), tuning.ERROR_SCALE_WIDTH**-2
        c = (trust * noise * noise).sum() + prior
        p, q = (trust * seen).sum(), (trust * noise * seen).sum() + prior
        variance = max((c * p - b * q) / (a * c - b * b), floor)
        factor = max((q - b * variance) / c, 0.25)
    margin = 1.645 * np.sqrt(c / (a * c - b * b))  # for one-sided confidence of 95%
    limit = np.sqrt(variance + margin) if variance < margin and noise.any() else np.nan
    # Doubtful members tell less of the mean than their number suggests.
    return mean, (weights**2 / expected).sum() ** -0.5, np.sqrt(variance), limit
