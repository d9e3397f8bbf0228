"""From a sample to a `Fit`: check, search, judge and describe."""

from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.checks import checked_columns, require_whole
from astrokm.core.groups import refusals
from astrokm.core.groups.clump import Clump, merged
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.model import GroupsAndField
from astrokm.core.groups.objects import Objects, Scaling
from astrokm.core.groups.outlines import center_of
from astrokm.core.groups.search import STAGES, LastRefit, search, settle
from astrokm.core.groups.summary import figures
from astrokm.core.groups.verdict import Group, groups_in
from astrokm.core.method import Sample
from astrokm.core.model import BACKGROUND, Errors
from astrokm.core.result import Fit, Trail
from astrokm.core.space import Columns, Sphere


def fit(sample: Sample, seed: int) -> Fit:
    """Find the groups in a sample."""
    require_whole("--seed", seed, 0, 2**63 - 1)
    columns = checked_columns(sample.columns, Sphere())
    scaling, objects = _distinct_objects(columns, sample.errors)
    randoms = refusals.checked_randoms(sample.randoms_deg, objects)
    mixture = search(objects, randoms, seed, lambda done: sample.progress(done, STAGES))
    last_refit = settle(mixture)
    sample.progress(STAGES - 1, STAGES)
    groups = groups_in(mixture)
    model = _model(mixture, groups, scaling)
    placement, memberships = model.place(columns, sample.errors)
    cluster_figures, feature_figures = figures(mixture, groups, scaling)
    sample.progress(STAGES, STAGES)
    return replace(
        Fit.of(model, columns, placement.labels),
        trail=_trail(last_refit, groups, model, columns, placement.labels),
        probabilities=placement.probability,
        memberships=memberships,
        cluster_figures=cluster_figures,
        feature_figures=feature_figures,
    )


def _distinct_objects(columns: Columns, errors: Errors) -> tuple[Scaling, Objects]:
    refusals.require_enough(len(columns[0]), "objects")
    refusals.require_measured(columns[2:])
    scaling = Scaling.of(columns, errors)
    listed = scaling.objects(columns, errors)
    objects = listed[listed.distinct_rows()]
    refusals.require_varied(objects, scaling)
    return scaling, objects


def _model(mixture: Mixture, groups: list[Group], scaling: Scaling) -> GroupsAndField:
    clumps = [fitted.clump for fitted in mixture.clumps]
    grouped = {index for group in groups for index in group.clumps}
    return GroupsAndField(
        Sphere(),
        _centers(clumps, groups, scaling),
        scaling,
        mixture.field,
        [clump for index, clump in enumerate(clumps) if index not in grouped],
        [[clumps[index] for index in group.clumps] for group in groups],
    )


def _centers(clumps: list[Clump], groups: list[Group], scaling: Scaling) -> Floats:
    centers = [center_of(merged([clumps[i] for i in group.clumps]), scaling) for group in groups]
    return np.reshape(centers, (len(groups), 2 + len(scaling.spread)))


def _trail(
    refit: LastRefit, groups: list[Group], model: GroupsAndField, columns: Columns, labels: Ints
) -> Trail:
    """The last sweeps, with the inertia of the final members about each sweep's centres."""
    member = labels != BACKGROUND
    members, labels = [column[member] for column in columns], labels[member]
    path = [_centers(clumps, groups, model.scaling) for clumps in refit.clumps]
    inertias = [float(replace(model, centers=row).squared(members, labels).sum()) for row in path]
    reason = "tolerance" if refit.settled else "max_iter"
    return Trail(path, inertias, reason, log_likelihoods=refit.log_likelihoods)
