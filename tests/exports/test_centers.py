import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
import treecorr
from regions import Regions

from astrokm.catalogs import start_files
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.space import Flat, Sphere
from astrokm.errors import AstrokmError
from astrokm.report.exports.centers import write_ds9, write_treecorr
from astrokm.report.exports.formats import write_table
from astrokm.sky.geometry import Geometry
from astrokm.sky.projection import Projection
from astrokm.sources.catalog import Column

SKY = ("ra_deg", "dec_deg")
CENTERS = np.array([[359.123456789012, -0.5], [1e-7, 12.25], [20.0, -3.1], [195.0, 89.9]])


def read_centers(path, features, projection=None):
    projection = projection or (Projection(0, 0) if features == SKY else None)
    return start_files.read_centers(path, Geometry(tuple(features), projection))


def run_of(model=None, name="field", on_sky=True):
    """The fields of a stored run that the writers read."""
    model = model or NearestCenter(Sphere(), CENTERS)
    ra, dec = model.centers.T if on_sky else (None, None)
    return SimpleNamespace(
        id=7,
        k=len(model.centers),
        catalog=SimpleNamespace(name=name),
        model=model,
        on_sphere=model.space == Sphere(),
        n_background=0 if model.trim_radius is None else 9,
        names=(),
        center_ra_deg=ra,
        center_dec_deg=dec,
    )


@pytest.fixture
def centers_from(tmp_path):
    def read(text, features=SKY, projection=None):
        (tmp_path / "start.txt").write_text(text)
        return read_centers(tmp_path / "start.txt", features, projection)

    return read


@pytest.mark.parametrize("k", [1, 60])
def test_treecorr_assigns_our_labels(tmp_path, k):
    rng = np.random.default_rng(0)
    ra, dec = rng.uniform(-40, 40, 20_000) % 360, rng.uniform(-20, 90, 20_000)
    run = run_of(NearestCenter(Sphere(), np.column_stack([ra, dec])[:k]))
    write_treecorr(run, path := tmp_path / "patches.txt")
    catalog = treecorr.Catalog(
        ra=ra, dec=dec, ra_units="deg", dec_units="deg", patch_centers=str(path)
    )
    assert np.array_equal(catalog.patch, run.model.label([ra, dec]))


