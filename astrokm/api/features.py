"""Which columns are clustered when the user names none, and which must be scaled first."""

import re

import numpy as np

from astrokm.arrays import Ints
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column
from astrokm.store.connection import Connection
from astrokm.store.objects import read_columns
from astrokm.store.records import CatalogRecord, ColumnRecord

_MAX_SPREAD_RATIO = 30
_IDENTIFIER = re.compile(
    r"""(.*[_\W])? (id|ident|identifier|idx|row|rownames?|recno)
        | index | objid | .*[a-z](?-i:ID|Id) | Unnamed.*""",
    re.IGNORECASE | re.VERBOSE,
)


def default_features(
    connection: Connection, catalog: CatalogRecord, ids: Ints, weights: str | None
) -> tuple[str, ...]:
    """A plain catalogue's numeric columns, less identifiers, row numbers and constants."""
    names = [
        column.name
        for column in catalog.columns
        if column.type != "TEXT" and column.name != weights and not _is_identifier(column)
    ]
    columns = read_columns(connection, catalog, names, ids)
    features = tuple(column.name for column in columns if _is_measurement(column, ids))
    if not features:
        raise AstrokmError(
            f"Catalogue {catalog.name!r} has no numeric column that varies, identifiers aside. "
            f"Name some with --features: it has {catalog.listed_columns()}."
        )
    return features


def _is_identifier(column: ColumnRecord) -> bool:
    marked = (column.ucd or "").startswith(("meta.id", "meta.record"))
    return marked or bool(_IDENTIFIER.fullmatch(column.original_name))


def _is_measurement(column: Column, ids: Ints) -> bool:
    known = ~column.nulls
    values = column.values[known]
    if not len(values) or values.min() == values.max():
        return False
    whole = values.dtype.kind == "i" and len(values) > 2
    return not (whole and np.array_equal(np.diff(values), np.diff(ids[known])))


def require_like_spreads(spreads: dict[str, float]) -> None:
    """Refuse features, given their standard deviations, of which one would outweigh another."""
    varying = sorted((spread, name) for name, spread in spreads.items() if spread > 0)
    if not varying:
        return
    (least, narrow), (most, wide) = varying[0], varying[-1]
    if most > _MAX_SPREAD_RATIO * least:
        raise AstrokmError(
            f"{wide} spreads {most / least:,.0f} times as widely as {narrow}, and would decide the "
            "clusters alone. Choose --scale standard to give each feature equal say, or "
            "--scale none to use the values as they are."
        )
