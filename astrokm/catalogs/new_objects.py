"""Objects that are in no stored catalogue, as columns named the way `ingest` would name them."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sky.angles import parse_position_deg, required_position_deg
from astrokm.sources.catalog import Catalog, Column, with_roles_marked
from astrokm.sources.role_choice import roles_of
from astrokm.store.catalogs import stored_columns
from astrokm.store.records import POSITION_COLUMNS, RunRecord


def _position_columns(ra_deg: Floats, dec_deg: Floats) -> list[Column]:
    pairs = zip(POSITION_COLUMNS[:2], (ra_deg, dec_deg), strict=True)
    return [Column(column.name, values, None, column.unit, column.ucd) for column, values in pairs]


def point_columns(run: RunRecord, text: str) -> list[Column]:
    """Read --point as one object: RA and Dec, or else a value for each of the run's features."""
    if run.geometry.position_features == run.features:
        return _position_columns(*np.array(required_position_deg(text, "--point"))[:, None])
    words, n_others = text.replace(",", " ").split(), len(run.features) - 2
    try:
        if run.on_sphere and (position := parse_position_deg(" ".join(words[:-n_others]))):
            words = [*map(str, position), *words[-n_others:]]
        values = np.array(words, float)
    except ValueError:
        values = np.empty(0)
    if len(values) != len(run.features) or not np.isfinite(values).all():
        raise AstrokmError(
            f"--point must be a number for each of {listed(run.features)}, not {text!r}."
        )
    return [Column(name, value) for name, value in zip(run.features, values[:, None], strict=True)]


def source_columns(read: Catalog) -> list[Column]:
    """List a source's columns as they would be stored: name, type, RA, Dec and then its own."""
    ours = []
    if read.ra_deg is not None and read.dec_deg is not None:
        identity = {"name": read.names, "otype": read.otypes}
        ours = [Column(name, values) for name, values in identity.items() if values is not None]
        ours += _position_columns(read.ra_deg, read.dec_deg)
    theirs = stored_columns(read)
    return ours + with_roles_marked(theirs, roles_of(theirs))
