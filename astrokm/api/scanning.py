"""A scan over k, against the best reference that is known for the objects."""

import re
import time
from collections.abc import Callable, Sequence

import numpy as np

from astrokm.analysis.choice import OnSky, Randoms, scan_k
from astrokm.analysis.scan import Scan
from astrokm.api.selection import Selected, Selection, select
from astrokm.arrays import Floats
from astrokm.core.kmeans.dataset import Dataset
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store.catalogs import find_catalog
from astrokm.store.connection import Connection
from astrokm.store.queries import columns_in
from astrokm.store.records import CatalogRecord
from astrokm.store.scans import NewScan

DEFAULT_RANGE = range(1, 16)
_POSITION_NAME = re.compile(
    r"_?(ra|dec?)(_?(deg|icrs|[bj]\d{4}))?|[ge]l(on|at)|[xy]|(?-i:[lb])|dist(ance)?_arc.*|_r", re.I
)
_POSITION_UCD = re.compile(r"pos\.(eq\.(ra|dec)|gal|ecliptic|angDistance|healpix)")


def chosen_k(scan: Scan) -> int:
    """The k for `--k auto`."""
    if scan.recommended_k is None:
        raise AstrokmError(
            f"{scan.verdict} They were compared with {scan.reference}. To cut them into patches "
            "all the same, give --k a number."
        )
    return scan.recommended_k


def scan_selected(
    selected: Selected, ks: Sequence[int], seed: int, randoms: Selected | None = None
) -> NewScan:
    """Scan these objects."""
    began, sky, given = time.perf_counter(), _sky(selected), None
    if randoms is not None:
        columns = sky.to_columns(*randoms.columns) if sky else randoms.columns
        given = Randoms(randoms.catalog.name, columns)
    data = Dataset(selected.columns, selected.space(), selected.weights)
    scan = scan_k(data, selected.weights, ks, seed, sky, given)
    options = {"k": list(ks), **selected.selection.as_options(), "seed": int(seed)}
    seconds, randoms_id = time.perf_counter() - began, randoms.catalog.id if randoms else None
    return NewScan(scan, selected.catalog.id, randoms_id, options, len(selected.ids), seconds)


def _sky(selected: Selected) -> OnSky | None:
    """The cones that were asked for are the outline only while nothing has cut into them."""
    if not (selected.on_sky and selected.positions_deg):
        return None
    catalog, (ra_deg, dec_deg) = selected.catalog, selected.positions_deg
    cut = catalog.truncated or _cuts_by_position(catalog, selected.selection.where)
    return OnSky(ra_deg, dec_deg, _to_features(selected), () if cut else catalog.footprint)


def _to_features(selected: Selected) -> Callable[[Floats, Floats], list[Floats]]:
    features, projection = selected.selection.features or SKY_FEATURES, selected.catalog.projection
    assert projection is not None

    def convert(ra_deg: Floats, dec_deg: Floats) -> list[Floats]:
        values = projection.to_xy(ra_deg, dec_deg) if "x" in features else (ra_deg, dec_deg)
        return list(values if features[0] in ("x", "ra_deg") else reversed(values))

    return convert


def _cuts_by_position(catalog: CatalogRecord, where: str | None) -> bool:
    words = columns_in(where or "")
    return any(
        _POSITION_NAME.fullmatch(column.name) or _POSITION_UCD.match(column.ucd or "")
        for column in catalog.all_columns
        if column.name.lower() in words
    )


def read_randoms(connection: Connection, wanted: str | int, selected: Selected) -> Selected:
    """The randoms: by position if the features are positions, and else by the same features."""
    record = find_catalog(connection, wanted)
    if record.id == selected.catalog.id:
        raise AstrokmError(
            f"{record.name!r} cannot be its own randoms. Name the objects with --catalog, as the "
            "default is the catalogue last ingested."
        )
    if selected.on_sky:
        return _randoms_on_sky(connection, record, selected)
    if record.link:
        raise AstrokmError("A linked catalogue can be the randoms for positions only.")
    return select(connection, record, Selection(features=selected.selection.features, scale="none"))


def _randoms_on_sky(connection: Connection, record: CatalogRecord, selected: Selected) -> Selected:
    if record.projection is None:
        raise AstrokmError(f"The randoms in {record.name!r} have no sky positions.")
    where = _shared_cut(record, selected)
    if not record.link:
        return select(connection, record, Selection(where=where))
    from astrokm.api.linked import sample_positions

    positions = list(sample_positions(record, None))
    return Selected(record, Selection(), np.arange(len(positions[0])), positions, None, positions)


def _shared_cut(randoms: CatalogRecord, selected: Selected) -> str | None:
    """The objects' --where, if it changes their outline, as it must then change the randoms'."""
    catalog, where = selected.catalog, selected.selection.where
    if where is None or not _cuts_by_position(catalog, where):
        return None
    used = {column.name.lower() for column in catalog.all_columns} & columns_in(where)
    if randoms.link or not used <= {*SKY_FEATURES}:
        raise AstrokmError(
            "--where cuts by position, and the same cut cannot be made in the randoms. Ingest the "
            "objects and randoms of that part of the sky, or cut by ra_deg and dec_deg alone."
        )
    return where
