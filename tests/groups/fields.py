"""Fields with known answers, for the tests and the benchmark of the group finder."""

from functools import partial
from typing import NamedTuple

import astropy.units as u
import numpy as np
from astropy.coordinates import SkyCoord
from astropy.table import Table
from scipy.spatial import KDTree
from scipy.stats import norm

from astrokm.core.finder import GroupsMethod
from astrokm.core.method import Sample
from astrokm.core.space import Sphere
from astrokm.sky.meaning import Meaning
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
    roles: tuple | None = None  # of the features

    def sample(self, **others):
        meanings = self.roles and [Meaning(role) for role in (None, None, *self.roles)]
        return Sample(self.columns, Sphere(), errors=self.errors, meanings=meanings, **others)


def find(stars, seed=0, at=None, **sample):
    return GroupsMethod(seed=seed, model="clumps", at=at).fit(stars.sample(**sample))


def read_gaia(path):
    """A published field. Its `truth` is 0 for the authors' members, where it lists any."""
    table = Table.read(path, format="ascii.csv" if path.suffix == ".gz" else None)

    def column(name):
        return np.ma.filled(np.ma.array(table[name], dtype=float), np.nan)

    columns = np.array([column(name) for name in ("ra", "dec", *ASTROMETRY)])
    known = np.isfinite(columns).all(axis=0)
    names = (f"{name}_error" for name in ASTROMETRY)
    errors = [column(name)[known] if name in table.colnames else None for name in names]
    listed = "published" in table.colnames and table["published"].dtype.kind in "fi"
    truth = np.where(column("published")[known] > 0.5, 0, -1) if listed else None
    return Stars(columns[:, known], [None, None, *errors], truth, roles=ASTROMETRY)


def part_of(stars, rows):
    errors = stars.errors and [None if each is None else each[rows] for each in stars.errors]
    truth = None if stars.truth is None else stars.truth[rows]
    return Stars(stars.columns[:, rows], errors, truth, roles=stars.roles)


def rotated(stars):
    """The same stars in Galactic coordinates, with the errors of their motions turned too."""
    ra, dec, pmra, pmdec, *others = stars.columns

    def galactic(east, north):
        motion = {"pm_ra_cosdec": east * u.mas / u.yr, "pm_dec": north * u.mas / u.yr}
        moved = SkyCoord(ra, dec, unit="deg", **motion).galactic
        return moved.l.deg, moved.b.deg, moved.pm_l_cosb.value, moved.pm_b.value

    errors, turn = stars.errors, np.square(galactic(np.ones(len(ra)), 0 * ra)[2:])
    if errors and errors[2] is not None:
        pair = np.sqrt(turn * errors[2] ** 2 + turn[::-1] * errors[3] ** 2)
        errors = [None, None, *pair, *errors[4:]]
    return stars._replace(columns=np.array([*galactic(pmra, pmdec), *others]), errors=errors)


def least_overlap(fit, other, sigmas=5):
    """Over the groups above this significance, the worst Jaccard index with the best match."""
    clear = np.flatnonzero(fit.cluster_figures["significance"] > sigmas)
    score = min((best_f1(other.labels, fit.labels == group) for group in clear), default=1.0)
    return score / (2 - score)


def without_cluster(stars, motion, rng, within=0.6):
    """The stars that do not share this motion, with their positions shuffled."""
    kept = np.hypot(*(stars.columns[2:4].T - motion).T) > within
    columns = stars.columns[:, kept]
    columns[:2] = rng.permutation(columns[:2], axis=1)
    errors = [None if each is None else each[kept] for each in stars.errors]
    return Stars(columns, errors, roles=stars.roles)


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
    return Stars(columns, [None, None, *errors], truth, cluster / (cluster + crowd), ASTROMETRY)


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
    return Stars(
        np.vstack([on_sky(xy, center), values]), [None, None, *errors], truth, roles=ASTROMETRY
    )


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
        return Stars(np.vstack([positions, values]), [None, None, *errors], roles=ASTROMETRY)
    return Stars(np.vstack([positions, rng.gamma(4, 5000, (features, n))]))


def band(rng, n):
    """Offsets of n objects, six times as dense along a line of any width, place and direction."""
    xy, turn = disc(rng, 8 * n), rng.uniform(0, np.pi)
    across = np.cos(turn) * xy[0] + np.sin(turn) * xy[1] - rng.uniform(-0.4, 0.4)
    share = 0.15 + 0.85 * np.exp(-np.abs(across) / rng.uniform(0.08, 0.25))
    return xy[:, rng.random(8 * n) < share][:, :n]


def on_band(rng, n, features):
    positions = on_sky(band(rng, n))
    return Stars(np.vstack([positions, rng.gamma(4, 5000, (features, positions.shape[1]))]))


def turning_disc(rng, n):
    """Stars all round the Galactic plane, whose motions follow its rotation."""
    turns, heights = rng.uniform(0, 2 * np.pi, n), rng.normal(0, np.radians(rng.uniform(2, 5)), n)
    mean = [rng.uniform(2, 4) * np.cos(2 * turns) - 2.6, np.full(n, -0.4)]
    along, across = rng.normal(mean, rng.uniform(0.4, 1)) * u.mas / u.yr
    stars = SkyCoord(
        turns, heights, unit="rad", pm_l_cosb=along, pm_b=across, frame="galactic"
    ).icrs
    columns = stars.ra.deg, stars.dec.deg, stars.pm_ra_cosdec.value, stars.pm_dec.value
    return Stars(np.array(columns), roles=ASTROMETRY[:2])


def flawed_survey(rng, n, flaw):
    """Galaxies spread evenly, in a catalogue with one of the usual flaws."""
    positions, redshifts = on_sky(disc(rng, n)), rng.gamma(4, 0.025, n)
    some = rng.random(n) < rng.uniform(0.2, 0.5)
    if flaw == "rounded redshifts":
        redshifts[some] = redshifts[some].round(2)
    elif flaw == "floor":
        redshifts = redshifts.clip(rng.uniform(0.03, 0.05))
    elif flaw == "quasars":
        redshifts[some] = rng.uniform(0.5, 3, some.sum())
    else:
        positions = positions.round(1)
    return Stars(np.vstack([positions, redshifts]), roles=("redshift",))


def empty_fields(count, seed, science=None):
    """Named fields with no cluster: made-up ones, and given their folder, shuffled Gaia fields."""
    kinds = [
        (shape, partial(empty_field, shape=shape, features=d))
        for d in (0, 1, 3)
        for shape in ("even", "L", "holed", "gradient")
    ]
    kinds += [("narrow band", partial(on_band, features=d)) for d in (0, 1)]
    kinds += [("turning disc", turning_disc)] * 2  # no other kind has two features
    flaws = "rounded redshifts", "floor", "quasars", "rounded positions"
    kinds += [(flaw, partial(flawed_survey, flaw=flaw)) for flaw in flaws]
    for name in GAIA_FIELDS if science else ():
        kinds += [("shuffled Gaia", partial(_shuffled, read_gaia(science / name), name))]
    for number in range(count):
        rng, (name, make) = np.random.default_rng([seed, number]), kinds[number % len(kinds)]
        yield name, make(rng, n=rng.choice([300, 1000, 3000]))


def _shuffled(stars, name, rng, n):
    # The Pleiades are near, so their motions spread ten times as widely.
    return without_cluster(stars, GAIA_FIELDS[name], rng, 6.0 if "pleiades" in name else 0.6)
