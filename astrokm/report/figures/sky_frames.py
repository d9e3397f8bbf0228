"""Equal-area maps of a field or of the whole sky, with east to the left and an RA and Dec grid."""

from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from astrokm.arrays import Floats, Mask
from astrokm.report.figures.plane import Box
from astrokm.report.figures.sheet import GRID, MUTED, TICK_PT, label_axes, size_pt
from astrokm.report.figures.text import literal
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import wrap_ra_deg

_RA_LABEL, _DEC_LABEL = "Right ascension", "Declination"
_HAMMER_HEIGHT = float(np.degrees(np.sqrt(2)))  # half of it, in the degrees of the projection
_HAMMER_BOX = Box(*(1.005 * _HAMMER_HEIGHT * np.array([2, -2, -1, 1])))
_LINE_POINTS = 181
_EDGE_POINTS = 1000
_ROUND_STEPS_DEG = np.append(np.outer(10.0 ** np.arange(-8, 1), [1, 2, 5]), [10, 15, 30])


@dataclass(frozen=True)
class Field:
    """Lambert's azimuthal projection, for less than a hemisphere."""

    projection: Projection
    box: Box

    @property
    def aspect(self) -> float:
        return (self.box.top - self.box.bottom) / (self.box.left - self.box.right)

    @property
    def gutter_in(self) -> float:
        return 1.05 + 0.1 * _decimals(_round_step((self.box.top - self.box.bottom) / 10))

    def project(self, ra_deg: ArrayLike, dec_deg: ArrayLike) -> Floats:
        return np.array(self.projection.to_xy(*np.broadcast_arrays(ra_deg, dec_deg)))

    def invert(self, points: Floats) -> tuple[Floats, Floats]:
        return self.projection.to_ra_dec(*points)

    def confine(self, points: Floats) -> Floats:
        return points

    def dress(self, axes: Axes) -> None:
        deg_per_pt = (self.box.left - self.box.right) / size_pt(axes)[0]
        cos_dec = np.cos(np.radians(self.projection.center_dec_deg))
        ra_step_deg = _round_step(30 if self._poles_deg().size else 85 * deg_per_pt / cos_dec)
        dec_step_deg = _round_step(min(65 * deg_per_pt, (self.box.top - self.box.bottom) / 3))
        ra_range_deg, dec_range_deg = self._ranges_deg()
        parallels_deg = _multiples(dec_range_deg, dec_step_deg)
        meridians_deg = _multiples(ra_range_deg, ra_step_deg)
        grid = _draw_grid(axes, self, (meridians_deg, parallels_deg), (ra_range_deg, dec_range_deg))
        places, ra_deg = self._ticks(axes, (0, 0), (1, 0), 0, ra_step_deg)
        axes.set_xticks(places[0], [_ra_text(value, ra_step_deg) for value in ra_deg])
        places, dec_deg = self._ticks(axes, (0, 0), (0, 1), 1, dec_step_deg)
        axes.set_yticks(places[1], [_dec_text(value, dec_step_deg) for value in dec_deg])
        if self._poles_deg().size:
            # The edges say little here, so the grid must show through the objects.
            grid.set(zorder=1.5, color="#999999")
            self._label_meridians_above(axes, ra_step_deg)
            inner_deg = parallels_deg[np.abs(parallels_deg) > np.abs(dec_deg).max(initial=0) + 1e-9]
            self._label_rings(axes, inner_deg[np.abs(inner_deg) < 90], dec_step_deg)
        label_axes(axes, _RA_LABEL, _DEC_LABEL)

    def _poles_deg(self) -> Floats:
        """The declination of any pole in view."""
        poles_deg = np.array([-90.0, 90.0])
        return poles_deg[self.box.holds(self.project(0.0, poles_deg))]

    def _ranges_deg(self) -> tuple[Floats, Floats]:
        """The least and greatest RA and Dec in view. RA runs on through 0."""
        ra_deg, dec_deg = self.invert(self.box.from_unit(np.indices((65, 65)).reshape(2, -1) / 64))
        middle_deg, poles_deg = self.projection.center_ra_deg, self._poles_deg()
        east_deg = np.array([0, 360]) if poles_deg.size else (ra_deg - middle_deg + 180) % 360 - 180
        dec_deg = np.append(dec_deg, poles_deg)
        return middle_deg + np.quantile(east_deg, [0, 1]), np.quantile(dec_deg, [0, 1])

    def _ticks(
        self, axes: Axes, start: tuple[int, int], end: tuple[int, int], which: int, step_deg: float
    ) -> tuple[Floats, Floats]:
        """Where along an edge RA (`which` is 0) or Dec (1) is a multiple of the step, and which."""
        edge = self.box.from_unit(np.linspace(start, end, _EDGE_POINTS).T)
        steps = np.unwrap(self.invert(edge)[which], period=360) / step_deg
        before = np.flatnonzero(np.diff(np.floor(steps)))
        whole = np.floor(np.maximum(steps[before], steps[before + 1]))
        share = (whole - steps[before]) / np.diff(steps)[before]
        places = edge[:, before] + share * np.diff(edge)[:, before]
        label_pt = 16 if which else 7.5 * len(_ra_text(359, step_deg)) + 8
        clear = _uncrowded(before / _EDGE_POINTS * size_pt(axes)[which], whole % 2 == 1, label_pt)
        return places[:, clear], whole[clear] * step_deg

    def _label_meridians_above(self, axes: Axes, step_deg: float) -> None:
        places, ra_deg = self._ticks(axes, (0, 1), (1, 1), 0, step_deg)
        for (x, y), value in zip(places.T, ra_deg, strict=True):
            text = _ra_text(value, step_deg)
            axes.text(x, y, text, ha="center", va="bottom", **literal(TICK_PT))

    def _label_rings(self, axes: Axes, rings_deg: Floats, step_deg: float) -> None:
        """Name the parallels that circle a pole without reaching the left edge."""
        places = self.project(self.projection.center_ra_deg + 45, rings_deg)
        plate = {"facecolor": "white", "edgecolor": "none", "pad": 1}
        for (x, y), value in zip(places.T, rings_deg, strict=True):
            style = literal(TICK_PT - 1, MUTED) | {"ha": "center", "va": "center"}
            axes.text(x, y, _dec_text(value, step_deg), bbox=plate, clip_on=True).set(**style)


