"""From a command's parameters to the API's function of the same name."""

from pkgutil import resolve_name
from typing import Any

from astrokm.cli.printing import print_result, progress_bar


def answer(function: str, given: dict[str, Any], spread: str = "") -> Any:
    """Call `module:function` of the API. The parameter `spread` holds its positional arguments.

    Only that module is imported, so each command starts as soon as it can.
    """
    from astrokm.api.session import Session

    options = {name: value for name, value in given.items() if name not in ("db", "json")}
    arguments = options.pop(spread, None) or ()
    db = Session(given["db"])
    with progress_bar() as db.progress:
        return resolve_name(f"astrokm.api.{function}")(db, *arguments, **options)


def call(function: str, given: dict[str, Any], spread: str = "") -> Any:
    """Print the `answer`, and return it."""
    result = answer(function, given, spread)
    print_result(result, given["json"])
    return result
