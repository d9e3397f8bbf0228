"""A run on the sky, in the planes of its features, or both."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from math import ceil

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from astrokm.errors import AstrokmError
from astrokm.phrases import counted
from astrokm.report.figures.colours import GREY, PALEST, distinct_colours
from astrokm.report.figures.dots import MAX_DOTS
from astrokm.report.figures.feature_plane import feature_plane
from astrokm.report.figures.overview import draw_marks, has_many_groups, mark_keys, marks_for
from astrokm.report.figures.page import MARGINS_IN, add_panel, finish_layout, new_page, set_up_axes
from astrokm.report.figures.partition import dot_key, draw_run, run_keys
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.view import WHOLE, View
from astrokm.report.figures.wedge import feature_redshifts, wedge_plane
from astrokm.report.figures.wording import (
    describe_features,
    describe_objects,
    model_facts,
    run_title,
)
from astrokm.store.records import Members, RunRecord

_MAX_FOR_ALL_PAIRS = 4  # features; with more, each is drawn once
_ALONE_IN = (7.0, 5.0)  # the most room for a single panel
_WIDE_IN, _TALLEST_MAP_IN = 7.65, 4.2  # of a map that has a row to itself
_SMALL_IN = 3.0  # the width of one of several


def _sky_planes(run: RunRecord, members: Members, view: View) -> list[Plane]:
    from astrokm.report.figures.sky_plane import sky_planes  # astropy is slow to import

    return sky_planes([(run, members)], view)


def feature_planes(run: RunRecord, members: Members, view: View) -> list[Plane]:
    """Choose pairs of features that show them all. A run on position alone gets the sky."""
    if run.on_sphere and run.geometry.on_sky:
        return _sky_planes(run, members, view)
    rows = range(len(run.features))
    pairs = list(combinations(rows, 2)) if 1 < len(rows) <= _MAX_FOR_ALL_PAIRS else _paired(rows, 0)
    if len(pairs) > 1 and view.zoomed:
        raise AstrokmError("Limits need one pair of features: choose it with --x and --y.")
    return [feature_plane(run, members, pair, view) for pair in pairs]


def default_planes(run: RunRecord, members: Members, view: View) -> list[Plane]:
    """Choose the panels: the sky if the run used it, and then its other features or a wedge."""
    position_rows = run.geometry.position_rows
    if position_rows is None and not view.radius_deg and view.frame is None:
        return feature_planes(run, members, view)
    (sky,) = _sky_planes(run, members, view)
    if position_rows is None or len(view.axes) == 1:
        return [sky]
    others = [row for row in range(len(run.features)) if row not in position_rows]
    if (
        has_many_groups(run)
        and not (view.zoomed or view.clusters)
        and (z := feature_redshifts(run, members))
    ):
        return [sky, wedge_plane(run, members, z, view)]
    # A zoom chooses objects, and the other planes show only those.
    inside = sky.in_view if view.zoomed else True
    if others and np.any(inside):
        members = replace(members, features=np.where(inside, members.features, np.nan))
    pairs, unzoomed = _paired(others, position_rows[0]), View(view.clusters)
    return [sky, *(feature_plane(run, members, pair, unzoomed) for pair in pairs)]


def _paired(rows: Sequence[int], spare: int) -> list[tuple[int, int]]:
    """Pair features for plotting. One left over goes with the first or, if alone, with `spare`."""
    pairs = list(zip(rows[::2], rows[1::2], strict=False))
    return [*pairs, (rows[0] if pairs else spare, rows[-1])] if len(rows) % 2 else pairs


def run_figure(
    run: RunRecord, members: Members, kind: str | None = None, view: View = WHOLE
) -> Figure:
    """Draw a run. `kind` is "sky", "features", or None to show all that the run clustered."""
    planes = {"sky": _sky_planes, "features": feature_planes, None: default_planes}[kind]
    return planes_figure(run, members, planes(run, members, view), view)


def planes_figure(
    run: RunRecord,
    members: Members,
    planes: Sequence[Plane],
    view: View = WHOLE,
    keys: Sequence[Artist] = (),
    facts: Sequence[str] = (),
) -> Figure:
    """A panel for each plane. `keys` and `facts` are added to the legend and the small print."""
    figure, panels = lay_out(run, members, planes, view, keys, facts)
    marks = marks_for(run, planes[0], view)
    colours = np.empty(0, int) if marks else distinct_colours(run.model, view.clusters)
    for axes, plane in zip(panels, planes, strict=True):
        if marks:
            draw_marks(axes, plane, run, marks)
        else:
            draw_run(axes, plane, run, members, colours, view)
    return figure


def lay_out(
    run: RunRecord,
    members: Members,
    planes: Sequence[Plane],
    view: View,
    keys: Sequence[Artist],
    facts: Sequence[str],
) -> tuple[Figure, list[Axes]]:
    """Make an empty panel for each plane, on the user's axes or on a new page with its key."""
    view.require_shown(planes[0].in_view)
    marks = marks_for(run, planes[0], view)
    crowded = planes[0].holds(planes[0].centers(run.model)).sum() > 100 and not view.clusters
    panels = view.users_panels(len(planes)) or _arrange(
        planes, 1.25 if marks else 1.5 if crowded else 1
    )
    set_up_axes(panels, planes)
    small_print = _small_print(run, members, planes, view)
    if marks:
        keys = [*mark_keys(run, marks), dot_key("all objects", GREY, PALEST)]
        facts = [*small_print, "a mark for each group: zoom in to see its members"]
    else:
        keys, facts = [*keys, *run_keys(run, members, view)], [*facts, *small_print]
    return finish_layout(panels[0], run_title(run), facts, keys, view), panels


