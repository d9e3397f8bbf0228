"""LaTeX and machine-readable tables."""

import io
import shutil
import subprocess

import astropy.units as u
import numpy as np
import pytest
from astropy.io import votable
from astropy.table import Table
from hypothesis import given, settings
from hypothesis import strategies as st

from astrokm.errors import AstrokmError
from astrokm.report.exports.formats import write_table
from astrokm.sources.catalog import Column
from tests.exports.test_tables import GAIA_ID, HOSTILE, integers, text, values_of

NAMES = [
    *HOSTILE,
    *("[HHM2010] 7", "* alf Cen", r"\end{tabular}\input{x}", "50% ~a^b", "α Per", "Boötes", "昴🔭"),
    *("------", "=======", "a\n\nb", "^^5cbye", "!`|"),
]
UNITS = ["mas/yr", '"h:m:s"', "%", "[Msun]", "mag(AB)", "$\\bad{", "e-/s", "deg2", "1e-17 W", "---"]

pytestmark = pytest.mark.filterwarnings("error")


def reals(name, values, **more):
    return Column(name, np.array(values, float), **more)


MEASURED = [
    integers("source_id", [None, GAIA_ID, -3]),
    reals("ra_deg", [201.123456789, 0.5, 359.9], unit="deg", ucd="pos.eq.ra"),
    reals("velocity_kms", [14243.26, -7.4149, np.nan], unit="km/s"),
    reals("velocity_error_kms", [61.27, 0.2341, np.nan], unit="km/s", error_of="velocity_kms"),
    reals("mag", [12.5, 13.25, np.nan]),
    reals("jd", [2460000.10512, 2460000.30534, 2460000.2]),
    reals("flux", [1.234567e-17, -2e-18, np.inf]),
]


def compiled(table, layout="onecolumn"):
    """The text of the PDF that LaTeX makes of a table, and its log."""
    if not (shutil.which("pdflatex") and shutil.which("pdftotext")):
        pytest.skip("pdflatex or pdftotext is not installed")
    (table.parent / "paper.tex").write_text(
        rf"\documentclass[{layout}]{{article}}\begin{{document}}x\input{{{table.name}}}\end{{document}}"
    )
    command = ["pdflatex", "-halt-on-error", "-interaction=batchmode", "paper"]
    subprocess.run(command, cwd=table.parent, timeout=120, capture_output=True)
    log = (table.parent / "paper.log").read_text(errors="replace")
    assert "Output written" in log and "too large" not in log, log[-1500:]
    return subprocess.check_output(
        ["pdftotext", "-layout", table.parent / "paper.pdf", "-"], text=True
    )


@pytest.fixture
def mrt(tmp_path):
    def round_trip(columns, meta=None):
        write_table(columns, tmp_path / "t.mrt", meta=meta)
        return Table.read(tmp_path / "t.mrt", format="ascii.mrt")

    return round_trip


def test_latex_rounds_each_value_by_its_own_error(tmp_path):
    write_table(MEASURED, tmp_path / "t.tex")
    rows = [line for line in (tmp_path / "t.tex").read_text().splitlines() if "&" in line]
    assert [[cell.strip(r" $") for cell in row[:-2].split("&")] for row in rows[2:]] == [
        [r"\ldots", "201.12346", r"14243 \pm 61", "12.50", "2460000.105", r"1.23\times 10^{-17}"],
        [
            str(GAIA_ID),
            "0.50000",
            r"-7.41 \pm 0.23",
            "13.25",
            "2460000.305",
            r"-2.00\times 10^{-18}",
        ],
        ["-3", "359.90000", r"\ldots", r"\ldots", "2460000.200", r"\infty"],
    ]
    assert r"(deg) & ($\mathrm{km\,s^{-1}}$)" in rows[1]


def test_latex_compiles_with_hostile_names_and_prints_them(tmp_path):
    odd = [
        reals(n, np.ones(len(NAMES)), unit=unit) for n, unit in zip(NAMES, UNITS * 2, strict=False)
    ]
    write_table([text("name", NAMES), *odd], tmp_path / "t.tex", meta={"title": " ".join(NAMES)})
    printed = compiled(tmp_path / "t.tex")
    for name in (
        "<script>",
        "[HHM2010] 7",
        "* alf Cen",
        r"\end{tabular}\input{x}",
        "α Per",
        "------",
    ):
        assert name in printed


@pytest.mark.parametrize(("n", "layout"), [(0, "onecolumn"), (130, "twocolumn")])
def test_a_long_wide_table_loses_nothing_off_the_page(tmp_path, n, layout):
    cells = 10**9 + np.arange(n * 25).reshape(25, n)
    write_table([Column(f"c{i}", row) for i, row in enumerate(cells)], tmp_path / "t.tex")
    words = set(compiled(tmp_path / "t.tex", layout).split())
    assert {"c24", *map(str, cells.ravel())} <= words


