"""The group finder: its members beside HDBSCAN's, its false groups, and its speed."""

import time
from collections import Counter
from itertools import product

import numpy as np
from astropy.table import Table

from benchmarks.harness import (
    PUBLIC_DATA,
    alternating,
    heading,
    in_fresh_process,
    medians,
    row,
    timed,
)
from tests.groups import fields

SCIENCE = PUBLIC_DATA / "science"
TRUTH = PUBLIC_DATA / "truth"
OPEN_CLUSTERS = ("ber29", "ber73", "fsr1212", "saurer1", "saurer3", "vdbh4", "blanco1")
SIZES = (10, 20, 40, 80)  # HDBSCAN's min_cluster_size


def _standardised(stars):
    """Each column over its interquartile range, which a few fast stars do not stretch."""
    low, middle, high = np.quantile(stars.columns, [0.25, 0.5, 0.75], axis=1)
    return (stars.columns.T - middle) / (high - low)


def _hdbscan(points, size):
    from sklearn.cluster import HDBSCAN

    return HDBSCAN(min_cluster_size=size, copy=True).fit_predict(points)


def _best_hdbscan_f1(points, truth):
    """That of the best cluster at the best of eight settings, which a user could not know."""
    from fast_hdbscan import HDBSCAN

    sizes = [size for size in SIZES if size < len(points)]
    settings = product(sizes, (False, True))
    peers = (HDBSCAN(min_cluster_size=size, allow_single_cluster=one) for size, one in settings)
    found = (peer.fit_predict(points) for peer in peers)
    return max(fields.best_f1(labels, truth) for labels in found)


def _peer_scores(stars):
    """HDBSCAN's, in all five columns and in the three features."""
    points = _standardised(stars)
    return [_best_hdbscan_f1(each.copy(), stars.truth == 0) for each in (points, points[:, 2:])]


def _scores(stars, fit):
    truth = stars.truth == 0
    ideal = fields.f1(stars.ideal > 0.5, truth)
    return fields.best_f1(fit.labels, truth), *_peer_scores(stars), ideal


def _published(paths):
    peers = "HDBSCAN, five columns", "HDBSCAN, three features"
    heading("Field", "Stars", "Published", "Groups", "Members", "Recall", "F1", *peers)
    scores = []
    for path in paths:
        stars = fields.read_gaia(path)
        fit, truth = fields.find(stars), stars.truth == 0
        first = fit.labels == 0
        scores.append([first[truth].mean(), fields.f1(first, truth), *_peer_scores(stars)])
        counts = (f"{count:,}" for count in (len(truth), truth.sum(), fit.k, first.sum()))
        row(path.name.split(".")[0], *counts, *(f"{score:.2f}" for score in scores[-1]))
    row("Mean", *[""] * 4, *(f"{score:.3f}" for score in np.mean(scores, axis=0)))


def _globulars():
    _published(sorted(set(TRUTH.glob("globular/*.gz")) - {TRUTH / "globular/ko_1.csv.gz"}))


def _open_clusters():
    _published(TRUTH / f"open/{name}.csv.gz" for name in OPEN_CLUSTERS)


def _nearby():
    path = TRUTH / "open/within_100pc.csv.gz"
    published = Table.read(path, format="ascii.csv")["published"]
    fit = fields.find(fields.read_gaia(path))
    heading("Within 100 pc", "Published", "Group", "Members", "Recall")
    for name in "Hyades", "ComaBer":
        own = fit.labels[published == name]
        group = np.bincount(own[own >= 0]).argmax()
        row(name, len(own), group, fit.clusters.size[group], f"{(own == group).mean():.2f}")


