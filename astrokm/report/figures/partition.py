"""One run drawn in one panel, and the small print and legend that go with it."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from astrokm.arrays import Ints
from astrokm.core.model import BACKGROUND
from astrokm.core.space import Sphere
from astrokm.phrases import counted
from astrokm.report.figures.boundaries import Boundaries, trace_boundaries
from astrokm.report.figures.centers import draw_centers
from astrokm.report.figures.colours import BACKGROUND_GREY, choose_colours
from astrokm.report.figures.dots import HELD_OUT_STYLE, MAX_DOTS, MAX_HELD_OUT_MARKS, draw_objects
from astrokm.report.figures.plane import Frame, Plane
from astrokm.report.figures.sheet import size_pt
from astrokm.report.figures.text import INK, describe_features, distance_unit
from astrokm.store.records import Members, RunRecord

_TRIM_DASHES = (3, 1.5)


def draw_frame(axes: Axes, frame: Frame) -> None:
    """Fix the limits of a panel, and label it."""
    axes.set(xlim=(frame.box.left, frame.box.right), ylim=(frame.box.bottom, frame.box.top))
    frame.dress(axes)


def draw_partition(
    axes: Axes, plane: Plane, run: RunRecord, members: Members, wanted: Ints | None = None
) -> Ints:
    """Draw objects, boundaries and centres. Returns the colours, as `wanted` as they can be."""
    boundaries = trace_boundaries(plane, run.model)
    colours = choose_colours(run.model.points, boundaries.touching, wanted)
    draw_frame(axes, plane.frame)
    draw_objects(axes, plane, members.labels, members.held_out, colours)
    draw_boundaries(axes, boundaries, run.k)
    draw_centers(axes, plane.frame.box, plane.centers, colours)
    return colours


def draw_boundaries(axes: Axes, boundaries: Boundaries, k: int) -> None:
    """Solid lines between clusters, and dashed ones at the trim radius."""
    width_pt = np.clip(np.sqrt(np.prod(size_pt(axes)) / k) / 70, 0.25, 1.2)
    for name, dashes in (("boundaries", "-"), ("trim", (0, _TRIM_DASHES))):
        x, y = boundaries.joined(background=name == "trim")
        (line,) = axes.plot(x, y, color=INK, linewidth=width_pt, linestyle=dashes, zorder=2)
        line.set(gid=name, snap=False, solid_capstyle="round")


def describe_objects(run: RunRecord, members: Members) -> str:
    """How many objects are drawn, and whether they are all."""
    total, n = counted(run.n_objects, "object"), len(members.labels)
    return f"a sample of {n:,} of {total}" if n < run.n_objects else counted(n, "object")


def small_print(run: RunRecord, members: Members, planes: list[Plane]) -> list[str]:
    """What a reader needs to know of the picture, and the run's note."""
    facts = [describe_objects(run, members)]
    if len(members.labels) > MAX_DOTS:
        facts.append("darker where denser")
    if not isinstance(run.model.space, Sphere):
        facts.append(f"clustered on {describe_features(run)}")
    if run.model.offsets is not None:
        facts.append("balanced")
    return [*facts, *out_of_view(planes), *([run.note] if run.note else [])]


def out_of_view(planes: list[Plane]) -> list[str]:
    """A phrase on what lies beyond the limits of any of the panels, if anything does."""
    objects = ~np.all([plane.frame.box.holds(plane.points) for plane in planes], axis=0)
    centers = ~np.all([plane.frame.box.holds(plane.centers) for plane in planes], axis=0)
    hidden = {"object": int(objects.sum()), "centre": int(centers.sum())}
    counts = [counted(n, noun) for noun, n in hidden.items() if n]
    return [f"{' and '.join(counts)} out of view"] if counts else []


def legend_keys(run: RunRecord, members: Members, plane: Plane) -> list[Line2D]:
    """Entries for the background, the trim radius and held-out objects, where the run has them."""
    keys = []
    if n_background := np.count_nonzero(members.labels == BACKGROUND):
        label = f"background ({n_background:,})"
        keys.append(
            Line2D([], [], linestyle="none", marker="o", color=BACKGROUND_GREY, label=label)
        )
    if run.model.trim_radius is not None:
        label = f"trim radius {run.model.trim_radius:.3g} {distance_unit(run) or ''}".strip()
        colour = "none" if plane.to_features is None else INK
        keys.append(Line2D([], [], ls=(0, _TRIM_DASHES), color=colour, lw=1.2, label=label))
    if n_held_out := np.count_nonzero(members.held_out):
        marked = f"{MAX_HELD_OUT_MARKS} marked of " * bool(n_held_out > MAX_HELD_OUT_MARKS)
        key = Line2D(
            [], [], color="white", markersize=8, label=f"held out ({marked}{n_held_out:,})"
        )
        key.set(**HELD_OUT_STYLE)
        keys.append(key)
    return keys
