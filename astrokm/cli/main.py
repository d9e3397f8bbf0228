"""The `astrokm` command."""

import atexit
import gc
import io
import os
import re
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from astrokm.cli import history, making, using
from astrokm.cli.printing import remark
from astrokm.errors import AstrokmError, on_command_line
from astrokm.version import __version__

_PYTHON_TYPE = re.compile(r"<(str|list\[str\])>")
_ALLOCATIONS_A_COLLECTION = 200_000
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


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        # Typer puts the Python type beside each argument, where it tells a user nothing.
        return _PYTHON_TYPE.sub(lambda found: " " * len(found[0]), super().get_help(ctx))


app = typer.Typer(
    name="astrokm",
    callback=astrokm,
    no_args_is_help=True,
    rich_markup_mode=None,  # loading Rich would double the time that --help takes
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in COMMANDS:
    app.command(cls=_Command)(command)


def main(arguments: list[str] | None = None) -> None:
    """Run a command. A user's mistake ends in a short message, never in a traceback."""
    if arguments is None:  # the process is ours alone
        # Looking for cycles among the modules as they load, and again at exit, is time lost.
        gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
        atexit.register(gc.freeze)
    token = on_command_line.set(True)
    try:
        _run(arguments)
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
    finally:
        on_command_line.reset(token)


def _run(arguments: list[str] | None) -> None:
    if sys.stdout is None:
        sys.exit("Error: Standard output is closed. To discard it, send it to /dev/null.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="astrokm")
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
