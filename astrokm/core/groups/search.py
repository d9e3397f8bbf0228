"""The order of work: rounds of search and refit, and then a last refit."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.seeds import Seeds

STAGES = tuning.ROUNDS + 4  # the field, the seeds, each round, the last refit, the labels


class LastRefit(NamedTuple):
    """The clumps and the log likelihood, at the start and after each sweep over the clumps."""

    clumps: list[list[Clump]]
    log_likelihoods: list[float]
    settled: bool


def search(
    objects: Objects, randoms: Floats | None, seed: int, progress: Callable[[int], None]
) -> Mixture:
    """Add clumps and refit, until no more are found. `progress` is told the stages done."""
    progress(0)
    rng = np.random.default_rng(seed)
    mixture = Mixture(objects, randoms, rng)
    progress(1)
    seeds = Seeds(objects, mixture.area_sr, rng)
    for turn in range(tuning.ROUNDS):
        progress(2 + turn)
        before = len(mixture.clumps)
        if not mixture.grow(seeds.ranked(mixture.density, mixture.per_sr)) and turn:
            break
        mixture.refit(tuning.FIELD_WIDTH if turn else tuning.FIRST_FIELD_WIDTH)
        mixture.split_blends(before)
        mixture.refit(tuning.FIELD_WIDTH)
        mixture.prune()
        if turn and len(mixture.clumps) <= before:
            break
    progress(STAGES - 2)
    return mixture


def settle(mixture: Mixture) -> LastRefit:
    """Refit the clumps until none raises the likelihood."""
    gaining = list(range(len(mixture.clumps)))
    clumps, log_likelihoods = [], []
    while True:
        clumps.append([fitted.clump for fitted in mixture.clumps])
        log_likelihoods.append(mixture.log_likelihood)
        if not gaining or len(clumps) > tuning.FINAL_SWEEPS:
            return LastRefit(clumps, log_likelihoods, settled=not gaining)
        gaining = mixture.refit_clumps(gaining)
