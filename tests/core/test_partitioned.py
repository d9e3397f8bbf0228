"""Fits that read their points a batch at a time."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from astrokm.core.kmeans.method import KMeansMethod
from astrokm.core.method import PositionBatch
from benchmarks.fields import even
from tests.core.brute import DEG2, vectors


class CountedBatches:
    def __init__(self, positions):
        self.batches, self.passes = np.array_split(positions, 4, axis=1), 0

    def reduce(self, summarise, merge):
        self.passes += 1
        return merge([summarise(PositionBatch(*batch)) for batch in self.batches])


def test_many_centres_take_few_passes_and_give_true_totals():
    positions = np.array(even(200_000, np.random.default_rng(0)))
    batches = CountedBatches(positions)
    solution = KMeansMethod(k=300).fit_partitions(batches)
    assert batches.passes <= 9
    labels = solution.model.label(positions)
    assert_array_equal(np.bincount(labels), solution.clusters.size)
    offsets = vectors(*positions) - vectors(*solution.centers.T)[labels]
    assert solution.inertia == pytest.approx(DEG2 * (offsets**2).sum(), rel=1e-9)
