from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score

from astrokm.analysis.agreement import agree

label_pairs = st.lists(st.tuples(st.integers(-1, 2), st.integers(-1, 3)), max_size=30).map(
    lambda pairs: np.array(pairs, dtype=np.int32).reshape(-1, 2).T
)


def from_flows(flows, k_a, k_b):
    """Compare runs given as {(label in A, label in B): number of objects}."""
    a, b = np.repeat(list(flows), list(flows.values()), axis=0).T
    return agree(a, b, k_a, k_b)


def fates(clusters):
    return [cluster.fate for cluster in clusters]


def assert_scores_match_sklearn(result, a, b):
    assert result.ari == pytest.approx(adjusted_rand_score(a, b), abs=1e-12)
    assert result.nmi == pytest.approx(normalized_mutual_info_score(a, b), abs=1e-12)


@given(label_pairs)
def test_scores_equal_sklearn_over_members_of_both(pair):
    a, b = pair
    both = (a >= 0) & (b >= 0)
    result = agree(a, b, 3, 4)
    if both.any():
        assert_scores_match_sklearn(result, a[both], b[both])
    else:
        assert result.ari is result.nmi is result.nested_share is None


@pytest.mark.parametrize(
    ("a", "b"),
    [([0], [2]), ([0, 0, 0], [1, 1, 1]), ([0, 1, 2], [2, 0, 1]), ([0, 0, 0], [0, 1, 2])],
)
def test_degenerate_scores_equal_sklearn(a, b):
    assert_scores_match_sklearn(agree(np.array(a), np.array(b), 3, 3), a, b)


def test_pair_counts_beyond_64_bits_with_narrow_labels():
    rng = np.random.default_rng(0)
    a = rng.integers(0, 2, 400_000).astype(np.int8)
    b = np.where(rng.random(len(a)) < 0.1, 120, a).astype(np.int8)
    assert_scores_match_sklearn(agree(a, b, 2, 127), a, b)


@given(label_pairs)
def test_matching_is_the_best_of_all_permutations(pair):
    a, b = pair
    result = agree(a, b, 3, 4)
    best = max(
        sum(((a == i) & (b == j)).sum() for i, j in enumerate(p)) for p in permutations(range(4), 3)
    )
    assert result.n_both - result.n_moved == best
    assert result.moved(a, b).sum() == result.n_moved
    for cluster in result.clusters_a:
        if cluster.partner is not None:
            assert result.clusters_b[cluster.partner].partner == cluster.cluster


@given(label_pairs)
def test_swapping_the_runs_mirrors_the_fates(pair):
    mirror = {"kept": "kept", "split": "merged", "merged": "split", "gone": "new"}
    forward, backward = agree(*pair, 3, 4), agree(*pair[::-1], 4, 3)
    assert [mirror[fate] for fate in fates(forward.clusters_a)] == fates(backward.clusters_b)
    assert forward.nested_share == backward.nested_share


def test_renumbering_changes_nothing():
    a = np.random.default_rng(1).integers(0, 50, 2000)
    result = agree(a, 49 - a, 50, 50)
    assert (result.ari, result.nmi, result.n_moved, result.nested_share) == (1, 1, 0, 1)
    assert set(fates(result.clusters_a + result.clusters_b)) == {"kept"}


def test_each_fate():
    flows = {(0, 0): 10, (1, 1): 6, (1, 2): 4, (2, 3): 5, (3, 3): 7, (4, -1): 8, (-1, 4): 3}
    result = from_flows(flows | {(-1, -1): 2}, 5, 5)
    assert fates(result.clusters_a) == ["kept", "split", "merged", "merged", "gone"]
    assert fates(result.clusters_b) == ["kept", "split", "split", "merged", "new"]
    assert [cluster.partner for cluster in result.clusters_a] == [0, 1, None, 3, None]
    split = result.clusters_a[1]
    assert (split.size, split.overlap, split.linked) == (10, 6, (1, 2))
    assert (result.to_background, result.from_background) == (8, 3)
    assert (result.n_both, result.n_moved) == (32, 9)


def test_a_cluster_shared_out_among_its_neighbours_is_gone():
    result = from_flows({(0, 0): 20, (1, 1): 20, (2, 0): 5, (2, 1): 5}, 3, 2)
    assert fates(result.clusters_a) == ["kept", "kept", "gone"]
    assert result.nested_share == 0.9


@pytest.mark.parametrize(("k_a", "k_b"), [(0, 0), (0, 2), (2, 0)])
def test_a_run_may_have_no_clusters(k_a, k_b):
    a, b = (np.array([-1, 0, 1, 1]) if k else np.full(4, -1) for k in (k_a, k_b))
    found = agree(a, b, k_a, k_b)
    assert (found.ari, found.to_background, found.from_background) == (None, 1.5 * k_a, 1.5 * k_b)
    assert [c.fate for c in found.clusters_a + found.clusters_b] == ["gone"] * k_a + ["new"] * k_b
    assert not found.moved(a, b).any()
