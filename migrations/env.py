"""Run the migrations on the connection that astrokm hands over, or on a scratch database."""

from alembic import context
from sqlalchemy import Connection

from astrokm.store.connection import Store
from astrokm.store.schema import ATTRIBUTES_PREFIX, metadata


def is_fixed(name: str | None, kind: str, parents: object) -> bool:
    """The per-catalogue tables are no part of the fixed schema."""
    return not (kind == "table" and (name or "").startswith(ATTRIBUTES_PREFIX))


def migrate(connection: Connection) -> None:
    """Run Alembic's command."""
    context.configure(
        connection=connection, target_metadata=metadata, include_name=is_fixed, render_as_batch=True
    )
    context.run_migrations()


if (given := context.config.attributes.get("connection")) is not None:
    migrate(given)
else:
    # From the `alembic` command: `-x db=PATH`, or a scratch file.
    store = Store(context.get_x_argument(as_dictionary=True).get("db", "alembic-scratch.db"))
    with store.transaction(write=True, create=True, foreign_keys=False) as opened:
        migrate(opened)
