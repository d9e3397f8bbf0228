"""The address of a TAP service, with any password kept apart from it."""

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


@dataclass(frozen=True)
class Server:
    """A service's base URL, which is safe to show and to store, and its login."""

    url: str
    login: tuple[str, str] | None = field(default=None, repr=False)

    @property
    def host(self) -> str:
        """The host's name, with its port if it has one."""
        return urlsplit(self.url).netloc


def parse_server(text: str) -> Server:
    """What --server names: one of SIMBAD's mirrors, by name or by host, or a full URL."""
    text = text.strip()
    for name, url in MIRRORS.items():
        if text.lower().rstrip("/") in (name, urlsplit(url).netloc, url.removesuffix(SIMBAD_PATH)):
            return Server(url)
    try:
        return _from_url(text)
    except ValueError:
        shown = text.rpartition("@")[2].partition("?")[0][:100]
        raise AstrokmError(
            f"Cannot use {shown!r} as --server. Give a SIMBAD mirror ({', '.join(MIRRORS)}) or a "
            f"TAP service's full URL with no ? or #, such as {next(iter(MIRRORS.values()))}"
        ) from None


def _from_url(text: str) -> Server:
    parts = urlsplit(text)
    # An @ in the path is the end of a password that holds a slash.
    stray = parts.query or parts.fragment or "@" in parts.path or not text.isprintable()
    if stray or parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError
    path = parts.path.rstrip("/").removesuffix("/sync")
    url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"
    if parts.username is None:
        return Server(url)
    return Server(url, (unquote(parts.username), unquote(parts.password or "")))
