"""Patches that a gap in the footprint cuts into separate pieces."""

import numpy as np

from astrokm.analysis.statistics.members import by_cluster
from astrokm.arrays import Floats, Ints
from astrokm.sky.vectors import unit_vectors

# Linking each object to this many neighbours joins up any field without gaps, even or clumpy.
_NEIGHBOURS = 8
# Each patch is judged on a sample, as large as this many distances in all allow.
_DISTANCES, _SAMPLE_RANGE = 20_000_000, (200, 1_000)


def separate_pieces(ra_deg: Floats, dec_deg: Floats, labels: Ints, k: int) -> list[int]:
    """The patches with members on both sides of a gap that is wide against their spacing."""
    rng = np.random.default_rng(0)
    most = int(np.clip(np.sqrt(_DISTANCES / max(k, 1)), *_SAMPLE_RANGE))
    samples = (
        rng.choice(rows, min(len(rows), most), replace=False)
        for rows in by_cluster(np.arange(len(labels)), labels, k)
    )
    return [
        patch for patch, rows in enumerate(samples) if not _connected(ra_deg[rows], dec_deg[rows])
    ]


def _connected(ra_deg: Floats, dec_deg: Floats) -> bool:
    """Whether steps between near neighbours lead from any position to all the others."""
    distinct = np.unique(ra_deg + 1j * dec_deg)
    if len(distinct) <= _NEIGHBOURS:
        return True
    vectors = unit_vectors(distinct.real, distinct.imag)
    vectors -= vectors[:, :1]  # so that arcseconds survive the rounding
    # Each row holds squared distances, less a constant of its own.
    distances = (vectors**2).sum(axis=0) - 2 * vectors.T @ vectors
    links = distances <= np.partition(distances, _NEIGHBOURS)[:, [_NEIGHBOURS]]
    links |= links.T
    reached = front = links[0]
    while front.any():
        front = links[front].any(axis=0) & ~reached
        reached = reached | front
    return bool(reached.all())
