"""A fit agrees with its model, which can be saved, and its parts with independent answers."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path as Polygon
from scipy.stats import multivariate_t

from astrokm.core.groups.clump import plummer
from astrokm.core.groups.footprint import Footprint
from astrokm.core.groups.model import GroupsAndField
from astrokm.core.groups.student import Student
from astrokm.core.groups.verdict import ChanceLaw
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from tests.groups.fields import Stars, disc, empty_field, find, on_sky, star_field


@pytest.fixture(scope="module")
def stars():
    return star_field(np.random.default_rng(2), 2500, clusters=2, members=300)


@pytest.fixture(scope="module")
def fit(stars):
    return find(stars)


def python(script, **variables):
    options = {"cwd": Path(__file__).parents[2], "env": os.environ | variables, "text": True}
    return subprocess.check_output([sys.executable, "-c", script], **options)


@pytest.mark.parametrize("kind", ["features", "positions", "empty"])
def test_a_saved_model_gives_the_same_answers(stars, kind):
    empty = empty_field(np.random.default_rng(0), "even", 1, 300)
    stars = {"features": stars, "positions": Stars(stars.columns[:2]), "empty": empty}[kind]
    fit = find(stars)
    saved = json.loads(json.dumps(fit.model.parameters(), default=np.ndarray.tolist))
    model = GroupsAndField.restored(Sphere(), fit.centers, saved)
    placement = model.measure(stars.columns, stars.errors)
    assert (placement.labels == fit.labels).all()
    assert (placement.probability == fit.probabilities).all()


def test_an_objects_answer_does_not_depend_on_the_others(stars, fit):
    some = fit.model.measure(
        stars.columns[:, ::7], [None, None, *np.array(stars.errors[2:])[:, ::7]]
    )
    assert some.probability == pytest.approx(fit.probabilities[::7], rel=1e-9)


def test_a_far_object_is_field_and_a_central_one_a_member(fit):
    ra, dec, *features = fit.centers[0]
    placement = fit.model.measure(np.array([[ra, dec, *features], [ra + 180, -dec, *features]]).T)
    assert placement.labels.tolist() == [0, -1]
    assert placement.probability == pytest.approx([1, 0], abs=0.01)
    assert placement.distance == pytest.approx([0, 180], abs=2)


def test_the_wrong_number_of_columns_is_refused(stars, fit):
    with pytest.raises(AstrokmError, match="have 5 coordinates"):
        fit.model.measure(stars.columns[:2])


def test_memberships_agree_with_labels(fit):
    rows, clusters, chances = fit.memberships
    assert (np.diff(rows) >= 0).all()
    assert chances.min() >= 0.01
    assert np.bincount(rows, chances).max() <= 1
    assert (fit.labels[rows[chances > 0.5]] == clusters[chances > 0.5]).all()
    assert (chances > 0.5).sum() == fit.clusters.size.sum()
    expected = fit.cluster_figures["expected_members"]
    assert np.bincount(clusters, chances) == pytest.approx(expected, rel=0.02)


def test_the_trail_ends_at_the_centres(fit):
    assert (fit.path[-1] == fit.centers).all()
    assert len(fit.trail.log_likelihoods) == len(fit.history)


def test_no_step_of_the_last_refit_lowers_the_likelihood(fit):
    assert np.diff(fit.trail.log_likelihoods).min() > -1e-6


def test_outlines_hold_their_share_of_the_members():
    rng = np.random.default_rng(0)
    stars = star_field(rng, 3000, clusters=1, members=1000)
    stars.columns[2:, :1000] = rng.normal(3, [[0.1], [0.2], [0.05]], (3, 1000))
    model, members = find(Stars(stars.columns)).model, stars.columns[:, :1000]
    for pair, share in [((0, 1), 0.5), ((1, 0), 0.5), ((3, 2), 0.9)]:
        curve = model.outlines(*pair)[0]
        assert (curve[:, 0] == curve[:, -1]).all()
        inside = Polygon(curve.T).contains_points(members[list(pair)].T)
        assert inside.mean() == pytest.approx(share, abs=0.05)
    assert np.isfinite(model.outlines(0, 4)).all()


def test_the_method_loads_without_scipy():
    script = "import sys, astrokm.core.finder; print('scipy' in sys.modules)"
    assert python(script) == "False\n"


@pytest.mark.slow
def test_threads_change_nothing():
    script = (
        "import numpy as np, zlib; from tests.groups.fields import find, star_field;"
        "print(zlib.crc32(find(star_field(np.random.default_rng(0), 60_000, 3)).probabilities))"
    )
    assert python(script, OMP_NUM_THREADS="1") == python(script, OMP_NUM_THREADS="4")


@given(st.integers(0, 1000), st.integers(1, 4), st.integers(2, 50))
def test_a_student_t_with_errors_is_scipys(seed, d, dof):
    rng = np.random.default_rng(seed)
    root, mean, values = rng.normal(size=(d, d)), rng.normal(size=d), rng.normal(size=(d, 3))
    scatter, variances = root @ root.T, rng.uniform(0.1, 1, (d, 3))
    expected = [
        multivariate_t(mean, scatter + np.diag(variance), dof).pdf(value)
        for value, variance in zip(values.T, variances.T, strict=True)
    ]
    shape = Student(mean, scatter, dof)
    assert shape.density(shape.residuals(values, variances)) == pytest.approx(expected)


def test_a_plummer_profile_is_a_student_t():
    scatter, offsets = np.array([[2, 0.7], [0.7, 1]]), np.random.default_rng(0).normal(size=(2, 9))
    assert plummer(scatter, offsets) == pytest.approx(
        multivariate_t([0, 0], scatter, 2).pdf(offsets.T)
    )


@pytest.mark.parametrize("center", [(0, 0), (100, 90)])
def test_a_footprint_has_its_area_and_its_hole(center):
    xy = disc(np.random.default_rng(0), 20_000)
    footprint = Footprint.of(Sphere().embed(on_sky(xy[:, np.hypot(*xy) > 0.3], center)))
    assert footprint.areas_sr.sum() * np.degrees(1) ** 2 == pytest.approx(0.91 * np.pi, rel=0.05)
    places = Sphere().embed(on_sky([[0, 0.6, 1.2], [0, 0, 0]], center))
    assert footprint.holds(places).tolist() == [False, True, False]


@given(st.floats(-3, 200), st.integers(10, 10**7), st.integers(0, 6))
def test_significance_and_evidence_are_inverses(sigmas, n, d):
    law = ChanceLaw.of(n, d)
    assert law.significance(law.evidence(sigmas)) == pytest.approx(sigmas, abs=1e-6)
