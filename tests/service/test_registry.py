import re
import subprocess
import sys
import zipfile
from importlib.metadata import entry_points
from pathlib import Path

import numpy as np
import pytest
from astropy import units
from astropy.table import MaskedColumn

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources import registry
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.registry import read_source

MANUAL = Path(__file__).parents[2] / "docs" / "sources.md"


@pytest.fixture
def through(monkeypatch):
    """What `read_source` makes of a plugin that returns this."""

    def read(result, **options):
        monkeypatch.setattr(registry, "_load", lambda name: lambda request: result)
        return read_source("mine", Request(**options))

    return read


def test_positions_are_wrapped_and_rows_without_one_counted(through):
    catalog = through(
        Catalog(
            ra_deg=[-10, None, 360, np.nan, 5, np.inf],
            dec_deg=np.ma.array([1, 2, -90, 5, 99, 0], mask=[0, 0, 0, 0, 1, 0]),
            names=[7, 8, None, 10, 11, 12],
            columns=[Column("n", [1, 2, None, 4, 5, 6])],
            skipped={"no position": np.int64(1), "other": 0},
        )
    )
    assert (catalog.ra_deg.tolist(), catalog.dec_deg.tolist()) == ([350, 0], [1, -90])
    assert (catalog.names.tolist(), catalog.skipped) == (["7", None], {"no position": 5})
    assert catalog.columns[0].missing.tolist() == [False, True]


@pytest.mark.parametrize(
    ("values", "dtype", "expected"),
    [
        (np.array([1.5, 2], ">f4"), float, [1.5, 2]),
        (MaskedColumn([1.5, 2], mask=[0, 1]), float, [1.5, None]),
        (np.array([True, False]), np.int64, [1, 0]),
        (MaskedColumn([1, 2], dtype="u2", mask=[1, 0]), np.int64, [None, 2]),
        ([4295806720123456789, None], np.int64, [4295806720123456789, None]),
        ([2**63 + 1, 1], object, ["9223372036854775809", "1"]),
        (np.array([2**63 + 1, 1], "u8"), object, ["9223372036854775809", "1"]),
        (np.array([b"a", b"bc"]), object, ["a", "bc"]),
        (np.array(["a", np.nan], object), object, ["a", None]),
        (MaskedColumn(["a", "b"], mask=[1, 0]), object, [None, "b"]),
    ],
)
def test_columns_take_one_of_three_types(through, values, dtype, expected):
    (column,) = through(Catalog(None, None, columns=[Column("c", values)])).columns
    assert (type(column.values), column.values.dtype) == (np.ndarray, dtype)
    gaps = np.isnan(column.values) if dtype is float else column.missing
    assert np.ma.array(column.values, mask=gaps).tolist() == expected


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ([], "a list, not a Catalog"),
        (Catalog([1], None), "only one of"),
        (Catalog(None, None), "neither positions nor columns"),
        (Catalog([1, 2], [1]), r"2 rows, but 'dec_deg' has the shape \(1,\)"),
        (Catalog([1], [1], columns=[Column("c", np.ones((1, 3)))]), "'c' has the shape"),
        (Catalog([1], [1], columns=[Column("c", np.ones(1, complex))]), "not numbers or text"),
        (Catalog(["12h"], [1]), "not numbers"),
        (Catalog([1] * units.rad, [1]), "in rad, not in degrees"),
        (Catalog([1, 2], [0, 95]), "Dec 95 in row 2"),
        (Catalog([1], [1], origin={"at": Path()}), "not JSON"),
        (Catalog([], []), "no objects"),
        (Catalog([None], [None]), "no objects.*1 no position"),
        (Catalog([1] * 4, [1] * 4), "4 rows; the limit is 3"),
        (Catalog([1], [1], columns=[Column("c", [1])] * 3), "3 columns; the limit is 2"),
    ],
)
def test_breaches_of_the_protocol(through, monkeypatch, result, words):
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    monkeypatch.setattr(limits, "MAX_COLUMNS", 2)
    with pytest.raises(AstrokmError, match=f"'mine'.*{words}"):
        through(result)


def test_types_apply_to_any_source(through):
    otypes = ["G", "*", None, "GtowardsCl", "G?"]
    source = Catalog([1, 2, 3, 4, 5], [0] * 5, otypes=otypes, columns=[Column("c", list("abcde"))])
    catalog = through(source, types="galaxies")
    assert (catalog.ra_deg.tolist(), catalog.columns[0].values.tolist()) == ([1, 4], ["a", "d"])
    assert (catalog.remarks, catalog.skipped) == (("--types left out 3 of 5 objects.",), {})
    with pytest.raises(AstrokmError, match=r"types present are G \(1\), \* \(1\)"):
        through(source, types="QSO")
    with pytest.raises(AstrokmError, match="no SIMBAD types"):
        through(Catalog([1], [1]), types="G")


def test_an_unknown_source_lists_the_known():
    with pytest.raises(AstrokmError, match=r"No source 'vizier'.*file, gaia, simbad, tap"):
        read_source("vizier", Request())


def test_the_registry_imports_nothing_heavy():
    code = (
        "import sys, astrokm.sources.registry, astrokm.sources.simbad_columns; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"astropy", "astroquery", "pyvo", "requests", "scipy"} & set(loaded)


def install(folder, package, code, points):
    about = f"{package}-1.0.dist-info"
    files = {
        f"{package}.py": code,
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/entry_points.txt": "\n".join(["[astrokm.sources]", *points]),
        f"{about}/RECORD": "",
    }
    wheel = folder / f"{package}-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [*pip, "--no-index", "--no-deps", "--target", folder / "site", wheel], check=True
    )
    return folder / "site"


def test_the_manuals_plugin_installed_as_a_separate_package(tmp_path, monkeypatch):
    code = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    points = ["ring = astrokm_ring:read", "broken = astrokm_ring:absent", "tap = astrokm_ring:read"]
    assert "ring" not in entry_points(group="astrokm.sources").names
    monkeypatch.syspath_prepend(install(tmp_path, "astrokm_ring", code, points))
    catalog = read_source("ring", Request(query="4"))
    assert catalog.ra_deg.tolist() == [180, 270, 0, 90]
    assert catalog.names.tolist() == ["ring 0", "ring 1", "ring 2", "ring 3"]
    for name, request, words in [
        ("ring", Request(radius=1), "'ring' cannot use --radius"),
        ("ring", Request(query="many"), "'ring' failed: ValueError"),
        ("broken", Request(), "'broken' failed: AttributeError"),
        ("tap", Request(), "Several packages offer the source 'tap'"),
    ]:
        with pytest.raises(AstrokmError, match=words):
            read_source(name, request)
