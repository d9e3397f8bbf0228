"""A run's clusters, as a paper's tables and the report give them."""

import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
from astropy.table import Table

import astrokm
from tests.analysis.clusters import gaia_field, galaxy_field
from tests.commands.samples import csv_rows, sql
from tests.exports.test_papers import compiled
from tests.figures.test_html import cells, parsed

STARS, BARE_STARS, GALAXIES, MANY_STARS = 1, 2, 3, 4  # the runs


def in_parts(table, n):
    """The field with its planted cluster dealt into `n`, which is a quick way to many rows."""
    table["planted"] = np.where(table["planted"] < 0, -1, np.arange(len(table)) % n)
    return table


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("papers")
    db, bare = astrokm.open(folder / "astrokm.db"), gaia_field()
    bare.remove_columns([name for name in bare.colnames if name.endswith("_error")])
    in_parts(galaxy_field(), 8).write(folder / "galaxies.ecsv")
    for name, source in (
        ("stars", gaia_field()),
        ("bare", bare),
        ("galaxies", folder / "galaxies.ecsv"),
        ("many", in_parts(gaia_field(), 9)),
    ):
        db.ingest(source, name=name)
        db.record(labels="planted")
    for run in (GALAXIES, MANY_STARS):
        ra, dec = db.show(run).centers[1][:2]
        (folder / f"list{run}.csv").write_text(f"name,ra,dec\nHome,{ra},{dec}\n")
        db.identify(run, folder / f"list{run}.csv")
    return db.store.path


@pytest.fixture
def db(cli, made):
    shutil.copy(made, "astrokm.db")
    return astrokm.open()


def latex(db, run, **options):
    """The caption of a table of clusters, and all that follows it."""
    db.export(run, "my clusters.tex", what="centroids", **options)
    caption, label, body = Path("my clusters.tex").read_text().partition(r"\label{tab:my-clusters}")
    assert label and r"\label" not in body
    return caption, body


def rows_of(body):
    return [line.removesuffix(r" \\").split(" & ") for line in body.splitlines() if " & " in line]


def test_one_cluster_is_one_table_with_a_row_for_each_quantity(db, tmp_path):
    caption, body = latex(db, STARS)
    assert body.count(r"\begin{tabular}") == 1
    value = dict(rows_of(body))[r"$D$ ($\mathrm{pc}$)"]
    assert float(value.strip("$").split()[0]) == pytest.approx(500, rel=0.01)
    assert "+ 0.017 mas" in caption and "0.017$" not in body and "cz" not in caption
    assert "Continued" not in compiled(Path(shutil.copy("my clusters.tex", tmp_path / "t.tex")))


def test_parts_of_a_wide_table_share_a_float_and_repeat_the_name(db):
    _, body = latex(db, MANY_STARS)
    assert body.count(r"\begin{tabular}") == body.count("& Home &") == 2
    assert body.count(r"\end{table*}") == 1 and r"\clearpage" not in body


def test_the_caption_says_which_spreads_include_measurement_errors(db):
    said = "No measurement errors were known for pmra"
    assert said in latex(db, BARE_STARS)[0] and said not in latex(db, STARS)[0]
    assert said not in latex(db, BARE_STARS, columns="pmra,distance_pc")[0]
    db.export(BARE_STARS, "c.mrt", what="centroids")
    assert said in " ".join(Path("c.mrt").read_text().split())


def test_masses_share_a_power_of_ten_and_the_caption_says_how_they_were_made(db):
    sql("UPDATE cluster_stats SET m200_msun = 3e14, m200_error_msun = 1.2e14 WHERE run_id = 3")
    sql("UPDATE cluster_stats SET m200_msun = 2e13, m200_error_msun = 9e12 WHERE cluster = 7")
    caption, body = latex(db, GALAXIES, columns="m200_msun,cluster")
    _, units, *rows = rows_of(body)
    assert units[0] == r"($10^{14}$\,$\mathrm{M_{\odot}}$)"
    assert [rows[0], rows[7]] == [[r"$3.0 \pm 1.2$", "$0$"], [r"$0.200 \pm 0.090$", "$7$"]]
    assert all(words in caption for words in ("Planck18", "Munari", "leave out the scatter"))
    caption, body = latex(db, GALAXIES)
    assert "Velocities are cz" in caption and "list3.csv" in caption
    assert body.count(r"\begin{tabular}") == 1


