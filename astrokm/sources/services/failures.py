"""How a server fails, in its own words, and whether asking again could help."""

import re
from http.client import responses

import requests
from bs4 import BeautifulSoup
from pyvo.dal import DALRateLimitError
from urllib3.exceptions import HTTPError

from astrokm.sources.formats.votable import RowsElsewhere
from astrokm.sources.formats.votable_binary import CutRow

MAX_WAIT_S = 60
_TEMPORARY_CODES = {425, 429, 500, 502, 503}
# TAP has no status for a time limit. Gaia answers 408, CDS's software 202 and a proxy 504;
# once rows have been sent, only the words can tell.
_TIME_LIMIT_CODES = {202, 408, 504}
_TIME_LIMIT_WORDS = re.compile(r"time[d -]{0,2}out|time limit|execution (time|duration)", re.I)
_STATUS = re.compile(r"(?is)<[\w:]*INFO\b[^<>]*QUERY_STATUS[^<>]*>(?:<!\[CDATA\[.*?\]\]>|[^<])*+")


class Failure(Exception):
    """One server gave no complete answer, though another might. Its text follows the URL."""

    wait_s = 0.0  # how long it asks to be left alone


class Temporary(Failure):
    """The same request may succeed later."""


class TimeLimit(Failure):
    """The query takes longer than the server, or astrokm, waits for one reply."""


def _reported_error(text: str) -> str | None:
    """The words of a QUERY_STATUS of ERROR, at any level of a document that may be broken."""
    infos = (BeautifulSoup(info, "html.parser").find() for info in _STATUS.findall(text))
    errors = (info for info in infos if info and str(info.get("value")).upper() == "ERROR")
    return next((one_line(info.text) for info in errors), None)


def raise_for_error(response: requests.Response, text: str) -> None:
    """Raise the failure that a reply reports, by its HTTP status or by its QUERY_STATUS."""
    code, said = response.status_code, _reported_error(text)
    if said is not None:
        cause = f"reported an error: {said}"
    elif code >= 400:
        cause = f"answered HTTP {code} {responses.get(code, '')}".strip() + _quoted_page(text)
    else:
        return
    if wait_s := DALRateLimitError.from_response(response).retry_after_seconds:
        kind = Temporary if wait_s <= MAX_WAIT_S else Failure
        failure = kind(f"{cause}, and asks for a wait of {wait_s:,} s")
        failure.wait_s = wait_s
        raise failure
    if code in _TIME_LIMIT_CODES or _TIME_LIMIT_WORDS.search(cause):
        raise TimeLimit(cause)
    raise (Temporary if code < 400 or code in _TEMPORARY_CODES else Failure)(cause)


def explain(error: Exception, last_reply: str) -> Exception:
    """Turn an error from requests, pyvo or the VOTable reader into a `Failure`."""
    match error:
        case Failure() | MemoryError():
            return error
        case requests.Timeout():
            return Failure("could not be reached: it accepts no connection")
        case requests.RequestException():
            passing = type(error) is requests.ConnectionError  # not a certificate or a bad URL
            return (Temporary if passing else Failure)(f"could not be reached: {_root(error)}")
        case HTTPError():
            return Temporary("broke off its reply")
        case RowsElsewhere():
            return Failure("sent a link in place of the rows")
        case CutRow():
            return Temporary("sent a table that ends in the middle of a row")
    page = "" if "VOTABLE" in last_reply else _quoted_page(last_reply)
    return Temporary(f"sent a reply that is not a whole VOTable{page}")


def _root(error: BaseException) -> str:
    return _root(error.__context__) if error.__context__ else one_line(str(error))


def _quoted_page(text: str) -> str:
    """Quote the words of an HTML or plain page after a colon, for the end of a message."""
    if "</" in text:
        page = BeautifulSoup(text[:200_000], "html.parser")
        text = (page.body or page).get_text(" ")
    return f": {words}" if (words := one_line(text)) else ""


def one_line(text: str) -> str:
    """Another program's words, made short and safe to print on a terminal."""
    return "".join(filter(str.isprintable, " ".join(text[:10_000].split())))[:400].rstrip(".")
