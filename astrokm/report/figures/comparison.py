"""Runs against each other: two maps with the flow between them, or a matrix of many."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter
from matplotlib.transforms import Bbox
from numpy.typing import ArrayLike

from astrokm.analysis.agreement import NO_PARTNER, Agreement
from astrokm.arrays import Ints, Mask
from astrokm.phrases import counted
from astrokm.report.figures.colours import GREY, INK, PALEST, PALETTE, UNCHOSEN, cluster_colours
from astrokm.report.figures.flow import draw_flow
from astrokm.report.figures.maps import feature_planes
from astrokm.report.figures.overview import has_many_groups
from astrokm.report.figures.page import (
    MARGINS_IN,
    add_panel,
    finish_layout,
    label_axes,
    new_page,
    set_title,
    set_up_axes,
)
from astrokm.report.figures.partition import dot_key, draw_run
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.view import WHOLE
from astrokm.report.figures.wording import describe_objects, run_title
from astrokm.store.records import Members, RunRecord

_MAP_IN, _FLOW_IN = 4.0, 1.6
_MAX_NAMED_RUNS = 20


def comparison_figure(
    run_a: RunRecord,
    members_a: Members,
    run_b: RunRecord,
    members_b: Members,
    agreement: Agreement,
    rows: tuple[Ints, Ints] | None = None,
) -> Figure:
    """Draw two runs with the flow between them. Matched clusters share a colour.

    `rows` are the places of the shared objects among each run's members; by default, equal ids.
    """
    runs = [(run_a, members_a), (run_b, members_b)]
    if has_many_groups(run_a) or has_many_groups(run_b):
        return _richness_figure(run_a, run_b, agreement)
    planes, colours_a = _planes(runs), cluster_colours(run_a.model)
    colours = [colours_a, _inherited_colours(run_b, colours_a, agreement.partners)]
    moved = _moved(members_a, members_b, agreement, rows)
    height_in = min(_MAP_IN, _MAP_IN * max(plane.aspect for plane in planes))
    left_in, right_in = (min(_MAP_IN, height_in / plane.aspect) for plane in planes)
    has_flow = agreement.table.shape != (1, 1)  # Between single clusters there is nothing to trace.
    flow_in = _FLOW_IN * has_flow
    page = new_page(left_in + flow_in + right_in + 2 * MARGINS_IN[0], max(height_in, 2) + 0.9)
    grid = page.add_gridspec(1, 3, width_ratios=(left_in, flow_in or 0.01, right_in))
    left, flow = add_panel(page, grid[0], planes[0]), page.add_subplot(grid[1])
    panels = left, add_panel(page, grid[2], planes[1])
    flow.set_axis_off()
    set_up_axes(panels, planes)
    for axes, (run, _) in zip(panels, runs, strict=True):
        set_title(axes, run_title(run))
    keys = [dot_key("differs between the runs", 0), dot_key("the same in both", 0, PALEST)] * bool(
        moved[0].any()
    )
    keys += [dot_key("member only in the other run", GREY)] * bool(
        agreement.to_background or agreement.from_background
    )
    samples = [describe_objects(*each) for each in runs if len(each[1].labels) < each[0].n_objects]
    finish_layout(
        left, f"Run {run_a.id} against run {run_b.id}", [*_facts(agreement), *samples[:1]], keys
    )
    if has_flow:
        draw_flow(flow, agreement, *colours)
    for axes, plane, (run, members), own, changed in zip(
        panels, planes, runs, colours, moved, strict=True
    ):
        unmarked = replace(members, held_out=np.zeros_like(changed))
        draw_run(axes, plane, run, unmarked, own, WHOLE, changed)
    return page


def _richness_figure(run_a: RunRecord, run_b: RunRecord, agreement: Agreement) -> Figure:
    """Compare many groups by plotting matched groups' sizes, and the members that they share."""
    paired = agreement.partners != NO_PARTNER
    pairs, shares = new_page(9, 4).subplots(1, 2)
    sizes = np.array([run_a.sizes[paired], run_b.sizes[agreement.partners[paired]]])
    pairs.loglog(*np.unique(sizes, axis=1), ".", color=PALETTE[0], markersize=4)
    pairs.plot(*[[1, sizes.max(initial=2)]] * 2, color=INK, lw=0.6)
    label_axes(pairs, f"Members in run {run_a.id}", f"Members of its partner in run {run_b.id}")
    for run, fates in ((run_a, agreement.clusters_a), (run_b, agreement.clusters_b)):
        counts = np.reshape([(each.size, each.overlap) for each in fates], (-1, 2)).T
        bins = np.log2(counts[0].clip(1)).astype(int)
        n, members, common = (np.bincount(bins, w) for w in (None, *counts))
        used = members > 0
        percents = 100 * common[used] / members[used]
        shares.semilogx(members[used] / n[used], percents, "o-", label=run_title(run))
    shares.set_ylim(-3, 103)
    label_axes(shares, "Members of a group", "Members that its partner has too (%)")
    for axis in (pairs.xaxis, pairs.yaxis, shares.xaxis):
        axis.set(major_formatter="{x:,g}", minor_formatter=NullFormatter())
    facts = [f"{counted(paired.sum(), 'pair')} of partners", *_facts(agreement)]
    return finish_layout(pairs, f"Run {run_a.id} against run {run_b.id}", facts, shares.lines)