def test_astropy_reads_back_every_digit_of_an_mrt(mrt):
    table = mrt(MEASURED)
    assert [values_of(column) for column in table.itercols()] == [
        [None, GAIA_ID, -3],
        [201.123456789, 0.5, 359.9],
        [14243.26, -7.4149, None],
        [61.27, 0.2341, None],
        [12.5, 13.25, None],
        [2460000.10512, 2460000.30534, 2460000.2],
        [1.234567e-17, -2e-18, None],
    ]
    assert table["jd"].dtype == float and table["source_id"].dtype == np.int64
    assert (table["velocity_kms"].unit, table["ra_deg"].unit) == (u.km / u.s, u.deg)
    assert "Right ascension" in table["ra_deg"].description


def test_mrt_keeps_hostile_text_and_odd_columns_apart(mrt):
    labels = ["DEd", "a b", "a_b", "x" * 70, "x" * 71, "é", "1-2", "p", "q", "r"]
    odd = [reals(n, np.ones(len(NAMES)), unit=unit) for n, unit in zip(labels, UNITS, strict=True)]
    table = mrt(
        [text("name", NAMES), *odd, text("none", [None] * len(NAMES))], {"title": "é\n" * 60}
    )
    changed = {"------": r"\------", "=======": r"\=======", "back\\slash": "back\\slash"}
    assert values_of(table["name"]) == [
        changed.get(n, ascii(n)[1:-1].replace("\\\\", "\\")) for n in NAMES
    ]
    assert list(table[0])[1:-1] == [1] * len(odd)
    assert table.columns[1].unit == u.mas / u.yr and "h:m:s" in table.columns[2].description


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(
            st.floats(allow_infinity=False) | st.just(np.nan), st.none() | st.integers(-99, 2**62)
        ),
        min_size=1,
    )
)
def test_any_numbers_come_back_from_mrt(mrt, rows):
    floats, whole = map(list, zip(*rows, strict=True))
    table = mrt([integers("n", [1] * len(rows)), reals("f", floats), integers("i", whole)])
    assert values_of(table["i"]) == whole
    np.testing.assert_array_equal(np.ma.filled(table["f"], np.nan), floats)


@pytest.mark.skipif(not shutil.which("stilts"), reason="stilts is not installed")
def test_topcats_reader_takes_an_mrt_whole(tmp_path):
    columns = [text("name", [None, "M 13", "b"]), *MEASURED, reals("fap", [3e-30, 0.25, 0])]
    write_table(columns, tmp_path / "t.mrt", meta={"title": "Members " * 20})
    command = ["stilts", "tcopy", "in=t.mrt", "ifmt=mrt", "out=t.vot"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=120)
    read = Table.read(tmp_path / "t.vot")
    assert list(read["name"]) == ["", "M 13", "b"]
    assert values_of(read["source_id"]) == [None, GAIA_ID, -3]
    assert list(read["jd"]) == [2460000.10512, 2460000.30534, 2460000.2]
    assert list(read["fap"]) == [3e-30, 0.25, 0]


def test_a_votable_is_valid_and_gives_its_frame_and_epoch(tmp_path):
    odd = [
        Column("n_references", np.arange(3), ucd="meta.bib;meta.number"),
        reals("B-V", [1, 2, 3], unit="mag", ucd="PHOT_JHN_B-V"),
        reals("dec_deg", [1, 2, 3], unit="deg", ucd="pos.eq.dec;made.up"),
    ]
    write_table([*MEASURED, *odd], tmp_path / "t.vot", meta={"ref_epoch": "J2016.0", "run_id": 3})
    assert votable.validate(tmp_path / "t.vot", report := io.StringIO()), report.getvalue()
    document = votable.parse(tmp_path / "t.vot")
    system = document.get_coosys_by_id(document.get_field_by_id("ra_deg").ref)
    assert (system.system, system.epoch) == ("ICRS", "J2016.0")
    assert document.get_field_by_id("n_references").ucd == "meta.bib"
    assert document.get_field_by_id("dec_deg").ucd == "pos.eq.dec"


def test_too_many_pages_are_refused(tmp_path):
    with pytest.raises(AstrokmError, match="at most 20,000 rows"):
        write_table([Column("n", np.arange(20_001))], tmp_path / "t.tex")


def test_an_empty_mrt_is_refused(mrt):
    with pytest.raises(AstrokmError, match="no rows"):
        mrt([text("name", [])])
