"""`kmeans_sky` beside its peers. Each starts from RA and Dec and ends with labels."""

import multiprocessing
import warnings
from functools import partial
from itertools import chain, product
from statistics import median

import faiss
import numpy as np
import treecorr
from sklearn.cluster import KMeans

import astrokm
from benchmarks.fields import FIELDS
from benchmarks.harness import Measured, heading, in_fresh_process, medians, row, timed
from benchmarks.speed_plot import draw_speedups

FIRST_FIELD_SEED = 4000  # none of the fields that the search was tuned on
KINDS = ("even", "clumpy")


def unit_vectors(ra_deg, dec_deg):
    ra, dec = np.radians(ra_deg), np.radians(dec_deg)
    return np.column_stack([np.cos(dec) * np.cos(ra), np.cos(dec) * np.sin(ra), np.sin(dec)])


def true_inertia(points, labels, weights=None):
    """Of these labels, about each cluster's best centre on the sphere, in deg²."""
    weights = np.ones(len(labels)) if weights is None else weights
    centers = np.column_stack([np.bincount(labels, weights * axis) for axis in points.T])
    centers /= np.maximum(np.linalg.norm(centers, axis=1, keepdims=True), 1e-300)
    return float(
        np.degrees(1) ** 2 * (weights * ((points - centers[labels]) ** 2).sum(axis=1)).sum()
    )


def ours(ra_deg, dec_deg, weights, k, seed, **options):
    return astrokm.kmeans_sky(ra_deg, dec_deg, k, weights=weights, seed=seed, **options).labels


def by_treecorr(ra_deg, dec_deg, weights, k, seed, **options):
    catalog = treecorr.Catalog(ra=ra_deg, dec=dec_deg, w=weights, ra_units="deg", dec_units="deg")
    return catalog.getNField().run_kmeans(k, rng=np.random.default_rng(seed), **options)[0]


def by_scikit_learn(ra_deg, dec_deg, weights, k, seed, **options):
    model = KMeans(k, random_state=seed, **options)
    return model.fit(unit_vectors(ra_deg, dec_deg), sample_weight=weights).labels_


def by_faiss(ra_deg, dec_deg, weights, k, seed):
    points = unit_vectors(ra_deg, dec_deg)
    points = (points - points.mean(axis=0)).astype(np.float32)
    model = faiss.Kmeans(3, k, seed=seed, min_points_per_centroid=1)
    model.train(points, weights=None if weights is None else weights.astype(np.float32))
    return model.index.search(points, 1)[1].ravel()


def _imbalance(points, labels, weights):
    totals = np.bincount(labels, weights)
    return float(np.abs(totals / totals.mean() - 1).max())


def _measure(cluster, path, k, seed, score):
    warnings.simplefilter("ignore")
    ra_deg, dec_deg, *weights = np.load(path)
    weights = weights[0] if weights else None
    cluster(ra_deg[:3000], dec_deg[:3000], None, 2, 0)  # loads whatever loads late
    found = timed(lambda: cluster(ra_deg, dec_deg, weights, k, seed))
    return found._replace(
        value=score and score(unit_vectors(ra_deg, dec_deg), found.value, weights)
    )


def _contest(folder, field, n, k, clusters, weighted=False, score=true_inertia, patient=True):
    """Each contender's results on three fields, in turn and in a fresh process each.

    Unless `patient`, a later one is stopped two seconds after the first's time, and has no value.
    """
    results = []
    for seed in range(3):
        if not (path := folder / f"{field}-{n}-{seed}-{weighted}.npy").exists():
            rng = np.random.default_rng(FIRST_FIELD_SEED + seed)
            np.save(path, [*FIELDS[field](n, rng), *[rng.lognormal(0, 0.5, n)] * weighted])
        results.append(found := [])
        for cluster in clusters:
            limit = None if patient or not found else found[0].seconds + 2
            try:
                found.append(in_fresh_process(_measure, cluster, path, k, seed, score, limit=limit))
            except multiprocessing.TimeoutError:
                found.append(Measured(found[0].seconds, 0))
    return list(zip(*results, strict=True))


