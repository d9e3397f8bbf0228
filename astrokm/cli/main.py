"""The `astrokm` command."""

import os
import sys
from typing import Annotated

import typer

from astrokm.cli import history, making, using
from astrokm.cli.printing import remark
from astrokm.errors import AstrokmError
from astrokm.version import __version__

app = typer.Typer(
    name="astrokm",
    no_args_is_help=True,
    rich_markup_mode=None,  # loading Rich would double the time that --help takes
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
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
):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"astrokm {__version__}")
        raise typer.Exit


@app.callback()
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


def main(arguments: list[str] | None = None) -> None:
    """Run a command. A user's mistake ends in a short message, never in a traceback."""
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            app(arguments, prog_name="astrokm")
        finally:
            sys.stdout.flush()
    except AstrokmError as error:
        _fail(str(error))
    except MemoryError:
        _fail("There is not enough memory for this. Take fewer objects, or use `ingest --link`.")
    except UnicodeEncodeError:
        _fail("An argument holds bytes that are not text in this locale. Retype or rename it.")
    except OSError as error:
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        _fail(str(error))


def _fail(message: str) -> None:
    remark(f"Error: {message}")
    sys.exit(1)
