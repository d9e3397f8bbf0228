"""How two labellings of the same objects agree. docs/statistics.md defines each figure."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np

from astrokm.arrays import Ints, Mask
from astrokm.core.model import BACKGROUND

Fate: TypeAlias = Literal["kept", "split", "merged", "new", "gone"]
NO_PARTNER = -1


@dataclass(frozen=True)
class ClusterFate:
    """What became of a cluster of run A, or where a cluster of run B came from."""

    cluster: int
    size: int  # among the objects that the runs share
    partner: int | None  # the other run's cluster under the best one-to-one matching
    overlap: int  # objects in common with the partner
    jaccard: float  # the overlap, as a share of the objects in either of the two
    fate: Fate
    linked: tuple[int, ...]  # the other run's clusters with which it shares over half of either


@dataclass(frozen=True)
class Agreement:
    """Two runs, A and B, over the objects that they share. The shares are None if `n_both` is 0."""

    table: Ints = field(repr=False)  # (k_a, k_b): objects that are members in both runs
    partners: Ints = field(repr=False)  # (k_a,): the matching cluster of B, or NO_PARTNER
    n_both: int  # members in both runs
    n_moved: int  # of those, the ones whose cluster in B is not their cluster's partner
    to_background: int
    from_background: int
    both_background: int
    ari: float | None
    nmi: float | None
    finer: Literal["a", "b"]  # the run with more clusters; B if they are level
    nested_share: float | None  # objects in the coarser cluster that most of their finer one is in
    clusters_a: tuple[ClusterFate, ...] = field(repr=False)
    clusters_b: tuple[ClusterFate, ...] = field(repr=False)

    def moved(self, labels_a: Ints, labels_b: Ints, background: bool = False) -> Mask:
        """The members of both runs that changed cluster, given the labels that were compared.

        With `background`, also those that went to it or came from it.
        """
        in_both = (labels_a != BACKGROUND) & (labels_b != BACKGROUND)
        changed: Mask = in_both & (np.append(self.partners, NO_PARTNER)[labels_a] != labels_b)
        if background:
            changed |= (labels_a == BACKGROUND) != (labels_b == BACKGROUND)
        return changed


def agree(labels_a: Ints, labels_b: Ints, k_a: int, k_b: int) -> Agreement:
    """Compare two aligned arrays of labels, in which -1 is background."""
    return agreement_of(contingency(labels_a, labels_b, k_a, k_b))


def agreement_of(counts: Ints) -> Agreement:
    """Compare two runs by their `contingency`."""
    table = counts[1:, 1:]
    k_a, k_b = table.shape
    n_both = int(table.sum())
    partners_a, partners_b = _best_matching(table)
    clusters_a, clusters_b = _fates(counts, partners_a, partners_b)
    nested = int(table.max(axis=1 if k_a > k_b else 0, initial=0).sum())
    return Agreement(
        table=table,
        partners=partners_a,
        n_both=n_both,
        n_moved=n_both - sum(cluster.overlap for cluster in clusters_a),
        to_background=int(counts[1:, 0].sum()),
        from_background=int(counts[0, 1:].sum()),
        both_background=int(counts[0, 0]),
        ari=_adjusted_rand(table) if n_both else None,
        nmi=_normalised_information(table) if n_both else None,
        finer="a" if k_a > k_b else "b",
        nested_share=nested / n_both if n_both else None,
        clusters_a=clusters_a,
        clusters_b=clusters_b,
    )


def contingency(labels_a: Ints, labels_b: Ints, k_a: int, k_b: int) -> Ints:
    """The number of objects with each pair of labels; the background is row 0 and column 0."""
    cells = np.multiply(labels_a, k_b + 1, dtype=np.intp)
    cells += labels_b
    cells += k_b + 2
    return np.bincount(cells, minlength=(k_a + 1) * (k_b + 1)).reshape(k_a + 1, k_b + 1)


def _pairs_within(counts: Ints) -> int:
    # A Python integer, as products of these outgrow 64 bits from about 1e5 objects.
    held = counts[counts > 1]
    return int((held * (held - 1)).sum()) // 2


def _adjusted_rand(table: Ints) -> float:
    n = int(table.sum())
    pairs, in_both = n * (n - 1) // 2, _pairs_within(table)
    in_a, in_b = _pairs_within(table.sum(axis=1)), _pairs_within(table.sum(axis=0))
    if in_a == in_b == in_both:
        return 1.0
    return 2 * (pairs * in_both - in_a * in_b) / (pairs * (in_a + in_b) - 2 * in_a * in_b)


def _entropy(counts: Ints) -> float:
    # Sorted, so that renumbering the clusters cannot change the rounding.
    shares = np.sort(counts[counts > 0]) / counts.sum()
    return float(-(shares * np.log(shares)).sum())


def _normalised_information(table: Ints) -> float:
    """Mutual information over the arithmetic mean of the two entropies."""
    apart = _entropy(table.sum(axis=1)) + _entropy(table.sum(axis=0))
    return max(0.0, 2 * (apart - _entropy(table)) / apart) if apart else 1.0


def _best_matching(table: Ints) -> tuple[Ints, Ints]:
    """Each run's partners, under the pairing that leaves the most objects in place."""
    from scipy.optimize import linear_sum_assignment

    rows, columns = linear_sum_assignment(table, maximize=True)
    overlapping = table[rows, columns] > 0
    rows, columns = rows[overlapping], columns[overlapping]
    partners_a, partners_b = (np.full(k, NO_PARTNER) for k in table.shape)
    partners_a[rows], partners_b[columns] = columns, rows
    return partners_a, partners_b


def _fates(
    counts: Ints, partners_a: Ints, partners_b: Ints
) -> tuple[tuple[ClusterFate, ...], tuple[ClusterFate, ...]]:
    table, sizes_a, sizes_b = counts[1:, 1:], counts[1:].sum(axis=1), counts[:, 1:].sum(axis=0)
    links = (table > sizes_a[:, None] // 2) | (table > sizes_b // 2)
    return (
        _side(table, links, (sizes_a, sizes_b), partners_a, ("gone", "split", "merged")),
        _side(table.T, links.T, (sizes_b, sizes_a), partners_b, ("new", "merged", "split")),
    )


def _side(
    table: Ints, links: Mask, sizes: tuple[Ints, Ints], partners: Ints, words: tuple[Fate, ...]
) -> tuple[ClusterFate, ...]:
    """The fates of the rows. `words` are for no link, several links, and a link that is shared."""
    n_links, n_rivals = links.sum(axis=1), links.sum(axis=0)
    cases = [n_links == 0, n_links > 1, links[:, n_rivals > 1].any(axis=1)]
    fates = np.select(cases, words, "kept").tolist()
    overlaps = table.sum(axis=1, where=partners[:, None] == np.arange(table.shape[1]))
    jaccards = overlaps / np.maximum(sizes[0] + np.append(sizes[1], 0)[partners] - overlaps, 1)
    return tuple(
        ClusterFate(
            cluster=cluster,
            size=int(sizes[0][cluster]),
            partner=None if partner == NO_PARTNER else partner,
            overlap=int(overlaps[cluster]),
            jaccard=float(jaccards[cluster]),
            fate=fates[cluster],
            linked=tuple(np.flatnonzero(links[cluster]).tolist()),
        )
        for cluster, partner in enumerate(partners.tolist())
    )
