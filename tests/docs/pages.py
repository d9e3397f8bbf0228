"""The manual's pages, and the examples in them."""

import re
import shlex
import textwrap
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
_FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.DOTALL | re.MULTILINE)

# A command runs on over a line's end after a backslash, or inside quotes, and may end in a comment.
_TYPED = re.compile(r"""(?: #[^\n]*|\\.|"(?:\\.|[^"\\])*"|'[^']*'|[^\n"'\\])*\n?""", re.DOTALL)


class Block(NamedTuple):
    heading: str
    language: str
    code: str


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def without_code(text):
    return _FENCE.sub("", text)


def headings(text):
    return re.findall(r"^#+ (.*)", without_code(text), re.MULTILINE)


def blocks(page, *languages):
    text = text_of(page)
    return [
        Block(headings(text[: found.start()])[-1], found[2], textwrap.dedent(found[3]))
        for found in _FENCE.finditer(text)
        if found[2] in languages
    ]


class Example(NamedTuple):
    typed: str  # the command, from its `$ ` to the end of its last line
    shown: str  # the output that the page gives beneath it, if any

    @property
    def words(self):
        return shlex.split(self.typed.removeprefix("$ ").replace("\\\n", ""), comments=True)


def examples(code):
    """The commands of a console block, each with the output that follows it."""
    before, *parts = re.split(r"^(?=\$ )", code, flags=re.MULTILINE)
    assert not before
    found = []
    for part in parts:
        typed = _TYPED.match(part)[0]
        found.append(Example(typed, part.removeprefix(typed)))
    return found


def commands(code):
    """The words of each command of a console block."""
    return [example.words for example in examples(code)]


def table_row(page, opening):
    """The other cells of the row whose first cell starts with this text."""
    (line,) = [line for line in text_of(page).splitlines() if line.startswith(f"| {opening}")]
    return [cell.strip() for cell in line.strip("|").split("|")[1:]]
