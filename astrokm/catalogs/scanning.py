"""Scanning k for selected objects, against randoms, the cones queried, or else their outline."""

import time
from collections.abc import Sequence

from astrokm.analysis.choice import OnSky, Randoms, scan_k
from astrokm.catalogs.randoms import cuts_by_position, randoms_deg
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.selection import Selected, Selection
from astrokm.core.kmeans.dataset import Dataset
from astrokm.store.scans import NewScan


def scan_selected(
    selected: Selected, ks: Sequence[int], seed: int, randoms: CatalogRows | None = None
) -> NewScan:
    """Score each k for these objects, and make the record of the scan."""
    began, reference = time.perf_counter(), _reference(selected, randoms) if randoms else None
    data = Dataset(selected.columns, selected.space, selected.weights)
    scan = scan_k(data, selected.weights, ks, seed, _sky(selected), reference)
    options = {"k": list(ks), **selected.selection.options(), "seed": int(seed)}
    seconds, randoms_id = time.perf_counter() - began, randoms.catalog.id if randoms else None
    return NewScan(scan, selected.catalog.id, randoms_id, options, len(selected.ids), seconds)


def _sky(selected: Selected) -> OnSky | None:
    """Describe where the objects lie. The queried cones are the footprint, unless it was cut."""
    if not (selected.geometry.on_sky and selected.positions_deg):
        return None
    catalog, (ra_deg, dec_deg) = selected.catalog, selected.positions_deg
    cut = catalog.truncated or cuts_by_position(catalog, selected.selection.where)
    return OnSky(ra_deg, dec_deg, selected.geometry.to_features, () if cut else catalog.footprint)


def _reference(selected: Selected, randoms: CatalogRows) -> Randoms:
    """Read the randoms' positions or, if the scan is on other features, the same features."""
    if selected.geometry.on_sky:
        positions = randoms_deg(randoms, selected.catalog, selected.selection.where)
        return Randoms(randoms.catalog.name, selected.geometry.to_features(*positions))
    alike = Selection(features=selected.selection.features, scale="none")
    return Randoms(randoms.catalog.name, randoms.select(alike, "--randoms with --features").columns)
