"""`astrokm delete`."""

import sys
from typing import Annotated

from typer import Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result, remark


def _ask(what: str) -> bool:
    """Ask before deleting. Typer's own prompt says only "Aborted" if there is no input."""
    remark(f"This deletes {what}.")
    print("Go on? [y/N] ", end="", file=sys.stderr, flush=True)
    reply = sys.stdin.readline() if sys.stdin else ""
    if not (reply and sys.stdin.isatty()):
        print(file=sys.stderr)
    return reply.strip().lower() in ("y", "yes")


def delete(
    run: Annotated[list[str] | None, Option(metavar="ID", help="A run. Repeatable.")] = None,
    catalog: Annotated[str | None, Option(metavar="NAME", help="A catalogue.")] = None,
    with_runs: Annotated[
        bool, Option("--with-runs", help="Delete the catalogue's runs too.")
    ] = False,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Delete runs or a catalogue, after asking.

    \b
    Example:
      astrokm delete --run 3 --run 4
    """
    result = database(db).delete(run=run, catalog=catalog, with_runs=with_runs, yes=yes or _ask)
    print_result(result, json)
