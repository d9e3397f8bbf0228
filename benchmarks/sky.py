"""`kmeans_sky` beside its peers. Each starts from RA and Dec and ends with labels."""

import warnings
from functools import partial
from statistics import median

import faiss
import numpy as np
import treecorr
from sklearn.cluster import KMeans

import astrokm
from benchmarks.fields import FIELDS
from benchmarks.harness import alternating, heading, in_fresh_process, medians, row, timed

FIRST_FIELD_SEED = 1000  # none of the fields that the search was tuned on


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


PEERS = {
    "astrokm": ours,
    "TreeCorr": by_treecorr,
    "scikit-learn": by_scikit_learn,
    "scikit-learn, n_init=10": partial(by_scikit_learn, n_init=10),
    "faiss": by_faiss,
}


def _measure(cluster, path, k, seed, score):
    warnings.simplefilter("ignore")
    ra_deg, dec_deg, *weights = np.load(path)
    weights = weights[0] if weights else None
    cluster(ra_deg[:3000], dec_deg[:3000], None, 2, 0)  # loads whatever loads late
    found = timed(lambda: cluster(ra_deg, dec_deg, weights, k, seed))
    return found._replace(value=score(unit_vectors(ra_deg, dec_deg), found.value, weights))


def _contest(folder, field, n, k, peers, seeds=3, weighted=False, score=true_inertia):
    for seed in range(seeds):
        rng = np.random.default_rng(FIRST_FIELD_SEED + seed)
        columns = [*FIELDS[field](n, rng), *[rng.lognormal(0, 0.5, n)] * weighted]
        np.save(folder / f"{seed}.npy", columns)

    def contender(cluster):
        return lambda seed: in_fresh_process(
            _measure, cluster, folder / f"{seed}.npy", k, seed, score
        )

    return alternating({name: contender(cluster) for name, cluster in peers.items()}, seeds)


def _table(folder, cases):
    columns = (
        "seconds",
        "× astrokm's",
        "peak MB",
        "inertia, deg²",
        "astrokm's inertia ÷ this",
    )
    heading("field", "n", "k", "by", *columns)
    for field, n, k, names, *weighted in cases:
        peers = {name: PEERS[name] for name in names}
        results = _contest(folder, field, n, k, peers, weighted=bool(weighted))
        for name, found in results.items():
            ratios = [a.value / b.value for a, b in zip(results["astrokm"], found, strict=True)]
            seconds, peak_mb, inertia = medians(found)
            row(
                *(f"{field}{', weighted' * len(weighted)}", f"{n:.0e}", k, name, f"{seconds:.2f}"),
                f"{seconds / medians(results['astrokm']).seconds:.1f}",
                *(f"{peak_mb:.0f}", f"{inertia:.6g}", f"{median(ratios):.4f}, {max(ratios):.4f}"),
            )


def headline(folder):
    cases = [(field, 10**6, k, list(PEERS)) for k in (6, 40) for field in ("even", "clumpy")]
    _table(folder, cases)


def other_fields(folder):
    names = ["astrokm", "TreeCorr", "faiss"]
    cases = [
        (field, 10**6, 40, names) for field in ("stripe", "all_sky", "arcminute", "duplicates")
    ]
    _table(folder, [*cases, ("clumpy", 10**6, 40, names, "weighted")])


def large(folder):
    names = ["astrokm", "TreeCorr", "faiss"]
    sizes = ((10**6, 300), (10**7, 40))
    _table(folder, [(field, n, k, names) for n, k in sizes for field in ("even", "clumpy")])


def _imbalance(points, labels, weights):
    totals = np.bincount(labels, weights)
    return float(np.abs(totals / totals.mean() - 1).max())


def balance(folder):
    peers = {
        "astrokm": partial(ours, balance=True),
        "TreeCorr, alt": partial(by_treecorr, alt=True),
    }
    heading("field (1e6 points, k=60)", "by", "seconds", "worst patch off the mean weight")
    for field in ("even", "clumpy"):
        for weighted in (False, True):
            results = _contest(folder, field, 10**6, 60, peers, weighted=weighted, score=_imbalance)
            for name, found in results.items():
                worst = max(result.value for result in found)
                label = f"{field}{', weighted' * weighted}"
                row(label, name, f"{medians(found).seconds:.2f}", f"{worst:.2%}")
