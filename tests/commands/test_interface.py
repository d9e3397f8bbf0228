import inspect
import os
import re
import subprocess
import sys
from pkgutil import resolve_name

import pytest
from bs4 import BeautifulSoup

from astrokm.api.database import Database
from astrokm.commands import COMMANDS as NAMES
from tests.commands.samples import sql

COMMANDS = [resolve_name(f"astrokm.cli.{name}:{name}") for name in NAMES]


def defaults(function):
    return {name: p.default for name, p in inspect.signature(function).parameters.items()}


def test_there_is_one_method_for_each_command():
    assert {name for name in vars(Database) if not name.startswith("_")} == {*NAMES}
    # Editors and mypy read a second list, which must be the same.
    typed = re.findall(r"(\w+) = \1\.\1\n", inspect.getsource(Database))
    assert sorted(typed) == sorted(NAMES)


@pytest.mark.parametrize("command", COMMANDS, ids=NAMES)
def test_a_commands_flags_are_its_methods_options(command):
    flags, options = defaults(command), defaults(getattr(Database, command.__name__))
    options.pop("ax", None)  # a terminal has no axes to give
    printing = {"json", "format"} if command.__name__ == "sql" else {"json"}
    assert flags.keys() == options.keys() | printing
    for name, default in options.items():
        assert flags[name] == default or inspect.Parameter.empty in (flags[name], default)


@pytest.mark.parametrize("name", ["", *NAMES])
def test_every_help_has_an_example_and_fits(cli, name):
    said = cli(*name.split(), "--help").out
    assert f"  astrokm {name}" in said.partition("Example")[2]
    assert (
        "<" not in said.partition("Arguments:")[2]
        and "<str>" not in said
        and max(map(len, said.splitlines())) <= 80
    )


def test_json_is_one_document_with_keys_named_as_the_columns(cli, db):
    def columns(table):
        return {name for (name,) in sql("SELECT name FROM pragma_table_info(?)", table)}

    run = cli("run", "--k", 1, "--json").json
    assert run.keys() >= columns("runs") and cli("runs", "--json").json[0].keys() >= columns("runs")
    assert run["clusters"][0].keys() >= columns("centroids") - {"run_id", "balance_offset"}
    assert cli("catalogs", "--json").json[0].keys() <= columns("catalogs") | {
        "names",
        "default",
        "n_runs",
    }
    for command, key, value in [
        (["ingest", "field.csv"], "n_objects", 240),
        (["show"], "k", 1),
        (["predict", 1, "--point", "0 0"], "sizes", [1]),
        (["compare", 1, 1], "ari", 1),
        (["rerun"], "identical", True),
        (["report"], "runs", [1]),
        (["export", "-o", "m.csv"], "n_rows", 240),
        (["note", 1, "x"], "note", "x"),
        (["delete", "--run", 1, "--yes"], "run_ids", [1]),
    ]:
        said = cli(*command, "--json")
        assert said.json[key] == value and "NaN" not in said.out


def test_results_display_in_a_notebook(db):
    run = db.run(3)
    table = BeautifulSoup(run._repr_html_(), "html.parser").table
    assert [int(row.select("td")[1].text) for row in table.tbody] == run.clusters["size"]
    assert "k=3 on the sphere" in repr(run) and "inertia" in dir(run)
    assert db.plot(run)._repr_png_().startswith(b"\x89PNG")
    assert repr(db.sql("SELECT id FROM objects")).endswith("and 40 more")


def test_listings_display_as_their_commands_print(cli, db):
    db.run(3, trim=0.1)
    assert f"{db.runs()}\n" == cli("runs").out and f"{db.catalogs()}\n" == cli("catalogs").out
    assert db.runs()[0]["options"]["trim"] == 0.1


def test_rows_become_astropy_tables(db):
    table = db.sql("SELECT gaia, redshift FROM attributes_1").to_table()
    assert list(zip(*(column.tolist() for column in table.itercols()), strict=True)) == sql(
        "SELECT gaia, redshift FROM attributes_1"
    )
    assert db.catalogs().to_table()["names"].tolist() == [["field"]]


def test_nothing_is_wider_than_the_terminal(cli, db, monkeypatch):
    db.run(3, trim=0.1, holdout=0.1, note="a long note " * 12)
    db.run(12, features="pmra,pmdec,mag_v,w,x,y", scale="standard")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    for command in (["runs"], ["catalogs"], ["show", 1], ["show", 2], ["compare", 1, 2]):
        assert max(map(len, cli(*command).out.splitlines())) <= 80
    assert cli("runs").out.count("long") == 12


def test_a_closed_pipe_ends_quietly(db):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "astrokm", "sql", "SELECT * FROM objects"]
    ended = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert ended.stderr == b""


@pytest.mark.parametrize(
    ("command", "also_unused"),
    [
        (["--help"], {"numpy", "sqlalchemy"}),
        (["runs"], {"numpy"}),
        (["sql", "SELECT k FROM runs"], {"numpy"}),
        (["run", "--k", "2"], {"sqlglot"}),
    ],
)
def test_everyday_commands_import_little(db, command, also_unused):
    db.columns(as_="redshift=none")  # Clusters with redshifts get masses, from astropy's cosmology.
    timed = [sys.executable, "-X", "importtime", "-m", "astrokm", *command]
    log = subprocess.run(timed, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in imported
    assert not imported & {"alembic", "astropy", "matplotlib", "rich", "scipy", *also_unused}
