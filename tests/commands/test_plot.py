"""The options of `plot`, from the command and from Python."""

from pathlib import Path

import astropy.units as u
import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table
from matplotlib.figure import Figure

from astrokm import AstrokmError
from tests.commands.samples import field
from tests.figures.records import dots, drawn


def places(axes):
    return np.array(sorted(dots(axes, "o")))


def test_any_two_expressions(db):
    (axes,) = db.plot(db.run(3), x="MAG_V", y="pmra - pmdec").axes
    table = field()
    expected = sorted(zip(table["mag_v"], table["pmra"] - table["pmdec"], strict=True))
    assert np.allclose(places(axes), expected)
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("mag_v", "pmra - pmdec")


def test_a_colour_magnitude_diagram_finds_its_columns(db):
    table = field()
    table["mag_b"] = table["mag_v"] + np.linspace(0, 1, len(table))
    db.ingest(table)
    (axes,) = db.plot(db.run(3), kind="cmd").axes
    assert axes.get_xlabel() == "mag_b − mag_v" and axes.yaxis_inverted()
    assert np.allclose(places(axes)[:, 0], np.linspace(0, 1, len(table)))
    assert db.plot(kind="cmd", x="w").axes[0].get_xlabel() == "w"


def test_redshifts_are_drawn_as_velocities(db):
    (axes,) = db.plot(db.run(3), kind="velocities", cluster=0).axes
    assert axes.get_ylabel() == "Rest-frame velocity (km/s)"
    assert np.std(places(axes)[:, 1]) == pytest.approx(0.002 * 299_792 / 1.02, rel=0.2)


@pytest.mark.parametrize(
    "center",
    ["359.5 0.5", "23:58:00 +00:30:00", (359.5, 0.5), SkyCoord(359.5, 0.5, unit="deg").galactic],
)
def test_every_way_to_give_a_zoom(db, center):
    (axes,) = db.plot(db.run(3), center=center, radius=30 * u.arcmin).axes
    middle = axes.wcs.pixel_to_world(*axes.viewLim.get_points().mean(axis=0))
    assert middle.separation(SkyCoord(359.5, 0.5, unit="deg")).arcsec < 1
    assert axes.viewLim.height == pytest.approx(1, abs=0.001)


def test_the_command_passes_its_flags(cli, db):
    db.run(3, features="pmra,pmdec")
    flags = ["--frame", "galactic", "--cluster", 0, "--cluster", 2, "--title", "$x_{$"]
    cli("plot", *flags, "-o", "a.svg")
    cli("plot", "--x", "pmdec", "--y", "w", "--xlim", "-40,40", "--ylim", "3,-1", "-o", "b.svg")
    assert all(text in Path("a.svg").read_text("utf-8") for text in ("$x_{$", "Galactic latitude"))
    assert "−40" in Path("b.svg").read_text("utf-8")


@pytest.mark.parametrize("options", [{}, {"kind": "inertia"}, {"x": "w", "y": "mag_v"}])
def test_the_users_axes_are_drawn_into(db, options):
    figure = Figure()
    other, axes = figure.subplots(1, 2)
    assert db.plot(db.run(3), ax=axes, title="Mine", **options) is figure
    assert axes.lines and axes.get_title() == "Mine" and not other.has_data()


def test_a_longitude_runs_on_through_zero(db):
    rng = np.random.default_rng(0)
    db.ingest(Table({"glon": rng.uniform(-5, 5, 99) % 360, "a": rng.random(99)}), plain=True)
    (axes,) = db.plot(db.run(2, scale="none")).axes
    assert axes.viewLim.width < 12 and len(axes.texts) == 2
    assert drawn(axes, "boundaries")[0] == pytest.approx(np.mean(axes.get_xlim()), abs=1.5)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"x": "w"}, "both"),
        ({"x": "w", "y": "nothing"}, "nothing"),
        ({"x": "w", "y": "name"}, "holds text"),
        ({"kind": "cmd"}, "no colour"),
        ({"kind": "inertia", "frame": "icrs"}, "no use for -*frame"),
        ({"cluster": 3}, "0 to 2"),
        ({"cluster": [0, -1]}, "no cluster '-1'"),
        ({"frame": "fk4"}, "icrs or galactic"),
        ({"center": "0 0"}, "needs a radius"),
        ({"center": "Coma", "radius": 1}, "needs RA and Dec"),
        ({"radius": 1, "xlim": "1,2"}, "not with both"),
        ({"xlim": "1"}, "two different numbers"),
        ({"ylim": (1, float("nan"))}, "two different numbers"),
        ({"ylim": (0, 100)}, "within ±90"),
        ({"xlim": (100, 101)}, "Nothing of this run"),
        ({"kind": "velocities", "ylim": (1e6, 2e6)}, "Nothing of this run"),
        ({"kind": "inertia", "xlim": (500, 600)}, "Nothing of this run"),
        ({"ax": Figure()}, "matplotlib Axes"),
    ],
)
def test_mistakes_are_named_and_write_nothing(db, options, message):
    with pytest.raises(AstrokmError, match=message):
        db.plot(db.run(3), "p.png", **options)
    assert not Path("p.png").exists()


def test_values_too_large_to_draw_are_refused(db):
    db.run(3)
    with pytest.raises(AstrokmError, match=r"reaches .*e\+30\d, which is too large"):
        db.plot(x="mag_v * 1e306", y="w")
    (axes,) = db.plot(x="w", y="mag_v * 1e98").axes
    assert places(axes)[:, 1].max() == pytest.approx(field()["mag_v"].max() * 1e98)
