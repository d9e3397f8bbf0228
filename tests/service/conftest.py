"""No test here waits long."""

import gc
from contextlib import ExitStack

import pytest

from astrokm.sources.services import transport
from astrokm.sources.services.address import MIRRORS, SIMBAD_VARIABLE
from tests.service.tap_server import TapServer


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(transport, "FIRST_PAUSE_S", 0)
    monkeypatch.setattr(transport, "INTERVAL_S", 0)
    # astroquery collects garbage after each query, which is slow in a heap as large as the suite's.
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(TapServer(*args, **options))


@pytest.fixture
def set_mirrors(monkeypatch):
    def point_at(*urls):
        for name, url in zip(MIRRORS, urls, strict=True):
            monkeypatch.setitem(MIRRORS, name, url)
        monkeypatch.delenv(SIMBAD_VARIABLE)

    return point_at
