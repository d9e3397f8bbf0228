"""A wedge diagram of a redshift survey, with the observer at the tip and redshift outwards."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox

from astrokm.arrays import Floats
from astrokm.catalogs.velocities import velocity_column_of
from astrokm.core.space import Longitude
from astrokm.errors import AstrokmError
from astrokm.report.figures.colours import GRID, INK, MUTED
from astrokm.report.figures.feature_plane import Variable
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.text import fitted, literal
from astrokm.report.figures.view import Limits, View, arc_deg
from astrokm.report.figures.wording import with_unit
from astrokm.store.records import Members, RunRecord

_NARROWEST_DEG = 24  # a thinner wedge is opened out to this, or it would be a line
_WIDEST_SIDEWAYS_DEG = 50  # a wider one opens upwards
_FAR_SHARE = 0.02  # of the objects, such as quasars, which may be left beyond the rim


@dataclass(frozen=True)
class _Wedge:
    """The angles and depths that are shown, and where each pair of them lies on the page."""

    angles_deg: Limits
    depths: Limits
    stretch: float  # degrees on the page for each degree of the coordinate

    def direction(self, angles_deg: Any) -> Any:
        """Give these angles' directions on the page, in radians anticlockwise from the right."""
        opening_deg = self.stretch * np.ptp(self.angles_deg)
        turn_deg = 90 * (opening_deg > _WIDEST_SIDEWAYS_DEG)
        return np.radians(turn_deg + self.stretch * (angles_deg - np.mean(self.angles_deg)))

    def place(self, angles_deg: Any, depths: Any) -> Floats:
        turned = self.direction(angles_deg)
        return np.array([depths * np.cos(turned), depths * np.sin(turned)])

    def arc(self, depth: float) -> Floats:
        return self.place(np.linspace(*self.angles_deg, 200), depth)

    @property
    def outline(self) -> Floats:
        near, far = map(self.arc, self.depths)
        return np.hstack([near, far[:, ::-1], near[:, :1]])


def feature_redshifts(run: RunRecord, members: Members) -> Variable | None:
    """The galaxies' redshifts or velocities, if the run has them as its only feature."""
    column = velocity_column_of(run)
    if not column or run.features[2:] != (column.name,) or column.meaning.convention == "stellar":
        return None
    depth = Variable(
        column.name,
        run.feature_units[2] or (None if column.is_redshift else "km/s"),
        members.features[2],
    )
    return depth if np.nanmedian(depth.values) > 0 else None


def wedge_plane(run: RunRecord, members: Members, depth: Variable, view: View) -> Plane:
    """Redshift against RA, or against Dec where the field is over twice as tall as it is wide."""
    run.catalog.require_positions("A wedge")
    if not (depth.values > 0).any():
        raise AstrokmError(f"A wedge needs redshifts, and no object has a positive {depth.name}.")
    own = np.isfinite(depth.values) & (members.labels >= 0)
    counts, sums = (np.bincount(members.labels[own], w, run.k) for w in (None, depth.values[own]))
    center_depths: Floats = sums / np.where(counts > 0, counts, np.nan)
    if depth.name in run.features:
        center_depths = run.model.centers[:, run.features.index(depth.name)]
    # The groups' centres follow the objects, and are placed with them.
    n = len(members.labels)
    ra_deg, dec_deg, depths = np.hstack(
        [
            np.array([members.ra_deg, members.dec_deg, depth.values], float),
            np.array([run.center_ra_deg, run.center_dec_deg, center_depths], float),
        ]
    )
    south, north = sorted(view.slice_deg or (-90, 90))
    inside = (dec_deg >= south) & (dec_deg <= north) & (depths > 0)
    view.require_shown(inside[:n])
    middle_deg = np.mean(arc_deg(view.xlim)) if view.xlim else Longitude.of(0, ra_deg[inside])[1]
    angles_deg, name = (ra_deg - middle_deg + 180) % 360 - 180 + middle_deg, "Right ascension"
    stretch = np.cos(np.radians(np.median(dec_deg[inside])))
    if np.ptp(dec_deg[inside]) > 2 * stretch * np.ptp(angles_deg[inside]) and not view.zoomed:
        angles_deg, name, stretch = dec_deg, "Declination", 1
    first, last = arc_deg(view.xlim or (angles_deg[inside].min(), angles_deg[inside].max() + 1e-6))
    near, far = sorted(view.ylim or _depth_range(depths[:n][inside[:n]]))
    opened = max(_NARROWEST_DEG / (stretch * (last - first)), 1)
    wedge = _Wedge((first, last), (max(near, 0), far), stretch * opened)
    inside &= (angles_deg >= first) & (angles_deg <= last) & (depths >= near) & (depths <= far)
    points = wedge.place(angles_deg, np.where(inside, depths, 3 * far + 0 * depths))
    limits = Bbox([wedge.outline.min(axis=1), wedge.outline.max(axis=1)]).expanded(1.01, 1.01)
    name += f"\n(opened out {opened:.2g} times)" * bool(opened > 1.05)
    frame = partial(_draw_frame, wedge=wedge, names=(name, with_unit(depth.name, depth.unit)))
    aspect = limits.height / limits.width
    return Plane(points[:, :n], limits, aspect, frame, map_centers=points[:, n:])


