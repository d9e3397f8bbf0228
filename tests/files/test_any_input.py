"""Any input gives a catalogue or our own error, what was written reads back, and limits hold."""

import gzip
import warnings
from contextlib import suppress

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sky.vectors import separation_deg
from astrokm.sources.catalog import Request
from astrokm.sources.files import read
from astrokm.sources.placeholders import is_conventional
from tests.files.reading import columns, ingest, positions
from tests.files.test_formats import fits_bytes, votable
from tests.files.test_simbad_exports import EXPORT
from tests.files.test_text_tables import SAVED

PIECES = [
    *"\n\n\n,,;|\t  \"'#:-+.~",
    "ra",
    "dec",
    "RAh",
    "RAm",
    "DEd",
    "DEm",
    "l",
    "b",
    "id",
    "nan",
]
PIECES += ["0", "12", "30.5", "1e999", "−5", "°", "---", "coords", "B1950", "sep=;", "\x0c", "٣"]
NOISE = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
SAMPLES = [text for text in SAVED.values() if isinstance(text, str)] + [EXPORT] * 6 + [votable("")]
SAMPLES += ["M 1 12 30 00 +12 15 00\nb 1 2 3.5 -0 1 2\n", "RAh RAm DE- DEd DEm\n1 2 - 3 4\n"] * 3


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 3))):
        at, gone = draw(st.integers(0, len(text))), draw(st.sampled_from([0, 1, 3, 20, 9999]))
        text = text[:at] + draw(st.sampled_from(["", *PIECES])) + text[at + gone :]
    return text


ANYTHING = damaged() | NOISE | NOISE.map("ra,dec\n".__add__) | st.text() | st.binary()


def check_catalogue_or_our_error(content, plain):
    with suppress(AstrokmError), warnings.catch_warnings(action="error"):
        catalog = ingest(content, plain=plain)
        assert len(catalog) > 0
        assert all(len(column.values) == len(catalog) for column in catalog.columns)
        if not plain:
            assert ((catalog.ra_deg >= 0) & (catalog.ra_deg < 360)).all()
            assert (np.abs(catalog.dec_deg) <= 90).all()


@settings(max_examples=400)
@given(ANYTHING, st.booleans())
def test_any_content(content, plain):
    check_catalogue_or_our_error(content, plain)


@pytest.mark.exhaustive
@settings(max_examples=8000)
@given(ANYTHING, st.booleans())
def test_any_content_at_length(content, plain):
    check_catalogue_or_our_error(content, plain)


POINTS = st.lists(st.tuples(st.floats(0, 359.99), st.floats(-90, 90)), min_size=1, max_size=5)


@given(
    POINTS,
    st.sampled_from([",", ";", "\t", "|", " "]),
    st.sampled_from([" ", ":", "hms"]),
    st.booleans(),
)
def test_sexagesimal_positions_read_back(points, delimiter, sep, header):
    sky = SkyCoord(*np.transpose(points), unit="deg")
    ras = sky.ra.to_string("hour", sep=sep, precision=4, pad=True)
    decs = sky.dec.to_string(sep=sep.replace("h", "d"), precision=4, pad=True, alwayssign=True)
    rows = [("name", "ra", "dec")] * header + [
        ("XY 12", *row) for row in zip(ras, decs, strict=True)
    ]
    catalog = ingest("\n".join(map(delimiter.join, rows)))
    assert separation_deg(*positions(catalog).T, *np.transpose(points)).max() < 1e-6
    assert catalog.names.tolist() == ["XY 12"] * len(points)


@given(POINTS, st.integers(-(2**63), 2**63 - 1), st.floats(allow_nan=False))
def test_numbers_read_back_exactly(points, whole, real):
    assume(not (is_conventional(whole) or is_conventional(real)))
    rows = [f"{ra!r},{dec!r},{whole},{real!r}" for ra, dec in points]
    catalog = ingest("\n".join(["ra_deg,dec_deg,n,v", *rows]))
    assert positions(catalog).tolist() == list(map(list, points))
    assert columns(catalog) == {"n": [whole] * len(points), "v": [real] * len(points)}


WIDE = Table({name: [50.0] * 3 for name in ("ra", "dec", "mag")})


@pytest.mark.parametrize(
    ("limit", "value", "content"),
    [
        ("MAX_ROWS", 2, "ra,dec\n" + "50,1\n" * 3),
        ("MAX_ROWS", 2, fits_bytes(WIDE)),
        ("MAX_COLUMNS", 2, "ra,dec,mag\n50,1,2\n"),
        ("MAX_COLUMNS", 2, fits_bytes(WIDE)),
        ("MAX_LINE_CHARS", 20, "ra,dec,note\n50,1," + "x" * 20),
        ("MAX_FILE_BYTES", 200, "ra,dec\n" + "50,1\n" * 99),
        ("MAX_FILE_BYTES", 200, gzip.compress(b"ra,dec\n" + b"50,1\n" * 99, mtime=0)),
    ],
    ids=lambda value: value if str(value).startswith("MAX") else "",
)
def test_limits(monkeypatch, limit, value, content):
    assert len(ingest(content))
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(AstrokmError, match=f"{value}.*limit|limit is {value}"):
        ingest(content)


def test_the_row_limit_covers_all_files_together(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 5)
    with pytest.raises(AstrokmError, match="6 rows"):
        read(Request(files=[WIDE, WIDE]))
