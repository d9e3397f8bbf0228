"""Small catalogues of our own, and independent ways to look at a database."""

import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
from astropy.coordinates import SkyCoord
from astropy.table import Table

CLUMPS = np.array([[359.2, 0.6], [0.9, 0.8], [0.1, -0.9]])
FIRST_ID = 4295806720123456789
HOSTILE = ["=1+1", "<script>alert(1)</script>", "$x_{$", "Barnard's Star", "[red]\x1b[31mα"]

# Every kind of run, by its flags.
KINDS = {
    "sphere": [],
    "random": ["--init", "random", "--n-init", 3, "--seed", 5],
    "kmeans++": ["--init", "kmeans++", "--tol", 0],
    "one-step": ["--init", "random", "--n-init", 1, "--max-iter", 1],
    "xy": ["--features", "x,y"],
    "flat": ["--features", "dec_deg,ra_deg"],
    "features": ["--features", "pmra,pmdec"],
    "one-feature": ["--features", "pmra"],
    "scaled": ["--features", "pmra,redshift,mag_v", "--scale", "standard"],
    "weights": ["--weights", "w"],
    "where": ["--where", "mag_v < 16 AND name != 'it''s'", "--types", "galaxies"],
    "holdout": ["--holdout", 0.2],
    "trim": ["--trim", 0.3],
    "balance": ["--balance"],
    "mixed": ["--features", "x,y", "--weights", "w", "--trim", 0.2, "--holdout", 0.25],
}


def field(n=240, seed=0):
    """Three clumps, of falling size, across RA = 0."""
    rng = np.random.default_rng(seed)
    clump = rng.choice(3, n, p=[0.5, 0.3, 0.2])
    ra, dec = (CLUMPS[clump] + rng.normal(0, 0.22, (n, 2))).T
    redshift = np.ma.array(
        0.02 + 0.03 * clump + rng.normal(0, 0.002, n), mask=np.arange(n) % 8 == 7
    )
    return Table(
        {
            "name": [f"Obj {i}" for i in range(n)],
            "otype": rng.choice(["G", "GiC", "QSO"], n, p=[0.6, 0.3, 0.1]),
            "ra": ra % 360,
            "dec": dec,
            "redshift": redshift,
            "mag_v": rng.uniform(12, 18, n),
            "pmra": 10 * clump + rng.normal(0, 2, n),
            "pmdec": rng.normal(0, 3, n),
            "w": rng.uniform(0.5, 2, n),
            "gaia": np.ma.array(FIRST_ID + np.arange(n), mask=np.arange(n) % 5 == 4),
        }
    )


def save(table, path):
    table.write(path, format="ascii.csv", overwrite=True)
    return path


def sql(query, *parameters, path="astrokm.db"):
    """Rows from the standard library's SQLite, which knows nothing of astrokm."""
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query, parameters).fetchall()


def values(query, *parameters):
    """The columns of a query, as floats."""
    return np.array(sql(query, *parameters), float).T


def labels(run_id, path="astrokm.db"):
    query = "SELECT cluster FROM assignments WHERE run_id = ? ORDER BY object_id"
    return [cluster for (cluster,) in sql(query, run_id, path=path)]


def start_of(run_id):
    """The centres from which a run set out, with their features in alphabetical order."""
    query = "SELECT value FROM iteration_centroids WHERE run_id = ? AND iteration = 0"
    [(k,)] = sql("SELECT k FROM runs WHERE id = ?", run_id)
    return values(f"{query} ORDER BY cluster, feature", run_id).reshape(k, -1)


def sky(ra_deg, dec_deg):
    return SkyCoord(ra_deg, dec_deg, unit="deg")


def vectors(ra_deg, dec_deg):
    return sky(ra_deg, dec_deg).cartesian.xyz.value.T


def centers(run_id):
    query = "SELECT ra_deg, dec_deg FROM centroids WHERE run_id = ? ORDER BY cluster"
    return sky(*values(query, run_id))


def csv_rows(path):
    with Path(path).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
