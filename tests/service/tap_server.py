"""A TAP service on the loopback address that executes its ADQL and can play SIMBAD on a bad day.

    from tests.service.tap_database import random_sky

    with TapServer(random_sky(2000), row_limit=700) as server:
        server.fail("html-503", times=2)
        ...  # --server server.url
        server.queries

An object is a dict of `basic` and `allfluxes` columns, and "ids" for its other names.
`stars` are rows of gaiadr3.gaia_source. A job goes through `job_phases`, one for each look at it.
"""

import gzip
import math
import sqlite3
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from tests.service.tap_database import BadQuery, Database
from tests.service.votables import error_document, info, job_document, table_document

HTML = b"<!DOCTYPE html><html><body><h1>Something is wrong</h1></body></html>"
PATH = "/simbad/sim-tap"
FAULTS = (
    *(f"error-{code}" for code in (200, 400, 500, 503)),
    *(f"html-{code}" for code in (200, 403, 404, 429, 500, 503)),
    *("error-after-rows", "empty-body", "cut-body", "cut-xml", "dropped", "mid-row"),
)
SILENCES = ("hang", "hang-in-body", "trickle", "trickle-headers")
TIME_LIMITS = ("error-202", "error-408", "html-504", "limit-after-rows", "limit-in-rows")

_JOB_STEPS = {
    ("POST", "phase"): "run",
    ("GET",): "look",
    ("GET", "results", "result"): "result",
    ("DELETE",): "delete",
}


