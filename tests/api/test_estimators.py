import re
import warnings

import astropy.units as u
import numpy as np
import pytest
from astropy.table import Table
from sklearn import cluster
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import astrokm
from astrokm.estimators import KMeans, SkyKMeans
from tests.commands.samples import field, sky


def failures(estimator):
    with warnings.catch_warnings(action="ignore"):
        results = check_estimator(estimator, on_fail=None, on_skip=None)
    assert len(results) > 40
    return {each["check_name"]: each["exception"] for each in results if each["status"] == "failed"}


def test_scikit_learns_checks():
    assert failures(KMeans()) == {}


def test_the_sky_estimator_fails_only_on_data_that_are_no_positions():
    for name, error in failures(SkyKMeans()).items():
        assert re.search("must hold RA and Dec|from -90 to 90", f"{error} {error.__cause__}"), name


def test_in_a_pipeline_it_agrees_with_scikit_learn():
    points, _ = make_blobs(600, centers=4, random_state=1)
    ours, theirs = (
        make_pipeline(StandardScaler(), model).fit(points)
        for model in (KMeans(4, random_state=0), cluster.KMeans(4, n_init=10, random_state=0))
    )
    assert adjusted_rand_score(ours.predict(points), theirs.predict(points)) == 1
    assert ours.score(points) == pytest.approx(theirs.score(points)) == -ours[-1].inertia_


def test_on_the_sky_it_takes_arrays_tables_and_coordinates():
    table = field()
    array, expected = np.column_stack([table["ra"], table["dec"]]), astrokm.kmeans_sky(table, 3)
    for given in (array, table.to_pandas()[["dec", "ra"]], sky(*array.T).galactic):
        pipeline = make_pipeline(FunctionTransformer(), SkyKMeans(3, random_state=0))
        assert adjusted_rand_score(pipeline.fit_predict(given), expected.labels) == 1
        assert pipeline[-1].inertia_ == pytest.approx(expected.inertia)


def test_units_are_converted():
    places = np.array([[359, 0], [1, 0], [90, 30], [92, 30]]) * u.deg
    on_sky = SkyKMeans(2, init=places[[0, 2]].to(u.arcmin)).fit(places.to(u.rad))
    np.testing.assert_allclose(on_sky.cluster_centers_[1], [91, 30], atol=0.01)
    assert on_sky.predict(places.to(u.hourangle)).tolist() == [0, 0, 1, 1]
    lengths = [[1], [2], [9], [10]] * u.km
    for given in (lengths, Table({"d": lengths[:, 0]})):
        flat = KMeans(2, init=[[9000], [1000]] * u.m).fit(given)
        assert flat.cluster_centers_.tolist() == [[9.5], [1.5]]
        assert flat.predict([[1500], [9500]] * u.m).tolist() == [1, 0]


@pytest.mark.parametrize("kind", [KMeans, SkyKMeans])
def test_a_masked_value_is_no_value(kind):
    points = np.ma.masked_equal([[50, 1], [51, 1], [60, 2], [77, 2]], 77)
    with pytest.raises(ValueError, match="NaN"):
        kind(2).fit(points)
    with pytest.raises(ValueError, match="NaN"):
        kind(2).fit(points[:3]).predict(points)


@pytest.mark.parametrize("k", [3.0, "3", None, 0, True])
def test_n_clusters_must_be_a_whole_number(k):
    with pytest.raises(astrokm.AstrokmError, match="n_clusters must be a whole number"):
        KMeans(k).fit(np.arange(20).reshape(10, 2))
