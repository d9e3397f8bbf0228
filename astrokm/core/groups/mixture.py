"""The field and the clumps together, and how they are refitted."""

from collections.abc import Iterable

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump_fit import ClumpFitter, Fitted, together
from astrokm.core.groups.field import Field
from astrokm.core.groups.field_fit import PatchFitter
from astrokm.core.groups.layout import Layout
from astrokm.core.groups.objects import Objects


class Mixture:
    """A model of a sample, as it is being fitted."""

    def __init__(self, objects: Objects, layout: Layout, draws: Floats) -> None:
        """Start with the field alone, as the evenly spread objects show it."""
        self.objects, self.layout, self.footprint = objects, layout, layout.footprint
        self.area_sr = float(self.footprint.areas_sr.sum())
        # A spread that is finer than a feature's rounding cannot be measured.
        steps = [np.median(np.diff(np.unique(row))) if np.ptp(row) else 1 for row in objects.values]
        widths = np.maximum(np.multiply(steps, 0.5), tuning.NARROWEST)
        least_rad = tuning.NARROWEST * np.sqrt(self.area_sr / len(objects))
        most_rad = min(np.sqrt(self.area_sr), np.radians(tuning.PATCH_RADII_DEG[1]))
        self.fitter = ClumpFitter(objects, draws, self.footprint, widths, (least_rad, most_rad))
        # A spare term would take part of the cluster in a cone, so a lone patch gets half as many.
        even, patch_rows = layout.even / (1 if len(layout.patch_rows) > 1 else 2), layout.patch_rows
        self._patches = [PatchFitter(objects[r], even[r], draws[r], widths) for r in patch_rows]
        self.clumps: list[Fitted] = []
        # The first field is blunt, lest it imitate a group; the more so, the fewer shape it.
        plenty = min(layout.even.sum() / (tuning.FIELD_TERMS * tuning.OBJECTS_PER_TERM), 1)
        blunt = tuning.FIRST_FIELD_WIDTH / np.sqrt(plenty)
        self._fit_field(layout.levelled(), layout.even, blunt)

    def rest(self, *parts: Fitted) -> Floats:
        """The density of all but these clumps, at their rows. They need not have been added."""
        whole = together(parts)
        others = self.density[whole.rows] - whole.density * (parts[0] in self.clumps)
        return np.asarray(np.maximum(others, self.field_density[whole.rows]))

    def add(self, fitted: Fitted) -> None:
        """Add a clump, as the last."""
        self.clumps.append(fitted)
        self.density[fitted.rows] += fitted.density

    def remove(self, fitted: Fitted) -> None:
        """Drop a clump."""
        self.density[fitted.rows] = self.rest(fitted)
        self.clumps.remove(fitted)

    def refit(self, least_width: float = 0.0) -> None:
        """Fit the field to what the clumps leave, and then the clumps, while the field shrinks."""
        gaining: Iterable[int] = range(len(self.clumps))
        for _ in range(2 * tuning.ROUNDS):
            self.fit_field(least_width)
            gaining = self.refit_clumps(gaining)
            if (self.field_density / self.density).sum() > tuning.FIELD_SETTLED * self.field_count:
                break

    def fit_field(self, least_width: float = 0.0) -> None:
        """Fit the field to what the clumps leave. One cluster may still dominate a lone patch."""
        left, even = self.field_density / self.density, self.layout.even
        self._fit_field(left, left * even if len(self._patches) == 1 else left, least_width)

    def _fit_field(self, on_sky: Floats, weights: Floats, least_width: float) -> None:
        layout, per_sr = self.layout, self.layout.per_sr(on_sky)
        self.field_per_sr, self.field_count = per_sr[layout.cell], float(on_sky.sum())
        self.field_density = np.full(len(on_sky), 1e-200)
        for rows, fitter in zip(layout.patch_rows, self._patches, strict=True):
            fitter.fit(weights[rows], least_width)
            self.field_density[rows] += self.field_per_sr[rows] * fitter.density
        patches = [fitter.patch for fitter in self._patches]
        self.field = Field(layout.cells, layout.cell_patches, per_sr, patches)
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
            if rise > kept.negligible_gain:
                gaining.append(index)
        return gaining
