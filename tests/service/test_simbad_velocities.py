"""A planted dispersion comes back from SIMBAD's relativistic velocities."""

import numpy as np
import pytest
from scipy.stats import norm

import astrokm

C_KMS, N_MEMBERS, DISPERSION_KMS = 299_792.458, 300, 1000


def as_simbad_has_it(n, ra, dec, z, **more):
    kms = C_KMS * ((1 + z) ** 2 - 1) / ((1 + z) ** 2 + 1)
    place = {"oid": n, "main_id": f"TEST {n}", "otype": "G", "ra": 150 + ra, "dec": 2 + dec}
    return place | {"rvz_redshift": z, "rvz_radvel": kms} | more


def cluster_and_field(z, error_kms=0, seed=0):
    """The members' velocities are a Gaussian's quantiles, so that their dispersion is exact."""
    rng, radius_deg = np.random.default_rng(seed), 0.006 / z**0.85
    offsets_kms = np.hypot(DISPERSION_KMS, error_kms) * norm.ppf(
        (np.arange(N_MEMBERS) + 0.5) / N_MEMBERS
    )
    members = [*rng.normal(0, radius_deg, (2, N_MEMBERS)), z + (1 + z) * offsets_kms / C_KMS]
    field = [*rng.uniform(-16, 16, (2, 400)) * radius_deg, rng.uniform(z / 3, 1.5 * z + 0.1, 400)]
    rows = enumerate(np.hstack([members, field]).T.tolist())
    return [as_simbad_has_it(n, *row, otype="GiC" if n < N_MEMBERS else "G") for n, row in rows]


def dispersions_kms(objects, serve, folder):
    """From `find` on all the objects, and from `run` on the members alone."""
    db = astrokm.open(folder / "astrokm.db")
    db.ingest(region="150 2", radius=5, server=serve(objects).url)
    runs = db.find(), db.run(k=1, types="GiC")
    return [run.centroids["dispersion_kms"][0] for run in runs], runs


@pytest.mark.parametrize("z", [0.02, 0.2, 0.55])
def test_at_any_redshift(z, serve, tmp_path):
    found, runs = dispersions_kms(cluster_and_field(z), serve, tmp_path)
    assert found == pytest.approx([DISPERSION_KMS] * 2, rel=0.05)
    for run in runs:
        assert run.centroids["velocity_kms"][0] == pytest.approx(C_KMS * z, abs=100)


def test_errors_are_taken_out_and_rough_redshifts_do_not_count(serve, tmp_path):
    z, error_kms, rng = 0.2, 600, np.random.default_rng(1)
    error = {"rvz_type": "z", "rvz_err": (1 + z) * error_kms / C_KMS, "rvz_nature": "s"}
    objects = [row | error for row in cluster_and_field(z, error_kms)]
    for n, (ra, dec, dz) in enumerate(rng.normal(0, [0.05, 0.05, 0.015], (80, 3)).tolist()):
        mark = {"rvz_nature": "p"} if n % 2 else {"rvz_qual": "E"}
        objects.append(as_simbad_has_it(1000 + n, ra, dec, round(z + dz, 2), otype="GiC", **mark))
    found, runs = dispersions_kms(objects, serve, tmp_path)
    assert found == pytest.approx([DISPERSION_KMS] * 2, rel=0.05)
    assert runs[1].centroids["n_velocities"][0] == N_MEMBERS
    assert "Measurement errors are taken out" in repr(runs[0])