def _inertia_ratios(first, second):
    ratios = [a.value / b.value for a, b in zip(first, second, strict=True)]
    return f"{median(ratios):.4f}, {max(ratios):.4f}"


def speed(folder):
    """Against TreeCorr over n and k. It also draws the plot of the performance page."""
    names = ("seconds", "TreeCorr's", "speed-up", "inertia ÷ TreeCorr's")
    heading(
        "n",
        "k",
        *(f"{kind}: {name}" if name == names[0] else name for kind in KINDS for name in names),
        "peak MB, TreeCorr's",
    )
    speedups = {}
    for n, k in product((10**4, 10**5, 10**6), (6, 40, 300, 1000, 5000)):
        if n < 10 * k:
            continue
        cells = []
        for kind in KINDS:
            results = _contest(folder, kind, n, k, [ours, by_treecorr])
            own, theirs = map(medians, results)
            speedups[kind, n, k] = speedup = theirs.seconds / own.seconds
            cells += [
                f"{own.seconds:.2f}",
                f"{theirs.seconds:.2f}",
                f"{speedup:.1f}",
                _inertia_ratios(*results),
            ]
        row(f"{n:.0e}", k, *cells, f"{own.peak_mb:.0f}, {theirs.peak_mb:.0f}")
    draw_speedups(speedups)


def quality(folder):
    heading("field", "n", "k", "seconds", "scikit-learn's", "inertia ÷ scikit-learn's")
    for n, k, kind in product((10**5, 10**6), (6, 40), KINDS):
        results = _contest(folder, kind, n, k, [ours, partial(by_scikit_learn, n_init=10)])
        times = (f"{medians(found).seconds:.2f}" for found in results)
        row(kind, f"{n:.0e}", k, *times, _inertia_ratios(*results))


def variants(folder):
    names = ("trimmed, s", "÷ plain", "balanced, s", "÷ TreeCorr's `alt`", "worst patch")
    heading("field", "n", "k", *names)
    trimming = [partial(ours, trim=0.2), ours]
    balancing = [partial(ours, balance=True), partial(by_treecorr, alt=True)]
    for n, k, kind in product((10**5, 10**6), (40, 300, 1000), KINDS):
        trimmed, plain = map(medians, _contest(folder, kind, n, k, trimming, score=None))
        own, theirs = _contest(folder, kind, n, k, balancing, score=_imbalance, patient=False)
        seconds, stopped = medians(own).seconds, any(found.value is None for found in theirs)
        row(
            *(
                kind,
                f"{n:.0e}",
                k,
                f"{trimmed.seconds:.2f}",
                f"{trimmed.seconds / plain.seconds:.1f}",
            ),
            *(f"{seconds:.2f}", f"{'under ' * stopped}{seconds / medians(theirs).seconds:.1f}"),
            f"{max(found.value for found in own):.2%}",
        )


def other_fields(folder):
    heading(
        "field",
        "n",
        "seconds",
        "TreeCorr's",
        "inertia ÷ TreeCorr's",
        "faiss's",
        "inertia ÷ faiss's",
    )
    shapes = [(field, 10**6, False) for field in ("stripe", "all_sky", "arcminute", "duplicates")]
    for field, n, weighted in [*shapes, ("clumpy", 10**6, True), ("even", 10**7, False)]:
        own, *peers = _contest(folder, field, n, 40, [ours, by_treecorr, by_faiss], weighted)
        cells = ((f"{medians(found).seconds:.2f}", _inertia_ratios(own, found)) for found in peers)
        row(
            field + ", weighted" * weighted,
            f"{n:.0e}",
            f"{medians(own).seconds:.2f}",
            *chain(*cells),
        )
