import errno
import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from astrokm.errors import AstrokmError
from astrokm.report.output import atomic_output, refuse_overwrite


def write(path, text="new"):
    with atomic_output(path) as temporary:
        temporary.write_text(text)


def test_appears_only_when_whole_with_ordinary_permissions(tmp_path):
    target, plain = tmp_path / "out.csv", tmp_path / "plain"
    plain.touch()
    with atomic_output(target) as temporary:
        assert (temporary.parent, temporary.suffix) == (tmp_path, ".csv")
        temporary.write_text("new")
        assert not target.exists()
    assert target.read_text() == "new"
    assert target.stat().st_mode == plain.stat().st_mode


@pytest.mark.parametrize(
    ("failure", "raised", "words"),
    [
        (OSError(errno.ENOSPC, ""), AstrokmError, "No space left"),
        (PermissionError(errno.EACCES, ""), AstrokmError, "Permission denied"),
        (KeyboardInterrupt("stop"), KeyboardInterrupt, "stop"),
    ],
)
def test_failure_leaves_the_old_file_and_no_litter(tmp_path, failure, raised, words):
    target = tmp_path / "out.csv"
    target.write_text("old")
    with pytest.raises(raised, match=words), atomic_output(target) as temporary:
        temporary.write_text("half")
        raise failure
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "words"), [("no/out.csv", "no folder"), (".", "is a folder"), ("x" * 300, "too long")]
)
def test_bad_places_are_refused(tmp_path, name, words):
    with pytest.raises(AstrokmError, match=words):
        write(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_read_only_file_is_refused(tmp_path, monkeypatch):
    write(tmp_path / "out.csv", "old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # the superuser may write anything
    with pytest.raises(AstrokmError, match="Permission denied"):
        write(tmp_path / "out.csv")


def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.touch(0o600)
    link.symlink_to(real)
    write(link)
    assert link.is_symlink()
    assert (real.read_text(), stat.S_IMODE(real.stat().st_mode)) == ("new", 0o600)


def test_a_pipe_is_fed_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write(pipe)
        assert reader.read() == "new"
    assert pipe.is_fifo()


def test_a_redirected_stream_keeps_what_it_holds(tmp_path):
    log = tmp_path / "log"
    with log.open("wb", buffering=0) as stream:
        stream.write(b"before ")
        write(f"/dev/fd/{stream.fileno()}")
        stream.write(b" after")
    assert log.read_text() == "before new after"


def test_an_input_is_protected_under_every_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = tmp_path / "in.csv"
    source.write_text("ra,dec")
    Path("soft").symlink_to(source)
    Path("hard").hardlink_to(source)
    for name in ["in.csv", f"../{tmp_path.name}/in.csv", "soft", "hard"]:
        with pytest.raises(AstrokmError, match="it is the input"):
            refuse_overwrite(name, [tmp_path / "deleted", source])
    Path("other.csv").write_text("ra,dec")
    refuse_overwrite("other.csv", [source])
    refuse_overwrite("new.csv", [source])


def test_any_database_is_protected(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.csv")) as connection:
        connection.execute("CREATE TABLE t (a)")
    with pytest.raises(AstrokmError, match="database"):
        refuse_overwrite(tmp_path / "other.csv", [])
