"""The group finder: its members beside HDBSCAN's, its false groups, and its speed."""

from collections import Counter
from itertools import product

import numpy as np

import astrokm
from benchmarks.features import PUBLIC_DATA
from benchmarks.harness import alternating, heading, in_fresh_process, medians, row, timed
from tests.groups import fields

SCIENCE = PUBLIC_DATA / "science"
SIZES = (10, 20, 40, 80)  # HDBSCAN's min_cluster_size


def _standardised(stars):
    """Each column over its interquartile range, which a few fast stars do not stretch."""
    low, middle, high = np.quantile(stars.columns, [0.25, 0.5, 0.75], axis=1)
    return (stars.columns.T - middle) / (high - low)


def _hdbscan(points, size):
    from sklearn.cluster import HDBSCAN

    return HDBSCAN(min_cluster_size=size, copy=True).fit_predict(points)


def _scores(stars, fit):
    truth, points = stars.truth == 0, _standardised(stars)
    peer = [
        max(fields.best_f1(_hdbscan(columns, size), truth) for size in SIZES)
        for columns in (points, points[:, 2:])
    ]
    return fields.best_f1(fit.labels, truth), *peer, fields.f1(stars.ideal > 0.5, truth)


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
    for kind, stars in fields.empty_fields(SCIENCE, seed=2):
        name = "shuffled Gaia" if kind in fields.GAIA_FIELDS else kind[0]
        tried[name] += 1
        false[name] += len(fields.find(stars).centers) > 0
    for d, seed in product((0, 1), range(50)):
        rng, name = np.random.default_rng([78, d, seed]), f"narrow band, {d} features"
        positions = fields.on_sky(fields.band(rng, int(rng.choice([500, 1500, 4000]))))
        columns = np.vstack([positions, rng.gamma(4, 5000, (d, positions.shape[1]))])
        tried[name] += 1
        false[name] += len(fields.find(fields.Stars(columns)).centers) > 0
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


def _time_survey(n):
    rng = np.random.default_rng(0)
    stars = fields.star_field(rng, n, clusters=50, radius_deg=4.5 * np.sqrt(n / 1e6))
    features, errors = stars.columns[2:].T, np.transpose(stars.errors[2:])
    took = timed(lambda: astrokm.find_groups(*stars.columns[:2], features, errors))
    scores = [fields.best_f1(took.value.labels, stars.truth == number) for number in range(50)]
    return f"{took.seconds:.0f}", f"{took.peak_mb:.0f}", len(took.value.centers), np.mean(scores)


def _surveys():
    heading("Stars, with 50 clusters", "Seconds", "Added memory, MB", "Groups", "Mean F1")
    for n in (10**5, 10**6):
        *figures, score = in_fresh_process(_time_survey, n)
        row(f"{n:,}", *figures, f"{score:.2f}")


def group_finder(folder):
    if not PUBLIC_DATA.is_dir():
        return print("Skipped: ASTROKM_PUBLIC_DATA does not name the published catalogues.")
    for table in (_planted, _dispersions, _empty, _pleiades, _surveys):
        table()
        print()
