"""No test here waits long, and none can reach a real host."""

import socket
from contextlib import ExitStack

import pytest

from astrokm.sources.services import client
from astrokm.sources.services.address import MIRRORS
from tests.service.tap_server import TapServer


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    look_up = socket.getaddrinfo

    def guarded(host, *args, **options):
        assert host == "127.0.0.1", f"a test tried to reach {host}"
        return look_up(host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(client, "PAUSES_S", (0, 0, 0))
    monkeypatch.setattr(client, "INTERVAL_S", 0)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(TapServer(*args, **options))


@pytest.fixture
def set_mirrors(monkeypatch):
    def point_at(*urls):
        for name, url in zip(MIRRORS, urls, strict=True):
            monkeypatch.setitem(MIRRORS, name, url)

    return point_at


@pytest.fixture
def closed_url():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/tap"
