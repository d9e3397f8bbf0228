"""A deletion takes all that belongs to its subject, and nothing else."""

from tests.store.processes import ask, contents


def test_deleting_undoes_everything_but_the_ids(db, cli, other_csv):
    before = contents(db)
    cli("ingest", other_csv)
    cli("elbow", "--k", "1..3", "--where", "mag < 11")
    cli("run", "--k", 2, "--features", "x,mag", "--scale", "standard")
    cli("show", "last", "--bootstrap", 2)
    assert "--with-runs" in cli("delete", "--catalog", "other", "--yes", ok=False).err
    cli("delete", "--catalog", "other", "--with-runs", "--yes")
    after = contents(db)
    assert [table for table in after if after[table] != before[table]] == ["sqlite_sequence"]
    cli("run", "--k", 2)
    assert ask(db, "SELECT id, catalog_id FROM runs") == [(1, 1), (3, 1)]


def test_the_randoms_of_a_scan_stay(db, cli, other_csv):
    cli("ingest", other_csv)
    cli("elbow", "--k", "1..3", "--catalog", "field", "--randoms", "other")
    assert "randoms of scan 1" in cli("delete", "--catalog", "other", "--yes", ok=False).err
