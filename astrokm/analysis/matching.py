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
    """The names and positions by which objects are matched. A plain catalogue has no positions."""

    names: Texts | None
    ra_deg: Floats | None = None
    dec_deg: Floats | None = None


class _Sites(NamedTuple):
    """Distinct positions, so that a pile of duplicates costs what one object does."""

    points: Floats  # (sites, 3)
    starts: Ints  # where each site's objects begin in `objects`, and where the last one's end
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
    """Add to `pairs` the matches by position among the objects that are still unmatched."""
    for thinned in (False, True):
        if pairs.shape[1] == min(vectors_a.shape[1], vectors_b.shape[1]):
            return pairs
        a, b = _free_sites(vectors_a, pairs[0]), _free_sites(vectors_b, pairs[1])
        if (near := _neighbours(a.points, b.points, chord + _ROUNDING)) is not None:
            return np.hstack([pairs, _nearest_first(*near, a, b)])
        if not thinned and chord > _ROUNDING:
            # Close pairs come first anyway, and settling them thins the crowd.
            pairs = _add_nearest(pairs, vectors_a, vectors_b, chord / 3)
    raise AstrokmError(
        f"The catalogues are too crowded to match by position: over {MAX_MATCH_PAIRS:,} "
        "rival pairs lie within the match radius. Use a smaller one."
    )


def _free_sites(vectors: Floats, taken: Ints) -> _Sites:
    free = np.delete(np.arange(vectors.shape[1]), taken)
    x, y, z = vectors.take(free, axis=1)
    # This order puts equal positions together, and near ones too, which speeds the tree.
    objects = free[np.argsort(np.floor(z * 500) * 8 + x + y / np.e + z / np.pi, kind="stable")]
    ordered = vectors.take(objects, axis=1)
    starts = np.flatnonzero(np.r_[True, (ordered[:, 1:] != ordered[:, :-1]).any(axis=0)])
    return _Sites(ordered.T[starts], np.append(starts, len(objects)), objects)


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


def _nearest_first(sites: Pairs, distances: Floats, a: _Sites, b: _Sites) -> Pairs:
    """Pair the objects at these pairs of sites, nearest first where several compete."""
    plain = np.ones(len(distances), bool)
    for side, own in zip((a, b), sites, strict=True):
        plain &= (np.bincount(own)[own] == 1) & (np.diff(side.starts)[own] == 1)
    queue = sites[:, ~plain][:, np.argsort(distances[~plain], kind="stable")]
    lone = [a.starts[sites[0, plain]], b.starts[sites[1, plain]]]
    in_a, in_b = np.hstack([lone, _in_turn(queue, a.starts.tolist(), b.starts.tolist())])
    return np.array([a.objects[in_a], b.objects[in_b]])


def _in_turn(queue: Pairs, starts_a: list[int], starts_b: list[int]) -> Pairs:
    """Go through the pairs of sites in order, pairing any objects that both still have free."""
    next_a, next_b, places = starts_a.copy(), starts_b.copy(), []
    for i, j in zip(*queue.tolist(), strict=True):
        while next_a[i] < starts_a[i + 1] and next_b[j] < starts_b[j + 1]:
            places.append((next_a[i], next_b[j]))
            next_a[i] += 1
            next_b[j] += 1
    return np.array(places, np.intp).reshape(-1, 2).T
