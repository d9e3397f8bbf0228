"""From a sample of galaxies to a `Fit`: check, search, judge and describe."""

from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.checks import checked_columns, require_covered, require_enough, require_whole
from astrokm.core.haloes import tuning
from astrokm.core.haloes.field import Coverage, Field
from astrokm.core.haloes.galaxies import Galaxies, Redshifts
from astrokm.core.haloes.halo import Claims, Haloes, sky_odds
from astrokm.core.haloes.model import HaloModel
from astrokm.core.haloes.neighbours import Neighbours, tree_of
from astrokm.core.haloes.reliability import judged
from astrokm.core.haloes.search import search
from astrokm.core.haloes.sizes import isolation_of
from astrokm.core.haloes.summary import figures
from astrokm.core.memberships import placed
from astrokm.core.method import Sample
from astrokm.core.result import Fit
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.sky.meaning import Meaning
from astrokm.sky.vectors import ra_dec_deg, unit_vectors


def fit(sample: Sample, seed: int, at_deg: Floats) -> Fit:
    """Find the haloes in a sample, richest first. The seed matters only to the shuffled copies."""
    require_whole("--seed", seed, 0, 2**63 - 1)
    columns = checked_columns(sample.columns, Sphere())
    redshifts, objects = _objects(columns, sample)
    galaxies = _searched(objects)
    neighbours, field = Neighbours(galaxies), Field.of(galaxies, _coverage(sample, galaxies))
    at, n_steps = unit_vectors(*at_deg).T, tuning.STEPS
    found = search(neighbours, field, n_steps, at, lambda done: sample.progress(done, n_steps + 1))
    claims = neighbours.claims(found.haloes)
    claims = claims.scaled(isolation := isolation_of(found.haloes, claims, field))
    verdict = judged(found, claims, galaxies, field, seed, sample.n_searched or len(objects))
    reliable = verdict.reliability > tuning.LEAST_RELIABILITY
    whole = ~reliable & _is_whole_sample(claims, galaxies, len(reliable))
    listed = _listed(claims, reliable | whole, _asked_for(found.haloes, claims, at))

    haloes = found.haloes[listed]
    centers = np.transpose([*ra_dec_deg(haloes.vectors), redshifts.values(haloes.velocity_kms)])
    model = HaloModel(Sphere(), centers, haloes.size_mpc, isolation[listed], redshifts)
    claims = model.claims(objects)
    placement, memberships = placed(model, objects.vectors, claims.memberships())
    by_cluster, by_feature = figures(model, claims, objects, field, found.implied_mpc[listed])
    by_cluster["whole_sample"] = whole[listed].astype(float)
    by_cluster["reliability"] = np.where(whole, np.nan, verdict.reliability)[listed]
    by_cluster["significance"] = verdict.significance[listed]
    sample.progress(n_steps + 1, n_steps + 1)
    return replace(
        Fit.of(model, columns, placement.labels),
        probabilities=placement.probability,
        memberships=memberships,
        cluster_figures=by_cluster,
        feature_figures=by_feature,
    )


def _objects(columns: list[Floats], sample: Sample) -> tuple[Redshifts, Galaxies]:
    """The objects of a sample, and how their redshifts are read."""
    ra_deg, dec_deg, *features = columns
    if len(features) != 1:
        raise AstrokmError(
            f"--model haloes takes one feature, a redshift or a velocity, not {len(features)}. "
            "Name it with --features, or use --model clumps."
        )
    require_enough(len(ra_deg), "objects")
    redshifts = Redshifts.of(sample.meanings[2] if sample.meanings else Meaning(), features[0])
    vectors, errors = unit_vectors(ra_deg, dec_deg), sample.errors[2] if sample.errors else None
    return redshifts, Galaxies.of(vectors, redshifts, features[0], errors, sample.magnitudes)


def _searched(objects: Galaxies) -> Galaxies:
    """The objects that can tell of a halo, in order of velocity. Others may still be members."""
    order = np.argsort(objects.velocity_kms, kind="stable")
    galaxies = objects[order[objects.is_distant[order]]]
    # Two that no survey could resolve are most likely one galaxy, measured twice.
    reach = np.radians(tuning.BLEND_ARCSEC / 3600)
    points = np.vstack([galaxies.vectors, galaxies.velocity_kms * reach / tuning.BLEND_KMS])
    first, second = tree_of(points).query_pairs(reach, output_type="ndarray").T
    is_apart = (points[:3, first] != points[:3, second]).any(axis=0)  # else they were rounded alike
    galaxies = galaxies[np.delete(np.arange(len(galaxies)), second[is_apart])]
    require_enough(len(galaxies), f"galaxies between {tuning.NEAREST_KMS:g} km/s and redshift 19")
    require_enough(len(np.unique([1, np.e, np.pi] @ galaxies.vectors)), "distinct positions")
    return galaxies


def _coverage(sample: Sample, galaxies: Galaxies) -> Coverage:
    """The sky that the randoms cover, or failing those the galaxies themselves."""
    if sample.randoms_deg is None:
        return Coverage.of(galaxies.vectors)
    randoms = unit_vectors(*checked_columns(sample.randoms_deg, Sphere()))
    require_enough(np.unique(randoms, axis=1).shape[1], "randoms")
    coverage = Coverage.of(randoms)
    require_covered(coverage.holds(galaxies.vectors).mean())
    return coverage


def _is_whole_sample(claims: Claims, galaxies: Galaxies, n_haloes: int) -> Mask:
    """Which halo holds most of the galaxies, and so has no field to stand out from.

    None does if the velocities are clearly likelier to be flat than normal, as they are in a slice
    of the field between two cuts.
    """
    velocity_kms, n = galaxies.velocity_kms, len(galaxies)
    flat_kms = np.ptp(velocity_kms) * (n + 1) / (n - 1)
    normal_kms = velocity_kms.std() * np.sqrt(2 * np.pi * np.e)
    is_peaked = normal_kms < flat_kms * np.exp(tuning.FLAT_EVIDENCE / n)
    members = claims.total(claims.probabilities() > 0.5, n_haloes)
    whole: Mask = is_peaked & (members > tuning.WHOLE_SHARE * n)
    return whole


def _asked_for(haloes: Haloes, claims: Claims, at: Floats) -> Mask:
    """For each place of `--at`, the halo whose galaxies are densest there, even if it has one.

    Dividing by the size, and not by its square, keeps a lone galaxy behind a cluster from winning.
    """
    asked, count = np.zeros(len(haloes), bool), claims.total(claims.probabilities(), len(haloes))
    for place in at:
        radius = np.linalg.norm(haloes.vectors.T - place, axis=1) / haloes.size_rad
        asked[np.argmax(count * sky_odds(radius) / haloes.size_rad)] = True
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
