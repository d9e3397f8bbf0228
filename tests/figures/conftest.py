import warnings

import pytest


@pytest.fixture(autouse=True)
def quiet(caplog):
    """No warning, from Python or from matplotlib's log, may reach the user."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        yield
    assert [record.message for record in caplog.get_records("call")] == []
