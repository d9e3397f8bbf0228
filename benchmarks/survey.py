"""Linked catalogues: k-means up to 1e8 rows, beside dask-ml; and `find`."""

import shlex
import sys

import numpy as np
import pyarrow as pa
from pyarrow import parquet

import astrokm
from benchmarks.census import SEED
from benchmarks.harness import ASTROKM, heading, process, row
from benchmarks.milky_way import write_sky
from benchmarks.sky import true_inertia, unit_vectors

FILE_ROWS, K = 1_000_000, 100
STARS = 2_000_000
GROUP_JOBS = (
    "ingest stars --link",
    "find --where 'phot_g_mean_mag < 20'",
    "show 1",
    "export 1 -o members.parquet",
    "export 1 --cluster 0 -o one.csv",
    "predict 1 --catalog stars -o labels",
    "plot 1 -o groups.png",
    "report 1 -o groups.html",
    "run --k 100 --where 'phot_g_mean_mag < 20'",
    "compare 1 2",
)
DASK_ML = f"""
import dask.array as da, dask.dataframe as dd, numpy as np
from dask_ml.cluster import KMeans
ra, dec = da.radians(dd.read_parquet("survey").to_dask_array(lengths=True)).T
points = da.stack([da.cos(dec) * da.cos(ra), da.cos(dec) * da.sin(ra), da.sin(dec)], axis=1)
model = KMeans({K}, random_state=0, oversampling_factor={2 * K}, init_max_iter=5)
np.save("labels.npy", model.fit(points.rechunk({{1: 3}}).persist()).labels_.compute())
"""


def _positions(index):
    """Randoms over 80° × 50°, in no spatial order: the hardest case for merging cells."""
    rng = np.random.default_rng([1000, index])
    return rng.uniform(120, 200, FILE_ROWS), np.degrees(np.arcsin(rng.uniform(0, 0.77, FILE_ROWS)))


def _with_groups(folder):
    """`find` on linked stars, and the commands that then read its members or its field."""
    write_sky(folder / "stars", STARS, SEED)
    heading(f"{STARS:.0e} linked stars", "seconds", "peak MB")
    for command in GROUP_JOBS:
        seconds, peak_mb, _ = process([ASTROKM, *shlex.split(command), "--db", "stars.db"], folder)
        row(f"`{command}`", f"{seconds:.1f}", f"{peak_mb:.0f}")


def linked(folder):
    _patches(folder)
    print()
    _with_groups(folder)


def _patches(folder):
    (folder / "survey").mkdir()
    heading(
        "rows (k=100)",
        "by",
        "seconds",
        "s per 1e6 rows",
        "peak MB",
        "inertia ÷ astrokm's in memory",
    )
    written = 0
    for files in (2, 10, 100):
        for index in range(written, written := files):
            table = pa.table(dict(zip(("ra", "dec"), _positions(index), strict=True)))
            parquet.write_table(
                table, folder / "survey" / f"{index:03d}.parquet", use_dictionary=False
            )
        process([ASTROKM, "ingest", "survey", "--link"], folder)
        results = {"astrokm": process([ASTROKM, "run", "--k", K], folder)}
        inertias = {"astrokm": astrokm.open(folder / "astrokm.db").runs()[-1]["inertia"]}
        ra_deg, dec_deg = np.concatenate([_positions(index) for index in range(files)], axis=1)
        in_memory = astrokm.kmeans_sky(ra_deg, dec_deg, K).inertia
        if files == 2:
            results["dask-ml"] = process([sys.executable, "-c", DASK_ML], folder)
            labels = np.load(folder / "labels.npy")
            inertias["dask-ml"] = true_inertia(unit_vectors(ra_deg, dec_deg), labels)
        for name, (seconds, peak_mb, _) in results.items():
            figures = (f"{seconds:.1f}", f"{seconds / files:.2f}", f"{peak_mb:.0f}")
            row(f"{files * FILE_ROWS:.0e}", name, *figures, f"{inertias[name] / in_memory:.4f}")
