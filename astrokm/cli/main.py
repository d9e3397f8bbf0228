"""The `astrokm` command."""

import io
import os
import sys
from collections.abc import Callable, Iterable
from typing import Annotated

import typer

from astrokm.cli import history, making, using
from astrokm.cli.printing import remark
from astrokm.errors import AstrokmError
from astrokm.version import __version__

COMMANDS: tuple[Callable[..., None], ...] = (
    making.ingest,
    history.catalogs,
    making.elbow,
    making.run,
    history.runs,
    using.show,
    using.predict,
    using.compare,
    using.rerun,
    using.plot,
    using.report,
    using.export,
    history.sql,
    history.note,
    history.delete,
    making.demo,
)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"astrokm {__version__}")
        raise typer.Exit


def astrokm(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Fast k-means on the sky, with every catalogue and run kept in SQLite.

    \b
    Example:
      astrokm ingest simbad.txt --types galaxies
      astrokm run --k 6
      astrokm plot last -o coma.png
    """


def _app_of(commands: Iterable[Callable[..., None]]) -> typer.Typer:
    made = typer.Typer(
        name="astrokm",
        callback=astrokm,
        no_args_is_help=True,
        rich_markup_mode=None,  # loading Rich would double the time that --help takes
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for command in commands:
        made.command()(command)
    return made


app = _app_of(COMMANDS)


def main(arguments: list[str] | None = None) -> None:
    """Run a command. A user's mistake ends in a short message, never in a traceback."""
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
    except AstrokmError as error:
        _fail(str(error))
    except MemoryError:
        _fail("There is not enough memory for this. Take fewer objects, or use `ingest --link`.")
    except UnicodeEncodeError:
        _fail("An argument holds bytes that are not text in this locale. Retype or rename it.")
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except OSError as error:
        _drop_output()
        _fail(str(error))


def _run(arguments: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Typer prepares every flag of every command that it has, which takes longer than `runs` does.
    named = [command for command in COMMANDS if [command.__name__] == arguments[:1]]
    try:
        (_app_of(named) if named else app)(arguments, prog_name="astrokm")
    finally:
        sys.stdout.flush()


def _drop_output() -> None:
    """Python flushes stdout once more as it exits, which must not fail again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> None:
    remark(f"Error: {message}")
    sys.exit(1)
