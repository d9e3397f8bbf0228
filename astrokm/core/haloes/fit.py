"""From a sample of galaxies to a `Fit`: check, search, judge and describe."""

from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.checks import checked_columns, require_covered, require_enough, require_whole
from astrokm.core.haloes import tuning
from astrokm.core.haloes.field import Coverage, Field
from astrokm.core.haloes.galaxies import Galaxies, Redshifts
from astrokm.core.haloes.halo import Claims, Haloes, kms_per_mpc, sky_odds
from astrokm.core.haloes.model import HaloModel
from astrokm.core.haloes.neighbours import Neighbours
from astrokm.core.haloes.reliability import Chance, evidence_of
from astrokm.core.haloes.search import search
from astrokm.core.haloes.sizes import isolation_of, measures_of
from astrokm.core.memberships import placed
from astrokm.core.method import Sample
from astrokm.core.result import Fit, Memberships
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.sky.meaning import Meaning
from astrokm.sky.vectors import chord_to_deg, ra_dec_deg, unit_vectors


def fit(sample: Sample, seed: int, at_deg: Floats) -> Fit:
    """Find the haloes in a sample, richest first. The seed matters only to the shuffled copies."""
    require_whole("--seed", seed, 0, 2**63 - 1)
    columns = checked_columns(sample.columns, Sphere())
    redshifts, galaxies = _galaxies(sample)
    neighbours, field = Neighbours(galaxies), Field.of(galaxies, _coverage(sample, galaxies))
    found = search(neighbours, field, tuning.STEPS, lambda i: sample.progress(i, tuning.STEPS + 1))
    claims = neighbours.claims(found.haloes)
    evidence = evidence_of(found, claims, galaxies, field)
    chance, is_group = Chance.of(galaxies, field, seed), np.isfinite(evidence)
    reliability, n_searched = np.zeros(len(evidence)), sample.n_searched or len(galaxies)
    members = claims.total(claims.probabilities() > 0.5, len(evidence))[is_group]
    reliability[is_group] = chance.reliability(
        evidence[is_group], members, len(galaxies), n_searched
    )
    asked = _asked_for(found.haloes, claims, at_deg)
    isolation = isolation_of(found.haloes, claims, is_group, field)
    listed = _listed(claims.scaled(isolation), reliability > tuning.LEAST_RELIABILITY, asked)

    haloes = found.haloes[listed]
    centers = np.transpose([*ra_dec_deg(haloes.vectors), redshifts.values(haloes.velocity_kms)])
    model = HaloModel(Sphere(), centers, haloes.size_mpc, isolation[listed], redshifts)
    claims = neighbours.claims(model.haloes).scaled(model.isolation)
    every = Memberships(claims.galaxy, claims.halo, claims.probabilities())
    placement, memberships = placed(model, galaxies.vectors, every)
    by_cluster, by_feature = _figures(model, claims, galaxies, field, found.implied_mpc[listed])
    by_cluster["reliability"] = reliability[listed]
    by_cluster["significance"] = chance.significance(np.nan_to_num(evidence[listed], nan=-np.inf))
    sample.progress(tuning.STEPS + 1, tuning.STEPS + 1)
    return replace(
        Fit.of(model, columns, placement.labels),
        probabilities=placement.probability,
        memberships=memberships,
        cluster_figures=by_cluster,
        feature_figures=by_feature,
    )


def _galaxies(sample: Sample) -> tuple[Redshifts, Galaxies]:
    """The galaxies of a sample, unless no halo could be sought among them."""
    ra_deg, dec_deg, *features = checked_columns(sample.columns, Sphere())
    if len(features) != 1:
        raise AstrokmError(
            f"--model haloes takes one feature, a redshift or a velocity, not {len(features)}. "
            "Name it with --features, or use --model clumps."
        )
    require_enough(len(ra_deg), "objects")
    redshifts = Redshifts.of(sample.meanings[2] if sample.meanings else Meaning(), features[0])
    vectors, errors = unit_vectors(ra_deg, dec_deg), sample.errors[2] if sample.errors else None
    galaxies = Galaxies.of(vectors, redshifts, features[0], errors, sample.magnitudes)
    distant = galaxies.is_distant
    require_enough(distant.sum(), f"galaxies between {tuning.NEAREST_KMS:g} km/s and redshift 19")
    require_enough(len(np.unique((ra_deg + 1j * dec_deg)[distant])), "distinct positions")
    return redshifts, galaxies


