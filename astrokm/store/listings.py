"""The names of the catalogues, and the list of runs. Reading them loads no numpy."""

from typing import Any

from sqlalchemy import Connection, func, select

from astrokm.store import schema


def current_names(connection: Connection) -> dict[str, int]:
    """The catalogue that each name means now; the default catalogue's name comes last."""
    ingests = schema.ingests.c
    newest = select(func.max(ingests.id)).group_by(ingests.name)
    listing = select(ingests.name, ingests.catalog_id).where(ingests.id.in_(newest))
    return {row.name: row.catalog_id for row in connection.execute(listing.order_by(ingests.id))}


def list_runs(connection: Connection) -> list[dict[str, Any]]:
    """Every row of `runs`, oldest first, with its catalogue's name."""
    names = {number: name for name, number in current_names(connection).items()}
    listing = select(schema.runs, schema.catalogs.c.name.label("catalog")).join(schema.catalogs)
    rows = connection.execute(listing.order_by(schema.runs.c.id)).mappings()
    return [{**row, "catalog": names.get(row["catalog_id"], row["catalog"])} for row in rows]
