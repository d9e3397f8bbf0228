"""King's (1962) profile, fitted to many clusters at once.

Radii are counted in each cluster's own half-number radius, so that one grid of models and one set
of rings serve them all, and the likelihood of every model is a product of two matrices.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from astrokm.analysis.statistics.outline import SkyBox
from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks
from astrokm.sky.vectors import unit_vectors

_EDGES = np.append(0, np.geomspace(0.04, 50, 40))
_CORES, _TIDALS = np.geomspace(0.03, 6, 50), np.geomspace(1.5, 200, 32)
# An even background, as a share of the mean density within the half-number radius.
_BACKGROUNDS = np.geomspace(2e-5, 0.1, 16)
_FEWEST_MEMBERS = 30
_WIDEST_ERROR = 0.3  # relative; a radius that is known less well than this is not reported
# A tidal radius is reported only if the field holds this share of the ring just inside it.
_LEAST_RIM_SEEN, _RIM = 0.25, (0.8, 1.0)
# An even patch with an edge, such as a cell of k-means, is fitted by the grid's flattest models.
_LEAST_CONCENTRATION = 3.0  # the tidal radius over the core radius; the loosest clusters have 3.2
_CLUSTERS_AT_ONCE = 100


class RadialMembers(NamedTuple):
    """An entry for each object that may belong to a cluster."""

    clusters: Ints
    radii_deg: Floats  # from that cluster's centre
    probabilities: Floats


class King(NamedTuple):
    """Each cluster's fit, shaped (k,). An error is NaN where the data do not bound its radius."""

    core_deg: Floats
    tidal_deg: Floats
    background: Floats  # as a share of the mean density within the half-number radius
    core_error_deg: Floats
    tidal_error_deg: Floats


def ring_densities(edges: Floats, core: Floats, tidal: Floats, background: Floats) -> Floats:
    """Each model's mean density in each ring, over its mean within a radius of 1."""

    def within(radii: Floats) -> Floats:
        x = (np.minimum(radii, tidal[:, None]) / core[:, None]) ** 2
        at_edge = 1 + (tidal / core)[:, None] ** 2
        number: Floats = np.log1p(x) - 4 * (np.sqrt(1 + x) - 1) / np.sqrt(at_edge) + x / at_edge
        return number

    return np.diff(within(edges)) / np.diff(edges**2) / within(np.ones(1)) + background[:, None]


def ring_areas_deg2(edges_deg: Floats, centers_deg: Floats, field: SkyBox | None) -> Floats:
    """The area inside the field of each cluster's rings, from edges shaped (k, rings + 1)."""
    radii = np.radians(edges_deg.clip(0, 180))
    areas = 4 * np.pi * np.sin(radii / 2) ** 2
    if field is not None:
        centers = unit_vectors(*centers_deg)
        cut = field.overlap_sr(centers, radii[:, -1]) < 0.99 * areas[:, -1]
        each = centers[:, cut].repeat(radii.shape[1], axis=1)
        areas[cut] = field.overlap_sr(each, radii[cut].ravel()).reshape(-1, radii.shape[1])
    rings_deg2: Floats = np.diff(areas).clip(0) * np.degrees(1) ** 2
    return rings_deg2


@cache
def _grid() -> tuple[Floats, NDArray[np.float32], NDArray[np.float32]]:
    """Tabulate each model's log parameters, its density in each ring, and the log of that."""
    models = np.reshape(np.meshgrid(_CORES, _TIDALS, _BACKGROUNDS), (3, -1))
    models = models[:, models[1] > 2 * models[0]]
    densities = ring_densities(_EDGES, *models).T.astype(np.float32)  # twice as quick as 64 bits
    return np.log(models), densities, np.log(densities)


def fit_king(
    members: RadialMembers, half_deg: Floats, centers_deg: Floats, field: SkyBox | None
) -> King:
    """Fit each cluster that has a half-number radius and enough members, out to its farthest."""
    clusters, radii_deg, chances = members
    k, n_rings = len(half_deg), len(_EDGES) - 1
    fitted = np.flatnonzero((half_deg > 0) & (np.bincount(clusters, chances, k) >= _FEWEST_MEMBERS))
    rings = _EDGES.searchsorted(radii_deg / np.where(half_deg > 0, half_deg, 1)[clusters], "right")
    cells, reach_deg = clusters * (n_rings + 1) + rings - 1, np.zeros(k)
    np.maximum.at(reach_deg, clusters, radii_deg)
    counts, sure = (
        np.bincount(cells, weights, k * (n_rings + 1)).reshape(k, -1)[:, :-1]
        for weights in (chances, chances**2)
    )
    # A doubtful member's probability mostly reflects the profile that the finder assumed. So each
    # ring is weighted by Σp² / Σp, which is 1 where every member is certain.
    purity = np.divide(sure, counts, out=np.ones_like(sure), where=counts > 0)
    means, errors = np.full((2, 3, k), np.nan)
    for part in blocks(len(fitted), _CLUSTERS_AT_ONCE):
        some = fitted[part]
        edges_deg = np.minimum(half_deg[some, None] * _EDGES, reach_deg[some, None])
        areas = ring_areas_deg2(edges_deg, centers_deg[:, some], field) * purity[some]
        means[:, some], errors[:, some] = _posterior(np.where(areas > 0, sure[some], 0.0), areas)
    radii = np.exp(means[:2]) * half_deg
    errors = radii * np.where(errors[:2] < _WIDEST_ERROR, errors[:2], np.nan)
    errors[0, radii[0] > reach_deg] = np.nan  # The members show no fall in density.
    errors[:, radii[1] < _LEAST_CONCENTRATION * radii[0]] = np.nan
    rims_deg = np.outer(radii[1, fitted], _RIM)
    seen, whole = (ring_areas_deg2(rims_deg, centers_deg[:, fitted], f) for f in (field, None))
    errors[1, fitted[(seen < _LEAST_RIM_SEEN * whole)[:, 0]]] = np.nan
    return King(radii[0], radii[1], np.exp(means[2]), errors[0], errors[1])


def _posterior(counts: Floats, areas: Floats) -> tuple[Floats, Floats]:
    """The mean and the standard deviation of each parameter's logarithm, shaped (3, clusters)."""
    parameters, densities, log_densities = _grid()
    counts, areas = counts.astype(np.float32), areas.astype(np.float32)
    log_likelihood = counts @ log_densities
    log_likelihood -= counts.sum(axis=1, keepdims=True) * np.log(areas @ densities)
    weights = np.exp((log_likelihood - log_likelihood.max(axis=1, keepdims=True)).clip(-30))
    mean, square = (np.float32(parameters**n) @ weights.T / weights.sum(axis=1) for n in (1, 2))
    # No radius is known more finely than the grid's step.
    steps = np.log([axis[1] / axis[0] for axis in (_CORES, _TIDALS, _BACKGROUNDS)])
    return mean, np.sqrt(np.maximum(square - mean**2, steps[:, None] ** 2 / 12))
