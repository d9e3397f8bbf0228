"""`astrokm note`."""

from typing import Annotated

from typer import Argument

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def note(
    run: flags.RunId,
    text: Annotated[str, Argument(metavar="TEXT", help='The note; "" removes it.')],
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Set a run's note.

    \b
    Example:
      astrokm note last "figure 3 of the paper"
    """
    print_result(database(db).note(run=run, text=text), json)
