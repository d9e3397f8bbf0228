"""The address of a TAP service, with any password kept apart from it."""

import os
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from astrokm.errors import AstrokmError

SIMBAD_PATH = "/simbad/sim-tap"
# In the order in which they are tried.
MIRRORS = {
    "cds": f"https://simbad.cds.unistra.fr{SIMBAD_PATH}",
    "harvard": f"https://simbad.harvard.edu{SIMBAD_PATH}",
    "idia": f"https://simbad.idia.ac.za{SIMBAD_PATH}",
}
ESA_URL = "https://gea.esac.esa.int/tap-server/tap"
SIMBAD_VARIABLE = "ASTROKM_SIMBAD_SERVER"
GAIA_VARIABLE = "ASTROKM_GAIA_SERVER"


@dataclass(frozen=True)
class Server:
    """A service's base URL, which is safe to show and to store, and its login."""

    url: str
    login: tuple[str, str] | None = field(default=None, repr=False)
    option: str | None = None  # the flag or variable by which the user chose it

    @property
    def host(self) -> str:
        """The host's name, with its port if it has one."""
        return urlsplit(self.url).netloc


def chosen_servers(given: str | None, variable: str, defaults: list[str]) -> list[Server]:
    """The one server that --server or else an environment variable names, or else the defaults."""
    if given is not None:
        return [parse_server(given)]
    if text := os.environ.get(variable):
        return [parse_server(text, variable)]
    return [Server(url) for url in defaults]


def simbad_mirrors(given: str | None) -> list[Server]:
    """The copies of SIMBAD to try, in order."""
    return chosen_servers(given, SIMBAD_VARIABLE, list(MIRRORS.values()))


def parse_server(text: str, option: str = "--server") -> Server:
    """Read a server's address: a full URL, or the name or host of one of SIMBAD's mirrors."""
    text = text.strip()
    for name, url in MIRRORS.items():
        if text.lower().rstrip("/") in (name, urlsplit(url).netloc, url.removesuffix(SIMBAD_PATH)):
            return Server(url, None, option)
    try:
        return _from_url(text, option)
    except ValueError:
        shown = text.rpartition("@")[2].partition("?")[0][:100]
        raise AstrokmError(
            f"Cannot use {shown!r} as {option}. Give a SIMBAD mirror ({', '.join(MIRRORS)}) or a "
            f"TAP service's full URL with no ? or #, such as {ESA_URL}"
        ) from None


def _from_url(text: str, option: str) -> Server:
    parts = urlsplit(text)
    # An @ in the path is the end of a password that holds a slash.
    stray = parts.query or parts.fragment or "@" in parts.path or not text.isprintable()
    if stray or parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError
    path = parts.path.rstrip("/").removesuffix("/sync").removesuffix("/async")
    url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"
    login = (unquote(parts.username or ""), unquote(parts.password or ""))
    return Server(url, login if any(login) else None, option)
