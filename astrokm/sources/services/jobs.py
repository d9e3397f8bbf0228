"""A slow query as an asynchronous job, which is deleted however it ends."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from urllib.parse import urljoin
from xml.etree.ElementTree import Element, fromstring

from astrokm import limits
from astrokm.sources.raw import RawTable
from astrokm.sources.services.failures import Failure, TimeLimit, one_line
from astrokm.sources.services.replies import Reply
from astrokm.sources.services.transport import TapSession

_MAX_POLL_S = 10.0
_DELETE_TIMEOUT_S = 10.0  # the user may have pressed Ctrl-C


def run_job(session: TapSession, adql: str, max_rows: int, waiting: Callable[[], None]) -> RawTable:
    """The rows of a query. `waiting` is called each time that the job is not done yet.

    pyvo's jobs are not used: they fail on a date with a UTC offset, and stay behind on Ctrl-C.
    """
    form = {"REQUEST": "doQuery", "LANG": "ADQL", "MAXREC": max_rows, "QUERY": adql}
    try:
        created = session.retry(lambda: session.post(f"{session.server.url}/async", form))
        session.retry(lambda: session.post(f"{created.url}/phase", {"PHASE": "RUN"}))
        job = _finished(session, created.url, waiting)
        return session.retry(lambda: _result(session, created.url, job), TimeLimit)
    except KeyboardInterrupt:
        session.job_created.wait(_DELETE_TIMEOUT_S)  # the request for it may be on its way
        raise
    finally:
        while session.job_urls:
            _delete(session, session.job_urls.pop())


def _finished(session: TapSession, url: str, waiting: Callable[[], None]) -> Element:
    """The job's description, once its phase is COMPLETED."""
    start = time.monotonic()
    while True:
        job = session.retry(lambda: fromstring(session.get(url).content.strip()), TimeLimit)
        if (phase := one_line(job.findtext("{*}phase", "UNKNOWN"))) == "COMPLETED":
            return job
        if phase in ("ERROR", "ABORTED", "ARCHIVED"):
            said = one_line(job.findtext("{*}errorSummary/{*}message") or "it gave no reason")
            raise Failure(f"ended the job as {phase}: {said}")
        if (waited_s := time.monotonic() - start) > limits.MAX_JOB_S:
            raise Failure(f"left the job {phase} past the limit of {limits.MAX_JOB_S:,} s")
        waiting()
        time.sleep(min(waited_s / 4, _MAX_POLL_S))


def _result(session: TapSession, url: str, job: Element) -> RawTable:
    """The rows at the address that the job lists, or else at the one that TAP prescribes."""
    listed = [*job.iterfind(".//{*}result[@id='result']"), *job.iterfind(".//{*}result")]
    link = listed[0].get("{http://www.w3.org/1999/xlink}href") if listed else None
    session.get(urljoin(f"{url}/", link or "results/result"))
    return Reply(session).to_table()


def _delete(session: TapSession, url: str) -> None:
    hurried = TapSession(session.server)
    hurried.cookies, hurried.timeout_s = session.cookies, min(session.timeout_s, _DELETE_TIMEOUT_S)
    with hurried, suppress(Failure):  # a server destroys its old jobs itself in the end
        hurried.retry(partial(hurried.delete, url))
