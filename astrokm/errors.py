"""The error that a user's mistake raises, and how messages name options.

Messages are written with the command's flags. In Python they are shown with its keywords.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

on_command_line = ContextVar("on_command_line", default=False)

_SWITCHES = "balance|link|plain|reverse|schema|with-runs|yes"
_WORDS = (
    "auto|none|standard|deg|hours|rad|icrs|fk4|galactic|ecliptic|last|tap|gaia|sky|features|cmd"
    "|members|centroids|galaxies|csv|ecsv|mrt|votable"
)
_FLAG = re.compile(
    rf"""`[^`]*` | (?<=:\ )astrokm\ .* | (?<!\w)'[^']*'(?!\w)  # whole commands and users' text stay
    | (?<![\w/.-]) (?: --(?P<switch>{_SWITCHES})\b | (?:--(?P<name>[a-z][a-z-]*)|-o\b)
        (?:\ (?: (?P<literal> -?\d+(?:\.\d+)?(?![\w.]\w) | "[^"]*" | '[^']*' | [A-Z]{{2,}}\b | N\b)
               | (?P<word> \w+\.\w+ | (?:{_WORDS})\b ) ))? )""",
    re.VERBOSE,
)


def _as_keyword(found: re.Match[str]) -> str:
    if found["switch"]:
        return f"{found['switch'].replace('-', '_')}=True"
    if not found[0].startswith("-"):
        return found[0]
    value = f'"{found["word"]}"' if found["word"] else found["literal"] or ""
    name = (found["name"] or "output").replace("-", "_")
    return f"{'as_' if name == 'as' else name}={value}"


def spelled(message: str) -> str:
    """Write a message's options for its reader: `--max-iter 5`, or in Python `max_iter=5`."""
    return message if on_command_line.get() else _FLAG.sub(_as_keyword, message)


class AstrokmError(ValueError):
    """A request that cannot be met. The message names the cause and the way out."""

    def __str__(self) -> str:
        return spelled(super().__str__())


@contextmanager
def needing_extra(extra: str, what: str) -> Iterator[None]:
    """Say which optional install brings a module that fails to import."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise AstrokmError(
            f"{what} needs {error.name}, which comes with the extra `{extra}`. In astrokm's "
            f"folder, run: pip install '.[{extra}]'"
        ) from None


@contextmanager
def advising(way_out: str) -> Iterator[None]:
    """Replace the advice in a file reader's error, for a command that lacks `ingest`'s flags."""
    try:
        yield
    except AstrokmError as error:
        sentences = re.split(r"(?<=\.) (?=[A-Z])", error.args[0])
        causes = [sentence for sentence in sentences[1:] if not re.search(" --[a-z]", sentence)]
        raise AstrokmError(" ".join([sentences[0], *causes, way_out])) from None
