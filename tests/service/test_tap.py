import io
import re
from contextlib import nullcontext

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table
from hypothesis import given
from hypothesis import strategies as st

from astrokm.errors import AstrokmError
from astrokm.sources.formats.votable import votable_tables
from astrokm.sources.formats.votable_binary import CutRow
from tests.service.asking import ask_tap
from tests.service.tap_database import random_sky
from tests.service.votables import info, table_document

POSITION = [("ra", "double"), ("dec", "double")]


def test_a_query_on_any_table(serve):
    server, steps = serve(), []
    columns = {"source_id": "long", "ra": "double", "dec": "double", "parallax": "double"}
    rows = [(4295806720123456789, 56.7, 24.1, 7.4), (2, 56.8, 24.2, 0.1), (3, None, None, 7.3)]
    server.database.add_table("survey", columns, [dict(zip(columns, r, strict=True)) for r in rows])
    query = "SELECT * FROM survey WHERE parallax > 7"
    catalog = ask_tap(server.url, f"{query};\n", progress=lambda *step: steps.append(step))
    assert catalog.names.tolist() == ["4295806720123456789"]
    assert (catalog.ra_deg.tolist(), catalog.dec_deg.tolist()) == ([56.7], [24.1])
    assert catalog.skipped == {"no position": 1}
    assert (catalog.origin["query"], catalog.origin["server"]) == (query, server.url)
    assert (catalog.suggested_name, steps) == ("survey", [(0, None), (2, 2)])


def test_placeholders_are_missing_values_as_in_a_file(serve):
    objects = [row | {"pmra": -999 if i < 3 else i} for i, row in enumerate(random_sky(9))]
    catalog = ask_tap(serve(objects).url, "SELECT ra, dec, pmra FROM basic")
    assert catalog.columns[0].nulls.tolist() == [True] * 3 + [False] * 6
    assert catalog.origin.keys() >= {"placeholders", "query"}


def test_the_frame_may_be_given(serve):
    url = serve([{"main_id": "A", "ra": 50, "dec": 5}]).url
    catalog = ask_tap(url, "SELECT ra, dec FROM basic", frame="fk4")
    icrs = SkyCoord(50, 5, unit="deg", frame="fk4").icrs
    assert (*catalog.ra_deg, *catalog.dec_deg) == pytest.approx((icrs.ra.deg, icrs.dec.deg))


def test_types_and_plain_apply(serve):
    objects = random_sky(40)
    url = serve(objects).url
    quasars = ask_tap(url, "SELECT main_id, otype, ra, dec FROM basic", types="quasars")
    assert len(quasars) == sum(row["otype"] == "QSO" for row in objects)
    assert "SIMBAD" in quasars.credit
    plain = ask_tap(url, "SELECT oid, nbref FROM basic", plain=True)
    assert (plain.ra_deg, len(plain)) == (None, 40)


def test_an_overflow_never_passes_but_top_does(serve):
    url = serve(random_sky(5), row_limit=3).url
    with pytest.raises(AstrokmError, match=r"at 3 rows \(OVERFLOW\).*TOP"):
        ask_tap(url)
    assert len(ask_tap(url, "SELECT TOP 3 ra, dec FROM basic")) == 3


@pytest.mark.parametrize("ending", ["", "ORDER BY ra -- a comment"])
@pytest.mark.parametrize("top", ["", "TOP 4"])
def test_a_result_cut_with_no_flag_is_refused(serve, top, ending):
    query = f"SELECT {top} ra, dec FROM basic {ending}"
    with pytest.raises(AstrokmError, match="at 3 rows without saying so, so nothing was stored"):
        ask_tap(serve(random_sky(5), row_limit=3, flag_overflow=False).url, query)
    assert len(ask_tap(serve(random_sky(3), row_limit=3, flag_overflow=False).url, query)) == 3


def test_with_no_count_only_a_round_number_of_rows_is_refused(serve):
    server = serve(random_sky(101))
    server.fail("error-400", when="COUNT")
    assert "101 rows could not be checked" in ask_tap(server.url).remarks[-1]
    server.row_limit, server.flag_overflow = 100, False
    with pytest.raises(AstrokmError, match="may be its quota"):
        ask_tap(server.url)
    assert len(ask_tap(server.url, "SELECT TOP 100 ra, dec FROM basic")) == 100


def test_a_random_sample_is_not_counted_again(serve):
    server = serve(random_sky(30))
    ask_tap(server.url, "SELECT ra, dec FROM basic WHERE oid = 100 OR RANDOM() > 0")
    assert len(server.queries) == 1


