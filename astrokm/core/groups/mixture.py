"""The field and the clumps together, and the search that adds one clump after another."""

from collections.abc import Iterable

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump
from astrokm.core.groups.clump_fit import ClumpFitter, Fitted, is_decided
from astrokm.core.groups.field import Field
from astrokm.core.groups.field_fit import FieldFitter
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.significance import evidence_for
from astrokm.core.groups.splits import split
from astrokm.core.groups.valleys import path


def _shares(fitted: Fitted, other: Fitted, density: Floats) -> bool:
    """Whether another clump has a fair claim on a clump's members."""
    if not len(other.rows):
        return False
    places = other.rows.searchsorted(fitted.rows).clip(max=len(other.rows) - 1)
    claims = other.density[places] * (other.rows[places] == fitted.rows) / density[fitted.rows]
    return bool(np.average(claims, weights=fitted.density / density[fitted.rows]) > tuning.SHARED)


class Mixture:
    """A model of a sample, as it is being fitted."""

    def __init__(self, objects: Objects, randoms: Floats | None, rng: np.random.Generator) -> None:
        self.objects = objects
        self._field_fitter = layout = FieldFitter(objects, randoms, rng)
        self.tile_width, self.footprint = layout.tile_width, layout.footprint
        self.area_sr = float(layout.footprint.areas_sr.sum())
        radii_rad = tuning.NARROWEST * np.sqrt(self.area_sr / len(objects)), layout.tile_width / 2
        self.fitter = ClumpFitter(objects, layout.footprint, layout.least_widths, radii_rad)
        self._least_evidence = evidence_for(
            tuning.CLUMP_SIGNIFICANCE, len(objects), len(objects.values)
        )
        self.clumps: list[Fitted] = []
        self._fit_field(np.ones(len(objects)), tuning.FIRST_FIELD_WIDTH, tuning.FIELD_STEPS[0])
        self.first_field = self.field

    @property
    def log_likelihood(self) -> float:
        """Of a Poisson process, in steradians and spreads."""
        expected = self._field_count + sum(fitted.expected for fitted in self.clumps)
        return float(np.log(self.density).sum() - expected)

    @property
    def per_sr(self) -> Floats:
        """About what the model expects on the sky alone, at each object."""
        return self.field_per_sr * self.density / self.field_density

    def grow(self, seeds: Iterable[Ints]) -> int:
        """Try a clump at each seed until many in a row fail. Returns how many were added."""
        before, failures, expected = len(self.clumps), 0, self.density.copy()
        for rows in seeds:
            if np.median(self.density[rows] / expected[rows]) > 2:
                continue  # a clump added since has explained it
            if fitted := self._grown(rows):
                self.clumps.append(fitted)
                self._add(fitted)
            failures = 0 if fitted else failures + 1
            if failures == tuning.FAILURES:
                break
        return len(self.clumps) - before

    def _grown(self, rows: Ints) -> Fitted | None:
        """The clump that a seed grows into, if it earns a place."""
        clump = self.fitter.around(rows)
        evidences: list[float] = []
        while not is_decided(evidences, self._least_evidence):
            fitted = self.fitter.improved(clump, self.density)
            if not self._is_plausible(fitted):
                return None
            clump = fitted.clump
            evidences.append(fitted.evidence(self.density[fitted.rows]))
        return fitted if evidences[-1] > self._least_evidence else None

    def _is_plausible(self, fitted: Fitted) -> bool:
        """Whether a clump has a group's contrast, and is no speck nor part of the field."""
        if fitted.expected < tuning.FEWEST_IN_CLUMP or not len(fitted.rows):
            return False
        if self._is_field_core(fitted.clump):
            return False
        cell = self._field_fitter.cell[fitted.rows[[np.argmax(fitted.density)]]]
        in_all, on_sky = self.contrasts(self.field, [fitted.clump], cell)
        least = tuning.CONTRAST_PER_FEATURE * np.clip(len(self.objects.values), 1, 3)
        return bool(in_all > least or on_sky * tuning.SKY_ALLOWANCE > tuning.SKY_CONTRAST)

    def _is_field_core(self, clump: Clump) -> bool:
        """Whether a clump has no centre on the sky and lies amid the crowd, as distant stars do."""
        boundless = clump.radius_rad > tuning.BOUNDLESS * self.fitter.radius_range_rad[1]
        mean = clump.features.mean
        return bool(boundless and len(mean) > 1 and mean @ mean < tuning.CROWD_SPREADS**2)

    def contrasts(self, field: Field, clumps: list[Clump], cell: Ints) -> tuple[float, float]:
        """Clumps over a field at the first one's centre and cell: in all columns; on the sky."""
        center = path(clumps[0], clumps[0], self.objects.good_variances, 1)
        in_all = sum(clump.density(center) for clump in clumps) / field.density(center, cell)
        on_sky = sum(clump.per_sr(center.vectors) for clump in clumps) / field.per_sr[cell]
        return float(in_all[0]), float(on_sky[0])

    def split_blends(self, start: int) -> None:
        """Cut in two each blend among the clumps from `start` on, and then try its parts."""
        waiting, self.clumps = self.clumps[start:], self.clumps[:start]
        while waiting:
            parts = [whole := waiting.pop()]
            if self._may_be_blend(whole):
                self._remove(whole)
                parts = split(self.fitter, whole, self.density, self._least_evidence)
                self._add(*parts)
            (self.clumps if len(parts) == 1 else waiting).extend(parts)

    def _may_be_blend(self, fitted: Fitted) -> bool:
        ridge = fitted.clump.axis_ratio > tuning.LONGEST_GROUP
        wide = np.degrees(fitted.clump.radius_rad) > tuning.WIDEST_PART_DEG
        rich = fitted.expected >= tuning.FEWEST_TO_SPLIT
        return rich and not (ridge or wide) and self._is_plausible(fitted)

    def _add(self, *parts: Fitted) -> None:
        for fitted in parts:
            self.density[fitted.rows] += fitted.density

    def _remove(self, fitted: Fitted) -> None:
        self.density[fitted.rows] = self.rest(fitted)

    def refit(self, least_width: float) -> None:
        """Fit the field to what the clumps leave, and then the clumps, while the field shrinks."""
        for _ in range(tuning.FINAL_SWEEPS):
            weights = self.field_density / self.density
            self._fit_field(weights, least_width, tuning.FIELD_STEPS[1])
            self.refit_clumps()
            if (self.field_density / self.density).sum() > tuning.FIELD_SETTLED * weights.sum():
                break

    def _fit_field(self, weights: Floats, least_width: float, steps: int) -> None:
        self.field = self._field_fitter.fit(weights, least_width, steps)
        self.field_density = self.field.density(self.objects, self._field_fitter.cell)
        self.field_per_sr = self.field.per_sr[self._field_fitter.cell]
        self._field_count = float(weights.sum())
        self.density = self.field_density.copy()
        self._add(*self.clumps)

    def refit_clumps(self, indices: Iterable[int] | None = None) -> list[int]:
        """Improve these clumps in turn, by default all. Returns those that are still gaining."""
        gaining = []
        for index in range(len(self.clumps)) if indices is None else indices:
            self._remove(old := self.clumps[index])
            self.clumps[index] = new = self.fitter.improved(old.clump, self.density, refine=True)
            rise = new.gain(self.density[new.rows]) - old.gain(self.density[old.rows])
            gaining += [index] * (rise > tuning.SETTLED_GAIN)
            self._add(new)
        return gaining

    def prune(self) -> None:
        """Drop the clumps that no longer earn their place, the latest first."""
        for index in reversed(range(len(self.clumps))):
            fitted = self.clumps[index]
            evidence = fitted.evidence(self.rest(fitted))
            if not self._is_plausible(fitted) or evidence < self._least_evidence:
                self._remove(self.clumps.pop(index))
            elif evidence < tuning.SECURE * self._least_evidence:
                self._hand_over(index)

    def _hand_over(self, index: int) -> None:
        """Drop a clump if those that it overlaps, once refitted, do nearly as well without it."""
        clumps, density, before = list(self.clumps), self.density.copy(), self.log_likelihood
        self._remove(dropped := self.clumps.pop(index))
        heirs = [i for i, other in enumerate(self.clumps) if _shares(dropped, other, density)]
        if heirs:
            self.refit_clumps(heirs * tuning.HANDOVER_SWEEPS)
        if not heirs or before - self.log_likelihood > self._least_evidence:
            self.clumps, self.density = clumps, density

    def rest(self, fitted: Fitted) -> Floats:
        """The density of all but this clump, at its rows."""
        others = self.density[fitted.rows] - fitted.density
        return np.maximum(others, self.field_density[fitted.rows])
