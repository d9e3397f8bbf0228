"""The model of `find`: a field, and clumps that each belong to a group or to the field."""

from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass, fields
from typing import Any, Self

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.checks import checked_columns
from astrokm.core.distances import squared_to_own
from astrokm.core.groups.clump import Clump, merged, summed_by_row
from astrokm.core.groups.field import Field, Term, nearest_cells
from astrokm.core.groups.objects import Objects, Scaling
from astrokm.core.groups.outlines import outline
from astrokm.core.groups.student import Student
from astrokm.core.model import BACKGROUND, Errors, Model, Placement
from astrokm.core.result import LEAST_PROBABILITY, Memberships
from astrokm.core.space import Columns, Space
from astrokm.errors import AstrokmError


def _summed_density(clumps: list[Clump], objects: Objects) -> tuple[Ints, Floats]:
    """The rows within reach of some clumps, and the clumps' total density at each."""
    reached = [clump.neighbourhood(objects) for clump in clumps]
    parts = [clump.density(objects[rows]) for clump, rows in zip(clumps, reached, strict=True)]
    return summed_by_row(reached, parts)


@dataclass(frozen=True)
class GroupsAndField(Model):
    """An object is a member of the group to which it belongs with a probability over one half."""

    scaling: Scaling
    field: Field
    field_clumps: list[Clump]  # too diffuse, small or doubtful to be groups
    groups: list[list[Clump]]

    def measure(self, columns: Columns, errors: Errors = None) -> Placement:
        """Labels, with the probability of the likeliest group and the distance to its centre.

        An object beyond the reach of every group has probability 0, and the nearest centre's
        distance; NaN if there is no group.
        """
        return self.place(columns, errors)[0]

    def place(self, columns: Columns, errors: Errors = None) -> tuple[Placement, Memberships]:
        """`measure`, and the memberships behind it."""
        objects = self._objects(columns, errors)
        rows, clusters, chances = self._all_memberships(objects)
        probability, distance = np.zeros(len(objects)), np.full(len(objects), np.nan)
        likeliest = np.full(len(objects), BACKGROUND)
        if self.groups:
            likeliest = nearest_cells(self.points.T, objects.vectors)
            np.maximum.at(probability, rows, chances)
            best = chances == probability[rows]
            likeliest[rows[best]] = clusters[best]
            distance = self.space.distance(squared_to_own(objects.vectors, self.points, likeliest))
        labels = np.where(probability > 0.5, likeliest, BACKGROUND).astype(np.int32)
        listed = np.flatnonzero(chances >= LEAST_PROBABILITY)
        listed = listed[np.argsort(rows[listed], kind="stable")]
        memberships = Memberships(rows[listed], clusters[listed], chances[listed])
        return Placement(labels, distance, probability=probability), memberships

    def _objects(self, columns: Columns, errors: Errors) -> Objects:
        if len(columns) != self.centers.shape[1]:
            raise AstrokmError(
                f"The groups have {self.centers.shape[1]} coordinates, but the objects to label "
                f"have {len(columns)}."
            )
        return self.scaling.objects(checked_columns(columns, self.space), errors)

    def _all_memberships(self, objects: Objects) -> Memberships:
        order = np.argsort(objects.vectors[2])
        objects = objects[order]
        parts = [_summed_density(each, objects) for each in (self.field_clumps, *self.groups)]
        rows, density = map(np.concatenate, zip(*parts, strict=True))
        clusters = np.repeat(np.arange(len(parts)) - 1, [len(part[0]) for part in parts])
        reached, places = np.unique(rows, return_inverse=True)
        total = self.field.density(objects[reached]) + np.bincount(places, density)
        own = clusters != BACKGROUND
        return Memberships(order[rows[own]], clusters[own], (density / total[places])[own])

    def outlines(self, first: int, second: int) -> Floats:
        """A closed curve about each group in two columns, shaped (k, 2, vertices).

        On the sky it holds half of the group's profile, and RA lies in [0, 360). In two features
        it holds 90%, and leaves out measurement errors.
        """
        curves = [outline(merged(group), self.scaling, first, second) for group in self.groups]
        return np.array(curves) if curves else np.empty((0, 2, 0))

    def parameters(self) -> dict[str, Any]:
        """The scaling, the field and the clumps."""
        tiles = [[{"share": s, **asdict(shape)} for s, shape in tile] for tile in self.field.tiles]
        scales = np.transpose(astuple(self.scaling)).tolist()
        return {
            "scales": [dict(zip(vars(self.scaling), each, strict=True)) for each in scales],
            "field": vars(self.field) | {"tiles": tiles},
            "field_clumps": [asdict(clump) for clump in self.field_clumps],
            "groups": [[asdict(clump) for clump in group] for group in self.groups],
        }

    @classmethod
    def restored(cls, space: Space, centers: Floats, parameters: Mapping[str, Any]) -> Self:
        """The model that gave these `parameters`."""
        scales = parameters["scales"]
        scaling = Scaling(*(np.array([each[f.name] for each in scales]) for f in fields(Scaling)))
        return cls(
            space,
            np.reshape(centers, (len(parameters["groups"]), 2 + len(scaling.spread))),
            scaling,
            _field(parameters["field"]),
            [_clump(each) for each in parameters["field_clumps"]],
            [[_clump(each) for each in group] for group in parameters["groups"]],
        )


def _student(saved: Mapping[str, Any]) -> Student:
    mean = np.array(saved["mean"])
    return Student(mean, np.reshape(saved["scatter"], (len(mean), len(mean))), saved["dof"])


def _clump(saved: Mapping[str, Any]) -> Clump:
    axes, sky_scatter = np.array(saved["axes"]), np.array(saved["sky_scatter"])
    slope = np.reshape(saved["slope"], (-1, 2))
    return Clump(saved["count"], axes, sky_scatter, _student(saved["features"]), slope)


def _field(saved: Mapping[str, Any]) -> Field:
    tiles = [[Term(term["share"], _student(term)) for term in tile] for tile in saved["tiles"]]
    cells, cell_tiles, per_sr = (np.array(saved[n]) for n in ("cells", "cell_tiles", "per_sr"))
    return Field(cells, cell_tiles, per_sr, tiles)
