import csv
import io
import sys
import tracemalloc
from xml.etree import ElementTree

import astropy.units as u
import numpy as np
import pytest
from astropy.io import fits
from astropy.table import Table
from hypothesis import given, settings
from hypothesis import strategies as st
from pyarrow import parquet

from astrokm.errors import AstrokmError
from astrokm.report.exports import columns as columns_module
from astrokm.report.exports.columns import to_table
from astrokm.report.exports.formats import output_format, write_table
from astrokm.report.exports.text import csv_lines
from astrokm.sources.catalog import Column

EXACT = ["csv", "ecsv", "fits", "votable", "parquet"]
DESCRIBED = [name for name in EXACT if name != "csv"]
GAIA_ID = 4295806720123456789
HOSTILE = [
    "#1",
    "<script>",
    "$x_{$",
    "Barnard's Star",
    'a,"b" c',
    "]]>&amp;",
    "back\\slash",
    "None",
]

pytestmark = pytest.mark.filterwarnings("error")


def text(name, values):
    return Column(name, np.array(values, object))


def integers(name, values, **more):
    missing = np.array([value is None for value in values], bool)
    return Column(name, np.array([value or 0 for value in values], np.int64), missing, **more)


SAMPLE = [
    text("name", ["M 31", None, "NGC 4889"]),
    integers("source_id", [GAIA_ID, None, -(2**63)], ucd="meta.id"),
    integers("exposure", [None, 999999, 0], unit="s"),
    Column("pmra", np.array([0.1 + 0.2, -1e-300, np.nan]), unit="mas.yr-1", ucd="pos.pm"),
    Column("held_out", np.array([True, False, True])),
    Column("cluster", np.array([0, -1, 2], np.int32)),
]


def values_of(column):
    values = column.tolist()
    values = [value.decode() if isinstance(value, bytes) else value for value in values]
    return [None if value == "" or value != value else value for value in values]


@pytest.fixture
def round_trip(tmp_path):
    def run(columns, format, meta=None):
        path = tmp_path / f"out.{format}"
        write_table(columns, path, meta=meta)
        options = {"fits": {"unit_parse_strict": "silent", "memmap": False}}.get(format, {})
        return Table.read(path, format="ascii.ecsv" if format == "ecsv" else format, **options)

    return run


@pytest.mark.parametrize("format", EXACT)
def test_values_and_nulls_come_back_exactly(round_trip, format, monkeypatch):
    monkeypatch.setattr(columns_module, "_CELLS_AT_ONCE", 1)
    table = round_trip(SAMPLE, format)
    assert table.colnames == [column.name for column in SAMPLE]
    assert [values_of(column) for column in table.itercols()] == [
        ["M 31", None, "NGC 4889"],
        [GAIA_ID, None, -(2**63)],
        [None, 999999, 0],
        [0.1 + 0.2, -1e-300, None],
        [True, False, True],
        [0, -1, 2],
    ]


@pytest.mark.parametrize("format", EXACT)
@settings(max_examples=12)
@given(
    rows=st.lists(
        st.tuples(st.floats(allow_subnormal=False), st.none() | st.integers(-(2**63), 2**63 - 1)),
        min_size=1,
    )
)
def test_any_numbers_come_back(round_trip, format, rows):
    floats, whole = map(list, zip(*rows, strict=True))
    table = round_trip([Column("f", np.array(floats)), integers("i", whole)], format)
    assert (values_of(table["f"]), values_of(table["i"])) == (values_of(np.array(floats)), whole)


@pytest.mark.parametrize("format", DESCRIBED)
def test_units_and_ucds_come_back(round_trip, format):
    table = round_trip(SAMPLE, format)
    assert (table["pmra"].unit, table["exposure"].unit) == (u.mas / u.yr, u.s)
    assert [table[name].meta["ucd"] for name in ("pmra", "source_id")] == ["pos.pm", "meta.id"]
    assert table["held_out"].dtype == bool


@pytest.mark.parametrize("format", DESCRIBED)
def test_odd_units_and_ucds_are_harmless(round_trip, format):
    units = [
        '"h:m:s"',
        "---",
        "%",
        "[Msun]",
        "mag(AB)",
        "µ?",
        "<b>\n\1",
        "1e999999",
        "e-/s",
        "deg2",
    ]
    columns = [Column(f"c{i}", np.ones(1), unit=x, ucd="?é <") for i, x in enumerate(units)]
    table = round_trip(columns, format)
    assert list(table[0]) == [1] * len(units)
    assert (str(table["c0"].unit), table["c1"].unit, table["c9"].unit) == (
        '"h:m:s"',
        None,
        u.deg**2,
    )


@pytest.mark.parametrize("format", EXACT)
def test_hostile_text_stays_text(round_trip, format):
    changed = {"csv": ["'=1+1", "L1γ🔭"], "fits": ["=1+1", r"L1\u03b3\U0001f52d"]}
    table = round_trip([text("name", [*HOSTILE, "=1+1", "L1γ🔭"])], format)
    assert values_of(table["name"]) == HOSTILE + changed.get(format, ["=1+1", "L1γ🔭"])


@pytest.mark.parametrize("format", EXACT)
def test_line_breaks_stay_in_their_cell(round_trip, format):
    table = round_trip([text("name", ["a\nb", "c"]), integers("n", [1, 2])], format)
    assert values_of(table["name"]) == [r"a\nb" if format == "fits" else "a\nb", "c"]


