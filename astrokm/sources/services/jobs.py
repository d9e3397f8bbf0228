"""A slow query as an asynchronous job, which is deleted however it ends."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pyvo.dal import AsyncTAPJob

from astrokm import limits
from astrokm.sources.raw import RawTable
from astrokm.sources.services.failures import Failure, TimeLimit, one_line
from astrokm.sources.services.replies import Reply
from astrokm.sources.services.transport import TapSession

_MAX_POLL_S = 10.0
_DELETE_TIMEOUT_S = 10.0  # the user may have pressed Ctrl-C


def run_job(session: TapSession, adql: str, max_rows: int, waiting: Callable[[], None]) -> RawTable:
    """The rows of a query. `waiting` is called each time that the job is not done yet.

    pyvo's `run_async` leaves its job behind on Ctrl-C, and gives up at one lost reply.
    """
    create = partial(AsyncTAPJob.create, session.server.url, adql, maxrec=max_rows, session=session)
    try:
        job = session.retry(create)
        session.retry(job.run)
        _wait(session, job, waiting)
        return session.retry(lambda: _result(session, job.result_uri), TimeLimit)
    except KeyboardInterrupt:
        session.job_created.wait(_DELETE_TIMEOUT_S)  # the request for it may be on its way
        raise
    finally:
        while session.job_urls:
            _delete(session, session.job_urls.pop())


def _wait(session: TapSession, job: Any, waiting: Callable[[], None]) -> None:
    start = time.monotonic()
    while (state := session.retry(lambda: job.job, TimeLimit)).phase != "COMPLETED":
        if state.phase in ("ERROR", "ABORTED", "ARCHIVED"):
            message = state.errorsummary and state.errorsummary.message
            said = one_line(getattr(message, "content", None) or "it gave no reason")
            raise Failure(f"ended the job as {state.phase}: {said}")
        if (waited_s := time.monotonic() - start) > limits.MAX_JOB_S:
            raise Failure(f"left the job {state.phase} past the limit of {limits.MAX_JOB_S:,} s")
        waiting()
        time.sleep(min(waited_s / 4, _MAX_POLL_S))


def _result(session: TapSession, url: str | None) -> RawTable:
    if url is None:
        raise Failure("ended the job with no result")
    session.get(url)
    return Reply(session).to_table()


def _delete(session: TapSession, url: str) -> None:
    hurried = TapSession(session.server)
    hurried.cookies, hurried.timeout_s = session.cookies, min(session.timeout_s, _DELETE_TIMEOUT_S)
    with hurried, suppress(Failure):  # a server destroys its old jobs itself in the end
        hurried.retry(partial(hurried.delete, url))
