"""Which objects of two catalogues are the same."""

import math
from typing import NamedTuple, TypeAlias

import numpy as np

from astrokm.arrays import Floats, Ints, Texts
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_MATCH_PAIRS
from astrokm.sky.vectors import deg_to_chord, separation_deg, unit_vectors

NAMESAKE_RADIUS_DEG = 1 / 60
_ROUNDING = 1e-15  # of a unit vector

Pairs: TypeAlias = Ints  # shaped (2, n): indices into A, and into B


class Identities(NamedTuple):
    """What tells a catalogue's objects apart. A plain catalogue has no positions."""

    names: Texts | None
    ra_deg: Floats | None = None
    dec_deg: Floats | None = None


class _Sites(NamedTuple):
    """Distinct positions, so that a pile of duplicates costs what one object does."""

    points: Floats  # (sites, 3)
    counts: Ints
    starts: Ints  # where each site's objects begin in `objects`
    objects: Ints


def match_objects(a: Identities, b: Identities, radius_arcsec: float = 1.0) -> tuple[Ints, Ints]:
    """The indices in A, rising, and in B of the objects that the two share.

    An identifier that is unique in both and lies within an arcminute decides first. The rest are
    paired one-to-one within `radius_arcsec`, nearest first.
    """
    if not 0 <= radius_arcsec < math.inf:
        raise AstrokmError(f"The match radius must be 0 arcsec or more, not {radius_arcsec}.")
    pairs = _by_name(a.names, b.names)
    if not (a.ra_deg is None or a.dec_deg is None or b.ra_deg is None or b.dec_deg is None):
        in_a, in_b = pairs
        apart_deg = separation_deg(a.ra_deg[in_a], a.dec_deg[in_a], b.ra_deg[in_b], b.dec_deg[in_b])
        pairs = _add_nearest(
            pairs[:, apart_deg <= NAMESAKE_RADIUS_DEG],
            unit_vectors(a.ra_deg, a.dec_deg),
            unit_vectors(b.ra_deg, b.dec_deg),
            float(deg_to_chord(radius_arcsec / 3600)),
        )
    index_a, index_b = pairs[:, np.argsort(pairs[0])]
    return index_a, index_b


def _by_name(names_a: Texts | None, names_b: Texts | None) -> Pairs:
    if names_a is None or names_b is None:
        return np.empty((2, 0), np.intp)
    (hashes_a, in_a), (hashes_b, in_b) = _unique_names(names_a), _unique_names(names_b)
    _, at_a, at_b = np.intersect1d(hashes_a, hashes_b, assume_unique=True, return_indices=True)
    # In A's order, the names are read from memory much as they lie there.
    pairs = np.array([in_a[at_a], in_b[at_b]])[:, np.argsort(in_a[at_a])]
    return pairs[:, names_a[pairs[0]] == names_b[pairs[1]]]


def _unique_names(names: Texts) -> tuple[Ints, Ints]:
    """The sorted hashes of the names that occur once, and where they occur."""
    hashes = np.fromiter(map(hash, names), np.int64, len(names))
    order = np.argsort(hashes)
    hashes = hashes[order]
    alone = (hashes != hash(None)) & (hashes != hash(""))
    differs = hashes[1:] != hashes[:-1]
    alone[1:] &= differs
    alone[:-1] &= differs
    return hashes[alone], order[alone]


def _add_nearest(pairs: Pairs, vectors_a: Floats, vectors_b: Floats, chord: float) -> Pairs:
    """`pairs`, and those that position gives among the objects that it leaves free."""
    more = _nearest_free(pairs, vectors_a, vectors_b, chord)
    if more is None and chord > _ROUNDING:
        # Close pairs come first anyway, and settling them thins the crowd.
        pairs = _add_nearest(pairs, vectors_a, vectors_b, chord / 3)
        more = _nearest_free(pairs, vectors_a, vectors_b, chord)
    if more is None:
        raise AstrokmError(
            f"The catalogues are too crowded to match by position: over {MAX_MATCH_PAIRS:,} "
            "rival pairs lie within the match radius. Use a smaller one."
        )
    return np.hstack([pairs, more])


