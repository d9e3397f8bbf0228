"""Queries to a TAP service that end in a table or a `Failure`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

from pyvo.dal import TAPService

from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Catalog
from astrokm.sources.services.address import Server
from astrokm.sources.services.failures import Failure, TimeLimit, query_statuses
from astrokm.sources.services.jobs import run_job
from astrokm.sources.services.regions import Regions
from astrokm.sources.services.transport import TapSession

Progress = Callable[[int, int | None], None]
Fetched = TypeVar("Fetched", bound=Catalog | Regions)


class TapClient:
    """Asks synchronously, and as a job once that has met a time limit."""

    def __init__(self, server: Server, progress: Progress) -> None:
        self.server, self.session = server, TapSession(server)
        self._progress = progress
        self._slow: dict[tuple[str, ...], TimeLimit] = {}
        self.tell(0, None)

    def tell(self, done: int, total: int | None) -> None:
        """Report how many rows have come. That is repeated while a job runs."""
        self._waiting = partial(self._progress, done, total)
        self._waiting()

    def run(self, adql: str, max_rows: int, *columns: str) -> Any:
        """The astropy Table that a query gives, which must hold these lower-case `columns`."""
        table = self._answer(adql, max_rows, columns)
        for name in [name for name in columns if name not in table.colnames]:
            if name.upper() not in table.colnames:  # Gaia has sent SOURCE_ID
                raise Failure(f"sent a table without the column {name}")
            table.rename_column(name.upper(), name)
        return table

    @property
    def overflowed(self) -> bool:
        """Whether the server said that it held back some of the last query's rows."""
        return "OVERFLOW" in query_statuses(self.session.last_reply)

    def count(self, adql: str) -> int:
        """The number that a SELECT COUNT(*) gives."""
        match self.run(adql, 1, "n")["n"].tolist():
            case [int(n)] if n >= 0:
                return n
        raise Failure("sent no count of the objects")

    def origin(self, adql: str) -> dict[str, Any]:
        """The record of a query that this server has just answered."""
        date = datetime.now(UTC).isoformat(timespec="seconds")
        return {"query": adql, "server": self.server.url, "date": date}

    def remarks(self) -> Iterator[str]:
        """Why the user had to wait."""
        if self._slow:
            yield f"The query met a time limit at {self.server.host}, so it ran there as a job."

    def ask(self, adql: str, max_rows: int) -> Any:
        """Send one synchronous query."""
        service = TAPService(self.server.url, session=self.session)
        return service.search(adql, maxrec=max_rows).to_table()

    def _answer(self, adql: str, max_rows: int, columns: tuple[str, ...]) -> Any:
        """Once one page has been too slow, those with the same columns go straight to jobs."""
        if columns not in self._slow:
            try:
                return self.session.retry(lambda: self.ask(adql, max_rows))
            except TimeLimit as limit:
                self._slow[columns] = limit
        try:
            return run_job(self.session, adql, max_rows, self._waiting).to_table()
        except Failure as failure:
            job = f"Asked for a job instead, it {failure}. A smaller request may succeed"
            raise Failure(f"{self._slow[columns]}. {job}") from None


def from_first_server(
    servers: list[Server], fetch: Callable[[Server], Fetched], advice: str = ""
) -> Fetched:
    """What `fetch` gets from the first server that does not fail, with remarks on any that did."""
    failures: list[str] = []
    for server in servers:
        try:
            found = fetch(server)
        except Failure as failure:
            failures.append(f"{server.url} {failure}.")
        else:
            used = [*failures, f"Used the mirror {server.host} instead, whose data may be older."]
            return replace(found, remarks=[*used, *found.remarks]) if failures else found
    way_out = f"Try again later, or check {servers[0].option or 'your connection'}{advice}."
    raise AstrokmError("\n".join([*failures, f"Nothing was stored. {way_out}"]))
