"""Clusters that may be no more than the footprint of one survey."""

from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats, Ints, Mask, Texts

MAX_JUDGED = 50_000  # more objects than this are judged on a sample
_FALSE_ALARM = 1e-3
_SUBSTANTIAL_REST = 0.2
_GAIA, _GAIA_RELEASES = "Gaia ", ("Gaia DR", "Gaia EDR")
# SIMBAD's marks for proper names and for kinds of star name, which no survey owns.
_NOT_CATALOGUES = {"", "NAME", "*", "**", "V*", "Cl*"}


@dataclass(frozen=True)
class PosingSurvey:
    """A survey, known by the prefix of its names, that dominates some clusters but not the rest."""

    prefix: str
    clusters: tuple[int, ...]
    shares: tuple[float, ...]  # of each of those clusters
    rest_share: float  # of the objects outside every cluster that it makes up most of
    total_share: float  # of all the objects
    where: str  # an SQL condition that leaves its objects out


def find_posing_surveys(names: Texts, labels: Ints) -> list[PosingSurvey]:
    """Find the name prefixes that dominate some clusters, commonest first. -1 is in no cluster."""
    prefixes, codes = _prefixes(names)
    groups = labels.astype(np.intp) + 1
    sizes = np.bincount(groups, minlength=1)
    surveys = []
    for code in _majority_codes(codes, groups, sizes):
        counts = np.bincount(groups[codes == code], minlength=len(sizes))
        prefix = prefixes[code]
        if prefix not in _NOT_CATALOGUES and prefix.isprintable():
            surveys.append(_judge(prefix, counts, sizes))
    return sorted(filter(None, surveys), key=lambda survey: -survey.total_share)


def _prefixes(names: Texts) -> tuple[list[str], Ints]:
    """The distinct prefixes, "" standing for none, and the place of each name's among them."""
    heads = [
        name[: name.find(" ", len(_GAIA) if name.startswith(_GAIA_RELEASES) else 0) + 1]
        if name
        else ""
        for name in names.tolist()
    ]
    places = {head: place for place, head in enumerate(dict.fromkeys(heads))}
    codes = np.fromiter(map(places.__getitem__, heads), np.intp, len(heads))
    return [head[:-1] for head in places], codes


def _majority_codes(codes: Ints, groups: Ints, sizes: Ints) -> list[int]:
    """The prefixes that make up most of some group."""
    cells, counts = np.unique(codes * len(sizes) + groups, return_counts=True)
    code, group = np.divmod(cells, len(sizes))
    return sorted(set(code[(2 * counts > sizes[group]) & (counts > 1)].tolist()))


def _judge(prefix: str, counts: Ints, sizes: Ints) -> PosingSurvey | None:
    """Test one prefix, given its count in each cluster. Entry 0 is for the objects in none."""
    n, total = sizes.sum(), counts.sum()
    most = (2 * counts > sizes) & (np.arange(len(sizes)) > 0)
    flagged = np.flatnonzero(most & _beyond_chance(counts, sizes))
    if not len(flagged):
        return None
    n_rest, shares = sizes[~most].sum(), tuple((counts[flagged] / sizes[flagged]).tolist())
    rest_share = float(counts[~most].sum() / max(n_rest, 1))
    # A catalogue that fills all but a corner of the field is the field, not a patch in it.
    is_most_elsewhere = (2 * (total - counts) >= n - sizes)[flagged].all()
    if 2 * rest_share >= max(shares) or (is_most_elsewhere and n_rest < _SUBSTANTIAL_REST * n):
        return None
    clusters = tuple((flagged - 1).tolist())
    return PosingSurvey(prefix, clusters, shares, rest_share, float(total / n), _without(prefix))


def _beyond_chance(counts: Ints, sizes: Ints) -> Mask:
    """Flag the clusters in which a prefix is commoner than elsewhere, by a likelihood ratio."""
    n, total = sizes.sum(), counts.sum()
    apart = _log_likelihood(counts, sizes) + _log_likelihood(total - counts, n - sizes)
    convincing = apart - _log_likelihood(total, n) > np.log(len(sizes) / _FALSE_ALARM)
    found: Mask = convincing & (counts * n > total * sizes)
    return found


def _log_likelihood(hits: Ints | int, trials: Ints | int) -> Floats:
    """Give the binomial log likelihood of some counts, at their own observed rate."""
    both = np.array([hits, trials - hits])
    total: Floats = (both * np.log(np.maximum(both, 1) / np.maximum(trials, 1))).sum(axis=0)
    return total


def _without(prefix: str) -> str:
    # Unlike LIKE, this minds case, has no wildcards, and keeps objects with no name.
    """Write the SQL condition that leaves out the objects whose names have this prefix."""
    head = prefix + " "
    quoted = head.replace("'", "''")
    condition = f"substr(name, 1, {len(head)}) IS NOT '{quoted}'"
    if head == _GAIA:
        return f"({condition} OR name GLOB 'Gaia DR*' OR name GLOB 'Gaia EDR*')"
    return condition
