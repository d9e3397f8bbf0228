"""Clusters in quantities of the user's choice."""

from dataclasses import replace

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from matplotlib.figure import Figure

from astrokm import AstrokmError
from astrokm.report.figures.colours import PALETTE
from astrokm.report.figures.diagrams import scatter_figure, velocity_figure
from astrokm.report.figures.feature_plane import Variable
from astrokm.report.figures.save import as_bitmap
from astrokm.report.figures.view import View
from tests.figures.records import columns, cone, dots, drawn, make_run, words

RUN, MEMBERS, _ = make_run(8, cone(200, 0, 40, 1))
COLOUR = Variable("bp_rp", "mag", np.linspace(0, 3, 200))
MAGNITUDE = Variable(
    "G", "mag", np.where(np.arange(200) < 3, np.nan, np.linspace(5, 20, 200)), True
)
VELOCITY = Variable("Vel", "km/s", np.random.default_rng(0).normal(7000, 900, 200))


@pytest.mark.parametrize("ylim", [None, (4, 21), (21, 4)])
def test_bright_is_at_the_top_and_the_key_names_the_clusters(ylim):
    run = replace(RUN, names=("$x_{$", *[None] * 7))
    figure = scatter_figure(run, MEMBERS, COLOUR, MAGNITUDE, View(ylim=ylim))
    as_bitmap(figure, 30)
    (axes,) = figure.axes
    assert axes.yaxis_inverted() and axes.get_ylabel() == "G (mag)"
    places = zip(COLOUR.values[3:], MAGNITUDE.values[3:], strict=True)
    assert dots(axes, "o") == dict(zip(places, np.take(PALETTE, MEMBERS.labels[3:]), strict=True))
    assert [text.get_text() for text in figure.legends[0].texts[:2]] == ["$x_{$", "cluster 1"]
    assert "3 members with no value" in words(figure)


def test_two_of_the_features_come_with_their_boundaries():
    run, members, _ = make_run(2, None, columns(2))
    x, y = (Variable(f"f{row}", None, members.features[row]) for row in (1, 0))
    (axes,) = scatter_figure(run, members, x, y).axes
    distances = np.linalg.norm(
        drawn(axes, "boundaries").T[:, None, ::-1] - run.model.centers, axis=2
    )
    assert len(distances) and distances[:, 0] == pytest.approx(distances[:, 1], abs=0.01)


def test_quantities_that_no_object_has_are_refused():
    nothing = VELOCITY._replace(values=np.full(200, np.nan))
    with pytest.raises(AstrokmError, match="has both bp_rp and Vel"):
        scatter_figure(RUN, MEMBERS, COLOUR, nothing)
    with pytest.raises(AstrokmError, match="has a velocity"):
        velocity_figure(RUN, MEMBERS, nothing)


@pytest.mark.parametrize("own_axes", [False, True])
def test_velocities_lie_against_radius_beside_their_histogram(own_axes):
    view = View(clusters=[2], axes=[Figure().add_subplot()] * own_axes)
    (axes,) = velocity_figure(RUN, MEMBERS, VELOCITY, view).axes
    own = MEMBERS.labels == 2
    objects = SkyCoord(MEMBERS.ra_deg[own], MEMBERS.dec_deg[own], unit="deg")
    radii = objects.separation(SkyCoord(*RUN.model.centers[2], unit="deg")).arcmin
    shown = sorted(place for place, colour in dots(axes, "o").items() if colour == PALETTE[2])
    assert np.allclose(shown, sorted(zip(radii, VELOCITY.values[own], strict=True)))
    counts, edges, _ = axes.child_axes[0].patches[-1].get_data()
    assert counts.tolist() == np.histogram(VELOCITY.values[own], edges)[0].tolist()
    assert counts.sum() == own.sum()


def test_velocities_of_many_clusters_say_that_they_are_the_first():
    figure = velocity_figure(RUN, MEMBERS, VELOCITY)
    assert len(figure.axes) == 6 and "6 of 8 clusters" in words(figure)
