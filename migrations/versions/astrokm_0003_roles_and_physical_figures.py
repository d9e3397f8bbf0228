"""Columns' roles, and clusters' distances, sizes and masses."""

revision = "astrokm_0003"
down_revision = "astrokm_0002"


def upgrade() -> None:
    """Bring a database of 0.2.0 to this format."""
