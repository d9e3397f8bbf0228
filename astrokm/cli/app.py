"""The commands, gathered under `astrokm`."""

import re
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from astrokm.commands import COMMANDS
from astrokm.version import __version__

_PYTHON_TYPE = re.compile(r"<(str|list\[str\])>")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"astrokm {__version__}")
        raise typer.Exit


def astrokm(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Find groups on the sky, or cut it into k patches. Every run is kept in SQLite.

    \b
    Example:
      astrokm ingest simbad.txt --types galaxies
      astrokm find
      astrokm plot last -o coma.png
    """


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        # Typer puts the Python type beside each argument, where it tells a user nothing.
        return _PYTHON_TYPE.sub(lambda found: " " * len(found[0]), super().get_help(ctx))


def app_for(first_word: str = "") -> typer.Typer:
    """Build the command line. To start sooner, it builds only the command that is named."""
    app = typer.Typer(
        name="astrokm",
        callback=astrokm,
        no_args_is_help=True,
        rich_markup_mode=None,  # loading Rich would double the time that --help takes
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [first_word] if first_word in COMMANDS else COMMANDS:
        app.command(cls=_Command)(getattr(import_module(f"astrokm.cli.{name}"), name))
    return app
