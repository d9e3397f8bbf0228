from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from astrokm import AstrokmError
from astrokm.report.figures.colours import BACKGROUND_GREY
from astrokm.report.figures.maps import features_figure, sky_figure
from astrokm.report.figures.save import as_bitmap
from astrokm.report.figures.sky_frames import AllSky
from astrokm.report.figures.sky_planes import sky_planes
from tests.figures.records import HOSTILE, columns, cone, dots, make_run, words, world

FIELDS = {
    "across RA 0": cone(300, 0, 20, 3),
    "north pole": cone(300, 40, 88, 8),
    "on the south pole": cone(300, 0, -90, 20),
    "arcseconds": cone(300, 201.7, -47.5, 2 / 3600),
    "stripe": (np.linspace(-50, 50, 300) % 360, np.sin(np.arange(300))),
}


def boundary(axes):
    (line,) = (line for line in axes.lines if line.get_gid() == "boundaries")
    return line.get_xydata()[np.isfinite(line.get_xdata())]


def degrees(labels):
    return np.array([float(label.get_text().rstrip("°").replace("−", "-")) for label in labels])


@pytest.mark.parametrize("field", FIELDS)
def test_ticks_are_true_with_east_to_the_left_and_equal_scales(field):
    run, members, _ = make_run(3, FIELDS[field])
    (axes,), frame = sky_figure(run, members).axes, sky_planes([(run, members)])[0].frame
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    assert (left - right) / axes.bbox.width == pytest.approx((top - bottom) / axes.bbox.height)
    ra_deg = world(frame, np.broadcast_arrays(axes.get_xticks(), bottom))[0]
    dec_deg = world(frame, np.broadcast_arrays(left, axes.get_yticks()))[1]
    assert len(ra_deg) >= 2 and len(dec_deg) >= 1
    errors_deg = (degrees(axes.get_xticklabels()) - ra_deg + 180) % 360 - 180
    assert np.abs(errors_deg).max() < 1e-4 * (left - right)
    assert degrees(axes.get_yticklabels()) == pytest.approx(dec_deg, abs=1e-4 * (top - bottom))


def test_the_whole_sky_has_true_ticks():
    run, members, _ = make_run(3, cone(500, 0, 0, 180))
    (axes,) = sky_figure(run, members).axes
    ra_deg = world(AllSky(180), np.broadcast_arrays(axes.get_xticks()[1:-1], 0.0))[0]
    assert degrees(axes.get_xticklabels()[1:-1]) == pytest.approx(ra_deg)
    assert axes.xaxis_inverted()


def test_the_seam_spares_a_wide_field_across_ra_0():
    run, members, _ = make_run(3, cone(500, 0, 0, 80))
    assert sky_planes([(run, members)])[0].frame == AllSky(0)


def test_each_object_has_its_clusters_colour_and_held_out_ones_a_mark():
    run, members, _ = make_run(12, cone(400, 9, 9, 2), trim_radius=0.4, holdout=0.2, name="coma")
    figure, points = sky_figure(run, members), sky_planes([(run, members)])[0].points
    colours = np.array([*figure.cluster_colours, BACKGROUND_GREY])
    assert len(set(colours)) == 13
    expected = list(zip(map(tuple, points.T), colours[members.labels], strict=True))
    assert dots(figure.axes[0], "o") == dict(expected)
    assert dots(figure.axes[0], "^") == dict(expected[i] for i in np.flatnonzero(members.held_out))
    assert figure.get_suptitle() == "coma: run 1, k = 12"
    assert [text.get_text() for text in figure.legends[0].get_texts()] == [
        f"background ({(members.labels == -1).sum()})",
        "trim radius 0.4 deg",
        f"held out ({members.held_out.sum()})",
    ]


def test_a_sample_is_called_one():
    run, members, _ = make_run(2, cone(50, 9, 9, 2))
    assert "sample" not in words(sky_figure(run, members))
    assert "a sample of 50 of 1,000 objects" in words(
        sky_figure(replace(run, n_objects=1000), members)
    )


