"""A run on the sky: the region to show, and a projection that suits it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.transforms import Bbox

from astrokm.arrays import Floats
from astrokm.core.space import Columns
from astrokm.errors import AstrokmError
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.sky_axes import SkyProjection, convert, users_projection, wcs_projection
from astrokm.report.figures.view import Limits, View, arc_deg
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import deg_to_chord, mean_position_deg
from astrokm.store.records import Members, RunRecord

_WIDEST_FIELD_DEG = 65  # from the middle of the map; anything wider is drawn on the whole sky
_ASPECTS = (0.1, 2.5)
_MARGIN, _CLUSTER_MARGIN = 0.03, 0.25
_SAMPLE = 10_000
_EQUATOR_TICKS_DEG = np.array([np.arange(0, 360, 60), np.zeros(6)], float)


def sky_planes(runs: Sequence[tuple[RunRecord, Members]], view: View) -> list[Plane]:
    """A plane for each run, all with one projection and the same limits."""
    frame = view.frame or "icrs"
    positions = [convert(_positions_deg(*each), "icrs", frame) for each in runs]
    subject = objects = np.hstack(positions)
    if view.clusters and (chosen := np.hstack([view.chosen(m.labels) for _, m in runs])).any():
        subject = objects[:, chosen]
    region = _region_deg(subject, frame, view)
    projection = _projection(region, frame, view)
    points = [projection.project(position) for position in positions]
    view.require_shown(np.isfinite(points[0]))
    limits = projection.limits
    if limits is None or (view.axes and view.zoomed):
        shown = np.hstack(points) if region is objects else projection.project(region)
        margin = 0 if view.zoomed else _MARGIN if region is objects else _CLUSTER_MARGIN
        limits = _limits(shown, margin, projection.x_scale)
    pairs = zip(runs, points, strict=True)
    return [_plane(run, xy, projection, frame, limits) for (run, _), xy in pairs]


def _positions_deg(run: RunRecord, members: Members) -> Floats:
    if members.ra_deg is None or members.dec_deg is None:
        raise AstrokmError(
            f"Run {run.id} is on a plain catalogue, which has no sky positions. "
            "Try --kind features."
        )
    return np.array([members.ra_deg, members.dec_deg])


def _region_deg(subject: Floats, frame: str, view: View) -> Floats:
    """Sample the region that must be in view: the user's zoom, or else the objects to show."""
    if view.radius_deg:
        center_deg = view.center_deg and tuple(convert(np.array(view.center_deg), "icrs", frame))
        about = Projection(*(center_deg or mean_position_deg(*subject)))
        rings = np.degrees(deg_to_chord(view.radius_deg)) * np.linspace(0, 1, 9)
        offsets = np.outer(rings, np.exp(2j * np.pi * np.arange(360) / 360)).ravel()
        return np.array(about.to_ra_dec(offsets.real, offsets.imag))
    if not (view.xlim or view.ylim):
        return subject
    longitudes, latitudes = subject
    (west, east), (south, north) = arc_deg(view.xlim or (0, 360)), sorted(view.ylim or (-90, 90))
    if south < -90 or north > 90 or east - west > 360:
        raise AstrokmError(
            "On the sky, --xlim spans at most 360 degrees, and --ylim is within ±90."
        )
    inside = (
        ((longitudes - west) % 360 <= east - west) & (latitudes >= south) & (latitudes <= north)
    )
    if inside.any() and not view.ylim:
        south, north = latitudes[inside].min(), latitudes[inside].max()
    if inside.any() and not view.xlim:
        west, east = _span_deg(longitudes[inside])
    grid = np.meshgrid(np.linspace(west, east, 181), np.linspace(south, north, 31))
    return np.reshape(grid, (2, -1))


def _span_deg(longitudes: Floats) -> Limits:
    """The shortest range that holds these longitudes."""
    ordered = np.sort(longitudes % 360)
    gaps = np.diff(ordered, prepend=ordered[-1] - 360)
    return ordered[gaps.argmax()], ordered[gaps.argmax()] + 360 - gaps.max()


