"""From a sample to the mixture that the search starts with. Hopeless samples are refused."""

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats
from astrokm.core.checks import checked_columns, require_covered, require_distinct, require_enough
from astrokm.core.groups import tuning
from astrokm.core.groups.layout import Layout
from astrokm.core.groups.mixture import Mixture
from astrokm.core.groups.objects import Scaling
from astrokm.core.method import Sample
from astrokm.core.space import Sphere
from astrokm.sky.meaning import Meaning


def started(sample: Sample, seed: int) -> tuple[Mixture, Scaling]:
    """A mixture of the field alone, and the scaling of its objects, whatever their order."""
    require_enough(len(sample.columns[0]), "objects")
    rng, vectors = np.random.default_rng(seed), Sphere().embed(sample.columns)
    order = np.lexsort([np.sum(sample.columns, axis=0), vectors[0] + np.e * vectors[1], vectors[2]])
    vectors[:, order] = _unrounded(vectors[:, order], rng)
    order = order[np.argsort(vectors[2, order], kind="stable")]
    vectors, randoms = vectors.take(order, axis=1), None
    if sample.randoms_deg is not None:
        randoms = Sphere().embed(checked_columns(sample.randoms_deg, Sphere()))
        require_enough(randoms.shape[1], "randoms")
    layout, features = Layout(vectors, randoms), [each[order] for each in sample.columns[2:]]
    require_covered(1 if randoms is None else layout.footprint.holds(vectors).mean())
    errors = sample.errors and [own if own is None else own[order] for own in sample.errors[2:]]
    meanings = sample.meanings[2:] if sample.meanings else [Meaning()] * len(features)
    scaling = Scaling.of(features, errors, meanings, layout.even)
    objects = scaling.objects(vectors, features, errors)
    require_distinct(objects.values[:, :: 1 + len(order) // tuning.FITTED_ROWS], scaling.used)
    # Each object's random number goes by its rank from the middle, which no turn of the sky alters.
    ranks = np.einsum("i,in->n", layout.footprint.axes[2], vectors).argsort().argsort()
    return Mixture(objects, layout, rng.random(len(order))[ranks]), scaling


def _unrounded(vectors: Floats, rng: np.random.Generator) -> Floats:
    """Scatter the objects that share a position, as rounded ones do, towards the next position.

    The vectors must be sorted. Left in heaps, such objects would pass for very dense groups.
    """
    first = np.append(True, np.diff(vectors).any(axis=0))
    require_enough(first.sum(), "distinct positions")
    heaped = np.flatnonzero(~first | np.append(~first[1:], False))
    if len(heaped):
        gaps = KDTree(vectors.T[first], balanced_tree=False).query(vectors.T[heaped], [2])[0].T
        moved = vectors[:, heaped] + gaps / 2 * rng.normal(size=(3, len(heaped)))
        vectors[:, heaped] = moved / np.linalg.norm(moved, axis=0)
    return vectors