@pytest.mark.parametrize("format", EXACT)
@pytest.mark.parametrize("n", [0, 2])
def test_no_rows_and_no_values(round_trip, format, n):
    table = round_trip([text("a", [None] * n), integers("b", [None] * n)], format)
    assert [values_of(table[name]) for name in "ab"] == [[None] * n] * 2


@pytest.mark.parametrize("format", DESCRIBED)
def test_metadata_is_kept(round_trip, tmp_path, format):
    meta = {
        "run_id": 3,
        "credit": "CDS <é>\n" * 30,
        "run_options": {"where": "x" * 99},
        "note": None,
    }
    table = round_trip(SAMPLE, format, meta)
    if format == "fits":
        header = fits.getheader(tmp_path / "out.fits", 1)
        assert (header["RUN_ID"], header["CREDIT"]) == (3, r"CDS <\xe9>\n" * 30)
        assert (header["TUCD4"], header["TUNIT4"]) == ("pos.pm", "mas yr-1")
    elif format == "votable":
        assert 'name="run_id" value="3"' in (tmp_path / "out.votable").read_text()
    else:
        assert table.meta == meta


def test_other_parquet_readers_see_true_nulls(tmp_path):
    write_table(SAMPLE, tmp_path / "out.parquet")
    table = parquet.read_table(tmp_path / "out.parquet")
    assert table["source_id"].to_pylist() == [GAIA_ID, None, -(2**63)]
    assert (table["name"].null_count, table["pmra"].null_count) == (1, 1)
    assert table.schema.field("pmra").metadata == {b"unit": b"mas.yr-1", b"ucd": b"pos.pm"}


def test_to_table_has_units_and_masks():
    table = to_table(SAMPLE)
    assert table["source_id"].tolist() == [GAIA_ID, None, -(2**63)]
    assert (table["name"].tolist(), table["pmra"].unit) == (
        ["M 31", None, "NGC 4889"],
        u.mas / u.yr,
    )


def test_csv_guards_text_and_headers_but_never_numbers(tmp_path):
    names = ["=1", "+a", "-b", "@c", "\t=1", "a\r=1", None]
    expected = [["'=h", "n"]] + [
        [x, "-5"] for x in ["'=1", "'+a", "'-b", "'@c", "'\t=1", "a\r=1", ""]
    ]
    write_table([text("=h", names), integers("n", [-5] * 7)], tmp_path / "out.csv")
    lines = csv_lines([["=h", *names], ["n", *[-5] * 7]])
    assert (tmp_path / "out.csv").read_bytes().decode() == lines
    assert list(csv.reader(io.StringIO(lines, newline=""))) == expected


def test_sql_values_as_csv():
    assert csv_lines([[b"\x01\xff"], [-0.5], [GAIA_ID]]) == f"01ff,-0.5,{GAIA_ID}\n"


@pytest.mark.parametrize(
    ("name", "format", "expected"),
    [
        ("a.CSV", None, "csv"),
        ("a.vot", None, "votable"),
        ("a.reg", None, "ds9"),
        ("a.csv", "FITS", "fits"),
    ],
)
def test_format_by_suffix_or_flag(name, format, expected):
    assert output_format(name, format) == expected


@pytest.mark.parametrize(
    ("columns", "name", "format", "words"),
    [
        (SAMPLE, "a.txt", None, "gives no format"),
        (SAMPLE, "a.csv", "excel", "no format 'excel'"),
        (SAMPLE, "a.csv.gz", "csv", "not compressed"),
        (SAMPLE, "a.reg", None, "only a run's centres"),
        (SAMPLE * 2, "a.csv", None, "both named"),
        ([text("x" * 69, ["a"])], "a.fits", None, "too long"),
        ([text(f"c{i}", ["a"]) for i in range(1000)], "a.fits", None, "at most 999"),
        (SAMPLE, "a.parquet", None, r"'\.\[survey\]'"),
    ],
)
def test_refusals_leave_no_file(tmp_path, monkeypatch, columns, name, format, words):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(AstrokmError, match=words):
        write_table(columns, tmp_path / name, format)
    assert not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("ignore::astropy.io.votable.exceptions.VOWarning")
def test_a_votable_gives_no_two_elements_one_id(tmp_path):
    columns = [text(name, ["a"]) for name in ("catalog", "run_id", "a_b", "L1γ", "L1β")]
    write_table(columns, tmp_path / "out.vot", meta={"catalog": "x", "run_id": 1})
    ids = [e.get("ID") for e in ElementTree.parse(tmp_path / "out.vot").iter() if e.get("ID")]
    assert len(ids) == len(set(ids))
    back = Table.read(tmp_path / "out.vot", use_names_over_ids=True)
    assert back.colnames == [column.name for column in columns]


def test_one_long_cell_is_not_padded_into_gigabytes(tmp_path):
    columns = [text("note", ["x" * 20_000] + ["short"] * 50_000)]
    tracemalloc.start()
    with pytest.raises(AstrokmError, match=r"20,000 characters\. Use --format votable"):
        write_table(columns, tmp_path / "out.fits")
    assert to_table(columns)["note"][0] == "x" * 20_000
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 50e6 and not list(tmp_path.iterdir())
