"""A long result of `sql` prints as a short one does."""

import pytest

from astrokm.cli import sql as command

MIXED = """
    WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 120)
    SELECT i * i AS "n%s", nullif(i, 7) / 3.0 AS x, iif(i = 50, 9e999, -0.5) AS x,
        1.5 * pow(-10, i % 50 - 25) AS e,
        CASE i WHEN 9 THEN '=1' WHEN 60 THEN 'a,"b"' || char(10, 27) WHEN 99 THEN 'é' END AS t,
        CASE i % 40 WHEN 0 THEN x'01ff' WHEN 1 THEN 'text' ELSE i END AS any
    FROM c"""


@pytest.mark.parametrize("format", ["table", "csv", "json"])
def test_streaming_changes_no_character(cli, db, monkeypatch, format):
    whole = cli("sql", MIXED, "--format", format).out
    monkeypatch.setattr("astrokm.store.queries._BATCH_VALUES", 35)
    assert cli("sql", MIXED, "--format", format).out == whole
    monkeypatch.setattr("astrokm.api.sql.MAX_SQL_VALUES", 100)
    past_the_limit = cli("sql", MIXED, "--format", format).out
    # A table's columns may widen from one part to the next.
    assert past_the_limit.replace("-", "").split() == whole.replace("-", "").split()


def test_a_slow_reader_keeps_no_lock(cli, db, monkeypatch):
    db.run(2)
    monkeypatch.setenv("ASTROKM_LOCK_TIMEOUT", "0")
    monkeypatch.setattr("astrokm.store.queries._BATCH_VALUES", 100)
    monkeypatch.setattr(command, "_print_text", lambda text: type(db)().note(1, "meanwhile"))
    cli("sql", "SELECT id FROM objects")
    assert db.show().note == "meanwhile"
