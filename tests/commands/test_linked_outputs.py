"""A linked folder can move, nothing is written into it, and its labels keep their units."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from astropy.table import Table

from tests.commands.samples import field, sql


@pytest.fixture
def linked(cli):
    table = field()["ra", "dec", "pmra"]
    table["ra"].unit, table["dec"].unit, table["pmra"].unit = "deg", "deg", "mas/yr"
    table["ra"][:3] = np.nan
    Path("survey").mkdir()
    table.write("survey/part.parquet")
    cli("ingest", "survey", "--link")
    assert "Left out 3 rows" in cli("run", "--k", 3).err


def test_a_moved_folder_is_found_by_linking_it_again(cli, linked):
    shutil.move("survey", "moved")
    assert "link them again" in cli("rerun", ok=False).err
    assert cli("ingest", "moved", "--link", "--json").json["reused"]
    assert cli("rerun").out == "identical\n"
    assert not cli("ingest", "moved", "--link", "--frame", "fk4", "--json").json["reused"]
    assert sql("SELECT count(*) FROM catalogs") == [(2,)]


@pytest.mark.parametrize(
    "command",
    [
        "export -o survey/labels",
        "export --what centroids -o survey/centres.parquet",
        "predict 1 --point 0,0 -o survey/point.PQ",
    ],
)
def test_nothing_joins_the_linked_files(cli, linked, command):
    assert "inside the linked files" in cli(*command.split(), ok=False).err
    assert cli("rerun").out == "identical\n"


def test_labels_keep_their_units_and_count_every_row(cli, linked):
    assert "Wrote 240 objects" in cli("export", "-o", "members").err
    said = cli("predict", 1, "--catalog", "survey", "-o", "labels", "--json")
    assert (said.json["n_objects"], sum(said.json["sizes"])) == (240, 237)
    table = Table.read(next(Path("labels").iterdir()))
    assert (table["pmra"].unit, table["distance"].unit, len(table)) == ("mas/yr", "deg", 240)
