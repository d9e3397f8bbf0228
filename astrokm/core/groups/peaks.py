"""The test of a group: it is a peak, so its density falls off along every line through it.

The test counts the objects themselves. A sheet, a band or an edge that the model has fitted badly
therefore cannot pass for a group.
"""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import Fitted, together
from astrokm.core.groups.objects import quantiles, thinned
from astrokm.core.groups.plane import from_plane, to_plane

if TYPE_CHECKING:
    from astrokm.core.groups.mixture import Mixture


class Peak(NamedTuple):
    """How some clumps stand above the densest line through them."""

    ridge_share: float  # the density of like objects on that line, over that at the centre
    evidence: float  # against a field that is everywhere as dense as that line
    radius_rad: float  # it holds half of the members in the footprint


def _windows(offsets: Floats) -> Floats:
    """Weights (17, n) for offsets in half-number radii: the centre, and then 16 rays from it.

    A ray's weight grows outwards, so where an edge cuts it the farthest part in view counts most.
    """
    turns = np.arange(16) * np.pi / 8
    along = np.einsum("ik,in->kn", [np.cos(turns), np.sin(turns)], offsets)
    squared = (offsets * offsets).sum(axis=0)
    sideways = np.maximum(1 - (squared - along * along), 0)
    rays = np.maximum(along - 1, 0) / (tuning.RAY_RADII - 1) * sideways
    return np.vstack([squared < 1, rays * (squared < tuning.RAY_RADII**2)])


@cache
def _grid() -> tuple[Floats, Floats]:
    """Points (2, n) that measure the windows' areas, and the area of each window about each."""
    steps = np.arange(-tuning.RAY_RADII, tuning.RAY_RADII, 1 / 6) + 1 / 12
    points = np.reshape(np.meshgrid(steps, steps), (2, -1))
    return points, _windows(points) / 6**2


class _Star:
    """The centre of a clump and the rays from it, as far as they lie in the footprint."""

    def __init__(self, mixture: "Mixture", clump: Clump, rows: Ints, chances: Floats) -> None:
        self._mixture, self._clump = mixture, clump
        offsets = to_plane(clump.axes, mixture.objects.vectors.take(rows, axis=1))
        self.radius_rad = float(quantiles(np.hypot(*offsets), [0.5], chances)[0])
        # In this frame the clump is round, and half of its members lie within a radius of 1.
        frame = np.linalg.cholesky(clump.sky_scatter)
        radii = np.hypot(*np.einsum("ij,jn->in", np.linalg.inv(frame), offsets))
        self.frame = frame * max(quantiles(radii, [0.5], chances)[0], tuning.NARROWEST)
        points, areas = _grid()
        seen = areas[:, mixture.footprint.holds(from_plane(clump.axes, self.frame @ points))]
        self._areas_sr = (seen.sum(axis=1) + 1e-12) * np.linalg.det(self.frame)
        # A ray that leaves the footprint at once says nothing, so its line rests on the other ray.
        self._in_view = seen[1:].sum(axis=1) > areas[1].sum() / 100

    def counted(self, rows: Ints, weights: Floats) -> Floats:
        """The total weight of these objects in each window."""
        drawn, counts = thinned(weights + 1e-12, self._mixture.fitter.draws[rows])
        offsets = to_plane(self._clump.axes, self._mixture.objects.vectors[:, rows[drawn]])
        windows = _windows(np.linalg.solve(self.frame, offsets))
        totals: Floats = np.einsum("kn,n->k", windows, counts * weights[drawn])
        return totals

    def top(self, counts: Floats) -> float:
        """The density at the centre, per steradian."""
        return float(counts[0] / self._areas_sr[0]) + 1e-100

    def lines(self, counts: Floats) -> Floats:
        """The density on each line, which is that on the sparser of its rays; 0 if unseen."""
        rays = np.where(self._in_view, counts[1:] / self._areas_sr[1:], np.inf)
        return np.nan_to_num(
            rays.reshape(2, -1).min(axis=0), posinf=0 if self._in_view.any() else 1e100
        )


def peak_of(mixture: "Mixture", parts: list[Fitted], rest: Floats, unclaimed: Floats) -> Peak:
    """Test some clumps as one group, given the density of all else at their rows.

    Each object counts by its share in `unclaimed`, which is what stronger groups have left of it.
    """
    whole, vectors = together(parts), mixture.objects.vectors
    rows, chances = whole.rows, whole.density / (whole.density + rest) + 1e-100
    star = _Star(mixture, whole.clump, rows, chances)

    # On a band too narrow for its map, the field is denser than the model takes it to be.
    # A Plummer profile's own wings give a ray a twentieth of its top, and twice that is allowed.
    around = whole.clump.rows_within(vectors, tuning.RAY_RADII * np.linalg.norm(star.frame, 2))
    every = star.counted(around, unclaimed[around])
    crowd, lines = star.top(every), star.lines(every - 1)
    field_per_sr = np.average(mixture.field_per_sr[rows], weights=chances)
    raised = np.clip((lines.max() - (crowd - field_per_sr) / 10) / field_per_sr, 1, 1e6)
    band_share = np.clip(np.ptp(lines.clip(0)) / max(crowd - lines.clip(0).min(), 1e-100), 0, 1)

    # An object's likeness is the probability of membership that its features would earn it at the
    # half-number radius. It does not depend on where the object is.
    per_sr = np.sum([part.clump.per_sr(vectors[:, rows]) for part in parts], axis=0)
    in_features = whole.density / per_sr
    odds = in_features * mixture.field_per_sr[rows] / mixture.field_density[rows]
    odds *= quantiles(per_sr, [0.5], chances)[0] / field_per_sr
    likeness = odds / (1 + odds)
    typical = np.average(likeness, weights=chances) + 1e-100
    near, likeness = np.isin(rows, around), likeness * unclaimed[rows]
    like = star.counted(rows[near], likeness[near])
    # A ray counts a third of a member more than it holds, so a short empty one proves nothing.
    top, ridge = star.top(like), star.lines(like + typical / 3).max()
    # If most objects here are alike, a band counts against them although its features drift.
    ridge_share = max(ridge / top, band_share * top / crowd)

    # Like objects that the model does not expect on the line are taken to cover the whole field.
    beneath = raised * star.top(star.counted(rows[near], (likeness * (1 - chances))[near]))
    height = max(top - beneath, 1e-100)
    sheet = star.lines(like - typical / 2).max() - beneath - height / 10
    sheet = np.clip(sheet, 0, height)
    lowered = whole.scaled((height - sheet) / max(top - beneath / raised, 1e-100))
    evidence = lowered.evidence(raised * rest + sheet / typical * in_features)
    return Peak(float(ridge_share), evidence, star.radius_rad)
