"""Keeps every test of the suite away from real services."""

import socket
from urllib.parse import urlsplit

import pytest
from requests.adapters import HTTPAdapter

from astrokm.sources.services.address import GAIA_VARIABLE, SIMBAD_VARIABLE


@pytest.fixture(scope="session")
def closed_url():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/tap"


@pytest.fixture(scope="session", autouse=True)
def loopback_only(closed_url):
    """The default servers are a closed port, in child processes too; other hosts are refused."""
    send = HTTPAdapter.send

    def guarded(adapter, request, **options):
        if (host := urlsplit(request.url).hostname) != "127.0.0.1":
            raise OSError(f"a test tried to reach {host}")
        return send(adapter, request, **options | {"proxies": {}})

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(HTTPAdapter, "send", guarded)
        patch.setenv(SIMBAD_VARIABLE, closed_url)
        patch.setenv(GAIA_VARIABLE, closed_url)
        patch.setenv("no_proxy", "127.0.0.1", prepend=",")
        yield
