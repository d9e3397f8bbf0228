"""An animation of a fit, in which the centres and boundaries move step by step."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.report.figures.colours import INK, cluster_colours
from astrokm.report.figures.maps import default_planes, lay_out
from astrokm.report.figures.overview import marks_for
from astrokm.report.figures.partition import draw_run
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.save import buffered_output, canvas_bitmap, format_of
from astrokm.report.figures.view import WHOLE, View
from astrokm.report.figures.wording import goal_of
from astrokm.report.text.tables import format_cell
from astrokm.store.records import Descent, Members, RunRecord

ANIMATION_FORMATS = ("gif", "pdf")

_MAX_GIF_FRAMES = 40
_CROWDED_K = 100  # above this a frame takes some 300 kB, so a GIF has half as many
_DOTS_IN_ALL = 400_000  # over all the frames
_DOTS_A_FRAME = (2_000, 20_000)


def save_animation(
    run: RunRecord, members: Members, descent: Descent, path: str | Path, view: View = WHOLE
) -> None:
    """Write a GIF of up to 40 steps, most of them early ones, or a PDF with a page for each."""
    gif = format_of(path, ANIMATION_FORMATS, "an animation") == "gif"
    steps: Ints = np.arange(len(descent.inertia))
    steps = _favouring_early(steps, _MAX_GIF_FRAMES // (1 + (run.k > _CROWDED_K))) if gif else steps
    members = _sample(members, int(np.clip(_DOTS_IN_ALL // len(steps), *_DOTS_A_FRAME)))
    planes = default_planes(run, members, view)
    if not planes[0].rows:
        raise AstrokmError(f"Run {run.id} did not use position, so it cannot move on the sky.")
    if marks_for(run, planes[0], view):
        raise AstrokmError("There are too many groups to follow: zoom in, or choose a --cluster.")
    facts = ["only the centres are stored for each step"] * bool(run.model.parameters())
    figure, panels = lay_out(run, members, planes, view, (), facts)
    frames = _frames(run, members, descent, steps, list(zip(panels, planes, strict=True)), view)
    with buffered_output(path) as buffer:
        (_write_gif if gif else _write_pdf)(figure, frames, buffer)


def _favouring_early(steps: Ints, most: int) -> Ints:
    n = min(len(steps), most)
    skipped = np.rint((len(steps) - n) * np.linspace(0, 1, n) ** 3).astype(int)
    chosen: Ints = steps[:n] + skipped
    return chosen


def _sample(members: Members, n: int) -> Members:
    if len(members.labels) <= n:
        return members
    rows = np.sort(np.random.default_rng(0).choice(len(members.labels), n, replace=False))
    columns = {name: value for name, value in vars(members).items() if value is not None}
    return replace(members, **{name: value[..., rows] for name, value in columns.items()})


def _write_gif(figure: Figure, frames: Iterator[list[Artist]], buffer: BytesIO) -> None:
    """Draw the axes once, and each frame's artists over a copy of them."""
    canvas: Any = figure.canvas  # matplotlib gives these methods no types
    canvas.draw()
    scenery, bitmaps = canvas.copy_from_bbox(figure.bbox), []
    for artists in frames:
        canvas.restore_region(scenery)
        for artist in sorted(artists, key=Artist.get_zorder):
            figure.draw_artist(artist)
        bitmaps.append(canvas_bitmap(canvas))
    first, *rest = bitmaps
    durations_ms = [1000] + [max(150, 2500 // (len(rest) + 4))] * len(rest)
    durations_ms[-1] = 2500
    pace = durations_ms if rest else durations_ms[0]
    first.save(
        buffer, "GIF", save_all=True, append_images=rest, duration=pace, loop=0, optimize=False
    )


def _write_pdf(figure: Figure, frames: Iterator[list[Artist]], buffer: BytesIO) -> None:
    from matplotlib.backends.backend_pdf import PdfPages  # its font tools are slow to import

    with PdfPages(buffer) as pages:
        for artists in frames:
            # The PDF writer would hold every page's image in memory until the end.
            for artist in artists:
                artist.set_rasterized(False)
            pages.savefig(figure)


def _frames(
    run: RunRecord,
    members: Members,
    descent: Descent,
    steps: Ints,
    panels: list[tuple[Axes, Plane]],
    view: View,
) -> Iterator[list[Artist]]:
    """Draw each step in turn, yield what was drawn, and then remove it for the next."""
    colours, clusters = cluster_colours(run.model), np.flatnonzero(view.chosen(np.arange(run.k)))
    scenery = {artist for axes, _ in panels for artist in axes.get_children()}
    for step in steps:
        then = replace(run, model=replace(run.model, centers=descent.centers[step]))
        # Probabilities rest on more than the centres, so those of the last step are shown.
        if members.probabilities is None:
            members = replace(members, labels=then.model.label(members.features))
        for axes, plane in panels:
            draw_run(axes, plane, then, members, colours, view, sketch=True)
            trails = plane.curves(descent.centers[: step + 1, clusters].T[list(plane.rows)])
            axes.plot(*trails, color=INK, lw=0.7, linestyle=":", zorder=3)
        _write_progress(panels[0][0], descent, step)
        drawn = [a for axes, _ in panels for a in axes.get_children() if a not in scenery]
        yield drawn
        for artist in drawn:
            artist.remove()


def _write_progress(axes: Axes, descent: Descent, step: int) -> None:
    name, values = goal_of(descent)
    text = f"Step {step} of {len(values) - 1}, {name.lower()} {format_cell(name, values[step])}"
    plate = {"facecolor": "white", "edgecolor": "none", "pad": 2}
    axes.text(0.015, 0.985, text, transform=axes.transAxes, va="top", bbox=plate, zorder=7)
