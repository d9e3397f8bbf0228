"""Which galaxies lie near which haloes, in a time that grows only with the number of pairs."""

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats, Ints
from astrokm.core.haloes import tuning
from astrokm.core.haloes.galaxies import GRID_KMS, Galaxies, distance_mpc
from astrokm.core.haloes.halo import Claims, Haloes, claims_among, kms_per_mpc

# Velocity as a fourth coordinate beside the unit vector, on which a halo's reach is about round.
_KMS = np.append(-GRID_KMS[:0:-1], GRID_KMS)
_KMS_PER_RAD = (
    distance_mpc(_KMS)
    * kms_per_mpc(_KMS)
    * tuning.BREADTH
    * tuning.REACH_SIGMAS
    / tuning.REACH_RADII
)
_DEPTH = np.cumsum(GRID_KMS[1] / _KMS_PER_RAD)
_PRECISE_KMS = 120.0


def tree_of(points: Floats) -> KDTree:
    """A k-d tree of points shaped (d, n), which is quick to build."""
    return KDTree(points.T, balanced_tree=False, compact_nodes=False)


def pairs_within(tree: KDTree, points: Floats, radii: Floats) -> tuple[Ints, Ints]:
    """Each pair of one of the points (d, m) and one of the tree's that is within its radius."""
    found, classes = [np.empty((2, 0), np.intp)], np.floor(2 * np.log2(radii))
    # Two trees are matched far faster than points are looked up, but only at one radius.
    for rows in (np.flatnonzero(classes == each) for each in np.unique(classes)):
        near = tree_of(points[:, rows]).sparse_distance_matrix(
            tree, radii[rows].max(), output_type="ndarray"
        )
        within = near["v"] <= radii[rows][near["i"]]
        found.append(np.array([rows[near["i"][within]], near["j"][within]]))
    first, second = np.hstack(found)
    return first, second


class Neighbours:
    """An index of galaxies. Those with wide errors are reached from farther, and are kept apart."""

    def __init__(self, galaxies: Galaxies) -> None:
        self.galaxies, self._classes = galaxies, []
        error_kms = np.maximum(galaxies.error_kms, tuning.LEAST_ERROR_KMS)
        stretches = 4 ** np.ceil(np.log2(np.maximum(error_kms / _PRECISE_KMS, 1)) / 2)
        for stretch in np.unique(stretches):
            rows = np.flatnonzero(stretches == stretch)
            depth = np.interp(galaxies.velocity_kms[rows], _KMS, _DEPTH) / stretch
            tree = tree_of(np.vstack([galaxies.vectors[:, rows], depth]))
            self._classes.append((rows, tree, stretch, error_kms[rows].max()))

    def near(self, haloes: Haloes) -> tuple[Ints, Ints]:
        """Pairs of a halo and a galaxy, among which are all those within reach."""
        found, depth = [np.empty((2, 0), np.intp)], np.interp(haloes.velocity_kms, _KMS, _DEPTH)
        for rows, tree, stretch, error_kms in self._classes:
            reach_kms = tuning.REACH_SIGMAS * np.hypot(
                tuning.BREADTH * haloes.dispersion_kms, error_kms
            )
            along = depth - np.interp(haloes.velocity_kms - reach_kms, _KMS, _DEPTH)
            radii = np.maximum(tuning.REACH_RADII * haloes.size_rad, along / stretch)
            halo, galaxy = pairs_within(tree, np.vstack([haloes.vectors, depth / stretch]), radii)
            found.append(np.array([halo, rows[galaxy]]))
        halo, galaxy = np.hstack(found)
        return halo, galaxy

    def claims(self, haloes: Haloes) -> Claims:
        """Every claim that these haloes make."""
        claims = claims_among(haloes, self.galaxies, *self.near(haloes))
        return claims.only(claims.odds > 0)


class Shortlist:
    """The galaxies near each halo, looked up again only once it has moved or grown beyond them."""

    def __init__(self, neighbours: Neighbours) -> None:
        self._neighbours = neighbours
        self._listed = Haloes(np.empty((3, 0)), np.empty(0), np.empty(0))
        self._halo = self._galaxy = np.empty(0, np.intp)

    def claims(self, haloes: Haloes) -> Claims:
        """The claims of the haloes that were kept, and of any new ones after them."""
        was, now = self._listed, haloes[np.arange(len(self._listed))]
        across = ((now.vectors - was.vectors) ** 2).sum(axis=0) / was.size_rad**2
        along = ((now.velocity_kms - was.velocity_kms) / (tuning.BREADTH * was.dispersion_kms)) ** 2
        moved = np.sqrt(across / tuning.REACH_RADII**2 + along / tuning.REACH_SIGMAS**2)
        # The last of a halo's reach holds next to no members, and may be missed for a while.
        stale = np.ones(len(haloes), bool)
        stale[: len(was)] = moved + now.size_mpc / was.size_mpc > 1.25
        rows, fresh = np.flatnonzero(stale), ~stale[self._halo]
        halo, galaxy = self._neighbours.near(haloes[rows])
        self._halo = np.append(self._halo[fresh], rows[halo])
        self._galaxy = np.append(self._galaxy[fresh], galaxy)
        self._listed = (was + haloes)[np.arange(len(haloes)) + stale * len(was)]
        claims = claims_among(haloes, self._neighbours.galaxies, self._halo, self._galaxy)
        return claims.only(claims.odds > 0)

    def keep(self, rows: Ints) -> None:
        """Forget all but these haloes, and number them in this order."""
        numbers = np.full(len(self._listed), -1)
        numbers[rows] = np.arange(len(rows))
        halo = numbers[self._halo]
        self._halo, self._galaxy = halo[halo >= 0], self._galaxy[halo >= 0]
        self._listed = self._listed[rows]
