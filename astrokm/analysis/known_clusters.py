"""Which of a run's clusters are known ones. docs/statistics.md gives the rule."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from astrokm.analysis.statistics.members import by_cluster
from astrokm.arrays import Floats, Ints
from astrokm.sky.vectors import deg_to_chord, separation_deg, unit_vectors

NO_MATCH = -1
_REACH = 1.5  # in median radii: about the edge of an evenly filled patch
_MOST_WIDTHS = 3.0
_LEAST_RADIUS_DEG = 1 / 3600
_FEWEST_VALUES = 3
# How far two catalogues' values for one cluster differ through calibration and rounding alone:
# a share of the value, and an amount in km/s, mas/yr or mas.
_SYSTEMATIC_SHARE = 0.01
_SYSTEMATIC = {"velocity": 5.0, "pmra": 0.05, "pmdec": 0.05, "parallax": 0.05}


class Found(NamedTuple):
    """A run's clusters. Quantities are velocity, pmra, pmdec and parallax, NaN where unknown."""

    ra_deg: Floats  # (k,)
    dec_deg: Floats
    median_radius_deg: Floats
    labels: Ints  # (n,)
    quantities: Mapping[str, Floats]  # of each object


class Known(NamedTuple):
    """A list of known clusters, with any of the quantities that `Found` may have."""

    ra_deg: Floats
    dec_deg: Floats
    quantities: Mapping[str, Floats]


class Matches(NamedTuple):
    """For each cluster, a row of the known list or NO_MATCH."""

    rows: Ints
    separation_deg: Floats  # NaN with no match
    moving_otherwise: Ints  # the nearest that lies within it, but fails on some quantity


def match_known(found: Found, known: Known) -> Matches:
    """Pair clusters with known ones, one to one, the likeliest pairs first."""
    k, radius_deg = len(found.ra_deg), np.fmax(found.median_radius_deg, _LEAST_RADIUS_DEG)
    cluster, row = _pairs_within(found, known, _REACH * radius_deg)
    apart_deg = separation_deg(
        found.ra_deg[cluster], found.dec_deg[cluster], known.ra_deg[row], known.dec_deg[row]
    )
    # Costs are negative log likelihoods, so a rich, compact cluster beats a sprawl that covers it.
    density = np.bincount(found.labels + 1, minlength=k + 1)[1:].clip(1) / radius_deg**2
    cost = (_MOST_WIDTHS / _REACH * apart_deg / radius_deg[cluster]) ** 2 / 2
    cost -= np.log(density[cluster])
    agrees = np.ones(len(row), bool)
    for name in sorted(found.quantities.keys() & known.quantities.keys()):
        center, width = _centers_and_widths(found, name)
        offset = np.abs(known.quantities[name][row] - center[cluster]) / width[cluster]
        agrees &= ~(offset > _MOST_WIDTHS)
        # A value that agrees counts for more than a missing one.
        vague = _MOST_WIDTHS * np.fmax.reduce(width, initial=0)
        cost += np.nan_to_num(offset**2 / 2 + np.log(width[cluster] / vague))
    chosen = _one_to_one(cluster, row, np.flatnonzero(agrees)[cost[agrees].argsort()], k)
    failing = np.flatnonzero(~agrees)[apart_deg[~agrees].argsort()]
    nearest = _one_to_one(cluster, np.arange(len(row)), failing, k)
    row, apart_deg = np.append(row, NO_MATCH), np.append(apart_deg, np.nan)
    return Matches(row[chosen], apart_deg[chosen], row[nearest])


def _pairs_within(found: Found, known: Known, reach_deg: Floats) -> tuple[Ints, Ints]:
    """Each cluster, repeated beside every known one within its reach."""
    from scipy.spatial import KDTree

    tree = KDTree(unit_vectors(known.ra_deg, known.dec_deg).T)
    centers = unit_vectors(found.ra_deg, found.dec_deg).T
    near = tree.query_ball_point(centers, deg_to_chord(reach_deg.clip(max=180)))
    clusters = np.repeat(np.arange(len(near)), [len(rows) for rows in near])
    return clusters, np.array([row for rows in near for row in rows], int)


def _centers_and_widths(found: Found, name: str) -> tuple[Floats, Floats]:
    """Each cluster's median of a quantity, and how far a published value may be expected to lie."""
    values, k = found.quantities[name], len(found.ra_deg)
    centers, widths = np.full((2, k), np.nan)
    for cluster, group in enumerate(by_cluster(values, found.labels, k)):
        if len(group := group[np.isfinite(group)]) >= _FEWEST_VALUES:
            centers[cluster] = np.median(group)
            spread = 1.4826 * np.median(np.abs(group - centers[cluster]))
            # Half the spread allows for another choice of members; the rest is a median's error.
            widths[cluster] = spread * np.sqrt(1 / 4 + np.pi / 2 / len(group))
    return centers, np.hypot(widths, np.hypot(_SYSTEMATIC[name], _SYSTEMATIC_SHARE * centers))


def _one_to_one(cluster: Ints, row: Ints, queue: Ints, k: int) -> Ints:
    """The pair that each cluster gets, when pairs are taken in turn if both sides are free."""
    chosen, taken = np.full(k, NO_MATCH), set()
    for pair in queue.tolist():
        if chosen[cluster[pair]] == NO_MATCH and row[pair] not in taken:
            chosen[cluster[pair]] = pair
            taken.add(row[pair])
    return chosen