def test_what_is_the_same_in_every_row_shown_has_no_column(db):
    sql("""UPDATE cluster_stats SET mass_from_richness = cluster = 7,
        reliability = iif(cluster = 7, 0.6, 0.999) WHERE run_id = 3""")
    caption, body = latex(db, GALAXIES, cluster="0..6")
    assert "reliability is 1.00 in every row" in caption and "real" not in body
    assert "richness" not in caption and "rlap" not in body
    caption, body = latex(db, GALAXIES)
    assert "$^r$: the mass and R200 come from" in caption and "$0.60$" in body
    assert [row[0] for row in rows_of(body)[-2:]] == ["$6$", r"$7$\rlap{$^r$}"]


def test_a_chosen_figure_brings_its_error_and_limit(db, cli):
    sql("UPDATE cluster_stats SET dispersion_limit_kms = 99 WHERE cluster = 7")
    export = ("export", GALAXIES, "--what", "centroids", "--columns")
    cli(*export, "name,Dispersion_kms,size", "-o", "c.csv")
    dispersions = ["dispersion_kms", "dispersion_error_kms", "dispersion_limit_kms"]
    assert list(csv_rows("c.csv")[0]) == ["cluster_name", *dispersions, "size"]
    assert "m200_msun" in cli(*export, "mass", "-o", "c.csv", ok=False).err
    assert "leave out --columns" in cli(*export, "size", "-o", "c.reg", ok=False).err


def test_clusters_are_chosen_by_ranges(db, cli):
    export = ("export", GALAXIES, "--what", "centroids", "-o", "c.csv", "--cluster")
    cli(*export, "0..2,6", "--cluster", "2..3")
    assert [row["cluster"] for row in csv_rows("c.csv")] == ["0", "1", "2", "3", "6"]
    for wrong in ("0..8", "3..1", "0..", "1,x", f"0..{10**17}"):
        assert "it has 0 to 7" in cli(*export, wrong, ok=False).err
    assert len(db.plot(GALAXIES, kind="profile", cluster="2..4").axes) == 3


def test_an_mrt_describes_columns_by_their_roles(db):
    stars = gaia_field()[:50]
    stars["parallax_ivar"] = stars["parallax_error"].value ** -2
    del stars["parallax_error"]
    db.ingest(stars)
    for features, distance in ((None, "Angle on the sky"), ("pmra", "Distance in the clustered")):
        db.export(db.run(1, features=features), "m.mrt")
        table = Table.read("m.mrt", format="ascii.mrt")
        assert table["distance"].description.startswith(distance)
    assert [table[n].description for n in ("pmra", "pmra_error", "parallax_ivar", "bp_rp")] == [
        "Proper motion in RA",
        "Standard error of the proper motion in RA",
        "Inverse variance of the parallax",
        "Colour index",
    ]


def test_the_report_names_clusters_throughout_and_explains_only_what_it_shows(db, monkeypatch):
    monkeypatch.setattr("astrokm.report.html._TABLE_ROWS", 7)
    sql("""UPDATE cluster_stats SET mass_from_richness = 1 WHERE run_id = 3 AND cluster = (
        SELECT cluster FROM centroids WHERE run_id = 3 ORDER BY size, cluster DESC)""")
    db.report(GALAXIES, output="r.html")
    page = parsed(Path("r.html"))
    tables = page.select("#run-1 table")
    assert len(tables) > 2 and all("Home" in cells(table, "td") for table in tables)
    assert "M200 (M☉)" in cells(page, "th") and re.search(r"\d\) × 10¹⁴", page.text)
    assert "from list3.csv" in page.text and "richness" not in page.text
    assert "mass_from_richness:" in repr(db.show(GALAXIES))


@pytest.mark.parametrize("stored", [False, True])
def test_the_reports_commands_give_the_names_again(db, cli, made, stored):
    if stored:
        db.ingest(made.parent / "list3.csv", name="known")
        db.identify(GALAXIES, catalog="known")
    db.report(GALAXIES, output="r.html")
    for command in parsed(Path("r.html")).pre.text.splitlines():
        cli(*shlex.split(command)[1:], "--db", "again.db")
    names = astrokm.open("again.db").show().record.names
    assert "Home" in names and names == db.show(GALAXIES).record.names