def _projection(region: Floats, frame: str, view: View) -> SkyProjection:
    """Choose Lambert's equal-area map for a field, or for a wider one Hammer's or a plain grid."""
    sample = region[:, :: region.shape[1] // _SAMPLE + 1]
    middle = _middle_deg(sample)
    wide = _reach_deg(region, middle) > _WIDEST_FIELD_DEG
    if wide:
        ranged = sum(arc_deg(view.xlim)) / 2 if view.xlim else None
        middle = (_wide_middle_deg(sample[0], frame) if ranged is None else ranged, 0.0)
    if view.axes:
        return users_projection(view.axes[0], frame, middle)
    code = "ZEA" if not wide else "CAR" if view.xlim or view.ylim else "AIT"
    return wcs_projection(frame, code, middle)


def _reach_deg(region: Floats, middle_deg: tuple[float, float]) -> float:
    """Roughly how far the farthest position is, in single precision, which is far quicker."""
    (lon, lat), (lon0, lat0) = (np.radians(deg, dtype=np.float32) for deg in (region, middle_deg))
    cosines = np.sin(lat) * np.sin(lat0) + np.cos(lat) * np.cos(lat0) * np.cos(lon - lon0)
    return float(np.degrees(np.arccos(cosines.min().clip(-1, 1))))


def _middle_deg(sample: Floats) -> tuple[float, float]:
    """Find the middle of a field, at which north will be up. A pole near it is used instead."""
    about = Projection(*mean_position_deg(*sample))
    x, y = about.to_xy(*sample)
    longitude, latitude = about.to_ra_dec((x.min() + x.max()) / 2, (y.min() + y.max()) / 2)
    if 90 - abs(latitude) < 0.1 * min(np.ptp(x), np.ptp(y)):
        return (0, 90) if latitude > 0 else (180, -90)  # with longitude 0 at the bottom
    return float(longitude), float(latitude)


def _wide_middle_deg(longitudes: Floats, frame: str) -> float:
    """Centre an all-sky map on RA 180 or l = 0, unless that would cut through many objects."""
    usual = 180 if frame == "icrs" else 0
    near_seam = np.bincount(((longitudes - usual - 165) // 30).astype(int) % 12, minlength=12)
    emptiest = min((0, 6, 3, 9, *range(12)), key=near_seam.__getitem__)
    return (usual + 30 * emptiest) % 360 if 10 * near_seam[emptiest] < near_seam[0] else usual


def _limits(points: Floats, margin: float, x_scale: float) -> Bbox:
    """Limits around the points, neither too flat nor too narrow to carry labels."""
    low, high = np.nanmin(points, axis=1), np.nanmax(points, axis=1)
    size = (high - low) * (abs(x_scale), 1)
    width, height = size + (2 * margin * size.max() if size.max() > 1e-6 else 2 / 3600)
    half = np.array([max(width, height / _ASPECTS[1]) / x_scale, max(height, width * _ASPECTS[0])])
    return Bbox([(low + high - half) / 2, (low + high + half) / 2])


def _plane(
    run: RunRecord, points: Floats, projection: SkyProjection, frame: str, limits: Bbox
) -> Plane:
    geometry, rows = run.geometry, tuple(run.geometry.position_rows or ())
    pair = replace(geometry, features=tuple(run.features[row] for row in rows))

    def place(positions_deg: Any) -> Floats:
        return projection.project(convert(np.array(positions_deg, float), "icrs", frame))

    def features_at(points: Floats) -> Columns:
        return geometry.to_features(*convert(projection.invert(points), frame, "icrs"))

    return Plane(
        points,
        limits,
        abs(limits.height / limits.width / projection.x_scale),
        projection.label_axes,
        projection.subplot,
        place([run.center_ra_deg, run.center_dec_deg]) if run.k else np.empty((2, 0)),
        rows,
        lambda values: place(pair.to_positions_deg(values)),
        features_at if geometry.on_sky else None,
        projection.project(_EQUATOR_TICKS_DEG) if "frame_class" in projection.subplot else None,
    )