@pytest.mark.parametrize("status", ["OVERFLOW", "ERROR"])
@pytest.mark.parametrize("end", [b"</TABLE>", b"</RESOURCE>", b"</VOTABLE>"])
def test_a_status_counts_at_every_level(serve, status, end):
    server = serve(random_sky(1))
    server.fail(
        table_document(POSITION, [(50, 5)]).replace(end, info(status, status).encode() + end)
    )
    with pytest.raises(AstrokmError, match=status):
        ask_tap(server.url)


def reply_in(system, equinox, linked=True):
    reply = table_document(POSITION, [(50, 5)])
    reply = reply.replace(b'unit="deg"', b'unit="deg" ref="c1"') if linked else reply
    coosys = f'<COOSYS ID="c1" system="{system}" equinox="{equinox}"/>'
    return reply.replace(b"<TABLE>", coosys.encode() + b"<TABLE>")


@pytest.mark.parametrize("linked", [True, False])
@pytest.mark.parametrize(
    ("system", "equinox", "frame"),
    [("eq_FK4", "B1950", "fk4"), ("eq_FK5", "J2000", "icrs"), ("ICRS", "B1950", "icrs")],
)
def test_the_frame_of_a_reply_is_converted(serve, system, equinox, frame, linked):
    server = serve(random_sky(1))
    server.fail(reply_in(system, equinox, linked), times=1)
    catalog, icrs = ask_tap(server.url), SkyCoord(50, 5, unit="deg", frame=frame).icrs
    assert (*catalog.ra_deg, *catalog.dec_deg) == pytest.approx((icrs.ra.deg, icrs.dec.deg))


def test_another_equinox_is_refused(serve):
    server = serve(random_sky(1))
    server.fail(reply_in("eq_FK5", "J1975"))
    with pytest.raises(AstrokmError, match="J1975"):
        ask_tap(server.url)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"query": None}, "needs --server and --query. For example"),
        ({"query": "SELECT nothing_such FROM basic"}, "Incorrect ADQL query"),
        ({"query": "SELECT ra, dec FROM basic WHERE oid < 0"}, "no rows"),
        ({"query": "SELECT oid, nbref FROM basic"}, "--plain"),
        ({"regions": ["M 1"], "radius": 1}, "cannot use --region, --radius"),
    ],
)
def test_mistakes(serve, options, words):
    server = serve(random_sky(3))
    with pytest.raises(AstrokmError, match=words):
        ask_tap(server.url, **options)
    assert len(server.queries) <= 1


@given(
    kinds=st.lists(st.sampled_from(["char", "long", "float", "double"]), min_size=1, max_size=10),
    text=st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=4),
    n_rows=st.integers(1, 4),
    form=st.sampled_from(["BINARY", "BINARY2"]),
    cut_bytes=st.integers(0, 3),
)
def test_a_cut_row_is_noticed_and_a_whole_one_is_read(kinds, text, n_rows, form, cut_bytes):
    rows = [tuple(text * i if kind == "char" else i for kind in kinds) for i in range(n_rows)]
    body = table_document([(f"c{i}", k) for i, k in enumerate(kinds)], rows, form, None, cut_bytes)
    with pytest.raises(CutRow) if cut_bytes else nullcontext():
        columns = votable_tables(body.decode())[0].columns
        assert list(zip(*(column.values.tolist() for column in columns), strict=True)) == rows


@pytest.mark.parametrize("arraysize", ["", 'arraysize="1"'])
def test_text_of_one_character(arraysize):
    body = table_document([("flag", "int")], [(int.from_bytes(b"A\0\xe9Z"),)]).decode()
    body = re.sub("<FIELD.*</FIELD>", f'<FIELD name="flag" datatype="char" {arraysize}/>', body)
    assert votable_tables(body)[0].columns[0].texts == ["A", "", "é", "Z"]


@pytest.mark.parametrize("form", ["binary", "binary2"])
def test_whole_streams_of_other_datatypes_pass(serve, form):
    table = Table({"ra": [50.0, 51.0], "dec": [5.0, 6.0], "flag": [True, False]})
    table["pair"], table["fixed"], table["wide"] = [[1, 2], [3, 4]], [b"a", b"bc"], ["γ", "δε"]
    table["bits"], table["ragged"] = (
        [[True] * 9, [False] * 9],
        np.array([[1.0], [2.0, 3.0]], object),
    )
    table["ragged"][:] = [np.ma.array(cell, mask=False) for cell in table["ragged"]]
    table["any"] = np.array(["", "longer"], object)
    server, body = serve(random_sky(1)), io.BytesIO()
    table.write(body, format="votable", tabledata_format=form)
    server.fail(body.getvalue(), times=1)
    catalog = ask_tap(server.url)
    columns = {column.name: column.values.tolist() for column in catalog.columns}
    assert catalog.ra_deg.tolist() == [50, 51]
    assert (columns["fixed"], columns["wide"]) == (["a", "bc"], ["γ", "δε"])