class TapServer:
    """`row_limit` cuts every reply, flagged OVERFLOW unless `flag_overflow` is false."""

    def __init__(
        self, objects=(), *, stars=(), row_limit=None, flag_overflow=True, form="BINARY", gzip=False
    ):
        self.database = Database(objects, stars)
        self.job_phases = ["QUEUED", "EXECUTING", "COMPLETED"]
        self.jobs, self.deleted = [], []  # each job's form; the numbers of those deleted
        self.results_url = None  # another server's address, for the jobs' results
        self.moved = None  # the status and the address by which every request is sent on
        self.row_limit, self.flag_overflow = row_limit or math.inf, flag_overflow
        self.form, self.gzip = form, gzip
        self.retry_after = "0"
        self.requests = []  # of dicts: method, path, headers, and the form's fields
        self.stopping = threading.Event()
        self._faults = []
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.tap = self
        self.url = f"http://127.0.0.1:{self._http.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self._http.shutdown()
        self._http.server_close()
        self.database.close()

    @property
    def queries(self):
        """Those sent synchronously."""
        return [request["QUERY"] for request in self.requests if request["path"] == f"{PATH}/sync"]

    @property
    def jobs_left(self):
        return set(range(len(self.jobs))) - set(self.deleted)

    def fail(self, fault, times=math.inf, when="", step="sync"):
        """Answer the next queries that hold the text `when` with a fault.

        A fault is one of FAULTS, SILENCES or TIME_LIMITS, "redirect", the bytes of a reply,
        a status with bytes, or a function that changes the rows. A job's steps are create, run,
        look, result and delete.
        """
        self._faults.append({"fault": fault, "times": times, "when": when, "step": step})

    def next_fault(self, query, step):
        for plan in self._faults:
            if plan["times"] > 0 and plan["when"] in query and plan["step"] == step:
                plan["times"] -= 1
                return plan["fault"]
        return None

    def answer(self, form, fault):
        fields, rows = self.database.execute(form["QUERY"])
        limit = min(self.row_limit, int(form.get("MAXREC", 50_000)))
        status = "OVERFLOW" if len(rows) > limit and self.flag_overflow else None
        rows = fault(rows[:limit]) if callable(fault) else rows[:limit]
        if fault == "error-after-rows":
            rows, status = rows[: len(rows) // 2], "ERROR"
        return table_document(fields, rows, self.form, status, 3 if fault == "mid-row" else 0)


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        self.tap = self.server.tap
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()))
        seen = {"method": self.command, "path": self.path, "headers": self.headers}
        self.tap.requests.append(seen | form)
        with suppress(ConnectionError):  # the client may have given up
            match self.command, *self.path.removeprefix(f"{PATH}/").split("/"):
                case _ if self.tap.moved:
                    code, url = self.tap.moved
                    self._send(code, b"", headers={"Location": url + self.path.removeprefix(PATH)})
                case "GET", "result":
                    self._send(200, self.tap.result)
                case "POST", "sync" if form.get("LANG") == "ADQL":
                    self._query(form, self.tap.next_fault(form["QUERY"], "sync"))
                case "POST", "async" if form.get("LANG") == "ADQL":
                    self._job("create", len(self.tap.jobs), form)
                case method, "async", number, *rest if (method, *rest) in _JOB_STEPS:
                    self._job(_JOB_STEPS[method, *rest], int(number), self.tap.jobs[int(number)])
                case _:
                    self._send(404, HTML, "text/html")

    do_GET = do_DELETE = do_POST

    def _job(self, step, number, job):
        fault, url = self.tap.next_fault(job["QUERY"], step), f"{self.tap.url}/async/{number}"
        if step == "result":
            self._query(job, fault)
        elif fault:
            self._play(fault, HTML)
        elif step == "look":
            phases = job.get("phases", ["PENDING"])
            phase = phases.pop(0) if len(phases) > 1 else phases[0]
            result_url = self.tap.results_url or f"{url}/results/result"
            self._send(200, job_document(number, phase, result_url, "Out of disk space"))
        else:
            if step == "create":
                self.tap.jobs.append(job)
            elif step == "run":
                job["phases"] = list(self.tap.job_phases)
            else:
                self.tap.deleted.append(number)
                url = f"{self.tap.url}/async"
            self._send(303, b"", headers={"Location": url})

    def _query(self, form, fault):
        try:
            body = self.tap.answer(form, fault)
        except (BadQuery, sqlite3.Error) as error:
            self._send(400, error_document(f"Incorrect ADQL query: {error}"))
        else:
            self._play(fault, body)

    def _play(self, fault, body):
        match fault.split("-") if isinstance(fault, str) else fault:
            case bytes():
                self._send(200, fault)
            case int(code), page:
                self._send(code, page, "text/html")
            case ["error", code] if code.isdigit():
                self._send(int(code), error_document("The service is busy"))
            case ["html", code]:
                self._send(int(code), HTML, "text/html", {"Retry-After": self.tap.retry_after})
            case ["limit", where, "rows"]:
                late = info("ERROR", "Maximum execution time (60 s) reached").encode()
                head, end, tail = body.partition(b"</RESOURCE>")
                self._send(200, head + late + end + tail if where == "after" else head[:-40] + late)
            case ["redirect"]:
                self.tap.result = body
                self._send(303, b"", headers={"Location": f"{PATH}/result"})
            case ["empty", "body"]:
                self._send(200, b"")
            case ["cut", "xml"]:
                self._send(200, body[: body.rindex(b"</TABLE>")])
            case ["cut", "body"]:
                self.wfile.write(_head(body) + body[: len(body) // 2])
            case ["dropped"]:
                pass
            case ["hang", *where]:
                self.wfile.write(_head(body) + body[:100] if where else b"")
                self.tap.stopping.wait()
            case ["trickle", *where]:
                self._trickle(
                    b"HTTP/1.0 200 OK\r\nX-Slow: " if where else b"HTTP/1.0 200 OK\r\n\r\n"
                )
            case None | ["mid", "row"] | ["error", "after", "rows"]:
                self._send(200, body)
            case _:
                assert callable(fault), f"no such fault: {fault}"
                self._send(200, body)

    def _trickle(self, start):
        self.wfile.write(start)
        while not self.tap.stopping.wait(0.02):
            self.wfile.write(b" ")

    def _send(self, code, body, kind="application/x-votable+xml", headers=None):
        headers = {"Content-Type": kind} | (headers or {})
        if self.tap.gzip:
            body, headers["Content-Encoding"] = gzip.compress(body), "gzip"
        self.wfile.write(_head(body, code, headers) + body)


def _head(body, code=200, headers=None):
    lines = [f"{key}: {value}" for key, value in (headers or {}).items()]
    return "\r\n".join(
        [f"HTTP/1.0 {code} -", f"Content-Length: {len(body)}", *lines, "", ""]
    ).encode()
