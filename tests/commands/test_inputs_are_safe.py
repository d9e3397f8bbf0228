"""No output replaces a file that the database was made from, wherever that file is now."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands.samples import sql


def refused(cli, *command):
    before = Path(command[-1]).read_bytes()
    assert "it is the input" in cli(*command, ok=False).err
    assert Path(command[-1]).read_bytes() == before


@pytest.mark.parametrize("released", [False, True], ids=["today", "as 0.1.0 recorded it"])
@pytest.mark.parametrize("move", [shutil.move, shutil.copytree])
def test_after_the_folder_is_moved_or_copied(cli, db, tmp_path, monkeypatch, move, released):
    first = tmp_path / "first"
    first.mkdir()
    shutil.copy("field.csv", first / "cat.csv")
    monkeypatch.chdir(first)
    Path("start.csv").write_text("ra_deg,dec_deg\n359,0\n1,0\n")
    cli("ingest", "cat.csv")
    cli("run", "--init", "start.csv")
    if released:
        sql("DELETE FROM inputs")
    monkeypatch.chdir(move(first, tmp_path / "second"))
    refused(cli, "export", "-o", "cat.csv")
    refused(cli, "export", "--what", "centroids", "-o", "start.csv")
    refused(cli, "compare", 1, 1, "--moved", "cat.csv")
    for _ in range(2):
        cli("export", "-o", "members.csv")


def test_a_renamed_input_and_an_edited_one(cli, db):
    db.run(2)
    shutil.copy("field.csv", "renamed.csv")
    refused(cli, "export", "-o", "renamed.csv")
    with Path("field.csv").open("a") as file:
        file.write("\n")
    refused(cli, "export", "-o", "field.csv")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("during", ["typer", "astrokm.report.exports"])
def test_a_signal_ends_in_a_short_message(db, number, during):
    program = f"""if True:
        import os, sys
        def interrupt(event, arguments):
            if event == "import" and arguments[0] == {during!r}:
                os.kill(os.getpid(), {int(number)})
        sys.addaudithook(interrupt)
        from astrokm.cli.main import main
        main()"""
    db.run(2)
    before = os.listdir()  # noqa: PTH208
    command = [sys.executable, "-c", program, "export", "-o", "members.csv"]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stderr.strip()) == (130, "Interrupted.")
    assert os.listdir() == before  # noqa: PTH208