def _planted():
    found = [(stars, fields.find(stars)) for stars in fields.planted_fields(SCIENCE)]
    scores = np.array([_scores(*pair) for pair in found])
    heading("Members", "`find`", "HDBSCAN, five columns", "HDBSCAN, three features", "Ideal")
    for name, rows in (40, scores[::3]), (100, scores[1::3]), (300, scores[2::3]), ("all", scores):
        row(name, *(f"{score:.2f}" for score in rows.mean(axis=0)))
    chances = np.concatenate([fit.probabilities for _, fit in found])
    truth = np.concatenate([stars.truth == 0 for stars, _ in found])
    fifths = [np.minimum(5 * chances, 4).astype(int) == fifth for fifth in range(5)]
    print()
    heading("Probability", *(f"{fifth / 5:g} to {(fifth + 1) / 5:g}" for fifth in range(5)))
    for name, values in ("Mean", chances), ("True members", truth):
        row(name, *(f"{values[rows].mean():.3f}" for rows in fifths))


def _dispersions():
    heading("Members", "Dispersion, km/s", "Errors, km/s", "Found ÷ true, mean of 20")
    for members, true_kms, error_kms in (30, 400, 60), (100, 900, 60), (100, 250, 200):
        rngs = map(np.random.default_rng, range(20))
        fits = [fields.find(fields.galaxy_field(rng, members, true_kms, error_kms)) for rng in rngs]
        spreads = [fit.feature_figures["spread"][0, 2] for fit in fits if len(fit.centers)]
        row(
            members,
            true_kms,
            error_kms,
            f"{np.mean(spreads) / true_kms:.2f} ({len(spreads)} found)",
        )


def _empty():
    tried, false = Counter(), Counter()
    for name, stars in fields.empty_fields(115, 2, SCIENCE):
        tried[name] += 1
        false[name] += fields.find(stars).k > 0
    heading("Field with no cluster", "Tried", "With a group")
    for name in tried:
        row(name, tried[name], false[name])


def _time_pleiades(contender):
    stars = fields.read_gaia(SCIENCE / "gaia_pleiades_field.fits")
    points = _standardised(stars)
    if contender == "fast_hdbscan":
        from fast_hdbscan import HDBSCAN

        HDBSCAN(min_cluster_size=40).fit(points[:2000])  # it compiles on first use
        return timed(lambda: HDBSCAN(min_cluster_size=40).fit_predict(points).max() + 1)
    if contender == "scikit-learn":
        return timed(lambda: _hdbscan(points, 40).max() + 1)
    return timed(lambda: len(fields.find(stars).centers))


def _pleiades():
    calls = {
        name: lambda turn, name=name: in_fresh_process(_time_pleiades, name)
        for name in ("astrokm", "scikit-learn", "fast_hdbscan")
    }
    heading("Pleiades field", "Seconds", "Groups")
    for name, results in alternating(calls, 3).items():
        row(name, f"{medians(results).seconds:.2f}", medians(results).value)


def _time_survey(n, clusters):
    rng = np.random.default_rng(0)
    stars = fields.star_field(rng, n, clusters, members=40, radius_deg=np.sqrt(n) / 30)
    began_s, fit = time.process_time(), fields.find(stars)
    seconds = time.process_time() - began_s
    scores = [fields.best_f1(fit.labels, stars.truth == number) for number in range(20)]
    return f"{seconds:.1f}", fit.k, f"{np.mean(scores):.2f}"


def _surveys():
    heading("Stars", "Clusters", "Processor seconds", "Groups", "Mean F1 of 20")
    for n, clusters in (25_000, 250), (250_000, 2500):
        row(f"{n:,}", f"{clusters:,}", *_time_survey(n, clusters))


def _print(*tables):
    if not PUBLIC_DATA.is_dir():
        return print("Skipped: ASTROKM_PUBLIC_DATA does not name the published catalogues.")
    for table in tables:
        table()
        print()


def published_fields(folder):
    _print(_globulars, _open_clusters, _nearby)


def group_finder(folder):
    _print(_planted, _dispersions, _empty)


def speed(folder):
    _print(_pleiades, _surveys)
