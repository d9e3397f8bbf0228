"""The order of work: rounds in which clumps are sought and refitted, and then a last refit."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import Fitted, together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.peaks import peak_of
from astrokm.core.groups.seeds import Seeds


def search(mixture: Mixture, least_evidence: float, progress: Callable[[int], None]) -> None:
    """Add clumps and refit, until no more are found. `progress` is told the rounds done."""
    seeds = Seeds(mixture)
    for turn in range(tuning.ROUNDS):
        progress(turn)
        before, failures = len(mixture.clumps), 0
        # The first field is crude, so it pays to seek only the clearest groups against it. The
        # second round is the full search, and later ones look for what its groups had hidden.
        patience = tuning.FAILURES // (1 if turn == 1 else 3) + len(mixture.field.patches)
        for rows in seeds.ranked():
            fitted = grown(mixture, mixture.fitter.around(rows), least_evidence)
            if _earns_place(mixture, fitted, least_evidence):
                mixture.add(fitted)
                failures = 0
            elif (failures := failures + 1) >= patience:
                break
        if turn and len(mixture.clumps) == before:
            return
        mixture.refit()
        for fitted in mixture.clumps[before:]:
            _split(mixture, fitted, least_evidence)
        for fitted in mixture.clumps[::-1]:
            if not _earns_place(mixture, fitted, least_evidence):
                mixture.remove(fitted)
        if turn and len(mixture.clumps) <= before:
            return


def grown(mixture: Mixture, fitted: Fitted, least_evidence: float, pinned: bool = False) -> Fitted:
    """A new clump, improved until it settles or can no longer reach this evidence."""
    evidence = fitted.evidence(rest := mixture.rest(fitted))
    for _ in range(tuning.ROUNDS):
        fitted = mixture.fitter.improved(fitted, rest, pinned)
        rise = fitted.evidence(rest := mixture.rest(fitted)) - evidence
        evidence += rise
        if rise < fitted.negligible_gain:
            break
        if not pinned and not _earns_place(mixture, fitted, least_evidence - 2 * rise):
            break
    return fitted


def _earns_place(mixture: Mixture, fitted: Fitted, least_evidence: float) -> bool:
    """Whether a clump is more than chance, a speck, or a ripple such as any field has."""
    rest = mixture.rest(fitted)
    is_speck = fitted.expected < tuning.FEWEST_MEMBERS / 2 or not len(rest)
    if is_speck or fitted.evidence(rest) < least_evidence:
        return False
    clump, row = fitted.clump, fitted.rows[fitted.density.argmax()]
    on_sky = clump.count / (np.pi * clump.radius_rad**2 * mixture.field_per_sr[row])
    # A field is harder to fit in more features, so its ripples are higher.
    in_all = fitted.density.max() / mixture.field_density[row] / (1 + min(len(clump.slope), 3))
    contrast = max(on_sky / tuning.SKY_CONTRAST, in_all / tuning.CONTRAST_PER_DIMENSION)
    # Over degrees, the Galaxy's disc and walls of galaxies make far higher ones, but none is cold.
    width = np.degrees(clump.radius_rad) / tuning.WIDEST_DEG
    discount = 1 if clump.is_cold(mixture.objects.astrometry) else max(1 - width, 0) ** 2
    # A rich cluster that moves with a dense field has a low contrast, but is still a peak.
    is_rich = discount * fitted.expected > 5 * tuning.SHAPE_MEMBERS
    return bool(discount * contrast > 1 or (is_rich and peak_of(mixture, [fitted]).falls_off))


def _split(mixture: Mixture, whole: Fitted, least_evidence: float) -> None:
    """Try a long clump as two, since neighbours are often found as one."""
    rows, clump = whole.rows[whole.density > mixture.rest(whole)], whole.clump
    along = np.linalg.eigh(clump.sky_scatter)[1][:, 1] @ clump.axes[:2]
    first = np.einsum("i,in->n", along, mixture.objects.vectors[:, rows]) < 0
    few = min(first.sum(), (~first).sum()) < tuning.SHAPE_MEMBERS
    if few or clump.axis_ratio < tuning.BLEND_AXIS_RATIO:
        return
    target = whole.gain(mixture.rest(whole)) + least_evidence + tuning.MISFIT * whole.expected
    mixture.remove(whole)
    for half in rows[first], rows[~first]:
        mixture.add(mixture.fitter.around(half))
    mixture.refit_clumps([-2, -1] * 3)
    halves = mixture.clumps[-2:]
    if together(halves).gain(mixture.rest(*halves)) < target:
        for part in halves:
            mixture.remove(part)
        mixture.add(whole)


class Sweep(NamedTuple):
    """The state of the last refit, at its start or after a pass over the clumps."""

    clumps: list[Fitted]
    log_likelihood: float  # that of a Poisson process, in steradians and spreads
    gaining: list[int]


def settle(mixture: Mixture) -> list[Sweep]:
    """Refit the clumps until none raises the likelihood."""
    gaining, sweeps = list(range(len(mixture.clumps))), []
    while True:
        expected = mixture.field_count + sum(fitted.expected for fitted in mixture.clumps)
        sweeps.append(Sweep(mixture.clumps[:], np.log(mixture.density).sum() - expected, gaining))
        if not gaining or len(sweeps) > 2 * tuning.ROUNDS:
            return sweeps
        gaining = mixture.refit_clumps(gaining)
