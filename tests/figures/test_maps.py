from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

from astrokm import AstrokmError
from astrokm.report.figures.colours import PALETTE, cluster_colours
from astrokm.report.figures.maps import run_figure
from astrokm.report.figures.save import as_bitmap
from astrokm.report.figures.view import View
from tests.figures.records import (
    HOSTILE,
    Discs,
    columns,
    cone,
    dots,
    drawn,
    make_groups,
    make_run,
    words,
    world,
)

GREY = "#c8c8c8"
GROUPS = [(48, 2, 5, -5, 2), (53, -1, -4, 3, 6)]
MOTIONS = ("pmra", "pmdec", "parallax")


def test_each_object_has_its_clusters_colour_and_held_out_ones_a_mark():
    run, members, _ = make_run(12, None, columns(2, 400), trim_radius=0.6, holdout=0.2, name="coma")
    figure = run_figure(run, members, view=View(xlim=(-9, 9), ylim=(-9, 9)))
    colours = np.array([*(PALETTE[colour] for colour in cluster_colours(run.model)), GREY])
    assert len(set(colours)) == 13
    expected = list(zip(map(tuple, members.features.T), colours[members.labels], strict=True))
    assert dots(figure.axes[0], "o") == dict(expected)
    assert dots(figure.axes[0], "^") == dict(expected[i] for i in np.flatnonzero(members.held_out))
    assert figure.get_suptitle() == "coma: run 1, k = 12"
    assert "trim radius 0.6" in words(figure)
    assert f"held out ({members.held_out.sum()})" in words(figure)


def test_chosen_clusters_keep_their_colours_and_the_rest_are_grey():
    run, members, _ = make_run(5, cone(400, 9, 9, 2))
    run = replace(run, names=(None, "A3558", None, None, None))
    (axes,) = run_figure(run, members, view=View(clusters=[1, 3])).axes
    assert set(dots(axes, "o").values()) == {GREY, *np.take(PALETTE, [1, 3])}
    assert [text.get_text() for text in axes.texts] == ["A3558", "3"]


def test_chosen_clusters_never_share_a_colour():
    run, members, _ = make_run(20, None, columns(2))
    twins = np.flatnonzero(
        cluster_colours(run.model) == np.bincount(cluster_colours(run.model)).argmax()
    )
    (axes,) = run_figure(run, members, view=View(clusters=twins.tolist())).axes
    assert len(set(dots(axes, "o").values()) - {GREY}) == len(twins) > 1


def test_a_sample_is_called_one_even_under_the_users_title():
    run, members, _ = make_run(2, cone(50, 9, 9, 2))
    assert "objects" not in words(run_figure(run, members, view=View(title="")))
    figure = run_figure(replace(run, n_objects=1000), members, view=View(title="Mine"))
    assert "a sample of 50 of 1,000 objects" in words(figure) and figure.get_suptitle() == "Mine"


def test_many_objects_become_an_image_that_keeps_a_stray():
    ra_deg, dec_deg = cone(140_000, 100, 0, 1)
    run, members, _ = make_run(2, (np.append(ra_deg, 110), np.append(dec_deg, 10)))
    (image,) = run_figure(run, members).axes[0].images
    filled = np.asarray(image.get_array())[..., 3] > 0
    half = len(filled) // 2
    assert image.origin == "lower"
    assert filled[half:].sum() == filled[half:, :half].sum() == 1  # to the north and east


def test_three_hundred_numbers_lie_apart_and_in_their_own_cells():
    run, members, _ = make_run(300, cone(20_000, 9, 9, 20))
    (axes,) = run_figure(run, members).axes
    assert len(axes.texts) > 290
    boxes = [text.get_window_extent() for text in axes.texts]
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    places = world(axes, np.transpose([text.get_position() for text in axes.texts]))
    assert run.model.label(places).tolist() == [int(text.get_text()) for text in axes.texts]


@pytest.mark.parametrize("trim_radius", [None, 0.2])
def test_a_number_does_not_hide_a_compact_cluster(trim_radius):
    position = np.hstack([cone(50, ra_deg, ra_deg, 0.1, ra_deg) for ra_deg in (3, 5, 9, 12)])
    (axes,) = run_figure(*make_run(4, position, trim_radius=trim_radius)[:2]).axes
    pixels = axes.transData.transform(list(dots(axes, "o")))
    assert [text.get_window_extent().count_contains(pixels) for text in axes.texts] == [0] * 4


@pytest.mark.slow
def test_only_some_of_five_thousand_centres_are_numbered():
    figure = run_figure(*make_run(5000, cone(20_000, 9, 9, 20), steps=0)[:2])
    assert len(figure.axes[0].texts) < 400


@pytest.mark.parametrize(
    "position", [([5.0], [90.0]), ([0.0, 180.0], [0.0, 0.0]), ([7.0] * 20, [1.0] * 20)]
)
def test_degenerate_fields(position):
    for data in ((position,), (None, dict(zip("ab", position, strict=True)))):
        figure = run_figure(*make_run(1, *data)[:2])
        as_bitmap(figure, 30)
        assert dots(figure.axes[0], "o") and "out of view" not in words(figure)


