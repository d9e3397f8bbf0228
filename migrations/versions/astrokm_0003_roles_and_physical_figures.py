"""Columns' roles, and clusters' distances, sizes and masses."""

import sqlalchemy as sa
from alembic import op

revision = "astrokm_0003"
down_revision = "astrokm_0002"


def upgrade() -> None:
    """Bring a database of 0.2.0 to this format."""
    _add_recorded_runs_and_known_entries()


def _add_recorded_runs_and_known_entries() -> None:
    op.add_column("ingests", sa.Column("left_out", sa.JSON(none_as_null=True)))
    with op.batch_alter_table("cluster_names", table_kwargs={"sqlite_with_rowid": False}) as names:
        names.alter_column("separation_deg", existing_type=sa.Float(), nullable=True)
        names.add_column(sa.Column("entry", sa.JSON(none_as_null=True)))
        names.add_column(sa.Column("entry_units", sa.JSON(none_as_null=True)))
