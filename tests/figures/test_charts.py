"""Curves and comparisons."""

from dataclasses import replace

import numpy as np
import pytest

from astrokm.analysis.agreement import agree
from astrokm.report.figures.colours import PALETTE
from astrokm.report.figures.comparison import comparison_figure, matrix_figure
from astrokm.report.figures.curves import elbow_figure, inertia_figure
from astrokm.report.figures.save import as_bitmap
from tests.figures.records import columns, cone, dots, make_run, make_scan, words


@pytest.mark.parametrize("steps", [0, 1, 40])
def test_a_descent_of_any_length(steps):
    run, _, descent = make_run(3, cone(100, 0, 0, 1), steps=steps)
    figure = inertia_figure(run, descent)
    as_bitmap(figure, 30)
    upper, lower = figure.axes
    np.testing.assert_array_equal(upper.lines[0].get_ydata(), descent.inertia)
    np.testing.assert_array_equal(lower.lines[0].get_ydata(), descent.max_shift)
    assert upper.get_ylabel() == "Inertia (deg²)"


def test_the_elbow_shows_each_score_and_the_recommendation():
    figure = elbow_figure(make_scan(), "coma", "mas/yr")
    at_k_3 = [axes.lines[0].get_ydata()[2] for axes in figure.axes]
    assert at_k_3 == pytest.approx([1 / 3, 3, 0.3, 0])
    assert figure.axes[3].collections[0].get_segments()[2].tolist() == [[3, -0.1], [3, 0.1]]
    assert "recommended: k = 3" in words(figure) and "Inertia ([mas/yr]²)" in words(figure)


def test_an_elbow_with_nothing_to_recommend():
    figure = elbow_figure(make_scan(None, [1], "$x_{$"), "$x_{$", None)
    as_bitmap(figure, 30)
    assert "no k is recommended" in words(figure) and "Not defined" in words(figure)


def compared(run_a, members_a, run_b, members_b):
    agreement = agree(members_a.labels, members_b.labels, run_a.k, run_b.k)
    return comparison_figure(run_a, members_a, run_b, members_b, agreement)


@pytest.mark.parametrize("data", [(cone(200, 0, 0, 1),), (None, columns(2)), (None, columns(1))])
def test_renumbered_clusters_keep_their_colours(data):
    run, members, _ = make_run(4, *data)
    other = replace(run, id=2, model=replace(run.model, centers=run.model.centers[::-1]))
    left, _, right = compared(run, members, other, replace(members, labels=3 - members.labels)).axes
    assert dots(left, "o") == dots(right, "o")
    assert left.get_xlim() == right.get_xlim()


def test_only_what_moved_is_in_full_colour():
    run, members, _ = make_run(2, None, columns(2))
    labels = np.where(np.arange(200) < 5, 1 - members.labels, members.labels)
    left, _, right = compared(run, members, run, replace(members, labels=labels)).axes
    for axes in (left, right):
        strong = {place for place, colour in dots(axes, "o").items() if colour in PALETTE}
        assert strong == set(map(tuple, members.features.T[:5]))


def test_ribbons_are_as_wide_as_the_flows():
    values = {"z": [0.0, 0, 0, 1, 10, 10]}
    flow = compared(*make_run(2, None, values)[:2], *make_run(3, None, values)[:2]).axes[1]
    starts = [
        path.vertices[path.vertices[:, 0] == 0, 1] for path in flow.collections[0].get_paths()
    ]
    widths = np.array([np.ptp(start) for start in starts])
    assert widths / widths.min() == pytest.approx([3, 2, 1])


def test_runs_with_no_member_in_common():
    run, members, _ = make_run(2, cone(50, 0, 0, 1))
    far, far_members, _ = make_run(3, None, columns(3))
    nothing, far_members = np.empty(0, int), replace(far_members, object_ids=np.arange(50, 250))
    figure = comparison_figure(run, members, far, far_members, agree(nothing, nothing, 2, 3))
    assert "no object is a member in both runs" in words(figure)


def test_the_matrix_names_its_runs_and_values():
    axes = matrix_figure([4, 7, 9], [[1, 0.254, None], [0.254, 1, -0.1], [None, -0.1, 1]]).axes[0]
    assert [label.get_text() for label in axes.get_xticklabels()] == ["4", "7", "9"]
    assert [text.get_text() for text in axes.texts[:6]] == [
        "1.00",
        "0.25",
        "–",
        "0.25",
        "1.00",
        "-0.10",
    ]
