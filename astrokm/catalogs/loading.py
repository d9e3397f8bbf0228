"""Loading the objects that a method fits, and giving their labels back to repeated rows."""

from dataclasses import replace

import numpy as np

from astrokm.arrays import Ints
from astrokm.catalogs.measurements import ReadColumn, errors_of, measured, spikes_in
from astrokm.catalogs.repeats import standing_rows
from astrokm.catalogs.selection import Repeats, Selected, Selection
from astrokm.core.result import Fit, Memberships
from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store.recording import NewRun
from astrokm.store.records import Assignments, CatalogRecord


def needed_columns(catalog: CatalogRecord, selection: Selection) -> list[str]:
    """List the columns that `loaded` and `usable_objects` read, other than `name`."""
    names = [*SKY_FEATURES * bool(catalog.projection), *selection.columns, selection.weights]
    if selection.with_sky:
        names += [name for name in selection.errors or () if name != "none"]
        names += [catalog.roles.column("magnitude"), *catalog.roles.photometric_marks]
    return list(dict.fromkeys(filter(None, names)))


def loaded(catalog: CatalogRecord, selection: Selection, ids: Ints, read: ReadColumn) -> Selected:
    """Read the features, errors and weights of these objects, with NaN where a value is missing."""
    roles, errors, magnitudes = catalog.roles, None, None
    if selection.errors is not None:
        pairs = zip(selection.features or (), selection.errors, strict=False)
        errors = [None, None, *(errors_of(name, error, roles, read) for name, error in pairs)]
        if magnitude := roles.column("magnitude"):
            magnitudes = measured(read(magnitude), roles)
    return Selected(
        catalog,
        selection,
        ids,
        [read(name).numbers() for name in selection.columns],
        read(selection.weights).numbers() if selection.weights else None,
        [read(name).numbers() for name in SKY_FEATURES] if catalog.projection else None,
        errors if any(each is not None for each in errors or ()) else None,
        magnitudes,
    )


def usable_objects(
    catalog: CatalogRecord, selection: Selection, ids: Ints, read: ReadColumn
) -> Selected:
    """Load the objects that have every feature. `find` also drops spikes and repeated rows.

    `selection` must have been through `resolve`, and `read` gives a column of the objects in `ids`.
    """
    if selection.incomplete:
        return loaded(catalog, selection, ids, read)
    gaps = {name: np.isnan(read(name).numbers()) for name in selection.columns}
    lacking = tuple(name for name, gap in gaps.items() if gap.any())
    incomplete = np.logical_or.reduce(list(gaps.values()))
    judged = selection.columns[2:] if selection.with_sky else ()
    spikes = [spike for name in judged for spike in spikes_in(read(name), catalog.roles)]
    doubted = [read(name).numbers() == value for name, value, _ in spikes]
    kept = ~np.logical_or.reduce([incomplete, *doubted])
    if not kept.any():
        wanted = listed([*lacking, *(name for name, _, _ in spikes)])
        raise AstrokmError(f"No object has a value in all of {wanted}. Choose other --features.")
    read_kept = read if kept.all() else lambda name: read(name).only(kept)
    selected = loaded(catalog, selection, ids[kept], read_kept)
    selected = replace(selected, n_left_out=int(incomplete.sum()), lacking=lacking, spikes=spikes)
    return distinct_objects(selected, read_kept) if selection.with_sky else selected


def distinct_objects(selected: Selected, read: ReadColumn) -> Selected:
    """Keep one row for each object, and record which other rows repeat it."""
    names = (lambda rows: read("name").values[rows]) if selected.catalog.named else None
    standing = standing_rows(selected.columns, selected.errors, selected.meanings, names)
    rows = np.flatnonzero(standing == np.arange(len(standing)))
    if len(rows) == len(standing):
        return selected
    return replace(selected.only(rows), repeats=Repeats(selected.ids, rows.searchsorted(standing)))


def for_every_row(new: NewRun, selected: Selected) -> NewRun:
    """Give each repeated row its object's label and probabilities. Sizes still count objects."""
    if selected.repeats is None or not isinstance(new.solution, Fit):
        return new
    fit, ids = repeated(new.solution, selected.repeats), selected.repeats.ids
    assigned = Assignments(ids, fit.labels, np.zeros(len(ids), bool))
    return replace(new, solution=fit, assignments=assigned)


def repeated(fit: Fit, repeats: Repeats) -> Fit:
    """Expand a fit of distinct objects, so that each repeated row has its object's entry."""
    (ids, places), listing = repeats, fit.memberships
    if listing is not None:
        starts, ends = (listing.rows.searchsorted(places, side) for side in ("left", "right"))
        rows = np.repeat(np.arange(len(ids)), ends - starts)
        entries = starts[rows] + np.arange(len(rows)) - rows.searchsorted(rows)
        listing = Memberships(rows, listing.clusters[entries], listing.probabilities[entries])
    return replace(
        fit,
        labels=fit.labels[places],
        distances=fit.distances[places],
        probabilities=None if fit.probabilities is None else fit.probabilities[places],
        memberships=listing,
    )
