"""Fit the law by which `find` turns evidence into significance, on fields with no cluster.

It prints CHANCE_LEVEL and CHANCE_SCALE for astrokm/core/groups/tuning.py.
"""

import numpy as np
from scipy.optimize import minimize

from astrokm.core.groups import tuning
from astrokm.core.groups.sample import started
from astrokm.core.groups.search import search, settle
from astrokm.core.groups.verdict import ChanceLaw, groups_in
from benchmarks.harness import PUBLIC_DATA, heading, row
from tests.groups import fields

FIELDS, SEED = 460, 100  # the benchmark of false groups draws its fields with another seed


def best_chance_group(stars):
    """The best group's evidence over ln n, the least that was sought, and the number of features.

    The finder runs as usual, but for a law so lenient that chance passes it in many fields.
    """
    mixture, _ = started(stars.sample(), seed=0)
    d, n = mixture.objects.values.shape
    lenient = ChanceLaw(np.log(n) + 1.5 * d - 2, 1.0)
    least = lenient.evidence(tuning.LEAST_SIGNIFICANCE)
    search(mixture, least, lambda done: None)
    settle(mixture)
    groups = groups_in(mixture, lenient)
    best = lenient.evidence(groups[0].significance) if groups else least
    return best - np.log(n), least - np.log(n), d


def _terms(d):
    """1, and the number of means, variances and covariances that a clump has in d features."""
    return np.array([np.ones_like(d), d * (d + 3) / 2])


def fitted_law(best, least, d):
    """The likeliest logistic law. Of a field with no group, it is known only that none passed."""

    def cost(constants):
        level, scale = constants.reshape(2, 2) @ _terms(d)
        z = (best - level) / scale
        log_below = -np.logaddexp(0, -z)
        return -np.where(best > least, 2 * log_below - z - np.log(scale), log_below).sum()

    bounds = [(None, None), (None, None), (0.1, None), (0, None)]
    return minimize(cost, [0, 1, 1, 0.1], bounds=bounds).x.reshape(2, 2)


def chance_groups():
    empty = fields.empty_fields(FIELDS, SEED, PUBLIC_DATA / "science")
    return np.transpose([best_chance_group(stars) for _, stars in empty])


def calibrate(folder):
    if not PUBLIC_DATA.is_dir():
        return print("Skipped: ASTROKM_PUBLIC_DATA does not name the published catalogues.")
    best, least, d = chance_groups()
    level, scale = fitted_law(best, least, d).round(2)
    print(f"CHANCE_LEVEL = {tuple(level.tolist())}\nCHANCE_SCALE = {tuple(scale.tolist())}\n")
    heading("Features", "Fields", "Over 1σ (16% expected)", "Over 2σ (2.3%)", "Over 3σ (0.13%)")
    for count in np.unique(d):
        law = ChanceLaw(level @ _terms(count), scale @ _terms(count))
        own = np.where(best > least, best, -np.inf)[d == count]
        row(int(count), len(own), *((own > law.evidence(sigmas)).sum() for sigmas in (1, 2, 3)))
