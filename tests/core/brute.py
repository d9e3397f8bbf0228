"""Slow and obvious answers to check the core against."""

import numpy as np
import pytest
from astropy import units
from astropy.coordinates import SkyCoord
from hypothesis import given, settings

DEG2 = np.degrees(1) ** 2


def vectors(ra_deg, dec_deg):
    return SkyCoord(ra_deg * units.deg, dec_deg * units.deg).cartesian.xyz.value.T


def squared(points, centers):
    return ((points[:, None] - centers) ** 2).sum(axis=2)


def assert_consistent(fit, points, centers, weights=None, unit=1.0, noise=0.0):
    """Labels are nearest, inertia is true, no cluster is empty, and the history never rises.

    `noise` is the rounding of one coordinate, where the points went through other arithmetic.
    """
    weights = np.ones(len(points)) if weights is None else weights
    distance = np.sqrt(squared(points, centers))
    own = distance[np.arange(len(points)), fit.labels]
    assert (own <= distance.min(axis=1) * (1 + 1e-12) + noise).all()
    slack = unit * (weights * (2 * own + noise) * noise).sum()
    assert abs(fit.inertia - unit * (weights * own**2).sum()) <= 1e-9 * fit.inertia + slack
    sizes = np.bincount(fit.labels, minlength=len(centers))
    assert sizes.all()
    assert np.array_equal(sizes, fit.clusters.size)
    assert (np.diff(fit.history) <= 0).all()
    assert fit.history[-1] == fit.inertia
    assert len(fit.history) == len(fit.path) == len(fit.max_shifts) == fit.n_iter + 1
    return sizes


def lloyd(points, centers, steps):
    """The textbook's centres after each step."""
    path = [centers]
    for _ in range(steps):
        labels = squared(points, path[-1]).argmin(axis=1)
        path.append(np.array([points[labels == j].mean(axis=0) for j in range(len(centers))]))
    return np.array(path)


def briefly_and_at_length(*strategies, quick, slow):
    """Make a check into a property test with `quick` examples, and a slow one with `slow`."""

    def decorate(check):
        @pytest.mark.parametrize("examples", [quick, pytest.param(slow, marks=pytest.mark.slow)])
        def test(examples):
            settings(max_examples=examples)(given(*strategies)(check))()

        return test

    return decorate
