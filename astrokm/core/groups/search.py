"""The order of work: rounds of search and refit, and then a last refit."""

from collections.abc import Callable
from typing import NamedTuple

from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.seeds import Seeds


class LastRefit(NamedTuple):
    """The clumps and the log likelihood, at the start and after each sweep over the clumps."""

    clumps: list[list[Clump]]
    log_likelihoods: list[float]
    settled: bool


def search(mixture: Mixture, least_evidence: float, progress: Callable[[int], None]) -> None:
    """Add clumps and refit, until no more are found. `progress` is told the rounds done."""
    seeds = Seeds(mixture.objects, mixture.area_sr, mixture.fitter.draws)
    for turn in range(tuning.ROUNDS):
        progress(turn)
        before = len(mixture.clumps)
        per_sr = mixture.field_per_sr * mixture.density / mixture.field_density
        # The first field is crude, so it pays to seek only the clearest groups against it. The
        # second round is the full search, and later ones look for what its groups had hidden.
        patience = tuning.FAILURES if turn == 1 else tuning.FAILURES // 3
        added = mixture.grow(seeds.ranked(mixture.density, per_sr), least_evidence, patience)
        if turn and not added:
            return
        mixture.refit()
        mixture.split_blends(before, least_evidence)
        mixture.prune(least_evidence)
        if turn and len(mixture.clumps) <= before:
            return


def settle(mixture: Mixture) -> LastRefit:
    """Refit the clumps until none raises the likelihood."""
    gaining = list(range(len(mixture.clumps)))
    clumps, log_likelihoods = [], []
    while True:
        clumps.append([fitted.clump for fitted in mixture.clumps])
        log_likelihoods.append(mixture.log_likelihood)
        if not gaining or len(clumps) > 2 * tuning.ROUNDS:
            return LastRefit(clumps, log_likelihoods, settled=not gaining)
        gaining = mixture.refit_clumps(gaining)
