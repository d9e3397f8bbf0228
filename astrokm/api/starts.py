"""What `--init` names: a method, or centres from an array, a stored run or a file."""

import os
from typing import Any, NamedTuple

import numpy as np

from astrokm.api.fitting import positions_of
from astrokm.api.record import Run
from astrokm.arrays import Floats
from astrokm.core.checks import as_columns
from astrokm.core.kmeans.options import INIT_NAMES
from astrokm.errors import AstrokmError
from astrokm.paths import user_path
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store.connection import Connection
from astrokm.store.records import CatalogRecord, RunRecord
from astrokm.store.runs import find_run


class Start(NamedTuple):
    """The name of a method, or centres shaped (k, features) and where they came from."""

    init: str | Floats
    source: str | None = None


def find_start(
    connection: Connection, init: Any, catalog: CatalogRecord, features: tuple[str, ...]
) -> Start:
    """The start for a run on these features of this catalogue."""
    if isinstance(init, Run):
        return _from_run(init.record, catalog, features)
    if isinstance(init, os.PathLike):
        return _from_file(os.fspath(init), catalog, features)
    if not isinstance(init, str):
        return Start(as_columns(init).T)
    if (method := init.lower().replace("k-means", "kmeans")) in INIT_NAMES:
        return Start(method)
    if method.startswith("run:"):
        return _from_run(find_run(connection, init[4:]), catalog, features)
    return _from_file(init, catalog, features)


def _from_file(name: str, catalog: CatalogRecord, features: tuple[str, ...]) -> Start:
    from astrokm.report.exports.starts import read_centers

    if not (path := user_path(name)).exists():
        raise AstrokmError(
            f"--init takes {', '.join(INIT_NAMES)}, run:ID or a file of centres; there is no "
            f"file {name!r}."
        )
    return Start(read_centers(path, features, catalog.projection), name)


def _from_run(earlier: RunRecord, catalog: CatalogRecord, features: tuple[str, ...]) -> Start:
    known = _coordinates(earlier, catalog)
    if not {name.lower() for name in features} <= known.keys():
        raise AstrokmError(
            f"Run {earlier.id} clustered {', '.join(earlier.features)}, so it has no centres in "
            f"{', '.join(features)}. Give the same --features."
        )
    return Start(np.column_stack([known[name.lower()] for name in features]), f"run:{earlier.id}")


def _coordinates(earlier: RunRecord, catalog: CatalogRecord) -> dict[str, Floats]:
    """All that a run's centres say, in this catalogue's terms and by lower-case name."""
    own = dict(zip(map(str.lower, earlier.features), earlier.model.centers.T, strict=True))
    about = earlier.catalog.projection
    on_sky = positions_of(earlier.model.centers, earlier.features, about)
    if on_sky is None or catalog.projection is None:
        return own
    x, y = catalog.projection.to_xy(*on_sky)
    places = {**dict(zip(SKY_FEATURES, on_sky, strict=True)), "x": x, "y": y}
    # x and y mean other places in another catalogue, so there the centres travel by RA and Dec.
    return places | own if about == catalog.projection else own | places
