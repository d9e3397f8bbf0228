"""Results to stdout; remarks and progress to stderr."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from astrokm.report.cells import harmless, table_text

if TYPE_CHECKING:
    from astrokm.api.database import Database
    from astrokm.api.results import Result, Rows


def _width() -> int:
    return shutil.get_terminal_size((80, 24)).columns


def remark(text: str) -> None:
    """Say something on stderr, wrapped on a terminal, but never inside a flag to copy."""
    for line in map(harmless, text.splitlines()):
        prose, flag, rest = line.partition(" --where ")
        if sys.stderr.isatty():
            prose = textwrap.fill(prose, _width(), break_long_words=False, break_on_hyphens=False)
            flag = flag and f"\n {flag}"
        print(prose + flag + rest, file=sys.stderr)


def print_json(document: object) -> None:
    """One document."""
    from astrokm.api.results import plain

    print(json.dumps(plain(document), indent=2))


def print_rows(rows: "Rows", exact: bool = False) -> None:
    """A table. On a terminal, one too wide is cut into parts."""
    print(table_text(rows.columns, rows.values, _width() * sys.stdout.isatty(), exact))


def print_result(result: "Result", as_json: bool) -> None:
    """A result, then its remarks."""
    if as_json:
        print_json(result.to_dict())
    for index, part in enumerate([] if as_json else result.body):
        after_table = index and not isinstance(result.body[index - 1], str)
        print(end="\n" * bool(index and (after_table or not isinstance(part, str))))
        if isinstance(part, str):
            print(
                textwrap.fill(harmless(part), _width()) if sys.stdout.isatty() else harmless(part)
            )
        else:
            print_rows(part)
    sys.stdout.flush()
    for text in result.remarks:
        remark(text)


@contextmanager
def opened(path: str | None) -> Iterator["Database"]:
    """The database, with a progress bar on a terminal for work that reports its progress."""
    from astrokm.api.database import Database

    db = Database(path)
    with ExitStack() as stack:
        bars: list[Any] = []

        def progress(done: int, total: int | None) -> None:
            from rich.console import Console
            from rich.progress import Progress

            if not bars:
                bars.append(
                    stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                )
                bars[0].add_task("Working")
            bars[0].update(bars[0].task_ids[0], completed=done, total=total)

        if sys.stderr.isatty():
            db.progress = progress
        yield db


def call(method: str, given: dict[str, Any], spread: str = "") -> "Result":
    """Call the API's method with a command's parameters, which it shares, and print."""
    options = dict(given)
    path, as_json, several = options.pop("db"), options.pop("json"), options.pop(spread, None)
    with opened(path) as db:
        result: Result = getattr(db, method)(*several or (), **options)
    print_result(result, as_json)
    return result
