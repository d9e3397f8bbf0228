"""The field and the clumps together, and the search that adds one clump after another."""

from collections.abc import Iterable

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import ClumpFitter, Fitted, together
from astrokm.core.groups.field_fit import FieldFitter
from astrokm.core.groups.objects import Objects
from astrokm.core.groups.significance import gain_for


class Mixture:
    """A model of a sample, as it is being fitted."""

    def __init__(self, objects: Objects, randoms: Floats | None, rng: np.random.Generator) -> None:
        self.objects = objects
        self._field_fitter = layout = FieldFitter(objects, randoms, rng)
        self.area_sr = float(layout.footprint.areas_sr.sum())
        radii_rad = tuning.NARROWEST * np.sqrt(self.area_sr / len(objects)), layout.tile_width / 2
        self.fitter = ClumpFitter(objects, layout.footprint, layout.least_widths, radii_rad)
        self._least_gain = gain_for(1.0, len(objects), len(objects.values))
        self.clumps: list[Fitted] = []
        self._fit_field(np.ones(len(objects)), tuning.FIRST_FIELD_WIDTH, tuning.FIELD_STEPS[0])

    @property
    def log_likelihood(self) -> float:
        """Of a Poisson process, in steradians and spreads."""
        expected = self._field_count + sum(fitted.expected for fitted in self.clumps)
        return float(np.log(self.density).sum() - expected)

    def grow(self, seeds: Iterable[Ints]) -> int:
        """Try a clump at each seed until many in a row fail. Returns how many were added."""
        before, failures, expected = len(self.clumps), 0, self.density.copy()
        for rows in seeds:
            if np.median(self.density[rows] / expected[rows]) > 2:
                continue  # a clump added since has explained it
            if fitted := self._grown(rows):
                self.clumps.append(fitted)
                self.density[fitted.rows] += fitted.density
            failures = 0 if fitted else failures + 1
            if failures == tuning.FAILURES:
                break
        return len(self.clumps) - before

    def _grown(self, rows: Ints) -> Fitted | None:
        clump, evidence = self.fitter.around(rows), -np.inf
        for left in reversed(range(tuning.LOOKUPS)):
            fitted = self.fitter.improved(clump, self.density)
            rest = self.density[fitted.rows]
            if not self._is_plausible(fitted, rest):
                return None
            clump, last, evidence = fitted.clump, evidence, fitted.evidence(rest)
            rise = evidence - last
            if rise < tuning.SETTLED_GAIN or evidence + left * rise < self._least_gain:
                break
        return fitted if evidence > self._least_gain else None

    def _is_plausible(self, fitted: Fitted, rest: Floats) -> bool:
        enough = fitted.expected >= tuning.FEWEST_IN_CLUMP
        return enough and self._stands_out(fitted, rest)

    def _stands_out(self, fitted: Fitted, rest: Floats) -> bool:
        """Whether the clump could yet reach a group's contrast, in all columns or on the sky."""
        per_sr = fitted.clump.count / (np.pi * fitted.clump.radius_rad**2)
        on_sky = per_sr / self.field_per_sr[fitted.rows].mean() / tuning.SKY_CONTRAST
        return bool(max((fitted.density / rest).max() / tuning.CONTRAST, on_sky) > 1 / 3)

    def split(self) -> int:
        """Cut in two each clump that two would fit better. Returns how many were cut."""
        before = len(self.clumps)
        for index, whole in enumerate(self.clumps[:before]):
            if whole.expected < tuning.FEWEST_TO_SPLIT:
                continue
            self._remove(whole)
            parts = self._halved(whole)
            for part in parts:
                self.density[part.rows] += part.density
            self.clumps[index], *others = parts
            self.clumps += others
        return len(self.clumps) - before

    def _halved(self, whole: Fitted) -> list[Fitted]:
        """The two clumps that should replace one that has been removed, or else that one."""
        target = whole.gain(self.density[whole.rows]) + self._least_gain
        for halves in whole.clump.halves():
            pair = [self.fitter.placed(half) for half in halves]
            gain = -np.inf
            for left in reversed(range(tuning.LOOKUPS)):
                for _ in pair:
                    other = pair[1]
                    saved = self.density[other.rows]
                    self.density[other.rows] += other.density
                    pair = [other, self.fitter.improved(pair[0].clump, self.density)]
                    self.density[other.rows] = saved
                both = together(pair)
                last, gain = gain, both.gain(self.density[both.rows])
                if gain > target or gain + left * (gain - last) < target:
                    break
            if gain > target and min(part.expected for part in pair) >= tuning.FEWEST_MEMBERS:
                return pair
        return [whole]

    def _remove(self, fitted: Fitted) -> None:
        self.density[fitted.rows] = self.rest(fitted)

    def refit_field(self) -> None:
        """Fit the field to what the clumps leave."""
        self._fit_field(
            self.field_density / self.density, tuning.FIELD_WIDTH, tuning.FIELD_STEPS[1]
        )

    def _fit_field(self, weights: Floats, least_width: float, steps: int) -> None:
        self.field = self._field_fitter.fit(weights, least_width, steps)
        self.field_density = self.field.density(self.objects, self._field_fitter.cell)
        self.field_per_sr = self.field.per_sr[self._field_fitter.cell]
        self._field_count = float(weights.sum())
        self.density = self.field_density.copy()
        for fitted in self.clumps:
            self.density[fitted.rows] += fitted.density

    def refit_clumps(self) -> None:
        """Improve each clump in turn."""
        for index, fitted in enumerate(self.clumps):
            self.density[fitted.rows] = self.rest(fitted)
            self.clumps[index] = fitted = self.fitter.improved(fitted.clump, self.density, True)
            self.density[fitted.rows] += fitted.density

    def prune(self) -> None:
        """Drop the clumps that no longer earn their place, the latest first."""
        for index, fitted in reversed(list(enumerate(self.clumps))):
            rest = self.rest(fitted)
            if fitted.expected < tuning.FEWEST_IN_CLUMP or fitted.evidence(rest) < self._least_gain:
                self.density[fitted.rows] = rest
                del self.clumps[index]

    def rest(self, fitted: Fitted) -> Floats:
        """The density of all but this clump, at its rows."""
        others = self.density[fitted.rows] - fitted.density
        return np.maximum(others, self.field_density[fitted.rows])
