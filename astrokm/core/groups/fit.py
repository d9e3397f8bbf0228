"""From a sample to a `Fit`: search, judge and describe."""

from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.checks import checked_columns, require_whole
from astrokm.core.groups import tuning
from astrokm.core.groups.model import GroupsAndField
from astrokm.core.groups.named_places import with_places
from astrokm.core.groups.one_system import as_one_system
from astrokm.core.groups.outlines import center_of
from astrokm.core.groups.sample import started
from astrokm.core.groups.search import LastRefit, search, settle
from astrokm.core.groups.significance import ChanceLaw
from astrokm.core.groups.summary import Figures, Summary, summary_of
from astrokm.core.groups.verdict import Group, Judge
from astrokm.core.method import Sample
from astrokm.core.model import BACKGROUND
from astrokm.core.result import Fit, Trail
from astrokm.core.space import Columns, Sphere


def fit(sample: Sample, seed: int, at_deg: Floats) -> Fit:
    """Find the groups in a sample, and fit one at each of the places, shaped (2, places)."""
    require_whole("--seed", seed, 0, 2**63 - 1)
    columns, stages = checked_columns(sample.columns, Sphere()), tuning.ROUNDS + 2
    sample.progress(0, stages)
    mixture, scaling = started(replace(sample, columns=columns), seed)
    law = ChanceLaw.of(sample.n_searched or len(mixture.objects), len(scaling.used))
    # Half of the significance will do at first, as refitting the field may yet lift a clump.
    least_evidence = law.evidence(tuning.LEAST_SIGNIFICANCE / 2)
    search(mixture, least_evidence, lambda done: sample.progress(1 + done, stages))
    last_refit = settle(mixture)
    groups = (judge := Judge(mixture, law)).groups()
    if sample.meanings and (whole := as_one_system(judge, groups, scaling, sample.meanings)):
        groups, last_refit = [whole], settle(mixture)
    groups = with_places(mixture, groups, at_deg)
    summaries = [summary_of(mixture, group, scaling) for group in groups]
    center, spread, error, limit = (
        np.reshape([getattr(each, name) for each in summaries], (len(groups), len(columns)))
        for name in Summary._fields[1:]
    )
    clumps = [fitted.clump for fitted in mixture.clumps]
    grouped = {index for group in groups for index in group.clumps}
    ungrouped = [clump for index, clump in enumerate(clumps) if index not in grouped]
    families = [[clumps[index] for index in group.clumps] for group in groups]
    model = GroupsAndField(Sphere(), center, scaling, mixture.field, ungrouped, families)
    placement, memberships = model.place(columns, sample.errors)
    sample.progress(stages, stages)
    return replace(
        Fit.of(model, columns, placement.labels),
        trail=_trail(last_refit, groups, model, columns, placement.labels),
        probabilities=placement.probability,
        memberships=memberships,
        cluster_figures={
            name: np.array([getattr(each.figures, name) for each in summaries], float)
            for name in Figures._fields
        },
        feature_figures={"spread": spread, "error": error, "spread_limit": limit},
    )


def _trail(
    refit: LastRefit, groups: list[Group], model: GroupsAndField, columns: Columns, labels: Ints
) -> Trail:
    """The last sweeps, with the inertia of the final members about each sweep's centres."""
    member = labels != BACKGROUND
    members, labels = [column[member] for column in columns], labels[member]
    path = [model.centers.copy() for _ in refit.clumps]
    for centers, clumps in zip(path[:-1], refit.clumps, strict=False):
        for number, group in enumerate(groups):
            if group.clumps[0] < len(clumps):  # a group at a named place is added later
                centers[number] = center_of(clumps[group.clumps[0]], model.scaling)
    inertias = [float(replace(model, centers=row).squared(members, labels).sum()) for row in path]
    reason = "tolerance" if refit.settled else "max_iter"
    return Trail(path, inertias, reason, log_likelihoods=refit.log_likelihoods)
