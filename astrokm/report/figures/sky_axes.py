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
from matplotlib.transforms import Bbox

from astrokm.arrays import Floats
from astrokm.report.figures.colours import GRID, INK
from astrokm.report.figures.page import label_axes
from astrokm.report.figures.wording import longitude_text

_AXIS_TYPES = {"icrs": ("RA--", "DEC-"), "galactic": ("GLON", "GLAT")}
_AXIS_LABELS = {
    "icrs": ("Right ascension", "Declination"),
    "galactic": ("Galactic longitude", "Galactic latitude"),
}
# The rim of Hammer and Aitoff's ellipse, from just inside, where coordinates are still defined.
_WHOLE_SKY = Bbox(np.degrees(np.sqrt(2)) * (1 - 1e-6) * np.array([[-2, -1], [2, 1]]))


@dataclass(frozen=True)
class SkyProjection:
    """Between positions (RA and Dec in degrees) and points on the axes, both shaped (2, n)."""

    project: Callable[[Floats], Floats]
    invert: Callable[[Floats], Floats]  # NaN off the map
    label_axes: Callable[[Axes], None]
    subplot: dict[str, Any] = field(default_factory=dict)
    limits: Bbox | None = None  # if they do not depend on what is shown
    x_scale: float = 1  # the length on paper of a step in x, against one in y; negative if reversed


class _QuickWCSAxes(WCSAxes):  # type: ignore[misc]
    """WCSAxes that sample their edges and grid less finely, as these projections are smooth."""

    def draw_wcsaxes(self, renderer: Any) -> None:
        with conf.set_temp("frame_boundary_samples", 250), conf.set_temp("grid_samples", 200):
            super().draw_wcsaxes(renderer)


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
    whole = {"frame_class": EllipticalFrame} if code == "AIT" else {}
    return SkyProjection(
        lambda positions: np.array(wcs.wcs_world2pix(*convert(positions, "icrs", frame), 0)),
        lambda points: convert(np.array(wcs.wcs_pix2world(*points, 0)), frame, "icrs"),
        partial(_label_wcs_axes, frame=frame),
        {"axes_class": _QuickWCSAxes, "wcs": wcs, **whole},
        _WHOLE_SKY if whole else None,
    )


def _label_wcs_axes(axes: Any, frame: str) -> None:
    whole = axes.frame_class is EllipticalFrame
    poles = axes.wcs.world_to_pixel_values([0, 0], [-90, 90])
    polar = not whole and any(
        axes.viewLim.fully_contains(*pole) for pole in zip(*poles, strict=True)
    )
    sides = ("h", "c") if whole else ("b", "l")
    for coordinate, label, side in zip(axes.coords, _AXIS_LABELS[frame], sides, strict=True):
        coordinate.set_format_unit(units.deg, decimal=True)
        coordinate.set_axislabel("" if whole else label, minpad=0.6)
        coordinate.set_axislabel_position(side)
        coordinate.set_ticklabel_position(side)
        coordinate.set_ticks_position(side)
        coordinate.set_ticklabel(exclude_overlapping=True, simplify=False)
    axes.coords.frame.set_linewidth(0.8)
    axes.set_axisbelow(not (whole or polar))
    axes.coords.grid(
        color=INK if whole or polar else GRID, linewidth=0.15 if whole or polar else 0.5
    )
    if polar:
        axes.coords[0].set_ticks(spacing=30 * units.deg)
        axes.coords[0].set_ticklabel_position("btr")
    if whole:
        axes.coords[0].set_ticks(spacing=60 * units.deg)
        axes.coords[1].set_ticks(spacing=30 * units.deg)
        axes.coords[0].set_ticklabel(path_effects=[withStroke(linewidth=2.5, foreground="white")])
        caption = " and ".join(_AXIS_LABELS[frame]).capitalize().replace("and galactic", "and")
        axes.annotate(
            caption, (0.5, 0), (0, -10), "axes fraction", "offset points", ha="center", va="top"
        )


def users_projection(axes: Axes, frame: str, middle_deg: tuple[float, float]) -> SkyProjection:
    """That of the user's WCSAxes; on plain Axes, longitude and latitude themselves."""
    if isinstance(axes, WCSAxes):
        transform = axes.get_transform("icrs") - axes.transData
        return SkyProjection(
            lambda positions: transform.transform(positions.T).T,
            lambda points: transform.inverted().transform(points.T).T,
            lambda axes: None if axes.images else axes.set_aspect("equal"),
            limits=None if axes.get_autoscale_on() and not axes.images else axes.viewLim.frozen(),
        )
    seam_deg = middle_deg[0] - 180

    def project(positions_deg: Floats) -> Floats:
        longitude_deg, latitude_deg = convert(positions_deg, "icrs", frame)
        return np.array([(longitude_deg - seam_deg) % 360 + seam_deg, latitude_deg])

    def invert(points: Floats) -> Floats:
        return convert(np.where(np.abs(points[1]) <= 90, points, np.nan), frame, "icrs")

    def label(axes: Axes) -> None:
        label_axes(axes, *(f"{name} (deg)" for name in _AXIS_LABELS[frame]))
        axes.xaxis.set_major_formatter(longitude_text)
        axes.set_aspect(1 / x_scale)

    x_scale = np.cos(np.radians(middle_deg[1])) if abs(middle_deg[1]) < 80 else 0.1
    return SkyProjection(project, invert, label, x_scale=-x_scale)
