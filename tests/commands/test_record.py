from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from astropy.table import Table
from sklearn.cluster import HDBSCAN

import astrokm
from astrokm import AstrokmError
from astrokm.core.method import Sample
from astrokm.core.recorded.method import RecordedMethod
from astrokm.core.space import Sphere
from tests.commands.samples import FIRST_ID, HOSTILE, centers, field, labels, sky, sql, vectors

N = len(field())


def test_hdbscans_labels_work_with_every_command(cli, db):
    objects = field().to_pandas()
    found = HDBSCAN(20, cluster_selection_method="leaf", min_samples=3, copy=True).fit(
        objects[["pmra", "dec"]] * [0.2, 2]
    )
    run = db.record(labels=found.labels_, probabilities=found.probabilities_)
    assert labels(1) == found.labels_.tolist() and min(labels(1)) == -1 and run.k > 1
    assert sql("SELECT method, n_objects FROM runs") == [("recorded", N)]
    first = objects[found.labels_ == 0]
    mean = vectors(first.ra, first.dec).mean(axis=0)
    assert centers(1)[0].cartesian.xyz.value == pytest.approx(mean / np.linalg.norm(mean))
    assert run.centroids["pmra"][0] == pytest.approx(first.pmra.mean(), abs=0.05)
    assert run.centroids["pmdec_spread"][0] == pytest.approx(first.pmdec.std(), rel=0.05)
    db.export(1, "members.csv", cluster=0)
    written = pd.read_csv("members.csv")
    assert written.probability.tolist() == pytest.approx(found.probabilities_[found.labels_ == 0])
    assert "Recorded labels from Python" in cli("show", 1).out
    db.report(1, db.run(3))
    assert "recorded labels" in Path("report.html").read_text()
    for refused in (["rerun", 1], ["predict", 1, "field.csv"], ["show", 1, "--bootstrap", 3]):
        assert "needs a model" in cli(*refused, ok=False).err
    assert "needs a model" in cli("plot", 1, "--kind", "inertia", ok=False).err


