"""Fixtures that the whole suite shares."""

import gc
import json
import os
import signal
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from astrokm.cli.main import main
from astrokm.errors import on_command_line
from tests.service.loopback import closed_url, loopback_only  # noqa: F401  (for every test)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A suite that is started in the background ignores Ctrl-C, and so would the commands that it runs.
signal.signal(signal.SIGINT, signal.default_int_handler)

# With so many modules loaded, frequent collections of garbage would only slow the suite.
gc.set_threshold(50_000)

PUBLIC_DATA = os.environ.get("ASTROKM_PUBLIC_DATA")


@pytest.fixture(scope="session")
def public_data():
    """Real published files, which are not ours to ship."""
    if not PUBLIC_DATA:
        pytest.skip("ASTROKM_PUBLIC_DATA does not name the folder of published catalogues")
    if not Path(PUBLIC_DATA).is_dir():
        pytest.fail(f"ASTROKM_PUBLIC_DATA is {PUBLIC_DATA}, which is no folder")
    return Path(PUBLIC_DATA)


@pytest.fixture(autouse=True)
def flags_in_messages():
    """Most tests read messages as they are written, with flags, whichever layer they call."""
    token = on_command_line.set(True)
    yield
    on_command_line.reset(token)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Run the command in this process, in an empty folder. It must succeed, unless `ok=False`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ASTROKM_DB", raising=False)

    def run(*arguments, ok=True):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        outcome = Outcome(stop.value.code or 0, *capsys.readouterr())
        assert (outcome.code == 0) == ok, outcome
        return outcome

    return run
