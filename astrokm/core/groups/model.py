"""The model of `find`: a field, and clumps that each belong to a group or to the field."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import repeat
from typing import Any, Self

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.checks import checked_columns
from astrokm.core.groups.clump import Clump, summed_by_row
from astrokm.core.groups.field import Field, Patch, Term
from astrokm.core.groups.objects import Astrometry, Scaling
from astrokm.core.groups.outlines import outline
from astrokm.core.groups.student import Student
from astrokm.core.memberships import SoftModel, placed
from astrokm.core.model import BACKGROUND, Errors, Placement
from astrokm.core.result import Memberships
from astrokm.core.space import Columns, Space


@dataclass(frozen=True)
class GroupsAndField(SoftModel):
    """An object is a member of the group to which it belongs with a probability over one half."""

    scaling: Scaling
    field: Field
    field_clumps: list[Clump]  # too diffuse, small or doubtful to be groups
    groups: list[list[Clump]]

    def place(self, columns: Columns, errors: Errors = None) -> tuple[Placement, Memberships]:
        """`measure`, and the memberships behind it."""
        vectors, features = self.embedded(columns), checked_columns(columns, self.space)[2:]
        order = np.argsort(vectors[2])
        objects = self.scaling.objects(vectors, features, errors and errors[2:])[order]
        parts = []
        for clumps in (self.field_clumps, *self.groups):
            near = [clump.neighbourhood(objects) for clump in clumps]
            densities = [c.density(objects[rows]) for c, rows in zip(clumps, near, strict=True)]
            parts.append(summed_by_row(near, densities))
        rows, density = map(np.concatenate, zip(*parts, strict=True))
        clusters = np.repeat(np.arange(len(parts)) - 1, [len(part[0]) for part in parts])
        reached, places = np.unique(rows, return_inverse=True)
        total = self.field.density(objects[reached]) + np.bincount(places, density)
        own = clusters != BACKGROUND
        claims = Memberships(order[rows[own]], clusters[own], (density / total[places])[own])
        return placed(self, vectors, claims)

    def outlines(self, first: int, second: int) -> Floats:
        """A closed curve about each group in two columns, shaped (k, 2, vertices).

        On the sky it holds half of the group's profile, and RA lies in [0, 360). In two features
        it holds 90%, and leaves out measurement errors.
        """
        curves = [outline(group, self.scaling, first, second) for group in self.groups]
        return np.array(curves) if curves else np.empty((0, 2, 0))

    def parameters(self) -> dict[str, Any]:
        """The scaling, the field and the clumps."""
        field, scaling = self.field, self.scaling
        scales = zip(scaling.median, scaling.spread, scaling.typical_error, strict=True)
        terms = [
            [{"share": t.share, **asdict(t.shape), "slope": t.slope} for t in patch.terms]
            for patch in field.patches
        ]
        return {
            "scales": [{"median": m, "spread": s, "typical_error": e} for m, s, e in scales],
            "astrometry": scaling.astrometry,
            "field": {
                "cells": field.cells,
                "cell_tiles": field.cell_patches,
                "per_sr": field.per_sr,
                "tile_axes": [patch.axes for patch in field.patches],
                "tiles": terms,
            },
            "field_clumps": [asdict(clump) for clump in self.field_clumps],
            "groups": [[asdict(clump) for clump in group] for group in self.groups],
        }

    @classmethod
    def restored(cls, space: Space, centers: Floats, parameters: Mapping[str, Any]) -> Self:
        """The model that gave these `parameters`."""
        names, rows = ("median", "spread", "typical_error"), parameters.get("astrometry")
        scales = [[scale[name] for scale in parameters["scales"]] for name in names]
        median, spread, error = np.array(scales)
        scaling = Scaling(median, spread, error, Astrometry(*rows) if rows else None)
        groups = [[_clump(each) for each in group] for group in parameters["groups"]]
        others = [_clump(each) for each in parameters["field_clumps"]]
        centers = np.reshape(centers, (len(groups), 2 + len(spread)))
        return cls(space, centers, scaling, _field(parameters["field"]), others, groups)


def _student(saved: Mapping[str, Any]) -> Student:
    mean = np.array(saved["mean"])
    return Student(mean, np.reshape(saved["scatter"], (len(mean), len(mean))), saved["dof"])


def _clump(saved: Mapping[str, Any]) -> Clump:
    axes, sky_scatter = np.array(saved["axes"]), np.array(saved["sky_scatter"])
    slope = np.reshape(saved["slope"], (-1, 2))
    return Clump(saved["count"], axes, sky_scatter, _student(saved["features"]), slope)


def _term(saved: Mapping[str, Any]) -> Term:
    slope = saved.get("slope", np.zeros((len(saved["mean"]), 2)))  # 0.2.0 saved none
    return Term(saved["share"], _student(saved), np.reshape(slope, (-1, 2)))


def _field(saved: Mapping[str, Any]) -> Field:
    pairs = zip(saved.get("tile_axes", repeat(np.eye(3))), saved["tiles"], strict=False)
    patches = [Patch(np.array(axes), [_term(term) for term in terms]) for axes, terms in pairs]
    cells, cell_patches, per_sr = (np.array(saved[n]) for n in ("cells", "cell_tiles", "per_sr"))
    return Field(cells, cell_patches, per_sr, patches)
