"""A small survey in nested folders of Parquet files."""

import numpy as np
import pyarrow as pa
import pytest
from pyarrow import parquet

import astrokm
from benchmarks.fields import clumpy


@pytest.fixture
def rows():
    rng = np.random.default_rng(0)
    ra_deg, dec_deg = clumpy(120_000, rng)
    order = ra_deg.argsort()
    ids = 4295806720123456789 + np.arange(len(order))
    return {
        "source_id": ids,
        "ra": ra_deg[order],
        "dec": dec_deg[order],
        "w": rng.uniform(0.5, 2, len(ids)),
    }


@pytest.fixture
def survey(rows, tmp_path):
    table = pa.table(rows)
    for tile in range(12):
        path = tmp_path / "survey" / "dataset" / f"Norder={tile // 6}" / f"Npix={tile:02d}.parquet"
        path.parent.mkdir(parents=True, exist_ok=True)
        parquet.write_table(table.slice(10_000 * tile, 10_000), path, row_group_size=4000)
    parquet.write_table(table.slice(0, 5), tmp_path / "survey" / "data_thumbnail.parquet")
    return tmp_path / "survey"


@pytest.fixture
def db(survey, tmp_path):
    database = astrokm.open(tmp_path / "astrokm.db")
    database.ingest(survey, link=True)
    return database
