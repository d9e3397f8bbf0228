"""The test of a group: it is a peak, so its density falls off along every line through it.

The test counts the objects themselves. A sheet, a band or an edge that the model has fitted badly
therefore cannot pass for a group.
"""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import Fitted, together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import quantiles
from astrokm.sky.plane import from_plane, to_plane


class Peak(NamedTuple):
    """How some clumps stand above the densest line through them."""

    evidence: float  # against a field that is everywhere as dense as that line
    falls_off: bool  # along every line
    is_island: bool  # cold, far from the field in its features, and all over the footprint


def _windows(offsets: Floats, weights: Floats) -> Floats:
    """The total weight at the centre and on 16 rays from it, for offsets in half-number radii.

    A ray's weight grows outwards, so where an edge cuts it the farthest part in view counts most.
    """
    squared, turns = (offsets * offsets).sum(axis=0), np.arange(8) * np.pi / 8
    out = (squared > 1) & (squared < tuning.RAY_RADII**2)
    along = np.einsum("ik,in->kn", [np.cos(turns), np.sin(turns)], offsets[:, out])
    on_line = np.maximum(along * along + (1 - squared[out]), 0) * weights[out]
    rays = [np.einsum("kn,kn->k", np.maximum(side, 0), on_line) for side in (along - 1, -1 - along)]
    return np.append(weights[squared <= 1].sum(), np.divide(rays, tuning.RAY_RADII - 1))


def peak_of(mixture: Mixture, parts: list[Fitted], claimed: Floats | None = None) -> Peak:
    """Test some clumps as one group, leaving out the share of each object that is `claimed`."""
    whole, vectors = together(parts), mixture.objects.vectors
    clump, rows, rest = whole.clump, whole.rows, mixture.rest(*parts)
    unclaimed = np.ones(len(mixture.objects)) if claimed is None else 1 - claimed
    chances = whole.density / (whole.density + rest) + 1e-100

    # In this frame the clump is round, and half of its members lie within a radius of 1.
    frame = np.linalg.cholesky(clump.sky_scatter)
    offsets = np.linalg.solve(frame, to_plane(clump.axes, vectors[:, rows]))
    scale = max(quantiles(np.hypot(*offsets), [0.5], chances)[0], tuning.NARROWEST)
    frame, offsets = frame * scale, offsets / scale
    steps = np.arange(-tuning.RAY_RADII, tuning.RAY_RADII, 1 / 6) + 1 / 12
    grid = np.reshape(np.meshgrid(steps, steps), (2, -1))
    areas = _windows(grid, mixture.footprint.holds(from_plane(clump.axes, frame @ grid)) / 6**2)
    # A ray that leaves the footprint at once says nothing, so its line rests on the other ray.
    seen, areas_sr = areas[1:].reshape(2, -1) > 0.015, (areas + 1e-12) * np.linalg.det(frame)

    def densest_line(counts: Floats) -> float:
        """A line is as dense as the sparser of its rays, since a neighbour may lie on one."""
        rays = np.where(seen, (counts / areas_sr)[1:].reshape(2, -1), np.inf).min(axis=0)
        return float(rays[seen.any(axis=0)].max()) if seen.any() else 1e100

    # On a band too narrow for its map, the field is denser than the model takes it to be. The sky
    # is full of bands on a scale of degrees, so there a ray gets the benefit of the doubt. A
    # Plummer profile's own wings give a ray a twentieth of its top, and twice that is allowed.
    around = clump.rows_within(vectors, tuning.RAY_RADII * np.linalg.norm(frame, 2))
    places = np.linalg.solve(frame, to_plane(clump.axes, vectors[:, around]))
    every = _windows(places, unclaimed[around])
    doubt = min(np.degrees(clump.radius_rad), 1) * np.sqrt(np.abs(every))
    crowd, band = every[0] / areas_sr[0] + 1e-100, densest_line(every + doubt)
    field_per_sr = np.average(mixture.field_per_sr[rows], weights=chances)
    raised = np.clip((band - (crowd - field_per_sr) / 10) / field_per_sr, 1, 1e6)
    band_share = (densest_line(every) - field_per_sr) / max(crowd - field_per_sr, 1e-100)

    # An object's likeness is the probability of membership that its features would earn it at the
    # half-number radius. It does not depend on where the object is.
    per_sr = np.sum([part.clump.per_sr(vectors[:, rows]) for part in parts], axis=0)
    in_features = whole.density / per_sr
    odds = in_features * mixture.field_per_sr[rows] / mixture.field_density[rows] + 1e-100
    contrast = np.exp(np.average(np.log(odds), weights=chances)) / raised
    odds *= quantiles(per_sr, [0.5], chances)[0] / field_per_sr
    typical = np.average(likeness := odds / (1 + odds), weights=chances) + 1e-100
    like = _windows(offsets, likeness := likeness * unclaimed[rows])
    top = like[0] / areas_sr[0] + 1e-100
    # A ray counts a third of a member more than it holds, so a short empty one proves nothing.
    # If most objects here are alike, a band counts against them although its features drift.
    ridge_share = max(densest_line(like + typical / 3) / top, min(band_share, 1) * top / crowd)

    # A clump that is a peak in its features too may fall off less steeply on the sky. In a sample
    # that is cut to a narrow range of motions, the field itself is cold, and its edges are narrow.
    is_cut = (tuning.COLD * np.abs(mixture.field.patches[0].terms[0].shape.mean) > 0.5).any()
    purity = whole.purity(rest)
    distinct = len(clump.slope) > 1 and (purity > 0.9 or (clump.is_narrow and not is_cut))
    least = tuning.CONTRAST_PER_DIMENSION
    cold = distinct and contrast > least and clump.is_cold(mixture.objects.astrometry)
    sharp = cold or (distinct and contrast > least**2)
    falls_off = ridge_share < tuning.RIDGE_SHARE * (2 if sharp else 1)
    if cold:  # all that is like it on a line is its own outskirts
        covers = 9 * np.pi * np.linalg.det(frame) > mixture.area_sr
        is_island = covers and purity > tuning.PURITY and whole.expected > tuning.SHAPE_MEMBERS
        return Peak(whole.evidence(rest), falls_off, bool(is_island))

    # Like objects that the model does not expect on the line are taken to cover the whole field.
    beneath = raised * _windows(offsets, likeness * (1 - chances))[0] / areas_sr[0]
    height = max(top - beneath, 1e-100)
    sheet = np.clip(densest_line(like - typical / 2) - beneath - height / 10, 0, height)
    kept = (height - sheet) / max(top - beneath / raised, 1e-100)
    lowered = Fitted(clump, rows, kept * whole.density, kept * whole.expected)
    return Peak(lowered.evidence(raised * rest + sheet / typical * in_features), falls_off, False)
