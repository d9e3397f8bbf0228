"""A file gives the true positions or is refused, and a link reads what a copy reads."""

import hashlib
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

import astrokm
from astrokm.errors import AstrokmError
from astrokm.sky.vectors import separation_deg
from astrokm.sources.catalog import Request
from astrokm.sources.files import read
from astrokm.sources.linked.description import describe
from astrokm.sources.linked.folders import require_unchanged
from astrokm.sources.linked.parts import numbers, parts_of

NAMES = {
    "icrs": [
        "ra dec",
        "RA DE",
        "RAJ2000 DEJ2000",
        "alpha delta",
        "obj_ra obj_dec",
        "raMean decMean",
    ],
    "fk4": ["RAB1950 DEB1950", "ra_fk4 dec_fk4"],
    "galactic": ["GLON GLAT", "l b", "gal_l gal_b"],
}
DECOYS = ["id", "mag", "ra_err", "dec_err", "pmra", "pmdec", "epoch", "Rad", "x", "delta_mag"]
COMMENTS = [
    "RA, Dec in J2000 units",
    "sorted by RA and Dec",
    "K band",
    "observed 1950.35",
    "a b c d",
]
DEGREES_PER = {"deg": 1, "rad": 180 / np.pi, "hourangle": 15}
TEXT_FORMATS = ["ascii.csv", "ascii.tab", "ascii.basic", "ascii.commented_header"]


def linked_rows(path, names=(), **options):
    link = describe(Request([path], **options)).link
    batches = [each for part in parts_of(link) for each in part.batches(names)]
    return np.hstack([[ra, dec, *(numbers(b, n) for n in names)] for b, ra, dec in batches])


def copied_rows(*paths):
    catalog = read(Request(paths))
    return np.array([catalog.ra_deg, catalog.dec_deg])


@st.composite
def written_table(draw, sky, typed):
    """The positions in some frame and units, which the names or, if `typed`, the file states."""
    frame = draw(st.sampled_from(list(NAMES)))
    names, angles = draw(st.sampled_from(NAMES[frame])).split(), sky.transform_to(frame).spherical
    table = Table(
        {
            name: np.linspace(1950.2, 1950.9, len(sky))
            for name in draw(st.sets(st.sampled_from(DECOYS)))
        }
    )
    how = draw(st.sampled_from(["unsaid", "_{}", " ({})", *["declared"] * typed]))
    choices = [["deg", "rad", *["hourangle"] * (frame != "galactic")], ["deg", "rad"]]
    for name, angle, units in zip(names, (angles.lon, angles.lat), choices, strict=True):
        unit = "deg" if how == "unsaid" else draw(st.sampled_from(units))
        name += how.format(unit) * ("{" in how)
        table[name] = angle.deg / DEGREES_PER[unit]
        table[name].unit = unit if how == "declared" else None
    return table[draw(st.permutations(table.colnames))]


@st.composite
def skies(draw):
    rng = np.random.default_rng(draw(st.integers(0, 99)))
    n, width_deg = draw(st.sampled_from([1, 3, 30])), draw(st.sampled_from([0.1, 5]))
    center = draw(st.floats(0, 360)), draw(st.floats(-84, 84))
    return SkyCoord(*(center + rng.uniform(-width_deg, width_deg, (n, 2))).T, unit="deg")


def assert_true_or_refused(reader, sky):
    try:
        ra_deg, dec_deg = reader()
    except AstrokmError as error:
        # Every file here says enough to be read, unless small numbers leave the unit open.
        assert "unit is unclear" in str(error) or "may be its header" in str(error)
    else:
        assert separation_deg(ra_deg, dec_deg, sky.ra.deg, sky.dec.deg).max() < 1e-6


@pytest.mark.filterwarnings("ignore")
@given(skies(), st.sampled_from([*TEXT_FORMATS, "fits", "votable", "ascii.ecsv"]), st.data())
def test_any_spelling_gives_the_true_positions(sky, form, data):
    table = data.draw(written_table(sky, typed=form not in TEXT_FORMATS))
    with tempfile.TemporaryDirectory() as folder:
        for column in table.itercols():
            if form == "fits" and column.unit == "hourangle":
                column.unit = "h"  # FITS has no hour angle
        table.write(path := Path(folder, "t"), format=form)
        if form in TEXT_FORMATS:
            lines = path.read_text().splitlines()
            for comment in data.draw(st.lists(st.sampled_from(COMMENTS), max_size=2)):
                lines.insert(data.draw(st.integers(0, 2)), f"# {comment}")
            path.write_text("\n".join(lines))
        assert_true_or_refused(lambda: copied_rows(path), sky)


