"""A comparison of two runs, in words and as a table of clusters."""

import math
from collections import Counter
from typing import Any

import numpy as np

from astrokm.analysis.agreement import NO_PARTNER
from astrokm.arrays import Floats, Ints
from astrokm.catalogs.pairing import Matrix, Pairing
from astrokm.phrases import counted, listed
from astrokm.report.text.rows import Body, Rows
from astrokm.sky.vectors import separation_deg
from astrokm.store.records import RunRecord

_NEARLY_NESTED = 0.95
_LISTED_CLUSTERS, _LISTED_PAIRS = 4, 30


def differences(a: RunRecord, b: RunRecord) -> dict[str, list[Any]]:
    """Each option, and the catalogue and version, that is not the same in both."""
    first, second = _settings(a), _settings(b)
    shared = [name for name in first if name in second]  # another method has other options
    found = {name: [first[name], second[name]] for name in shared if first[name] != second[name]}
    if "init" in shared and a.options["init"] != b.options["init"]:
        found.setdefault("init", [first["init"], "other centres"])
    return found


def _settings(run: RunRecord) -> dict[str, Any]:
    options = {"k": run.k, "randoms": None, **run.options, "scale": run.options["scale"] or "none"}
    source = options.pop("init_from")
    if isinstance(options.get("init"), list):
        options["init"] = source or "given centres"
    catalog = f"{run.catalog.name} (id {run.catalog.id})"
    return {"catalog": catalog, "method": run.method, **options, "version": run.version}


def sentences(pairing: Pairing) -> list[str]:
    """What differs, how far the labels agree, and whether the clusters nest."""
    a, b = pairing.a, pairing.b
    changes = [f"{name} {_shown(x)} → {_shown(y)}" for name, (x, y) in differences(a, b).items()]
    opening = f"Run {a.id} → run {b.id}: {'; '.join(changes) or 'the same data and options'}"
    if not pairing.n_shared:
        return [opening, _why_none_shared(a, b)]
    # Finders of groups do not minimise inertia, so it says nothing about two of their runs.
    inertia = [] if a.finds_groups and b.finds_groups else [_inertia(pairing)]
    return [opening, *_objects(pairing), *_agreement(pairing), *inertia]


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value)) or "none"
    return "none" if value is None else str(value)


def _why_none_shared(a: RunRecord, b: RunRecord) -> str:
    first, second = a.catalog, b.catalog
    named, placed = first.named and second.named, first.projection and second.projection
    if first.id == second.id or named or placed:
        return "The runs share no object, so there is nothing to compare."
    return (
        "The runs share no object that can be recognised: to match plain catalogues, ingest both "
        "with --id COLUMN."
    )


def _objects(pairing: Pairing) -> list[str]:
    n, found = pairing.n_shared, pairing.agreement
    alone = [
        f"{r.n_objects - n:,} only in run {r.id}" for r in (pairing.a, pairing.b) if r.n_objects > n
    ]
    said = [f"Objects: {', '.join([f'{n:,} shared', *alone])}"]
    if pairing.changes:
        counts = ", ".join(f"{n:,} {change}" for change, n in pairing.changes.counts.items())
        said.insert(0, f"Between the catalogues: {counts}")
    if found.to_background or found.from_background:
        said.append(
            f"{pairing.unclustered.capitalize()}: {found.to_background:,} moved to it, "
            f"{found.from_background:,} from it; "
            f"{found.n_both / (found.n_both + found.to_background + found.from_background):.0%} "
            "of the members of either run are members of both"
        )
    if pairing.has_field:
        common = found.n_both - found.n_moved
        missed, new = (sizes.sum() - common for sizes in pairing.sizes)
        said.append(
            f"Members: {common:,} in common between partners; run {pairing.b.id} missed "
            f"{missed:,}, and has {new:,} new"
        )
    return said


def _agreement(pairing: Pairing) -> list[str]:
    found = pairing.agreement
    if found.nested_share is None:
        return ["No object is a member in both runs."]
    if pairing.a.k == pairing.b.k == 1:
        return []
    said = [
        f"Adjusted Rand index {found.ari:.4f}; normalised mutual information {found.nmi:.4f}"
        + ", among the members of both" * bool(found.to_background or found.from_background),
        f"Changed cluster, under the best matching: {found.n_moved:,} of "
        f"{counted(found.n_both, 'member')}",
    ]
    nests = 1 < min(pairing.a.k, pairing.b.k) < max(pairing.a.k, pairing.b.k)
    return [*said, _nesting(pairing, found.nested_share)] if nests else said


def _nesting(pairing: Pairing, share: float) -> str:
    coarse, fine = sorted((pairing.a, pairing.b), key=lambda run: run.k)
    keeps = "does not quite keep" if share > _NEARLY_NESTED else "does not keep"
    return (
        f"Nesting: {math.floor(share * 1000) / 10:g}% of the members of both nest, so run "
        f"{fine.id} {'keeps' if share == 1 else keeps} the boundaries of run {coarse.id}"
    )


def _inertia(pairing: Pairing) -> str:
    a, b = pairing.a, pairing.b
    if unlike := [name for name, differs in _obstacles(pairing).items() if differs]:
        return f"Inertia is not compared: the runs differ in {listed(unlike)}"
    change = f" ({b.inertia / a.inertia - 1:+.2%})" if a.inertia else ""
    caution = "" if a.k == b.k else "; a larger k lowers it by itself"
    return f"Inertia {a.inertia:.8g} → {b.inertia:.8g}{change}{caution}"


