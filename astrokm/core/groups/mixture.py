"""The field and the clumps together, and the steps that change them."""

from collections.abc import Iterable

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import ClumpFitter, Fitted, together
from astrokm.core.groups.field import Field
from astrokm.core.groups.field_fit import FieldFitter
from astrokm.core.groups.footprint import Footprint
from astrokm.core.groups.layout import Layout
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.peaks import peak_of


def _is_settled(rise: float, fitted: Fitted) -> bool:
    """Whether a rise in the log likelihood is too small to change a clump's members."""
    return rise < tuning.SETTLED_GAIN * max(fitted.expected / 100, 1)


class Mixture:
    """A model of a sample, as it is being fitted."""

    def __init__(
        self, objects: Objects, footprint: Footprint, layout: Layout, draws: Floats
    ) -> None:
        """Start with the field alone, as the evenly spread objects show it."""
        self.objects, self.footprint, self._layout = objects, footprint, layout
        self.even, self.cell = layout.even, layout.map.cell
        self._field_fitter = FieldFitter(objects, layout, draws)
        self.area_sr = float(footprint.areas_sr.sum())
        radii_rad = (
            tuning.NARROWEST * np.sqrt(self.area_sr / len(objects)),
            min(np.sqrt(self.area_sr), np.radians(tuning.PATCH_RADII_DEG[1])),
        )
        self.fitter = ClumpFitter(
            objects, draws, footprint, self._field_fitter.least_widths, radii_rad
        )
        self._widest_rad = np.radians(tuning.WIDEST_DEG)
        self.clumps: list[Fitted] = []
        self._fit_field(layout.levelled(), np.ones(len(objects)), tuning.FIRST_FIELD_WIDTH)

    @property
    def log_likelihood(self) -> float:
        """That of a Poisson process, in steradians and spreads."""
        expected = self._field_count + sum(fitted.expected for fitted in self.clumps)
        return float(np.log(self.density).sum() - expected)

    def rest(self, fitted: Fitted) -> Floats:
        """The density of all but this clump of the mixture, at its rows."""
        others = self.density[fitted.rows] - fitted.density
        return np.maximum(others, self.field_density[fitted.rows])

    def add(self, fitted: Fitted) -> None:
        """Add a clump, as the last."""
        self.clumps.append(fitted)
        self.density[fitted.rows] += fitted.density

    def remove(self, index: int) -> None:
        """Drop a clump."""
        fitted = self.clumps.pop(index)
        self.density[fitted.rows] = self.rest(fitted)

    def replace(self, index: int, fitted: Fitted) -> None:
        """Put a clump in the place of another."""
        old, self.clumps[index] = self.clumps[index], fitted
        self.density[old.rows] = self.rest(old)
        self.density[fitted.rows] += fitted.density

    def grow(self, seeds: Iterable[Ints], least_evidence: float, patience: int) -> int:
        """Try a clump at each seed until so many in a row fail. Returns how many were added."""
        before, failures, expected = len(self.clumps), 0, self.density.copy()
        for rows in seeds:
            if np.median(self.density[rows] / expected[rows]) > 2:
                continue  # a clump added since has explained it
            fitted = self.grown(self.fitter.around(rows), least_evidence)
            if earned := self._earns_place(fitted, self.density[fitted.rows], least_evidence):
                self.add(fitted)
            failures = 0 if earned else failures + 1
            if failures >= patience + len(self._layout.patch_rows):
                break
        return len(self.clumps) - before

    def grown(self, fitted: Fitted, least_evidence: float, pinned: bool = False) -> Fitted:
        """A new clump, improved until it settles or can no longer reach this evidence."""
        evidence = fitted.evidence(self.density[fitted.rows])
        for _ in range(tuning.ROUNDS):
            fitted = self.fitter.improved(fitted, self.density[fitted.rows], pinned)
            last, evidence = evidence, fitted.evidence(rest := self.density[fitted.rows])
            if _is_settled(rise := evidence - last, fitted):
                break
            if not pinned and not self._earns_place(fitted, rest, least_evidence - 2 * rise):
                break
        return fitted

    def refit(self, least_width: float = 0.0) -> None:
        """Fit the field to what the clumps leave, and then the clumps, while the field shrinks."""
        gaining: Iterable[int] = range(len(self.clumps))
        for _ in range(2 * tuning.ROUNDS):
            weights = self.field_density / self.density
            self._fit_field(weights, weights, least_width)
            gaining = self.refit_clumps(gaining)
            if (self.field_density / self.density).sum() > tuning.FIELD_SETTLED * weights.sum():
                break

    def _fit_field(self, on_sky: Floats, in_features: Floats, least_width: float) -> None:
        sky_map, (patches, density) = (
            self._layout.map,
            self._field_fitter.fit(in_features, least_width),
        )
        self.field = Field(
            sky_map.cells, self._layout.cell_patches, sky_map.per_sr(on_sky), patches
        )
        self.field_per_sr, self._field_count = self.field.per_sr[self.cell], float(on_sky.sum())
        self.field_density = self.field_per_sr * density + 1e-200
        self.density = self.field_density.copy()
        for fitted in self.clumps:
            self.density[fitted.rows] += fitted.density

    def refit_clumps(self, indices: Iterable[int]) -> list[int]:
        """Improve these clumps in turn, and return those that are still gaining.

        Priors and sampling make a step inexact, so one that lowers the likelihood is not taken.
        """
        gaining = []
        for index in indices:
            old = self.clumps[index]
            self.density[old.rows] = rest = self.rest(old)
            new = self.fitter.improved(old, rest)
            rise = new.gain(self.density[new.rows]) - old.gain(rest)
            self.clumps[index] = kept = new if rise > 0 else old
            self.density[kept.rows] += kept.density
            gaining += [index] * (not _is_settled(rise, kept))
        return gaining

    def split_blends(self, start: int, least_evidence: float) -> None:
        """Try each long clump from `start` on as two, since neighbours are often found as one."""
        index = start
        while index < len(self.clumps):
            if not self._split(index, least_evidence):
                index += 1

    def _split(self, index: int, least_evidence: float) -> bool:
        whole = self.clumps[index]
        rows, axes = whole.rows[whole.density > self.rest(whole)], whole.clump.axes
        along = np.linalg.eigh(whole.clump.sky_scatter)[1][:, 1] @ axes[:2]
        first = np.einsum("i,in->n", along, self.objects.vectors[:, rows]) < 0
        few = min(first.sum(), (~first).sum()) < tuning.SHAPE_MEMBERS
        if few or whole.clump.axis_ratio < tuning.BLEND_AXIS_RATIO:
            return False
        target = whole.gain(self.rest(whole)) + least_evidence + tuning.MISFIT * whole.expected
        self.replace(index, self.fitter.around(rows[first]))
        self.add(self.fitter.around(rows[~first]))
        self.refit_clumps([index, -1] * 3)
        both = together([self.clumps[index], self.clumps[-1]])
        if not (better := both.gain(self.rest(both)) > target):
            self.remove(-1)
            self.replace(index, whole)
        return better

    def prune(self, least_evidence: float) -> None:
        """Drop the clumps that no longer earn their place, the latest first."""
        for index, fitted in reversed(list(enumerate(self.clumps))):
            if not self._earns_place(fitted, self.rest(fitted), least_evidence):
                self.remove(index)

    def _earns_place(self, fitted: Fitted, rest: Floats, least_evidence: float) -> bool:
        """Whether a clump is more than chance, a speck, or a ripple such as any field has."""
        if fitted.expected < tuning.FEWEST_MEMBERS / 2 or not len(fitted.rows):
            return False
        if fitted.evidence(rest) < least_evidence:
            return False
        if fitted.clump.radius_rad > self._widest_rad and not fitted.clump.is_cold(
            self.objects.astrometry
        ):
            return False  # it is a stretch of the Galaxy, or of a wall of galaxies
        top = np.argmax(fitted.density)
        row, clump = fitted.rows[top], fitted.clump
        on_sky = clump.count / (np.pi * clump.radius_rad**2 * self.field_per_sr[row])
        # A field is harder to fit in more features, so its ripples are higher.
        in_all = fitted.density[top] / self.field_density[row] / (1 + min(len(clump.slope), 3))
        if on_sky > tuning.SKY_CONTRAST or in_all > tuning.CONTRAST_PER_DIMENSION:
            return True
        # A rich cluster that moves with a dense field has a low contrast, but is still a peak.
        if fitted.expected < 5 * tuning.SHAPE_MEMBERS:
            return False
        everyone = np.broadcast_to(1.0, len(self.objects))
        return peak_of(self, [fitted], rest, everyone).ridge_share < tuning.RIDGE_SHARE
