"""Whole processes, beside the scripts that people would otherwise write."""

import shutil
import sys

import numpy as np
import pandas as pd

from benchmarks.fields import FIELDS
from benchmarks.harness import ASTROKM, alternating, heading, medians, process, row

# The same stored columns: positions, the derived x and y, the name, and the other columns.
PANDAS_INGEST = """
import sqlite3, numpy as np, pandas as pd
table = pd.read_csv("decimal.csv")
ra, dec = np.radians(table["ra"]), np.radians(table["dec"])
ra0, dec0 = ra.mean(), dec.mean()
toward = np.sin(dec0) * np.sin(dec) + np.cos(dec0) * np.cos(dec) * np.cos(ra - ra0)
stretch = np.degrees(np.sqrt(2 / (1 + toward)))
table["x"] = stretch * np.cos(dec) * np.sin(ra - ra0)
table["y"] = stretch * (np.cos(dec0) * np.sin(dec) - np.sin(dec0) * np.cos(dec) * np.cos(ra - ra0))
table["catalog_id"], table["otype"] = 1, None
table.to_sql("objects", sqlite3.connect("work.db"), index_label="id")
"""
PANDAS_RUN = """
import sqlite3, numpy as np, pandas as pd
from sklearn.cluster import KMeans
db = sqlite3.connect("work.db")
table = pd.read_sql("SELECT id, ra_deg, dec_deg FROM objects", db)
ra, dec = np.radians(table["ra_deg"]), np.radians(table["dec_deg"])
points = np.column_stack([np.cos(dec) * np.cos(ra), np.cos(dec) * np.sin(ra), np.sin(dec)])
labels = KMeans(40, random_state=0).fit_predict(points)
rows = pd.DataFrame({"run_id": 1, "object_id": table["id"], "cluster": labels, "held_out": 0})
rows.to_sql("assignments", db, if_exists="append", index=False)
"""
TREECORR_RUN = """
import sqlite3, numpy as np, treecorr
db = sqlite3.connect("work.db")
rows = np.fromiter(db.execute("SELECT id, ra_deg, dec_deg FROM objects"), "i8,f8,f8")
catalog = treecorr.Catalog(ra=rows["f1"], dec=rows["f2"], ra_units="deg", dec_units="deg")
labels = catalog.getNField().run_kmeans(40, rng=np.random.default_rng(0))[0]
with db:
    pairs = zip(rows["f0"].tolist(), labels.tolist())
    db.executemany("INSERT INTO assignments VALUES (1, ?, ?, 0)", pairs)
"""


def sample_table(field, n):
    rng = np.random.default_rng(1000)
    ra_deg, dec_deg = FIELDS[field](n, rng)
    names = [f"SIM {index}" for index in range(n)]
    columns = {"name": names, "ra": ra_deg.round(7), "dec": dec_deg.round(7)}
    return pd.DataFrame({**columns, "mag": rng.uniform(12, 22, n).round(3)})


def sexagesimal(table):
    def text(values, sign):
        hundredths = np.round(np.abs(values) * 360_000).astype(int)
        return [
            f"{sign and '+-'[value < 0]}{h // 360_000:02d}:"
            f"{h // 6000 % 60:02d}:{h % 6000 / 100:05.2f}"
            for value, h in zip(values.tolist(), hundredths.tolist(), strict=True)
        ]

    return table.assign(ra=text(table["ra"] / 15, ""), dec=text(table["dec"], "sign"))


def _compare(folder, label, commands, prepare=lambda: None, rounds=5):
    """The first command is the one that the others are measured against."""

    def contender(words):
        return lambda _: (prepare(), process(words, folder))[1]

    results = alternating({name: contender(words) for name, words in commands.items()}, rounds)
    first = medians(next(iter(results.values()))).seconds
    for name, found in results.items():
        seconds, peak_mb, _ = medians(found)
        row(label, name, f"{seconds:.2f}", f"{seconds / first:.2f}", f"{peak_mb:.0f}")


def _heading():
    heading("job", "by", "seconds", "÷ the first", "peak MB")


def _script(text):
    return [sys.executable, "-c", text]


def ingest(folder):
    table = sample_table("clumpy", 10**6)
    table.to_csv(folder / "decimal.csv", index=False)
    sexagesimal(table).to_csv(folder / "sexagesimal.csv", index=False)
    commands = {
        "pandas: read_csv, to_sql": _script(PANDAS_INGEST),
        "astrokm ingest": [ASTROKM, "ingest", "decimal.csv", "--db", "work.db"],
        "astrokm ingest, sexagesimal": [ASTROKM, "ingest", "sexagesimal.csv", "--db", "work.db"],
    }
    _heading()
    _compare(folder, "1e6 rows", commands, lambda: (folder / "work.db").unlink(missing_ok=True))


def run(folder):
    commands = {
        "astrokm run --k 40": [ASTROKM, "run", "--k", "40", "--db", "work.db"],
        "pandas, scikit-learn": _script(PANDAS_RUN),
        "sqlite3, TreeCorr": _script(TREECORR_RUN),
    }
    _heading()
    for field in ("even", "clumpy"):
        sample_table(field, 10**6).to_csv(folder / "sky.csv", index=False)
        process([ASTROKM, "ingest", "sky.csv", "--db", f"{field}.db"], folder)
        stored = folder / f"{field}.db"
        _compare(
            folder,
            f"1e6 stored, {field}",
            commands,
            lambda s=stored: shutil.copy(s, folder / "work.db"),
        )


def start_up(folder):
    process([ASTROKM, "demo"], folder)
    commands = {
        "import sqlalchemy, numpy, typer": _script("import sqlalchemy, numpy, typer"),
        "astrokm --help": [ASTROKM, "--help"],
        "astrokm runs": [ASTROKM, "runs"],
        "astrokm sql": [ASTROKM, "sql", "SELECT count(*) FROM members"],
    }
    _heading()
    _compare(folder, "start-up", commands, rounds=15)