@pytest.mark.filterwarnings("ignore")
@given(st.lists(skies(), min_size=1, max_size=3), st.data())
def test_a_link_and_a_copy_give_the_true_positions(fields, data):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{n}.parquet") for n in range(len(fields))]
        for n, (sky, path) in enumerate(zip(fields, paths, strict=True)):
            table = data.draw(written_table(sky, typed=True))
            table["tile"] = n
            table.write(path)
        sky = SkyCoord(np.hstack([f.ra for f in fields]), np.hstack([f.dec for f in fields]))
        assert_true_or_refused(lambda: copied_rows(*paths), sky)
        assert_true_or_refused(lambda: linked_rows(folder), sky)


def write(path, **columns):
    path.parent.mkdir(parents=True, exist_ok=True)
    parquet.write_table(pa.table(columns), path)
    return path


def test_a_file_that_may_be_in_radians_is_refused_by_both(tmp_path):
    steps = np.linspace(0.1, 1, 20)
    files = [write(tmp_path / f"{n}.parquet", ra=steps * n, dec=steps) for n in (2, 100)]
    for reader in (lambda: copied_rows(*files), lambda: linked_rows(tmp_path)):
        with pytest.raises(AstrokmError, match=r"2\.parquet.*could be radians"):
            reader()
    assert linked_rows(tmp_path, ra_unit="deg").shape == (2, 40)


def test_a_file_that_may_be_in_hours_is_refused_by_both(tmp_path):
    steps = np.linspace(0, 1, 20)
    files = [
        write(tmp_path / f"{name}.parquet", ra=(150 + steps) / per_unit, dec=2 + steps[::-1])
        for name, per_unit in (("degrees", 1), ("hours", 15))
    ]
    for reader in (lambda: copied_rows(*files), lambda: linked_rows(tmp_path)):
        with pytest.raises(AstrokmError, match=r"hours\.parquet.*odd shape"):
            reader()
    write(files[1], ra=10 + steps, dec=steps)
    assert np.array_equal(linked_rows(tmp_path), copied_rows(*files))


def test_the_first_rows_of_a_sorted_file_do_not_decide_its_unit(tmp_path):
    ra = np.linspace(0, 359, 400_000)
    write(tmp_path / "a.parquet", ra=ra, dec=np.resize([-80.0, 80], len(ra)))
    assert np.array_equal(linked_rows(tmp_path)[0], ra)


def test_a_hats_collection_is_its_primary_table(tmp_path):
    for name, kind in (("main", "object"), ("edge", "margin"), ("by_id", "index")):
        write(
            tmp_path / "all" / name / "dataset/Npix=1.parquet",
            p=[1.0],
            q=[len(kind) * 1.0],
            ra=[9.0],
            dec=[9.0],
        )
        write(tmp_path / "all" / name / "per_partition_statistics.parquet", n=[1])
        said = f"dataproduct_type={kind}\nhats_col_ra=q\nhats_col_dec=p\n"
        (tmp_path / "all" / name / "hats.properties").write_text(said)
    assert linked_rows(tmp_path / "all", ra="q", dec="p").tolist() == [[6], [1]]
    (tmp_path / "all" / "collection.properties").write_text("hats_primary_table_url=main\n")
    for folder in ("all", "all/main"):
        assert linked_rows(tmp_path / folder).tolist() == [[6], [1]]


def test_a_file_counts_once_however_it_is_reached(tmp_path):
    file = write(tmp_path / "a.parquet", ra=[50.0, 50], dec=[1.0, 1])
    (tmp_path / "b.parquet").symlink_to(file)
    shutil.copy(file, tmp_path / "c.parquet")
    found = describe(Request([tmp_path]))
    require_unchanged(found.link)
    assert "repeat another: 4" in found.probe.remarks[-1]
    assert linked_rows(tmp_path).shape == copied_rows(file, *tmp_path.iterdir()).shape == (2, 2)


