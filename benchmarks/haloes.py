"""The halo finder beside Nessie, GAMA's friends-of-friends: its groups, and its speed."""

from functools import partial
from itertools import product
from unittest.mock import patch

import numpy as np
import pandas as pd

import astrokm
from astrokm.core.haloes import tuning
from astrokm.sky.meaning import LIGHT_SPEED_KMS
from benchmarks.harness import (
    PUBLIC_DATA,
    alternating,
    heading,
    in_fresh_process,
    medians,
    row,
    timed,
)
from tests.haloes import surveys

GAMA_LINKS = (0.06, 18)  # Nessie's b0 and r0
LINKS = [GAMA_LINKS, *product((0.07, 0.085, 0.1, 0.12), (12, 18, 30))]
SIMULATED_SKY, G09_SKY = 0.1166, 60 / 41_253  # as shares of the whole sky
FITTED = """ODDS SCALE EDGE EDGE_POWER BREADTH USUAL_NEIGHBOURS VOLUME_PER_GALAXY POOR_RICHNESS
LIGHT_POWER LIGHT_MEMBERS CORE_EXCESS SEARCH_CORE_ODDS DISPERSION_MEMBERS CENTER_SOFT FALL RIVAL"""
MASS_POWER = 1 / 0.364  # of the dispersion (Munari et al. 2013)


def _simulations(faintest):
    every = [surveys.published(PUBLIC_DATA, name) for name in surveys.SIMULATIONS]
    return [each[each["magnitude"] < faintest] for each in every]


def _cosmology():
    from nessie import FlatCosmology

    return FlatCosmology(1.0, 0.3)  # its lengths are then in Mpc/h


def _linked(survey, density, links):
    from nessie import RedshiftCatalog

    columns = (survey[name].to_numpy() for name in ("ra", "dec", "redshift"))
    catalog = RedshiftCatalog(*columns, density, _cosmology())
    catalog.set_completeness()
    catalog.run_fof(*links)
    return catalog.group_ids


def _true_density(simulations):
    """Galaxies in a cubic Mpc against redshift, from all the simulations together."""
    counts, edges = np.histogram(pd.concat(simulations)["redshift"], 8)
    volumes = np.diff(_cosmology().comoving_distance(edges) ** 3) * 4 / 3 * np.pi * SIMULATED_SKY
    middles = (edges[1:] + edges[:-1]) / 2
    return partial(np.interp, xp=middles, fp=counts / volumes / len(simulations))


def nessie_scores():
    """S scores shaped (cuts, simulations, settings, sizes)."""
    scores = []
    for simulations in map(_simulations, (np.inf, 15)):
        density = _true_density(simulations)
        scores += [
            surveys.s_scores(_linked(each, density, links), each["halo"].to_numpy())
            for each, links in product(simulations, LINKS)
        ]
    return np.reshape(scores, (2, 3, len(LINKS), 3))


def _score_row(name, scores):
    means = (", ".join(f"{score:.2f}" for score in cut) for cut in scores.mean(axis=1))
    row(name, *means, f"{scores.mean():.3f}", f"{scores[:, 2].mean():.3f}")


def _mass_offsets_dex(survey, fit):
    """For matched haloes of ten or more: against the true members' dispersion, and the truth."""
    pairs = surveys.overlaps(fit.labels, survey["halo"].to_numpy())
    pairs = pairs.query("mutual and n_found >= 10 and n_true >= 10")
    true = (
        survey.groupby("halo")
        .agg(
            z=("redshift", "mean"), spread=("redshift", "std"), log_mass=("halo_log_mass", "first")
        )
        .loc[pairs["true"]]
    )
    found_kms = surveys.dispersions_kms(fit)[pairs["found"]]
    true_kms = LIGHT_SPEED_KMS * true["spread"] / (1 + true["z"])
    # The simulations' masses are within 200 times the mean density, which is 0.13 dex more.
    log_mass = 15 + MASS_POWER * np.log10(found_kms / 1177) + 0.13
    return np.array([MASS_POWER * np.log10(found_kms / true_kms), log_mass - true["log_mass"]])


