"""The descent as a film: centres and boundaries moving, step by step."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages

from astrokm.arrays import Floats, Ints
from astrokm.report.figures.boundaries import trace_boundaries
from astrokm.report.figures.centers import draw_centers
from astrokm.report.figures.colours import choose_colours
from astrokm.report.figures.dots import draw_objects
from astrokm.report.figures.feature_planes import feature_planes
from astrokm.report.figures.maps import lay_out
from astrokm.report.figures.partition import draw_boundaries, draw_frame, small_print
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.save import as_bitmap, format_of, unrasterized
from astrokm.report.figures.sheet import TICK_PT, Sheet
from astrokm.report.figures.sky_planes import is_positional, sky_planes
from astrokm.report.figures.text import INK, literal
from astrokm.report.output import atomic_output
from astrokm.report.text.tables import format_cell
from astrokm.store.records import Descent, Members, RunRecord

ANIMATION_FORMATS = ("gif", "pdf")

_MAX_GIF_FRAMES = 40
_GIF_DPI = 100
_DOTS_IN_ALL = 800_000  # over all the frames
_DOTS_A_FRAME = (2_000, 20_000)


def save_animation(run: RunRecord, members: Members, descent: Descent, path: str | Path) -> None:
    """Write a GIF of up to 40 steps, most of them early ones, or a PDF with a page for each."""
    name = format_of(path, ANIMATION_FORMATS, "an animation")
    steps = np.arange(len(descent.inertia))
    with atomic_output(path) as temporary:
        if name == "gif":
            _write_gif(_frames(run, members, descent, _favouring_early(steps)), temporary)
        else:
            _write_pdf(_frames(run, members, descent, steps), temporary)


def _favouring_early(steps: Ints) -> Ints:
    n = min(len(steps), _MAX_GIF_FRAMES)
    skipped = np.rint((len(steps) - n) * np.linspace(0, 1, n) ** 3).astype(int)
    chosen: Ints = steps[:n] + skipped
    return chosen


def _write_gif(frames: Iterator[Sheet], path: Path) -> None:
    first, *rest = (as_bitmap(sheet, _GIF_DPI) for sheet in frames)
    durations_ms = [1000] + [max(150, 2500 // (len(rest) + 4))] * len(rest)
    durations_ms[-1] = 2500
    pace = durations_ms if rest else durations_ms[0]
    first.save(path, "GIF", save_all=True, append_images=rest, duration=pace, loop=0)


def _write_pdf(frames: Iterator[Sheet], path: Path) -> None:
    with PdfPages(path) as pages:
        for sheet in frames:
            # The PDF writer would hold every page's image in memory until the end.
            with unrasterized(sheet):
                pages.savefig(sheet)


def _frames(run: RunRecord, members: Members, descent: Descent, steps: Ints) -> Iterator[Sheet]:
    """One sheet, redrawn for each step."""
    members = _sample(members, int(np.clip(_DOTS_IN_ALL // len(steps), *_DOTS_A_FRAME)))
    (plane,) = (sky_planes if is_positional(run) else feature_planes)([(run, members)])
    facts = [*small_print(run, members, [plane]), *_caveats(run)]
    sheet, (axes,) = lay_out(run, members, [plane], facts)
    draw_frame(axes, plane.frame)
    colours = choose_colours(run.model.points, trace_boundaries(plane, run.model).touching)
    scenery = set(axes.get_children())
    for step in steps:
        _draw_step(axes, plane, (run, members), descent.centers[: step + 1], colours)
        _write_progress(axes, descent, step)
        yield sheet
        for artist in set(axes.get_children()) - scenery:
            artist.remove()


def _caveats(run: RunRecord) -> list[str]:
    """Only the centres are stored for each step."""
    finals = {"offsets": run.model.offsets, "trim radius": run.model.trim_radius}
    return [
        f"every step drawn with the final {name}" for name, x in finals.items() if x is not None
    ]


def _sample(members: Members, n: int) -> Members:
    if len(members.labels) <= n:
        return members
    rows = np.sort(np.random.default_rng(0).choice(len(members.labels), n, replace=False))
    columns = {name: value for name, value in vars(members).items() if value is not None}
    return replace(members, **{name: value[..., rows] for name, value in columns.items()})


def _draw_step(
    axes: Axes, plane: Plane, view: tuple[RunRecord, Members], path: Floats, colours: Ints
) -> None:
    """Draw the partition at the end of `path`, shaped (steps, k, features), and the way there."""
    run, members = view
    model = replace(run.model, centers=path[-1])
    draw_objects(axes, plane, model.label(members.features), members.held_out, colours)
    draw_boundaries(axes, trace_boundaries(plane, model), run.k)
    features = path.reshape(-1, path.shape[2]).T
    places = features[:2] if plane.from_features is None else plane.from_features(features)
    trails = places.reshape(2, len(path), run.k)
    _draw_trails(axes, plane, trails)
    draw_centers(axes, plane.frame.box, trails[:, -1], colours)


def _draw_trails(axes: Axes, plane: Plane, trails: Floats) -> None:
    starts, ends = trails[:, :-1].reshape(2, -1), trails[:, 1:].reshape(2, -1)
    # A centre that crosses the seam of an all-sky map has not swept across the map.
    whole = np.abs(ends[0] - starts[0]) < abs(plane.frame.box.right - plane.frame.box.left) / 2
    moves = np.stack([starts, ends, np.full(starts.shape, np.nan)], axis=-1)[:, whole]
    axes.plot(*moves.reshape(2, -1), color=INK, linewidth=1.8, linestyle=(0, (1, 0.8)), zorder=3)


def _write_progress(axes: Axes, descent: Descent, step: int) -> None:
    inertia = format_cell("inertia", descent.inertia[step])
    text = f"Step {step} of {len(descent.inertia) - 1}, inertia {inertia}"
    axes.set_title(text, loc="left", y=1, pad=4, **literal(TICK_PT))
