"""Every feature, through the command and the API, at three sizes."""

import shlex
import sys
from contextlib import chdir
from functools import partial

import numpy as np
from astropy.table import Table
from pyarrow import parquet

import astrokm
from astrokm.sky.vectors import separation_deg
from benchmarks.census import SEED, write_galaxies
from benchmarks.commands import sample_table, sexagesimal
from benchmarks.harness import ASTROKM, heading, process, row, timed
from benchmarks.milky_way import clusters_of, write_sky

SIZES, WEDGE_STARS = (1000, 100_000, 1_000_000), 100_000
FORMATS = ("csv", "fits", "parquet", "ecsv", "vot")
# A command, and the same through the API. Runs 1 and 2 exist already.
JOBS = {
    "run --k 40": lambda db: db.run(k=40),
    "run --k 12 --trim 0.4": lambda db: db.run(k=12, trim=0.4),
    "run --k 40 --weights mag": lambda db: db.run(k=40, weights="mag"),
    "run --k 40 --balance": lambda db: db.run(k=40, balance=True),
    "run --k 12 --features ra_deg,dec_deg,mag": lambda db: db.run(
        k=12, features="ra_deg,dec_deg,mag"
    ),
    "run --k 40 --where 'mag < 18'": lambda db: db.run(k=40, where="mag < 18"),
    "run --k 12 --init random": lambda db: db.run(k=12, init="random"),
    "elbow": lambda db: db.elbow(),
    "predict 1 --catalog sky -o out.parquet": lambda db: db.predict(
        1, catalog="sky", output="out.parquet"
    ),
    "show 1": lambda db: db.show(1),
    "show 2 --bootstrap 10": lambda db: db.show(2, bootstrap=10),
    "compare 1 2": lambda db: db.compare(1, 2),
    "rerun 1": lambda db: db.rerun(1),
    "plot 1 -o out.png": lambda db: db.plot(1, "out.png"),
    "report 1 -o out.html": lambda db: db.report(1, output="out.html"),
    **{
        f"export 1 -o out.{suffix}": lambda db, s=suffix: db.export(1, f"out.{s}")
        for suffix in FORMATS
    },
}
# The same on the stars of `milky_way`, whose run 1 is of `find`.
STAR_JOBS = {
    "find": lambda db: db.find(),
    "record --labels planted": lambda db: db.record(labels="planted"),
    "show 1 --all": lambda db: db.show(1, all=True),
    "compare 1 last": lambda db: db.compare(1, "last"),
    "plot 1 -o groups.png": lambda db: db.plot(1, "groups.png"),
    "plot 1 --kind profile -o out.png": lambda db: db.plot(1, "out.png", kind="profile"),
    "report 1 -o groups.html": lambda db: db.report(1, output="groups.html"),
}
GALAXY_JOBS = {
    "find --model haloes": lambda db: db.find(model="haloes"),
    "plot 1 --kind wedge -o out.png": lambda db: db.plot(1, "out.png", kind="wedge"),
    "report 1 -o haloes.html": lambda db: db.report(1, output="haloes.html"),
}


def _measured(folder, db, jobs):
    """For each job, the measure of its command and the seconds of its call."""
    with chdir(folder):
        return {
            command: (process([ASTROKM, *shlex.split(command)], folder), timed(partial(job, db))[0])
            for command, job in jobs.items()
        }


def _write_stars(folder, n):
    """A sky of few stars would be too thin a wedge, so they are a cone on one of its clusters."""
    write_sky(folder, max(n, WEDGE_STARS), SEED)
    if n < WEDGE_STARS:
        stars = parquet.read_table(path := folder / "0000.parquet")
        clusters = clusters_of(WEDGE_STARS, SEED)
        center_deg = clusters.positions_deg[:, clusters.distances_kpc.argmax()]
        apart_deg = separation_deg(stars["ra"].to_numpy(), stars["dec"].to_numpy(), *center_deg)
        parquet.write_table(stars.take(apart_deg.argsort()[:n]), path)


def _finding(folder, n):
    _write_stars(folder / "stars", n)
    write_galaxies(folder / "galaxies", n, np.random.default_rng(SEED))
    found = {}
    for name, jobs in ("stars", STAR_JOBS), ("galaxies", GALAXY_JOBS):
        db = astrokm.open(folder / name / "astrokm.db")
        db.ingest(sorted((folder / name).glob("*.parquet")))
        found |= _measured(folder / name, db, jobs)
    return found


def _write_inputs(folder, n):
    frame = sample_table("clumpy", n)
    sexagesimal(frame).to_csv(folder / "sexagesimal.csv", index=False)
    db = astrokm.open(folder / "astrokm.db")
    db.ingest(
        Table({name: np.asarray(frame[name], None if name != "name" else str) for name in frame}),
        name="sky",
    )
    for suffix in FORMATS:
        db.export(catalog="sky", output=folder / f"in.{suffix}")
    db.run(k=40)
    db.run(k=12)
    return db


def _at_size(folder, n):
    folder.mkdir()
    db, found = _write_inputs(folder, n), {}
    for name in ("sexagesimal.csv", *(f"in.{suffix}" for suffix in FORMATS)):
        whole = process([ASTROKM, "ingest", name, "--db", f"{name}.db"], folder)
        call = timed(
            lambda name=name: astrokm.open(folder / f"{name}.api.db").ingest(folder / name)
        )
        found[f"ingest {name}"] = whole, call.seconds
    found |= _measured(folder, db, JOBS) | _finding(folder, n)
    print(f"Measured {n:,} objects", file=sys.stderr)
    return found


def every_feature(folder):
    _at_size(folder / "warm", SIZES[0])
    small, medium, large = (_at_size(folder / str(n), n) for n in SIZES)
    heading(
        "job",
        "command, s at 1e3 / 1e5 / 1e6",
        "API, s",
        "peak MB",
        "1e6 ÷ 1e5: command, API, memory",
    )
    for job in large:
        wholes, calls = zip(*(found[job] for found in (small, medium, large)), strict=True)
        growth = [wholes[2][0] / wholes[1][0], calls[2] / calls[1], wholes[2][1] / wholes[1][1]]
        row(
            f"`{job}`",
            " / ".join(f"{whole.seconds:.1f}" for whole in wholes),
            " / ".join(f"{seconds:.2f}" for seconds in calls),
            " / ".join(f"{whole.peak_mb:.0f}" for whole in wholes),
            ", ".join(f"{ratio:.1f}" for ratio in growth),
        )