def quality(folder):
    cases = [each for faintest in (np.inf, 15) for each in _simulations(faintest)]
    fits = [surveys.find(each) for each in cases]
    unlit = [surveys.find(each.drop(columns="magnitude")) for each in cases]
    heading("", "Whole", "Cut at r < 15", "Mean", "Mean of the third")
    theirs = nessie_scores()
    _score_row("Nessie, as set for GAMA", theirs[:, :, 0])
    _score_row("Nessie, best of 13 settings for each figure", theirs.max(axis=2))
    for name, found in ("`find`, with no magnitudes", unlit), ("`find`", fits):
        scores = [
            surveys.s_scores(f.labels, c["halo"].to_numpy())
            for f, c in zip(found, cases, strict=True)
        ]
        _score_row(name, np.reshape(scores, (2, 3, 3)))

    print()
    heading("Probability", *(f"{fifth / 5:g} to {(fifth + 1) / 5:g}" for fifth in range(5)))
    claims = [
        surveys.likeliest_claims(f, c["halo"].to_numpy()) for f, c in zip(fits, cases, strict=True)
    ]
    chances, true = np.hstack(claims)
    fifths = np.minimum(5 * chances, 4).astype(int)
    for name, values in ("Mean", chances), ("True members", true):
        row(name, *(f"{values[fifths == fifth].mean():.2f}" for fifth in range(5)))
    excess = np.array([surveys.excess_by_fifth(*each) for each in claims])
    ranges = zip(excess.min(axis=0), excess.max(axis=0), strict=True)
    row("Their difference, case by case", *(f"{low:+.2f} to {high:+.2f}" for low, high in ranges))

    offsets = np.hstack([_mass_offsets_dex(c, f) for f, c in zip(fits, cases, strict=True)])
    print(f"\nMedian mass of {offsets.shape[1]} haloes, in dex above that from the true members'")
    print(
        "dispersion and above the simulations' own: {:.2f}, {:.2f}".format(*np.median(offsets, 1))
    )
    g09, groups = (surveys.published(PUBLIC_DATA, n) for n in ("gama_g09", "gama_g09_groups"))
    share = surveys.matched_share(g09, surveys.find(g09).labels, groups)
    print(f"G09's published groups of ten or more, matched within a factor of 2: {share:.0%}")
    rngs = map(np.random.default_rng, range(100))
    empty = (
        surveys.field(r, int(10 ** r.uniform(2, 4)), r.uniform(0.5, 10), r.uniform(0.02, 0.3))
        for r in rngs
    )
    n_false = sum(surveys.find(each).k > 0 for each in empty)
    print(f"Of 100 unclustered surveys, {n_false} give a group")


def sensitivity(folder):
    """How the mean S score answers to each fitted number, on the two simulations of the fit."""
    cases = [each for faintest in (np.inf, 15) for each in _simulations(faintest)[:2]]

    def score():
        fits = ((surveys.find(each).labels, each["halo"].to_numpy()) for each in cases)
        return np.mean([surveys.s_scores(*each) for each in fits])

    heading(f"The score is {score():.3f}", "Value", "A fifth less", "A quarter more")
    for name in FITTED.split():
        value, scores = getattr(tuning, name), []
        for factor in 0.8, 1.25:
            with patch.object(tuning, name, value * factor):
                scores.append(f"{score():.3f}")
        row(name, value, *scores)


def _time_find(copies):
    """G09, with copies of it laid side by side."""
    g09 = surveys.published(PUBLIC_DATA, "gama_g09")
    shifts = [(12 * (i // 3), 5 * (i % 3)) for i in range(copies)]
    table = surveys.joined(*(g09.assign(ra=g09["ra"] + x, dec=g09["dec"] + y) for x, y in shifts))
    astrokm.find_groups(g09[:500])  # to load the modules
    return timed(lambda: astrokm.find_groups(table).k)


def _time_nessie(whole_recipe):
    from nessie.helper_funcs import create_density_function

    g09 = surveys.published(PUBLIC_DATA, "gama_g09")
    redshifts = g09["redshift"].to_numpy()
    estimate = partial(create_density_function, redshifts, len(g09), G09_SKY, _cosmology())
    known = None if whole_recipe else estimate()
    return timed(lambda: len(np.unique(_linked(g09, known or estimate(), GAMA_LINKS))) - 1)


def speed(folder):
    contenders = {
        "`find_groups`, G09": lambda _: in_fresh_process(_time_find, 1),
        "Nessie's recipe, G09": lambda _: in_fresh_process(_time_nessie, True),
        "Nessie's linking alone, G09": lambda _: in_fresh_process(_time_nessie, False),
    }
    results = {name: medians(each) for name, each in alternating(contenders, 3).items()}
    results["`find_groups`, a million galaxies"] = in_fresh_process(_time_find, 21)
    heading("", "Seconds", "Added memory, MB", "Groups")
    for name, (seconds, peak_mb, k) in results.items():
        row(name, f"{seconds:.1f}", f"{peak_mb:.0f}", f"{k:,}")
