"""The progress of long work, on stderr: a bar on a terminal, and a line now and then in a log."""

import sys
from datetime import timedelta
from functools import cache
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_S, _BETWEEN_LINES_S = 2, 120


class ProgressReport:
    """Shows the share that is done, and the time left at the pace so far."""

    def __init__(self) -> None:
        self._total: int | None = None
        self._first = 0
        self._began_s = self._logged_s = monotonic()

    def __call__(self, done: int, total: int | None) -> None:
        now_s, text = monotonic(), ""
        if total != self._total or done < self._first:
            self._total, self._first, self._began_s = total, done, now_s
        if total and done > self._first and now_s - self._began_s > _QUIET_S:
            left_s = (now_s - self._began_s) * (total - done) / (done - self._first)
            text = f"{done / total:.0%} done, about {timedelta(seconds=round(left_s))} left"
        if sys.stderr.isatty():
            _bar().update(_bar().task_ids[0], completed=done, total=total, description=text)
        elif text and now_s - self._logged_s > _BETWEEN_LINES_S:
            self._logged_s = now_s
            print(text, file=sys.stderr, flush=True)


@cache
def _bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TimeElapsedColumn

    bar = Progress(
        SpinnerColumn(),
        BarColumn(),
        TimeElapsedColumn(),
        "{task.description}",
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task("")
    bar.start()
    return bar


def clear_progress() -> None:
    """Take the bar down, if it is up."""
    if _bar.cache_info().currsize:
        _bar().stop()
        _bar.cache_clear()
