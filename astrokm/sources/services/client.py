"""Queries to a TAP service that end in a whole table or a clear error, retried where that helps."""

import math
import os
import time
import warnings
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from http.client import responses
from typing import Any

import requests
from pyvo.dal import DALAccessError, DALQueryError
from urllib3.exceptions import HTTPError, ReadTimeoutError

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources import votable_faults
from astrokm.sources.services.address import Server
from astrokm.sources.services.transport import Oversized, Stalled, WholeReplyAdapter
from astrokm.version import __version__

TIMEOUT_VARIABLE = "ASTROKM_TIMEOUT"
DEFAULT_TIMEOUT_S = 90.0  # services commonly give up on a query after 60 s, and say so
PAUSES_S = (1.0, 2.0, 4.0)  # before each retry
INTERVAL_S = 0.25  # SIMBAD bans clients from about five queries a second
_MAX_RETRY_AFTER_S = 60
_MAX_STALLS = 2
_TEMPORARY_CODES = {408, 425, 429, 500, 502, 503, 504}

_last_request: dict[str, float] = {}  # by host, so that a loop of ingests keeps the pace too


class ServiceError(AstrokmError):
    """One server could not give a whole answer; another might."""


class _Failure(Exception):
    """Why one attempt failed, and whether another is worth making."""

    def __init__(
        self, cause: str, *, temporary: bool = True, stalled: bool = False, wait_s: float = 0
    ) -> None:
        super().__init__(cause)
        self.temporary, self.stalled, self.wait_s = temporary, stalled, wait_s


@dataclass(frozen=True)
class Reply:
    """The rows that a query gave, and whether the server held back more."""

    results: Any  # pyvo's TAPResults
    table: Any  # the same as an astropy Table
    overflow: bool


class TapClient:
    """Wraps a pyvo `TAPService` and the session that it was made with."""

    def __init__(self, server: Server, service: Any, session: requests.Session) -> None:
        self.server, self._service = server, service
        self._adapter = WholeReplyAdapter(_timeout_s())
        for scheme in ("http://", "https://"):
            session.mount(scheme, self._adapter)
        session.auth = server.login
        session.headers["User-Agent"] = f"astrokm/{__version__} {session.headers['User-Agent']!s}"
        session.hooks["response"].append(self._refuse_links)

    def run(self, adql: str, max_rows: int, columns: Collection[str] = ()) -> Reply:
        """Run a query whose reply must hold `columns`, or raise `ServiceError`."""
        failures: list[_Failure] = []
        while True:
            try:
                return self._attempt(adql, max_rows, columns)
            except _Failure as failure:
                failures.append(failure)
            if not _worth_retrying(failures):
                tries = f" (tried {len(failures)} times)" if len(failures) > 1 else ""
                raise ServiceError(f"{self.server.url} {failures[-1]}{tries}.")
            time.sleep(max(PAUSES_S[len(failures) - 1], failures[-1].wait_s))

    def origin(self, adql: str) -> dict[str, Any]:
        """The record of a query that this server has just answered."""
        date = datetime.now(UTC).isoformat(timespec="seconds")
        return {"query": adql, "server": self.server.url, "date": date}

    def _attempt(self, adql: str, max_rows: int, columns: Collection[str]) -> Reply:
        self._keep_pace()
        try:
            with warnings.catch_warnings(action="ignore"):
                results = self._service.run_sync(adql, maxrec=max_rows)
                reply = self._whole(results)
        except DALAccessError as error:
            raise self._explain(error) from None
        if missing := [name for name in columns if name not in reply.table.colnames]:
            raise _Failure(f"sent a table without the column {missing[0]}")
        return reply

    def _keep_pace(self) -> None:
        ready = _last_request.get(self.server.host, -math.inf) + INTERVAL_S
        time.sleep(max(0.0, ready - time.monotonic()))
        _last_request[self.server.host] = time.monotonic()

    def _refuse_links(self, *_: Any, **__: Any) -> None:
        if votable_faults.links_elsewhere(self._adapter.body):
            raise _Failure("sent a link in place of the rows", temporary=False)

    def _whole(self, results: Any) -> Reply:
        statuses = votable_faults.statuses(results.votable)
        if "ERROR" in statuses:
            raise DALQueryError(statuses["ERROR"])
        if self._adapter.status_code >= 400:
            raise self._refusal()
        if votable_faults.ends_mid_row(self._adapter.body, results.fielddescs, len(results)):
            raise _Failure("sent a table that ends in the middle of a row")
        return Reply(results, results.to_table(), "OVERFLOW" in statuses)

    def _explain(self, error: Any) -> _Failure:
        if isinstance(error, DALQueryError):
            # Bad ADQL comes with a 400; a busy server or a timed-out query with 200, 202 or 5xx.
            cause = f"reported an error: {_one_line(str(error))}"
            return _Failure(cause, temporary=self._may_recover())
        if wait_s := getattr(error, "retry_after_seconds", None):
            cause = f"is limiting requests (HTTP 429) and asks for a wait of {wait_s:,} s"
            return _Failure(cause, temporary=wait_s <= _MAX_RETRY_AFTER_S, wait_s=wait_s)
        return self._refusal() if getattr(error, "code", None) else self._breakdown(error.cause)

    def _may_recover(self) -> bool:
        return self._adapter.status_code < 400 or self._adapter.status_code in _TEMPORARY_CODES

    def _refusal(self) -> _Failure:
        code = self._adapter.status_code
        cause = f"answered HTTP {code} {responses.get(code, '')}".strip()
        return _Failure(cause, temporary=self._may_recover())

    def _breakdown(self, cause: BaseException | None) -> _Failure:
        match cause:
            case _Failure():
                return cause
            case Oversized():
                limit = f"{limits.MAX_REPLY_BYTES:,} bytes"
                return _Failure(f"sent more than the limit of {limit}", temporary=False)
            case Stalled() | requests.Timeout() | ReadTimeoutError():
                allowed = f"{TIMEOUT_VARIABLE} allows {self._adapter.timeout_s:g} s"
                return _Failure(f"timed out: {allowed}", stalled=True)
            case requests.RequestException():
                detail = _one_line(str(list(_chain(cause))[-1]))
                passing = type(cause) is requests.ConnectionError  # not a certificate or a bad URL
                return _Failure(f"could not be reached: {detail}", temporary=passing)
            case HTTPError():
                return _Failure("broke off its reply")
        return _Failure("sent a reply that is not a whole VOTable")


def _worth_retrying(failures: list[_Failure]) -> bool:
    stalls = sum(failure.stalled for failure in failures)
    return failures[-1].temporary and len(failures) <= len(PAUSES_S) and stalls < _MAX_STALLS


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def _one_line(text: str) -> str:
    """Another program's words, made short and escape_controls to a terminal."""
    return "".join(filter(str.isprintable, " ".join(text.split())))[:300].rstrip(".")


def _timeout_s() -> float:
    text = os.environ.get(TIMEOUT_VARIABLE) or str(DEFAULT_TIMEOUT_S)
    with suppress(ValueError):
        if 0 < float(text) <= 86_400:
            return float(text)
    raise AstrokmError(f"{TIMEOUT_VARIABLE} is {text!r}. Give seconds, up to a day, such as 300.")
