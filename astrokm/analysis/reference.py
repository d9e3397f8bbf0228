"""Reference sets for the gap statistic: random points with the data's shape and no clusters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy.spatial import ConvexHull, Delaunay

from astrokm.arrays import Floats
from astrokm.core.space import Columns, Space
from astrokm.sky.cone import Cone
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import deg_to_chord, separation_deg

SkyToColumns: TypeAlias = Callable[[Floats, Floats], Columns]
_MAX_HULL_DIMENSIONS = 3  # beyond this a hull has too many faces, and too little of the volume
_LONGEST_EDGE = 5  # of a triangle in the tight outline, in mean spacings between objects


class Drawn(NamedTuple):
    """One reference set. Its inertia is divided by `area`, its area relative to the data's."""

    columns: Columns
    area: float = 1.0


@dataclass(frozen=True)
class Reference:
    """A way to draw reference sets, each with as many points as the data."""

    description: str
    draw: Callable[[np.random.Generator], Drawn]
    extra_variance: float = 0.0  # shared by all the sets, as a fraction of the variance among them


def from_randoms(randoms: Columns, n: int, name: str) -> Reference:
    """Reference sets of n points, drawn with replacement from a catalogue of randoms."""

    def draw(rng: np.random.Generator) -> Drawn:
        rows = rng.integers(len(randoms[0]), size=n)
        return Drawn([column[rows] for column in randoms])

    # A short catalogue of randoms has chance structure of its own, which every draw shares.
    return Reference(f"the randoms in {name}", draw, extra_variance=n / len(randoms[0]))


def from_cones(cones: Sequence[Cone], n: int, to_columns: SkyToColumns) -> Reference:
    """Reference sets of n points, spread evenly over the union of some cones."""
    reach_deg = np.degrees(deg_to_chord([cone.radius_deg for cone in cones]))
    chances = reach_deg**2 / (reach_deg**2).sum()

    def inside(cone: Cone, reach: float, count: int, rng: np.random.Generator) -> Floats:
        radius, angle = reach * np.sqrt(rng.random(count)), rng.uniform(0, 2 * np.pi, count)
        about = Projection(cone.ra_deg, cone.dec_deg)
        ra, dec = about.to_ra_dec(radius * np.cos(angle), radius * np.sin(angle))
        covers = sum(separation_deg(ra, dec, c.ra_deg, c.dec_deg) <= c.radius_deg for c in cones)
        return np.array([ra, dec])[:, rng.random(count) * covers < 1]

    def draw(rng: np.random.Generator) -> Drawn:
        found = np.empty((2, 0))
        while found.shape[1] < n:
            shares = zip(cones, reach_deg, rng.multinomial(n, chances), strict=True)
            found = np.concatenate([found, *(inside(*share, rng) for share in shares)], axis=1)
        return Drawn(to_columns(*rng.permutation(found, axis=1)[:, :n]))

    what = "the cone that was" if len(cones) == 1 else f"the {len(cones)} cones that were"
    return Reference(f"an even field in {what} asked for", draw)


class Outline:
    """The region that the objects fill, described along their principal axes.

    Sets drawn inside a hull have smaller hulls, so each set's inertia is divided by its own area.
    """

    def __init__(self, points: Floats, to_columns: Callable[[Floats], Columns]) -> None:
        self._mean, self._to_columns = points.mean(axis=1, keepdims=True), to_columns
        axes, spread, _ = np.linalg.svd(points - self._mean, full_matrices=False)
        self._axes = axes[:, spread >= 1e-7 * spread[0]]
        self._points = (points - self._mean).T @ self._axes
        self._boxed = not 1 < self._points.shape[1] <= _MAX_HULL_DIMENSIONS
        # Cuts on columns leave a box along the columns' own axes, which is then the smaller.
        upright = (points - self._mean).T
        if (
            self._boxed
            and self._points.shape == upright.shape
            and self._area(upright) < self._area(self._points)
        ):
            self._axes, self._points = np.eye(len(points)), upright

    @classmethod
    def on_sky(cls, ra_deg: Floats, dec_deg: Floats, to_columns: SkyToColumns) -> "Outline":
        """The outline on an equal-area map, so that points even on it are even on the sky."""
        about = Projection.about(ra_deg, dec_deg)
        return cls(
            np.array(about.to_xy(ra_deg, dec_deg)), lambda xy: to_columns(*about.to_ra_dec(*xy))
        )

    @classmethod
    def of_features(cls, columns: Columns, space: Space) -> "Outline":
        """The outline in the space of the scaled features."""
        return cls(space.embed(columns), space.restore)

    def hull(self) -> Reference:
        """Reference sets that fill the convex hull; or a box, for one feature or over three."""
        if self._boxed:
            box = self._points.min(axis=0), self._points.max(axis=0), self._points.shape
            return self._reference("the objects' bounding box", lambda rng: rng.uniform(*box))
        faces = self._points[ConvexHull(self._points).simplices]
        return self._filling("the convex hull of the objects", np.insert(faces, 0, 0, axis=1))

    @property
    def stretched(self) -> bool:
        """Whether a few far objects make up nearly all of the extent."""
        low, high = np.quantile(self._points, [0.01, 0.99], axis=0)
        return bool(np.median(np.ptp(self._points, axis=0) > 4 * (high - low)))

    def tight(self) -> Reference | None:
        """Reference sets that fill the small Delaunay triangles; None if those are the hull."""
        if self._points.shape[1] != 2:
            return None
        corners, area = self._points[Delaunay(self._points).simplices], self._area(self._points)
        longest = np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2).max(axis=1)
        small = corners[longest <= _LONGEST_EDGE * np.sqrt(area / len(self._points))]
        if not 0 < _volumes(small).sum() < 0.99 * _volumes(corners).sum():
            return None
        return self._filling("a tight outline of the objects", small)

    def _area(self, points: Floats) -> float:
        dimensions = points.shape[1]
        if self._boxed:
            return float(np.exp(2 * np.log(np.ptp(points, axis=0)).mean()))
        return float(ConvexHull(points).volume ** (2 / dimensions))

    def _filling(self, shape: str, simplices: Floats) -> Reference:
        n, chances = len(self._points), _volumes(simplices) / _volumes(simplices).sum()

        def draw(rng: np.random.Generator) -> Floats:
            corners = simplices[rng.choice(len(simplices), n, p=chances)]
            mixed: Floats = np.einsum(
                "ij,ijk->ik", rng.dirichlet(np.ones(corners.shape[1]), n), corners
            )
            return mixed

        return self._reference(shape, draw)

    def _reference(self, shape: str, draw: Callable[[np.random.Generator], Floats]) -> Reference:
        own_area = self._area(self._points)

        def drawn(rng: np.random.Generator) -> Drawn:
            points = draw(rng)
            columns = self._to_columns(self._axes @ points.T + self._mean)
            return Drawn(columns, self._area(points) / own_area)

        return Reference(f"an even field in {shape}", drawn)


def _volumes(simplices: Floats) -> Floats:
    volumes: Floats = np.abs(np.linalg.det(simplices[:, 1:] - simplices[:, :1]))
    return volumes
