"""Results to stdout; remarks and progress to stderr."""

import json
import shutil
import sys
import textwrap
from typing import TYPE_CHECKING, TextIO

from astrokm.cli.progress import ProgressReport, clear_progress
from astrokm.report.text.tables import escape_controls, table_text

if TYPE_CHECKING:
    from astrokm.api.database import Database
    from astrokm.api.results import Result
    from astrokm.report.text.rows import Rows


def _width(stream: TextIO) -> int:
    """The width to fit; 0 for a file or a pipe, where lines stay whole."""
    return shutil.get_terminal_size((80, 24)).columns if stream.isatty() else 0


def say(line: str, stream: TextIO) -> None:
    """Print a line, wrapped on a terminal, but never inside a command or flag to copy."""
    line = escape_controls(line)
    if (width := _width(stream)) and not line.startswith("$ "):
        prose, add, cut = line.partition(" add --where ")
        line = textwrap.fill(prose, width, break_long_words=False, break_on_hyphens=False)
        line += f"\n  add --where {cut}" if add else ""
    print(line, file=stream)


def remark(text: str) -> None:
    """Say something on stderr."""
    clear_progress()
    for line in text.split("\n"):
        say(line, sys.stderr)


def print_json(document: object) -> None:
    """Print one JSON document, indented on a terminal and on one line elsewhere."""
    print(json.dumps(document, indent=2 if sys.stdout.isatty() else None))


def print_rows(rows: "Rows", exact: bool = False) -> None:
    """A table. On a terminal, one too wide is cut into parts."""
    print(table_text(rows.columns, rows.values, _width(sys.stdout), exact))


def print_result(result: "Result", as_json: bool) -> None:
    """A result, then its remarks."""
    clear_progress()
    if as_json:
        print_json(result.to_dict())
    else:
        _print_body(result.body)
    sys.stdout.flush()
    for text in result.remarks:
        remark(text)


def _print_body(body: "list[str | Rows]") -> None:
    for before, part in zip(["", *body], body, strict=False):
        beside_table = not (isinstance(before, str) and isinstance(part, str))
        if beside_table and "" not in (before, part):
            print()
        if isinstance(part, str):
            say(part, sys.stdout)
        else:
            print_rows(part)


def print_listing(rows: "Rows", as_json: bool, none: str) -> None:
    """Print every column as JSON, or the main ones as a table, or `none` if there are no rows."""
    if as_json:
        print_json(rows.to_list())
    elif rows:
        print_rows(rows.shown)
    else:
        remark(none)


def database(path: str | None) -> "Database":
    """The database of a command, whose long work reports its progress."""
    from astrokm.api.database import Database

    opened = Database(path)
    opened.progress = ProgressReport()
    return opened
