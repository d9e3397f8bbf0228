"""One exchange with a server, repeated while that may help."""

import time
import warnings
from collections.abc import Callable
from typing import TypeVar

from pyvo.dal import DALFormatError
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from astrokm.sources.services.failures import Failure, Temporary, TimeLimit, quoted_page
from astrokm.sources.services.transport import TapSession
from astrokm.sources.votable_faults import CutRow, LinkedRows

FIRST_PAUSE_S = 1.0  # it doubles each time
LATE_S = 25.0  # a failure after so long a wait is a time limit, such as a proxy's
_ATTEMPTS = 4
_T = TypeVar("_T")


def with_retries(session: TapSession, ask: Callable[[], _T], *also: type[Failure]) -> _T:
    """What `ask` gets through a session, tried again after `Temporary` and `also` failures."""
    retrying = Retrying(
        retry=retry_if_exception_type((Temporary, *also)),
        stop=stop_after_attempt(_ATTEMPTS),
        wait=_pause_s,
        sleep=time.sleep,
        reraise=True,
    )
    return retrying(lambda: _attempt(session, ask))


def _pause_s(state: RetryCallState) -> float:
    asked_s = getattr(state.outcome and state.outcome.exception(), "wait_s", 0.0)
    return max(FIRST_PAUSE_S * 2.0 ** (state.attempt_number - 1), asked_s)


def _attempt(session: TapSession, ask: Callable[[], _T]) -> _T:
    start = time.monotonic()
    try:
        with warnings.catch_warnings(action="ignore"):
            return ask()
    except Exception as error:  # a parser may fail in any way
        failure = _as_failure(error.cause if isinstance(error, DALFormatError) else error, session)
    late = isinstance(failure, Temporary) and time.monotonic() - start > LATE_S
    raise TimeLimit(*failure.args) if late else failure


def _as_failure(error: Exception | None, session: TapSession) -> Exception:
    match error:
        case Failure() | MemoryError():
            return error
        case LinkedRows():
            return Failure("sent a link in place of the rows")
        case CutRow():
            return Temporary("sent a table that ends in the middle of a row")
    page = "" if "VOTABLE" in session.last_reply else quoted_page(session.last_reply)
    return Temporary(f"sent a reply that is not a whole VOTable{page}")
