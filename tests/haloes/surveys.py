"""Made-up and published redshift surveys, and the scores by which their groups are judged."""

import numpy as np
import pandas as pd
from astropy.coordinates import SkyCoord
from astropy.cosmology import Planck18

from astrokm.core.finder import GroupsMethod
from astrokm.core.method import Sample
from astrokm.core.space import Sphere
from astrokm.sky.meaning import LIGHT_SPEED_KMS, Meaning

SIMULATIONS = ("mock_5001_0", "mock_5002_2", "mock_5003_4")
MEANINGS = (Meaning(), Meaning(), Meaning("redshift"))


def find(survey, seed=0, at=None, **more):
    """Search a table with `ra`, `dec` and `redshift`, and any `error` and `magnitude`."""
    errors, magnitudes = (
        survey[name].to_numpy() if name in survey else None for name in ("error", "magnitude")
    )
    columns = survey[["ra", "dec", "redshift"]].to_numpy().T
    sample = Sample(
        columns,
        Sphere(),
        None,
        [None, None, errors],
        meanings=MEANINGS,
        magnitudes=magnitudes,
        **more,
    )
    return GroupsMethod(seed=seed, at=at).fit(sample)


def dispersions_kms(fit):
    """Each group's, in its rest frame."""
    return LIGHT_SPEED_KMS * fit.feature_figures["spread"][:, 2] / (1 + fit.centers[:, 2])


def field(rng, n, radius_deg=3.0, depth=0.08):
    """An unclustered cone about RA 150°, Dec 0°, whose redshifts are those of a flux limit."""
    radius, turn = radius_deg * np.sqrt(rng.random(n)), rng.uniform(0, 2 * np.pi, n)
    ra, dec = 150 + radius * np.cos(turn), radius * np.sin(turn)
    redshift = depth * rng.gamma(2, size=n) ** (2 / 3)
    return pd.DataFrame({"ra": ra, "dec": dec, "redshift": redshift, "halo": -1})


def cluster(rng, n, dispersion_kms, ra=150.0, dec=0.0, redshift=0.05, halo=0):
    """An NFW halo of concentration 6 out to R200, which follows from its dispersion."""
    size_mpc = np.sqrt(3) * dispersion_kms / (10 * Planck18.H(redshift).value)
    size_deg = np.degrees(size_mpc / Planck18.angular_diameter_distance(redshift).value)
    grid = np.linspace(0, 6, 500)
    mass = np.log1p(grid) - grid / (1 + grid)
    radius = np.interp(rng.random(n), mass / mass[-1], grid / 6) * np.sqrt(1 - rng.random(n) ** 2)
    center = SkyCoord(ra, dec, unit="deg")
    places = center.directional_offset_by(
        rng.uniform(0, 2 * np.pi, n), np.radians(radius * size_deg)
    )
    redshifts = rng.normal(redshift, (1 + redshift) * dispersion_kms / LIGHT_SPEED_KMS, n)
    return pd.DataFrame(
        {"ra": places.ra.deg, "dec": places.dec.deg, "redshift": redshifts, "halo": halo}
    )


def joined(*parts):
    return pd.concat(parts, ignore_index=True)


def published(public_data, name):
    """One of the published surveys, with its columns named as `find` here takes them."""
    survey = pd.read_csv(public_data / "truth" / "galaxies" / f"{name}.csv.gz")
    if "cz" in survey:
        survey["redshift"] = survey["cz"] / LIGHT_SPEED_KMS
    return survey.rename(columns={"rmag": "magnitude", "Kmag": "magnitude"})


def overlaps(labels, truth):
    """A row for each found and true group that share galaxies. A lone galaxy is a group of one."""
    lone = -1 - np.arange(len(labels))
    both = pd.DataFrame(
        {"found": np.where(labels < 0, lone, labels), "true": np.where(truth < 0, lone, truth)}
    )
    pairs = both.value_counts().rename("shared").reset_index()
    for side in "found", "true":
        pairs[f"n_{side}"] = pairs.groupby(side)["shared"].transform("sum")
    pairs["mutual"] = 2 * pairs["shared"] > pairs[["n_found", "n_true"]].max(axis=1)
    return pairs


def s_scores(labels, truth, sizes=(2, 5, 20)):
    """The score of Robotham et al. (2011) over groups of at least each size; 1 is perfect.

    For the found groups and for the true ones, it multiplies the share that have a mutual match by
    the share of their galaxies that lie in their best match.
    """
    pairs, scores = overlaps(labels, truth), np.ones(len(sizes))
    pairs = pairs.iloc[
        np.argsort(-(pairs["shared"] ** 2) / pairs["n_found"] / pairs["n_true"], kind="stable")
    ]
    for side in "found", "true":
        best = pairs.drop_duplicates(side)
        for i, size in enumerate(sizes):
            large = best[best[f"n_{side}"] >= size]
            scores[i] *= (
                large["mutual"].mean() * large["shared"].sum() / large[f"n_{side}"].sum()
                if len(large)
                else 0
            )
    return scores


def likeliest_claims(fit, truth):
    """Each claimed galaxy's probability, and whether it is in its group's true halo."""
    pairs = overlaps(fit.labels, truth).query("found >= 0").drop_duplicates("found")
    stands_for = pairs.set_index("found")["true"].reindex(range(fit.k)).to_numpy()
    rows, groups, chances = fit.memberships
    best = chances == fit.probabilities[rows]
    return chances[best], (truth[rows] == stands_for[groups])[best]


def excess_by_fifth(chances, true):
    """In each fifth of the range of probability, the share of true members less the mean chance."""
    fifths = np.minimum(5 * chances, 4).astype(int)
    return np.bincount(fifths, true - chances) / np.bincount(fifths)


def matched_share(survey, labels, groups):
    """Of published groups of ten or more, the share whose central galaxy is in one of like size."""
    groups = groups[groups["size"] >= 10]
    centrals, galaxies = (
        SkyCoord(each["ra"], each["dec"], unit="deg") for each in (groups, survey)
    )
    nearest, apart, _ = centrals.match_to_catalog_sky(galaxies)
    sizes = np.append(np.bincount(labels[labels >= 0]), 1)[labels[nearest]]
    return np.mean(np.abs(np.log2(sizes / groups["size"]))[apart.deg < 1e-3] < 1)
