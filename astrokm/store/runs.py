"""Reading runs back."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import numpy as np
from sqlalchemy import Connection, Table, func, select

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.space import Flat, Space, Sphere
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store import schema
from astrokm.store.bulk import integers
from astrokm.store.catalogs import current_names, find_catalog
from astrokm.store.records import Assignments, Descent, RunRecord


def read_assignments(connection: Connection, run: RunRecord) -> Assignments:
    """A run's labels, in the order of the objects' ids."""
    first = run.catalog.first_object_id or 0
    listing = """
        SELECT group_concat((object_id - ?) * 65536 + ((cluster + 1) & 32767) * 2 + (held_out != 0))
        FROM assignments WHERE run_id = ?"""
    (packed,) = integers(connection, listing, first, run.id)
    packed.sort()
    held_out: Mask = (packed & 1).astype(bool)
    return Assignments((packed >> 16) + first, ((packed & 65535) >> 1) - 1, held_out)


def rows_of(connection: Connection, table: Table, run_id: int) -> list[dict[str, Any]]:
    """A run's rows of a small table, in the order of its key, without `run_id`."""
    listing = (
        select(*list(table.c)[1:]).where(table.c.run_id == run_id).order_by(*table.primary_key)
    )
    return [dict(row) for row in connection.execute(listing).mappings()]


def find_run(connection: Connection, wanted: int | str) -> RunRecord:
    """The run with this id, or `last`."""
    runs, text = schema.runs, str(wanted).strip().lower()
    newest = connection.scalar(select(func.max(runs.c.id)))
    if newest is None:
        raise AstrokmError("There is no run yet. Make one with `astrokm run --k 6`.")
    run_id = newest if text == "last" else int(text) if text.isdecimal() and len(text) < 18 else 0
    row = connection.execute(select(runs).where(runs.c.id == run_id)).mappings().first()
    if row is None:
        raise AstrokmError(
            f"There is no run {str(wanted)!r}. Give an id from `astrokm runs` (the newest is "
            f"{newest}), or `last`."
        )
    return _record(connection, row)


def _record(connection: Connection, row: Mapping[Any, Any]) -> RunRecord:
    catalog = find_catalog(connection, row["catalog_id"])
    features = tuple(row["options"]["features"] or SKY_FEATURES)
    centroids = rows_of(connection, schema.centroids, row["id"])

    def optional(name: str) -> Floats | None:
        values = [centroid[name] for centroid in centroids]
        return None if None in values else np.array(values)

    centers = _values(connection, schema.centroid_features, row, features)[0]
    space = _space(connection, row, features)
    values = {
        **row,
        "catalog": catalog,
        "method": "kmeans",
        "names": (),
        "model": NearestCenter(space, centers, optional("balance_offset"), row["trim_radius"]),
        "features": features,
        "feature_units": tuple(catalog.column(name).unit for name in features),
        "sizes": optional("size"),
        "center_ra_deg": optional("ra_deg"),
        "center_dec_deg": optional("dec_deg"),
    }
    return RunRecord(**{field.name: values[field.name] for field in fields(RunRecord)})


def _values(
    connection: Connection, table: Table, run: Mapping[Any, Any], features: tuple[str, ...]
) -> Floats:
    """Centres stored one value to a row, shaped (steps, k, features)."""
    listing = select(table.c.value).where(table.c.run_id == run["id"]).order_by(*table.primary_key)
    values = np.array(connection.scalars(listing).all(), float)
    if not len(values) or len(values) % (run["k"] * len(features)):
        raise AstrokmError(f"Rows of run {run['id']} in {table.name} were deleted outside astrokm.")
    by_name: Ints = np.array(features, object).argsort()
    return values.reshape(-1, run["k"], len(features))[..., by_name.argsort()]


def _space(connection: Connection, run: Mapping[Any, Any], features: tuple[str, ...]) -> Space:
    if run["options"]["features"] is None:
        return Sphere()
    if run["options"]["scale"] != "standard":
        return Flat()
    stored = {row["feature"]: row for row in rows_of(connection, schema.run_features, run["id"])}
    return Flat(
        *(np.array([stored[name][part] for name in features]) for part in ("shift", "scale"))
    )


def read_descent(connection: Connection, run: RunRecord) -> Descent:
    """A run's steps."""
    steps = rows_of(connection, schema.iterations, run.id)
    inertia, shift = (
        np.array([s[name] for s in steps], float) for name in ("inertia", "max_shift")
    )
    centers = _values(connection, schema.iteration_centroids, vars(run), run.features)
    return Descent(inertia, shift, centers)


def list_runs(connection: Connection) -> list[dict[str, Any]]:
    """Every row of `runs`, oldest first, with its catalogue's name."""
    names = {number: name for name, number in current_names(connection).items()}
    listing = select(schema.runs, schema.catalogs.c.name.label("catalog")).join(schema.catalogs)
    rows = connection.execute(listing.order_by(schema.runs.c.id)).mappings()
    return [{**row, "catalog": names.get(row["catalog_id"], row["catalog"])} for row in rows]