def _depth_range(depths: Floats) -> Limits:
    """Choose the range of redshift to show, which starts at 0 unless all objects are far off."""
    near, far = np.quantile(depths, [_FAR_SHARE, 1 - _FAR_SHARE])
    near, far = near - 0.1 * (far - near), min(1.1 * far, depths.max())
    return near if far / 3 < near < far else 0, 1.001 * far


def _draw_frame(axes: Axes, wedge: _Wedge, names: tuple[str, str]) -> None:
    """The outline, with angles along the rim and depths along the first edge."""
    axes.set_axis_off()
    axes.set_aspect("equal")
    axes.plot(*wedge.outline, color=INK, lw=0.8, zorder=3)
    (first, last), (near, far) = wedge.angles_deg, wedge.depths

    def write(text: str, angle_deg: float, depth: float, gap_pt: float, **style: Any) -> None:
        """Write a label beside the rim or, if `angle_deg` is the first, beside that edge."""
        outward = wedge.direction(angle_deg) - np.pi / 2 * (angle_deg == first)
        offset_pt = gap_pt * np.cos(outward), gap_pt * np.sin(outward)
        style = {"ha": "center", "va": "center", "rotation": np.degrees(outward) % 180 - 90} | style
        place = tuple(wedge.place(angle_deg, depth))
        axes.annotate(text, place, offset_pt, textcoords="offset points", **style)

    # The rim of a sideways wedge is too short for its ticks to run along it.
    sideways = wedge.direction((first + last) / 2) < 1
    ticks: dict[str, Any] = {"color": MUTED, "size": "small"}
    level = {"rotation": 0, "ha": "left"} if sideways else {}
    for angle_deg in MaxNLocator(6, steps=[1, 2, 3, 5, 10]).tick_values(first, last):
        if first < angle_deg < last:
            axes.plot(*wedge.place(angle_deg, np.array([near, far])), color=GRID, lw=0.5, zorder=0)
            turned_deg = angle_deg % 360 if names[0].startswith("Right") else angle_deg
            write(
                f"{round(turned_deg, 6):g}°".replace("-", "−"),
                angle_deg,
                far,
                3 if sideways else 8,
                **ticks,
                **level,
            )
    for depth in MaxNLocator(7, steps=[1, 2, 5, 10]).tick_values(near, far):
        if near < depth < far:
            axes.plot(*wedge.arc(depth), color=GRID, lw=0.5, zorder=0)
            write(f"{depth:g}", first, depth, 8, **ticks)
    write(names[0], (first + last) / 2, far, 48 if sideways else 24)
    write(fitted(names[1], 3), first, (near + far) / 2, 22, **literal())
