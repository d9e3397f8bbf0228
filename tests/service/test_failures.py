"""Every way that a service fails ends in all the objects or in a clear error."""

import re
import socket
from types import SimpleNamespace

import pytest
import requests

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.services import transport
from tests.service.asking import ask_gaia, ask_simbad, ask_tap, names_of
from tests.service.tap_database import random_sky
from tests.service.tap_server import FAULTS
from tests.service.votables import document, error_document, info, table_document

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

OBJECTS = random_sky(5)
LATER_PAGE = "oid >"
# Each fault: what the user is told, and how many attempts it is worth.
OUTCOMES = {
    **{f"error-{code}": ("error: The service is busy", 4) for code in (200, 500, 503)},
    **{f"html-{code}": (f"HTTP {code} .*: Something is wrong", 4) for code in (429, 500, 503)},
    **dict.fromkeys(["empty-body", "cut-xml"], ("not a whole VOTable\\.", 4)),
    "html-200": ("not a whole VOTable: Something is wrong", 4),
    "error-400": ("error: The service is busy", 1),
    "html-403": ("HTTP 403 Forbidden", 1),
    "html-404": ("HTTP 404 Not Found", 1),
    "error-after-rows": ("error: Lost the database", 4),
    "cut-body": ("broke off", 4),
    "dropped": ("closed connection", 4),
    "mid-row": ("middle of a row", 4),
}
either_source = pytest.mark.parametrize("ask", [ask_simbad, ask_tap])


@pytest.fixture
def broken(serve):
    """A server with a fault: in a later page for SIMBAD, in the only reply for `tap`."""

    def start(ask, fault, **options):
        server = serve(OBJECTS, row_limit=3 if ask is ask_simbad else None)
        server.fail(fault, when=LATER_PAGE if ask is ask_simbad else "", **options)
        return server

    return start


@pytest.fixture
def pauses(monkeypatch):
    """The sleeps between requests, on a clock that only they move."""
    slept = []
    clock = SimpleNamespace(monotonic=lambda: sum(slept), sleep=lambda s: s and slept.append(s))
    monkeypatch.setattr(transport, "time", clock)
    monkeypatch.setattr(transport, "_last_request", {})
    return slept


@either_source
@pytest.mark.parametrize("fault", FAULTS)
def test_a_lasting_fault_is_a_clear_error(broken, ask, fault):
    server, (words, attempts) = broken(ask, fault), OUTCOMES[fault]
    with pytest.raises(AstrokmError, match=f"^{re.escape(server.url)} .*{words}"):
        ask(server.url)
    assert server.queries.count(server.queries[-1]) == attempts
    assert not server.jobs


@either_source
@pytest.mark.parametrize("fault", [fault for fault in FAULTS if OUTCOMES[fault][1] > 1])
def test_a_passing_fault_loses_nothing(broken, ask, fault):
    server = broken(ask, fault, times=1)
    assert sorted(" ".join(name.split()) for name in ask(server.url).names) == names_of(OBJECTS)
    assert len(server.queries) == len(set(server.queries)) + 1


@pytest.mark.parametrize("when", ["ident", "COUNT"])
def test_look_ups_are_retried_and_capabilities_never_asked_for(serve, when):
    server = serve(OBJECTS)
    server.fail("mid-row", times=3, when=when)
    assert len(ask_simbad(server.url, "test 1", radius=10)) == 5
    assert {request["path"] for request in server.requests} == {"/simbad/sim-tap/sync"}


@pytest.mark.parametrize(
    ("when", "fault", "words"),
    [
        ("TOP", lambda rows: rows[1:], "counted 5 objects but sent 3"),
        ("TOP", lambda rows: [], "counted 5 objects but sent 0"),
        ("COUNT", lambda rows: [(3,)], "counted 3 objects but sent 5"),
        ("COUNT", lambda rows: [], "no count"),
        ("TOP", lambda rows: rows[::-1], "twice or out of order"),
        (LATER_PAGE, lambda rows: [(100, *rows[0][1:])], "twice or out of order"),
        ("TOP", table_document([("oid", "long")], [(1,)]), "without the column main_id"),
        ("TOP", document(info("OK")), "not a whole VOTable"),
    ],
)
def test_replies_that_do_not_add_up(serve, when, fault, words):
    server = serve(OBJECTS, row_limit=3)
    server.fail(fault, when=when)
    with pytest.raises(AstrokmError, match=f"{words}.*\nNothing was stored"):
        ask_simbad(server.url)


