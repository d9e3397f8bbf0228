"""Fitting a group at a place that the user names, however weak it is."""

from collections.abc import Iterator

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import Fitted
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.seeds import feature_units
from astrokm.core.groups.significance import ChanceLaw
from astrokm.core.groups.verdict import Group, Judge
from astrokm.errors import AstrokmError
from astrokm.sky.vectors import unit_vectors


def with_places(mixture: Mixture, groups: list[Group], at_deg: Floats) -> list[Group]:
    """The groups, with one for each place, whose significance is for that place alone.

    A place within the half-number radius of a group that the search has found names that group.
    """
    judge, groups = Judge(mixture, ChanceLaw.of(1, len(mixture.objects.values))), list(groups)
    for (ra_deg, dec_deg), place in zip(at_deg.T, unit_vectors(*at_deg).T, strict=True):
        if not mixture.footprint.holds(place[:, None]) and _is_far(mixture, place):
            raise AstrokmError(
                f"No selected object lies near --at {ra_deg:g} {dec_deg:g}. Give a place within "
                "the catalogue, as RA and then Dec."
            )
        offsets = [_radii_from(mixture.clumps[group.clumps[0]], place) for group in groups]
        if min(offsets, default=1) >= 1:
            grouped = {index for group in groups for index in group.clumps}
            # Any clump that the search fitted here and rejected must leave its objects free.
            for index, fitted in enumerate(mixture.clumps):
                if index not in grouped and _radii_from(fitted, place) < 1:
                    mixture.replace(index, fitted.scaled(1e-9))
            mixture.add(_best_at(mixture, judge, place))
            groups, offsets = [*groups, Group([len(mixture.clumps) - 1], 0)], [*offsets, 0]
        named = groups[number := int(np.argmin(offsets))]
        if not named.whole_sample:
            groups[number] = named._replace(significance=judge.significance(named))
    return sorted(groups, key=lambda group: -group.significance)


def _radii_from(fitted: Fitted, place: Floats) -> float:
    return float(np.linalg.norm(fitted.clump.center - place)) / fitted.clump.radius_rad


def _is_far(mixture: Mixture, place: Floats) -> bool:
    nearest = np.linalg.norm(mixture.objects.vectors.T - place, axis=1).min()
    return bool(nearest > 2 * np.pi / mixture.footprint.rings)


def _best_at(mixture: Mixture, judge: Judge, place: Floats) -> Fitted:
    """Of the clumps that grow about a place, the one with most evidence as a peak."""

    def evidence(fitted: Fitted) -> float:
        mixture.add(fitted)
        found = judge.peak([len(mixture.clumps) - 1]).evidence
        mixture.remove(-1)
        return found

    first = (mixture.fitter.around(rows, place) for rows in _seeds(mixture, place))
    return max((mixture.grown(fitted, -np.inf, pinned=True) for fitted in first), key=evidence)


def _seeds(mixture: Mixture, place: Floats) -> Iterator[Ints]:
    """In circles of several sizes, the few objects whose features are most unusually alike."""
    objects, few = mixture.objects, tuning.FEWEST_MEMBERS // 2
    nearest = np.argsort(np.linalg.norm(objects.vectors.T - place, axis=1))
    for count in sorted(
        {min(tuning.FEWEST_MEMBERS * 3**power, len(objects)) for power in range(5)}
    ):
        rows = nearest[:count]
        near, variances = objects[rows], feature_units(objects)[:, None] ** 2
        variances = variances + (0 * near.values if near.variances is None else near.variances)
        both = variances[:, :, None] + variances[:, None]
        squared = (near.values[:, :, None] - near.values[:, None]) ** 2 / both
        kernels = np.exp(-(squared + np.log(2 * np.pi * both)).sum(axis=0) / 2)
        odds = kernels * mixture.field_per_sr[rows] / mixture.density[rows] / count * few
        np.fill_diagonal(odds, 0)
        best = np.argmax(np.log1p(odds).sum(axis=1))
        odds[best, best] = np.inf
        yield rows[np.argsort(-odds[best], kind="stable")[: few if len(near.values) else count]]
