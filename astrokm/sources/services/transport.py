"""HTTP with a deadline, which astroquery and pyvo lack. It gives a whole reply or a `Failure`."""

import io
import math
import os
import threading
import time
import warnings
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import urljoin

import requests
from requests.auth import HTTPBasicAuth
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential
from urllib3 import HTTPResponse

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.formats.opening import decoded
from astrokm.sources.services.address import Server
from astrokm.sources.services.failures import (
    Failure,
    Temporary,
    TimeLimit,
    explain,
    raise_for_error,
)
from astrokm.version import __version__

TIMEOUT_VARIABLE = "ASTROKM_TIMEOUT"
INTERVAL_S = 0.25  # SIMBAD bans clients from about five queries a second
FIRST_PAUSE_S = 1.0  # it doubles with each retry
LATE_S = 25.0  # a failure after so long a wait is a time limit, such as a proxy's
_ATTEMPTS = 4
_DEFAULT_TIMEOUT_S = 90.0  # services commonly give up on a query after 60 s, and say so
_CONNECT_S = 10.0
_MIN_BYTES_PER_S = 10_000

Result = TypeVar("Result")
_last_request: dict[str, float] = {}  # by host, so that a loop of ingests keeps the pace too


class TapSession(requests.Session):
    """Reads and checks each reply before pyvo sees it."""

    def __init__(self, server: Server) -> None:
        super().__init__()
        self.server, self.timeout_s = server, _timeout_s()
        self.last_reply = ""
        self.job_urls: list[str] = []  # noted at once, in case the rest of the exchange fails
        self.job_created = threading.Event()
        self.headers["User-Agent"] = f"astrokm/{__version__} {self.headers['User-Agent']!s}"
        self.auth = self._log_in if server.login else None
        self.hooks["response"].append(self._redirect)

    def retry(self, exchange: Callable[[], Result], *also: type[Failure]) -> Result:
        """Call `exchange`, and try again after a `Temporary` failure or any kind in `also`."""
        result: Result = Retrying(
            retry=retry_if_exception_type((Temporary, *also)),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=_pause_s,
            sleep=time.sleep,
            reraise=True,
        )(self._attempt, exchange)
        return result

    def _attempt(self, exchange: Callable[[], Result]) -> Result:
        start = time.monotonic()
        try:
            with warnings.catch_warnings(action="ignore"):
                return exchange()
        except Exception as error:  # a parser may fail in any way
            failure = explain(error, self.last_reply)
        late = isinstance(failure, Temporary) and time.monotonic() - start > LATE_S
        raise TimeLimit(*failure.args) if late else failure

    def request(self, method: Any, url: Any, *args: Any, **options: Any) -> Any:
        # Our own deadline lies between these, so a socket times out only when it cannot connect.
        timeout_s = (min(_CONNECT_S, self.timeout_s / 3), self.timeout_s * 2)
        options |= {"stream": True, "timeout": timeout_s}
        send = super().request
        response, body = _download(lambda: send(method, url, *args, **options), self.timeout_s)
        self.last_reply = decoded(body)
        raise_for_error(response, self.last_reply)
        response.raw = HTTPResponse(io.BytesIO(body), preload_content=False)
        return response

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        host = self.server.host
        time.sleep(max(0.0, _last_request.get(host, -math.inf) + INTERVAL_S - time.monotonic()))
        _last_request[host] = time.monotonic()
        return super().send(request, **options)

    def _log_in(self, request: requests.PreparedRequest) -> Any:
        """A job's result may be on another host, which must not see the password."""
        elsewhere = self.should_strip_auth(self.server.url, str(request.url))  # type: ignore[no-untyped-call]
        return request if elsewhere else HTTPBasicAuth(*self.server.login or ())(request)

    def _redirect(self, response: requests.Response, **_: Any) -> None:
        """Resend the form to a service that has moved, which requests does only after a 307."""
        if target := self.get_redirect_target(response):
            response.close()
            target, action = urljoin(response.url, target), response.url.rpartition("/")[2]
            if response.status_code == 301 or target.rstrip("/").endswith(f"/{action}"):
                response.status_code = 307
            elif response.request.method == "DELETE":
                del response.headers["Location"]  # it leads to the list of everyone's jobs
            elif action == "async":
                self.job_urls.append(target)
                self.job_created.set()


def _pause_s(state: Any) -> Any:
    return max(wait_exponential(FIRST_PAUSE_S)(state), state.outcome.exception().wait_s)


def _download(send: Any, timeout_s: float) -> tuple[requests.Response, bytes]:
    """Fetch a response and its body. The deadline of `timeout_s` grows as bytes arrive.

    A socket's timeout starts again with every byte, so only a second thread can keep a deadline.
    """
    body, start = io.BytesIO(), time.monotonic()
    outcome: Future[requests.Response] = Future()
    threading.Thread(target=_receive, args=(send, body, outcome), daemon=True).start()
    with body:  # closing it stops the thread at its next write
        while (left_s := start + timeout_s + body.tell() / _MIN_BYTES_PER_S - time.monotonic()) > 0:
            if wait([outcome], left_s).done:
                return outcome.result(), body.getvalue()
    raise TimeLimit(f"timed out: {TIMEOUT_VARIABLE} allows {timeout_s:g} s")


def _receive(send: Any, body: io.BytesIO, outcome: Future[requests.Response]) -> None:
    try:
        with send() as response:
            for chunk in response.raw.stream(8192, decode_content=True):
                if body.write(chunk) and body.tell() > limits.MAX_REPLY_BYTES:
                    raise Failure(f"sent more than the limit of {limits.MAX_REPLY_BYTES:,} bytes")
        outcome.set_result(response)
    except Exception as error:
        outcome.set_exception(explain(error, ""))


def _timeout_s() -> float:
    text = os.environ.get(TIMEOUT_VARIABLE) or str(_DEFAULT_TIMEOUT_S)
    with suppress(ValueError):
        if 0 < float(text) <= 86_400:
            return float(text)
    raise AstrokmError(f"{TIMEOUT_VARIABLE} is {text!r}. Give seconds, up to a day, such as 300.")