@dataclass(frozen=True)
class AllSky:
    """Hammer's projection: Lambert's with longitudes halved, stretched to twice the width."""

    center_ra_deg: float
    box: Box = _HAMMER_BOX
    aspect: float = 0.5
    gutter_in: float = 0.8

    def project(self, ra_deg: ArrayLike, dec_deg: ArrayLike) -> Floats:
        east_deg = np.subtract(ra_deg, self.center_ra_deg)
        east_deg = east_deg - 360 * np.round(east_deg / 360)
        x, y = Projection(0, 0).to_xy(*np.broadcast_arrays(east_deg / 2, dec_deg))
        return np.array([2 * x, y])

    def invert(self, points: Floats) -> tuple[Floats, Floats]:
        half_east_deg, dec_deg = Projection(0, 0).to_ra_dec(points[0] / 2, points[1])
        return wrap_ra_deg(self.center_ra_deg + 2 * half_east_deg), dec_deg

    def confine(self, points: Floats) -> Floats:
        # Just inside the rim, which stands for both sides of the seam.
        reach = np.hypot(points[0] / 2, points[1]) / (_HAMMER_HEIGHT * (1 - 1e-9))
        confined: Floats = points / np.maximum(reach, 1)
        return confined

    def dress(self, axes: Axes) -> None:
        ra_range_deg = self.center_ra_deg + np.array([-180.0, 180.0])
        meridians_deg, parallels_deg = _multiples(ra_range_deg, 30), np.arange(-60.0, 61, 30)
        _draw_grid(axes, self, (meridians_deg, parallels_deg), (ra_range_deg, np.array([-90, 90])))
        turn = np.linspace(0, 2 * np.pi, _LINE_POINTS)
        rim = _HAMMER_HEIGHT * np.array([2 * np.cos(turn), np.sin(turn)])
        axes.plot(*rim, color=MUTED, linewidth=0.9, zorder=2.5)
        axes.spines[["left", "right", "top"]].set_visible(False)
        axes.spines["bottom"].set_position(("outward", 4))
        named_deg = meridians_deg[:: 1 if size_pt(axes)[0] > 550 else 2]
        axes.set_xticks(self.project(named_deg, 0.0)[0], [_ra_text(ra, 30) for ra in named_deg])
        axes.set_yticks([])
        for dec_deg in parallels_deg:
            x, y = self.project(ra_range_deg[1], dec_deg) * (1.015, 1.07)
            axes.text(x, y, _dec_text(dec_deg, 30), ha="right", va="center", **literal(TICK_PT))
        label_axes(axes, f"{_RA_LABEL}, at the equator", _DEC_LABEL)
        axes.yaxis.labelpad = 24


def _draw_grid(
    axes: Axes,
    frame: Field | AllSky,
    lines_deg: tuple[Floats, Floats],
    ranges_deg: tuple[Floats, Floats],
) -> Line2D:
    along_ra, along_dec = (np.linspace(low, high, _LINE_POINTS) for low, high in ranges_deg)
    meridians = frame.project(lines_deg[0][:, None], along_dec)
    parallels = frame.project(along_ra, lines_deg[1][:, None])
    lines = np.pad(
        np.hstack([meridians, parallels]), [(0, 0), (0, 0), (0, 1)], constant_values=np.nan
    )
    return axes.plot(*lines.reshape(2, -1), color=GRID, linewidth=0.6, zorder=0.5)[0]


def _round_step(about_deg: float) -> float:
    return float(_ROUND_STEPS_DEG[np.abs(np.log(_ROUND_STEPS_DEG / about_deg)).argmin()])


def _multiples(range_deg: Floats, step_deg: float) -> Floats:
    return np.arange(np.ceil(range_deg[0] / step_deg), range_deg[1] / step_deg + 1e-6) * step_deg


def _uncrowded(places_pt: Floats, odd: Mask, gap_pt: float) -> list[int]:
    """The ticks that have room for a label; even multiples of the step have first claim."""
    kept: list[int] = []
    for index in np.argsort(odd, kind="stable"):
        if (np.abs(places_pt[kept] - places_pt[index]) >= gap_pt).all():
            kept.append(index)
    return sorted(kept)


def _decimals(step_deg: float) -> int:
    return max(0, int(np.ceil(-np.log10(step_deg) - 1e-9)))


def _ra_text(ra_deg: float, step_deg: float) -> str:
    decimals = _decimals(step_deg)
    return f"{round(ra_deg, decimals) % 360:.{decimals}f}°"


def _dec_text(dec_deg: float, step_deg: float) -> str:
    sign = "" if abs(dec_deg) < step_deg / 2 else "+" if dec_deg > 0 else "−"
    return f"{sign}{abs(dec_deg):.{_decimals(step_deg)}f}°"
