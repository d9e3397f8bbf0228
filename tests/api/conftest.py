"""These tests call astrokm as a program does, so messages name keywords."""

import pytest

from astrokm.errors import on_command_line
from tests.commands.conftest import db, ingested, no_warnings  # noqa: F401


@pytest.fixture(autouse=True)
def flags_in_messages():
    assert not on_command_line.get()
