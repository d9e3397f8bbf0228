"""The search: rich haloes from the top down, poor ones from the bottom up, all refitted at once.

Each halo has a leader, the member that stands best for its centre. A galaxy that no halo holds
leads a halo of its own, and a halo falls into a heavier one that claims its centre firmly enough.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.haloes import tuning
from astrokm.core.haloes.field import Field
from astrokm.core.haloes.galaxies import Galaxies, distance_mpc, volume_per_sr
from astrokm.core.haloes.halo import Claims, Haloes, best_of_each, claims_among
from astrokm.core.haloes.neighbours import Neighbours, Shortlist, pairs_within, tree_of
from astrokm.core.haloes.sizes import Measures, measures_of, sizes_of


class Found(NamedTuple):
    """Haloes, down to those of a single galaxy."""

    haloes: Haloes
    leaders: Ints
    implied_mpc: Floats  # the size that each one's richness or light implies


def search(
    neighbours: Neighbours,
    field: Field,
    steps: int,
    at: Iterable[Floats] = (),
    progress: Callable[[int], None] = lambda _: None,
) -> Found:
    """Start large haloes at the densest places and `at` some unit vectors, and refit them.

    The galaxies must be in the order of their velocities.
    """
    galaxies, seeds = neighbours.galaxies, _rich_seeds(neighbours.galaxies, field, at)
    size_mpc = np.full(len(seeds), tuning.SEED_SIZE_MPC)
    haloes = Haloes(galaxies.vectors[:, seeds], galaxies.velocity_kms[seeds], size_mpc)
    found, shortlist = Found(haloes, seeds, size_mpc), Shortlist(neighbours)
    for step in range(steps):
        found, kept = _refitted(found, shortlist.claims(found.haloes), galaxies, field)
        shortlist.keep(kept)
        progress(step + 1)
    return found


def _rich_seeds(galaxies: Galaxies, field: Field, at: Iterable[Floats]) -> Ints:
    """The galaxies at which the likelihood of a cluster's core, against the field, has a peak."""
    velocity_kms = galaxies.velocity_kms
    angle = tuning.SEED_RADIUS_MPC / distance_mpc(velocity_kms)
    depth = np.cumsum(np.diff(velocity_kms, prepend=0) * angle) / tuning.SEED_WINDOW_KMS
    points = np.vstack([galaxies.vectors, depth])
    count = tree_of(points).query_ball_point(points.T, angle, return_length=True)
    per_sr_kms = field.density_of(velocity_kms) * volume_per_sr(velocity_kms)
    expected = 1 + per_sr_kms * 4 / 3 * np.pi * angle**2 * tuning.SEED_WINDOW_KMS
    evidence = np.where(count > expected, count * np.log(count / expected) - count + expected, 0)
    dense = np.flatnonzero(evidence > tuning.SEED_EVIDENCE)
    tree, peaks = tree_of(points[:, dense]), dense
    # A narrow look discards most of a rich core cheaply, and the wide one then has few pairs.
    for reach in 0.1, 0.4, 1.5:
        first, second = pairs_within(tree, points[:, peaks], reach * angle[peaks])
        highest = best_of_each(first, evidence[dense[second]] + 1e-12 * second, len(peaks))
        peaks = peaks[dense[second[highest]] == peaks]
    if not len(peaks):  # a small cone may hold one halo, and no field to show it up
        peaks = np.argmax(count, keepdims=True)
    for place in at:
        nearness = np.exp(-np.linalg.norm(galaxies.vectors.T - place, axis=1) / angle)
        peaks = np.union1d(peaks, np.argmax(nearness / angle * count / expected))
    return peaks


