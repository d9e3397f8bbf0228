"""Names that look like something they are not."""

from pathlib import Path

import numpy as np
from astropy.table import Table

import astrokm


def test_predict_uses_the_position_not_a_column_named_like_it(cli):
    rows = ["10,0,50,0", "11,0,51,0", "12,0,52,0", "50,0,10,0", "51,0,11,0"]
    Path("a.csv").write_text("\n".join(["ra_deg,dec_deg,host_ra,host_dec", *rows]))
    position = ["--ra", "host_ra", "--dec", "host_dec"]
    cli("ingest", "a.csv", *position)
    cli("run", "--k", 2)
    for objects in (["--catalog", "a"], ["a.csv", *position]):
        labelled = cli("predict", 1, *objects, "--json").json["objects"]
        assert [row["cluster"] for row in labelled] == [0, 0, 0, 1, 1]


def test_a_colour_index_is_a_feature(tmp_path):
    db = astrokm.open(tmp_path / "a.db")
    values = np.random.default_rng(0).random((20, 3))
    db.ingest(Table(values, names=["index", "abs_mag", "color_index"]), plain=True)
    assert db.run(k=2).features == ("abs_mag", "color_index")


def test_plain_catalogues_match_by_identifier_not_by_a_column_called_name(tmp_path):
    db = astrokm.open(tmp_path / "a.db")
    table = Table({"star": list("abcdef"), "name": list("xxxyyy"), "v": [1.0, 2, 3, 7, 8, 9]})
    for rows in (table, table[::-1]):
        db.ingest(rows, plain=True, id="star")
        db.run(k=2)
    found = db.compare(1, 2)
    assert (found.n_shared, found.ari) == (6, 1)


def test_a_file_name_may_start_with_a_tilde(cli):
    Path("~old.csv").write_text("ra,dec\n100,5\n101,6\n")
    cli("ingest", "~old.csv")
    cli("run", "--init", "~old.csv")
    cli("export", "-o", "~new.csv")
    assert Path("~new.csv").is_file()


def test_a_cut_in_the_b_band_is_no_cut_by_position(tmp_path):
    db, rng = astrokm.open(tmp_path / "a.db"), np.random.default_rng(0)
    for name in ("randoms", "galaxies"):
        db.ingest(Table(rng.uniform(30, 40, (200, 3)), names=["ra", "dec", "B"]), name=name)
    assert "randoms" in db.elbow("1..2", randoms="randoms", where="B < 38").reference
