"""Fit selected objects and gather all that a run records. Every method and `rerun` share this."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from astrokm.analysis.statistics.positions import position_stats
from astrokm.arrays import Floats, Ints, Mask
from astrokm.catalogs.selection import Selected, Selection
from astrokm.core.checks import require_fraction
from astrokm.core.method import Finished, Method, method_named
from astrokm.core.model import Model
from astrokm.core.result import Fit, Solution
from astrokm.errors import AstrokmError
from astrokm.sky.vectors import ra_dec_deg, unit_vectors
from astrokm.store.recording import NewRun
from astrokm.store.records import Assignments, CatalogRecord, RunRecord
from astrokm.store.verification import ROUNDING

Progress: TypeAlias = Callable[[int, int | None], None]


@dataclass(frozen=True)
class Recipe:
    """Everything needed to repeat a run. It is stored as `runs.options`."""

    method: Method
    selection: Selection
    holdout: float = 0.0
    init_from: str | None = None  # the file or run that gave the starting centres
    randoms: int | None = None  # the id of a catalogue of random points

    def options(self) -> dict[str, Any]:
        """Convert the recipe to the JSON of `runs.options`."""
        others = {"holdout": float(self.holdout), "init_from": self.init_from}
        randoms = {} if self.randoms is None else {"randoms": self.randoms}
        return self.method.options() | self.selection.options() | others | randoms

    @classmethod
    def of(cls, run: RunRecord) -> "Recipe":
        """The recipe of a stored run."""
        options = run.options
        method = method_named(run.method).from_options(options)
        others = (options["holdout"], options["init_from"], options.get("randoms"))
        return cls(method, Selection.from_options(options), *others)

    def new_run(self, catalog: CatalogRecord, solution: Solution) -> NewRun:
        """Begin the record of a solution. `completed` adds its labels and its places on the sky."""
        return NewRun(catalog, self.method.name, self.options(), self.selection.columns, solution)


def held_out_of(n: int, holdout: float, seed: int) -> Mask:
    """A seeded choice of this fraction of n objects."""
    require_fraction("--holdout", holdout)
    held_out, count = np.zeros(n, bool), round(holdout * n)
    if holdout and not 0 < count < n:
        raise AstrokmError(f"--holdout {holdout} of {n:,} objects leaves one side empty.")
    if count:
        held_out[np.random.default_rng([seed, 2]).choice(n, count, replace=False)] = True
    return held_out


def fit_selected(
    selected: Selected,
    recipe: Recipe,
    randoms_deg: Floats | None,
    progress: Progress,
    finished: Finished | None = None,
) -> NewRun:
    """Fit, label any held-out objects, and describe the clusters on the sky."""
    held_out = held_out_of(len(selected.ids), recipe.holdout, recipe.method.seed)
    fitted = selected.only(~held_out) if recipe.holdout else selected
    fit = recipe.method.fit(
        replace(fitted.sample(randoms_deg), progress=progress, finished=finished)
    )
    return completed(recipe.new_run(selected.catalog, fit), fit, selected, held_out)


def remeasure_selected(selected: Selected, run: RunRecord, stored: Assignments) -> NewRun:
    """Label and measure a run's objects with its stored model, without searching again."""
    fitted = selected.only(~stored.held_out)
    found = run.model.measure(fitted.columns, fitted.errors)
    # On a boundary, rounding decides the label, so the stored one stands.
    on_boundary = run.model.on_boundary(found, ROUNDING)
    labels = np.where(on_boundary, stored.labels[~stored.held_out], found.labels)
    fit = Fit.of(run.model, fitted.columns, labels, fitted.weights)
    fit = replace(fit, probabilities=found.probability)
    # Another version's options may make no `Recipe` now, so they are copied and not read.
    new = NewRun(run.catalog, run.method, run.options, run.features, fit)
    return completed(new, fit, selected, stored.held_out)


def completed(new: NewRun, fit: Fit, selected: Selected, held_out: Mask) -> NewRun:
    """Add to a run the labels of all its objects, held out or not, and its figures on the sky."""
    labels, fitted, weight, inertia = fit.labels, selected, None, None
    if held_out.any():
        labels, fitted = np.empty(len(held_out), np.int32), selected.only(~held_out)
        labels[~held_out] = fit.labels
        labels[held_out], weight, inertia = _predicted(selected.only(held_out), fit.model)
    centers_deg, stats = _on_sky(fitted, fit)
    return replace(
        new,
        centers_deg=centers_deg,
        assignments=Assignments(selected.ids, labels, held_out),
        stats=stats | fit.cluster_figures,
        holdout_weight=weight,
        holdout_inertia=inertia,
    )


def _predicted(held: Selected, model: Model) -> tuple[Ints, float, float]:
    """Label held-out objects, and sum the weight and inertia of those that fall in a cluster."""
    labels = model.label(held.columns, held.errors)
    weights = np.where(labels < 0, 0.0, 1.0 if held.weights is None else held.weights)
    inertia = np.nansum(weights * model.squared(held.columns, labels)) * model.space.inertia_unit
    return labels, float(weights.sum()), float(inertia)


def _on_sky(fitted: Selected, fit: Fit) -> tuple[Floats | None, dict[str, Floats]]:
    """Measure each cluster's position on the sky, its median radius and its density contrast."""
    if fitted.positions_deg is None:
        return None, {}
    ra_deg, dec_deg = fitted.positions_deg
    centers = fitted.geometry.to_positions_deg(fit.centers.T)
    if centers is None:
        vectors = unit_vectors(ra_deg, dec_deg) * (1 if fitted.weights is None else fitted.weights)
        sums = [np.bincount(fit.labels + 1, axis, fit.k + 1)[1:] for axis in vectors]
        centers = np.array(ra_dec_deg(np.array(sums)))
    if not fit.k:
        return centers, {}
    separations_deg = fit.distances if fitted.selection.on_sphere else None
    stats = position_stats(ra_deg, dec_deg, fit.labels, centers[0], centers[1], separations_deg)
    return centers, stats._asdict()
