"""astrokm as users get it: in a fresh environment, with no extras, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from astropy.table import Table

from astrokm import __version__

ROOT = Path(__file__).resolve().parents[2]


def run(command, cwd, env=None, ok=True):
    """All that a command prints. A string goes through the shell, as a user's typing would."""
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command] if isinstance(command, str) else command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    printed = done.stdout + done.stderr
    assert (done.returncode == 0) == ok, f"{command}\n{printed}"
    assert "Traceback" not in printed
    return printed


def built(kind, folder):
    run([sys.executable, "-m", "build", f"--{kind}", "--outdir", folder / "dist", ROOT], folder)
    return next((folder / "dist").iterdir())


def requirement(kind, folder):
    if kind != "git":
        return built(kind, folder)
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is no git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(
    scope="module",
    params=[
        pytest.param("wheel", marks=pytest.mark.slow),
        pytest.param("sdist", marks=pytest.mark.exhaustive),
        pytest.param("git", marks=pytest.mark.exhaustive),
    ],
)
def environment(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    run([sys.executable, "-m", "venv", venv := folder / "venv"], folder)
    run([venv / "bin" / "pip", "install", "--quiet", requirement(request.param, folder)], folder)
    kept = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "ASTROKM_DB")}
    yield kept | {"PATH": f"{venv / 'bin'}{os.pathsep}{kept['PATH']}"}
    shutil.rmtree(folder)


@pytest.fixture
def shell(environment, tmp_path):
    return lambda command, ok=True: run(command, tmp_path, environment, ok)


def quick_start():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    section = readme.partition("\n## Quick start\n")[2]
    block = section.partition("```console\n")[2].partition("```")[0]
    return re.findall(r"^\$ (.+)", block.replace("\\\n", ""), re.MULTILINE)


def test_the_demo(shell, tmp_path):
    assert "k=5" in shell("astrokm demo")
    assert (tmp_path / "astrokm-demo.png").read_bytes().startswith(b"\x89PNG")
    assert "5 groups" in shell("astrokm find")
    assert shell("astrokm rerun last") == "identical\n"
    shell("astrokm report last -o report.html")


def test_the_quick_start(shell):
    assert quick_start()
    for command in quick_start():
        shell(command)


def test_the_version(shell):
    assert shell("astrokm --version") == f"astrokm {__version__}\n"
    assert shell("python -m astrokm --version") == f"astrokm {__version__}\n"


def test_shell_completion(shell):
    # With a second command to run, bash stays the parent, which is how the shell is recognised.
    script = shell("astrokm --show-completion && true")
    typed = "COMP_WORDS=(astrokm ing) COMP_CWORD=1"
    completing = f'{script}\n{typed}\n_astrokm_completion astrokm\necho "${{COMPREPLY[@]}}"'
    assert shell(completing) == "ingest\n"


def test_the_package_is_marked_as_typed(shell):
    package = Path(shell("python -c 'import astrokm; print(astrokm.__path__[0])'").strip())
    assert package.parent.name == "site-packages"
    assert (package / "py.typed").is_file()


def test_parquet_says_how_to_install_the_extra(shell, tmp_path):
    (tmp_path / "survey").mkdir()
    Table({"ra": [10.0, 50.0], "dec": [1.0, 2.0]}).write(tmp_path / "survey" / "part.parquet")
    (tmp_path / "few.csv").write_text("ra_deg,dec_deg\n10,1\n50,2\n")
    shell("astrokm ingest few.csv")
    for command in (
        "ingest survey --link",
        "ingest survey/part.parquet",
        "export --catalog few -o few.parquet",
    ):
        assert re.search(r"pip install .*\[survey\]", shell(f"astrokm {command}", ok=False))


def test_the_estimators_say_how_to_install_the_extra(shell):
    program = "try: import astrokm.estimators\nexcept ValueError as error: print(error)"
    assert "pip install '.[sklearn]'" in shell(["python", "-c", program])


def test_the_citation_gives_this_version():
    assert f"\nversion: {__version__}\n" in (ROOT / "CITATION.cff").read_text(encoding="utf-8")


def test_every_dependency_has_a_lower_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = project["dependencies"] + project["optional-dependencies"]["survey"]
    assert [each for each in needed if ">=" not in each] == []
