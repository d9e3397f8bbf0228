"""Fields with known answers, for the tests and the benchmark of the group finder."""

from typing import NamedTuple

import numpy as np
from astropy.table import Table
from scipy.spatial import KDTree
from scipy.stats import norm

from astrokm.core.groups.method import GroupsMethod
from astrokm.core.method import Sample
from astrokm.core.space import Sphere
from astrokm.sky.projection import Projection

ASTROMETRY = ("pmra", "pmdec", "parallax")
# Proper motions in mas/yr, from Cantat-Gaudin et al. (2018).
GAIA_FIELDS = {
    "gaia_ngc225.csv": (-5.373, -0.093),
    "gaia_ngc6405.csv": (-1.306, -5.847),
    "gaia_ngc7789.csv": (-0.922, -1.933),
    "gaia_pleiades_field.fits": (20.077, -45.503),
}


class Stars(NamedTuple):
    columns: np.ndarray  # RA, Dec and features
    errors: list | None = None
    truth: np.ndarray | None = None  # each object's planted cluster, or -1
    ideal: np.ndarray | None = None  # the probability of membership, given the true cluster


def find(stars, seed=0, **sample):
    return GroupsMethod(seed=seed).fit(
        Sample(stars.columns, Sphere(), errors=stars.errors, **sample)
    )


def read_gaia(path):
    table = Table.read(path)

    def column(name):
        return np.ma.filled(np.ma.array(table[name], dtype=float), np.nan)

    columns = np.array([column(name) for name in ("ra", "dec", *ASTROMETRY)])
    known = np.isfinite(columns).all(axis=0)
    names = (f"{name}_error" for name in ASTROMETRY)
    errors = [column(name)[known] if name in table.colnames else None for name in names]
    return Stars(columns[:, known], [None, None, *errors])


def without_cluster(stars, motion, rng, within=0.6):
    """The stars that do not share this motion, with their positions shuffled."""
    kept = np.hypot(*(stars.columns[2:4].T - motion).T) > within
    columns = stars.columns[:, kept]
    columns[:2] = rng.permutation(columns[:2], axis=1)
    return Stars(columns, [None if each is None else each[kept] for each in stars.errors])


def disc(rng, n, radius=1.0):
    distance, angle = radius * np.sqrt(rng.random(n)), rng.uniform(0, 2 * np.pi, n)
    return distance * np.array([np.cos(angle), np.sin(angle)])


def plummer(rng, n, radius):
    enclosed, angle = rng.random(n), rng.uniform(0, 2 * np.pi, n)
    return radius * np.sqrt(enclosed / (1 - enclosed)) * np.array([np.cos(angle), np.sin(angle)])


def on_sky(xy, center=(150.0, 30.0)):
    return np.array(Projection(*center).to_ra_dec(*xy))


def planted_in(field, members, rng):
    """A cluster that moves like one of a Gaia field's well-measured stars, so amid its crowd."""
    about = Projection.about(*field.columns[:2])
    xy, values, errors = about.to_xy(*field.columns[:2]), field.columns[2:], field.errors[2:]
    edge, errors = np.hypot(*xy).max(), np.array(errors)
    radius, center = rng.uniform(0.1, 0.3) * edge, disc(rng, 1, 0.4 * edge)
    places = center + plummer(rng, 20 * members, radius)
    inside = np.hypot(*places) < edge
    places = places[:, inside][:, :members]
    good = (errors[2] < np.quantile(errors[2], 0.25)) & (values[2] > 0.2)
    mean = values[:, [rng.choice(np.flatnonzero(good))]]
    spread = 0.15 * mean[2] * np.array([[1], [1], [0]])
    own_errors = errors[:, rng.integers(errors.shape[1], size=members)]
    own_values = rng.normal(mean, np.hypot(spread, own_errors))

    xy, errors = np.hstack([xy, places]), np.hstack([errors, own_errors])
    every = np.hstack([values, own_values])
    profile = (1 + ((xy - center) ** 2).sum(axis=0) / radius**2) ** -2 / (np.pi * radius**2)
    cluster = members / inside.mean() * profile
    cluster *= norm.pdf(every, mean, np.hypot(spread, errors)).prod(axis=0)
    crowd = _crowd_density(every, errors, values.shape[1]) / (np.pi * edge**2)
    truth = np.repeat([-1, 0], [values.shape[1], members])
    columns = np.vstack([about.to_ra_dec(*xy), every])
    return Stars(columns, [None, None, *errors], truth, cluster / (cluster + crowd))


def _crowd_density(values, errors, n):
    """The density of the first n stars' features, among the third that is measured alike."""
    scale = np.subtract(*np.quantile(values[:, :n], [0.75, 0.25], axis=1))
    third = np.digitize(errors[2], np.quantile(errors[2, :n], [1 / 3, 2 / 3]))
    points, density = values.T / scale, np.empty(len(third))
    for each in range(3):
        rows = np.flatnonzero(third == each)
        distances = KDTree(points[rows[rows < n]]).query(points[rows], 21)[0]
        # A field star is not its own neighbour.
        reach = np.where(rows < n, distances[:, 20], distances[:, 19])
        density[rows] = 3 * 19 / (4 / 3 * np.pi * reach**3 * scale.prod())
    return density


