"""Runs against each other: two maps with the flow between them, or a matrix of many."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from astrokm.analysis.agreement import NO_PARTNER, Agreement
from astrokm.arrays import Floats, Ints
from astrokm.phrases import counted
from astrokm.report.figures.colours import FREE
from astrokm.report.figures.feature_planes import feature_planes
from astrokm.report.figures.flow import draw_flow
from astrokm.report.figures.maps import BELOW_IN, RIGHT_IN, panel_size_in
from astrokm.report.figures.partition import (
    describe_objects,
    draw_partition,
    legend_keys,
    out_of_view,
)
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.sheet import (
    LABEL_PT,
    MUTED,
    TICK_PT,
    Sheet,
    add_legend,
    add_panel,
    label_axes,
    legend_height_in,
    new_sheet,
    size_pt,
)
from astrokm.report.figures.sky_planes import sky_planes
from astrokm.report.figures.text import INK, POINTS_PER_INCH, fitted, literal, run_title
from astrokm.store.records import Members, RunRecord

_MAP_IN = 4.8
_FLOW_IN = 1.7
_FLOW_GAP_IN = 0.55
_CAPTION_IN = 0.8
_MAX_NAMED_RUNS = 20


def comparison_figure(
    run_a: RunRecord,
    members_a: Members,
    run_b: RunRecord,
    members_b: Members,
    comparison: Agreement,
) -> Sheet:
    """Both runs, partners in one colour, and between them where the members went."""
    views = [(run_a, members_a), (run_b, members_b)]
    on_sky = members_a.ra_deg is not None and members_b.ra_deg is not None
    planes = sky_planes(views) if on_sky else feature_planes(views)
    keys = [*_keys(run_a, members_a, planes[0]), *_keys(run_b, members_b, planes[1])]
    title = f"Run {run_a.id} against run {run_b.id}"
    sheet, left, flow, right = _lay_out(title, _facts(comparison), planes, legend_height_in(keys))
    add_legend(sheet, keys)
    colours_a = draw_partition(left, planes[0], run_a, members_a)
    wanted = _inherited(colours_a, comparison.partners, run_b.k)
    colours_b = draw_partition(right, planes[1], run_b, members_b, wanted)
    draw_flow(flow, comparison.table, colours_a, colours_b)
    for axes, view, plane in zip((left, right), views, planes, strict=True):
        _caption(axes, *view, plane)
    return sheet


def _keys(run: RunRecord, members: Members, plane: Plane) -> list[Line2D]:
    keys = legend_keys(run, members, plane)
    for key in keys:
        key.set_label(f"run {run.id}: {key.get_label()}")
    return keys


def _facts(comparison: Agreement) -> list[str]:
    if not comparison.n_both:
        return ["no object is a member in both runs"]
    facts = [
        f"{counted(comparison.n_both, 'member')} in both",
        f"{comparison.n_moved:,} changed cluster",
        f"adjusted Rand index {comparison.ari:.3f}",
    ]
    moves = {"to": comparison.to_background, "from": comparison.from_background}
    return facts + [f"{n:,} {way} the background" for way, n in moves.items() if n]


def _lay_out(
    title: str, facts: list[str], planes: list[Plane], foot_in: float
) -> tuple[Sheet, Axes, Axes, Axes]:
    size_a, size_b = (panel_size_in(plane.frame.aspect, _MAP_IN, _MAP_IN) for plane in planes)
    tallest_in = max(size_a[1], size_b[1], 3)
    base_in = BELOW_IN + foot_in
    gutter_in = planes[0].frame.gutter_in
    flow_left_in = gutter_in + size_a[0] + _FLOW_GAP_IN
    b_left_in = flow_left_in + _FLOW_IN + _FLOW_GAP_IN / 2 + gutter_in
    sheet = new_sheet(
        title, facts, b_left_in + size_b[0] + RIGHT_IN, base_in + tallest_in + _CAPTION_IN
    )
    return (
        sheet,
        add_panel(sheet, (gutter_in, base_in + (tallest_in - size_a[1]) / 2), size_a),
        add_panel(sheet, (flow_left_in, base_in), (_FLOW_IN, tallest_in)),
        add_panel(sheet, (b_left_in, base_in + (tallest_in - size_b[1]) / 2), size_b),
    )


def _inherited(colours_a: Ints, partners: Ints, k_b: int) -> Ints:
    wanted, matched = np.full(k_b, FREE), partners != NO_PARTNER
    wanted[partners[matched]] = colours_a[matched]
    return wanted


def _caption(axes: Axes, run: RunRecord, members: Members, plane: Plane) -> None:
    width_pt, height_pt = size_pt(axes)
    facts = "; ".join([describe_objects(run, members), *out_of_view([plane])])
    for text, font_pt, color, lift_pt in (
        (run_title(run), LABEL_PT, INK, 32),
        (facts, TICK_PT, MUTED, 17),
    ):
        line = fitted(text, font_pt, width_pt / POINTS_PER_INCH + 0.7)
        axes.text(
            0.5,
            1 + lift_pt / height_pt,
            line,
            transform=axes.transAxes,
            ha="center",
            **literal(font_pt, color),
        )


def matrix_figure(run_ids: Sequence[int], ari_matrix: ArrayLike) -> Sheet:
    """The adjusted Rand index of each pair of runs; None or NaN where they share no member."""
    ari, n = np.array(ari_matrix, float), len(run_ids)
    side_in = float(np.clip(0.7 * n, 3.8, 9))
    facts = ["1 for the same clusters", "near 0 for chance"]
    sheet = new_sheet("Adjusted Rand index between runs", facts, side_in + 2.1, side_in + 0.9)
    axes = add_panel(sheet, (0.95, 0.7), (side_in, side_in))
    places = np.arange(n)
    mesh = axes.pcolormesh(places, places, ari, shading="nearest", cmap="Blues", vmin=0, vmax=1)
    sheet.colorbar(mesh, add_panel(sheet, (side_in + 1.15, 0.7), (0.2, side_in)))
    named = places[:: (n - 1) // _MAX_NAMED_RUNS + 1]
    names = [str(run_ids[place]) for place in named]
    axes.set(xticks=named, xticklabels=names, yticks=named, yticklabels=names, ylim=(n - 0.5, -0.5))
    label_axes(axes, "Run", "Run")
    if n <= _MAX_NAMED_RUNS:
        _write_values(axes, ari, min(LABEL_PT, 22 * side_in / n))
    return sheet


def _write_values(axes: Axes, ari: Floats, font_pt: float) -> None:
    for (row, column), value in np.ndenumerate(ari):
        text = "–" if np.isnan(value) else f"{value:z.2f}"
        style = literal(font_pt, "white" if value > 0.6 else INK)
        axes.text(column, row, text, ha="center", va="center", **style)
