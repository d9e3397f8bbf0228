"""From selected objects to all that a run records. `run` and `rerun` share this, and so agree."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from astrokm.analysis.statistics import PositionStats, position_stats
from astrokm.api.selection import Selected, Selection
from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.checks import require_fraction
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.fit import fit
from astrokm.core.kmeans.options import Options
from astrokm.core.model import Model
from astrokm.core.result import Fit
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import ra_dec_deg, unit_vectors, wrap_ra_deg
from astrokm.store.recording import NewRun
from astrokm.store.records import Assignments


@dataclass(frozen=True)
class Recipe:
    """All that repeats a run, as `runs.options` holds it."""

    k: int
    selection: Selection
    options: Options
    holdout: float = 0.0
    init_from: str | None = None  # the file or run that gave the starting centres

    def as_options(self) -> dict[str, Any]:
        """As JSON holds it."""
        fitting = {name: np.asarray(value).tolist() for name, value in vars(self.options).items()}
        extra = {"holdout": float(self.holdout), "init_from": self.init_from}
        return {"k": int(self.k), **self.selection.as_options(), **fitting, **extra}

    @classmethod
    def stored(cls, options: dict[str, Any]) -> "Recipe":
        """The inverse of `as_options`."""
        fitting = {name: options[name] for name in vars(Options())}
        if not isinstance(options["init"], str):
            fitting["init"] = np.array(options["init"], float)
        chosen = Selection.stored(options)
        return cls(
            options["k"], chosen, Options(**fitting), options["holdout"], options["init_from"]
        )


def held_out_of(n: int, holdout: float, seed: int) -> Mask:
    """A seeded choice of this fraction of n objects."""
    require_fraction("--holdout", holdout)
    held_out, count = np.zeros(n, bool), round(holdout * n)
    if holdout and not 0 < count < n:
        raise AstrokmError(f"--holdout {holdout} of {n:,} objects leaves one side empty.")
    if count:
        held_out[np.random.default_rng([seed, 2]).choice(n, count, replace=False)] = True
    return held_out


def compute(selected: Selected, recipe: Recipe) -> NewRun:
    """Fit, label any held-out objects, and describe the clusters on the sky."""
    held_out = held_out_of(len(selected.ids), recipe.holdout, recipe.options.seed)
    fitted = selected.only(~held_out) if recipe.holdout else selected
    result = fit(
        Dataset(fitted.columns, fitted.space(), fitted.weights, recipe.k), recipe.k, recipe.options
    )
    assigned = Assignments(selected.ids, result.labels, held_out)
    new = NewRun(selected.catalog, recipe.as_options(), result, assigned, *_on_sky(fitted, result))
    if not recipe.holdout:
        return new
    labels = np.empty(len(held_out), np.int32)
    labels[~held_out] = result.labels
    labels[held_out], weight, inertia = _predicted(selected.only(held_out), result.model)
    assigned = assigned._replace(labels=labels)
    return replace(new, assignments=assigned, holdout_weight=weight, holdout_inertia=inertia)


def _predicted(held: Selected, model: Model) -> tuple[Ints, float, float]:
    """Labels for held-out objects, and the weight and inertia of those that are no background."""
    labels = model.label(held.columns)
    weights = np.where(labels < 0, 0.0, 1.0 if held.weights is None else held.weights)
    inertia = np.nansum(weights * model.squared(held.columns, labels)) * model.space.inertia_unit
    return labels, float(weights.sum()), float(inertia)


def positions_of(
    centers: Floats, features: tuple[str, ...] | None, projection: Projection | None
) -> Floats | None:
    """Centres (k, features) as RA and Dec (2, k), if the features hold a position."""
    if projection is None:
        return None
    named = dict(zip(features or SKY_FEATURES, centers.T, strict=True))
    if {*SKY_FEATURES} <= named.keys():
        return np.array([wrap_ra_deg(named["ra_deg"]), named["dec_deg"]])
    if {"x", "y"} <= named.keys():
        return np.array(projection.to_ra_dec(named["x"], named["y"]))
    return None


def _on_sky(fitted: Selected, result: Fit) -> tuple[Floats | None, PositionStats | None]:
    """Where each cluster lies, and how it is spread there."""
    if fitted.positions_deg is None:
        return None, None
    ra_deg, dec_deg = fitted.positions_deg
    centers = positions_of(result.centers, fitted.selection.features, fitted.catalog.projection)
    if centers is None:
        centers = _mean_directions(unit_vectors(ra_deg, dec_deg), fitted.weights, result.labels)
    separations_deg = result.distances if isinstance(result.model.space, Sphere) else None
    stats = position_stats(ra_deg, dec_deg, result.labels, centers[0], centers[1], separations_deg)
    return centers, stats


def _mean_directions(vectors: Floats, weights: Floats | None, labels: Ints) -> Floats:
    weighted = vectors if weights is None else vectors * weights
    return np.array(ra_dec_deg(np.array([np.bincount(labels + 1, axis)[1:] for axis in weighted])))
