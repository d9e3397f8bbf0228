"""The manual is whole: its links lead somewhere, and its reference matches the code."""

import inspect
import re
import runpy
import shlex
import sqlite3
import tomllib
from contextlib import closing

import pytest
from typer.main import get_command

import astrokm
from astrokm.cli.app import app_for
from astrokm.core.kmeans.options import Options
from tests.docs.pages import PAGES, ROOT, blocks, headings, table_row, text_of, without_code

COMMANDS = get_command(app_for()).commands
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    return {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings(text_of(page))}


def links(page):
    """Each relative link, as a file and an anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", without_code(text_of(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def flags_of(command):
    return {flag for parameter in command.params for flag in parameter.opts}


@each_page
def test_links_and_pictures_resolve(page):
    for target, anchor in links(page):
        assert target.is_file()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page():
    assert {target for target, _ in links(PAGES[0])} >= set(PAGES[1:])


def test_every_picture_is_shown_and_small():
    shown = {target for page in PAGES for target, _ in links(page) if target.suffix == ".png"}
    assert shown == set((ROOT / "docs" / "images").glob("*.png"))
    assert max(picture.stat().st_size for picture in shown) < 150_000


def test_the_command_reference_is_fresh():
    generator = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))
    assert text_of("docs/commands.md") == generator["reference"](), "run `make renew-docs`"
    assert text_of("docs/schema.md") == generator["schema"](), "run `make renew-docs`"


def test_the_examples_of_the_reference_parse():
    examples = [line for b in blocks("docs/commands.md", "sh") for line in b.code.splitlines()]
    assert len(examples) > len(COMMANDS)
    for _, name, *arguments in map(shlex.split, examples):
        COMMANDS[name].make_context(name, arguments)


@each_page
def test_flags_named_in_prose_exist(page):
    everywhere = flags_of(get_command(app_for())).union(
        {"--help"}, *map(flags_of, COMMANDS.values())
    )
    for span in re.findall(r"`([^`\n]+)`", without_code(text_of(page))):
        first = span.removeprefix("astrokm ").split(" ")[0]
        if first in COMMANDS or first.startswith("--"):
            known = flags_of(COMMANDS[first]) | {"--help"} if first in COMMANDS else everywhere
            assert set(re.findall(r"--[a-z][a-z-]*", span)) <= known, span


def test_make_targets_and_extras_exist():
    manual = "".join(map(text_of, PAGES))
    targets = set(re.findall(r"(?:^|`)make ([a-z-]+)", manual, re.MULTILINE))
    assert {"demo", "test"} <= targets <= set(re.findall(r"(?m)^([a-z-]+):", text_of("Makefile")))
    extras = tomllib.loads(text_of("pyproject.toml"))["project"]["optional-dependencies"]
    assert {"survey"} <= set(re.findall(r"\.\[(\w+)\]", manual)) <= extras.keys()


def test_the_changelog_has_this_version():
    assert astrokm.__version__ in headings(text_of("CHANGELOG.md"))


def test_every_table_and_column_is_described(cli, tmp_path):
    (tmp_path / "one.csv").write_text("ra,dec\n100,10\n")
    cli("ingest", "one.csv")
    listing = """
        SELECT replace(m.name, '_1', '_N'), c.name FROM sqlite_master m, pragma_table_info(m.name) c
        WHERE m.name NOT LIKE 'sqlite%'"""
    with closing(sqlite3.connect("astrokm.db")) as db:
        columns = db.execute(listing).fetchall()
    sections = dict(re.findall(r"### `(\w+)`\n(.*?)(?=\n##)", text_of("docs/schema.md"), re.DOTALL))
    assert sections.keys() == {table for table, _ in columns}
    assert [(table, name) for table, name in columns if f"`{name}`" not in sections[table]] == []


def test_the_api_page_gives_the_real_defaults():
    for name, default in vars(Options()).items():
        assert table_row("docs/api.md", f"`{name}` ")[0] == f"`{default!r}`".replace("'", '"')


@pytest.mark.parametrize("name", COMMANDS)
def test_a_commands_flags_are_its_methods_keywords(name, tmp_path):
    keywords = inspect.signature(getattr(astrokm.open(tmp_path / "none.db"), name)).parameters
    of_the_terminal = {"db", "json", *["format"] * (name == "sql")}
    assert {parameter.name for parameter in COMMANDS[name].params} - of_the_terminal <= {*keywords}
    assert f"`{name}`" in text_of("docs/api.md")