def _coverage(sample: Sample, galaxies: Galaxies) -> Coverage:
    """The sky that the randoms cover, or failing those the galaxies themselves."""
    if sample.randoms_deg is None:
        return Coverage.of(galaxies.vectors)
    randoms = unit_vectors(*checked_columns(sample.randoms_deg, Sphere()))
    require_enough(np.unique(randoms, axis=1).shape[1], "randoms")
    coverage = Coverage.of(randoms)
    require_covered(coverage.holds(galaxies.vectors).mean())
    return coverage


def _asked_for(haloes: Haloes, claims: Claims, at_deg: Floats) -> Mask:
    """For each place of `--at`, the halo whose galaxies are densest there, even if it has one."""
    asked, count = np.zeros(len(haloes), bool), claims.total(claims.probabilities(), len(haloes))
    for place in unit_vectors(*at_deg).T:
        radius = np.linalg.norm(haloes.vectors.T - place, axis=1) / haloes.size_rad
        asked[np.argmax(count * sky_odds(radius))] = True
    return asked


def _listed(claims: Claims, reliable: Mask, asked: Mask) -> Ints:
    """The reliable haloes that hold at least two galaxies, and those asked for, richest first."""
    kept = reliable | asked
    for _ in range(2):  # the second pass counts what the others have taken over
        claims = claims.only(kept[claims.halo])
        chances = claims.probabilities()
        members = claims.total(chances > 0.5, len(kept))
        kept &= (members >= 2) | asked
    order = np.lexsort((-claims.total(chances, len(kept)), -members))
    return order[kept[order]]


def _figures(
    model: HaloModel, claims: Claims, galaxies: Galaxies, field: Field, implied_mpc: Floats
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """The `cluster_figures` and `feature_figures` of a fit. Along RA they are degrees of RA."""
    haloes, k, chances = model.haloes, len(model.centers), claims.probabilities()
    expected, is_member = claims.total(chances, k), chances > 0.5
    offset_deg = chord_to_deg(claims.radius * haloes.size_rad[claims.halo])
    members, weights = claims.total(is_member, k).astype(int), np.maximum(expected, 1)
    outwards = offset_deg[is_member][np.lexsort((offset_deg[is_member], claims.halo[is_member]))]
    middles = np.cumsum(members) - members + np.array([members - 1, members]) // 2
    radius_deg = np.where(members > 0, np.append(outwards, 0)[middles].mean(axis=0), np.nan)

    sky_deg = np.sqrt(claims.total(chances * offset_deg**2, k) / weights / 2)
    along_ra_deg = np.minimum(sky_deg / np.cos(np.radians(model.centers[:, 1])), 180)
    ones = np.ones(len(chances))
    measures = measures_of(haloes, claims, chances, ones, galaxies, field, tuning.FINAL_WEIGHTING)
    dispersion_kms = np.where(members > 1, measures.dispersion_kms, np.nan)
    # The error of the mean rests on the measured dispersion, where there is a fair one.
    is_measured = measures.freedom + 1 >= tuning.FEWEST_FOR_DISPERSION
    excess = np.where(is_measured, measures.dispersion_kms**2 - haloes.dispersion_kms**2, 0)
    information = claims.total(chances**2 / (claims.variance + excess[claims.halo]), k)
    in_kms = np.array([dispersion_kms, (information + 1e-12) ** -0.5])
    spread, error = model.redshifts.widths(model.centers[:, 2], in_kms)
    implied_kms = implied_mpc * kms_per_mpc(haloes.velocity_kms)
    implied_kms[is_measured & (members >= tuning.FEWEST_FOR_MASS) & (dispersion_kms > 0)] = np.nan
    return {
        "expected_members": expected,
        "median_radius_deg": radius_deg,
        "implied_dispersion_kms": implied_kms,
    }, {
        "spread": np.transpose([along_ra_deg, sky_deg, spread]),
        "error": np.transpose([*([along_ra_deg, sky_deg] / np.sqrt(weights)), error]),
    }
