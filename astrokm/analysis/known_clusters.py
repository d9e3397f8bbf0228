"""Which of a run's clusters are known ones. docs/comparing.md gives the rule."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.sky.vectors import chord_to_deg, deg_to_chord, unit_vectors

NO_MATCH = -1
_REACH = 1.5  # in median radii: about the edge of an evenly filled patch
# A distinct proper motion identifies a cluster, even if the catalogue holds only its outskirts.
_REACH_BY_MOTION, _MOTIONS = 4.0, ("pmra", "pmdec")
_REACH_BY_VELOCITY = 2.5  # about the edge of a halo, in which finders may choose different centres
_MOST_WIDTHS = 3.0
_PLACE_COST = (_MOST_WIDTHS / _REACH) ** 2 / 2  # at one median radius; it grows as the square
_SURROUNDINGS = 8.0  # in median radii: the entries this near show how crowded the list is
_MOST_CHANCE = 0.05  # the chance allowed that a randomly placed entry would match as well
_SIGMA_PER_MAD = 1.4826
_LEAST_RADIUS_DEG = 1 / 3600
_FEWEST_VALUES = 3
_SAMPLE, _FOOTPRINT_NEIGHBOURS = 200_000, 12
# How far two catalogues' values for one cluster differ through calibration and rounding alone:
# a share of the value, and an amount in km/s, mas/yr or mas.
_SYSTEMATIC_SHARE = 0.01
_SYSTEMATIC = {"velocity": 5.0, "pmra": 0.05, "pmdec": 0.05, "parallax": 0.05}


class FoundClusters(NamedTuple):
    """A run's clusters. Quantities are velocity, pmra, pmdec and parallax, NaN where unknown."""

    ra_deg: Floats  # (k,)
    dec_deg: Floats
    median_radius_deg: Floats
    labels: Ints  # (n,)
    quantities: Mapping[str, Floats]  # of each object, background included


class KnownClusters(NamedTuple):
    """A list of known clusters, with any of the quantities that `FoundClusters` may have."""

    ra_deg: Floats
    dec_deg: Floats
    quantities: Mapping[str, Floats]
    n_references: Floats | None = None  # the papers about each


class Matches(NamedTuple):
    """For each cluster, a row of the known list or NO_MATCH."""

    rows: Ints
    separation_deg: Floats  # NaN with no match
    n_fitting: Ints  # the rows that fit, of which the match is one; there may be some but no match
    moving_otherwise: Ints  # the nearest entry inside it whose motion or parallax disagrees


def match_known(found: FoundClusters, known: KnownClusters) -> Matches:
    """Pair clusters with known ones, the likeliest first, and drop pairs that chance could make."""
    k, radius_deg = len(found.ra_deg), np.fmax(found.median_radius_deg, _LEAST_RADIUS_DEG)
    cluster, row, apart_deg, extent_deg = _pairs_within(found, known, _SURROUNDINGS * radius_deg)
    radii = apart_deg / radius_deg[cluster]
    offsets, own_cost = _offsets(found, known, cluster, row)
    agrees = np.fmax.reduce([np.zeros(len(row)), *offsets.values()]) <= _MOST_WIDTHS
    has_motion = np.isfinite([offsets.get(name, radii * np.nan) for name in _MOTIONS]).all(axis=0)
    has_velocity = np.isfinite(offsets.get("velocity", radii * np.nan))
    reach = np.select(
        [
            has_motion & _agree_in(found, _MOTIONS)[cluster],
            has_velocity & _agree_in(found, ("velocity",))[cluster],
        ],
        [_REACH_BY_MOTION, _REACH_BY_VELOCITY],
        _REACH,
    )
    fits = agrees & (radii <= reach)
    # Costs are negative log likelihoods, so a compact cluster beats a diffuse one that covers it.
    density = np.bincount(found.labels + 1, minlength=k + 1)[1:].clip(1) / radius_deg**2
    own_cost -= np.log(density[cluster])
    cost = own_cost + _PLACE_COST * radii**2
    chosen = _one_to_one(cluster, row, _rising(cost, fits), k)

    # Drop a match if the other entries that agree in motion could well lie as close by chance.
    as_good = ((np.append(cost, 0)[chosen[cluster]] - own_cost) / _PLACE_COST).clip(0, reach**2)
    rival = agrees & (chosen[cluster] != np.arange(len(row)))
    area = np.maximum(extent_deg / radius_deg, _REACH) ** 2
    chosen[np.bincount(cluster, as_good * rival, k) > _MOST_CHANCE * area] = NO_MATCH

    otherwise = _rising(radii, ~agrees & (radii <= _REACH))
    nearest = _one_to_one(cluster, np.arange(len(row)), otherwise, k)
    row, apart_deg = np.append(row, NO_MATCH), np.append(apart_deg, np.nan)
    return Matches(
        row[chosen], apart_deg[chosen], np.bincount(cluster[fits], minlength=k), row[nearest]
    )


