"""Marks for many groups, the zoom that brings members back, and the wedge."""

import numpy as np
import pytest
from astropy.table import Table
from matplotlib.collections import PathCollection
from matplotlib.colors import to_hex
from matplotlib.text import Text

import astrokm
from astrokm.report.figures.colours import PALETTE
from astrokm.report.figures.maps import run_figure
from tests.figures.records import dots, make_run, words

K = 600
SIZES = np.r_[2 + np.arange(K - 20) % 5, 20 + 3 * np.arange(20)]


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    """A survey across RA = 0 as run 1, whose richest groups have the highest numbers."""
    rng = np.random.default_rng(0)
    labels = np.r_[np.repeat(np.arange(K), SIZES), np.full(1000, -1)]
    places = rng.uniform([-40, -5, 0.01], [40, 5, 0.1], (K + 1000, 3))
    values = places[np.r_[labels[:-1000], K : K + 1000]]
    values += rng.normal(0, [0.05, 0.05, 3e-4], values.shape)
    values[:, 0] %= 360
    db = astrokm.open(tmp_path_factory.mktemp("survey") / "astrokm.db")
    db.ingest(Table(values, names=["ra", "dec", "redshift"]))
    db.record(labels=labels)
    return db


def marks(axes):
    return [each for each in axes.collections if isinstance(each, PathCollection)]


def numbers(axes):
    return {int(text.get_text()) for text in axes.texts if text.get_text().isdecimal()}


def test_each_group_is_a_mark_of_its_richness_and_only_the_leaders_are_named(db):
    sky, wedge = db.plot(1).axes
    areas = np.sort(np.concatenate([each.get_sizes() for each in marks(sky)]))
    assert len(areas) == K and areas[-20:] / areas[-1] == pytest.approx(SIZES[-20:] / SIZES.max())
    assert len(numbers(sky)) >= 5 and min(numbers(sky) | numbers(wedge)) >= K - 12
    assert len(set(dots(sky, "o").values())) == 1


@pytest.mark.parametrize("view", [{"radius": "3deg"}, {"cluster": [598, 599]}])
def test_a_zoom_or_a_choice_brings_back_the_members(db, view):
    sky = db.plot(1, **view).axes[0]
    assert not marks(sky)
    assert len({*dots(sky, "o").values()} & {*map(to_hex, PALETTE)}) > 1


def test_a_wedge_has_each_object_at_its_redshift_and_ra(db):
    (axes,) = db.plot(1, kind="wedge", slice="0,2", xlim="350,30", ylim=(0, 0.08)).axes
    x, y = np.array(list(dots(axes, "o"))).T
    ra, dec, z = db.show(1).members["ra_deg", "dec_deg", "redshift"].to_pandas().to_numpy().T
    ra = (ra + 180) % 360 - 180
    kept = np.flatnonzero((dec >= 0) & (dec <= 2) & (ra >= -10) & (ra <= 30) & (z <= 0.08))
    kept, order = kept[z[kept].argsort()], np.hypot(x, y).argsort()
    assert np.hypot(x, y)[order] == pytest.approx(z[kept])
    assert np.degrees(np.arctan2(y, x))[order] == pytest.approx(ra[kept] - 10, abs=0.01)
    assert {"0°", "20°", "0.04"} <= {text.get_text() for text in axes.texts}


@pytest.mark.parametrize(
    ("options", "said"),
    [({"kind": "wedge", "slice": "50,60"}, "Nothing of this run"), ({"slice": "0,1"}, "wedge")],
)
def test_a_slice_that_cannot_be_drawn_is_refused(db, options, said):
    with pytest.raises(astrokm.AstrokmError, match=said):
        db.plot(1, **options)


def test_a_comparison_of_many_groups_is_short_and_plots_their_sizes(db):
    comparison = db.compare(1, 1)
    assert "30 richest of 600 rows: 600 kept" in repr(comparison)
    pairs, shares = comparison.figure().axes
    assert pairs.lines[0].get_xydata().tolist() == [[size, size] for size in np.unique(SIZES)]
    assert {*shares.lines[0].get_ydata()} == {100}
    assert "600 pairs of partners" in words(pairs.figure)


def test_numbers_keep_off_the_ticks_of_an_all_sky_map():
    rng = np.random.default_rng(0)
    position = rng.uniform(0, 360, 6000), np.degrees(np.arcsin(rng.uniform(-1, 1, 6000)))
    run, members, _ = make_run(150, position)
    figure = run_figure(run, members)
    figure.canvas.draw()
    (axes,) = figure.axes
    ticks = [box for each in axes.coords for box in each._ticklabels._all_bboxes]
    labels = [Text.get_window_extent(t) for t in axes.texts if t.get_text().isdecimal()]
    assert len(ticks) > 10 and len(labels) > 100
    assert not any(label.count_overlaps(ticks) for label in labels)
