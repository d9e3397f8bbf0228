"""What the members' other columns say of each cluster."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from astrokm.analysis import statistics
from astrokm.api.record import Details
from astrokm.api.selection import Selected, numbers_of
from astrokm.arrays import Ints
from astrokm.sky.spellings import Picks, pick_columns
from astrokm.sources.catalog import Column
from astrokm.store.connection import Connection
from astrokm.store.objects import read_columns
from astrokm.store.records import CatalogRecord, RunRecord

_KMS = ("km/s", "kms-1", "km.s-1", "km/sec", "km.s**-1")


def member_details(
    connection: Connection, run: RunRecord, fitted: Selected, labels: Ints
) -> Details:
    """Main types, the most central and the brightest member, and velocities, as the data allow."""
    picks, found = _picks(run.catalog), Details({}, [])
    wanted = ["otype" if run.catalog.main_types else None, picks.magnitude, picks.velocity]
    names = [name for name in wanted if name]
    read = dict(zip(names, read_columns(connection, run.catalog, names, fitted.ids), strict=True))
    if "otype" in read:
        counts = statistics.main_types(read["otype"].values, labels, run.k)
        found.columns["main_types"] = [", ".join(f"{n} {t}" for t, n in each) for each in counts]
    central = statistics.central_members(run.model.squared(fitted.columns, labels), labels, run.k)
    found.columns["most_central"] = _names(connection, fitted, central)
    if picks.magnitude:
        brightest = statistics.brightest_members(numbers_of(read[picks.magnitude]), labels, run.k)
        found.columns["brightest"] = _names(connection, fitted, brightest)
        found.notes.append(f"The brightest member is by {picks.magnitude}.")
    if picks.velocity:
        found.columns.update(_velocities(read[picks.velocity], picks.is_redshift, labels, run.k))
        frame = ", the dispersion in the cluster's rest frame" if picks.is_redshift else ""
        found.notes.append(
            f"Velocities are the biweight location and scale of {picks.velocity}{frame}."
        )
    return found


def _picks(catalog: CatalogRecord) -> Picks:
    numeric = [column for column in catalog.columns if column.type != "TEXT"]
    return pick_columns(numeric)


def _names(connection: Connection, fitted: Selected, rows: list[int | None]) -> list[str | None]:
    """The names of the objects in these rows, or their ids where they have none."""
    present = sorted(row for row in rows if row is not None)
    ids = fitted.ids[np.array(present, int)]
    (names,) = read_columns(connection, fitted.catalog, ["name"], ids)
    known: dict[int | None, str] = {
        row: f"object {object_id}" if null else str(name)
        for row, object_id, name, null in zip(present, ids, names.values, names.nulls, strict=True)
    }
    return [known.get(row) for row in rows]


def _velocities(
    column: Column, is_redshift: bool, labels: Ints, k: int
) -> dict[str, Sequence[Any]]:
    factor = statistics.LIGHT_SPEED_KMS if is_redshift else 1
    found = statistics.velocity_stats(factor * numbers_of(column), labels, k)
    locations, dispersions = (
        [None if np.isnan(value) else value for value in values.tolist()]
        for values in (found.velocity_kms / factor, found.dispersion_kms)
    )
    n_used = found.n_velocities.tolist()
    if is_redshift:
        return {"redshift": locations, "dispersion_kms": dispersions, "n_velocities": n_used}
    suffix = "_kms" if (column.unit or "").replace(" ", "").lower() in _KMS else ""
    return {
        f"velocity{suffix}": locations,
        f"dispersion{suffix}": dispersions,
        "n_velocities": n_used,
    }
