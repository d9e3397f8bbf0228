"""`find`: the groups that stand out from the field, recorded as a run."""

import time
from dataclasses import replace
from typing import Any

from astrokm.api.array_inputs import checked_places
from astrokm.api.runner import Run, make_run
from astrokm.api.session import Session
from astrokm.catalogs.fitting import Recipe
from astrokm.catalogs.opening import open_catalog
from astrokm.catalogs.randoms import open_randoms
from astrokm.catalogs.selection import Names, Selection
from astrokm.core.finder import GroupsMethod, default_model
from astrokm.report.text.remarks import selection_remarks
from astrokm.store.catalogs import CatalogKey


def find(
    db: Session,
    /,
    *,
    catalog: CatalogKey | None = None,
    types: Names = None,
    where: str | None = None,
    features: Names = None,
    errors: Names = None,
    at: Any = None,
    model: str | None = None,
    randoms: CatalogKey | None = None,
    seed: int = 0,
    note: str | None = None,
    scheduler: str | None = None,
) -> Run:
    """Find the groups in a catalogue, with each object's probability, and record the run.

    Parameters
    ----------
    catalog, types, where, note
        As in `run`.
    features : str or list of str, optional
        Columns to use beside the position, or "none". By default proper motions and parallax, or
        else a velocity or redshift, where at least half of the objects have them.
    errors : str or list of str, optional
        A column of errors, or "none", for each feature. By default those that the catalogue has.
    at : str, (RA, Dec) in degrees, SkyCoord, or a list of these, optional
        Also fit a group at each of these places, and report it however weak.
    model : "clumps" or "haloes", optional
        By default haloes for galaxies with redshifts, and clumps for all else.
    randoms : str or int, optional
        A catalogue of random points with the same footprint.
    seed : int
        The same seed gives the same groups.
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> groups = db.find()
    >>> groups.k
    5
    >>> members = groups.members[groups.labels == 0]
    """
    began_s, rows = time.perf_counter(), open_catalog(db.store, catalog, scheduler)
    method = GroupsMethod(seed=seed, model=model, at=checked_places(at))
    asked = Selection.of(types, where, features, errors=errors, with_sky=True)
    randoms_id = found.catalog.id if (found := open_randoms(rows, randoms)) else None
    selection = rows.resolve(asked)
    # Stored rows are judged by their values too, as slow velocities are stars' and not galaxies'.
    selected, roles = rows.selected(selection), rows.catalog.roles
    meanings = selected.meanings if selected else [*map(roles.meaning, selection.columns)]
    method = replace(method, model=model or default_model(meanings))
    recipe = Recipe(method, selection, randoms=randoms_id)
    remarks = selection_remarks(asked, selected)
    return make_run(rows, recipe, db.progress, began_s=began_s, note=note, remarks=remarks)
