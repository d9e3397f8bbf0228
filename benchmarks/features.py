"""`kmeans` and `elbow` beside scikit-learn with ten starts, on small and on published sets."""

import time
from functools import partial

import numpy as np
from sklearn.cluster import KMeans

import astrokm
from benchmarks.harness import PUBLIC_DATA, alternating, heading, medians, row, timed
from benchmarks.sky import true_inertia, unit_vectors

SETS_PER_SIZE = 24


def _points(kind, n, d, rng):
    """Even, one Gaussian, equal blobs, or unequal blobs with heavy tails."""
    if kind < 2:
        return rng.normal(size=(n, d)) * rng.uniform(0.5, 2, d) if kind else rng.random((n, d))
    blobs = int(rng.integers(3, 25))
    centers = rng.uniform(-10, 10, (blobs, d))
    if kind == 2:
        return centers[rng.integers(blobs, size=n)] + rng.normal(0, rng.uniform(0.7, 3), (n, d))
    which = rng.choice(blobs, n, p=rng.dirichlet(np.ones(blobs)))
    return centers[which] + rng.standard_t(4, (n, d)) * rng.uniform(0.3, 2, blobs)[which, None]


def _rested(work):
    # scikit-learn's threads spin for a while after it returns, and would slow whoever is next.
    time.sleep(0.1)
    return timed(work)


def _pair(points, k, rounds):
    contenders = {
        "ours": lambda seed: _rested(lambda: astrokm.kmeans(points, k, seed=seed).inertia),
        "theirs": lambda seed: _rested(
            lambda: KMeans(k, n_init=10, random_state=seed).fit(points).inertia_
        ),
    }
    return [medians(found) for found in alternating(contenders, rounds).values()]


def small_sets(folder):
    heading(
        "points",
        "features",
        "sets",
        "median ms",
        "time ÷ theirs: median, worst",
        "slower",
        "inertia ÷ theirs: median, worst",
        "over 1.001",
    )
    rng = np.random.default_rng(1000)
    _pair(rng.random((300, 2)), 3, 1)
    for n in (300, 2000, 20_000, 100_000):
        wide, pairs = n > 20_000, []
        for index in range(4 if wide else SETS_PER_SIZE):
            points = _points(index % 4, n, 10 if wide else int(rng.integers(2, 6)), rng)
            pairs.append(_pair(points, int(rng.choice([2, 3, 4, 6, 8, 10, 15, 20, 40])), 3))
        times, inertias = (np.array([a[part] / b[part] for a, b in pairs]) for part in (0, 2))
        row(
            *(f"{n:,}", "10" if wide else "2 to 5", len(pairs)),
            f"{1000 * np.median([ours.seconds for ours, _ in pairs]):.0f}",
            *(f"{np.median(times):.2f}, {times.max():.2f}", (times > 1).sum()),
            *(f"{np.median(inertias):.4f}, {inertias.max():.4f}", (inertias > 1.001).sum()),
        )


def _finds_all(true_centers, centers):
    nearest = ((centers[:, None] - true_centers) ** 2).sum(axis=2).argmin(axis=1)
    return len(set(nearest)) == len(true_centers)


def _franti():
    heading(
        "Fränti's set", "k", "seeds of 10 that find every cluster", "scikit-learn's default", "ms"
    )
    for name in ("s1", "s3", "a1", "a3", "unbalance", "birch1"):
        points, labels = (
            np.loadtxt(PUBLIC_DATA / "franti" / f"{name}.{part}.gz") for part in ("data", "labels0")
        )
        truth = np.array([points[labels == label].mean(axis=0) for label in np.unique(labels)])
        ours = [timed(partial(astrokm.kmeans, points, len(truth), seed=seed)) for seed in range(10)]
        theirs = [KMeans(len(truth), random_state=seed).fit(points) for seed in range(10)]
        row(
            *(name, len(truth), sum(_finds_all(truth, found.value.centers) for found in ours)),
            sum(_finds_all(truth, model.cluster_centers_) for model in theirs),
            f"{1000 * np.median([found.seconds for found in ours]):.0f}",
        )


def _sky_file(db, label, path, k, **options):
    db.ingest(PUBLIC_DATA / path, **options)
    members = db.run(k=1).members
    ra_deg, dec_deg = members["ra_deg"].data, members["dec_deg"].data
    points = unit_vectors(ra_deg, dec_deg)
    contenders = {
        "ours": lambda seed: _rested(
            lambda: astrokm.kmeans_sky(ra_deg, dec_deg, k, seed=seed).labels
        ),
        "theirs": lambda seed: _rested(
            lambda: KMeans(k, n_init=10, random_state=seed).fit(points).labels_
        ),
    }
    ours, theirs = (
        medians([result._replace(value=true_inertia(points, result.value)) for result in found])
        for found in alternating(contenders, 3).values()
    )
    row(
        label,
        f"{len(points):,}",
        f"k={k}",
        f"{ours.seconds:.2f}",
        f"{theirs.seconds:.2f}",
        f"{ours.value / theirs.value:.4f}",
    )
    return points


def real_files(folder):
    if not PUBLIC_DATA.is_dir():
        return print("Skipped: ASTROKM_PUBLIC_DATA does not name the published catalogues.")
    _franti()
    print()
    heading("sky", "objects", "job", "seconds", "scikit-learn, n_init=10", "inertia ÷ theirs")
    db = astrokm.open(folder / "real.db")
    _sky_file(db, "Shapley", "science/shapley_galaxies.tab.gz", 12)
    _sky_file(db, "Hipparcos", "science/hipparcos_radians.txt.gz", 40)
    points = _sky_file(db, "Coma", "simbad/coma_2018.txt", 6, types="galaxies")
    contenders = {
        "ours": lambda seed: _rested(lambda: db.elbow(seed=seed) and None),
        "theirs": lambda seed: _rested(
            lambda: (
                [KMeans(k, n_init=10, random_state=seed).fit(points) for k in range(1, 16)] and None
            )
        ),
    }
    ours, theirs = (medians(found).seconds for found in alternating(contenders, 5).values())
    row("Coma", f"{len(points):,}", "elbow, k=1..15", f"{ours:.2f}", f"{theirs:.2f}", "")
