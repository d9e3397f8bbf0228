"""Following a page as a reader would, with a server on loopback in place of the real services."""

import shutil
from contextlib import ExitStack, redirect_stdout
from io import StringIO

import pytest

from tests.docs import outputs
from tests.docs.pages import blocks, examples
from tests.service.conftest import no_pauses  # noqa: F401  (it applies here too)
from tests.service.tap_database import random_sky, random_stars
from tests.service.tap_server import TapServer

COMA = {"main_id": "ACO  1656", "ids": ["Coma Cluster"], "otype": "ClG", "ra": 194.95, "dec": 27.98}
M67 = {"main_id": "NGC  2682", "ids": ["M 67"], "otype": "OpC", "ra": 132.85, "dec": 11.81}


def archive():
    """Made-up objects around Coma, and in Gaia's table around the Pleiades and M 67."""
    stars = random_stars(50, 56.75, 24.12, 0.5) + random_stars(50, M67["ra"], M67["dec"], 0.5)
    return TapServer([COMA, M67, *random_sky(300, COMA["ra"], COMA["dec"], 1)], stars=stars)


def redirected(words, url):
    """The same command for the local server."""
    if "--server" in words:
        words[words.index("--server") + 1] = url
        return words
    return [*words, "--server", url]


class Reader:
    """Runs a page's examples in order, and keeps what commands print and code defines."""

    def __init__(self, cli, stack):
        self._cli, self._stack = cli, stack
        self.names, self.said = {}, ""

    def follow(self, page, replacing=None, fetch_into="astrokm.db"):
        """What a service returns goes to the database `fetch_into`."""
        for block in blocks(page, "console", "python"):
            code = block.code.replace(*replacing) if replacing else block.code
            if block.language == "python":
                with redirect_stdout(StringIO()):
                    exec(compile(code, f"{page}: {block.heading}", "exec"), self.names)
            else:
                typed = examples(code)
                printed = [self._type(example.words, fetch_into) for example in typed]
                outputs.check(page, block.code, typed, printed)

    def _type(self, words, fetch_into):
        assert words[0] == "astrokm"
        if {"--region", "--server"} & {*words}:
            url = self._stack.enter_context(archive()).url
            patch = self._stack.enter_context(pytest.MonkeyPatch.context())
            patch.setenv("ASTROKM_SIMBAD_SERVER", url)
            words = [*redirected(words, url), "--db", fetch_into]
        outcome = self._cli(*words[1:])
        self.said += outcome.out + outcome.err
        return outcome.out + outcome.err


@pytest.fixture
def reader(cli):
    with ExitStack() as stack:
        yield Reader(cli, stack)


@pytest.fixture
def follow_guide(reader, public_data):
    """Follow a guide, with a published file under the name that the guide gives it.

    A guide offers a service or else a file, and goes on with the file.
    """

    def follow(page, published, name):
        shutil.copy(public_data / published, name)
        reader.follow(page, fetch_into="fetched.db")
        return reader.said

    return follow