def _obstacles(pairing: Pairing) -> dict[str, bool]:
    """Test each way in which two runs may differ that would make their inertias incomparable."""
    a, b = pairing.a, pairing.b
    changed, across = differences(a, b), a.catalog.id != b.catalog.id
    flat_a, flat_b = (not run.on_sphere for run in (a, b))
    held_out = bool(a.n_held_out or b.n_held_out)
    return {
        "method": a.method != b.method,
        "members": a.n_background != b.n_background and "trim" not in changed,
        "objects": not a.n_objects == b.n_objects == pairing.n_shared,
        "features": {*a.features} != {*b.features} or flat_a != flat_b,
        "scaling": "scale" in changed,
        "feature values": across and flat_a and flat_b,
        "held-out objects": held_out and (across or "holdout" in changed or "seed" in changed),
        "weights": "weights" in changed or (across and bool(a.options["weights"])),
        "trim": "trim" in changed,
    }


def fates_table(pairing: Pairing) -> Rows:
    """A row for each cluster of the first run, then for the second's that have no partner."""
    found = pairing.agreement
    unpaired = [each for each in found.clusters_b if each.partner is None]
    fates = found.clusters_a + unpaired
    first = np.r_[: pairing.a.k, [NO_PARTNER] * len(unpaired)].astype(int)
    second = np.r_[found.partners, [each.cluster for each in unpaired]].astype(int)

    def of_each(values: Any, clusters: Ints) -> list[Any]:
        return list(np.append(np.array(values, object), [None])[clusters])

    columns: dict[str, list[Any]] = {}
    for side, run, clusters in (("a", pairing.a, first), ("b", pairing.b, second)):
        columns[f"cluster_{side}"] = of_each(range(run.k), clusters)
        columns |= {f"name_{side}": of_each(run.names, clusters)} if any(run.names) else {}
    columns["size_a"], columns["size_b"] = map(of_each, pairing.sizes, (first, second))
    columns["overlap"] = [each.overlap for each in fates]
    for name, side in (("missed", "a"), ("new", "b")) if pairing.has_field else ():
        pairs = zip(columns[f"size_{side}"], columns["overlap"], strict=True)
        columns[name] = [size and size - overlap for size, overlap in pairs]
    paired, shifts = np.minimum(first, second) >= 0, np.full(len(fates), None)
    shifts[paired] = _shifts(pairing, first[paired], second[paired])
    columns["shift"] = shifts.tolist()
    # Nothing can be said to have become of a cluster whose objects the other run never had.
    columns["fate"] = [each.fate if each.size else "unshared" for each in fates]
    columns["with"] = [None if f.linked in ((), (f.partner,)) else list(f.linked) for f in fates]
    return Rows.of_columns(columns)


def abridged(clusters: Rows, most: int | None) -> Rows:
    """The table of clusters with its lists cut short, and with only the `most` richest rows."""
    rows = list(clusters)
    if most and len(rows) > most:
        rows = sorted(rows, key=lambda row: -max(row["size_a"] or 0, row["size_b"] or 0))[:most]
    return Rows.of([row | {"with": listed(row["with"] or (), _LISTED_CLUSTERS)} for row in rows])


def tally(clusters: Rows) -> str:
    """How many clusters met each fate."""
    return ", ".join(f"{n:,} {fate}" for fate, n in Counter(clusters["fate"]).most_common())


def _shifts(pairing: Pairing, first: Ints, second: Ints) -> Floats | None:
    """How far centres moved: in degrees if both are positions, else in the first run's space."""
    a, b = pairing.a, pairing.b
    starts, ends = a.model.centers[first].T, b.model.centers[second].T
    if all(run.on_sphere or run.geometry.on_sky for run in (a, b)):
        places = [a.geometry.to_positions_deg(starts), b.geometry.to_positions_deg(ends)]
        return separation_deg(*np.concatenate(np.array(places)))
    elsewhere = a.catalog.projection != b.catalog.projection and {"x", "y"} & {*a.features}
    if elsewhere or {*a.features} != {*b.features} or not len(first):
        return None
    moved = ends[[b.features.index(name) for name in a.features]]
    return a.model.space.distance(a.model.squared(moved, first))


def describe_pair(pairing: Pairing, clusters: Rows, every: bool) -> Body:
    """What `compare` prints of two runs. Of many clusters, only the richest unless `every`."""
    if not pairing.agreement.n_both:
        return [*sentences(pairing)]
    shown = abridged(clusters, None if every else _LISTED_PAIRS)
    rest = (
        f"These are the {len(shown)} richest of {len(clusters):,} rows: {tally(clusters)}. "
        f"`astrokm compare {pairing.a.id} {pairing.b.id} --all` lists them all."
    )
    return [*sentences(pairing), shown, *[rest] * (len(shown) < len(clusters))]


def describe_matrices(ids: list[int], ari: Matrix, nmi: Matrix) -> Body:
    """What `compare` prints of three runs or more."""
    body: Body = []
    for title, matrix in (("Adjusted Rand index", ari), ("Normalised mutual information", nmi)):
        rounded = [[value and round(value, 3) for value in row] for row in matrix]
        rows = [[run_id, *row] for run_id, row in zip(ids, rounded, strict=True)]
        body += [title, Rows(["run", *map(str, ids)], rows)]
    if any(None in row for row in ari):
        body.append("An empty cell means that those runs share no member.")
    return body
