"""No Python warning may reach a user, and most tests start from one small catalogue."""

import shutil
import warnings

import pytest

import astrokm
from tests.commands.samples import field, save


@pytest.fixture(autouse=True)
def no_warnings():
    with warnings.catch_warnings():
        for category in (UserWarning, RuntimeWarning, FutureWarning):
            warnings.simplefilter("error", category)
        yield


@pytest.fixture(scope="session")
def ingested(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ingested")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        astrokm.open("astrokm.db").ingest(save(field(), "field.csv"))
    return folder


@pytest.fixture
def db(cli, ingested, tmp_path):
    """The working folder holds field.csv, and a database with it as the catalogue `field`."""
    shutil.copytree(ingested, tmp_path, dirs_exist_ok=True)
    return astrokm.open()
