"""Fitting a group at a place that the user names, however weak it is."""

from collections.abc import Iterator

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.peaks import peak_of
from astrokm.core.groups.search import grown
from astrokm.core.groups.verdict import ChanceLaw, Group
from astrokm.errors import AstrokmError
from astrokm.sky.vectors import unit_vectors


def with_places(mixture: Mixture, groups: list[Group], at_deg: Floats) -> list[Group]:
    """The groups, with one for each place, whose significance is for that place alone.

    A place within the half-number radius of a group that the search has found names that group.
    """
    law, footprint = ChanceLaw.of(1, len(mixture.objects.values)), mixture.footprint
    for (ra_deg, dec_deg), place in zip(at_deg.T, unit_vectors(*at_deg).T, strict=True):
        chords = np.linalg.norm(mixture.objects.vectors.T - place, axis=1)
        if not footprint.holds(place[:, None]) and chords.min() > 2 * np.pi / footprint.rings:
            raise AstrokmError(
                f"No selected object lies near --at {ra_deg:g} {dec_deg:g}. Give a place within "
                "the catalogue, as RA and then Dec."
            )
        clumps = ((each, each.clump) for each in mixture.clumps)
        radii = {each: np.linalg.norm(c.center - place) / c.radius_rad for each, c in clumps}
        named = min(groups, key=lambda group: radii[group.parts[0]], default=None)
        if named is None or radii[named.parts[0]] >= 1:
            # Any clump that the search fitted here and rejected must leave its objects free.
            grouped = {part for group in groups for part in group.parts}
            for fitted in (each for each in radii if radii[each] < 1 and each not in grouped):
                mixture.remove(fitted)
                mixture.fit_field()
            seeds = _seeds(mixture, chords.argsort())
            tried = (grown(mixture, mixture.fitter.around(rows, place), 0, True) for rows in seeds)
            mixture.add(max(tried, key=lambda each: peak_of(mixture, [each]).evidence))
            named = Group(mixture.clumps[-1:], 0)
        if not named.whole_sample:
            sigmas = law.significance(peak_of(mixture, named.parts).evidence)
            groups = [*(g for g in groups if g is not named), named._replace(significance=sigmas)]
    return sorted(groups, key=lambda group: -group.significance)


def _seeds(mixture: Mixture, nearest: Ints) -> Iterator[Ints]:
    """Among more and more of the nearest objects, the few whose features are most oddly alike."""
    objects, few = mixture.objects, tuning.FEWEST_MEMBERS // 2
    for count in np.unique(np.minimum(tuning.FEWEST_MEMBERS * 3 ** np.arange(5), len(objects))):
        near = objects[rows := nearest[:count]]
        variances = objects.cold_widths[:, None] ** 2 + near.variances
        both = variances[:, :, None] + variances[:, None]
        squared = (near.values[:, :, None] - near.values[:, None]) ** 2 / both
        kernels = np.exp(-(squared + np.log(2 * np.pi * both)).sum(axis=0) / 2)
        odds = kernels * mixture.field_per_sr[rows] / mixture.density[rows] / count * few
        np.fill_diagonal(odds, 0)
        best = np.argmax(np.log1p(odds).sum(axis=1))
        odds[best, best] = np.inf
        yield rows[np.argsort(-odds[best], kind="stable")[: few if len(near.values) else count]]