def _arrange(planes: Sequence[Plane], scale: float) -> list[Axes]:
    """Lay out one large panel, several maps, or rows of up to three small panels."""
    first, (across_in, down_in) = planes[0], MARGINS_IN
    if len(planes) == 1:
        width_in = scale * min(_ALONE_IN[0], _ALONE_IN[1] / first.aspect)
        page = new_page(width_in + across_in, width_in * first.aspect + down_in)
        return [add_panel(page, page.add_gridspec()[0], first)]
    if all(plane.is_map for plane in planes) and first.aspect > 0.8:
        widths = np.array([1 / plane.aspect for plane in planes])
        height_in = min(_TALLEST_MAP_IN, 1.2 * _WIDE_IN / widths.sum())
        page = new_page(height_in * widths.sum() + across_in * len(planes), height_in + down_in)
        grid = page.add_gridspec(1, len(planes), width_ratios=widths)
        return [add_panel(page, grid[column], plane) for column, plane in enumerate(planes)]
    if all(plane.is_map for plane in planes):
        heights_in = [min(_WIDE_IN * plane.aspect, _TALLEST_MAP_IN) for plane in planes]
        page = new_page(_WIDE_IN + across_in, sum(heights_in) + down_in * len(planes))
        grid = page.add_gridspec(len(planes), height_ratios=heights_in)
        return [add_panel(page, grid[row], plane) for row, plane in enumerate(planes)]
    banner = int(first.is_map and first.aspect < 0.7)
    small = planes[banner:]
    n_columns = 2 if len(small) == 4 else min(len(small), 3)
    width_in = max(n_columns * (_SMALL_IN + across_in), (_WIDE_IN + across_in) * banner)
    side_in = _SMALL_IN * (1 if first.is_map and not banner else 0.85)
    heights_in = [(width_in - across_in) * first.aspect] * banner
    heights_in += [side_in] * ceil(len(small) / n_columns)
    page = new_page(width_in, sum(heights_in) + down_in * len(heights_in))
    grid = page.add_gridspec(len(heights_in), n_columns, height_ratios=heights_in)
    places = [grid[0, :]] * banner + [grid[banner * n_columns + i] for i in range(len(small))]
    aspect = side_in / (width_in / n_columns - across_in)
    shaped = [plane if plane.is_map else replace(plane, aspect=aspect) for plane in planes]
    return [add_panel(page, *each) for each in zip(places, shaped, strict=True)]


def _small_print(
    run: RunRecord, members: Members, planes: Sequence[Plane], view: View
) -> list[str]:
    """Say what the picture leaves out and, unless the user gave a title, how the run was made."""
    facts = []
    if view.title is None or len(members.labels) < run.n_objects:
        facts.append(describe_objects(run, members))
    if view.title is None:
        if not run.model.has_rule:
            facts.append(describe_features(run))
        elif not run.geometry.on_sky:
            facts.append(f"clustered on {describe_features(run)}")
        facts += ["darker where denser"] * (len(members.labels) > 2 * MAX_DOTS and not view.zoomed)
        facts += [*model_facts(run), *filter(None, [run.note])]
    beyond = [np.isfinite(plane.points).all(axis=0) & ~plane.in_view for plane in planes]
    hidden = (np.any(beyond, axis=0) & view.chosen(members.labels)).sum()
    return facts + [f"{counted(hidden, 'member')} out of view"] * bool(hidden and not view.zoomed)
