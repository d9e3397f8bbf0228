"""The machinery for changing the schema, proved on throw-away revisions."""

import pytest
from alembic import command
from alembic.script import ScriptDirectory

from astrokm.store import schema, upgrade
from astrokm.store.connection import Store
from tests.store import future
from tests.store.processes import ask, contents, files_in

REBUILT = ("catalogs", "runs", "objects")


@pytest.fixture
def become_later(tmp_path, monkeypatch):
    def switch(body=future.REBUILD):
        future.switch_to(future.write_migrations(tmp_path / "100%", body), monkeypatch.setattr)

    return switch


def test_the_revision_is_alembics_head():
    scripts = ScriptDirectory.from_config(upgrade._config())
    assert scripts.get_heads() == [schema.REVISION]
    assert all(script.revision.startswith("astrokm_") for script in scripts.walk_revisions())


def test_the_migrations_make_the_declared_schema(db):
    config = upgrade._config()
    with Store(db).reading() as config.attributes["connection"]:
        command.check(config)
    counting = ask(db, "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'")
    assert {name for (name,) in counting} == {
        name for name, table in schema.metadata.tables.items() if "id" in table.c
    }


def test_rebuilding_parents_keeps_every_row_and_view(db, cli, become_later, other_csv):
    ask(db, "CREATE VIEW mine AS SELECT id, k FROM runs")
    before, rows = contents(db), {table: ask(db, f"SELECT * FROM {table}") for table in REBUILT}
    become_later()
    assert cli("rerun", 1).out == "identical\n"
    assert ask(db, "SELECT * FROM alembic_version") == [(future.REVISION,)]
    after = contents(db)
    assert {t for t in before | after if before[t] != after[t]} == {*REBUILT, "alembic_version"}
    for table in REBUILT:
        assert ask(db, f"SELECT * FROM {table}") == [(*row, None) for row in rows[table]]
    cli("delete", "--run", 1, "--yes")
    assert ask(db, "SELECT * FROM centroids") == []


@pytest.mark.parametrize("doomed", [["other"], ["other", "field"]], ids=["newest", "all"])
def test_no_id_is_reused_after_a_rebuild(doomed, db, cli, become_later, other_csv):
    cli("ingest", other_csv)
    cli("run", "--k", 2)
    for name in doomed:
        cli("delete", "--catalog", name, "--with-runs", "--yes")
    become_later()
    cli("ingest", other_csv)
    cli("run", "--k", 2)
    assert ask(db, "SELECT id, catalog_id FROM runs WHERE k = 2") == [(3, 3)]
    assert ask(db, "SELECT min(id) FROM objects WHERE catalog_id = 3") == [(5_301,)]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (future.REBUILD + "op.execute('SELECT * FROM nowhere')", "no such table: nowhere"),
        (future.REBUILD + "op.execute('DELETE FROM centroids')", "lose rows of centroids"),
        (future.REBUILD + "op.execute('UPDATE runs SET id = 7')", "break a foreign key"),
        (future.REBUILD.replace("True", "False"), "reuse ids"),
    ],
    ids=["error", "lost rows", "orphans", "no autoincrement"],
)
def test_a_failing_migration_changes_nothing(body, message, db, cli, become_later):
    before = files_in(db.parent)
    become_later(body)
    assert message in cli("runs", ok=False).err
    assert files_in(db.parent) == before