def test_back_off_pace_and_retry_after(serve, pauses, monkeypatch):
    monkeypatch.setattr(transport, "FIRST_PAUSE_S", 1)
    monkeypatch.setattr(transport, "INTERVAL_S", 0.25)
    server = serve(OBJECTS, row_limit=3)
    server.retry_after = "30"
    for fault in ("error-503", "html-429", "dropped"):
        server.fail(fault, times=1)
    ask_simbad(server.url)
    ask_simbad(server.url)
    assert pauses == [1, 30, 4, *[0.25] * 5]


def test_a_long_ban_is_not_waited_out(serve, pauses):
    server = serve(OBJECTS)
    server.retry_after = "3600"
    server.fail("html-429")
    with pytest.raises(AstrokmError, match="wait of 3,600 s"):
        ask_simbad(server.url)
    assert (len(server.queries), pauses) == (1, [])


def test_the_next_mirror_starts_afresh(serve, set_mirrors, closed_url):
    stale = [row | {"main_id": f"Other {i}"} for i, row in enumerate(OBJECTS)]
    second, third = serve(stale, row_limit=3), serve(OBJECTS, row_limit=3)
    second.fail("html-503", when=LATER_PAGE)
    set_mirrors(closed_url, second.url, third.url)
    catalog = ask_simbad(None)
    assert sorted(catalog.names) == names_of(OBJECTS)
    assert catalog.origin["server"] == third.url
    assert re.search("refused.*HTTP 503.*Used the mirror", " ".join(catalog.remarks))


def test_every_mirrors_failure_is_named(serve, set_mirrors):
    servers = [serve(OBJECTS) for _ in range(3)]
    for server, fault in zip(servers, ["html-404", "html-403", "error-400"], strict=True):
        server.fail(fault)
    set_mirrors(*(server.url for server in servers))
    with pytest.raises(AstrokmError, match=r"HTTP 404.*\n.*HTTP 403.*\n.*busy.*\n.*connection"):
        ask_simbad(None)


def test_other_mirrors_are_left_alone_for_a_chosen_server_or_an_unknown_name(serve, set_mirrors):
    first, other = serve(OBJECTS), serve(OBJECTS)
    set_mirrors(first.url, other.url, other.url)
    with pytest.raises(AstrokmError, match="no object called"):
        ask_simbad(None, "M 999")
    first.fail("html-404")
    with pytest.raises(AstrokmError, match="HTTP 404"):
        ask_simbad("cds")
    assert not other.requests


@either_source
def test_no_error_shows_a_password(serve, closed_url, ask):
    server = serve(OBJECTS)
    server.fail("html-403")
    for url in (server.url, closed_url):
        with pytest.raises(AstrokmError, match=url) as caught:
            ask(url.replace("//", "//me:s3cret@"))
        assert "s3cret" not in str(caught.value)


@either_source
def test_a_redirect_to_the_result_is_followed(serve, ask):
    server = serve(OBJECTS)
    server.fail("redirect")
    assert len(ask(server.url)) == 5


@either_source
@pytest.mark.parametrize("code", [301, 302, 303, 307, 308])
def test_a_service_that_has_moved_gets_the_query(serve, ask, code):
    old, new = serve(), serve(OBJECTS)
    old.moved = code, new.url
    assert len(ask(old.url)) == 5


def test_a_redirect_in_a_circle(serve):
    server = serve()
    server.moved = 302, server.url
    with pytest.raises(AstrokmError, match="30 redirects"):
        ask_tap(server.url)


