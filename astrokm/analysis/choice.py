"""Fit k-means over a range of k, and say which k the data support."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from astrokm.analysis.gap import THRESHOLD, Gaps, gaps, log_inertias
from astrokm.analysis.reference import Outline, Reference, SkyToColumns, from_cones, from_randoms
from astrokm.analysis.scan import Scan, Score
from astrokm.arrays import Floats, Ints
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.fit import fit
from astrokm.core.kmeans.options import Options
from astrokm.core.space import Columns
from astrokm.errors import AstrokmError
from astrokm.sky.cone import Cone

_SILHOUETTE_SAMPLE, _GAP_SAMPLE, _MIN_OBJECTS = 1500, 5000, 8
_EMPTY_AREAS = (
    "This k holds only if the empty areas between the objects were observed: without them, no k "
    "stands out. If the footprint has gaps or an odd shape, give --randoms."
)
_FAR_OBJECTS = (
    "A few far objects stretch the outline, so that the rest can look like one concentration. Cut "
    "them with --where, and scan again."
)


@dataclass(frozen=True)
class OnSky:
    """The objects' sky positions and any cones that selected them, for a scan on positions."""

    ra_deg: Floats
    dec_deg: Floats
    to_columns: SkyToColumns
    cones: Sequence[Cone] = ()


@dataclass(frozen=True)
class Randoms:
    """A catalogue of random points, which have the selection's footprint and no clusters."""

    name: str
    columns: Columns


def silhouette(apart: Floats, labels: Ints) -> float | None:
    """The mean silhouette (Rousseeuw 1987), from the distances between objects."""
    _, own, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if len(sizes) < 2:
        return None
    rows = np.arange(len(labels))
    totals = np.add.reduceat(apart[own.argsort()], sizes.cumsum() - sizes).T
    within = totals[rows, own] / np.maximum(sizes[own] - 1, 1)
    totals[rows, own] = np.inf
    between = (totals / sizes).min(axis=1)
    scores = (between - within) / np.maximum(np.maximum(between, within), 1e-300)
    return float((scores * (sizes[own] > 1)).mean())


def scan_k(
    data: Dataset,
    weights: Floats | None,
    ks: Sequence[int],
    seed: int,
    sky: OnSky | None = None,
    randoms: Randoms | None = None,
) -> Scan:
    """Fit each k to all the objects, and judge it by the gap statistic of a seeded sample."""
    ks, remarks = _possible(data, ks)
    counted = np.arange(data.n) if weights is None else np.flatnonzero(weights)
    size = min(len(counted), max(_GAP_SAMPLE, 100 * ks[-1]))
    rows = np.random.default_rng(seed).choice(counted, size, replace=False)
    columns = [column[rows] for column in data.columns]
    weights = None if weights is None else weights[rows]
    if sky is None:
        outline = Outline.of_features(columns, data.space)
    else:
        outline = Outline.on_sky(sky.ra_deg[rows], sky.dec_deg[rows], sky.to_columns)
    own = log_inertias(columns, data.space, weights, ks, seed)

    def against(reference: Reference) -> Gaps:
        return gaps(own, reference, data.space, weights, ks, seed)

    if randoms is not None:
        reference = from_randoms(randoms.columns, size, randoms.name)
    else:
        reference = (
            from_cones(sky.cones, size, sky.to_columns) if sky and sky.cones else outline.hull()
        )
    found = against(reference)
    remarks += _remarks(found)
    if outline.stretched and not (randoms or (sky and sky.cones)):
        remarks.append(_FAR_OBJECTS)
    in_doubt = found.recommended_k and sky and not randoms
    if in_doubt and (tight := outline.tight()) and not against(tight).recommended_k:
        remarks.append(_EMPTY_AREAS)
    scores = _scores(data, rows[:_SILHOUETTE_SAMPLE], found, seed)
    return Scan(scores, found.recommended_k, reference.description, _verdict(found), tuple(remarks))


def _possible(data: Dataset, ks: Sequence[int]) -> tuple[list[int], list[str]]:
    """Keep each k that is below the number of distinct points, with a remark if any is not."""
    distinct = data.count_distinct(max(ks[-1] + 1, _MIN_OBJECTS))
    if distinct < max(_MIN_OBJECTS, ks[0] + 1):
        raise AstrokmError(f"{distinct} distinct points are too few to choose k from {ks[0]} up.")
    kept = [k for k in ks if k < distinct]
    remark = f"There are only {distinct} distinct points, so the scan stops at k={kept[-1]}."
    return kept, [remark] * (len(kept) < len(ks))


def _scores(data: Dataset, rows: Ints, found: Gaps, seed: int) -> tuple[Score, ...]:
    points = data.space.embed([column[rows] for column in data.columns]).T
    apart, scores = cdist(points, points), []
    for k, gap, error in zip(found.ks, found.gap.tolist(), found.error.tolist(), strict=True):
        result = fit(data, k, Options(seed=seed))
        judged = (None, None) if np.isnan(gap) else (gap, error)
        width = silhouette(apart, result.labels[rows])
        scores.append(Score(k, result.mean_distance, result.inertia, width, *judged))
    return tuple(scores)


def _verdict(found: Gaps) -> str:
    k, gap, error = found.ks[found.best], found.gap[found.best], found.error[found.best]
    evidence = f"{gap:.3f} ± {error:.3f}"
    if found.recommended_k is None:
        return (
            f"No k is recommended: the largest gap, {evidence} at k={k}, is under {THRESHOLD} "
            "times its error, so these objects cannot be told from an even field."
        )
    meaning = ", one concentration" if k == 1 else ""
    return f"Recommended: k={k}{meaning}. Its gap is the largest, at {evidence}."


def _remarks(found: Gaps) -> list[str]:
    k, remarks = found.recommended_k, []
    if k and (ties := found.near_ties()):
        remarks.append(f"Nearly as good: k={', '.join(map(str, ties))}.")
    if k and (k == found.ks[-1] or k == found.ks[0] > 1):
        remarks.append(
            f"k={k} is at the end of the range, so the best k may lie beyond. Scan a wider one "
            "with `astrokm elbow --k FIRST..LAST`."
        )
    return remarks
