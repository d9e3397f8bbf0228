"""Reading runs back."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any, TypeAlias

import numpy as np
from sqlalchemy import Connection, Table, func, select

from astrokm.arrays import Floats, Ints
from astrokm.core.method import Method, method_named
from astrokm.core.model import Model
from astrokm.core.space import Flat, Longitude, Sphere
from astrokm.core.tiles.model import TiledModel
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store import schema
from astrokm.store.bulk import integers
from astrokm.store.catalogs import find_catalog
from astrokm.store.driver import driver
from astrokm.store.records import Assignments, Descent, RunRecord, RunRow

RunKey: TypeAlias = int | str | RunRow
_SCALING = ("shift", "scale")
_SHARED_DEFAULTS = {
    **dict.fromkeys(("types", "where", "features", "scale", "weights", "init_from")),
    "holdout": 0.0,
}


def read_assignments(connection: Connection, run: RunRecord) -> Assignments:
    """A run's labels, in the order of the objects' ids."""
    listing = """
        SELECT group_concat(object_id), group_concat(cluster),
            group_concat(object_id) FILTER (WHERE held_out)
        FROM assignments WHERE run_id = ?"""
    ids, labels, held_out = integers(connection, listing, run.id)
    order = ids.argsort(kind="stable")
    return Assignments(ids[order], labels[order], np.isin(ids[order], held_out, kind="table"))


def read_probabilities(connection: Connection, run: RunRecord, ids: Ints) -> Floats | None:
    """Each object's probability for its likeliest cluster; None if the run gives none."""
    objects, _, chances = read_memberships(connection, run)
    if run.k and not len(objects):
        return None
    probabilities = np.zeros(len(ids))
    np.maximum.at(probabilities, ids.searchsorted(objects), chances)
    return probabilities


def read_memberships(connection: Connection, run: RunRecord) -> tuple[Ints, Ints, Floats]:
    """The object ids, clusters and probabilities of a run's rows of `memberships`."""
    listing = "SELECT object_id, cluster, probability FROM memberships WHERE run_id = ?"
    found = np.fromiter(driver(connection).execute(listing, (run.id,)), "i8,i8,f8")
    return found["f0"], found["f1"], found["f2"]


def read_part(connection: Connection, table: str, run_id: int) -> list[dict[str, Any]]:
    """Read a run's rows of a table such as `centroids`, in key order and without `run_id`."""
    part = schema.metadata.tables[table]
    listing = select(*list(part.c)[1:]).where(part.c.run_id == run_id).order_by(*part.primary_key)
    names, rows = list(listing.selected_columns.keys()), connection.execute(listing).all()
    return [dict(zip(names, row, strict=True)) for row in rows]


def find_run(connection: Connection, wanted: RunKey) -> RunRecord:
    """The run with this id, or `last`, as it is stored now."""
    if isinstance(wanted, RunRow):
        found = find_run(connection, wanted.id)
        if (found.created_at, found.seconds) != (wanted.created_at, wanted.seconds):
            raise AstrokmError(f"That run {wanted.id} is from another database than this one.")
        return found
    runs, text = schema.runs, str(wanted).strip().lower()
    newest = connection.scalar(select(func.max(runs.c.id)))
    if newest is None:
        raise AstrokmError(
            "There is no run yet. Make one with `astrokm find` or `astrokm run --k 6`."
        )
    run_id = newest if text == "last" else int(text) if text.isdecimal() and len(text) < 18 else 0
    row = connection.execute(select(runs).where(runs.c.id == run_id)).mappings().first()
    if row is None:
        raise AstrokmError(
            f"There is no run {str(wanted)!r}. Give an id from `astrokm runs` (the newest is "
            f"{newest}), or `last`."
        )
    return _record(connection, row)


def default_options(method: type[Method]) -> dict[str, Any]:
    """Give a method's default options, which stand in for any that an older run did not record."""
    own = {each.name: each.default for each in fields(method) if each.default is not MISSING}
    return own | _SHARED_DEFAULTS