def test_many_objects_become_an_image_that_keeps_a_stray():
    ra_deg, dec_deg = cone(70_000, 100, 0, 1)
    run, members, _ = make_run(2, (np.append(ra_deg, 110), np.append(dec_deg, 10)))
    (image,) = sky_figure(run, members).axes[0].images
    filled = np.asarray(image.get_array())[..., 3] > 0
    half = len(filled) // 2
    assert image.origin == "lower"
    assert filled[half:].sum() == filled[half:, :half].sum() == 1  # to the north and east


def test_three_hundred_numbers_do_not_overlap():
    figure = sky_figure(*make_run(300, cone(6000, 9, 9, 20))[:2])
    texts = figure.axes[0].texts
    assert [text.get_text() for text in texts] == [str(cluster) for cluster in range(300)]
    boxes = [text.get_window_extent() for text in texts]
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.slow
def test_only_some_of_five_thousand_centres_are_numbered():
    figure = sky_figure(*make_run(5000, cone(20_000, 9, 9, 20), steps=0)[:2])
    assert 20 < len(figure.axes[0].texts) < 100


@pytest.mark.parametrize(
    "position", [([5.0], [90.0]), ([0.0, 180.0], [0.0, 0.0]), ([7.0] * 20, [1.0] * 20)]
)
def test_degenerate_fields(position):
    run, members, _ = make_run(1, position)
    for figure in (
        sky_figure(run, members),
        features_figure(*make_run(1, None, dict(zip("ab", position, strict=True)))[:2]),
    ):
        as_bitmap(figure, 30)
        assert "out of view" not in words(figure)


def test_a_plain_catalogue_has_no_sky():
    with pytest.raises(AstrokmError, match="--kind features"):
        sky_figure(*make_run(2, None, columns(2))[:2])


@pytest.mark.parametrize("k", [2, 6])
def test_old_faithful(public_data, k):
    values = np.loadtxt(public_data / "science/old_faithful.csv", delimiter=",", skiprows=1)
    features = {"eruptions": values[:, 0], "waiting": values[:, 1]}
    run, members, _ = make_run(k, None, features, units=("min", "min"), holdout=0.2)
    (axes,) = features_figure(run, members).axes
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("eruptions (min)", "waiting (min)")
    assert set(dots(axes, "^")) == set(map(tuple, values[members.held_out]))
    assert len(axes.texts) == k and len(boundary(axes))


def test_one_feature_has_its_boundary_midway():
    run, members, _ = make_run(2, None, {"z": [0, 1, 2, 9, 10, 11]})
    assert boundary(features_figure(run, members).axes[0])[:, 0] == pytest.approx(5.5, abs=0.01)


@pytest.mark.parametrize(("n_features", "n_panels"), [(3, 3), (7, 6)])
def test_more_features_come_in_pairs_without_boundaries(n_features, n_panels):
    figure = features_figure(*make_run(3, None, columns(n_features))[:2])
    assert len({(axes.get_xlabel(), axes.get_ylabel()) for axes in figure.axes}) == n_panels
    assert not any(len(boundary(axes)) for axes in figure.axes)
    assert ("the first 4 of 7 features" in words(figure)) == (n_features == 7)


def test_a_far_outlier_is_counted_and_not_drawn():
    features = columns(2)
    features["f0"][0] = 1e6
    figure = features_figure(*make_run(3, None, features)[:2])
    assert figure.axes[0].get_xlim()[1] < 6
    assert "1 object and 1 centre out of view" in words(figure)


@pytest.mark.parametrize("name", HOSTILE, ids=range(len(HOSTILE)))
def test_hostile_names_stay_text_on_the_page(name):
    features = dict(zip((name, "b"), columns(2).values(), strict=True))
    run, members, _ = make_run(
        2, None, features, units=(name, name), trim_radius=1, name=name, note=name
    )
    figure = features_figure(run, members)
    as_bitmap(figure, 72)
    assert figure.get_suptitle().endswith(": run 1, k = 2")
    if name.isascii():
        assert figure.axes[0].get_xlabel().startswith(name[:8])
    drawn = figure.get_tightbbox()
    assert drawn.x0 >= 0 and drawn.x1 <= figure.get_figwidth()