def _nearest_free(pairs: Pairs, vectors_a: Floats, vectors_b: Floats, chord: float) -> Pairs | None:
    """Pair the objects that are not in `pairs`; None if there are too many ways to do it."""
    if pairs.shape[1] == min(vectors_a.shape[1], vectors_b.shape[1]):
        return pairs[:, :0]
    a, b = _free_sites(vectors_a, pairs[0]), _free_sites(vectors_b, pairs[1])
    found = _neighbours(a.points, b.points, chord + _ROUNDING)
    if found is None:
        return None
    site_a, site_b, amounts, used_a, used_b = _share_out(*found, a.counts, b.counts)
    step = np.arange(amounts.sum()) - np.repeat(np.cumsum(amounts) - amounts, amounts)
    in_a = a.objects[np.repeat(a.starts[site_a] + used_a, amounts) + step]
    in_b = b.objects[np.repeat(b.starts[site_b] + used_b, amounts) + step]
    return np.array([in_a, in_b])


def _free_sites(vectors: Floats, taken: Ints) -> _Sites:
    free = np.delete(np.arange(vectors.shape[1]), taken)
    x, y, z = vectors.take(free, axis=1)
    # This order puts equal positions together, and near ones too, which speeds the tree.
    objects = free[np.argsort(np.floor(z * 500) * 8 + x + y / np.e + z / np.pi, kind="stable")]
    ordered = vectors.take(objects, axis=1)
    starts = np.flatnonzero(np.r_[True, (ordered[:, 1:] != ordered[:, :-1]).any(axis=0)])
    return _Sites(ordered.T[starts], np.diff(starts, append=len(objects)), starts, objects)


def _neighbours(points_a: Floats, points_b: Floats, chord: float) -> tuple[Pairs, Floats] | None:
    """Every pair of points within `chord`, with its distance; None if there are too many."""
    from scipy.spatial import KDTree

    tree = KDTree(points_b, balanced_tree=False)
    distances, nearest = tree.query(points_a, k=2, distance_upper_bound=chord)
    n_near = np.isfinite(distances).sum(axis=1)
    single, several = np.flatnonzero(n_near == 1), np.flatnonzero(n_near == 2)
    crowd = KDTree(points_a[several], balanced_tree=False)
    if crowd.count_neighbors(tree, chord) > MAX_MATCH_PAIRS:
        return None
    rivals = crowd.sparse_distance_matrix(tree, chord, output_type="ndarray")
    pairs = np.hstack([[single, nearest[single, 0]], [several[rivals["i"]], rivals["j"]]])
    return pairs, np.concatenate([distances[single, 0], rivals["v"]])


def _share_out(pairs: Pairs, distances: Floats, counts_a: Ints, counts_b: Ints) -> Ints:
    """Rows: a site of A, one of B, the objects that they pair, and how many each had paired."""
    site_a, site_b = pairs
    contested = (np.bincount(site_a)[site_a] > 1) | (np.bincount(site_b)[site_b] > 1)
    site_a, site_b = site_a[~contested], site_b[~contested]
    amounts = np.minimum(counts_a[site_a], counts_b[site_b])
    unused = np.zeros_like(amounts)
    queue = pairs[:, contested][:, np.argsort(distances[contested], kind="stable")]
    settled = _in_turn(queue, counts_a.tolist(), counts_b.tolist())
    return np.hstack([[site_a, site_b, amounts, unused, unused], settled])


def _in_turn(queue: Pairs, counts_a: list[int], counts_b: list[int]) -> Ints:
    """`_share_out` for pairs of sites that compete, each taking what those before it have left."""
    used_a, used_b, rows = [0] * len(counts_a), [0] * len(counts_b), []
    for i, j in zip(*queue.tolist(), strict=True):
        if used_a[i] < counts_a[i] and used_b[j] < counts_b[j]:
            amount = min(counts_a[i] - used_a[i], counts_b[j] - used_b[j])
            rows.append((i, j, amount, used_a[i], used_b[j]))
            used_a[i] += amount
            used_b[j] += amount
    return np.array(rows, np.intp).reshape(-1, 5).T
