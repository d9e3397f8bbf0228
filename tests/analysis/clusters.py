"""Made-up clusters whose true sizes and motions are known."""

import numpy as np
from astropy.table import Table


def king_offsets(rng, n, core, tidal):
    """Points drawn from King's profile, by integrating its formula numerically."""
    radii = np.linspace(0, tidal, 4000)
    number = np.cumsum(radii * (1 / np.hypot(1, radii / core) - 1 / np.hypot(1, tidal / core)) ** 2)
    drawn, turns = np.interp(rng.random(n), number / number[-1], radii), rng.random(n)
    return drawn * np.array([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)])


def disc_offsets(rng, n, radius):
    turns = 2 * np.pi * rng.random(n)
    return radius * np.sqrt(rng.random(n)) * np.array([np.cos(turns), np.sin(turns)])


def gaia_field(seed=0, n=1500, n_field=1000, core_deg=0.06, tidal_deg=0.6):
    """A King cluster at 500 pc with a dispersion of 0.7 km/s, as Gaia's columns would give it."""
    rng, member = np.random.default_rng(seed), np.arange(n + n_field) < n
    x, y = np.hstack([king_offsets(rng, n, core_deg, tidal_deg), disc_offsets(rng, n_field, 1)])
    table = Table({"ra": 100 + x, "dec": y, "planted": member.astype(int) - 1})
    for name, mean, spread, field, error in (
        ("pmra", 12, 0.7 / 4.7405 / 0.5, (0, 5), 0.1),
        ("pmdec", -9, 0.7 / 4.7405 / 0.5, (-2, 5), 0.1),
        ("parallax", 2 - 0.017, 0.005, (0.7, 0.5), 0.05),
        ("radial_velocity", 30, 0.7, (10, 30), 1),
    ):
        errors = error * rng.uniform(0.5, 1.5, len(table))
        true = np.append(rng.normal(mean, spread, n), rng.normal(*field, n_field))
        table[name], table[f"{name}_error"] = rng.normal(true, errors), errors
    table["phot_g_mean_mag"] = rng.uniform(10, 18, len(table))
    table["bp_rp"] = (table["phot_g_mean_mag"] - 8) / 4 + rng.normal(0, 0.03, len(table))
    return table


def galaxy_field(seed=0, n=200, redshift=0.1, dispersion_kms=900):
    """One cluster of galaxies with this rest-frame dispersion, marked among others."""
    rng = np.random.default_rng(seed)
    x, y = np.hstack([king_offsets(rng, n, 0.04, 0.4), disc_offsets(rng, n, 0.5)])
    members = rng.normal(redshift, (1 + redshift) * dispersion_kms / 299_792.458, n)
    redshifts = np.append(members, rng.uniform(0.02, 0.3, n))
    return Table({"ra": 100 + x, "dec": y, "redshift": redshifts, "planted": [0] * n + [-1] * n})
