"""How two labellings of the same objects agree. docs/comparing.md defines each figure."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

import numpy as np

from astrokm.analysis.statistics.members import by_cluster
from astrokm.arrays import Ints, Mask
from astrokm.core.model import BACKGROUND

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Fate: TypeAlias = Literal["kept", "split", "merged", "new", "gone"]
NO_PARTNER = -1


@dataclass(frozen=True)
class ClusterFate:
    """What became of a cluster of run A, or where a cluster of run B came from."""

    cluster: int
    size: int  # among the objects that the runs share
    partner: int | None  # the other run's cluster under the best one-to-one matching
    overlap: int  # objects in common with the partner
    fate: Fate
    linked: tuple[int, ...]  # the other run's clusters with which it shares over half of either


class Agreement:
    """The comparison of runs A and B over their shared objects, made from a `contingency` table."""

    def __init__(self, counts: "csr_array") -> None:
        self.table = table = counts[1:, 1:]  # (k_a, k_b): objects that are members in both runs
        self.n_shared = int(counts.sum())
        self.n_both = n_both = int(table.sum())
        self.to_background = int(counts[1:].sum()) - n_both
        self.from_background = int(counts[:, 1:].sum()) - n_both
        # For each cluster of A, the matching one of B, or NO_PARTNER.
        self.partners, partners_b = _best_matching(table)
        self.clusters_a = _fates(counts, self.partners, ("gone", "split", "merged"))
        self.clusters_b = _fates(counts.T.tocsr(), partners_b, ("new", "merged", "split"))
        self.n_moved = n_both - sum(cluster.overlap for cluster in self.clusters_a)
        self.ari = _adjusted_rand(table) if n_both else None
        self.nmi = _normalised_information(table) if n_both else None
        finer = table if table.shape[0] > table.shape[1] else table.T
        self.nested_share = int(finer.max(axis=1).sum()) / n_both if n_both else None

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
    return Agreement(contingency(labels_a, labels_b, k_a, k_b))


def contingency(labels_a: Ints, labels_b: Ints, k_a: int, k_b: int) -> "csr_array":
    """The number of objects with each pair of labels; the background is row 0 and column 0.

    The table is sparse, as two runs of ten thousand groups would fill a gigabyte with zeros.
    """
    from scipy.sparse import csr_array

    cells = np.multiply(labels_a, k_b + 1, dtype=np.intp) + labels_b + k_b + 2
    cells, counts = np.unique(cells, return_counts=True)
    return csr_array((counts, np.divmod(cells, k_b + 1)), shape=(k_a + 1, k_b + 1))


def _pairs_within(counts: Ints) -> int:
    # A Python integer, as products of these outgrow 64 bits from about 1e5 objects.
    held = counts[counts > 1]
    return int((held * (held - 1)).sum()) // 2


def _adjusted_rand(table: "csr_array") -> float:
    n = int(table.sum())
    pairs, in_both = n * (n - 1) // 2, _pairs_within(table.data)
    in_a, in_b = _pairs_within(table.sum(axis=1)), _pairs_within(table.sum(axis=0))
    if in_a == in_b == in_both:
        return 1.0
    return 2 * (pairs * in_both - in_a * in_b) / (pairs * (in_a + in_b) - 2 * in_a * in_b)


def _entropy(counts: Ints) -> float:
    # Sorted, so that renumbering the clusters cannot change the rounding.
    shares = np.sort(counts[counts > 0]) / counts.sum()
    return float(-(shares * np.log(shares)).sum())


def _normalised_information(table: "csr_array") -> float:
    """Mutual information over the arithmetic mean of the two entropies."""
    apart = _entropy(table.sum(axis=1)) + _entropy(table.sum(axis=0))
    return max(0.0, 2 * (apart - _entropy(table.data)) / apart) if apart else 1.0


def _best_matching(table: "csr_array") -> tuple[Ints, Ints]:
    """Each run's partners, under the pairing that leaves the most objects in place."""
    # scipy.optimize has a dense solver, but takes far longer to import.
    from scipy.sparse import csgraph, eye_array, hstack

    # Each row may also take a column of its own, which stands for no partner.
    scores = hstack([table + (table > 0), eye_array(table.shape[0])], "csr")
    rows, columns = csgraph.min_weight_full_bipartite_matching(scores, maximize=True)
    rows, columns = rows[columns < table.shape[1]], columns[columns < table.shape[1]]
    partners_a, partners_b = (np.full(k, NO_PARTNER) for k in table.shape)
    partners_a[rows], partners_b[columns] = columns, rows
    return partners_a, partners_b


def _fates(counts: "csr_array", partners: Ints, words: tuple[Fate, ...]) -> list[ClusterFate]:
    """Say whether each row's cluster was kept, split, merged or lost.

    Two clusters are linked if they share over half of either. `words` names three cases: a cluster
    with no link, one with several, and one whose linked cluster has several.
    """
    table, sizes, k = counts[1:, 1:].tocoo(), counts[1:].sum(axis=1), len(partners)
    (rows, columns), shared = table.coords, table.data
    overlaps = np.bincount(rows, shared * (partners[rows] == columns), k).astype(int)
    links = shared > np.minimum(sizes[rows], counts[:, 1:].sum(axis=0)[columns]) // 2
    rows, columns = rows[links], columns[links]
    n_links, contested = np.bincount(rows, minlength=k), np.bincount(columns)[columns] > 1
    cases = [n_links == 0, n_links > 1, np.bincount(rows, contested, k) > 0]
    fates, linked = np.select(cases, words, "kept").tolist(), by_cluster(columns, rows, k)
    return [
        ClusterFate(
            cluster=cluster,
            size=int(sizes[cluster]),
            partner=None if partner == NO_PARTNER else partner,
            overlap=int(overlaps[cluster]),
            fate=fates[cluster],
            linked=tuple(sorted(linked[cluster].tolist())),
        )
        for cluster, partner in enumerate(partners.tolist())
    ]
