"""Small skies with clusters where tiling is hardest."""

import numpy as np

from astrokm.core.method import Sample
from astrokm.core.space import Sphere
from astrokm.sky.meaning import Meaning

ASTROMETRY = ("pmra", "pmdec", "parallax")
TILE_OBJECTS = 3300  # cuts `strip` in two, across RA = 20°


def stars(rng, n, place_deg, radius_deg, astrometry):
    places = rng.normal(place_deg, radius_deg / 1.177, (n, 2))
    return np.hstack([places, rng.normal(astrometry, 0.08, (n, 3))]).T


def strip(seed=0):
    """Columns and true labels. Cluster 0 is on the seam; 1 is too, and is near and wide."""
    rng, n = np.random.default_rng(seed), 6000
    places = rng.uniform([10, -4], [30, 4], (n, 2)).T
    field = np.vstack([places, rng.normal(0, 5, (2, n)), rng.gamma(3, 0.2, n)])
    parts = [
        stars(rng, 100, (20, 2.5), 0.08, (3, -4, 0.8)),
        stars(rng, 200, (20, -0.5), 1.2, (20, 15, 9)),
        stars(rng, 60, (13, 1), 0.1, (-4, 2, 0.5)),
        stars(rng, 60, (27, -2), 0.1, (1, 6, 1.0)),
    ]
    sizes = [n, *(part.shape[1] for part in parts)]
    return np.hstack([field, *parts]), np.repeat(np.arange(-1, 4), sizes)


def sample_of(columns, **others):
    errors = [None, None, *np.full((3, columns.shape[1]), 0.06)]
    meanings = [Meaning(), Meaning(), *map(Meaning, ASTROMETRY)]
    return Sample(columns, Sphere(), errors=errors, meanings=meanings, **others)


def best_jaccards(truth, labels):
    """For each true cluster, its overlap with the group that matches it best."""
    return [
        max(np.mean((own & (labels == n))[own | (labels == n)]) for n in range(labels.max() + 1))
        for own in (truth == each for each in range(truth.max() + 1))
    ]
