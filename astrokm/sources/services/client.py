"""The client of a TAP service. Each query either gives a table or raises a `Failure`."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Self, TypeVar

from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.raw import RawTable
from astrokm.sources.services.address import Server
from astrokm.sources.services.failures import Failure, TimeLimit
from astrokm.sources.services.jobs import run_job
from astrokm.sources.services.replies import Service, column_of
from astrokm.sources.services.transport import TapSession

Fetched = TypeVar("Fetched")


class TapClient:
    """Queries one server synchronously, and turns to asynchronous jobs after a time limit."""

    def __init__(self, server: Server, request: Request, remarks: list[str]) -> None:
        self.server, self.request, self.remarks = server, request, remarks
        self.session = TapSession(server)
        self._slow: dict[str, TimeLimit] = {}
        self.tell(0, None)

    @classmethod
    def first_answer(
        cls,
        servers: list[Server],
        request: Request,
        fetch: Callable[[Self], Fetched],
        advice: str = "",
    ) -> Fetched:
        """Return what `fetch` gets from the first server that works. A mirror's data may differ."""
        failures: list[str] = []
        for server in servers:
            used = f"Used the mirror {server.host} instead, whose data may be older."
            try:
                return fetch(cls(server, request, [*failures, used] if failures else []))
            except Failure as failure:
                failures.append(f"{server.url} {failure}.")
        way_out = f"Try again later, or check {servers[0].option or 'your connection'}{advice}."
        raise AstrokmError("\n".join([*failures, f"Nothing was stored. {way_out}"]))

    def tell(self, done: int, total: int | None) -> None:
        """Report how many rows have arrived, and repeat that report while a job is awaited."""
        self._waiting = partial(self.request.progress, done, total)
        self._waiting()

    def count(self, adql: str) -> int:
        """Run a SELECT COUNT(*), and return the number."""
        match column_of(self.run(adql, 1), "n").tolist():
            case [int(n)] if n >= 0:
                return n
        raise Failure("sent no count of the objects")

    def recorded(self, catalog: Catalog, adql: str) -> Catalog:
        """Add to a catalogue the query, server and date that gave it, and the client's remarks."""
        date = datetime.now(UTC).isoformat(timespec="seconds")
        origin = {"query": adql, "server": self.server.url, "date": date} | catalog.origin
        remarks = list(dict.fromkeys([*catalog.remarks, *self.remarks]))
        return replace(catalog, origin=origin, remarks=remarks)

    def ask(self, adql: str, max_rows: int) -> RawTable:
        """Send one synchronous query."""
        return Service(self.session).search(adql, maxrec=max_rows).to_table()

    def run(self, adql: str, max_rows: int) -> RawTable:
        """The rows of a query. Once one page has been too slow, the next go straight to jobs."""
        if (select := adql.partition(" WHERE ")[0]) not in self._slow:
            try:
                return self.session.retry(lambda: self.ask(adql, max_rows))
            except TimeLimit as limit:
                self._slow[select] = limit
        self.remarks.append(
            f"The query met a time limit at {self.server.host}, so it ran there as a job."
        )
        try:
            return run_job(self.session, adql, max_rows, self._waiting)
        except Failure as failure:
            job = f"Asked for a job instead, it {failure}. A smaller request may succeed"
            raise Failure(f"{self._slow[select]}. {job}") from None
