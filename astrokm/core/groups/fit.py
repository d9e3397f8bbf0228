"""From a sample to a `Fit`: search, judge and describe."""

from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.checks import checked_columns, require_whole
from astrokm.core.groups import tuning
from astrokm.core.groups.model import GroupsAndField
from astrokm.core.groups.named_places import with_places
from astrokm.core.groups.one_system import as_one_system, is_one_system
from astrokm.core.groups.outlines import center_of
from astrokm.core.groups.sample import started
from astrokm.core.groups.search import search, settle
from astrokm.core.groups.summary import Figures, summary_of
from astrokm.core.groups.verdict import ChanceLaw, groups_in
from astrokm.core.method import Sample
from astrokm.core.result import Fit, Trail
from astrokm.core.space import Sphere


def fit(sample: Sample, seed: int, at_deg: Floats) -> Fit:
    """Find the groups in a sample, and fit one at each of the places, shaped (2, places)."""
    require_whole("--seed", seed, 0, 2**63 - 1)
    columns, stages = checked_columns(sample.columns, Sphere()), tuning.ROUNDS + 2
    sample.progress(0, stages)
    mixture, scaling = started(replace(sample, columns=columns), seed)
    law = ChanceLaw.of(sample.n_searched or len(mixture.objects), len(scaling.used))
    # Less evidence will do at first, as refitting the field may yet lift a clump.
    least_evidence = 0.8 * law.evidence(tuning.LEAST_SIGNIFICANCE)
    search(mixture, least_evidence, lambda done: sample.progress(1 + done, stages))
    sweeps, groups = settle(mixture), groups_in(mixture, law)
    if sample.meanings and is_one_system(mixture, groups, scaling, sample.meanings[2:]):
        sweeps, groups = as_one_system(mixture, groups)
    groups = with_places(mixture, groups, at_deg)

    summaries = [summary_of(mixture, group, scaling) for group in groups]
    figures = np.reshape([each[0] for each in summaries], (-1, len(Figures._fields))).T
    by_column = np.reshape([each[1] for each in summaries], (-1, 4, len(columns)))
    centers, error, spread, limit = by_column.swapaxes(0, 1)
    grouped = {part for group in groups for part in group.parts}
    ungrouped = [each.clump for each in mixture.clumps if each not in grouped]
    families = [[part.clump for part in group.parts] for group in groups]
    model = GroupsAndField(Sphere(), centers, scaling, mixture.field, ungrouped, families)
    placement, memberships = model.place(columns, sample.errors)

    # The trail follows each group's first clump. A group at a named place has stood still.
    path, places = [centers.copy() for _ in sweeps], {f: i for i, f in enumerate(sweeps[-1].clumps)}
    for row, sweep in zip(path[:-1], sweeps, strict=False):
        for number, group in enumerate(groups):
            if group.parts[0] in places:
                row[number] = center_of(sweep.clumps[places[group.parts[0]]].clump, scaling)
    member = placement.labels >= 0
    members = [column[member] for column in columns], placement.labels[member]
    inertias = [float(replace(model, centers=row).squared(*members).sum()) for row in path]
    reason = "max_iter" if sweeps[-1].gaining else "tolerance"
    sample.progress(stages, stages)
    return replace(
        Fit.of(model, columns, placement.labels),
        trail=Trail(path, inertias, reason, log_likelihoods=[s.log_likelihood for s in sweeps]),
        probabilities=placement.probability,
        memberships=memberships,
        cluster_figures=dict(zip(Figures._fields, figures, strict=True)),
        feature_figures={"spread": spread, "error": error, "spread_limit": limit},
    )
