"""Typed positions and radii, and angles in bulk."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from hypothesis import given
from hypothesis import strategies as st

from astrokm.errors import AstrokmError
from astrokm.sky.angles import parse_angles, parse_position_deg, parse_radius_deg
from astrokm.sky.vectors import separation_deg


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("01 25 42.4 -00 03 40", (21.426667, -0.061111)),
        ("23 42 51.6 -03 25 56", (355.715, -3.432222)),
        ("04h 05m 38s, 48º 50' 2\"", (61.408333, 48.833889)),
        ("04h 05m 38s 48° 50′ 2″", (61.408333, 48.833889)),
        ("04h05m38s −48d50m2s", (61.408333, -48.833889)),
        ("04:05:38 48:50:02", (61.408333, 48.833889)),
        ("04 05 38 48 50 02", (61.408333, 48.833889)),
        ("04,05,38,+48,50,02", (61.408333, 48.833889)),
        ("18 16.8 -18 33", (274.2, -18.55)),
        ("187d30m +12d", (187.5, 12)),
        ("12.5h 30", (187.5, 30)),
        ("123.97-15.93", (123.97, -15.93)),
        ("10.5,20.25", (10.5, 20.25)),
        ("10,5 20,25", (10.5, 20.25)),
        ("(10.5, -20.25)", (10.5, -20.25)),
        ("1e-3 -2e-3", (0.001, -0.002)),
        ("-10 0", (350, 0)),
        ("360 90", (0, 90)),
    ],
)
def test_positions(text, expected):
    assert parse_position_deg(text) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    "name", ["3C 273", "47 Tuc", "30 Dor", "M 31", "1E 0657-56", "4C 12.50", "", "12", "12:30"]
)
def test_names_are_not_positions(name):
    assert parse_position_deg(name) is None


@pytest.mark.parametrize("text", ["10 95", "12 61 00 +10 00 00", "25:00:00 +10:00:00", "400 0"])
def test_positions_out_of_range(text):
    with pytest.raises(AstrokmError, match="not a position"):
        parse_position_deg(text)


@given(
    st.floats(0, 360),
    st.floats(-90, 90),
    st.sampled_from([{}, {"sep": ":"}, {"sep": " "}, {"format": "unicode"}]),
)
def test_what_astropy_formats_parses_back(ra, dec, style):
    text = SkyCoord(ra, dec, unit="deg").to_string("hmsdms", precision=5, **style)
    assert separation_deg(*parse_position_deg(text), ra, dec) < 1e-7


@given(st.lists(st.floats(-360, 360)))
def test_decimals_are_exact(values):
    np.testing.assert_array_equal(parse_angles([repr(v) for v in values]).values, values)


@given(st.text("0123456789 +-.,:;hdmse°'\"\n−") | st.text())
def test_any_text_is_a_position_or_a_name_or_our_error(text):
    try:
        position = parse_position_deg(text)
    except AstrokmError:
        return
    assert position is None or (0 <= position[0] < 360 and abs(position[1]) <= 90)


@pytest.mark.parametrize(
    ("value", "degrees"),
    [("75arcmin", 1.25), ('30"', 1 / 120), ("1deg", 1), (2, 2), ("0.5", 0.5), ("6 ′", 0.1)],
)
def test_radii(value, degrees):
    assert parse_radius_deg(value) == pytest.approx(degrees)


@pytest.mark.parametrize("value", [0, -1, "181", "nan", "1 parsec", "", float("inf")])
def test_bad_radii(value):
    with pytest.raises(AstrokmError, match="radius"):
        parse_radius_deg(value)
