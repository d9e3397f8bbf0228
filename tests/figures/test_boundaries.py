"""Drawn boundaries against brute force, with astropy to say where each drawn point is."""

import numpy as np
import pytest
from astropy.coordinates import angular_separation
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial import Delaunay, KDTree

from astrokm.report.figures.colours import cluster_colours
from astrokm.report.figures.maps import run_figure
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import mean_position_deg
from tests.figures.records import cone, dots, drawn, make_run, world


def chords_deg(position, centers):
    angles = angular_separation(*np.radians(position)[:, :, None], *np.radians(centers.T))
    return np.degrees(2 * np.sin(angles / 2))


def check_boundaries(axes, label):
    """Labels change within 3 pixels of every vertex, and at no object that is far from one."""
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    ring_px = 3 * np.column_stack([np.cos(turns), np.sin(turns)])

    def changes_near(pixels):
        around = np.array(
            [label(axes.transData.inverted().transform(pixels + step).T) for step in ring_px]
        )
        return (around != around[0]).any(axis=0)

    vertices = axes.transData.transform(drawn(axes, "boundaries").T)
    assert changes_near(vertices).all()
    probes = axes.transData.transform(list(dots(axes, "o")))
    probes = probes[axes.patch.contains_points(probes, radius=-10)]
    gaps_px, _ = KDTree(vertices).query(probes[changes_near(probes)])
    assert gaps_px.max(initial=0) < 12


@given(
    st.sampled_from([0.0, 123.0, 359.9]),
    st.sampled_from([-90.0, -47.0, 0.0, 88.0]),
    st.sampled_from([1 / 3600, 5.0, 60.0, 180.0]),
    st.integers(2, 20),
    st.booleans(),
)
@settings(max_examples=10)
def test_on_the_sphere_with_and_without_offsets(ra_deg, dec_deg, radius_deg, k, balanced):
    offsets = np.linspace(0, 0.5 * radius_deg**2 / k, k) * balanced
    run, members, _ = make_run(k, cone(1500, ra_deg, dec_deg, radius_deg), offsets=offsets)
    (axes,) = run_figure(run, members).axes

    def label(points):
        costs = chords_deg(world(axes, points), run.model.centers) ** 2 + offsets
        return costs.argmin(axis=1)

    check_boundaries(axes, label)


@pytest.mark.parametrize("names", [("x", "y"), ("y", "x"), ("dec_deg", "ra_deg")])
def test_flat_positions_in_either_order(names):
    position = cone(2000, 2, 60, 15)
    projection = Projection(*mean_position_deg(*position))

    def features(ra_deg, dec_deg):
        x, y = projection.to_xy(ra_deg, dec_deg)
        columns = {"ra_deg": ra_deg % 360, "dec_deg": dec_deg, "x": x, "y": y}
        return {name: columns[name] for name in names}

    run, members, _ = make_run(5, position, features(*position))
    (axes,) = run_figure(run, members).axes

    def label(points):
        values = np.column_stack([*features(*world(axes, points)).values()])
        return KDTree(run.model.centers).query(values)[1]

    check_boundaries(axes, label)


def test_scaling_is_respected():
    values = np.random.default_rng(0).normal(size=(2, 1000)) * [[1], [500]]
    run, members, _ = make_run(6, None, dict(zip("ab", values, strict=True)), scaled=True)
    tree = KDTree(run.model.centers / values.std(axis=1))
    (axes,) = run_figure(run, members).axes
    check_boundaries(axes, lambda points: tree.query(points.T / values.std(axis=1))[1])


def test_the_edge_of_the_background_is_at_the_trim_radius():
    run, members, _ = make_run(3, cone(1000, 0, 0, 5), trim_radius=1.0)
    (axes,) = run_figure(run, members).axes
    position = world(axes, drawn(axes, "boundaries"))
    assert chords_deg(position, run.model.centers).min(axis=1) == pytest.approx(1, abs=0.002)


def test_boundaries_stop_at_the_footprint():
    position = np.random.default_rng(0).uniform(0, 10, (2, 30_000))
    position = position[:, position.min(axis=0) < 3]  # an L
    (axes,) = run_figure(*make_run(12, position)[:2]).axes
    ra_deg, dec_deg = world(axes, drawn(axes, "boundaries"))
    ra_deg = (ra_deg + 180) % 360 - 180
    assert -0.1 < min(ra_deg.min(), dec_deg.min()) < 0.1
    assert 2.9 < np.minimum(ra_deg, dec_deg).max() < 3.2


def test_other_features_have_no_boundaries_on_the_sky():
    position = cone(200, 10, 10, 1)
    run, members, _ = make_run(3, position, {"pmra": position[0], "pmdec": position[1]})
    assert not drawn(run_figure(run, members, "sky").axes[0], "boundaries").size


@pytest.mark.parametrize("k", [13, 300])
def test_neighbours_differ_in_colour(k):
    values = np.random.default_rng(0).random((2, 5000))
    run, members, _ = make_run(k, None, dict(zip("ab", values, strict=True)))
    colours = cluster_colours(run.model)
    # Objects next to each other are in one cluster or in two that touch.
    first, second = members.labels[Delaunay(values.T).simplices[:, :2]].T
    near = np.hypot(*(run.model.centers[first] - run.model.centers[second]).T) < 1.5 / k**0.5
    assert (colours[first] != colours[second])[near & (first != second)].all()
