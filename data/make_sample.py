"""Write sample.txt: made-up galaxies in the form of a SIMBAD cone export.

Usage: python data/make_sample.py [OUTPUT]
"""

import math
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from astropy.coordinates import Angle
from astropy.cosmology import Planck18

from astrokm.sky.projection import Projection

SEED = 7
CENTER = Projection(165.0, 20.0)
RADIUS_DEG = 2.0
LIGHT_KMS = 299_792.458
HEADINGS = {
    "#": 4,
    "identifier": 12,
    "typ": 3,
    "coord1 (ICRS,J2000/2000)": 24,
    "radvel": 8,
    "redshift": 9,
    "Mag B": 5,
    "Mag V": 5,
}


class Cluster(NamedTuple):
    x_deg: float
    y_deg: float
    size: int
    redshift: float
    dispersion_kms: float


CLUSTERS = (
    Cluster(0.05, 0.10, 420, 0.085, 1000),
    Cluster(-1.10, 0.85, 300, 0.097, 920),
    Cluster(1.15, 0.90, 240, 0.110, 880),
    Cluster(0.90, -1.05, 190, 0.122, 840),
    Cluster(-0.95, -1.00, 150, 0.135, 800),
)
CONCENTRATION = 7.0
KMS_PER_MPC = 260.0  # a cluster's dispersion over its comoving radius, by the virial theorem
FAINTEST_V = 20.5


class Object(NamedTuple):
    x_deg: float
    y_deg: float
    otype: str
    redshift: float | None
    mag_v: float
    colour: float


def normal(rng: Random, mean: float, sigma: float) -> float:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return NormalDist(mean, sigma).inv_cdf(rng.random())


def drawn(rng: Random, density: Callable[[float], float], highest: float) -> float:
    """A value from 0 to `highest`, with a density that never passes 1."""
    while rng.random() > density(value := highest * rng.random()):
        pass
    return value


def galaxy(rng: Random, x_deg: float, y_deg: float, otype: str, redshift: float) -> Object:
    """Its magnitude follows a Schechter function, down to the survey's limit."""
    knee = -21.3 + Planck18.distmod(redshift).value
    mag_v = FAINTEST_V - drawn(rng, lambda m: math.exp(-(10 ** (0.4 * (m + knee - FAINTEST_V)))), 8)
    measured = redshift if rng.random() < 0.9 else None
    return Object(x_deg, y_deg, otype, measured, mag_v, normal(rng, 0.85, 0.1))


def member(rng: Random, cluster: Cluster) -> Object:
    """A galaxy of an NFW halo, whose dispersion sets its radius."""
    size_mpc = cluster.dispersion_kms / KMS_PER_MPC / math.sqrt(1 + cluster.redshift)
    size_deg = math.degrees(size_mpc / Planck18.comoving_distance(cluster.redshift).value)
    radius = drawn(rng, lambda r: 4 * r / (1 + r) ** 2, CONCENTRATION) / CONCENTRATION
    offset_deg = size_deg * radius * math.sqrt(1 - rng.random() ** 2)
    angle = math.tau * rng.random()
    x_deg = cluster.x_deg + offset_deg * math.cos(angle)
    y_deg = cluster.y_deg + offset_deg * math.sin(angle)
    spread = (1 + cluster.redshift) * cluster.dispersion_kms / LIGHT_KMS
    redshift = normal(rng, cluster.redshift, spread)
    return galaxy(rng, x_deg, y_deg, "GiC" if rng.random() < 0.4 else "G", redshift)


def field_redshift(rng: Random) -> float:
    """The volume grows with distance, and then the galaxies grow too faint."""
    return drawn(rng, lambda z: 2.7 * (z / 0.11) ** 2 * math.exp(-((z / 0.11) ** 2)), 0.3)


def anywhere(rng: Random) -> tuple[float, float]:
    radius_deg, angle = 0.999 * RADIUS_DEG * math.sqrt(rng.random()), math.tau * rng.random()
    return radius_deg * math.cos(angle), radius_deg * math.sin(angle)


def make_objects() -> list[Object]:
    """Nearest the centre first, as in a cone search."""
    rng = Random(SEED)
    objects = [member(rng, cluster) for cluster in CLUSTERS for _ in range(cluster.size)]
    objects += [galaxy(rng, *anywhere(rng), "G", field_redshift(rng)) for _ in range(140)]
    for _ in range(40):
        redshift = normal(rng, 0, 30) / LIGHT_KMS
        objects.append(Object(*anywhere(rng), "*", redshift, normal(rng, 12, 1.2), rng.random()))
    for _ in range(20):
        redshift = 0.5 + 2 * rng.random()
        objects.append(Object(*anywhere(rng), "QSO", redshift, normal(rng, 19.5, 0.6), 0.2))
    return sorted(objects, key=lambda item: math.hypot(item.x_deg, item.y_deg))


def position(x_deg: float, y_deg: float) -> str:
    ra_deg, dec_deg = CENTER.to_ra_dec(x_deg, y_deg)
    ra = Angle(ra_deg, "deg").to_string("hourangle", sep=" ", precision=2, pad=True)
    dec = Angle(dec_deg, "deg").to_string(sep=" ", precision=1, pad=True, alwayssign=True)
    return f"{ra} {dec}"


def motion(redshift: float | None) -> list[str]:
    if redshift is None:
        return ["~", "~"]
    stretch = (1 + redshift) ** 2
    return [f"{LIGHT_KMS * (stretch - 1) / (stretch + 1):.1f}", f"{redshift:.6f}"]


def line(cells: Iterable[str]) -> str:
    return "|".join(cell.ljust(width) for cell, width in zip(cells, HEADINGS.values(), strict=True))


def row(number: int, item: Object) -> str:
    identity = [str(number), f"SYNTH {number:04d}", item.otype, position(item.x_deg, item.y_deg)]
    magnitudes = [f"{item.mag_v + item.colour:.2f}", f"{item.mag_v:.2f}"]
    return line([*identity, *motion(item.redshift), *magnitudes])


def export(objects: list[Object]) -> str:
    search = f"coord {position(0, 0)} (ICRS, J2000, 2000), radius: {RADIUS_DEG:g} deg"
    lines = [
        "SYNTHETIC sample in the form of a SIMBAD export: none of these objects exists",
        "",
        search,
        "-" * len(search),
        "",
        f"Number of objects : {len(objects)}",
        "",
        line(HEADINGS),
        line("-" * width for width in HEADINGS.values()),
        *(row(number, item) for number, item in enumerate(objects, 1)),
        "=" * 80,
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    output = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("sample.txt")
    output.write_text(export(make_objects()), encoding="ascii", newline="\n")
