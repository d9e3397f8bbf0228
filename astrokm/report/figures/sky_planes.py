"""Runs laid out on the sky, in a frame chosen to suit their objects."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.blocks import blocks, threaded
from astrokm.errors import AstrokmError
from astrokm.report.figures.plane import Box, Plane, Views
from astrokm.report.figures.sky_frames import AllSky, Field
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import mean_position_deg
from astrokm.store.records import Members, RunRecord

Positions = tuple[Floats, Floats]

_WIDEST_FIELD_DEG = 65  # from the middle of the map
_SMALLEST_FIELD_DEG = 1e-6
_ASPECTS = (0.16, 2.0)
_MARGIN = 0.03
_SAMPLE = 10_000


@dataclass(frozen=True)
class _Conversion:
    """Between positions and the two features of a run that position alone settles."""

    order: int  # -1 if the run has the features the other way round
    to_features: Callable[[Floats, Floats], Positions] = lambda first, second: (first, second)
    to_positions: Callable[[Floats, Floats], Positions] = lambda first, second: (first, second)


def _conversion(run: RunRecord) -> _Conversion | None:
    projection = run.catalog.projection
    if projection is None:
        return None
    for order in (1, -1):
        if run.features[::order] == ("ra_deg", "dec_deg"):
            return _Conversion(order)
        if run.features[::order] == ("x", "y"):
            return _Conversion(order, projection.to_xy, projection.to_ra_dec)
    return None


def is_positional(run: RunRecord) -> bool:
    """Whether an object's place on the sky settles its cluster."""
    return _conversion(run) is not None


def sky_planes(views: Views) -> list[Plane]:
    """A plane for each run, all in one frame."""
    positions = [_positions(run, members) for run, members in views]
    sample = np.hstack([_thinned(*position) for position in positions])
    projection = _middle(sample)
    # The sample settles most wide fields, which then need projecting only once.
    if _is_field([np.array(projection.to_xy(*sample))]):
        points = [_project_all(projection.to_xy, position) for position in positions]
        if _is_field(points):
            centers = [np.array(projection.to_xy(*_centers(run))) for run, _ in views]
            return _planes(Field(projection, _box([*points, *centers])), views, points)
    frame = AllSky(_center_away_from_seam(sample[0]))
    return _planes(frame, views, [_project_all(frame.project, position) for position in positions])


def _positions(run: RunRecord, members: Members) -> Positions:
    if members.ra_deg is None or members.dec_deg is None:
        raise AstrokmError(
            f"Run {run.id} is on a plain catalogue, which has no sky positions. "
            "Try --kind features."
        )
    return members.ra_deg, members.dec_deg


def _centers(run: RunRecord) -> Floats:
    return np.array([run.center_ra_deg, run.center_dec_deg], float)


def _thinned(ra_deg: Floats, dec_deg: Floats) -> Floats:
    stride = len(ra_deg) // _SAMPLE + 1
    return np.array([ra_deg[::stride], dec_deg[::stride]])


def _middle(sample: Floats) -> Projection:
    """The projection about the middle of the outline, so that north is up there."""
    projection = Projection(*mean_position_deg(*sample))
    x, y = projection.to_xy(*sample)
    ra_deg, dec_deg = projection.to_ra_dec((x.min() + x.max()) / 2, (y.min() + y.max()) / 2)
    # A field that is nearly centred on a pole is drawn about it, with RA = 0 straight down or up.
    if 90 - abs(dec_deg) < 0.1 * min(np.ptp(x), np.ptp(y)):
        return Projection(0.0, float(np.copysign(90, dec_deg)))
    return Projection(float(ra_deg), float(dec_deg))


def _project_all(
    project: Callable[[Floats, Floats], Positions | Floats], position: Positions
) -> Floats:
    ra_deg, dec_deg = position
    points = np.empty((2, len(ra_deg)))

    def fill(part: slice) -> None:
        points[:, part] = project(ra_deg[part], dec_deg[part])

    threaded(fill, blocks(len(ra_deg)))
    return points


def _is_field(point_sets: list[Floats]) -> bool:
    return all(np.einsum("ij,ij->j", xy, xy).max() <= _WIDEST_FIELD_DEG**2 for xy in point_sets)


def _box(point_sets: list[Floats]) -> Box:
    """Limits around the points, neither too flat nor too narrow to carry labels."""
    low = np.min([points.min(axis=1) for points in point_sets], axis=0)
    high = np.max([points.max(axis=1) for points in point_sets], axis=0)
    longest = (high - low).max()
    margin_deg = _MARGIN * longest if longest > _SMALLEST_FIELD_DEG else 1 / 3600
    (x, y), (width, height) = (low + high) / 2, high - low + 2 * margin_deg
    width, height = max(width, height / _ASPECTS[1]), max(height, width * _ASPECTS[0])
    return Box(x + width / 2, x - width / 2, y - height / 2, y + height / 2)


def _center_away_from_seam(ra_deg: Floats) -> float:
    """RA 180, unless the seam at RA 0 would cut through objects that another spares."""
    near_seam = np.bincount(((ra_deg + 15) // 30).astype(int) % 12, minlength=12)
    emptiest = min((0, 6, 3, 9, *range(12)), key=near_seam.__getitem__)
    return (180.0 + 30 * emptiest) % 360 if 10 * near_seam[emptiest] < near_seam[0] else 180.0


def _planes(frame: Field | AllSky, views: Views, point_sets: list[Floats]) -> list[Plane]:
    return [_plane(frame, run, points) for (run, _), points in zip(views, point_sets, strict=True)]


def _plane(frame: Field | AllSky, run: RunRecord, points: Floats) -> Plane:
    centers, conversion = frame.project(*_centers(run)), _conversion(run)
    if conversion is None:
        return Plane(frame, points, centers, None, None)
    return Plane(
        frame,
        points,
        centers,
        lambda places: conversion.to_features(*frame.invert(places))[:: conversion.order],
        lambda features: frame.project(*conversion.to_positions(*features[:: conversion.order])),
    )
