"""A run's objects as a table: all of them, or the members of some clusters."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.catalogs.labelling import cluster_column, joined
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.selection import listed_spans
from astrokm.core.model import BACKGROUND
from astrokm.core.result import LEAST_PROBABILITY
from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sources.catalog import Column
from astrokm.store.records import Assignments, RunRecord
from astrokm.store.runs import read_memberships

YIELDED = "_astrokm"  # ends the name of astrokm's column if the catalogue has one of that name


def cluster_numbers(run: RunRecord, asked: Any, background: bool = True) -> list[int]:
    """The clusters given by number, name or range, each once. A name may mean several."""
    keys = [] if asked is None else [str(key).strip() for key in np.array(asked, object).ravel()]
    if asked is not None and not keys:
        raise AstrokmError("--cluster names no cluster. Leave it out to keep them all.")
    return list(dict.fromkeys(n for key in keys for n in _clusters_meant(run, key, background)))


def _clusters_meant(run: RunRecord, key: str, background: bool) -> list[int]:
    numbers = range(-(background and bool(run.n_background)), run.k)
    named = [n for n, name in enumerate(run.names) if name == key]
    if meant := [n for n in numbers if str(n) == key] or named:
        return meant
    if (spans := listed_spans(key)) and all(span and span[-1] < run.k for span in spans):
        return [n for span in spans for n in span]
    known = {0: "none", 1: "only 0"}.get(run.k, f"0 to {run.k - 1}")
    known += f", with the names {listed([*filter(None, run.names)])}" * any(run.names)
    raise AstrokmError(f"Run {run.id} has no cluster {key!r}: it has {known}.")


def column_named(columns: Sequence[Column], name: str, flag: str, of: str = "members") -> Column:
    """Find the column that a flag names, in any letter case, or by its name in the source."""
    known = {(c.original_name or c.name).lower(): c for c in reversed(columns)}
    known |= {column.name.lower(): column for column in reversed(columns)}
    if name.lower() not in known:
        there = listed([column.name for column in columns], 40)
        raise AstrokmError(f"{flag} names {name!r}, but the {of} have only {there}.")
    return known[name.lower()]


def member_list(
    run: RunRecord,
    rows: CatalogRows,
    clusters: Sequence[int] = (),
    min_probability: float | None = None,
) -> list[Column]:
    """Tabulate a run's objects, with their columns, distance, probability and cluster's name.

    With `min_probability`, an object goes to the likeliest of `clusters`, whatever its label.
    """
    if (assigned := rows.assignments(run)) is None:
        raise rows.refusal("A choice of members or columns")
    labels, probabilities = _memberships(run, rows, assigned, clusters, min_probability)
    kept = np.isin(labels, clusters) if clusters else (labels >= 0) | (min_probability is None)
    labels, theirs = labels[kept], rows.columns("", assigned.object_ids[kept])
    first = [cluster_column(labels), Column("held_out", assigned.held_out[kept], ucd="meta.code")]
    how = "Angle on the sky" if run.on_sphere else "Distance in the clustered features"
    distances, words = _distances(run, theirs, labels), f"{how} from the cluster's centre"
    last = [Column("distance", distances, unit=run.distance_unit, description=words)]
    if probabilities is not None:
        last.append(Column("probability", probabilities[kept], ucd="stat.probability"))
    if any(run.names):
        last.append(Column("cluster_name", np.array([*run.names, None], object)[labels]))
    taken = {column.name.lower() for column in theirs}
    last = [replace(c, name=c.name + YIELDED) if c.name in taken else c for c in last]
    return joined(first, [*theirs, *last])


def _memberships(
    run: RunRecord,
    rows: CatalogRows,
    assigned: Assignments,
    clusters: Sequence[int],
    least: float | None,
) -> tuple[Ints, Floats | None]:
    """Give each object's cluster and its probability of belonging, which is NaN in the field."""
    with rows.store.reading() as connection:
        ids, groups, chances = read_memberships(connection, run)
    if least is not None:
        _require_probabilities(run, least, bool(len(ids)), clusters)
    places, labels = assigned.object_ids.searchsorted(ids), assigned.labels
    usable = groups == labels[places]
    if least is not None:
        usable = (chances >= least) & np.isin(groups, clusters or range(run.k))
        labels = np.full(len(labels), BACKGROUND)
    likeliest_first = np.flatnonzero(usable)[np.argsort(-chances[usable], kind="stable")]
    best = likeliest_first[np.unique(places[likeliest_first], return_index=True)[1]]
    labels, probabilities = labels.copy(), np.full(len(labels), np.nan)
    labels[places[best]], probabilities[places[best]] = groups[best], chances[best]
    return labels, probabilities if len(ids) or not run.k else None


def _require_probabilities(
    run: RunRecord, least: float, stored: bool, clusters: Sequence[int]
) -> None:
    if run.k and not stored:
        raise AstrokmError(
            f"Run {run.id} gives no probabilities: `astrokm find` does. To keep some clusters' "
            "members, use --cluster N."
        )
    if not LEAST_PROBABILITY <= least <= 1:
        raise AstrokmError(f"--min-probability must be from {LEAST_PROBABILITY} to 1, not {least}.")
    if BACKGROUND in clusters:
        raise AstrokmError("Cluster -1 has no probabilities: leave out --min-probability.")


def _distances(run: RunRecord, columns: Sequence[Column], labels: Ints) -> Floats:
    named = {column.name: column for column in columns}
    if not len(labels):
        return np.empty(0)
    features = [named[name].numbers() for name in run.features]
    return run.model.space.distance(run.model.squared(features, labels))
