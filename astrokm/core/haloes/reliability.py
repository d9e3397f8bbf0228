"""Which haloes are more than coincidences, judged by copies with their redshifts shuffled."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import isotonic_regression
from scipy.special import gammainc, ndtri_exp

from astrokm.arrays import Floats, padded
from astrokm.core.haloes import tuning
from astrokm.core.haloes.field import Coverage, Field
from astrokm.core.haloes.galaxies import Galaxies
from astrokm.core.haloes.halo import Claims
from astrokm.core.haloes.neighbours import Neighbours, tree_of
from astrokm.core.haloes.search import Found, search
from astrokm.core.haloes.sizes import isolation_of

_TAIL = 10  # the copies' best haloes, from which the chance of better ones is extrapolated


class Shuffle(NamedTuple):
    """Velocities as they would fall if they had nothing to do with position.

    They follow the survey's own haloes, walls and all. A cluster counts once, so one that fills a
    cone is not its own background; where haloes are few, the smooth field stands in for them.
    """

    haloes_kms: Floats  # rising
    weight: float  # of those velocities, against the smooth field
    field: Field

    @classmethod
    def of(cls, found: Found, galaxies: Galaxies, field: Field) -> "Shuffle":
        """The shuffle of a survey in which these haloes were found."""
        is_sharp = galaxies.error_kms[found.leaders] < tuning.VAGUE_KMS
        weight = is_sharp.sum() / (len(is_sharp) + tuning.SMOOTH_HALOES)
        return cls(np.sort(found.haloes.velocity_kms[is_sharp]), weight, field)

    def share_per_kms(self, velocity_kms: Floats) -> Floats:
        """How common a velocity is by chance: among the haloes or, if more, in the smooth field.

        A halo that has swallowed a slice of a narrow beam leaves no others at its velocity, and
        the gap that it has made itself must not count in its favour.
        """
        low, high = self.haloes_kms.searchsorted(
            np.add.outer([-tuning.WALL_KMS, tuning.WALL_KMS], velocity_kms)
        )
        sharp = (high - low) / (2 * tuning.WALL_KMS * max(len(self.haloes_kms), 1))
        smooth = self.field.share_per_kms(velocity_kms)
        density: Floats = smooth + self.weight * np.maximum(sharp - smooth, 0)
        return density

    def copy_of(self, galaxies: Galaxies, rng: np.random.Generator) -> Galaxies:
        """The same positions with new velocities. Errors and light keep their rank in velocity."""
        n = rng.binomial(len(galaxies), self.weight)
        sharp_kms = rng.choice(self.haloes_kms, n) + tuning.WALL_KMS * rng.uniform(-1, 1, n)
        drawn_kms = np.append(sharp_kms, self.field.drawn_kms(len(galaxies) - n, rng))
        velocity_kms = np.sort(drawn_kms).clip(*self.field.edges_kms[[0, -1]])
        vectors = galaxies.vectors[:, rng.permutation(len(galaxies))]
        return replace(galaxies, vectors=vectors, velocity_kms=velocity_kms)


class Verdict(NamedTuple):
    """What the shuffled copies say of each halo. The figures are 0 for one that is no group."""

    reliability: Floats
    significance: Floats


def judged(
    found: Found, claims: Claims, galaxies: Galaxies, field: Field, seed: int, n_searched: int
) -> Verdict:
    """Compare the haloes of a survey, or of a tile of `n_searched` galaxies, with chance."""
    shuffle = Shuffle.of(found, galaxies, field)
    evidence, chance = (
        evidence_of(found, claims, galaxies, shuffle),
        Chance.of(galaxies, shuffle, seed),
    )
    members = claims.total(claims.probabilities() > 0.5, len(evidence))
    is_group = np.isfinite(evidence)
    reliability = chance.reliability(
        evidence[is_group], members[is_group], len(galaxies), n_searched
    )
    significance = chance.significance(evidence[is_group])
    return Verdict(padded(reliability, is_group, 0.0), padded(significance, is_group, 0.0))


def evidence_of(found: Found, claims: Claims, galaxies: Galaxies, shuffle: Shuffle) -> Floats:
    """Each halo's log-likelihood ratio against chance; NaN if it is no group.

    It asks whether the galaxies in the halo's part of the sky share its redshift, and so is not
    misled where a survey went deeper. The leader, which shares it by construction, is left out.
    """
    haloes, k = found.haloes, len(found.leaders)
    claims = claims.only(claims.galaxy != found.leaders[claims.halo])
    # Haloes of one galaxy are part of the field, and take no share of it.
    claims = claims.only((claims.total(claims.odds > 1, k) > 0)[claims.halo])
    chances, aperture = claims.probabilities(), np.full(k, -1.0)
    np.maximum.at(aperture, claims.halo[chances > 0.5], claims.radius[chances > 0.5])
    groups, inside = np.flatnonzero(aperture >= 0), claims.radius <= aperture[claims.halo]
    claims, chances = claims.only(inside), chances[inside]
    chords = (aperture * haloes.size_rad)[groups] * (1 + 1e-6) + 1e-12
    in_sight = np.ones(k)
    in_sight[groups] = tree_of(galaxies.vectors).query_ball_point(
        haloes.vectors[:, groups].T, chords, return_length=True
    )
    n_claimed = claims.total(np.ones(len(chances)), k)
    in_sight = np.maximum(in_sight - 1, n_claimed)
    share = claims.total(chances, k) / (in_sight + 1e-9)
    width_kms = np.sqrt(claims.variance)
    within = shuffle.field.ends_cut(haloes.velocity_kms[claims.halo], width_kms)[0]
    normal = np.exp(-((claims.offset_kms / width_kms) ** 2) / 2) / (np.sqrt(2 * np.pi) * width_kms)
    ratio = normal / within / shuffle.share_per_kms(galaxies.velocity_kms[claims.galaxy])
    # A galaxy that a neighbouring halo explains is no evidence for this one.
    ratio *= chances * (1 + claims.odds) / claims.odds
    of_claimed = claims.total(np.log1p(share[claims.halo] * (ratio - 1)), k)
    evidence = of_claimed + (in_sight - n_claimed) * np.log1p(-share)
    # A few vague redshifts agree along any filament, which the shuffled copies do not have.
    worth = np.where(galaxies.error_kms > tuning.VAGUE_KMS, tuning.VAGUE_WORTH, 1)
    members = worth[found.leaders] + claims.total(worth[claims.galaxy] * (chances > 0.5), k)
    return np.where(members >= 2, np.maximum(evidence, 0), np.nan)


class Chance(NamedTuple):
    """The haloes that shuffled copies of a survey gave."""

    evidence: Floats  # falling
    n_galaxies: int  # in all the copies

    @classmethod
    def of(cls, galaxies: Galaxies, shuffle: Shuffle, seed: int) -> "Chance":
        """Search several copies of a small survey, or one copy of a part of a large one."""
        rng, field = np.random.default_rng(seed), shuffle.field
        if len(galaxies) > tuning.MOST_SHUFFLED:
            nearness = galaxies.vectors[:, rng.integers(len(galaxies))] @ galaxies.vectors
            galaxies = galaxies[np.sort(np.argsort(-nearness)[: tuning.MOST_SHUFFLED])]
            field = replace(field, coverage=Coverage.of(galaxies.vectors))
        n_copies, parts = min(-(-tuning.FEWEST_SHUFFLED // len(galaxies)), tuning.MOST_COPIES), []
        for _ in range(n_copies):
            copy = Neighbours(shuffle.copy_of(galaxies, rng))
            found = search(copy, field, tuning.SHUFFLED_STEPS)
            claims = copy.claims(found.haloes)
            claims = claims.scaled(isolation_of(found.haloes, claims, field))
            parts.append(evidence_of(found, claims, copy.galaxies, shuffle))
        evidence = np.concatenate(parts)
        return cls(-np.sort(-evidence[np.isfinite(evidence)]), n_copies * len(galaxies))

    def log_rate(self, evidence: Floats) -> Floats:
        """The log of the number of chance haloes with so much evidence, for each galaxy."""
        known = self.evidence if len(self.evidence) else np.zeros(1)
        best = known[:_TAIL]
        scale = max(np.mean(best - best[-1]), tuning.LEAST_TAIL_SCALE)
        count = np.interp(-evidence, -known[len(best) - 1 :], np.arange(len(best), len(known) + 1))
        rate: Floats = (
            np.log((count + 1) / self.n_galaxies) - np.maximum(evidence - best[-1], 0) / scale
        )
        return rate

    def significance(self, evidence: Floats) -> Floats:
        """The normal deviate of the chance that a given galaxy leads so good a halo in a copy."""
        deviate: Floats = -ndtri_exp(np.minimum(self.log_rate(evidence), np.log(0.5)))
        return deviate

    def reliability(
        self, evidence: Floats, members: Floats, n_galaxies: int, n_searched: int
    ) -> Floats:
        """Of haloes with about so much evidence, the share that chance does not account for.

        It is 0 for all unless the survey as a whole has more than chance would give it.
        """
        order, reliability = np.argsort(-evidence), np.zeros(len(evidence))
        expected = n_galaxies * np.exp(self.log_rate(evidence[order]))
        as_many = gammainc(np.arange(1, len(order) + 1), tuning.CHANCE_MARGIN * expected)
        if as_many.min(initial=1) * n_searched / n_galaxies < tuning.FALSE_ALARM:
            # The members of better haloes are not free to make chance ones.
            free = 1 - (np.cumsum(members[order]) - members[order]) / n_galaxies
            expected = np.cumsum(np.diff(expected, prepend=0) * free.clip(0))
            # The count of chance haloes is taken at its upper bound, lest one pass by luck.
            gaps = np.diff(expected + tuning.CHANCE_SIGMAS * np.sqrt(expected), prepend=0)
            reliability[order] = np.clip(1 - isotonic_regression(gaps).x, 0, 1)
        return reliability
