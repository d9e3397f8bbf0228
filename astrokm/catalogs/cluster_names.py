"""Matching a run's clusters to a list of known ones, for `identify`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from astrokm.analysis.known_clusters import (
    NO_MATCH,
    FoundClusters,
    KnownClusters,
    in_footprint,
    match_known,
)
from astrokm.arrays import Floats
from astrokm.catalogs.measurements import ReadColumn, measured
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.run_tables import cluster_table
from astrokm.sky.geometry import MAP_FEATURES, SKY_FEATURES
from astrokm.sky.meaning import LIGHT_SPEED_KMS
from astrokm.sky.roles import LINE_OF_SIGHT, Roles
from astrokm.sources.catalog import Column
from astrokm.store.records import RunRecord

_REFERENCES = ("n_references", "nbref")  # SIMBAD's count of papers, as ingested and by TAP


class Naming(NamedTuple):
    """The known cluster that matches each of a run's clusters, with None where none does."""

    names: list[str | None]
    separations_deg: list[float | None]
    n_rivals: list[int]  # the other entries that would fit it
    moving_otherwise: list[str | None]  # a known cluster in the same place, but with another motion
    quantities: list[str]  # those that both sides have, beside position
    entries: list[dict[str, Any] | None]  # the list's own columns, for the entry that matched
    missed: dict[str, list[Any]]  # the names and places of the unmatched entries in the footprint


def name_clusters(run: RunRecord, rows: CatalogRows, listing: list[Column], roles: Roles) -> Naming:
    """Match a run's clusters to the rows of a table that has `name`, `ra_deg` and `dec_deg`."""
    named = {column.name: column for column in listing}
    usable = ~named["name"].nulls
    papers = (c.numbers()[usable] for c in listing if c.name in _REFERENCES and not c.is_text)
    quantities = _quantities(roles, named.__getitem__)
    known = KnownClusters(
        named["ra_deg"].values[usable],
        named["dec_deg"].values[usable],
        {name: values[usable] for name, values in quantities.items()},
        next(papers, None),
    )
    matches = match_known(found := _found(run, rows), known)
    names = np.append(named["name"].values[usable], [None])
    unexplained = (matches.rows == NO_MATCH) & ~np.isin(matches.moving_otherwise, matches.rows)
    members, places_deg = rows.members(run), np.array([known.ra_deg, known.dec_deg])
    missed = in_footprint(places_deg, np.array([members.ra_deg, members.dec_deg]))
    missed[matches.rows[matches.rows != NO_MATCH]] = False
    listed_rows = np.flatnonzero(usable)
    return Naming(
        names[matches.rows].tolist(),
        [None if np.isnan(apart) else apart for apart in matches.separation_deg.tolist()],
        (matches.n_fitting - (matches.rows != NO_MATCH)).tolist(),
        names[np.where(unexplained, matches.moving_otherwise, NO_MATCH)].tolist(),
        [name for name in found.quantities if name in quantities],
        [None if row == NO_MATCH else _entry(listing, listed_rows[row]) for row in matches.rows],
        {name: named[name].values[usable][missed].tolist() for name in ("name", *SKY_FEATURES)},
    )


def entry_units(listing: Sequence[Column]) -> dict[str, str | None]:
    """Give the unit of each column that is stored with a match: all but its name, id, x and y."""
    return {c.name: c.unit for c in listing if c.name not in ("name", "object_id", *MAP_FEATURES)}


def _entry(listing: Sequence[Column], row: int) -> dict[str, Any]:
    """One row of a list as JSON can hold it, without its blanks."""
    kept = entry_units(listing)
    given = (c for c in listing if c.name in kept and (c.missing is None or not c.missing[row]))
    cells = {column.name: column.values.item(row) for column in given}
    return {n: v for n, v in cells.items() if v is not None and (type(v) is str or np.isfinite(v))}


def _found(run: RunRecord, rows: CatalogRows) -> FoundClusters:
    assert run.center_ra_deg is not None and run.center_dec_deg is not None
    figures = cluster_table(run, rows, detailed=False).figures
    radius_deg = np.array(figures.get("median_radius_deg", figures.get("mean_distance", [])), float)
    place = (run.center_ra_deg, run.center_dec_deg, radius_deg)
    if (assigned := rows.assignments(run)) is None:
        return FoundClusters(*place, np.empty(0, int), {})
    quantities = _quantities(run.catalog.roles, rows.reader(assigned.object_ids))
    return FoundClusters(*place, assigned.labels, quantities)


def _quantities(roles: Roles, read: ReadColumn) -> dict[str, Floats]:
    """Read the velocity (as cz, in km/s), proper motions (mas/yr) and parallax (mas), by role."""
    found: dict[str, Floats] = {}
    for role in ("velocity", "redshift", "pmra", "pmdec", "parallax"):
        if name := roles.column(role):
            values, meaning = measured(read(name), roles), roles.meaning(name)
            if role in LINE_OF_SIGHT:
                # Where an object has both, its redshift is the surer.
                cz_kms = LIGHT_SPEED_KMS * meaning.redshifts(values)
                earlier = found.get("velocity", np.nan)
                found["velocity"] = np.where(np.isnan(cz_kms), earlier, cz_kms)
            else:
                found[role] = values * meaning.to_standard
    return found