@pytest.mark.parametrize("kind", ["f8", "f4", "i4"])
def test_files_that_overlap_cannot_be_linked(tmp_path, kind):
    a, b = np.array([[50, 51.3], [52, 51.3]]).astype(kind)
    write(tmp_path / "tile=1/a.parquet", ra=a, dec=[1.0, 1], night=[1, 1])
    write(tmp_path / "tile=2/b.parquet", ra=b, dec=[1.0, 1], night=[2, 2])
    assert linked_rows(tmp_path).shape == (2, 4)
    write(tmp_path / "tile=2/b.parquet", ra=b, dec=[1.0, 1], night=[1, 1])
    with pytest.raises(AstrokmError, match="share rows"):
        linked_rows(tmp_path)


def test_placeholders_among_linked_weights_and_positions(tmp_path):
    rng = np.random.default_rng(0)
    ra, w = rng.uniform(50, 51, 30_000), rng.uniform(1, 2, 30_000).astype("f4")
    w[-2:], ra[-3] = -9999, -999
    write(tmp_path / "rows" / "a.parquet", ra=ra, dec=rng.uniform(0, 1, len(w)), w=w)
    assert np.isnan(linked_rows(tmp_path / "rows")).sum(axis=1).tolist() == [1, 1]
    db = astrokm.open(tmp_path / "sky.db")
    for link in (True, False):
        ingested = db.ingest(tmp_path / "rows" / "a.parquet", link=link)
        assert "Placeholders taken as missing: 2 of -9999 in w." in ingested.remarks[-1]
        assert db.run(k=1, weights="w", where="w IS NOT NULL").n_objects == 30_000 - 3


def test_a_link_written_by_the_first_release_is_read(tmp_path):
    file = write(tmp_path / "a.parquet", ra=[1.0], dec=[0.5])
    files = [
        {
            "path": "a.parquet",
            "rows": [1],
            "stamp": [],
            "sha256": hashlib.sha256(file.read_bytes()).hexdigest(),
        }
    ]
    link = {"root": str(tmp_path), "path": str(tmp_path), "ra": "ra", "dec": "dec", "files": files}
    link |= {"ra_unit_deg": 15.0, "dec_unit_deg": 1.0, "frame": "ICRS"}
    require_unchanged(link)
    ((_, ra_deg, dec_deg),) = parts_of(link)[0].batches([])
    assert (ra_deg[0], dec_deg[0]) == (15, 0.5)


@pytest.mark.parametrize(("center_deg", "n_placed"), [(150, 20), (0, 22)])
def test_zeros_are_no_position_only_far_from_the_field(tmp_path, center_deg, n_placed):
    ra, dec = np.random.default_rng(0).uniform(-1, 1, (2, 20))
    file = write(tmp_path / "a.parquet", ra=[0, *(ra + center_deg) % 360, 0], dec=[0, *dec, 0])
    linked = linked_rows(file)
    assert np.array_equal(linked[:, ~np.isnan(linked[0])], copied_rows(file))
    assert copied_rows(file).shape == (2, n_placed)


def test_a_column_of_units_is_heeded_to_its_last_row(tmp_path):
    n = 30_000
    file = write(tmp_path / "a.parquet", ra=[2.0] * n, dec=[1.0] * n, ra_unit=["h"] * n)
    assert linked_rows(file)[:, -1].tolist() == copied_rows(file)[:, -1].tolist() == [30, 1]
    write(file, ra=[2.0] * n, dec=[1.0] * n, ra_unit=["h"] * (n - 1) + ["deg"])
    for reader in (linked_rows, copied_rows):
        with pytest.raises(AstrokmError, match="ra_unit"):
            reader(file)


def test_a_few_rows_that_may_be_radians_are_refused_by_both(tmp_path):
    file = write(tmp_path / "a.parquet", ra=[3.4025, 3.4031], dec=[0.4884, 0.4879])
    for reader in (linked_rows, copied_rows):
        with pytest.raises(AstrokmError, match="could be radians"):
            reader(file)
