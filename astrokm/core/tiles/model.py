"""The model of a search in tiles: each tile's own model, and the groups that were kept from it."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, Self, cast

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.checks import checked_columns
from astrokm.core.memberships import placed
from astrokm.core.method import method_named
from astrokm.core.model import Errors, Model, Placement
from astrokm.core.result import LEAST_PROBABILITY, Memberships
from astrokm.core.space import Columns, Space, Sphere
from astrokm.core.tiles.tile import Tile, rows_by_tile

# A row for each membership that a tile's model gives.
CLAIM = np.dtype([("row", "i8"), ("cluster", "i4"), ("probability", "f8")])


class _Placing(Protocol):
    def place(self, columns: Columns, errors: Errors = None) -> tuple[Placement, Memberships]: ...


def claims_of(memberships: Memberships, rows: Ints, numbers: Ints) -> Any:
    """A tile's memberships, given each object's row and each group's number (-1 to drop it)."""
    claims = np.empty(len(memberships.rows), CLAIM)
    claims["row"], claims["cluster"] = rows[memberships.rows], numbers[memberships.clusters]
    claims["probability"] = memberships.probabilities
    return claims[claims["cluster"] >= 0]


def settled(claims: Sequence[Any]) -> Memberships:
    """The memberships that all the tiles' claims give."""
    every = np.concatenate([np.empty(0, CLAIM), *claims])
    every = every[np.lexsort((every["cluster"], every["row"]))]
    rows, clusters, chances = every["row"], every["cluster"], every["probability"]
    # Groups from two tiles were fitted apart, so their claims on an object may add up to over 1.
    chances = chances / np.bincount(rows, chances)[rows].clip(min=1)
    return Memberships(*(each[chances >= LEAST_PROBABILITY] for each in (rows, clusters, chances)))


def packed(model: Model) -> str:
    """A tile's model as compressed text, so that thousands are quick to load and to send."""
    text = json.dumps([model.centers, model.parameters()], default=lambda array: array.tolist())
    return base64.b64encode(zlib.compress(text.encode())).decode()


class TileModel(NamedTuple):
    """One tile's model, with the number in the whole search of each of its groups, or -1."""

    tile: Tile
    numbers: Ints
    packed: str


@dataclass(frozen=True)
class TiledModel(Model):
    """Each group claims its members by the model of the tile that it was kept from."""

    method: str
    tiles: list[TileModel]  # only those that gave a group

    def _unpacked(self, tile: TileModel) -> Model:
        centers, parameters = json.loads(zlib.decompress(base64.b64decode(tile.packed)))
        model_class = method_named(self.method).model_class
        return model_class.restored(Sphere(), np.array(centers), parameters)

    def measure(self, columns: Columns, errors: Errors = None) -> Placement:
        """Labels, with the probability of the likeliest group and the distance to its centre."""
        vectors, claims = self.embedded(columns), []
        columns = checked_columns(columns, self.space)
        for number, rows in rows_by_tile([each.tile for each in self.tiles], columns):
            if len(rows):
                model = cast(_Placing, self._unpacked(own := self.tiles[number]))
                _, memberships = model.place(taken(columns, rows), taken(errors, rows))
                claims.append(claims_of(memberships, rows, own.numbers))
        return placed(self, vectors, settled(claims))[0]

    def outlines(self, first: int, second: int) -> Floats:
        """Each group's outline, as its tile's model draws it."""
        curves: dict[int, Floats] = {}
        for own in self.tiles:
            drawn = self._unpacked(own).outlines(first, second)
            assert drawn is not None
            curves.update(zip(own.numbers.tolist(), drawn, strict=True))
        kept = [curves[number] for number in range(len(self.centers))]
        return np.array(kept) if kept else np.empty((0, 2, 0))

    def parameters(self) -> dict[str, Any]:
        """The method, and each tile apart: SQLite holds at most a gigabyte in one value."""
        tiles = {f"tile_{number:06d}": tile for number, tile in enumerate(self.tiles)}
        return {"tiled_method": self.method, **tiles}

    @classmethod
    def restored(cls, space: Space, centers: Floats, parameters: Mapping[str, Any]) -> Self:
        """The model that gave these `parameters`. A tile's own is unpacked only when it is used."""
        saved = [parameters[name] for name in sorted(parameters) if name.startswith("tile_")]
        tiles = [TileModel(Tile.restored(tile), np.array(n), text) for tile, n, text in saved]
        return cls(space, centers, parameters["tiled_method"], tiles)


def taken(columns: Any, rows: Ints) -> Any:
    """Some rows of each column. Where a column or the whole list is None, it stays so."""
    if columns is None:
        return None
    return [None if column is None else column[rows] for column in columns]
