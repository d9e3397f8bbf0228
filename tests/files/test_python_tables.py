"""SkyCoords, astropy Tables and DataFrames, and which of their rows are kept."""

import astropy.units as u
import numpy as np
import pandas as pd
import pytest
from astropy.coordinates import FK5, Galactic, SkyCoord
from astropy.table import QTable, Table
from hypothesis import given
from hypothesis import strategies as st

from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Request
from astrokm.sources.registry import read_source
from astrokm.sources.values import as_written
from tests.files.reading import columns, positions

SKY = SkyCoord([10.0, 11.0], [-0.5, 1.0], unit="deg")
TRUE = [[10.0, -0.5], [11.0, 1.0]]
BIG = 4295806720123456789


def read(*tables, **options):
    return read_source("file", Request(files=tables, **options))


@pytest.mark.parametrize(
    "frame", ["icrs", "fk4", "supergalactic", FK5(equinox="J1975"), Galactic()]
)
@pytest.mark.parametrize("wrap", [lambda c: c, lambda c: c.frame, lambda c: QTable({"at": c})])
def test_a_sky_coord_in_any_frame_needs_no_option_and_heeds_none(frame, wrap):
    for options in ({}, {"frame": "galactic", "ra_unit": "hours"}):
        catalog = read(wrap(SKY.transform_to(frame)), **options)
        np.testing.assert_allclose(positions(catalog), TRUE, atol=1e-8)
        assert columns(catalog) == {}


def test_one_position_cartesian_positions_and_motions():
    assert positions(read(SKY[0])).tolist() == TRUE[:1]
    xyz = SkyCoord(x=[0.0], y=[2.0], z=[2.0], unit="pc", representation_type="cartesian")
    np.testing.assert_allclose(positions(read(xyz)), [[90, 45]])
    assert xyz.x[0] == 0
    moving = SkyCoord(
        SKY.ra, SKY.dec, pm_ra_cosdec=[1, 2] * u.mas / u.yr, pm_dec=[3, 4] * u.mas / u.yr
    )
    found = columns(read(moving.galactic))
    assert found == {"pm_ra_cosdec": pytest.approx([1, 2]), "pm_dec": pytest.approx([3, 4])}
    still = SkyCoord(SKY.ra, SKY.dec, radial_velocity=[5, 6] * u.km / u.s)
    assert columns(read(still)) == {"radial_velocity": pytest.approx([5, 6])}


@pytest.mark.parametrize("backend", [None, "numpy_nullable", "pyarrow"])
def test_a_data_frame_with_gaps_of_every_type(backend):
    frame = pd.DataFrame(
        {
            "RA": [50.5, None, 52.5],
            "Dec": [1.5, 2.0, 3.0],
            "key": pd.array([BIG, 1, None], "Int64"),
            "ok": pd.array([None, True, False], "boolean"),
            "z": np.array([0.2, 0.3, np.nan], "f4"),
            "note": [None, "b", "c"],
            "kind": pd.Categorical([7, 7, None]),
            "when": pd.to_datetime(["2020-01-02", None, None]),
            "cz": ["7000", "1", ">300"],
        },
        index=["a", "b", "c"],
    )
    catalog = read(frame.convert_dtypes(dtype_backend=backend) if backend else frame)
    assert (catalog.names.tolist(), catalog.kept.tolist()) == (["a", "c"], [True, False, True])
    found = columns(catalog)
    assert found.pop("when")[0].startswith("2020-01-02")
    assert found == {
        **{"key": [BIG, None], "ok": [None, 0], "z": [0.2, None], "note": [None, "c"]},
        **{"kind": [7, None], "cz": [7000, None], "cz_text": [None, ">300"]},
    }


def test_an_index_counts_only_if_it_means_something():
    frame = pd.DataFrame({"source_id": [5, 6, 7], "ra": [50.0, 51, 52], "dec": 1.0})
    assert list(columns(read(frame[frame.ra > 50]))) == ["source_id"]
    assert read(frame.set_index("source_id")).names.tolist() == ["5", "6", "7"]
    assert len(read(frame.set_index(["ra", "dec"]))) == 3
    bare = pd.DataFrame(np.array([[1.5, 2], [3, 4]]))
    assert columns(read(bare, plain=True)) == {"col1": [1.5, 3], "col2": [2, 4]}


def test_kept_maps_objects_to_input_rows():
    table = Table({"ra": [50, np.nan, 50, 50], "dec": [1.0] * 4, "otype": ["G", "G", "*", "G"]})
    assert read(table[2:]).kept is None
    assert read(table).kept.tolist() == [True, False, True, True]
    assert read(table, types="galaxies").kept.tolist() == [True, False, False, True]
    listed = Table({"main_id": ["M 1", "M 1"], "ra": [50.0] * 2, "dec": [1.0] * 2})
    assert read(listed).kept.tolist() == [True, False]
    assert len(read(listed, keep_repeats=True)) == 2


def test_other_objects_are_refused():
    with pytest.raises(AstrokmError, match="SkyCoord or a pandas DataFrame, not a dict"):
        read({"ra": [1]})


@given(st.lists(st.floats(width=32), max_size=50))
def test_single_floats_become_the_decimals_that_numpy_prints(values):
    singles = np.array([0.2, 99.99, *values], "f4")
    found = as_written(singles)
    assert found[:2].tolist() == [0.2, 99.99]
    np.testing.assert_array_equal(found.astype("f4"), singles)
    short = [len(np.format_float_scientific(v).partition("e")[0].strip("-")) <= 7 for v in singles]
    np.testing.assert_array_equal(found[short], singles[short].astype(str).astype(float))
