import re
import shutil
import subprocess
import sys
from functools import partial

import matplotlib
import pytest
from PIL import Image

from astrokm import AstrokmError
from astrokm.report.figures.animation import save_animation
from astrokm.report.figures.maps import run_figure
from astrokm.report.figures.save import save_figure
from tests.figures.records import HOSTILE, columns, cone, make_run

OPENINGS = {
    "png": b"\x89PNG",
    "PDF": b"%PDF",
    "Svg": b"<?xml",
    "ps": b"%!PS",
    "EPS": b"%!PS-Adobe-3.0 EPSF",
}


@pytest.fixture(scope="module")
def crowded():
    name = " ".join(HOSTILE[:-1])
    return run_figure(*make_run(6, cone(200_000, 0, 0, 9), holdout=0.1, name=name, note=name)[:2])


@pytest.mark.parametrize("suffix", OPENINGS)
def test_every_format_is_small(crowded, tmp_path, suffix):
    save_figure(crowded, tmp_path / f"map.{suffix}")
    (path,) = tmp_path.iterdir()
    content = path.read_bytes()
    assert content.startswith(OPENINGS[suffix]) and len(content) < 1_600_000
    assert b"<script" not in content or suffix.lower() != "svg"


@pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
def test_postscript_sets_a_page_of_the_figures_size(crowded, tmp_path):
    save_figure(crowded, tmp_path / "map.ps")
    command = ["gs", "-q", "-sDEVICE=png16m", "-r20", "-o", "map.png", "map.ps"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with Image.open(tmp_path / "map.png") as page:
        assert page.size == pytest.approx(20 * crowded.get_size_inches(), abs=1)


@pytest.mark.parametrize("name", ["map", "map.jpg", "map.gif"])
def test_other_suffixes_are_refused(crowded, tmp_path, name):
    with pytest.raises(AstrokmError, match=r"\.png, \.pdf, \.svg, \.ps or \.eps"):
        save_figure(crowded, tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_notebook_gets_an_image_and_the_users_style_is_left_alone():
    with matplotlib.rc_context({"figure.autolayout": True}):
        before = matplotlib.rcParams.copy()
        image = run_figure(*make_run(2, cone(20, 0, 0, 1))[:2])._repr_png_()
        assert image.startswith(OPENINGS["png"]) and matplotlib.rcParams.copy() == before


def test_a_report_needs_no_heavy_import():
    heavy = {"astropy", "matplotlib.pyplot", "scipy"}
    code = f"import sys, astrokm.report.html; sys.exit(bool({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("name", ["map.pdf", "map.png", "film.pdf"])
def test_a_full_disk_gives_a_message_and_leaves_nothing(tmp_path, name):
    resource = pytest.importorskip("resource")
    records, before = (
        make_run(2, None, columns(2), steps=1),
        resource.getrlimit(resource.RLIMIT_FSIZE),
    )
    save = (
        partial(save_animation, *records)
        if "film" in name
        else partial(save_figure, run_figure(*records[:2]))
    )
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, before[1]))
    try:
        with pytest.raises(AstrokmError, match=r"Cannot write .*: File too large"):
            save(tmp_path / name)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("data", "steps"),
    [((cone(99, 0, 0, 180),), 2), ((None, columns(1)), 1), ((None, columns(3)), 0)],
)
def test_an_animation_has_a_frame_for_each_step(tmp_path, data, steps):
    records = make_run(3, *data, steps=steps)
    save_animation(*records, tmp_path / "film.GIF")
    with Image.open(tmp_path / "film.GIF") as film:
        assert film.n_frames == steps + 1
    save_animation(*records, tmp_path / "film.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "film.pdf").read_bytes())) == steps + 1


@pytest.mark.slow
def test_a_long_descent_of_many_objects_makes_a_short_gif(tmp_path):
    save_animation(*make_run(3, cone(50_000, 0, 0, 1), steps=99), tmp_path / "film.gif")
    with Image.open(tmp_path / "film.gif") as film:
        assert film.n_frames == 40


def test_an_animation_cannot_be_a_png(tmp_path):
    with pytest.raises(AstrokmError, match=r"\.gif or \.pdf"):
        save_animation(*make_run(2, cone(9, 0, 0, 1)), tmp_path / "film.png")
