"""Creating and upgrading the schema. Alembic loads only when a database needs it."""

from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from astrokm.bundled import bundled
from astrokm.errors import AstrokmError
from astrokm.store.catalogs import add_missing_roles
from astrokm.store.driver import quoted
from astrokm.version import __version__

_ALEMBIC = Lock()  # it keeps the migration under way in module globals


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    return config


def require_known(revision: str | None, database: str) -> None:
    """Refuse a database whose schema is newer than any that this version knows."""
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    if revision not in {script.revision for script in scripts}:
        raise AstrokmError(
            f"{database} was written by a newer astrokm (schema {revision}) than this one, "
            f"{__version__}. Update astrokm to open it."
        )


def upgrade(connection: Connection) -> None:
    """Run the missing migrations in the caller's transaction, and refuse if they lose data.

    A migration that rebuilds a table with an `id` must pass
    `table_kwargs={"sqlite_autoincrement": True}`. Views and the highest ids are looked after here.
    """
    counts, last_ids, orphans = _row_counts(connection), _last_ids(connection), _orphans(connection)
    _migrate(connection)
    counts_now, last_ids_now = _row_counts(connection), _last_ids(connection)
    faults = [f"lose rows of {t}" for t, count in counts.items() if counts_now.get(t, 0) < count]
    faults += [f"let {table} reuse ids" for table in last_ids if table not in last_ids_now]
    faults += ["break a foreign key"] * (_orphans(connection) > orphans)
    if faults:
        raise AstrokmError(f"Upgrading would {faults[0]}, so the database was left as it was.")
    add_missing_roles(connection)
    # A rebuilt table would number on from its highest row, and so reuse the ids of deleted ones.
    for table, last_id in last_ids.items():
        if last_ids_now[table] < last_id:
            connection.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            connection.exec_driver_sql(
                "INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last_id)
            )


def _migrate(connection: Connection) -> None:
    config = _config()
    config.attributes["connection"] = connection
    # A rebuild ends by renaming the new table, which any view on it would otherwise prevent.
    connection.exec_driver_sql("PRAGMA legacy_alter_table = ON")
    with _ALEMBIC:
        command.upgrade(config, "head")


def _tables(connection: Connection, declaring: str = "") -> list[str]:
    listing = """
        SELECT name FROM sqlite_master
        WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND sql LIKE ?"""
    return list(connection.exec_driver_sql(listing, (f"%{declaring}%",)).scalars())


def _row_counts(connection: Connection) -> dict[str, int]:
    return {
        table: connection.exec_driver_sql(f"SELECT count(*) FROM {quoted(table)}").scalar_one()
        for table in _tables(connection)
    }


def _last_ids(connection: Connection) -> dict[str, int]:
    """The highest id ever given out, for each table that never reuses one."""
    last_id = "SELECT seq FROM sqlite_sequence WHERE name = ?"
    return {
        table: connection.exec_driver_sql(last_id, (table,)).scalar() or 0
        for table in _tables(connection, "PRIMARY KEY AUTOINCREMENT")
    }


def _orphans(connection: Connection) -> int:
    return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())