def _standing(found: Found, claims: Claims, galaxies: Galaxies) -> Claims:
    """The claims that remain once haloes have fallen. None is on a heavier halo's leader."""
    haloes, k = found.haloes, len(found.leaders)
    led = np.full(len(galaxies), -1)
    led[found.leaders] = np.arange(k)
    rivals = led[claims.galaxy]
    contests = np.flatnonzero((rivals >= 0) & (rivals != claims.halo))
    claimant, rival = claims.halo[contests], rivals[contests]
    # A fragment shares its halo's dispersion, so only richness tells which is the heavier.
    mass = found.implied_mpc**3 * (1 + 1e-12 * np.arange(k))  # no two are equal
    ratio = mass[rival] / mass[claimant]
    members = claims.total(claims.probabilities() * claims.sharpness(haloes), k) + 1e-9
    error_kms = galaxies.error_kms[found.leaders] / np.sqrt(np.maximum(members, 1))
    centers = Galaxies(haloes.vectors, haloes.velocity_kms, error_kms, mass)
    # A rival that is nearly as rich is more often a neighbour than a part of its claimant.
    richness = members / (members + tuning.RIVAL_MEMBERS)
    bar = tuning.FALL + tuning.RIVAL * richness[rival] * np.minimum(
        members[rival] / members[claimant], 1
    )
    falls = (ratio < 1) & (claims_among(haloes, centers, claimant, rival).odds > bar)
    falls &= np.bincount(rival, falls, k)[claimant] == 0  # not into one that is falling itself
    fallen = np.bincount(rival, falls, k) > 0
    allowed = ~fallen[claims.halo]
    allowed[contests[(ratio > 1) & ~fallen[rival]]] = False
    return claims.only(allowed)


def _refitted(found: Found, claims: Claims, galaxies: Galaxies, field: Field) -> tuple[Found, Ints]:
    """One step. Also gives which haloes were kept; they come first, and new ones follow."""
    haloes, k = found.haloes, len(found.leaders)
    claims = _standing(found, claims, galaxies)
    leads = claims.galaxy == found.leaders[claims.halo]
    chances = claims._replace(odds=claims.odds * ~leads).probabilities()
    free = np.bincount(claims.galaxy, chances, len(galaxies)) <= 0.5
    free[claims.galaxy[leads & (claims.odds > 1)]] = False
    chances[leads] = 1

    # Light tells most about a poor halo. In a rich one, the count is the steadier guide.
    count = claims.total(chances, k)
    regard = tuning.LIGHT_MEMBERS / (tuning.LIGHT_MEMBERS + count)
    light = 1 + (galaxies.light[claims.galaxy] - 1) * regard[claims.halo]
    measures = measures_of(haloes, claims, chances, light, galaxies, field)
    # The centre climbs to the nearest peak of light.
    pull = chances * light / np.hypot(claims.radius, tuning.CENTER_SOFT) ** 3
    vectors = np.array([claims.total(pull * axis[claims.galaxy], k) for axis in galaxies.vectors])

    # Of two haloes that choose one leader, the richer goes on.
    fitness = pull * np.exp(-(claims.offset_kms**2) / claims.variance / 2)
    kept = np.flatnonzero((count > 0) & (measures.velocity_kms > tuning.NEAREST_KMS))
    leaders = claims.galaxy[best_of_each(claims.halo, fitness, k)[kept]]
    alone = best_of_each(leaders, count[kept], len(galaxies))[leaders] == np.arange(len(kept))
    kept, leaders = kept[alone], leaders[alone]
    free[leaders] = False

    # Each galaxy that is in no halo founds one.
    new = galaxies[free]
    of_new = new.light, np.zeros(len(new)), np.zeros(len(new)), new.velocity_kms
    measures = Measures(*(np.append(a[kept], b) for a, b in zip(measures, of_new, strict=True)))
    size_mpc, implied_mpc = sizes_of(measures, field)
    vectors = np.hstack([vectors[:, kept] / np.linalg.norm(vectors, axis=0)[kept], new.vectors])
    haloes = Haloes(vectors, measures.velocity_kms, size_mpc)
    return Found(haloes, np.append(leaders, np.flatnonzero(free)), implied_mpc), kept
