"""Each limit is documented, and passing one is refused before any work is done."""

import re
import socket
from pathlib import Path

import pytest

import astrokm
from astrokm import limits
from tests.store.processes import capped, files_in, finished, write_field

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
CAPS = capped("AS", 2**30) + capped("CPU", 15)
HUGE = 10**15


def test_the_page_gives_every_limit():
    stated = re.findall(r"^\| `(MAX_\w+)` \| ([\d,]+) \|", PAGE, re.MULTILINE)
    assert {name: int(value.replace(",", "")) for name, value in stated} == {
        name: value for name, value in vars(limits).items() if name.isupper()
    }


def test_the_page_gives_every_environment_variable():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("astrokm/**/*.py"))
    used = set(re.findall(r'"(ASTROKM_\w+|OMP_\w+)"', source))
    assert used == set(re.findall(r"^\| `((?:ASTROKM|OMP)_\w+)`", PAGE, re.MULTILINE))


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """Enough objects that no k here is refused for want of them."""
    folder = tmp_path_factory.mktemp("large")
    database = astrokm.open(folder / "astrokm.db")
    database.ingest(write_field(folder / "field.csv", 3 * limits.MAX_K))
    database.run(k=3)
    return folder / "astrokm.db"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "limit"),
    [
        (f"run --k {limits.MAX_K + 1}", "MAX_K"),
        (f"run --k {limits.MAX_BALANCED_K + 1} --balance", "MAX_BALANCED_K"),
        (f"run --k 3 --init random --n-init {HUGE}", "MAX_STARTS"),
        (f"elbow --k 1..{HUGE}", "MAX_SCAN_VALUES"),
        (f"elbow --k 2,{HUGE}", "MAX_K"),
        (f"show 1 --bootstrap {HUGE}", "MAX_BOOTSTRAP"),
        ("compare" + " 1" * (limits.MAX_COMPARED_RUNS + 1), "MAX_COMPARED_RUNS"),
        ("ingest --region 10,20 --radius 181deg --server {server}", "MAX_RADIUS_DEG"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals_come_within_a_cap_on_memory_and_time(command, limit, large, server, monkeypatch):
    # Each thread of BLAS reserves address space, which the cap counts.
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    before = files_in(large.parent)
    outcome = finished(large, *command.format(server=server).split(), prelude=CAPS)
    assert outcome.returncode == 1
    assert f"{getattr(limits, limit):,.0f}" in outcome.stderr
    assert "Traceback" not in outcome.stderr
    assert files_in(large.parent) == before


@pytest.fixture
def server():
    """An address of this test's own, which never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/tap"


def test_an_endless_result_is_refused_where_it_would_be_held(db, monkeypatch):
    monkeypatch.setattr("astrokm.store.queries.MAX_SQL_VALUES", 1_000)
    rows = "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c) SELECT i, -i FROM c"
    assert len(astrokm.open(db).sql(f"{rows} LIMIT 500")) == 500
    with pytest.raises(astrokm.AstrokmError, match=r"over 1,000 values\. Add a LIMIT"):
        astrokm.open(db).sql(rows)
