"""Drawn boundaries against brute force, with astropy to say where each drawn point is."""

import numpy as np
import pytest
from astropy.coordinates import angular_separation
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial import Delaunay, KDTree

from astrokm.report.figures.boundaries import trace_boundaries
from astrokm.report.figures.colours import choose_colours
from astrokm.report.figures.feature_planes import feature_planes
from astrokm.report.figures.sky_planes import sky_planes
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import mean_position_deg
from tests.figures.records import cone, make_run, world


def chords_deg(position, centers):
    angles = angular_separation(*np.radians(position)[:, :, None], *np.radians(centers.T))
    return np.degrees(2 * np.sin(angles / 2))


def check_boundaries(plane, model, label):
    """Labels change within 1/200 of the panel of every vertex, and nowhere far from one."""
    box, lines = plane.frame.box, trace_boundaries(plane, model).lines
    vertices = box.to_unit(np.hstack(lines))
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    ring = np.array([np.cos(turns), np.sin(turns) / plane.frame.aspect]).T[:, :, None] / 200

    def changes_near(unit):
        around = np.array([label(plane.frame.confine(box.from_unit(unit + step))) for step in ring])
        return (around != around[0]).any(axis=0)

    assert changes_near(vertices).all()
    probes = box.to_unit(plane.points).clip(0.02, 0.98)
    stretch = np.array([1, plane.frame.aspect])
    gaps, _ = KDTree(vertices.T * stretch).query(probes[:, changes_near(probes)].T * stretch)
    assert gaps.max(initial=0) < 0.015


@given(
    st.sampled_from([0.0, 123.0, 359.9]),
    st.sampled_from([-90.0, -47.0, 0.0, 88.0]),
    st.sampled_from([1 / 3600, 5.0, 60.0, 180.0]),
    st.integers(2, 20),
    st.booleans(),
)
@settings(max_examples=15)
def test_on_the_sphere_with_and_without_offsets(ra_deg, dec_deg, radius_deg, k, balanced):
    offsets = np.linspace(0, 0.5 * radius_deg**2 / k, k) * balanced
    run, members, _ = make_run(k, cone(1500, ra_deg, dec_deg, radius_deg), offsets=offsets)
    (plane,) = sky_planes([(run, members)])

    def label(points):
        costs = chords_deg(world(plane.frame, points), run.model.centers) ** 2 + offsets
        return costs.argmin(axis=1)

    assert (label(plane.points) == members.labels).all()
    check_boundaries(plane, run.model, label)


@pytest.mark.parametrize(
    "names", [("x", "y"), ("y", "x"), ("ra_deg", "dec_deg"), ("dec_deg", "ra_deg")]
)
def test_flat_positions_in_either_order(names):
    position = cone(2000, 2, 60, 15)
    projection = Projection(*mean_position_deg(*position))

    def features(ra_deg, dec_deg):
        x, y = projection.to_xy(ra_deg, dec_deg)
        columns = {"ra_deg": ra_deg % 360, "dec_deg": dec_deg, "x": x, "y": y}
        return {name: columns[name] for name in names}

    run, members, _ = make_run(5, position, features(*position))
    (plane,) = sky_planes([(run, members)])

    def label(points):
        values = np.column_stack([*features(*world(plane.frame, points)).values()])
        return KDTree(run.model.centers).query(values)[1]

    check_boundaries(plane, run.model, label)


def test_scaling_is_respected():
    values = np.random.default_rng(0).normal(size=(2, 1000)) * [[1], [500]]
    run, members, _ = make_run(6, None, dict(zip("ab", values, strict=True)), scaled=True)
    tree = KDTree(run.model.centers / values.std(axis=1))
    (plane,) = feature_planes([(run, members)])
    check_boundaries(plane, run.model, lambda points: tree.query(points.T / values.std(axis=1))[1])


def test_the_edge_of_the_background_is_at_the_trim_radius():
    run, members, _ = make_run(3, cone(1000, 0, 0, 5), trim_radius=1.0)
    (plane,) = sky_planes([(run, members)])
    edge = trace_boundaries(plane, run.model).joined(background=True)
    position = world(plane.frame, edge[:, np.isfinite(edge[0])])
    assert chords_deg(position, run.model.centers).min(axis=1) == pytest.approx(1, abs=0.002)


def test_other_features_have_no_boundaries_on_the_sky():
    position = cone(200, 10, 10, 1)
    run, members, _ = make_run(3, position, {"pmra": position[0], "pmdec": position[1]})
    assert trace_boundaries(sky_planes([(run, members)])[0], run.model).lines == []


@pytest.mark.parametrize("k", [13, 300])
def test_neighbours_differ_in_colour(k):
    values = np.random.default_rng(0).random((2, 5000))
    run, members, _ = make_run(k, None, dict(zip("ab", values, strict=True)))
    touching = trace_boundaries(feature_planes([(run, members)])[0], run.model).touching
    colours = choose_colours(run.model.points, touching)
    # Objects next to each other are in one cluster or in two that touch.
    first, second = members.labels[Delaunay(values.T).simplices[:, :2]].T
    near = np.hypot(*(run.model.centers[first] - run.model.centers[second]).T) < 1.5 / k**0.5
    assert (colours[first] != colours[second])[near & (first != second)].all()
    assert (colours[touching[:, 0]] != colours[touching[:, 1]]).all()


def test_a_wish_for_a_colour_yields_to_a_neighbour():
    colours = choose_colours(np.eye(3), np.array([[0, 1]]), np.array([4, 4, 4]))
    assert colours[0] == colours[2] == 4 != colours[1]