@pytest.mark.parametrize("k", [2, 6])
def test_old_faithful(public_data, k):
    values = np.loadtxt(public_data / "science/old_faithful.csv", delimiter=",", skiprows=1)
    features = {"eruptions": values[:, 0], "waiting": values[:, 1]}
    run, members, _ = make_run(k, None, features, units=("min", "min"), holdout=0.2)
    (axes,) = run_figure(run, members).axes
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("eruptions (min)", "waiting (min)")
    assert set(dots(axes, "^")) == set(map(tuple, values[members.held_out]))
    assert len(axes.texts) == k and drawn(axes, "boundaries").size


def test_one_feature_has_its_boundary_midway():
    (axes,) = run_figure(*make_run(2, None, {"z": [0, 1, 2, 9, 10, 11]})[:2]).axes
    assert drawn(axes, "boundaries")[0] == pytest.approx(5.5, abs=0.01)


@pytest.mark.parametrize(("n_features", "n_panels"), [(3, 3), (4, 6), (7, 4)])
def test_no_feature_is_dropped(n_features, n_panels):
    features = columns(n_features)
    panels = run_figure(*make_run(3, None, features)[:2]).axes
    pairs = {(axes.get_xlabel(), axes.get_ylabel()) for axes in panels}
    assert len(pairs) == n_panels and set().union(*pairs) == set(features)
    assert not any(drawn(axes, "boundaries").size for axes in panels)


def test_the_users_axes_must_be_one_for_each_panel():
    records, panels = make_run(3, None, columns(3))[:2], list(Figure().subplots(3))
    with pytest.raises(AstrokmError, match="3 panels, but ax= gives 1"):
        run_figure(*records, view=View(axes=panels[:1]))
    assert run_figure(*records, view=View(axes=panels)).axes == panels
    assert [axes.get_ylabel() for axes in panels] == ["f1", "f2", "f2"]


def test_a_far_outlier_is_counted_and_not_drawn():
    features = columns(2)
    features["f0"][0] = 1e6
    figure = run_figure(*make_run(3, None, features)[:2])
    assert figure.axes[0].get_xlim()[1] < 6
    assert "1 member out of view" in words(figure)


def test_groups_show_the_sky_beside_their_features_with_outlines():
    run, members, _ = make_groups(GROUPS, MOTIONS)
    sky, motion, parallax = run_figure(run, members).axes
    assert (motion.get_ylabel(), parallax.get_ylabel()) == ("pmdec", "parallax")
    assert np.abs([motion.get_xlim(), motion.get_ylim()]).max() < 15  # not the outlier
    for rim, rows in (
        (world(sky, drawn(sky, "outlines")), [0, 1]),
        (drawn(motion, "outlines"), [2, 3]),
    ):
        reach = np.linalg.norm(rim.T[:, None] - run.model.centers[:, rows], axis=2).min(axis=1)
        assert reach == pytest.approx(np.ones(66))


def test_an_outline_is_cut_at_the_seam_near_a_pole():
    run, members, _ = make_groups([(0, -80)])
    ra_deg, dec_deg = cone(len(members.labels), 0, 0, 180)
    (axes,) = run_figure(run, replace(members, ra_deg=ra_deg, dec_deg=dec_deg)).axes
    (outline,) = (line for line in axes.lines if line.get_gid() == "outlines")
    assert (
        np.ptp(drawn(axes, "outlines")[0]) > 30
        and np.nanmax(np.abs(np.diff(outline.get_xdata()))) < 2
    )


def test_likelier_members_are_deeper_in_colour():
    run, members, _ = make_groups(GROUPS[:1], MOTIONS)
    shades = dots(run_figure(run, members).axes[1], "o")
    rows = np.flatnonzero(members.labels == 0)
    rows = rows[members.probabilities[rows].argsort()]
    lightness = [sum(to_rgb(shades[tuple(members.features[2:4, row])])) for row in rows]
    assert lightness == sorted(lightness, reverse=True) and len(set(lightness)) > 1


def test_no_groups_is_a_picture_of_the_field():
    figure = run_figure(*make_groups([], ["Vel"])[:2])
    as_bitmap(figure, 30)
    assert figure.get_suptitle().endswith("no groups") and "field (600)" in words(figure)
    assert [set(dots(axes, "o").values()) for axes in figure.axes] == [{GREY}, {GREY}]


def test_a_model_with_nothing_but_labels_has_its_boundaries_traced():
    (axes,) = run_figure(*make_groups([(48, 2)], model_type=Discs)[:2]).axes
    rim = world(axes, drawn(axes, "boundaries"))
    assert rim.size and np.hypot(rim[0] - 48, rim[1] - 2) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("name", HOSTILE, ids=range(len(HOSTILE)))
def test_hostile_names_stay_text_on_the_page(name):
    features = dict(zip((name, "b"), columns(2).values(), strict=True))
    run, members, _ = make_run(
        2, None, features, units=(name, name), trim_radius=1, name=name, note=name
    )
    figure = run_figure(replace(run, names=(name, None)), members)
    as_bitmap(figure, 72)
    assert figure.get_suptitle().endswith(": run 1, k = 2")
    if name.isascii():
        assert figure.axes[0].get_xlabel().startswith(name[:8])
        assert figure.axes[0].texts[0].get_text().startswith(name[:3])
    extent = figure.get_tightbbox()
    assert extent.x0 >= 0 and extent.x1 <= figure.get_figwidth()
