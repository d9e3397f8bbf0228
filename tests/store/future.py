"""A later astrokm: this one, with a throw-away revision after its newest."""

import shutil
import textwrap

from astrokm.bundled import bundled
from astrokm.store import connection, schema, upgrade

REVISION = "astrokm_9999"
# Tables that others refer to with and without a cascade, one of them under the view.
REBUILD = """
for table in ("catalogs", "runs", "objects"):
    with op.batch_alter_table(
        table, recreate="always", table_kwargs={"sqlite_autoincrement": True}
    ) as batch:
        batch.add_column(sa.Column("added", sa.Text()))
"""
_SCRIPT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = {!r}, {!r}

def upgrade():
{}
"""


def write_migrations(folder, body=REBUILD):
    shutil.copytree(bundled("migrations"), folder)
    script = _SCRIPT.format(REVISION, schema.REVISION, textwrap.indent(body, "    "))
    (folder / "versions" / "throw_away.py").write_text(script)
    return folder


def switch_to(migrations, set_attribute=setattr):
    set_attribute(connection, "REVISION", REVISION)
    set_attribute(upgrade, "bundled", lambda folder: migrations)


def prelude(migrations):
    """What makes a real process the later astrokm."""
    return f"import runpy; runpy.run_path({__file__!r})['switch_to']({str(migrations)!r})\n"