def planted_fields(science, count=30, seed=0):
    stars = read_gaia(science / "gaia_ngc225.csv")
    for number in range(count):
        rng = np.random.default_rng([seed, number])
        field = without_cluster(stars, GAIA_FIELDS["gaia_ngc225.csv"], rng)
        yield planted_in(field, (40, 100, 300)[number % 3], rng)


def f1(claimed, truth):
    return 2 * (claimed & truth).sum() / (claimed.sum() + truth.sum())


def best_f1(labels, truth):
    return max((f1(labels == label, truth) for label in range(labels.max() + 1)), default=0.0)


def disc_stars(rng, n):
    """Proper motions and parallaxes, with their errors, that look like the Galaxy's disc."""
    parallax = rng.lognormal(-0.7, 0.7, n)
    motion = rng.normal([[-2], [-1]], 1.0, (2, n)) + parallax * rng.normal([[2], [-2]], 4, (2, n))
    errors = rng.lognormal(-2, 0.9, n) * np.array([[1.1], [1.0], [0.9]])
    return rng.normal(np.vstack([motion, parallax]), errors), errors


def star_field(rng, n, clusters=0, members=100, radius_deg=1.0, center=(150.0, 30.0)):
    """A round field of n made-up stars, and clusters whose size is a twentieth of a degree."""
    xy, (values, errors) = disc(rng, n, radius_deg), disc_stars(rng, n)
    truth = np.full(n, -1)
    for number in range(clusters):
        rows = slice(number * members, (number + 1) * members)
        truth[rows] = number
        xy[:, rows] = disc(rng, 1, 0.8 * radius_deg) + plummer(rng, members, 0.05)
        mean = disc_stars(rng, 1)[0]
        values[:, rows] = rng.normal(mean, np.hypot([[0.1], [0.1], [0]], errors[:, rows]))
    return Stars(np.vstack([on_sky(xy, center), values]), [None, None, *errors], truth)


def galaxy_field(rng, members, dispersion_kms, error_kms=60.0, n=1500):
    """One cluster at 15,000 km/s, among galaxies out to three times as far."""
    xy = np.hstack([disc(rng, n, 2.0), plummer(rng, members, 0.15)])
    true_kms = np.append(rng.gamma(4, 5000, n), rng.normal(15_000, dispersion_kms, members))
    errors = error_kms * rng.uniform(0.5, 1.5, n + members)
    columns = np.vstack([on_sky(xy), rng.normal(true_kms, errors)])
    kept = np.hypot(*xy) <= 2
    truth = np.repeat([-1, 0], [n, members])
    return Stars(columns[:, kept], [None, None, errors[kept]], truth[kept])


SHAPES = {
    "even": lambda x, y, chance: np.hypot(x, y) < 1,
    "L": lambda x, y, chance: (x < -0.2) | (y < -0.2),
    "holed": lambda x, y, chance: np.hypot(x - 0.2, y) > 0.5,
    "gradient": lambda x, y, chance: chance < np.exp(x - 1),
    "plane": lambda x, y, chance: chance < 0.15 + 0.85 * np.exp(-np.abs(y) / 0.15),
}


def empty_field(rng, shape, features, n):
    """About n objects in no cluster, with 0, 1 or 3 features."""
    xy = rng.uniform(-1, 1, (2, 5 * n))
    positions = on_sky(xy[:, SHAPES[shape](*xy, rng.random(5 * n))][:, :n])
    n = positions.shape[1]
    if features == 3:
        values, errors = disc_stars(rng, n)
        return Stars(np.vstack([positions, values]), [None, None, *errors])
    return Stars(np.vstack([positions, rng.gamma(4, 5000, (features, n))]))


def band(rng, n):
    """Offsets of n objects, six times as dense along a line of any width, place and direction."""
    xy, turn = disc(rng, 8 * n), rng.uniform(0, np.pi)
    across = np.cos(turn) * xy[0] + np.sin(turn) * xy[1] - rng.uniform(-0.4, 0.4)
    share = 0.15 + 0.85 * np.exp(-np.abs(across) / rng.uniform(0.08, 0.25))
    return xy[:, rng.random(8 * n) < share][:, :n]


def empty_fields(science, count=100, seed=0):
    """Named fields with no cluster: made-up ones of each shape, and shuffled Gaia fields."""
    gaia = {name: read_gaia(science / name) for name in GAIA_FIELDS}
    kinds = [(s, d) for s in ("even", "L", "holed", "gradient") for d in (0, 1, 3)]
    kinds += 2 * list(gaia)
    for number in range(count):
        rng, kind = np.random.default_rng([seed, number]), kinds[number % len(kinds)]
        if kind in gaia:
            # The Pleiades are near, so their motions spread ten times as widely.
            within = 6.0 if "pleiades" in kind else 0.6
            yield kind, without_cluster(gaia[kind], GAIA_FIELDS[kind], rng, within)
        else:
            yield kind, empty_field(rng, *kind, n=rng.choice([300, 1000, 3000]))