@either_source
@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
@pytest.mark.parametrize("form", ["BINARY", "BINARY2", "TABLEDATA"])
def test_text_that_is_not_ascii_arrives_as_written(serve, ask, form, encoding):
    name, server = "Boötes Ünö 5°", serve([{"main_id": "?", "ra": 1, "dec": 1}], form=form)
    answer = server.answer

    def respelled(query, _):
        cell = name if form == "TABLEDATA" else name.encode(encoding)
        body = answer(query, lambda rows: [[cell if c == "?" else c for c in r] for r in rows])
        return body.decode().encode(encoding)

    server.answer = respelled
    assert ask(server.url).names.tolist() == [name]


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("Quota of 5 < 7 jobs.\nMet <EOF>", "Quota of 5 < 7 jobs. Met <EOF>"),
        (
            "<html><head><title>Oops</title><style>p {}</style></head><body><script>go()</script>"
            "<h1>Error</h1><ul><li><b>Message:</b>No table &quot;x&quot;</ul></body></html>",
            'Error Message: No table "x"',
        ),
    ],
)
def test_the_words_of_a_page_are_shown(serve, page, words):
    server = serve()
    server.fail((400, page.encode()))
    with pytest.raises(AstrokmError, match=re.escape(f"HTTP 400 Bad Request: {words}.\n")):
        ask_tap(server.url)


def test_a_failure_to_connect_does_not_blame_the_timeout(monkeypatch):
    monkeypatch.setenv("ASTROKM_TIMEOUT", "1.5")
    with socket.create_server(("127.0.0.1", 0), backlog=0) as full:
        address = full.getsockname()
        # Either the handshake for TLS is never answered, or the queue is full already.
        for scheme in ("https", "http"):
            with pytest.raises(AstrokmError, match="could not be reached") as caught:
                ask_tap(f"{scheme}://127.0.0.1:{address[1]}/tap")
            assert "ASTROKM_TIMEOUT" not in str(caught.value)


def test_no_test_can_reach_another_host(serve, closed_url):
    server = serve(OBJECTS)
    with pytest.raises(OSError, match="tried to reach localhost"):
        requests.get(server.url.replace("127.0.0.1", "localhost"))
    assert not server.requests
    for ask in (ask_simbad, ask_gaia):
        with pytest.raises(AstrokmError, match=f"^{closed_url} could not.*\n.*check ASTROKM_"):
            ask(None)


def test_rows_at_another_address_are_not_fetched(serve):
    server, elsewhere = serve(OBJECTS), serve()
    inline = table_document([("n", "long")], [])
    server.fail(inline.replace(b"encoding='base64'", f"href='{elsewhere.url}'".encode()))
    with pytest.raises(AstrokmError, match="link in place of the rows"):
        ask_simbad(server.url)
    assert not elsewhere.requests


def test_a_reply_past_the_limit_once_unpacked(serve, monkeypatch):
    monkeypatch.setattr(limits, "MAX_REPLY_BYTES", 50_000)
    server = serve(OBJECTS, gzip=True)
    server.fail(b" " * 100_000)
    with pytest.raises(AstrokmError, match="limit of 50,000 bytes"):
        ask_simbad(server.url)


def test_a_servers_words_are_made_short_and_harmless(serve):
    server = serve(OBJECTS)
    server.fail(error_document("Too\n  \u009bmany" + "!" * 5000))
    with pytest.raises(AstrokmError, match=r"error: Too many!{1,400}\.\n"):
        ask_simbad(server.url)


@pytest.mark.parametrize("text", ["soon", "0", "nan", "inf"])
def test_a_bad_timeout_is_refused(serve, monkeypatch, text):
    monkeypatch.setenv("ASTROKM_TIMEOUT", text)
    with pytest.raises(AstrokmError, match=f"ASTROKM_TIMEOUT is '{text}'"):
        ask_simbad(serve().url)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tap_error_http400.xml", "Unknown column"),
        ("nonsimbad_rows_then_error.xml", "Maximum execution time"),
        ("tap_overflow_binary.xml", "OVERFLOW"),
        ("tap_empty.vot", "no rows"),
    ],
)
def test_real_replies(serve, public_data, name, words):
    server = serve(OBJECTS)
    for step in ("sync", "result"):
        server.fail((public_data / "tap" / name).read_bytes(), step=step)
    with pytest.raises(AstrokmError, match=words):
        ask_tap(server.url)
