"""HTTP that always ends: neither astroquery nor pyvo sets a timeout."""

import io
import threading
import time
from concurrent.futures import Future, wait
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from urllib3 import HTTPResponse

from astrokm import limits

_CONNECT_S = 10.0
_MIN_BYTES_PER_S = 10_000
_CHUNK_BYTES = 8192


class Stalled(Exception):
    """The server was silent, or too slow ever to finish."""


class Oversized(Exception):
    """The reply is past the limit."""


class _Download:
    """One reply, read in a thread of its own.

    A socket's timeout starts again with every byte and does not cover the name look-up,
    so only a second thread can keep a deadline.
    """

    def __init__(self) -> None:
        self.body = io.BytesIO()
        self.abandoned = False
        self.outcome: Future[requests.Response] = Future()

    def read(self, response: requests.Response) -> requests.Response:
        with response:
            for chunk in response.raw.stream(_CHUNK_BYTES, decode_content=True):
                if self.abandoned:
                    break
                self.body.write(chunk)
                if self.body.tell() > limits.MAX_REPLY_BYTES:
                    raise Oversized
        return response

    def result(self, timeout_s: float) -> requests.Response:
        """Wait for `timeout_s`, and for as much longer as the bytes received have earned."""
        start = time.monotonic()
        try:
            while (left := start + self._allowance_s(timeout_s) - time.monotonic()) > 0:
                if wait([self.outcome], min(left, timeout_s)).done:
                    return self.outcome.result()
            raise Stalled
        finally:
            self.abandoned = True

    def _allowance_s(self, timeout_s: float) -> float:
        return timeout_s + self.body.tell() / _MIN_BYTES_PER_S


class WholeReplyAdapter(HTTPAdapter):
    """Reads each reply to its end before a deadline. Keeps the last, whose status pyvo drops."""

    def __init__(self, timeout_s: float) -> None:
        super().__init__()
        self.timeout_s = timeout_s
        self.status_code = 0
        self.body = b""

    def send(self, request: requests.PreparedRequest, *args: Any, **options: Any) -> Any:
        download, send = _Download(), super().send
        options |= {"stream": True, "timeout": (min(_CONNECT_S, self.timeout_s), self.timeout_s)}

        def fetch() -> None:
            try:
                download.outcome.set_result(download.read(send(request, *args, **options)))
            except Exception as error:
                download.outcome.set_exception(error)

        threading.Thread(target=fetch, daemon=True).start()
        response = download.result(self.timeout_s)
        self.status_code, self.body = response.status_code, download.body.getvalue()
        response.raw = HTTPResponse(
            io.BytesIO(self.body),
            preload_content=False,
            original_response=response.raw._original_response,  # where cookies are read from
        )
        return response
