"""Awkward input gets the right result or a clear error."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from astrokm.errors import AstrokmError
from tests.groups.fields import Stars, disc, find, galaxy_field, on_sky


@pytest.fixture(scope="module")
def galaxies():
    return galaxy_field(np.random.default_rng(0), 80, 700, n=500)


@pytest.fixture(scope="module")
def fit(galaxies):
    return find(galaxies)


def with_features(galaxies, *features):
    return Stars(np.vstack([galaxies.columns[:2], *features]))


def test_the_order_of_the_rows_changes_nothing(galaxies, fit):
    rows = np.random.default_rng(1).permutation(len(galaxies.truth))
    again = find(Stars(galaxies.columns[:, rows], [None, None, galaxies.errors[2][rows]]))
    assert again.probabilities == pytest.approx(fit.probabilities[rows])


def test_a_feature_may_have_any_unit(galaxies, fit):
    columns = galaxies.columns * [[1], [1], [1 / 299_792]]
    again = find(Stars(columns, [None, None, galaxies.errors[2] / 299_792]))
    assert (again.labels == fit.labels).all()
    spreads = again.feature_figures["spread"] * 299_792, fit.feature_figures["spread"]
    assert spreads[0][0, 2] == pytest.approx(spreads[1][0, 2])


@pytest.mark.parametrize("unknown", [0, -1, np.nan, np.inf])
def test_an_unknown_error_is_the_median_of_the_rest(galaxies, unknown):
    missing = np.arange(len(galaxies.truth)) % 3 == 0
    errors = galaxies.errors[2]
    fits = [
        find(Stars(galaxies.columns, [None, None, np.where(missing, value, errors)]))
        for value in (unknown, np.median(errors[~missing]))
    ]
    assert fits[0].probabilities == pytest.approx(fits[1].probabilities)


def test_errors_that_are_all_unknown_are_none(galaxies):
    zeros = find(Stars(galaxies.columns, [None, None, 0 * galaxies.errors[2]]))
    assert (zeros.probabilities == find(Stars(galaxies.columns)).probabilities).all()


def test_a_constant_feature_is_reported_with_no_spread(galaxies, fit):
    columns = np.insert(galaxies.columns, 2, 7.0, axis=0)
    again = find(Stars(columns, [None, *galaxies.errors]))
    assert (again.labels == fit.labels).all()
    assert (again.centers[0, 2], again.feature_figures["spread"][0, 2]) == (7, 0)


@pytest.mark.parametrize("n", [0, 1, 9])
def test_too_few_objects(galaxies, n):
    with pytest.raises(AstrokmError, match=f"at least 10 objects, not {n}"):
        find(Stars(galaxies.columns[:, :n]))


def test_too_few_positions(galaxies):
    with pytest.raises(AstrokmError, match="10 distinct positions, not 3"):
        find(Stars(np.tile(galaxies.columns[:, :3], 20)))


def test_one_feature_given_twice_is_refused(galaxies):
    with pytest.raises(AstrokmError, match="Features 1 and 2"):
        find(with_features(galaxies, galaxies.columns[2], np.log(galaxies.columns[2])))


def test_randoms_from_elsewhere_are_refused(galaxies):
    with pytest.raises(AstrokmError, match="cover only 0%"):
        find(galaxies, randoms_deg=on_sky(disc(np.random.default_rng(0), 500), (10, 10)))


def test_progress_rises_to_its_total(galaxies):
    calls = []
    find(galaxies, progress=lambda done, total: calls.append(done / total))
    assert calls == sorted(calls)
    assert (calls[0], calls[-1]) == (0, 1)


@settings(max_examples=20)
@given(st.data(), st.integers(10, 60), st.integers(0, 3))
def test_any_finite_table_is_fitted_or_refused(data, n, d):
    def column(low, high):
        return data.draw(
            arrays(float, n, elements=st.floats(low, high, width=32), fill=st.nothing())
        )

    columns = np.array([column(-360, 720), column(-90, 90), *(column(-1e9, 1e9) for _ in range(d))])
    errors = [None, None, *(column(-1, 1e6) for _ in range(d))]
    try:
        with np.errstate(over="raise", invalid="raise", divide="raise"):
            fit = find(Stars(columns, errors))
    except AstrokmError:
        return
    assert ((fit.probabilities >= 0) & (fit.probabilities <= 1)).all()
    assert ((fit.labels >= 0) == (fit.probabilities > 0.5)).all()
    assert all(
        np.isfinite(figure).all() for figure in map(fit.feature_figures.get, ("spread", "error"))
    )
