import subprocess
import sys

import numpy as np
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from astrokm.report.text.tables import format_cell, table_html, table_text


@pytest.mark.parametrize(
    ("column", "value", "text"),
    [
        ("id", 4295806720123456789, "4295806720123456789"),
        ("size", np.int32(15783), "15783"),
        ("ra_deg", 194.9529166, "194.95292"),
        ("center_dec_deg", -1e-9, "0.00000"),
        ("pmra", 19.912345678, "19.912"),
        ("inertia", 8901.76872, "8901.8"),
        ("inertia", 12345678.9, "12345679"),
        ("inertia", 99999.7, "100000"),
        ("radius", np.float32(0.25), "0.25"),
        ("radius", 1.234567e-9, "1.2346e-09"),
        ("radius", float("inf"), "inf"),
        ("radius", float("nan"), ""),
        ("note", None, ""),
        ("truncated", True, "True"),
        ("features", ("x", "y"), "x, y"),
        ("name", "a\x1b[2J\nb\u202e", r"a\x1b[2J\nb\u202e"),
        ("name", "=1+1 α Cen", "=1+1 α Cen"),
    ],
)
def test_cells(column, value, text):
    assert format_cell(column, value) == text


@given(st.floats(allow_nan=False, min_value=-1e300, max_value=1e300))
def test_floats_keep_five_digits(value):
    assert float(format_cell("inertia", value)) == pytest.approx(value, rel=5.1e-5, abs=1e-320)


def test_a_table_keeps_markup_as_text_and_fills_missing_cells():
    page = BeautifulSoup(table_html(["<b>", "n"], [["<script>", None], [None, 2]]), "html.parser")
    rows = [[cell.text for cell in row] for row in page.find_all("tr")]
    assert rows == [["<b>", "n"], ["<script>", ""], ["", "2"]]


def test_cells_need_no_matplotlib():
    code = "import sys, astrokm.report.text.tables; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_wide_table_is_cut_into_parts_and_long_text_goes_on_below():
    rows = [[1, "a" * 20, "one two three four five six seven"], [2, "b", None]]
    assert table_text(["id", "name", "note"], rows, width=30).split("\n") == [
        "id  name",
        "--  " + "-" * 20,
        " 1  " + "a" * 20,
        " 2  b",
        "",
        "id  note",
        "--  " + "-" * 26,
        " 1  one two three four five",
        "    six seven",
    ]
