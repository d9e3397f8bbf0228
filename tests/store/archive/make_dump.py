"""Write a populated database of the current schema, as SQL, beside this script.

Run it once for each new schema. A released dump never changes: later versions must open it.
The data are synthetic, and each run but the balanced one and `find`'s has a single right answer.
"""

import sqlite3
import tempfile
from contextlib import chdir, closing
from pathlib import Path
from unittest.mock import patch

import numpy as np
from astropy.table import MaskedColumn, Table

import astrokm
from astrokm.store.schema import REVISION

CENTERS_DEG = np.array([[359.9, -1.0], [4.0, 3.0], [355.0, 4.0]])
SIZES = (24, 18, 12)


def write_inputs():
    rng, clump = np.random.default_rng(0), np.repeat(range(3), SIZES)
    n = len(clump)
    ra, dec = (CENTERS_DEG[clump] + rng.normal(0, 0.1, (n, 2))).T
    sky = {
        "name": ["Barnard's ☆", *(f"Syn {i}" for i in range(1, n))],
        "otype": np.where(np.arange(n) % 6, "G", "QSO"),
        "ra_deg": (ra % 360).round(6),
        "dec_deg": dec.round(6),
        "redshift": (0.02 + 0.03 * clump + rng.normal(0, 0.001, n)).round(5),
        "w": rng.uniform(1, 2, n).round(2),
        "serial": MaskedColumn(4295806720123456789 + np.arange(n), mask=np.arange(n) == 1),
    }
    Table(sky).write("sky.csv")
    Table(sky)[:5].write("mistake.csv")
    a, b = (np.repeat([[0, 0], [10, 20]], (12, 8), axis=0) + rng.normal(0, 0.3, (20, 2))).T
    Table({"x": a.round(3), "height": b.round(3)}).write("plain.csv")


def populate(db):
    db.ingest("plain.csv", plain=True)
    db.run(k=2, note="plain")
    # Only large catalogues keep packed positions, whose format must last too.
    with patch("astrokm.store.objects._MIN_PACKED", 1):
        db.ingest("sky.csv")
    start = CENTERS_DEG + 0.5
    db.show(db.run(k=3, note="search"), bootstrap=3)
    db.run(k="auto", note="auto")
    db.run(k=3, init="kmeans++", seed=5, note="kmeans++")
    db.run(k=3, init="random", n_init=30, tol=0, note="random")
    db.run(init=start, note="given centres")
    db.run(init=start, max_iter=1, note="one step")
    db.run(init="run:2", note="from a run")
    db.run(k=3, weights="w", note="weights")
    db.run(k=2, types="galaxies", where="redshift < 0.06", note="selection")
    db.run(k=3, features="x,y", note="features")
    db.run(k=3, features="y,redshift", scale="standard", note="scaled")
    db.run(k=3, holdout=0.1, note="holdout")
    db.run(init=start, trim=0.1, note="trim")
    db.run(k=3, balance=True, note="balance")
    db.run(k=3, features="ra_deg,redshift", scale="redshift=0.01", note="longitude")
    known = Table({"name": ["Home"], "ra_deg": CENTERS_DEG[:1, 0], "dec_deg": CENTERS_DEG[:1, 1]})
    db.identify(db.find(model="clumps", note="groups"), known)
    db.find(model="haloes", note="haloes")
    db.identify(db.record(labels=np.repeat([0, 1, -1], SIZES), note="recorded"), known)
    db.ingest("mistake.csv")
    db.run(k=1)
    db.delete(catalog="mistake", with_runs=True, yes=True)


def main():
    target = Path(__file__).resolve().with_name(f"{REVISION}.sql")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        write_inputs()
        populate(astrokm.open("astrokm.db"))
        with closing(sqlite3.connect("astrokm.db")) as connection:
            dump = "\n".join(connection.iterdump()).replace(str(Path.cwd()), "/synthetic")
    target.write_text(dump + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
