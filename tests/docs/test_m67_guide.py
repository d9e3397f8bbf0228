"""The guide to M 67 works, and gives the cluster's published distance, size and dispersions."""

import numpy as np
import pytest

import astrokm


@pytest.mark.slow
def test_m67(follow_guide, reader):
    follow_guide("docs/guides/m67.md", "truth/open/m67.csv.gz", "m67.csv.gz")
    cluster = astrokm.open().show(1).clusters[0]
    assert cluster["distance_pc"] == pytest.approx(850, rel=0.03)
    assert cluster["distance_error_pc"] == pytest.approx(7, rel=0.1)
    assert cluster["radius_pc"] == pytest.approx(3.2, rel=0.1)
    dispersions_kms = [cluster["dispersion_kms"], cluster["tangential_dispersion_kms"]]
    assert dispersions_kms == pytest.approx([0.7, 0.8], rel=0.25)
    assert cluster.get("tidal_radius_pc") is None
    arrays = np.array([*reader.names["arrays"].values()])
    assert np.isfinite(arrays).all() and arrays.shape[1] > 0.9 * cluster["size"]
