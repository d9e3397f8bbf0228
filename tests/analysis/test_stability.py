import numpy as np
import pytest

import astrokm
from astrokm.analysis.stability import bootstrap_stability
from astrokm.errors import AstrokmError


def test_equals_the_definition_by_sets():
    labels, calls = np.array([0] * 12 + [1] * 8 + [2] + [-1] * 4), []

    def refit(index, counts, seed):
        assert counts.sum() == len(labels) and counts.min() > 0
        calls.append((index, np.random.default_rng(seed).integers(-1, 3, len(index))))
        return calls[-1][1]

    def best(old, index, new):
        return max(len(old & (c := set(index[new == j]))) / len(old | c) for j in range(3))

    found = bootstrap_stability(labels, 3, refit, 20, seed=1)
    for cluster in range(3):
        drawn = [(set(index[labels[index] == cluster]), index, new) for index, new in calls]
        assert found[cluster] == pytest.approx(np.mean([best(*d) for d in drawn if d[0]]))
    assert found.tolist() == bootstrap_stability(labels, 3, refit, 20, seed=1).tolist()


def test_a_real_clump_is_stable_and_slices_of_a_round_blob_are_not():
    rng = np.random.default_rng(0)
    points = np.vstack([rng.normal(0, 1, (300, 2)), rng.normal(30, 0.1, (30, 2))])
    labels = astrokm.kmeans(points, 4).labels

    def refit(index, counts, seed):
        return astrokm.kmeans(points[index], 4, weights=counts, seed=seed).labels

    stability = bootstrap_stability(labels, 4, refit, 10, seed=0)
    assert stability[labels[-1]] == 1
    assert np.delete(stability, labels[-1]).max() < 0.9


def test_too_few_objects_to_resample_give_no_figure():
    assert np.isnan(bootstrap_stability(np.arange(20), 20, pytest.fail, 5, seed=0)).all()


@pytest.mark.parametrize("n_resamples", [0, -1, 10**6])
def test_bad_counts_are_refused(n_resamples):
    with pytest.raises(AstrokmError, match="--bootstrap"):
        bootstrap_stability(np.zeros(3, int), 1, pytest.fail, n_resamples, seed=0)


def test_a_refit_may_find_any_number_of_clusters():
    labels = np.repeat([0, 1], 50)
    assert bootstrap_stability(labels, 2, lambda rows, *_: 7 * labels[rows], 3, 0).tolist() == [
        1,
        1,
    ]
    assert bootstrap_stability(labels, 2, lambda rows, *_: 0 * rows - 1, 3, 0).tolist() == [0, 0]