@pytest.mark.parametrize(
    ("given", "options", "numbers", "names"),
    [
        ([1, 0, -1, 1, None], {}, [1, 0, -1, 1, -1], ()),
        ([7.0, 30.0, 30.0, np.nan, -99.0], {}, [1, 0, 0, -1, -1], ("label 30", "label 7")),
        (["M 67", "M  67 ", "Field", "", HOSTILE[1]], {}, [0, 0, -1, -1, 1], ("M 67", HOSTILE[1])),
        (["Y", "N", "Y", "N", "N"], {}, [0, -1, 0, -1, -1], ("Y",)),
        ([True, False, True, False, False], {}, [0, -1, 0, -1, -1], ()),
        ([0, 0, 1, 1, 0], {}, [0, 0, 1, 1, 0], ()),
        ([0, 0, 1, 1, 0], {"field": 0}, [-1, -1, 0, 0, -1], ("label 1",)),
        (["no", "a", "a", "a", "a"], {"field": "none"}, [1, 0, 0, 0, 0], ("a", "no")),
        ([4, 5, 5, 5, 6], {"min_members": 50}, [-1, 0, 0, 0, -1], ("label 5",)),
    ],
)
def test_labels_as_people_write_them(db, given, options, numbers, names):
    run = db.record(labels=given * (N // 5), **options)
    assert (labels(1)[:5], run.record.names) == (numbers, names)


def test_a_zero_that_dwarfs_every_group_is_the_field(db):
    run = db.record(labels=[0] * (N - 4) + [100001, 100001, 100002, 100002])
    assert (run.k, run.n_background) == (2, N - 4) and "Took 0 to mean the field" in repr(run)


def test_probabilities_alone_make_one_cluster_in_per_cents_too(cli):
    Path("stars.csv").write_text(
        "ra,dec,p\n" + "".join(f"100.{n},5,{p}\n" for n, p in enumerate([99, 51, 50, 0.5, "", -1]))
    )
    cli("ingest", "stars.csv")
    assert "percentages" in cli("record", "--probabilities", "p").err
    assert labels(1) == [0, 0, -1, -1, -1, -1]
    assert sql("SELECT probability FROM memberships") == [(0.99,), (0.51,), (0.5,)]
    cli("record", "--probabilities", "p", "--min-probability", 0.5)
    assert labels(2) == [0, 0, 0, -1, -1, -1]


def test_an_array_is_of_the_table_or_the_catalogue_or_the_selection(cli):
    db, frame = astrokm.open(), field().to_pandas()
    frame.loc[[3, 50], "ra"] = np.nan
    frame["label"] = np.arange(N) % 3
    db.ingest(frame)
    stored = frame.dropna(subset="ra")
    chosen = stored[stored.mag_v < 16]
    for rows in (frame, stored, chosen):
        run = db.record(labels=rows.label, where="mag_v < 16")
        assert run.labels.tolist() == chosen.label.tolist()
    with pytest.raises(AstrokmError, match=f"{N} rows that were ingested or the {N - 2} objects"):
        db.record(labels=[0, 1])


def test_members_that_lack_a_feature_stay_members(db):
    db.ingest(field()["ra", "dec", "redshift"])
    lacking = field()["redshift"].mask
    assert db.record(labels=np.zeros(N, int)).clusters[0]["n_velocities"] == N - lacking.sum()
    assert db.record(labels=lacking).clusters["size"] == [lacking.sum()]
    assert sql("SELECT n_objects FROM runs") == [(N,), (N,)]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{gaia}"),
        ("GaiaDR3,G", "{gaia},17.1"),
        ("designation", "Gaia DR3 {gaia}"),
        ("Name", "obj{n}"),
        ("RA_ICRS;DE_ICRS", "{ra:.5f};{dec:.5f}"),
        ("name,RA_ICRS,DE_ICRS", "Obj {other},{ra:.5f},{dec:.5f}"),  # another list's numbering
    ],
)
def test_a_list_of_members_is_matched_by_name_or_position(cli, db, header, row):
    stars = [
        {
            "n": n,
            "other": n + 1,
            "gaia": FIRST_ID + n,
            "ra": field()["ra"][n],
            "dec": field()["dec"][n],
        }
        for n in (0, 2, 5, 11)
    ]
    stranger = {"n": 999, "other": 999, "gaia": FIRST_ID - 1, "ra": 200.0, "dec": 1.0}
    lines = [header, *(row.format(**star) for star in [*stars, stranger])]
    Path("members.txt").write_text("\n".join(filter(None, lines)))
    said = cli("record", "members.txt")
    assert "Matched 4 of the list's 5 rows" in said.err and "1 of 5 rows not matched" in said.out
    assert np.flatnonzero(np.array(labels(1)) == 0).tolist() == [0, 2, 5, 11]
    assert "is the input" in cli("export", 1, "--format", "csv", "-o", "members.txt", ok=False).err


def test_a_list_of_several_clusters_with_probabilities(db):
    rows = [("Obj 1", "A", 90), ("Obj 2", "A", 30), ("Obj 3", "B", 80), ("Obj 4", "B", 70)]
    rows += [("Obj 2", "B", 60), ("Star 1", "Far", 100), ("Star 2", "Far", 100), ("Star 3", "A", 9)]
    listing = Table(rows=rows, names=["name", "Cluster", "Pmemb"])
    run = db.record(listing)
    assert (run.record.names, labels(1)[:6]) == (("B", "A"), [-1, 1, 0, 0, 0, -1])
    assert run.probabilities[:6].tolist() == [0, 0.9, 0.6, 0.8, 0.7, 0]
    assert "no member of 1 cluster, with 2 rows" in repr(run) and "Not matched: Star 3" in repr(run)
    assert db.record(listing, labels="none", min_probability=0.75).clusters["size"] == [2]


def test_a_name_that_rows_share_is_their_cluster(db):
    listing = Table(
        {"Name": ["A", "B", "B"] * 2, "GaiaDR3": FIRST_ID + np.array([0, 1, 2, 3, 5, 6])}
    )
    assert db.record(listing).record.names == ("B", "A")


def test_a_flag_of_membership_per_cent_signs_and_repeated_rows(cli):
    Path("stars.csv").write_text("ra,dec,member,p\n" + "100,5,True,90%\n101,5,False,1%\n" * 2)
    cli("ingest", "stars.csv")
    cli("record", "--labels", "member")
    cli("record", "--probabilities", "p")
    assert labels(1) == labels(2) == [0, -1, 0, -1]
    assert cli("compare", 1, 2, "--json").json["clusters"][0]["missed"] == 0


