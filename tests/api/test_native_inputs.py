"""SkyCoords, astropy Tables and DataFrames go wherever arrays do."""

import astropy.units as u
import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import QTable, Table
from numpy.testing import assert_array_equal

import astrokm
from astrokm.api.array_inputs import checked_places
from tests.commands.samples import field, labels, sky
from tests.commands.test_find import stars

TABLE = field()
COORDS = sky(TABLE["ra"], TABLE["dec"])
POSITIONS = {
    "icrs": COORDS,
    "galactic": COORDS.galactic,
    "fk4": COORDS.fk4,
    "table": TABLE,
    "frame": TABLE.to_pandas(),
    "coordinate column": QTable({"where": COORDS.galactic}),
}


@pytest.mark.parametrize("kind", POSITIONS)
def test_positions_in_any_form(db, kind):
    given, expected = POSITIONS[kind], astrokm.kmeans_sky(TABLE["ra"], TABLE["dec"], 3)
    for fit in (astrokm.kmeans_sky(given, k=3), astrokm.kmeans_sky(given, 3)):
        assert fit.centers == pytest.approx(expected.centers, abs=1e-7)
    db.ingest(given, name="given")
    for found in (expected.predict(given), db.run(3).labels, db.predict("last", given).labels):
        assert found.tolist() == expected.labels.tolist()


def test_centres_as_a_coordinate_or_a_table(db):
    run = db.run(3)
    for start in (sky(*run.centers.T).galactic, run.centroids):
        assert db.run(init=start).labels.tolist() == labels(1)
        assert astrokm.kmeans_sky(COORDS, 3, init=start).labels.tolist() == labels(1)


def test_predicted_labels_line_up_with_the_rows(db):
    run, frame = db.run(3, features="x,y,redshift", scale="standard"), TABLE.to_pandas()
    frame = frame.iloc[[5, 4, 7, 5, 3, 2]].copy()  # row 7 has no redshift; row 5 comes twice
    frame.iloc[1, frame.columns.get_loc("ra")] = np.nan
    known = dict(zip(run.members["name"], run.labels.tolist(), strict=True))
    expected = [known["Obj 5"], None, None, known["Obj 5"], known["Obj 3"], known["Obj 2"]]
    assert db.predict(run, frame).labels.tolist() == expected
    frame["cluster"] = db.predict(run, frame).labels
    assert frame["cluster"].isna().tolist() == [label is None for label in expected]


def test_a_fit_converts_units():
    fit = astrokm.kmeans([0, 1, 10, 11, 12] * u.km, 2)
    assert fit.predict([900, 9000] * u.m).tolist() == [1, 0]
    assert astrokm.kmeans([0, 1, 10] * u.km, 2, init=[9000, 0] * u.m).centers.tolist() == [
        [10],
        [0.5],
    ]
    with pytest.raises(astrokm.AstrokmError, match="in s, but the fit was in km"):
        fit.predict([1] * u.s)


@pytest.mark.parametrize("convert", [Table, QTable, Table.to_pandas, np.array])
def test_a_fit_matches_columns_by_name(convert):
    table = Table({"a": [0.0, 0, 0, 9, 9], "b": [9.0, 9, 9, 0, 0]})
    fit = astrokm.kmeans(convert(table), 2)
    other = Table({"extra": [5.0, 5], "b": [8.0, 1], "a": [1.0, 8]})
    assert fit.predict(convert(other)).tolist() == [0, 1]
    with pytest.raises(astrokm.AstrokmError, match="need a, but have only extra and b"):
        fit.predict(convert(other["extra", "b"]))


def test_each_column_has_its_own_unit():
    fit = astrokm.kmeans(QTable({"d": [0, 0, 0, 9] * u.km, "t": [1, 1, 1, 1] * u.s}), 2)
    assert fit.predict(Table({"t": [1e3, 1e3] * u.ms, "d": [900, 8e3] * u.m})).tolist() == [0, 1]


def test_a_row_with_no_position_is_named():
    with pytest.raises(astrokm.AstrokmError, match="Row 1 has no usable position"):
        astrokm.kmeans_sky(Table({"ra": [100, np.nan, 102], "dec": [40.0, 41, 42]}), 1)


def test_features_may_follow_a_coordinate_or_be_named_in_any_case():
    table = stars()
    coordinates = SkyCoord(table["ra"], table["dec"], unit="deg").galactic
    by_name = astrokm.find_groups(table, features="PMRA,pmDec", errors="none")
    assert by_name.k == 2
    assert_array_equal(
        astrokm.find_groups(coordinates, table["pmra", "pmdec"]).labels, by_name.labels
    )


@pytest.mark.parametrize("names", [("ra", "dec"), ("east", "north")])
def test_the_advice_on_a_table_names_no_keyword_that_the_function_lacks(names):
    table = Table([np.linspace(0, 20, 12), np.linspace(30, 31, 12)], names=names)
    with pytest.raises(astrokm.AstrokmError, match="named ra_deg and dec_deg") as refusal:
        astrokm.kmeans_sky(table.to_pandas(), 2)
    assert "=" not in str(refusal.value)
    table.rename_columns(names, ("ra_deg", "dec_deg"))
    assert astrokm.kmeans_sky(table.to_pandas(), 2).k == 2


def test_places_may_be_text_numbers_or_coordinates():
    both = ["10.5 -20.0", "30.0 40.0"]
    coordinates = SkyCoord([10.5, 30], [-20, 40], unit="deg")
    for given in (both, [(10.5, -20), "02:00:00 +40:00"], np.array([[10.5, -20], [30, 40]])):
        assert checked_places(given) == both
    assert checked_places(coordinates) == checked_places(coordinates.galactic) == both
    assert checked_places((10.5, -20)) == checked_places(coordinates[0]) == both[:1]
    assert checked_places(None) is checked_places([]) is None