@pytest.mark.parametrize(
    ("model", "name", "words"),
    [
        (NearestCenter(Flat(), CENTERS), "p.txt", "nearest centre on the sphere"),
        (NearestCenter(Sphere(), CENTERS, trim_radius=1.0), "p.txt", "drop the background"),
        (
            NearestCenter(Sphere(), CENTERS, offsets=np.ones(4)),
            "p.txt",
            "cluster column as its patches.$",
        ),
        (NearestCenter(Sphere(), CENTERS), "p.fits", "as text"),
    ],
)
def test_what_treecorr_could_not_reproduce_is_refused(tmp_path, model, name, words):
    with pytest.raises(AstrokmError, match=words):
        write_treecorr(run_of(model), tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("error")
def test_regions_reads_the_ds9_file_whatever_the_catalogue_is_called(tmp_path):
    run = run_of(name="γ}\ncircle(1,2,3);point(4,5)\r$x_{$")
    write_ds9(run, path := tmp_path / "run.reg", np.array([0.5, 1e-6, 0, np.nan]))
    regions = Regions.read(path)
    assert [[r.center.ra.deg, r.center.dec.deg] for r in regions] == CENTERS.tolist()
    assert [r.radius.to_value("deg") for r in regions if hasattr(r, "radius")] == [0.5, 1e-6]
    assert [r.meta["text"] for r in regions] == [f"cluster {n}" for n in range(4)]
    assert {r.center.frame.name for r in regions} == {"icrs"}


def test_a_plain_run_has_no_regions(tmp_path):
    with pytest.raises(AstrokmError, match="no sky positions"):
        write_ds9(run_of(on_sky=False), tmp_path / "run.reg", np.ones(4))


@pytest.mark.parametrize("write", [partial(write_ds9, radii_deg=np.ones(4)), write_treecorr])
def test_centre_files_are_read_back(tmp_path, write):
    write(run_of(), tmp_path / "out")
    assert read_centers(tmp_path / "out", SKY) == pytest.approx(CENTERS, abs=1e-12)


@pytest.mark.parametrize("format", ["csv", "ecsv", "fits", "votable", "parquet"])
@pytest.mark.parametrize("rows", [slice(None), slice(1, 3), slice(2, 3)])
def test_centroid_tables_are_read_back(tmp_path, format, rows):
    centers = CENTERS[rows]
    columns = [
        Column("cluster", np.arange(len(centers))),
        Column("ra_deg", centers[:, 0], unit="deg", ucd="pos.eq.ra"),
        Column("dec_deg", centers[:, 1], unit="deg", ucd="pos.eq.dec"),
        Column("x", centers[:, 0] / 7),
        Column("pmra", centers[:, 1] / 3, unit="mas/yr"),
    ]
    write_table(columns, path := tmp_path / f"centroids.{format}")
    assert np.array_equal(read_centers(path, SKY), centers)
    assert np.array_equal(read_centers(path, ["pmra", "x"]), centers[:, ::-1] / [3, 7])


@pytest.mark.parametrize(
    "text",
    [
        "image;RA;Dec\na;195;-0.5\nb;30;2\n",
        "195 -0.5\n30 2\n",
        "13 00 00 -00 30 00\n02 00 00 +02 00 00\n",
        'global color=red\r\nICRS; circle(13:00:00,-0:30:00,5") # text={a;b}\r\npoint 30 2\r\n',
    ],
)
def test_other_files_of_positions(centers_from, text):
    assert centers_from(text) == pytest.approx(np.array([[195, -0.5], [30, 2]]), abs=1e-11)


def test_features_by_name_or_in_a_bare_list(centers_from):
    assert centers_from("B,a\n1,2\n3,4\n", ["a", "b"]).tolist() == [[2, 1], [4, 3]]
    assert centers_from("1 2\n3 4\n", ["a", "b"]).tolist() == [[1, 2], [3, 4]]


def test_positions_are_projected_for_x_and_y(centers_from):
    found = centers_from("ra,dec\n100,0\n100,1\n", ["x", "y"], Projection(100, 0))
    assert found == pytest.approx(np.array([[0, 0], [0, 1]]), abs=1e-4)


@pytest.mark.parametrize(
    ("text", "features", "words"),
    [
        ("ra,dec\n100,0\n", ["pmra"], "needs a column for each"),
        ("icrs\npoint(1,2)\n", ["x", "y"], "needs a column for each"),
        ("a,b\n1,\n3,4\n", ["a", "b"], "a number for b"),
        ("name,ra,dec\nA,100,0\nB,,\n", SKY, "no position"),
        ("a,b\n1,2\n", SKY, "columns ra_deg and dec_deg"),
        ("image\ncircle(1,2,3)\n", SKY, "fk5 or icrs"),
        ("# Region file format: DS9\nicrs\npolygon(1,2,3,4,5,6)\n", SKY, "has a centre on the sky"),
        ("# Region file format: DS9\nicrs\n", SKY, "has a centre on the sky"),
        ("# patch x y z\n", SKY, "start.txt"),
        ("# patch x y z\n0 1 0\n", SKY, "start.txt"),
        ("# patch x y z\n0 0 0 0\n", SKY, "patch number"),
    ],
)
def test_bad_centres_are_refused(centers_from, text, features, words):
    with pytest.raises(AstrokmError, match=words):
        centers_from(text, features)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(AstrokmError, match="absent"):
        read_centers(tmp_path / "absent.csv", SKY)


def test_csv_and_statistics_need_no_heavy_import():
    modules = "astrokm.report.exports.formats, astrokm.analysis.statistics.velocities"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"astropy", "scipy", "pyarrow", "matplotlib"} & set(loaded)


def test_one_treecorr_patch_is_read_back(centers_from):
    assert centers_from("# patch x y z\n0 0.0 1.0 0.0\n").tolist() == [[90, 0]]


def test_x_and_y_about_another_centre_give_way_to_ra_and_dec(centers_from):
    found = centers_from("ra_deg,dec_deg,x,y,v\n100,1,5,5,7\n", ["v", "x", "y"], Projection(100, 0))
    assert found == pytest.approx(np.array([[7, 0, 1]]), abs=1e-4)
