"""A comparison of two runs, in words and as a table of clusters."""

from typing import Any

import numpy as np

from astrokm.analysis.agreement import Agreement, ClusterFate
from astrokm.api.fitting import positions_of
from astrokm.api.results import Rows
from astrokm.core.space import Flat
from astrokm.phrases import counted, listed
from astrokm.sky.vectors import separation_deg
from astrokm.store.records import RunRecord


def differences(a: RunRecord, b: RunRecord) -> dict[str, list[Any]]:
    """Each option, and the catalogue and version, that is not the same in both."""

    def described(run: RunRecord) -> dict[str, Any]:
        options = {name: value for name, value in run.options.items() if name != "init_from"}
        if not isinstance(options["init"], str):
            options["init"] = run.options["init_from"] or "given centres"
        return {
            "catalog": f"{run.catalog.name} (id {run.catalog.id})",
            **options,
            "version": run.version,
        }

    first, second = described(a), described(b)
    return {
        name: [value, second.get(name)]
        for name, value in first.items()
        if value != second.get(name)
    }


def _shown(value: Any) -> str:
    return "none" if value is None else ",".join(value) if isinstance(value, list) else str(value)


def sentences(a: RunRecord, b: RunRecord, found: Agreement, n_shared: int) -> list[str]:
    """What differs, how far the labels agree, and whether the clusters nest."""
    changes = [
        f"{name} {_shown(old)} → {_shown(new)}" for name, (old, new) in differences(a, b).items()
    ]
    said = [f"Run {a.id} → run {b.id}: {'; '.join(changes) or 'the same data and options'}"]
    if not n_shared:
        return [*said, "The runs share no object, so there is nothing to compare."]
    said.append(
        f"Objects: {n_shared:,} shared, {a.n_objects - n_shared:,} removed, "
        f"{b.n_objects - n_shared:,} added"
    )
    if found.to_background or found.from_background:
        said.append(
            f"Background: {found.to_background:,} moved to it, {found.from_background:,} from it"
        )
    if found.ari is None or found.nmi is None or found.nested_share is None:
        return [*said, "No object is a member in both runs."]
    said.append(
        f"Adjusted Rand index {found.ari:.4f}; normalised mutual information {found.nmi:.4f}"
    )
    said.append(
        f"Changed cluster, under the best matching: {found.n_moved:,} of "
        f"{counted(found.n_both, 'member')}"
    )
    if a.k != b.k:
        fine, coarse = (a, b) if found.finer == "a" else (b, a)
        keeps = (
            "keeps"
            if found.nested_share == 1
            else "does not quite keep"
            if found.nested_share > 0.95
            else "does not keep"
        )
        said.append(
            f"Nesting: {np.floor(found.nested_share * 1000) / 10:g}% of members nest, so run "
            f"{fine.id} {keeps} the boundaries of run {coarse.id}"
        )
    return [*said, _inertia(a, b, n_shared)]


def _inertia(a: RunRecord, b: RunRecord, n_shared: int) -> str:
    causes = {
        "objects": not a.n_objects == b.n_objects == n_shared,
        "features": {*a.features} != {*b.features}
        or type(a.model.space) is not type(b.model.space),
        "scaling": (a.options["scale"] or "none") != (b.options["scale"] or "none"),
        "feature values": a.catalog.id != b.catalog.id and isinstance(a.model.space, Flat),
        "held-out objects": bool(a.n_held_out or b.n_held_out)
        and (a.n_held_out, a.seed) != (b.n_held_out, b.seed),
        **{name: a.options[name] != b.options[name] for name in ("weights", "trim")},
    }
    if unlike := [name for name, differs in causes.items() if differs]:
        return f"Inertia is not compared: the runs differ in {listed(unlike)}"
    change = f" ({b.inertia / a.inertia - 1:+.2%})" if a.inertia else ""
    caution = "; a larger k always lowers it" * (a.k != b.k)
    return f"Inertia {a.inertia:.8g} → {b.inertia:.8g}{change}{caution}"


def _shift(a: RunRecord, b: RunRecord, first: int, second: int) -> float | None:
    """How far a centre moved: in degrees if both are positions, else in the first run's space."""
    start, end = (
        positions_of(run.model.centers[[i]], run.features, run.catalog.projection)
        for run, i in ((a, first), (b, second))
    )
    if start is not None and end is not None and len(a.features) == len(b.features) == 2:
        return float(separation_deg(start[0], start[1], end[0], end[1])[0])
    if {*a.features} != {*b.features}:
        return None
    moved = b.model.centers[second][[b.features.index(name) for name in a.features]]
    return float(a.model.space.distance(a.model.squared(moved[:, None], np.array([first])))[0])


def cluster_table(a: RunRecord, b: RunRecord, found: Agreement) -> Rows:
    """A row for each cluster of the first run, then for the second's that have no partner."""

    def row(first: int | None, second: int | None, fate: ClusterFate) -> list[Any]:
        sizes = [None if i is None else int(run.sizes[i]) for run, i in ((a, first), (b, second))]
        shift = None if first is None or second is None else _shift(a, b, first, second)
        several = len(fate.linked) > 1 or (fate.linked and fate.partner is None)
        return [
            first,
            second,
            *sizes,
            fate.overlap,
            shift,
            fate.fate,
            list(fate.linked) if several else None,
        ]

    rows = [row(fate.cluster, fate.partner, fate) for fate in found.clusters_a]
    rows += [row(None, fate.cluster, fate) for fate in found.clusters_b if fate.partner is None]
    return Rows(
        ["cluster_a", "cluster_b", "size_a", "size_b", "overlap", "shift", "fate", "with"], rows
    )