def _rising(values: Floats, usable: Mask) -> Ints:
    return np.flatnonzero(usable)[values[usable].argsort(kind="stable")]


def _agree_in(found: FoundClusters, quantities: tuple[str, ...]) -> Mask:
    """Flag the clusters in which each quantity spreads at most half as widely as in all objects."""
    k = len(found.ra_deg)
    narrow = np.full(k, {*quantities} <= found.quantities.keys())
    for name in found.quantities.keys() & quantities:
        values = found.quantities[name]
        sample = values[:: len(values) // _SAMPLE + 1]
        overall = _summaries(sample, np.zeros(len(sample), int), 1)[1]
        narrow &= _summaries(values, found.labels, k)[1] <= overall / 2
    return narrow


def _offsets(
    found: FoundClusters, known: KnownClusters, cluster: Ints, row: Ints
) -> tuple[dict[str, Floats], Floats]:
    """Compare each pair's velocity, proper motion and parallax.

    Returns each difference as a multiple of its tolerance, and the pair's negative log likelihood.
    """
    offsets, cost = {}, np.zeros(len(row))
    for name in sorted(found.quantities.keys() & known.quantities.keys()):
        center, spread, n = _summaries(found.quantities[name], found.labels, len(found.ra_deg))
        # Half the spread allows for another choice of members; the rest is a median's error.
        random = spread * np.sqrt(1 / 4 + np.pi / 2 / n)
        width = np.hypot(random, np.hypot(_SYSTEMATIC[name], _SYSTEMATIC_SHARE * center))
        offsets[name] = np.abs(known.quantities[name][row] - center[cluster]) / width[cluster]
        # A value that agrees counts for more than a missing one.
        vague = _MOST_WIDTHS * np.fmax.reduce(width, initial=0)
        cost += np.nan_to_num(offsets[name] ** 2 / 2 + np.log(width[cluster] / vague))
    if known.n_references is not None:
        # Prefer well-studied entries: SIMBAD lists dozens of groups in Coma, each from one paper.
        cost -= np.log(np.fmax(known.n_references[row], 1))
    return offsets, cost


def _pairs_within(
    found: FoundClusters, known: KnownClusters, reach_deg: Floats
) -> tuple[Ints, Ints, Floats, Floats]:
    """The cluster, row and separation of each pair that lies within the cluster's reach.

    The fourth array is each cluster's reach, cut short where the whole list lies nearer than that.
    """
    from scipy.spatial import KDTree

    tree = KDTree(unit_vectors(known.ra_deg, known.dec_deg).T)
    centers = unit_vectors(found.ra_deg, found.dec_deg).T
    near = tree.query_ball_point(centers, deg_to_chord(reach_deg))
    cluster = np.repeat(np.arange(len(near)), [len(rows) for rows in near])
    row = np.array([row for rows in near for row in rows], int)
    apart_deg = chord_to_deg(np.linalg.norm(centers[cluster] - tree.data[row], axis=1))
    farthest_deg = 180 - chord_to_deg(tree.query(-centers)[0])
    return cluster, row, apart_deg, np.minimum(reach_deg, farthest_deg)


def _summaries(values: Floats, labels: Ints, k: int) -> Floats:
    """Each cluster's median, robust standard deviation and number of values; NaN for too few."""
    usable = np.isfinite(values) & (labels >= 0)
    values, labels = values[usable], labels[usable]
    counts = np.bincount(labels, minlength=k)
    starts = counts.cumsum() - counts

    def medians(values: Floats) -> Floats:
        rising = np.append(values[np.lexsort((values, labels))], np.nan)
        return np.asarray(rising[[starts + (counts - 1) // 2, starts + counts // 2]].mean(axis=0))

    centers = medians(values)
    spreads = _SIGMA_PER_MAD * medians(np.abs(values - centers[labels]))
    return np.where(counts >= _FEWEST_VALUES, [centers, spreads, counts], np.nan)


def in_footprint(places_deg: Floats, objects_deg: Floats) -> Mask:
    """Which places lie among the objects. Both are RA and Dec, shaped (2, n).

    A place does if it is no farther from the nearest object than that object's neighbours are.
    """
    from scipy.spatial import KDTree

    sample = objects_deg[:, :: objects_deg.shape[1] // _SAMPLE + 1]
    tree = KDTree(unit_vectors(*sample).T, balanced_tree=False)
    gaps, nearest = tree.query(unit_vectors(*places_deg).T)
    spacings, _ = tree.query(tree.data[nearest], [min(_FOOTPRINT_NEIGHBOURS, tree.n)])
    return np.asarray(gaps <= spacings[:, 0])


def _one_to_one(cluster: Ints, row: Ints, queue: Ints, k: int) -> Ints:
    """Choose a pair for each cluster, taking those in `queue` in turn while both sides are free."""
    chosen, taken = np.full(k, NO_MATCH), set()
    for pair in queue.tolist():
        if chosen[cluster[pair]] == NO_MATCH and row[pair] not in taken:
            chosen[cluster[pair]] = pair
            taken.add(row[pair])
    return chosen
