"""Projections of the sky onto axes: our own WCSAxes, the user's, or the user's plain Axes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from astropy import units
from astropy.coordinates import SkyCoord
from astropy.visualization.wcsaxes import WCSAxes, conf
from astropy.visualization.wcsaxes.frame import EllipticalFrame
from astropy.wcs import WCS
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox

from astrokm.arrays import Floats
from astrokm.core.blocks import BLOCK
from astrokm.report.figures.colours import GRID, INK
from astrokm.report.figures.page import label_axes
from astrokm.report.figures.wording import longitude_text
from astrokm.sky.projection import Projection

_AXIS_TYPES = {"icrs": ("RA--", "DEC-"), "galactic": ("GLON", "GLAT")}
_AXIS_LABELS = {
    "icrs": ("Right ascension", "Declination"),
    "galactic": ("Galactic longitude", "Galactic latitude"),
}
_HALO = [withStroke(linewidth=2.5, foreground="white")]
# The rim of Hammer and Aitoff's ellipse, from just inside, where coordinates are still defined.
_WHOLE_SKY = Bbox(np.degrees(np.sqrt(2)) * (1 - 1e-6) * np.array([[-2, -1], [2, 1]]))


@dataclass(frozen=True)
class SkyProjection:
    """Converts longitudes and latitudes in degrees to points on the axes and back, as (2, n)."""

    project: Callable[[Floats], Floats]
    invert: Callable[[Floats], Floats]  # NaN off the map
    label_axes: Callable[[Axes], None]
    subplot: dict[str, Any] = field(default_factory=dict)
    limits: Bbox | None = None  # if they do not depend on what is shown
    x_scale: float = 1  # the length on paper of a step in x, against one in y; negative if reversed


class _QuickWCSAxes(WCSAxes):  # type: ignore[misc]
    """WCSAxes that sample their edges and grid less finely, as these projections are smooth."""

    _margins_px: Floats | None = None

    def draw_wcsaxes(self, renderer: Any) -> None:
        with conf.set_temp("frame_boundary_samples", 250), conf.set_temp("grid_samples", 200):
            super().draw_wcsaxes(renderer)

    def get_tightbbox(self, *arguments: Any, **options: Any) -> Any:
        # Each measurement is a whole drawing, so one must serve while the empty page is laid out.
        if self.has_data():
            return super().get_tightbbox(*arguments, **options)
        self.apply_aspect()
        if self._margins_px is None:
            tight = super().get_tightbbox(*arguments, **options)
            self._margins_px = tight.get_points() - self.bbox.get_points()
        return Bbox(self.bbox.get_points() + self._margins_px)


def convert(positions_deg: Floats, source: str, target: str) -> Floats:
    """Longitudes and latitudes, shaped (2, n), in another frame."""
    if source == target:
        return positions_deg
    spherical = SkyCoord(*positions_deg, unit="deg", frame=source).transform_to(target).spherical
    return np.array([spherical.lon.deg, spherical.lat.deg])


def wcs_projection(frame: str, code: str, middle_deg: tuple[float, float]) -> SkyProjection:
    """A FITS projection, such as ZEA, about a longitude and latitude. A pixel is a degree."""
    wcs = WCS(naxis=2)
    wcs.wcs.ctype = [f"{axis}-{code}" for axis in _AXIS_TYPES[frame]]
    wcs.wcs.crval, wcs.wcs.crpix, wcs.wcs.cdelt = middle_deg, (1, 1), (-1, 1)
    wcs.wcs.lonpole = 180 if code == "ZEA" else np.nan  # north is up, even at the pole
    whole = {"frame_class": EllipticalFrame} if code == "AIT" else {}

    def project(positions_deg: Floats) -> Floats:
        if code != "ZEA":
            return np.array(wcs.wcs_world2pix(*positions_deg, 0))
        # The same numbers, in a third of the time.
        parts = np.array_split(positions_deg, positions_deg.shape[1] // BLOCK + 1, axis=1)
        east, north = np.hstack([Projection(*middle_deg).to_xy(*part) for part in parts])
        return np.array([-east, north])

    return SkyProjection(
        project,
        lambda points: np.array(wcs.wcs_pix2world(*points, 0)),
        partial(_label_wcs_axes, frame=frame),
        {"axes_class": _QuickWCSAxes, "wcs": wcs, **whole},
        _WHOLE_SKY if whole else None,
    )


def _label_wcs_axes(axes: Any, frame: str) -> None:
    whole = axes.frame_class is EllipticalFrame
    for coordinate, side in zip(axes.coords, "hc" if whole else "bl", strict=True):
        coordinate.set_format_unit(units.deg, decimal=True)
        coordinate.set_axislabel_position(side)
        coordinate.set_ticklabel_position(side)
        coordinate.set_ticks_position(side)
        coordinate.set_ticklabel(exclude_overlapping=True, simplify=False)
    axes.coords.frame.set_linewidth(0.8)
    labels = _AXIS_LABELS[frame]
    caption = " and ".join(labels).capitalize().replace("and galactic", "and")
    poles = [deg for deg in (-90, 90) if axes.viewLim.fully_contains(*_point_at(axes, 0, deg))]
    if whole:
        labels = "", ""
        _label_whole_sky(axes, caption)
    elif poles:
        labels = caption, ""
        _label_about_pole(axes, poles[0])
    for coordinate, label in zip(axes.coords, labels, strict=True):
        coordinate.set_axislabel(label, minpad=0.6)
    # Lines that are labelled inside the map are drawn over the objects.
    over = whole or bool(poles)
    axes.set_axisbelow(not over)
    axes.coords.grid(color=INK if over else GRID, linewidth=0.15 if over else 0.5)


def _label_whole_sky(axes: Any, caption: str) -> None:
    axes.coords[0].set_ticks(spacing=60 * units.deg)
    axes.coords[1].set_ticks(spacing=30 * units.deg)
    axes.coords[0].set_ticklabel(path_effects=_HALO)
    axes.annotate(
        caption, (0.5, 0), (0, -10), "axes fraction", "offset points", ha="center", va="top"
    )


def _label_about_pole(axes: Any, pole_deg: float) -> None:
    """Label meridians on every edge, and parallels inside the map, as they may meet no edge."""
    longitude, latitude = axes.coords
    longitude.set_ticks(spacing=30 * units.deg)
    longitude.set_ticklabel_position("blrt")
    latitude.set_ticklabel_visible(False)
    latitude.set_ticks_visible(False)
    latitude.set_axislabel_visibility_rule("always")
    corners = axes.wcs.wcs_pix2world(axes.viewLim.corners(), 0)
    longitude_deg, farthest_deg = corners[np.nanargmax(np.abs(corners[:, 1] - pole_deg))]
    parallels_deg = MaxNLocator(8, steps=[1, 2, 5, 10]).tick_values(farthest_deg, pole_deg)
    latitude.set_ticks(parallels_deg * units.deg)
    for deg in parallels_deg:
        if 0 < (deg - pole_deg) / (farthest_deg - pole_deg) < 0.93:
            text = f"{deg:+.10g}°".replace("-", "−")
            place = _point_at(axes, longitude_deg, deg)
            axes.text(*place, text, ha="center", va="center", path_effects=_HALO, zorder=5)


def _point_at(axes: Any, longitude_deg: float, latitude_deg: float) -> Any:
    return axes.wcs.wcs_world2pix([[longitude_deg, latitude_deg]], 0)[0]


def users_projection(axes: Axes, frame: str, middle_deg: tuple[float, float]) -> SkyProjection:
    """Use the projection of the user's WCSAxes, or on plain Axes, longitude and latitude."""
    if isinstance(axes, WCSAxes):
        transform = axes.get_transform(frame) - axes.transData
        return SkyProjection(
            lambda positions: transform.transform(positions.T).T,
            lambda points: transform.inverted().transform(points.T).T,
            lambda axes: None if axes.images else axes.set_aspect("equal"),
            limits=None if axes.get_autoscale_on() and not axes.images else axes.viewLim.frozen(),
        )
    seam_deg = middle_deg[0] - 180

    def label(axes: Axes) -> None:
        label_axes(axes, *(f"{name} (deg)" for name in _AXIS_LABELS[frame]))
        axes.xaxis.set_major_formatter(longitude_text)
        axes.set_aspect(1 / x_scale)

    x_scale = np.cos(np.radians(middle_deg[1])) if abs(middle_deg[1]) < 80 else 0.1
    return SkyProjection(
        lambda positions: np.array([(positions[0] - seam_deg) % 360 + seam_deg, positions[1]]),
        lambda points: np.where(np.abs(points[1]) <= 90, points, np.nan),
        label,
        x_scale=-x_scale,
    )
