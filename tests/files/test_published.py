"""Real published files give what their table of expected results says."""

import csv
from pathlib import Path

import numpy as np
import pytest

from astrokm.errors import AstrokmError
from astrokm.sky.otypes import expand_types
from astrokm.sources.catalog import Request
from astrokm.sources.files import read
from tests.conftest import PUBLIC_DATA
from tests.files.reading import columns

CAUSES = {
    "coma_hours": "--ra-unit",
    "cone_empty": "found nothing",
    "identifier_not_found": "found nothing",
    "webform": "not found",
    "mangled": "spreadsheet",
    "script_custom": "RA and Dec",
    "script_error": "cut off",
    "nonsimbad": "Maximum execution time",
    "two_tables": "--table: 1: VII/192/arpord .338 rows., 2: ",
    "old_faithful": "eruptions, waiting.*--ra and --dec.*--plain",
}


def expected_rows():
    if not (PUBLIC_DATA and Path(PUBLIC_DATA).is_dir()):
        return [None]  # the fixture then skips or fails, and says why
    path = Path(PUBLIC_DATA, "expected.tsv")
    rows = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t")
    return [pytest.param(row, id=f"{row['file']} {row['options']}".strip()) for row in rows]


@pytest.mark.parametrize("row", expected_rows())
def test_expected_result(public_data, row):
    flag, _, value = row["options"].partition(" ")
    options = {flag[2:].replace("-", "_"): value or True} if flag else {}
    request = Request(files=[public_data / row["file"]], **options)
    if row["outcome"] == "refuse":
        cause = next(cause for part, cause in CAUSES.items() if part in row["file"])
        with pytest.raises(AstrokmError, match=cause):
            read(request)
        return
    catalog = read(request)
    kept = np.arange(len(catalog))
    if request.types:
        kept = kept[np.isin(catalog.otypes, list(expand_types(request.types)))]
    assert (len(kept), sum(catalog.skipped.values())) == (int(row["stored"]), int(row["skipped"]))
    if row["first_ra_deg"]:
        first = catalog.ra_deg[kept[0]], catalog.dec_deg[kept[0]]
        wanted = float(row["first_ra_deg"]), float(row["first_dec_deg"])
        assert first == pytest.approx(wanted, abs=1e-5)


def test_a_truncated_cone_says_how_far_it_is_complete(public_data):
    catalog = read(Request(files=[public_data / "simbad/coma_2018.txt"]))
    assert catalog.truncated
    assert catalog.footprint[0] == pytest.approx((194.952917, 27.980556, 5))
    assert "1.58 deg" in " ".join(catalog.remarks)


def test_gaia_identifiers_and_numbers_match_the_csv_module(public_data):
    path = public_data / "other/gaia_dr3_archive_pleiades.csv"
    rows = list(csv.DictReader(path.read_text().splitlines()))
    catalog = read(Request(files=[path]))
    assert catalog.names.tolist() == [row["source_id"] for row in rows]
    assert columns(catalog)["source_id"] == [int(row["source_id"]) for row in rows]
    assert catalog.ra_deg.tolist() == [float(row["ra"]) for row in rows]


def test_a_benchmark_set_is_plain(public_data):
    path = public_data / "franti/a1.data.gz"
    catalog = read(Request(files=[path], plain=True))
    assert columns(catalog) == dict(zip(["col1", "col2"], np.loadtxt(path).T.tolist(), strict=True))