def _planes(runs: Sequence[tuple[RunRecord, Members]]) -> list[Plane]:
    """The sky, or else each run's first plane, with the same limits for the same features."""
    if all(members.ra_deg is not None for _, members in runs):
        from astrokm.report.figures.sky_plane import sky_planes  # astropy is slow to import

        return sky_planes(runs, WHOLE)
    planes = [feature_planes(*each, WHOLE)[0] for each in runs]
    if runs[0][0].features != runs[1][0].features:
        return planes
    limits = Bbox.union([plane.limits for plane in planes])
    return [replace(plane, limits=limits, aspect=planes[0].aspect) for plane in planes]


def _inherited_colours(run_b: RunRecord, colours_a: Ints, partners: Ints) -> Ints:
    wanted, matched = np.full(run_b.k, UNCHOSEN), partners != NO_PARTNER
    wanted[partners[matched]] = colours_a[matched]
    return cluster_colours(run_b.model, wanted)


def _moved(
    a: Members, b: Members, agreement: Agreement, rows: tuple[Ints, Ints] | None
) -> list[Mask]:
    """In each run, the shared objects that changed cluster, or left or joined the background."""
    rows = rows or np.intersect1d(a.object_ids, b.object_ids, True, return_indices=True)[1:]
    changed = agreement.moved(a.labels[rows[0]], b.labels[rows[1]], background=True)
    return [
        np.bincount(own[changed], minlength=len(m.labels)) > 0
        for own, m in zip(rows, (a, b), strict=True)
    ]


def _facts(agreement: Agreement) -> list[str]:
    if not agreement.n_both:
        return ["no object is a member in both runs"]
    facts = [f"{counted(agreement.n_both, 'member')} in both"]
    if agreement.table.shape != (1, 1):
        facts.append(f"{agreement.n_moved:,} changed cluster")
        facts.append(f"adjusted Rand index {agreement.ari:.3f}")
    moves = {"first": agreement.to_background, "second": agreement.from_background}
    return facts + [f"{n:,} in the {way} only" for way, n in moves.items() if n]


def matrix_figure(run_ids: Sequence[int], ari_matrix: ArrayLike) -> Figure:
    """The adjusted Rand index of each pair of runs; None or NaN where they share no member."""
    ari, n = np.array(ari_matrix, float), len(run_ids)
    side_in = float(np.clip(0.55 * n, 3.4, 7))
    page = new_page(side_in + 1.6, side_in + 0.6)
    axes, places = page.add_subplot(box_aspect=1), np.arange(n)
    mesh = axes.pcolormesh(places, places, ari, shading="nearest", cmap="Blues", vmin=0, vmax=1)
    page.colorbar(mesh, axes.inset_axes((1.04, 0, 0.04, 1)))
    named = places[:: (n - 1) // _MAX_NAMED_RUNS + 1]
    names = [str(run_ids[place]) for place in named]
    axes.set(xticks=named, xticklabels=names, yticks=named, yticklabels=names, ylim=(n - 0.5, -0.5))
    label_axes(axes, "Run", "Run")
    facts = ["1 for the same clusters", "near 0 for chance"]
    finish_layout(axes, "Adjusted Rand index between runs", facts)
    for (row, column), value in np.ndenumerate(ari) if n <= _MAX_NAMED_RUNS else ():
        text, colour = "–" if np.isnan(value) else f"{value:z.2f}", "white" if value > 0.6 else INK
        size_pt = min(10, 22 * side_in / n)
        axes.text(column, row, text, ha="center", va="center", color=colour, size=size_pt)
    return page