def test_an_export_is_recorded_as_the_same_clusters(db):
    db.export(db.run(3, trim=0.3), "members.fits")
    assert db.record("members.fits").labels.tolist() == labels(1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "Say what to record"),
        (["--labels", "mag_v"], "fractions"),
        (["--labels", "absent"], "no column 'absent'"),
        (["--probabilities", "gaia"], "from 0 to 1"),
        (["--probabilities", "otype"], "holds text"),
        (["--labels", "otype", "--field", "star"], "the labels are G, GiC and QSO"),
        (["--labels", "otype", "--min-probability", 0.5], "needs --probabilities"),
        (["--labels", "otype", "--min-members", 999], "none to record"),
        (["--labels", "otype", "--ra", "x"], "for reading a FILE"),
        (["far.csv"], "Matched 0 of"),
        (["names.csv"], "shares no identifier"),
        (["far.csv", "--labels", "absent"], "the members have only"),
    ],
)
def test_mistakes_store_nothing(cli, db, arguments, words):
    Path("far.csv").write_text("ra,dec\n200.5,30\n")
    Path("names.csv").write_text("name\nVega\n")
    assert words in cli("record", *arguments, ok=False).err
    assert not sql("SELECT * FROM runs")


def test_a_spread_is_free_of_errors_even_understated_ones_and_of_outliers():
    rng = np.random.default_rng(0)
    errors = rng.uniform(0.02, 0.8, 6000)
    values = 5 + rng.normal(0, 0.1, 6000) + rng.normal(0, 1.3 * errors)
    values[:30] = 40
    sample = Sample([*rng.uniform(0, 1, (2, 6000)), values], Sphere(), errors=[None, None, errors])
    fit = RecordedMethod(labels=np.arange(6000) % 2).fit(sample)
    assert fit.centers[:, 2] == pytest.approx([5, 5], abs=0.02)
    assert fit.feature_figures["spread"][:, 2] == pytest.approx([0.1, 0.1], rel=0.15)


def members_by_pandas(db, first, second):
    a, b = (
        {*db.show(run).members.to_pandas().query("cluster >= 0").object_id}
        for run in (first, second)
    )
    return {"common": a & b, "missed": a - b, "new": b - a}


def test_compare_counts_and_lists_the_members_common_missed_and_new(cli, db):
    db.record(labels=field()["pmra"] < 5)
    db.record(labels=field()["dec"] > 0.5, where="mag_v < 17")
    expected = members_by_pandas(db, 1, 2)
    (row,) = cli("compare", 1, 2, "--members", "both.csv", "--json").json["clusters"]
    assert [row["overlap"], row["missed"], row["new"]] == [*map(len, expected.values())]
    written = pd.read_csv("both.csv")
    assert written.groupby("status").object_id.agg(set).to_dict() == expected
    assert (written.cluster_b.isna() == (written.mag_v >= 17)).all()


def test_members_are_listed_across_catalogues(db):
    db.record(labels=np.r_[0, 0, 0, 1, 1, 1, [-1] * (N - 6)])
    db.ingest(field()[1:]["name", "ra", "dec"])
    db.record(labels=np.r_[0, 0, 0, 1, 1, 1, [-1] * (N - 7)])
    db.compare(1, 2, members="both.csv")
    statuses = pd.read_csv("both.csv").sort_values("name").status.tolist()
    assert statuses == ["missed", "common", "common", "moved", "common", "common", "new"]


def test_a_globulars_published_members_compare_as_in_pandas(cli, public_data):
    db, path = astrokm.open(), public_data / "truth" / "globular" / "whiting_1.csv.gz"
    db.ingest(path)
    published, found = db.record(probabilities="published"), db.find()
    theirs, ours = pd.read_csv(path).published > 0.5, found.labels == 0
    row = db.compare(published, found).clusters[0]
    counts = [(theirs & ours).sum(), (theirs & ~ours).sum(), (~theirs & ours).sum()]
    assert [row["overlap"], row["missed"], row["new"]] == counts and counts[0]


@pytest.mark.slow
def test_more_clusters_than_fifteen_bits_hold(cli):
    db, n = astrokm.open(), 40_000
    db.ingest(sky(*np.random.default_rng(0).uniform(30, 60, (2, 2 * n))))
    assert db.record(labels=np.arange(2 * n) // 2).k == n
    assert labels(1) == (np.arange(2 * n) // 2).tolist()
    said = cli("compare", 1, 1).out
    assert "40,000 kept" in said and len(said.splitlines()) < 50
