"""`record`: store a clustering that was made elsewhere as a run."""

import time
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np

from astrokm.api.runner import Run, make_run
from astrokm.api.session import Session
from astrokm.arrays import Ints
from astrokm.catalogs.fitting import Recipe
from astrokm.catalogs.given_clusters import Given, clusters_of, from_catalog, from_file
from astrokm.catalogs.opening import open_catalog
from astrokm.catalogs.selection import Names, Selected, Selection, listed_names
from astrokm.core.checks import require_whole
from astrokm.core.recorded.method import RecordedMethod
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_ROWS
from astrokm.paths import paths_among
from astrokm.report.text.remarks import selection_remarks
from astrokm.sources.catalog import Request
from astrokm.store.catalogs import CatalogKey

_READING = ("id", "ra", "dec", "ra_unit", "frame", "table")


def record(
    db: Session,
    /,
    file: Any = None,
    *,
    labels: Any = None,
    probabilities: Any = None,
    field: Names = None,
    min_probability: float | None = None,
    min_members: int = 1,
    catalog: CatalogKey | None = None,
    types: Names = None,
    where: str | None = None,
    match_radius_arcsec: float = 1.0,
    id: str | None = None,
    ra: str | None = None,
    dec: str | None = None,
    ra_unit: str | None = None,
    frame: str | None = None,
    table: str | int | None = None,
    note: str | None = None,
) -> Run:
    """Store someone else's clustering as a run, to show, plot, export and compare like any other.

    Parameters
    ----------
    file : path, Table or DataFrame, optional
        A list of members, which are matched to the catalogue's objects by name or position.
    labels, probabilities : str or array, optional
        Each object's cluster, and its probability of belonging. Give a column of `file` or else of
        the catalogue, or an array in the order of the rows. Probabilities alone make one cluster.
    field : str or list of str, optional
        The labels that mean "in no cluster", beside blanks and negative numbers; or "none".
    min_probability : float, optional
        The least probability that makes a member. With no labels, the default is anything over 0.5.
    min_members : int
        Smaller clusters are left to the field.
    catalog, types, where, note
        As in `run`.
    match_radius_arcsec : float
        For matching `file` by position.
    id, ra, dec, ra_unit, frame, table
        How to read `file`, as in `ingest`.

    Examples
    --------
    >>> halves = db.record(labels=db.show(1).members["dec_deg"] > 20)
    >>> halves.method, halves.k
    ('recorded', 1)
    """
    options, began_s = locals(), time.perf_counter()
    reading = {name: options[name] for name in _READING if options[name] is not None}
    if file is None and (reading or (labels is None and probabilities is None)):
        raise AstrokmError(
            f"--{next(iter(reading)).replace('_', '-')} is for reading a FILE of members."
            if reading
            else "Say what to record: --labels COLUMN, --probabilities COLUMN or a FILE of members."
        )
    require_whole("--min-members", min_members, 1, MAX_ROWS)
    rows = open_catalog(db.store, catalog)
    on_sky = rows.catalog.projection is not None
    asked = Selection.of(types, where, scale=None if on_sky else "standard", with_sky=on_sky)
    selected = rows.select(replace(asked, incomplete=on_sky), "`record`")
    given = Given(labels, probabilities, listed_names(str(field) if np.isscalar(field) else field))
    if file is None:
        listing = from_catalog(given, rows, selected.ids)
    else:
        request = Request([file], keep_repeats=True, **reading)
        listing = from_file(given, request, rows, selected.ids, match_radius_arcsec)
    found = clusters_of(listing, min_probability, min_members)
    origin = listing.origin | reading | {"field": given.field and ",".join(given.field)}
    origin |= {"min_probability": min_probability, "min_members": min_members}
    method = RecordedMethod(origin=origin, labels=found.labels, chances=found.chances)
    remarks = [*listing.remarks, *found.remarks, *selection_remarks(selected.selection, selected)]
    return make_run(
        rows,
        Recipe(method, _with_usable_features(selected, found.labels)),
        db.progress,
        began_s=began_s,
        note=note,
        remarks=remarks,
        inputs=paths_among(file),
        names=found.names,
    )


def _with_usable_features(selected: Selected, labels: Ints) -> Selection:
    """Drop any feature for which some cluster has no values, and so would have no centre."""
    selection = selected.selection
    if not selection.with_sky:
        return selection
    known = (np.bincount(labels + 1, np.isfinite(column)) for column in selected.columns[2:])
    usable = [counts[1:].all() for counts in known]
    features, errors = (
        tuple(compress(each or (), usable)) for each in (selection.features, selection.errors)
    )
    return replace(selection, features=features, errors=errors)
