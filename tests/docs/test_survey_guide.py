"""The guide to a whole survey works, and finds the clusters that it plants."""

import numpy as np
import pytest

import astrokm


@pytest.mark.slow
def test_survey(reader):
    reader.follow("docs/guides/survey.md")
    run, found = astrokm.open().show("last"), reader.names["found"]
    assert len(run.record.model.tiles) > 1
    assert reader.names["purity"] > 0.9
    planted, labels = (found[name].to_numpy() for name in ("planted", "cluster"))
    assert len(np.unique(planted[planted >= 0])) == run.k == len(np.unique(labels)) == 30
