import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.cluster import DBSCAN

from astrokm.sources.catalog import Request
from astrokm.sources.registry import read_source

DATA = Path(__file__).parents[2] / "data"


def test_the_script_reproduces_the_sample(tmp_path, monkeypatch):
    pytest.importorskip("astropy", minversion="8")  # earlier ones round 59.9″ up to a minute
    monkeypatch.setattr(sys, "argv", ["make_sample.py", str(tmp_path / "again.txt")])
    runpy.run_path(str(DATA / "make_sample.py"), run_name="__main__")
    text = (DATA / "sample.txt").read_text()
    assert (tmp_path / "again.txt").read_text() == text
    assert text.startswith("SYNTHETIC")
    assert len(text) < 250_000


def test_the_sample_reads_as_five_clusters_at_five_redshifts():
    catalog = read_source("file", Request(files=[DATA / "sample.txt"], types="galaxies"))
    assert (len(catalog), catalog.footprint) == (1440, ((165, 20, 2),))
    assert all(name.startswith("SYNTH ") for name in catalog.names)
    positions = np.radians([catalog.dec_deg, catalog.ra_deg]).T
    labels = DBSCAN(np.radians(0.1), min_samples=10, metric="haversine").fit_predict(positions)
    redshift = next(column.values for column in catalog.columns if column.name == "redshift")
    medians = sorted(np.nanmedian(redshift[labels == label]) for label in set(labels) - {-1})
    np.testing.assert_allclose(medians, [0.085, 0.097, 0.110, 0.122, 0.135], atol=0.001)
