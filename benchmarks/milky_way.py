"""A seeded, Gaia-like sky: a rotating disc and a halo seen from the moving Sun, with clusters.

Twenty million stars and 1,000 clusters fill the sphere. A smaller sky is a wedge of Galactic
longitude at the same density.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from astropy.coordinates import SkyCoord
from pyarrow import parquet

from astrokm.sky.vectors import ra_dec_deg

WHOLE_SKY_STARS, STARS_PER_CLUSTER, FILE_ROWS = 20_000_000, 20_000, 500_000
ASTROMETRY = ("pmra", "pmdec", "parallax")
_KMS_PER_KPC_MAS_YR = 4.74047
_SUN_KPC, _SUN_KMS, _ROTATION_KMS = 8.2, np.array([[11.0], [242.0], [7.0]]), 230.0
_TO_ICRS = SkyCoord([0, 90, 0], [0, 0, 90], unit="deg", frame="galactic").icrs.cartesian.xyz.value


class Clusters(NamedTuple):
    places_kpc: np.ndarray  # (3, k), from the Sun, along the Galactic axes
    velocities_kms: np.ndarray  # (3, k)
    radii_kpc: np.ndarray  # which hold half of the members on the sky
    sizes: np.ndarray

    @property
    def distances_kpc(self):
        return np.linalg.norm(self.places_kpc, axis=0)

    @property
    def positions_deg(self):
        return np.array(ra_dec_deg(_TO_ICRS @ self.places_kpc))


def _directions(longitudes, sin_latitudes):
    flat = np.sqrt(1 - sin_latitudes**2)
    return np.array([flat * np.cos(longitudes), flat * np.sin(longitudes), sin_latitudes])


def _longitudes(n, n_stars, rng):
    """In radians. The disc is twice as rich towards the Galactic centre as away from it."""
    even = 1 + rng.uniform(0, 2 * np.pi * min(1, n_stars / WHOLE_SKY_STARS), n)
    return even - np.sin(even) / 3


def _rotating(places_kpc):
    x, y = places_kpc[0] - _SUN_KPC, places_kpc[1]
    return _ROTATION_KMS * np.array([y, -x, 0 * x]) / np.hypot(x, y)


def _field(n, n_stars, rng):
    """Places and velocities. A star that is higher above the plane lags more, and is hotter."""
    halo, distances = rng.random(n) < 0.05, rng.gamma(2.5, 0.9, n)
    heights = rng.laplace(0, 0.3, n)
    even = halo | (np.abs(heights) > distances) | (rng.random(n) < 0.15)
    sines = np.where(even, rng.uniform(-1, 1, n), heights / distances)
    places = _directions(_longitudes(n, n_stars, rng), sines) * distances * np.where(halo, 3, 1)
    heat = 1 + np.minimum(np.abs(places[2]), 1.5)
    spreads = np.where(halo, 110, np.array([[30], [20], [15]]) * heat)
    ordered = _rotating(places) * np.where(halo, 0, 1 - 0.04 * heat**2)
    return places, ordered + spreads * rng.normal(size=(3, n))


def clusters_of(n_stars, seed):
    """From 100 pc to 4 kpc away, with 40 to 1,000 members and radii of 1.5 to 4 pc."""
    rng, k = np.random.default_rng([seed, 0]), n_stars // STARS_PER_CLUSTER
    distances = rng.uniform(0.1**0.5, 4**0.5, k) ** 2
    sines = (rng.laplace(0, 0.06, k) / distances).clip(-0.8, 0.8)
    places = _directions(_longitudes(k, n_stars, rng), sines) * distances
    velocities = _rotating(places) + np.array([[18], [12], [8]]) * rng.normal(size=(3, k))
    sizes = np.exp(rng.uniform(np.log(40), np.log(1000), k)).astype(int)
    return Clusters(places, velocities, rng.uniform(1.5e-3, 4e-3, k), sizes)


def _members(clusters, rng):
    """The cluster, place and velocity of each member, in Plummer spheres cut at six radii."""
    truth = np.repeat(np.arange(len(clusters.sizes)), clusters.sizes)
    radii = clusters.radii_kpc[truth] / np.sqrt(rng.uniform(0, 0.96, len(truth)) ** (-2 / 3) - 1)
    outwards = _directions(rng.uniform(0, 2 * np.pi, len(truth)), rng.uniform(-1, 1, len(truth)))
    velocities = clusters.velocities_kms[:, truth] + rng.normal(0, 0.5, (3, len(truth)))
    return truth, clusters.places_kpc[:, truth] + radii * outwards, velocities


def _observed(truth, places_kpc, velocities_kms, rng):
    """Gaia's columns, with errors that grow with the magnitude."""
    n, distances = len(truth), np.linalg.norm(places_kpc, axis=0)
    ra_deg, dec_deg = ra_dec_deg(toward := _TO_ICRS @ places_kpc / distances)
    east = np.array([-toward[1], toward[0], np.zeros(n)]) / np.hypot(*toward[:2])
    motions = _TO_ICRS @ (velocities_kms - _SUN_KMS) / (_KMS_PER_KPC_MAS_YR * distances)
    true = [(motions * axis).sum(axis=0) for axis in (east, np.cross(toward, east, axis=0))]
    magnitudes = (20.3 - rng.exponential(2.2, n)).clip(6)
    columns = {"phot_g_mean_mag": magnitudes}
    for name, values in zip(ASTROMETRY, [*true, 1 / distances], strict=True):
        errors = np.hypot(0.02, 0.5 * 10 ** (0.3 * (magnitudes - 20))) * rng.lognormal(0, 0.1, n)
        columns |= {name: values + errors * rng.normal(size=n), f"{name}_error": errors}
    single = {name: values.astype(np.float32) for name, values in columns.items()}
    return {"ra": ra_deg, "dec": dec_deg, **single, "planted": truth.astype(np.int32)}


def star_table(n_stars, seed, first):
    """`FILE_ROWS` of the stars from this one on, in no order and from the whole area."""
    rng, n = np.random.default_rng([seed, 1]), min(FILE_ROWS, n_stars - first)
    truth, places, velocities = _members(clusters_of(n_stars, seed), rng)
    own = rng.integers(0, n_stars, len(truth)) // FILE_ROWS == first // FILE_ROWS
    rng = np.random.default_rng([seed, 2, first])
    field = np.full(n - own.sum(), -1), *_field(n - own.sum(), n_stars, rng)
    members, order = (truth[own], places[:, own], velocities[:, own]), rng.permutation(n)
    stars = (np.hstack(pair)[..., order] for pair in zip(field, members, strict=True))
    return pa.table({"source_id": first + np.arange(n), **_observed(*stars, rng)})


def star_tables(n_stars, seed):
    """All the stars, as Arrow tables. The column `planted` holds each one's cluster, or -1."""
    return (star_table(n_stars, seed, first) for first in range(0, n_stars, FILE_ROWS))


def write_sky(folder, n_stars, seed):
    """Write the stars as a folder of Parquet files."""

    def write(first):
        path = folder / f"{first // FILE_ROWS:04d}.parquet"
        parquet.write_table(star_table(n_stars, seed, first), path, use_dictionary=False)

    folder.mkdir(parents=True)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write, range(0, n_stars, FILE_ROWS)))
