"""Seeded synthetic sky fields. Each takes (n, rng) and returns RA and Dec in degrees."""

import numpy as np


def _box(n, rng, ra_range_deg, dec_range_deg):
    sin_dec = rng.uniform(*np.sin(np.radians(dec_range_deg)), n)
    return rng.uniform(*ra_range_deg, n) % 360, np.degrees(np.arcsin(sin_dec))


def even(n, rng):
    """A survey footprint across RA = 0, with a ragged edge and holes."""
    holes = np.column_stack([rng.uniform(-35, 35, 12), rng.uniform(-55, -15, 12)])
    phase = rng.uniform(0, 6)
    ra_parts, dec_parts, found = [], [], 0
    while found < n:
        ra_deg, dec_deg = _box(min(2 * n, 1_000_000), rng, (-45, 45), (-62, -5))
        east_deg = (ra_deg + 180) % 360 - 180
        inside = dec_deg < -10 + 4 * np.sin(east_deg / 6 + phase)
        inside &= np.abs(east_deg) < 40 + 5 * np.sin(dec_deg / 4 + phase)
        for hole_east_deg, hole_dec_deg in holes:
            inside &= np.hypot(east_deg - hole_east_deg, dec_deg - hole_dec_deg) > 2
        ra_parts.append(ra_deg[inside])
        dec_parts.append(dec_deg[inside])
        found += inside.sum()
    return np.concatenate(ra_parts)[:n], np.concatenate(dec_parts)[:n]


def clumpy(n, rng):
    """Sixty clumps of unequal size and width, with a third of the points in an even field."""
    ra_deg, dec_deg = _box(n, rng, (120, 200), (-5, 50))
    clump_ra_deg, clump_dec_deg = _box(60, rng, (125, 195), (0, 45))
    width_deg = np.exp(rng.uniform(np.log(0.2), np.log(2.5), 60))
    member = np.flatnonzero(rng.random(n) < 2 / 3)
    clump = rng.choice(60, len(member), p=rng.dirichlet(np.ones(60)))
    east_deg, north_deg = rng.normal(size=(2, len(member))) * width_deg[clump]
    dec_deg[member] = clump_dec_deg[clump] + north_deg
    ra_deg[member] = clump_ra_deg[clump] + east_deg / np.cos(np.radians(dec_deg[member]))
    return ra_deg, dec_deg


def stripe(n, rng):
    """A thin equatorial stripe."""
    return _box(n, rng, (-60, 60), (-1.25, 1.25))


def all_sky(n, rng):
    """The whole sphere, with half of the points near its equator."""
    ra_deg, dec_deg = _box(n, rng, (0, 360), (-90, 90))
    return ra_deg, np.where(rng.random(n) < 0.5, dec_deg, rng.normal(0, 8, n))


def arcminute(n, rng):
    """A globular cluster's core."""
    east_deg, north_deg = rng.normal(0, 0.5 / 60, (2, n))
    return 201.7 + east_deg, -47.48 + north_deg


def duplicates(n, rng):
    """5,000 positions, some repeated far more than others."""
    ra_deg, dec_deg = clumpy(5_000, rng)
    pick = rng.choice(5_000, n, p=rng.dirichlet(np.full(5_000, 0.5)))
    return ra_deg[pick], dec_deg[pick]


FIELDS = {field.__name__: field for field in (even, clumpy, stripe, all_sky, arcminute, duplicates)}
