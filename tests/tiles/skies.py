"""Small skies with clusters where tiling is hardest."""

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from astrokm.core.method import Sample
from astrokm.core.space import Sphere
from astrokm.core.tiles import layout
from astrokm.sky.meaning import Meaning

ASTROMETRY = ("pmra", "pmdec", "parallax")


def shrink_tiles(patch, n_objects=3300):
    """By default this cuts `strip` in two, across RA = 20°."""
    for name in ("UNCUT_OBJECTS", "TILE_OBJECTS"):
        patch.setattr(layout, name, n_objects)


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


def strip_table():
    """The strip as Gaia would list it, in no order. The first star of the field has no parallax."""
    (columns, truth), rng = strip(), np.random.default_rng(1)
    order = np.append(0, 1 + rng.permutation(len(truth) - 1))
    table = {"source_id": np.arange(len(truth)), "ra": columns[0, order], "dec": columns[1, order]}
    for name, values in zip(ASTROMETRY, columns[2:, order].astype("f4"), strict=True):
        table |= {name: values, f"{name}_error": rng.uniform(0.05, 0.07, len(truth)).astype("f4")}
    table["parallax"] = pa.array(table["parallax"], mask=order == 0)
    magnitudes = np.append(15, rng.uniform(14, 20, len(truth) - 1)).round(1).astype("f4")
    return pa.table({**table, "phot_g_mean_mag": magnitudes, "planted": truth[order]})


def write_files(table, folder):
    """Three files, each of which covers the whole area."""
    folder.mkdir()
    paths, rows = [folder / f"{n}.parquet" for n in range(3)], -(-len(table) // 3)
    for number, path in enumerate(paths):
        parquet.write_table(table.slice(number * rows, rows), path, row_group_size=1000)
    return paths
