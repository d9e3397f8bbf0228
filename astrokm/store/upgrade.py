"""Creating and upgrading the schema. Alembic loads only when a database needs it."""

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from astrokm.bundled import bundled
from astrokm.errors import AstrokmError
from astrokm.version import __version__


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    return config


def require_known(revision: str | None, database: str) -> None:
    """Refuse a schema that no migration here leads from."""
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    if revision not in {script.revision for script in scripts}:
        raise AstrokmError(
            f"{database} was written by a newer astrokm (schema {revision}) than this one, "
            f"{__version__}. Update astrokm to open it."
        )


def upgrade(connection: Connection) -> None:
    """Run the missing migrations inside the caller's transaction; no row may be lost."""
    before, orphans = _row_counts(connection), _orphans(connection)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    after = _row_counts(connection)
    lost = [table for table, count in before.items() if after.get(table, 0) < count]
    if lost or _orphans(connection) > orphans:
        raise AstrokmError(
            f"Upgrading would lose or orphan rows ({', '.join(lost) or 'a foreign key fails'}), "
            "so the database was left as it was."
        )


def _orphans(connection: Connection) -> int:
    return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())


def _row_counts(connection: Connection) -> dict[str, int]:
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    quote = connection.dialect.identifier_preparer.quote_identifier
    return {
        table: connection.exec_driver_sql(f"SELECT count(*) FROM {quote(table)}").scalar_one()
        for table in connection.exec_driver_sql(listing).scalars().all()
    }