def _record(connection: Connection, row: Mapping[Any, Any]) -> RunRecord:
    catalog, method = find_catalog(connection, row["catalog_id"]), method_named(row["method"])
    row = {**row, "options": default_options(method) | row["options"]}
    chosen = row["options"]["features"]
    on_sphere = chosen is None or (method.adds_to_sky and catalog.projection is not None)
    features = (*SKY_FEATURES * on_sphere, *(chosen or ()))
    centroids = read_part(connection, "centroids", row["id"])
    columns = {c.name: [each[c.name] for each in centroids] for c in list(schema.centroids.c)[1:]}
    parameters = _parameters(connection, method.model_class, row, columns)
    model_class = TiledModel if "tiled_method" in parameters else method.model_class
    space = Sphere() if on_sphere else _flat_space(connection, row, features, parameters)
    centers = _centers(connection, schema.centroid_features, row, features)[0]
    named = read_part(connection, "cluster_names", row["id"])
    names = {each["cluster"]: each["name"] for each in named}
    return RunRecord(
        **{name: value for name, value in row.items() if name != "catalog_id"},
        catalog=catalog,
        model=model_class.restored(space, centers, parameters),
        features=features,
        feature_units=tuple(catalog.column(name).unit for name in features),
        sizes=np.array(columns["size"], int),
        center_ra_deg=np.array(columns["ra_deg"]) if catalog.projection else None,
        center_dec_deg=np.array(columns["dec_deg"]) if catalog.projection else None,
        names=tuple(map(names.get, range(row["k"]))) if names else (),
        names_from=named[0]["source"] if named else None,
    )


def _parameters(
    connection: Connection, model: type[Model], run: Mapping[Any, Any], centroids: Mapping[str, Any]
) -> dict[str, Any]:
    """Gather a model's parameters from `run_parameters`, and from any columns of their own."""
    stored = {
        r["name"]: json.loads(r["value"])
        for r in read_part(connection, "run_parameters", run["id"])
    }
    stored |= {name: run[name] for name in model.run_columns if run[name] is not None}
    stored |= {n: centroids[n] for n in model.cluster_columns if None not in centroids[n]}
    return stored


def _centers(
    connection: Connection, table: Table, run: Mapping[Any, Any], features: tuple[str, ...]
) -> Floats:
    """Centres stored one value to a row, shaped (steps, k, features)."""
    steps = run["n_iter"] + 1 if "iteration" in table.c else 1
    listing = select(table.c.value).where(table.c.run_id == run["id"]).order_by(*table.primary_key)
    values = np.array(connection.scalars(listing).all(), float)
    if len(values) != steps * run["k"] * len(features):
        raise AstrokmError(f"Rows of run {run['id']} in {table.name} were deleted outside astrokm.")
    by_name: Ints = np.array(features, object).argsort()
    return values.reshape(steps, run["k"], len(features))[..., by_name.argsort()]


def _flat_space(
    connection: Connection,
    run: Mapping[Any, Any],
    features: tuple[str, ...],
    parameters: dict[str, Any],
) -> Flat:
    longitudes = tuple(Longitude(*each) for each in parameters.pop("longitudes", ()))
    if run["options"]["scale"] in (None, "none"):
        return Flat(longitudes=longitudes)
    stored = {row["feature"]: row for row in read_part(connection, "run_features", run["id"])}
    shift, scale = np.array([[stored[name][part] for name in features] for part in _SCALING])
    return Flat(shift, scale, longitudes)


def read_descent(connection: Connection, run: RunRecord) -> Descent:
    """Read the inertia and the centres at each step of a run's fit."""
    steps = read_part(connection, "iterations", run.id)
    inertia, shift, likelihood = (
        np.array([step[name] for step in steps], float)
        for name in ("inertia", "max_shift", "log_likelihood")
    )
    centers = _centers(connection, schema.iteration_centroids, vars(run), run.features)
    return Descent(inertia, shift, centers, None if np.isnan(likelihood).all() else likelihood)
