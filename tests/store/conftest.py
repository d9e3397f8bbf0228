import shutil

import pytest

import astrokm
from tests.store.processes import write_field


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    database = astrokm.open(folder / "astrokm.db")
    database.ingest(write_field(folder / "field.csv", 300))
    database.run(k=3)
    return folder / "astrokm.db"


@pytest.fixture
def db(template, tmp_path):
    """A database with the catalogue `field` and one run, where the `cli` fixture finds it."""
    return shutil.copy(template, tmp_path / "astrokm.db")


@pytest.fixture
def other_csv(tmp_path_factory):
    """A file that `db` does not hold yet."""
    return write_field(tmp_path_factory.mktemp("input") / "other.csv", 5_000, seed=1)
