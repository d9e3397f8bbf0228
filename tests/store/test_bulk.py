"""Bulk rows between numpy and SQLite."""

import json

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from astrokm.store.bulk import as_json


@given(st.lists(st.integers(0, 120) | st.integers(0, 2**63 - 1)))
def test_integers_read_back_from_their_json(values):
    assert json.loads(as_json(np.array(values, np.int64))) == values
