"""Every way that a service fails ends in all the objects or in a clear error."""

import re
from types import SimpleNamespace

import pytest

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.services import client
from tests.service.asking import ask_simbad, ask_tap, names_of
from tests.service.tap_database import random_sky
from tests.service.tap_server import FAULTS
from tests.service.votables import document, error_document, info, table_document

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

OBJECTS = random_sky(5)
LATER_PAGE = "oid >"
# Each fault: what the user is told, and how many attempts it is worth.
OUTCOMES = {
    **{f"error-{code}": ("error: The service is busy", 4) for code in (200, 202, 500, 503)},
    **{f"html-{code}": (f"HTTP {code}", 4) for code in (429, 500, 503, 504)},
    **dict.fromkeys(["html-200", "empty-body", "cut-xml"], ("not a whole VOTable", 4)),
    **dict.fromkeys(["hang", "hang-in-body", "trickle", "trickle-headers"], ("timed out", 2)),
    "error-400": ("error: The service is busy", 1),
    "html-403": ("HTTP 403 Forbidden", 1),
    "html-404": ("HTTP 404 Not Found", 1),
    "error-after-rows": ("error: Out of time", 4),
    "cut-body": ("broke off", 4),
    "dropped": ("closed connection", 4),
    "mid-row": ("middle of a row", 4),
}
either_source = pytest.mark.parametrize("ask", [ask_simbad, ask_tap])


def cases(faults):
    """Both sources meet each fault. They share the code, so the long waits run once by default."""
    for fault in faults:
        waits = OUTCOMES[fault][0] == "timed out"
        yield ask_simbad, fault
        yield pytest.param(ask_tap, fault, marks=[pytest.mark.slow] if waits else [])


@pytest.fixture
def broken(serve, monkeypatch):
    """A server with a fault: in a later page for SIMBAD, in the only reply for `tap`."""

    def start(ask, fault, **options):
        server = serve(OBJECTS, row_limit=3 if ask is ask_simbad else None)
        server.fail(fault, when=LATER_PAGE if ask is ask_simbad else "", **options)
        if OUTCOMES[fault][0] == "timed out":
            monkeypatch.setenv("ASTROKM_TIMEOUT", "0.5")
        return server

    return start


@pytest.fixture
def pauses(monkeypatch):
    """The client's sleeps, on a clock that only they move."""
    slept = []
    clock = SimpleNamespace(monotonic=lambda: sum(slept), sleep=lambda s: s and slept.append(s))
    monkeypatch.setattr(client, "time", clock)
    monkeypatch.setattr(client, "_last_request", {})
    return slept


@pytest.mark.parametrize(("ask", "fault"), list(cases(FAULTS)))
def test_a_lasting_fault_is_a_clear_error(broken, ask, fault):
    server, (words, attempts) = broken(ask, fault), OUTCOMES[fault]
    with pytest.raises(AstrokmError, match=f"^{re.escape(server.url)} .*{words}"):
        ask(server.url)
    assert server.queries.count(server.queries[-1]) == attempts


@pytest.mark.parametrize(("ask", "fault"), list(cases(f for f in FAULTS if OUTCOMES[f][1] > 1)))
def test_a_passing_fault_loses_nothing(broken, ask, fault):
    server = broken(ask, fault, times=1)
    assert sorted(" ".join(name.split()) for name in ask(server.url).names) == names_of(OBJECTS)
    assert server.queries.count(server.queries[-1]) == 2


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
    monkeypatch.setattr(client, "PAUSES_S", (1, 2, 4))
    monkeypatch.setattr(client, "INTERVAL_S", 0.25)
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
    second.fail("html-504", when=LATER_PAGE)
    set_mirrors(closed_url, second.url, third.url)
    catalog = ask_simbad(None)
    assert sorted(catalog.names) == names_of(OBJECTS)
    assert catalog.origin["server"] == third.url
    assert re.search("refused.*HTTP 504.*Used the mirror", " ".join(catalog.remarks))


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
    with pytest.raises(AstrokmError, match=r"error: Too many!{1,300} \(tried"):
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
    server.fail((public_data / "tap" / name).read_bytes())
    with pytest.raises(AstrokmError, match=words):
        ask_tap(server.url)
