"""The steps of a fit: search, refit, judge and describe."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.checks import checked_columns, require_whole
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump, merged
from astrokm.core.groups.clump_fit import together
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.model import GroupsAndField
from astrokm.core.groups.objects import Objects, Scaling
from astrokm.core.groups.outlines import center_of
from astrokm.core.groups.refusals import (
    checked_randoms,
    require_enough,
    require_measured,
    require_varied,
)
from astrokm.core.groups.seeds import Seeds
from astrokm.core.groups.summary import summarise
from astrokm.core.groups.verdict import Group, groups_in
from astrokm.core.method import Sample
from astrokm.core.model import BACKGROUND
from astrokm.core.result import Fit, Trail
from astrokm.core.space import Columns, Sphere

_STAGES = tuning.ROUNDS + 4


class History(NamedTuple):
    """The final refit: at its start, and after each sweep over the clumps."""

    clumps: list[list[Clump]]
    log_likelihoods: list[float]
    settled: bool


def fit(sample: Sample, seed: int) -> Fit:
    """Find the groups in a sample."""
    require_whole("--seed", seed, 0, 2**63 - 1)
    columns = checked_columns(sample.columns, Sphere())
    require_enough(len(columns[0]), "objects")
    require_measured(columns[2:])
    scaling = Scaling.of(columns, sample.errors)
    objects = scaling.objects(columns, sample.errors).distinct()
    require_varied(objects, scaling)
    sample.progress(0, _STAGES)
    mixture = search(
        objects,
        checked_randoms(sample.randoms_deg, objects),
        seed,
        lambda done: sample.progress(done, _STAGES),
    )
    history = settle(mixture)
    sample.progress(_STAGES - 1, _STAGES)
    groups = groups_in(mixture)
    model = _model(mixture, groups, scaling)
    placement, memberships = model.place(columns, sample.errors)
    result = Fit.of(model, columns, placement.labels)
    cluster_figures, feature_figures = _figures(mixture, groups, scaling)
    sample.progress(_STAGES, _STAGES)
    return replace(
        result,
        trail=_trail(
            history, groups, model, [c[result.labels != BACKGROUND] for c in columns], result
        ),
        probabilities=placement.probability,
        memberships=memberships,
        cluster_figures=cluster_figures,
        feature_figures=feature_figures,
    )


def search(
    objects: Objects, randoms: Floats | None, seed: int, progress: Callable[[int], None]
) -> Mixture:
    """Add clumps and refit, until no more are found."""
    rng = np.random.default_rng(seed)
    mixture = Mixture(objects, randoms, rng)
    progress(1)
    seeds = Seeds(objects, mixture.area_sr, rng)
    for turn in range(tuning.ROUNDS):
        progress(2 + turn)
        before = len(mixture.clumps)
        if not mixture.grow(seeds.ranked(mixture.density, mixture.per_sr)) and turn:
            break
        mixture.refit(tuning.FIELD_WIDTH if turn else tuning.FIRST_FIELD_WIDTH)
        mixture.split_blends(before)
        mixture.refit(tuning.FIELD_WIDTH)
        mixture.prune()
        if turn and len(mixture.clumps) <= before:
            break
    return mixture


def settle(mixture: Mixture) -> History:
    """Refit the clumps until none raises the likelihood."""
    gaining = list(range(len(mixture.clumps)))
    sweeps = [([fitted.clump for fitted in mixture.clumps], mixture.log_likelihood)]
    while gaining and len(sweeps) <= tuning.FINAL_SWEEPS:
        gaining = mixture.refit_clumps(gaining)
        sweeps.append(([fitted.clump for fitted in mixture.clumps], mixture.log_likelihood))
    return History(*map(list, zip(*sweeps, strict=True)), settled=not gaining)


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


def _figures(
    mixture: Mixture, groups: list[Group], scaling: Scaling
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    wholes = (together([mixture.clumps[index] for index in group.clumps]) for group in groups)
    summaries = [summarise(mixture, whole, scaling) for whole in wholes]
    shape = (len(groups), 2 + len(scaling.spread))
    return {
        "significance": np.array([group.significance for group in groups]),
        "density_contrast": np.array([group.contrast for group in groups]),
        "expected_members": np.array([each.expected_members for each in summaries]),
        "median_radius_deg": np.array([each.median_radius_deg for each in summaries]),
    }, {
        "spread": np.reshape([each.spread for each in summaries], shape),
        "error": np.reshape([each.error for each in summaries], shape),
    }


def _trail(
    history: History, groups: list[Group], model: GroupsAndField, members: Columns, result: Fit
) -> Trail:
    """The last sweeps, with the inertia of the final members about each sweep's centres."""
    labels = result.labels[result.labels != BACKGROUND]
    path = [_centers(clumps, groups, model.scaling) for clumps in history.clumps]
    inertias = [float(replace(model, centers=row).squared(members, labels).sum()) for row in path]
    reason = "tolerance" if history.settled else "max_iter"
    return Trail(path, inertias, reason, log_likelihoods=history.log_likelihoods)
