"""A TAP service on the loopback address that executes its ADQL and can play SIMBAD on a bad day.

    from tests.service.tap_database import random_sky

    with TapServer(random_sky(2000), row_limit=700) as server:
        server.fail("html-503", times=2)
        ...  # --server server.url
        server.queries

An object is a dict of `basic` and `allfluxes` columns, and "ids" for its other names.
"""

import gzip
import math
import sqlite3
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from tests.service.tap_database import BadQuery, Database
from tests.service.votables import error_document, table_document

HTML = b"<!DOCTYPE html><html><body><h1>Something is wrong</h1></body></html>"
PATH = "/simbad/sim-tap"
FAULTS = (
    *(f"error-{code}" for code in (200, 202, 400, 500, 503)),
    *(f"html-{code}" for code in (200, 403, 404, 429, 500, 503, 504)),
    *("error-after-rows", "empty-body", "cut-body", "cut-xml", "dropped", "mid-row"),
    *("hang", "hang-in-body", "trickle", "trickle-headers"),
)


class TapServer:
    """`row_limit` cuts every reply, flagged OVERFLOW unless `flag_overflow` is false."""

    def __init__(
        self, objects=(), *, row_limit=None, flag_overflow=True, form="BINARY", gzip=False
    ):
        self.database = Database(objects)
        self.row_limit, self.flag_overflow = row_limit or math.inf, flag_overflow
        self.form, self.gzip = form, gzip
        self.retry_after = "0"
        self.requests = []  # of dicts: path, time, headers, and the form's fields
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
        return [request["QUERY"] for request in self.requests if "QUERY" in request]

    def fail(self, fault, times=math.inf, when=""):
        """Answer the next queries that hold the text `when` with a fault.

        A fault is one of FAULTS, "redirect", the bytes of a reply, or a function that
        changes the rows.
        """
        self._faults.append({"fault": fault, "times": times, "when": when})

    def next_fault(self, query):
        for plan in self._faults:
            if plan["times"] > 0 and plan["when"] in query:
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
        seen = {"path": self.path, "time": time.monotonic(), "headers": self.headers}
        self.tap.requests.append(seen | form)
        with suppress(ConnectionError):  # the client may have given up
            if self.path == "/result":
                self._send(200, self.tap.result)
            elif self.path != f"{PATH}/sync" or form.get("LANG") != "ADQL":
                self._send(404, HTML, "text/html")
            else:
                self._query(form, self.tap.next_fault(form["QUERY"]))

    do_GET = do_POST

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
            case ["error", code] if code.isdigit():
                self._send(int(code), error_document("The service is busy"))
            case ["html", code]:
                self._send(int(code), HTML, "text/html", {"Retry-After": self.tap.retry_after})
            case ["redirect"]:
                self.tap.result = body
                self._send(303, b"", headers={"Location": "/result"})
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
